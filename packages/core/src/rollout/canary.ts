/** Guards a component's DaemonSet: works out whether a rollout begins, goes on or is not needed. */
import { attempt } from '../apply/attempt.ts';
import type { Component, ComponentResult } from '../apply/component.ts';
import type { ApplyTools, CustomComponent } from '../apply/custom.ts';
import { isIgnored } from '../apply/policy.ts';
import { inScope } from '../client/scope.ts';
import { InvalidInput } from '../errors.ts';
import { equal } from '../object/json.ts';
import { ConfigMap, DaemonSet } from '../object/kinds.ts';
import { describe, isTerminating, isType, refOf, refTo } from '../object/meta.ts';
import type { PodTemplateSpec } from '../object/parts.ts';
import type { Locator } from '../object/types.ts';
import { applyInOrder, type Course, drive, type Job, objectsOf, onDelete } from './drive.ts';
import { certificatesOf, isNewRevision, lastApplied, type MarkOptions, marksOf, type Revision } from './revision.ts';
import { revisionOf, stamped, stampOf, templateOf, withTemplate } from './revision.ts';
import { rolloutProblems, type RolloutSpec } from './spec.ts';
import { type ActiveState, readState, type State, stateAt } from './state.ts';
import { listNodes } from './survey.ts';
import { atRest } from './words.ts';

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

/** What is found before anything is decided. */
interface Found extends Omit<Job, 'live' | 'certificates' | 'mayAdvance'> {
  live: DaemonSet | undefined;
  /** The DaemonSet as we last applied it. */
  applied: DaemonSet | undefined;
  state: State | undefined;
  /** The state counts only while the strategy is ours, since another operator may have run meanwhile. */
  active: ActiveState | undefined;
}

const LOST = 'its record of the last good revision was lost';

async function find(tools: ApplyTools, at: Locator, options: Omit<CanaryOptions, 'field'>): Promise<Found> {
  const { pass, policy } = tools;
  const { spec, prefix } = options;
  const live = await pass.view.owned(DaemonSet, at);
  const applied = lastApplied(live, policy);
  const isGuarded = applied?.spec?.updateStrategy?.type === 'OnDelete';
  const stored = spec || isGuarded ? await pass.view.get(ConfigMap, stateAt(at)) : undefined;
  const state = readState(stored);
  const active = state?.stage !== 'Complete' && (isGuarded || !live) ? state : undefined;
  return { ...tools, prefix, marks: marksOf(options), live, applied, isGuarded, stored, state, active };
}

/** Applies what is wanted as it is. The pods' stamp stays, so that none restarts, but is no longer recorded as ours. */
async function applyPlainly(found: Found, wanted: ReturnType<typeof objectsOf>): Promise<ComponentResult> {
  const { component, marks, applied } = found;
  // Only a result with the very objects that were rendered is kept for quick repairs.
  if (stampOf(applied, marks) === undefined)
    return { ...(await applyInOrder(found, wanted)), desired: component.objects ?? [] };
  const rule = component.rules?.[DaemonSet.kind];
  const keep = [...(rule?.keep ?? []), ['spec', 'template', 'metadata', 'annotations', marks.stamp]];
  return applyInOrder(found, wanted, { ...component.rules, [DaemonSet.kind]: { ...rule, keep } });
}

/** Carries on with what is stored, and gives the target to no further node. */
async function suspended(found: Found, renewsOnly: boolean): Promise<ComponentResult | undefined> {
  const { live, active, marks, policy } = found;
  if (!live || !active || isTerminating(live) || isIgnored(policy, live)) return undefined;
  const certificates = certificatesOf(templateOf(live), marks);
  const job = {
    ...found,
    live,
    certificates,
    mayAdvance: false,
    component: { ...found.component, objects: [], amend: [], remove: [] },
  };
  const target = objectsOf(active, { ...active.target, stamp: undefined }, job);
  return drive(job, { ...active, isNew: false }, () => applyPlainly(job, target), renewsOnly);
}

/** The ConfigMaps that the target is about to overwrite, as they are now. */
async function configMapsInUse({ pass, active }: Found, target: Revision): Promise<ConfigMap[]> {
  const known = [...(active?.good.configMaps ?? []), ...(active?.target.configMaps ?? [])];
  const unknown = target.configMaps.filter(({ metadata }) => !known.some((one) => one.metadata.name === metadata.name));
  const found = unknown.map(async (wanted) => {
    const live = await pass.view.owned(ConfigMap, wanted.metadata);
    return live ? [{ ...wanted, data: live.data, binaryData: live.binaryData }] : [];
  });
  return [...(active?.good.configMaps ?? []), ...(await Promise.all(found)).flat()];
}

/** The rollout that is due, if one is. */
async function courseOf(
  found: Found,
  live: DaemonSet,
  wanted: DaemonSet,
  options: CanaryOptions,
): Promise<Course | undefined> {
  const { component, marks, applied, active, isGuarded, state } = found;
  const configMaps = component.objects?.filter((object) => isType(object, ConfigMap)) ?? [];
  const isLost = isGuarded && !state;
  const isChange = !active && isNewRevision(wanted, live, applied, marks);
  const isRenewal = !equal(
    certificatesOf(templateOf(wanted), marks),
    certificatesOf(templateOf(applied ?? live), marks),
  );
  if (!options.spec || !(active ?? (isChange || isRenewal || isLost))) return undefined;

  const revision = revisionOf(wanted, configMaps, marks);
  const running = { ...(isChange ? revisionOf(applied ?? live, [], marks) : revision), stamp: stampOf(live, marks) };
  const known = active?.good ?? running;
  const kept = known.id === revision.id ? configMaps : await configMapsInUse(found, revision);
  // With its record lost, what the DaemonSet holds may be untried, and there is nothing else to hold.
  const isUntried = isLost && !isChange;
  const good = { ...known, configMaps: kept, ...(isUntried && { id: '' }) };
  const isNew = active?.target.id !== revision.id;
  const stamp = isUntried ? good.stamp : isNew ? stamped(revision, good).stamp : active.target.stamp;
  return {
    ...active,
    good,
    target: { ...revision, stamp },
    daemonSet: withTemplate(wanted, {}),
    spec: options.spec,
    oneWay: good.id === '' ? LOST : options.oneWay?.(good.template, revision.template),
    isNew,
  };
}

async function refusalOf({ pass }: Found, { spec, field = 'spec.rollout' }: CanaryOptions): Promise<Error | undefined> {
  const labels = spec?.canary?.nodeSelector ?? {};
  if (Object.keys(labels).length === 0 || (await listNodes(pass.view)).some((node) => inScope({ labels }, node)))
    return undefined;
  const message = 'matches no node, so no change is rolled out; label a node, or correct it';
  return new InvalidInput({ field: `${field}.canary.nodeSelector`, message });
}

/** Ends a rollout without finishing it. The pods that run what is wanted must be known as such first, or they would restart. */
function handOver(found: Found, wanted: ReturnType<typeof objectsOf>): Promise<ComponentResult> {
  const { active, marks, live } = found;
  const id = active && revisionOf(wanted.daemonSet, [], marks).id;
  const revision = [active?.good, active?.target].find((one) => one?.id === id);
  if (!revision || revision.stamp === stampOf(live, marks)) return applyPlainly(found, wanted);
  const added = revision.stamp === undefined ? {} : { [marks.stamp]: revision.stamp };
  return applyInOrder(found, {
    ...wanted,
    daemonSet: withTemplate(wanted.daemonSet, templateOf(wanted.daemonSet), added),
  });
}

async function guard(found: Found, daemonSet: DaemonSet, options: CanaryOptions): Promise<ComponentResult> {
  const { pass, policy, component, live, active, state, marks } = found;
  const wanted = { daemonSet, configMaps: component.objects?.filter((object) => isType(object, ConfigMap)) ?? [] };
  const certificates = certificatesOf(templateOf(daemonSet), marks);
  if (!options.spec) return handOver(found, wanted);
  if (!live && active) {
    const held = objectsOf(active, active.stage === 'Batches' && !active.failure ? active.target : active.good, {
      marks,
      certificates,
    });
    const result = await applyInOrder(found, { ...held, daemonSet: onDelete(held.daemonSet) });
    return {
      ...result,
      ...(result.state === 'applied' && {
        state: 'waiting',
        waitingFor: `${describe(refOf(daemonSet))} to start again`,
      }),
    };
  }
  if (!live || isTerminating(live) || isIgnored(policy, live)) return applyPlainly(found, wanted);

  const [course, refusal] = await Promise.all([courseOf(found, live, daemonSet, options), refusalOf(found, options)]);
  const bypass = course && options.bypass?.(course.good.template, course.target.template);
  if (course && bypass === undefined) {
    const job = { ...found, live, certificates, mayAdvance: !refusal };
    const result = (await drive(job, course, () => applyPlainly(found, wanted))) as ComponentResult;
    return { ...result, rollout: result.rollout && { ...result.rollout, refusal } };
  }
  const isLast = state?.stage === 'Complete' && state.id === revisionOf(daemonSet, [], marks).id;
  const rollout = { ...atRest(refOf(live), stampOf(live, marks), isLast ? state : undefined), refusal };
  if (bypass === undefined) return { ...(await applyPlainly(found, wanted)), rollout };
  const message = `${describe(refOf(live))} rolls with no canary and no window, since ${bypass}`;
  pass.events.emit(pass.resource, { type: 'Warning', reason: 'RolloutBypassed', message });
  return { ...(await handOver(found, wanted)), rollout: { ...rollout, stages: () => [message] } };
}

/** A read or a write of the state that fails is the failure of this component alone. */
function guarded(
  component: Component,
  at: (tools: ApplyTools) => Locator | undefined,
  work: (tools: ApplyTools, at: Locator) => Promise<ComponentResult | undefined>,
): CustomComponent {
  const applyWith: CustomComponent['applyWith'] = async (tools) => {
    const { name, objects: desired = [] } = tools.component;
    const daemonSet = at(tools);
    let result: ComponentResult | undefined;
    const change =
      daemonSet &&
      (await attempt(refTo(DaemonSet, daemonSet), name, async () => {
        result = await work(tools, daemonSet);
        return {};
      }));
    if (change?.error) return { name, state: 'failed', desired, changes: [change] };
    return result ?? tools.held ?? tools.apply(tools.component);
  };
  return { ...component, applyWith };
}

/**
 * Rolls the component's DaemonSet out behind a canary, together with its ConfigMaps. The component waits until that is
 * over. Throws `InvalidInput` for bad settings.
 */
export function withCanary(component: Component, options: CanaryOptions): Component {
  const problems = rolloutProblems(options.spec, options.field);
  if (problems.length > 0) throw new InvalidInput(problems);
  const daemonSetOf = (tools: ApplyTools): DaemonSet | undefined =>
    tools.component.objects?.find((object) => isType(object, DaemonSet));
  return guarded(
    component,
    (tools) => daemonSetOf(tools)?.metadata,
    async (tools, at) => {
      const found = await find(tools, at, options);
      const keeps = options.spec ? [refTo(ConfigMap, stateAt(at))] : [];
      if (!tools.held) return { ...(await guard(found, daemonSetOf(tools) as DaemonSet, options)), keeps };
      const { changes = [], rollout } = (await suspended(found, false)) ?? {};
      return { ...tools.held, changes, rollout, keeps };
    },
  );
}

/**
 * For `whenBlocked`: while nothing can be rendered, a rollout that is under way gives the target to no further node,
 * but is still judged and undone, and its pods still get the certificates that the live template names. With
 * `renewsOnly`, as for a pause, it acts only while a pod has old ones.
 */
export function blockedCanary(
  daemonSet: Locator,
  options: MarkOptions & Pick<Component, 'after'> & { renewsOnly?: boolean },
): Component {
  const { after = [], renewsOnly = false } = options;
  return guarded(
    { name: daemonSet.name, after },
    () => daemonSet,
    async (tools, at) => suspended(await find(tools, at, { ...options, spec: undefined }), renewsOnly),
  );
}
