/** Guards a component's DaemonSet with a canary. */
import { attempt } from '../apply/attempt.ts';
import type { Component, ComponentResult } from '../apply/component.ts';
import type { ApplyTools, CustomComponent } from '../apply/custom.ts';
import { isIgnored } from '../apply/policy.ts';
import { inScope } from '../client/scope.ts';
import { InvalidInput, OperatorError } from '../errors.ts';
import { ConfigMap, DaemonSet } from '../object/kinds.ts';
import { describe, isTerminating, isType, refOf, refTo } from '../object/meta.ts';
import type { PodTemplateSpec } from '../object/parts.ts';
import type { Locator } from '../object/types.ts';
import { courseOf } from './course.ts';
import { drive } from './drive.ts';
import { find, type Found } from './found.ts';
import { certificatesOf, type MarkOptions, type Revision, revisionOf, stampOf, templateOf } from './revision.ts';
import { rolloutProblems, type RolloutSpec } from './spec.ts';
import { type ActiveState, stateAt } from './state.ts';
import { listNodes } from './survey.ts';
import { atRest } from './words.ts';
import { hold, type Objects, objectsOf, release } from './write.ts';

export interface CanaryOptions extends MarkOptions {
  /** The user's settings. Without them Kubernetes rolls the DaemonSet, and a rollout that is under way is left to it. */
  spec: RolloutSpec | undefined;
  /** Where the resource has them. Default `spec.rollout`. */
  field?: string;
  /** Why nodes that have the wanted template cannot go back to the good one. A failure then halts. */
  oneWay?(this: void, good: PodTemplateSpec, wanted: PodTemplateSpec): string | undefined;
  /** Why pods of the good template can no longer work. Kubernetes then rolls the DaemonSet at once. */
  bypass?(this: void, good: PodTemplateSpec, wanted: PodTemplateSpec): string | undefined;
}

const isOursToRoll = ({ policy }: Found, live: DaemonSet): boolean => !isTerminating(live) && !isIgnored(policy, live);

/** Carries on with what is stored, and gives the target to no further node. */
async function suspended(found: Found, isPaused = false): Promise<ComponentResult | undefined> {
  const { live, active, marks, component } = found;
  if (!live || !active || !isOursToRoll(found, live)) return undefined;
  const certificates = certificatesOf(templateOf(live), marks);
  const wanted = objectsOf(active, active.target, certificates);
  const bare = { ...component, objects: [], amend: [], remove: [] };
  return drive({ ...found, component: bare, live, wanted, certificates, mayAdvance: false, isPaused }, active);
}

async function refusalOf({ pass }: Found, { spec, field = 'spec.rollout' }: CanaryOptions): Promise<Error | undefined> {
  const labels = spec?.canary?.nodeSelector ?? {};
  if (Object.keys(labels).length === 0 || (await listNodes(pass.view)).some((node) => inScope({ labels }, node)))
    return undefined;
  const message = 'matches no node, so no change is rolled out; label a node, or correct it';
  return new InvalidInput({ field: `${field}.canary.nodeSelector`, message });
}

/** Which of a rollout's two revisions is wanted, if one is. */
function knownRevision({ active, marks }: Found, { daemonSet }: Objects): Revision | undefined {
  const id = active && revisionOf(daemonSet, [], marks).id;
  return active && [active.good, active.target].find((one) => one.id === id);
}

/** A DaemonSet that was deleted in mid-rollout comes back with what a new pod would have got. */
async function revived(found: Found, active: ActiveState, { daemonSet }: Objects): Promise<ComponentResult> {
  const which = active.stage === 'Batches' && !active.failure ? 'target' : 'good';
  const result = await hold(found, active, which, certificatesOf(templateOf(daemonSet), found.marks));
  if (result.state !== 'applied') return result;
  return { ...result, state: 'waiting', waitingFor: `${describe(refOf(daemonSet))} to start again` };
}

function refused(result: ComponentResult, refusal: Error | undefined): ComponentResult {
  return { ...result, rollout: result.rollout && { ...result.rollout, refusal } };
}

async function bypassed(found: Found, live: DaemonSet, wanted: Objects, cause: string): Promise<ComponentResult> {
  const { pass, active } = found;
  const name = describe(refOf(live));
  // The cause lies outside the spec then, and the spec is still the one that failed.
  const stopped =
    active?.failure && active.generation === pass.resource.metadata.generation && (await suspended(found));
  if (stopped)
    return refused(
      stopped,
      new OperatorError(
        'RolloutHalted',
        `${name} must roll now, since ${cause}, but its spec has failed; correct the spec`,
      ),
    );
  const message = `${name} rolls with no canary and no window, since ${cause}`;
  pass.events.emit(pass.resource, { type: 'Warning', reason: 'RolloutBypassed', message });
  const rollout = { ...atRest(refOf(live), undefined), stages: () => [message] };
  return { ...(await release(found, wanted, knownRevision(found, wanted))), rollout };
}

async function guard(found: Found, wanted: Objects, options: CanaryOptions): Promise<ComponentResult> {
  const { live, active, state, marks } = found;
  const { spec } = options;
  if (spec && !live && active) return revived(found, active, wanted);
  if (!spec || !live || !isOursToRoll(found, live)) return release(found, wanted, knownRevision(found, wanted));

  const [course, refusal] = await Promise.all([courseOf(found, live, wanted, spec), refusalOf(found, options)]);
  if (!course) {
    const isLast = state?.stage === 'Complete' && state.id === revisionOf(wanted.daemonSet, [], marks).id;
    const rollout = atRest(refOf(live), stampOf(live, marks), isLast ? state : undefined);
    return refused({ ...(await release(found, wanted)), rollout }, refusal);
  }
  const templates = [course.good.template, course.target.template] as const;
  const cause = options.bypass?.(...templates);
  if (cause !== undefined) return bypassed(found, live, wanted, cause);
  const certificates = certificatesOf(templateOf(wanted.daemonSet), marks);
  const job = { ...found, live, wanted, certificates, mayAdvance: !refusal, isPaused: false };
  return refused(await drive(job, { ...course, oneWay: course.oneWay ?? options.oneWay?.(...templates) }), refusal);
}

/** A read or a write of the state that fails is the failure of this component alone. */
async function contained(
  { component: { name, objects: desired = [] } }: ApplyTools,
  daemonSet: Locator,
  work: () => Promise<ComponentResult>,
): Promise<ComponentResult> {
  let result: ComponentResult | undefined;
  const change = await attempt(refTo(DaemonSet, daemonSet), name, async () => {
    result = await work();
    return {};
  });
  return result ?? { name, state: 'failed', desired, changes: [change] };
}

/**
 * Rolls the component's DaemonSet out behind a canary, together with its ConfigMaps. The component waits until that is
 * over. Throws `InvalidInput` for bad settings.
 */
export function withCanary(component: Component, options: CanaryOptions): Component {
  const problems = rolloutProblems(options.spec, options.field);
  if (problems.length > 0) throw new InvalidInput(problems);
  const applyWith: CustomComponent['applyWith'] = async (tools) => {
    const { component: whole, held, apply } = tools;
    const daemonSet = whole.objects?.find((object) => isType(object, DaemonSet));
    if (!daemonSet) return held ?? apply(whole);
    return contained(tools, daemonSet.metadata, async () => {
      const found = await find(tools, daemonSet.metadata, options, options.spec !== undefined);
      // The state of a rollout that another operator has overtaken must not be taken up again later.
      const isStale = found.state !== undefined && found.state.stage !== 'Complete' && !found.active;
      const keeps =
        options.spec && (!isStale || tools.pass.finishesRollouts)
          ? [refTo(ConfigMap, stateAt(daemonSet.metadata))]
          : [];
      const configMaps = whole.objects?.filter((object) => isType(object, ConfigMap)) ?? [];
      if (!held) return { ...(await guard(found, { daemonSet, configMaps }, options)), keeps };
      const { changes = [], rollout } = (await suspended(found)) ?? {};
      return { ...held, changes, rollout, keeps };
    });
  };
  const guarded: CustomComponent = { ...component, applyWith };
  return guarded;
}

/**
 * For `whenBlocked`: while nothing can be rendered, a rollout that is under way gives the target to no further node,
 * but is still judged and undone, and its pods still get the certificates that the live template names. With
 * `isPaused`, it acts only for those certificates.
 */
export function blockedCanary(
  daemonSet: Locator,
  options: MarkOptions & Pick<Component, 'after'> & { isPaused?: boolean },
): Component {
  const applyWith: CustomComponent['applyWith'] = (tools) =>
    contained(tools, daemonSet, async () => {
      const found = await find(tools, daemonSet, options, false);
      return (await suspended(found, options.isPaused)) ?? tools.apply(tools.component);
    });
  const guarded: CustomComponent = { name: daemonSet.name, after: options.after ?? [], applyWith };
  return guarded;
}
