/**
 * One pass of a rollout that is under way. The DaemonSet's strategy is `OnDelete` meanwhile, and pods are deleted here.
 * The order of the writes makes any of them a safe place to stop:
 * - The last good revision is stored, and the strategy changed, before a ConfigMap or the template is.
 * - A failure is stored before it is acted on, and the end before the strategy is given back.
 * - A pod is deleted only once the DaemonSet's controller has seen the template that replaces it.
 */
import { attempt } from '../apply/attempt.ts';
import type { Component, ComponentResult } from '../apply/component.ts';
import type { ApplyTools } from '../apply/custom.ts';
import type { RolloutProgress } from '../apply/progress.ts';
import { hasCode } from '../client/errors.ts';
import { equal } from '../object/json.ts';
import { ConfigMap, DaemonSet, Pod } from '../object/kinds.ts';
import { controllerReference, describe, refOf, refTo } from '../object/meta.ts';
import type { KubeObject, StringMap } from '../object/types.ts';
import { afterReplacing, decide, type Decision, type Limits } from './decide.ts';
import { type Facts, judge, newAttempt, REQUESTS, withRequests } from './judge.ts';
import { fits, placementOf } from './placement.ts';
import { type Marks, type Revision, stampOf, withTemplate } from './revision.ts';
import { amountOf, settingsOf } from './spec.ts';
import { type ActiveState, type Attempt, readState, type State, stateObject } from './state.ts';
import { type Slot, survey } from './survey.ts';
import { nextOpening } from './windows.ts';
import { atRest, progressOf, skippedNodes } from './words.ts';

export interface Job extends ApplyTools {
  prefix: string;
  marks: Marks;
  live: DaemonSet;
  /** Whether we last gave the DaemonSet the strategy `OnDelete`. */
  isGuarded: boolean;
  stored: ConfigMap | undefined;
  certificates: StringMap;
  mayAdvance: boolean;
}

/** A rollout's revisions. With `isNew`, its try begins in this pass, and what it has of an attempt is the last one's. */
export type Course = Omit<ActiveState, keyof Attempt> & Partial<Attempt> & { isNew: boolean };

/** The DaemonSet and the ConfigMaps, as they are while this revision is held. */
export function objectsOf(
  { daemonSet, target }: Pick<ActiveState, 'daemonSet' | 'target'>,
  revision: Revision,
  { marks, certificates }: Pick<Job, 'marks' | 'certificates'>,
): { daemonSet: DaemonSet; configMaps: ConfigMap[] } {
  const added = { ...certificates, ...(revision.stamp !== undefined && { [marks.stamp]: revision.stamp }) };
  const byName = new Map([...target.configMaps, ...revision.configMaps].map((one) => [one.metadata.name, one]));
  return { daemonSet: withTemplate(daemonSet, revision.template, added), configMaps: [...byName.values()] };
}

export function onDelete(daemonSet: DaemonSet): DaemonSet {
  return { ...daemonSet, spec: daemonSet.spec && { ...daemonSet.spec, updateStrategy: { type: 'OnDelete' } } };
}

/** Writes the DaemonSet only if all that its pods read could be written. */
export async function applyInOrder(
  { apply, component }: ApplyTools,
  { daemonSet, configMaps }: { daemonSet: DaemonSet; configMaps: readonly ConfigMap[] },
  rules?: Component['rules'],
): Promise<ComponentResult> {
  const others = component.objects?.filter(({ kind }) => kind !== DaemonSet.kind && kind !== ConfigMap.kind) ?? [];
  const first = await apply({ ...component, objects: [...others, ...configMaps], amend: [], remove: [] });
  const desired = [...first.desired, daemonSet];
  if (first.state !== 'applied') return { ...first, desired };
  const last = await apply({ ...component, objects: [daemonSet], ...(rules && { rules }) });
  return { ...last, desired, changes: [...first.changes, ...last.changes] };
}

async function save(job: Job, state: State): Promise<void> {
  const { pass, stored, live } = job;
  const object = stateObject(live, state);
  if (equal(readState(stored), readState(object))) return;
  const ownerReferences = [controllerReference(pass.resource)];
  job.stored = await (stored
    ? pass.writer.update(ConfigMap, { ...stored, data: object.data })
    : pass.writer.create(ConfigMap, { ...object, metadata: { ...object.metadata, ownerReferences } }));
}

async function gather(job: Job, course: Course): Promise<{ facts: Facts; limits: Limits }> {
  const { pass, live, marks, certificates, prefix, mayAdvance, isGuarded } = job;
  const { good, target, daemonSet, spec } = course;
  const now = pass.clock.now();
  const { slots, wakeAt } = await survey(pass.view, live, { marks, certificates, now });
  if (wakeAt < Infinity) pass.wakeAt(wakeAt);
  const settings = settingsOf(spec);
  const placement = placementOf(target.template.spec);
  const movesPods = !equal(placement, placementOf(good.template.spec));
  const evicted = slots.filter(({ pod, node }) => movesPods && pod && !fits(placement, node)).map(({ name }) => name);
  const { annotations = {} } = pass.resource.metadata;
  const requests = Object.fromEntries(REQUESTS.map((request) => [request, annotations[`${prefix}/${request}`]]));
  const heldId = isGuarded ? [target, good].find(({ stamp }) => stamp === stampOf(live, marks))?.id : undefined;
  const size = amountOf(daemonSet.spec?.updateStrategy?.rollingUpdate?.maxUnavailable ?? 1, slots.length);
  return {
    facts: { now, settings, slots, heldId, requests, evicted },
    limits: { size, opensAt: nextOpening(settings.windows, now), mayAdvance, movesPods },
  };
}

function scheduleWakes(
  { pass }: Job,
  { down, soak }: ActiveState,
  { now, settings }: Facts,
  { opensAt }: Limits,
): void {
  const soakEnd = soak ? [soak.since + settings.soakMs] : [];
  for (const time of [...down.map(({ since }) => since + settings.deadlineMs), ...soakEnd, opensAt])
    if (time > now) pass.wakeAt(time);
}

function announce({ pass }: Job, { phase, daemonSet, message, failure }: RolloutProgress): void {
  const notice = { reason: `Rollout${phase}`, message: `${describe(daemonSet)}: ${message}` };
  pass.events.emit(pass.resource, { ...notice, type: failure ? 'Warning' : 'Normal' });
  pass.log.info({ phase }, notice.message);
}

function hasSeen(live: KubeObject | undefined): boolean {
  const { metadata, status } = (live ?? {}) as Partial<DaemonSet>;
  return status !== undefined && status.observedGeneration === metadata?.generation;
}

/** Returns the nodes whose pods were deleted, and adds the failures to `result`. */
async function replacePods({ pass }: Job, slots: readonly Slot[], result: ComponentResult): Promise<Slot[]> {
  const outcomes = await Promise.all(
    slots.map(async ({ pod, name: node }) => {
      if (!pod) return undefined;
      return attempt(refOf(pod), result.name, async () => {
        await pass.writer.delete<Pod>(Pod, pod);
        pass.log.info({ pod: pod.metadata.name, node }, 'replacing a pod');
        return {};
      });
    }),
  );
  result.changes = [...result.changes, ...outcomes.flatMap((change) => (change?.error ? change : []))];
  if (outcomes.some((change) => change?.error)) result.state = 'failed';
  return slots.filter((_, index) => !outcomes[index]?.error);
}

/** A target that the API server refuses has failed like any other, and its ConfigMaps must not stay. */
function refusalIn({ changes }: ComponentResult): Attempt['failure'] {
  const error = changes.find((change) => hasCode(change.error?.cause, 400, 422))?.error;
  return error && { message: error.message };
}

async function carryOut(
  job: Job,
  decision: Decision,
  now: number,
): Promise<{ result: ComponentResult; state: ActiveState }> {
  const { state, holds, replace } = decision;
  const held = objectsOf(state, job.isGuarded ? state[holds] : state.good, job);
  const result = await applyInOrder(job, { ...held, daemonSet: onDelete(held.daemonSet) });
  const failure = job.isGuarded && holds === 'target' ? refusalIn(result) : undefined;
  if (failure) return { result, state: { ...state, failure } };
  const live = result.changes.find(({ ref }) => ref.kind === DaemonSet.kind)?.live;
  if (!job.isGuarded || result.state !== 'applied' || !hasSeen(live) || replace.length === 0) return { result, state };
  return { result, state: afterReplacing(decision, await replacePods(job, replace, result), now) };
}

/**
 * Moves the rollout on by one pass. `finish` applies what is wanted with its own strategy. Returns nothing if
 * `renewsOnly` and no certificate is old.
 */
export async function drive(
  job: Job,
  { isNew, ...course }: Course,
  finish: () => Promise<ComponentResult>,
  renewsOnly = false,
): Promise<ComponentResult | undefined> {
  const { pass, live, marks, prefix, isGuarded } = job;
  const { facts, limits } = await gather(job, { ...course, isNew });
  const asked = withRequests({ ...course, ...(isNew && newAttempt(course, facts)) } as ActiveState, facts);
  const decision = decide(judge(asked.state, facts), facts, limits);
  if (renewsOnly && !decision.isRenewing) return undefined;
  const progress = progressOf({ ...facts, ...limits, ...decision, prefix });
  if (pass.finishesRollouts && !progress.failure && job.mayAdvance) return { ...(await finish()), rollout: progress };

  const { target } = decision.state;
  const isHeld = isGuarded && hasSeen(live) && stampOf(live, marks) === target.stamp;
  if (decision.phase === 'Complete' && isHeld) {
    const last = { stage: 'Complete', id: target.id, skipped: skippedNodes(decision.state, facts.slots) } as const;
    await save(job, last);
    const rollout = atRest(refOf(live), target.stamp, last);
    announce(job, rollout);
    return { ...(await finish()), rollout };
  }

  // The end is not reported before the strategy has been given back.
  const phase = decision.phase === 'Complete' ? 'Batches' : decision.phase;
  const announced = { phase, isRenewing: decision.isRenewing };
  await save(job, { ...decision.state, announced });
  if (!equal(announced, course.announced)) announce(job, { ...progress, phase });
  for (const request of asked.ignored) {
    const message = `The annotation ${prefix}/${request} was ignored: the rollout of ${describe(refTo(DaemonSet, live.metadata))} has nothing to ${request}`;
    pass.events.emit(pass.resource, { type: 'Warning', reason: 'RolloutRequestIgnored', message });
  }
  const { result, state } = await carryOut(job, decision, facts.now);
  await save(job, { ...state, announced });
  scheduleWakes(job, state, facts, limits);
  const waitingFor = `the rollout of ${describe(progress.daemonSet)}: ${progress.message}`;
  return {
    ...result,
    ...(result.state === 'applied' && { state: 'waiting', waitingFor }),
    rollout: { ...progress, phase },
  };
}
