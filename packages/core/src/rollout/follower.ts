/** Keeps other workloads from a change until a canary has tried it, since a bad registry, say, would break them too. */
import type { Component } from '../apply/component.ts';
import type { ApplyTools, CustomComponent } from '../apply/custom.ts';
import { DaemonSet, Deployment } from '../object/kinds.ts';
import { isType } from '../object/meta.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';
import { isWorkload, type Workload } from '../status/workloads.ts';
import { certificatesOf, isNewRevision, lastApplied, type MarkOptions, type Marks, marksOf } from './revision.ts';
import { revisionOf, templateOf, withTemplate } from './revision.ts';

/** A workload keeps the template that it has. Its certificates, its replicas and repairs go on. */
async function asItWas({ pass, policy }: ApplyTools, wanted: KubeObject, marks: Marks): Promise<KubeObject> {
  if (!isWorkload(wanted)) return wanted;
  const type: ResourceType<Workload> = isType(wanted, Deployment) ? Deployment : DaemonSet;
  const live = await pass.view.owned(type, wanted.metadata);
  const applied = lastApplied(live, policy);
  if (!live || !isNewRevision(wanted, live, applied, marks)) return wanted;
  const { template } = revisionOf(applied ?? live, [], marks);
  return withTemplate(wanted, template, certificatesOf(templateOf(wanted), marks));
}

/** The component's workloads get new pod templates only once the component named `leader` has rolled out. */
export function behindCanary(component: Component, leader: string, options: MarkOptions): Component {
  const applyWith: CustomComponent['applyWith'] = async (tools) => {
    const { component: whole, earlier, held, apply } = tools;
    const {
      state = 'applied',
      rollout,
      waitingFor = `${leader} to be applied`,
    } = earlier.find(({ name }) => name === leader) ?? {};
    // With no pod ready there is nothing to lose, and the canary may need the followers mended.
    if (held || state === 'applied' || rollout?.wasDown) return held ?? apply(whole);
    const { objects: wanted = [] } = whole;
    const objects = await Promise.all(wanted.map((one) => asItWas(tools, one, marksOf(options))));
    const result = await apply({ ...whole, objects });
    const isBehind = result.state === 'applied' && objects.some((one, index) => one !== wanted[index]);
    return isBehind ? { ...result, state: 'waiting', waitingFor } : result;
  };
  const follower: CustomComponent = { ...component, after: [...(component.after ?? []), leader], applyWith };
  return follower;
}
