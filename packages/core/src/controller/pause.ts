/** A paused resource is not acted on, and its health is still reported. */
import type { Component, ComponentResult } from '../apply/component.ts';
import type { Outcome, ReadTools, Standing } from '../apply/pass.ts';
import { StaleView, toError } from '../errors.ts';
import { DaemonSet, Deployment } from '../object/kinds.ts';
import { isType, refOf } from '../object/meta.ts';
import type { ResourceType } from '../object/types.ts';
import { isWorkload, type Workload } from '../status/workloads.ts';

async function asItStands({ view }: ReadTools, component: Component): Promise<ComponentResult> {
  const { name, objects = [], expectedSecrets } = component;
  const desired = objects.filter(isWorkload);
  const changes = await Promise.all(
    desired.map(async (workload) => {
      const type: ResourceType<Workload> = isType(workload, Deployment) ? Deployment : DaemonSet;
      const live = await view.get(type, workload.metadata);
      return { action: 'unchanged' as const, ref: refOf(workload), component: name, fields: [], live };
    }),
  );
  return { name, state: 'applied', desired, changes, expectedSecrets };
}

/** Reads the workloads that `render` names. A resource that cannot be rendered is at fault, paused or not. */
export async function observe(pass: ReadTools, render: () => Promise<Component[]>): Promise<Standing> {
  try {
    return { components: await Promise.all((await render()).map((one) => asItStands(pass, one))), errors: [] };
  } catch (error) {
    if (error instanceof StaleView) throw error;
    return { components: [], errors: [toError(error)] };
  }
}

/** What to judge a rollout by. While the resource is paused, that is the workloads as they stand. */
export async function standingOf({ pause, blocked, components, errors }: Outcome): Promise<Standing> {
  if (!pause) return { components, errors };
  const seen = await pause.observe();
  // A guarded rollout that the pause holds is unfinished, however ready its pods are.
  const held = components.filter(({ rollout }) => rollout);
  return {
    components: [...seen.components, ...held],
    errors: [...errors.filter((error) => error !== blocked), ...seen.errors],
  };
}
