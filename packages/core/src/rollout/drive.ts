/**
 * One pass of a rollout that is under way. The DaemonSet's strategy is `OnDelete` meanwhile, and pods are deleted here.
 * The order of the writes makes any of them a safe place to stop:
 * - The last good revision is stored, and the strategy changed, before a ConfigMap or the template is.
 * - A failure or a batch is stored before it is acted on, and the end before the strategy is given back.
 * - A pod is deleted only once the DaemonSet's controller has seen the template that replaces it.
 */
import { attempt } from '../apply/attempt.ts';
import type { Change, ComponentResult } from '../apply/component.ts';
import type { RolloutProgress } from '../apply/progress.ts';
import { hasCode } from '../client/errors.ts';
import { equal } from '../object/json.ts';
import { DaemonSet, Pod } from '../object/kinds.ts';
import { describe, isType, refOf } from '../object/meta.ts';
import type { KubeObject, StringMap } from '../object/types.ts';
import { afterBatch, decide, type Decision, withBatch } from './decide.ts';
import { type Facts, newAttempt, REQUESTS, withRequests } from './attempt.ts';
import type { Found } from './found.ts';
import { judge, nextVerdictAt } from './judge.ts';
import { fits, placementOf } from './placement.ts';
import { stampOf } from './revision.ts';
import { amountOf, settingsOf } from './spec.ts';
import type { ActiveState, Course } from './state.ts';
import { type Slot, survey } from './survey.ts';
import { nextOpening } from './windows.ts';
import { atRest, progressOf, skippedNodes } from './words.ts';
import { hold, type Objects, release, save } from './write.ts';

export interface Job extends Found {
  live: DaemonSet;
  wanted: Objects;
  certificates: StringMap;
  /** False while no further node may get the target, whatever the time. */
  mayAdvance: boolean;
  isPaused: boolean;
}

async function gather(job: Job, { good, target, daemonSet, spec }: Course): Promise<Facts> {
  const { pass, live, marks, certificates, prefix, mayAdvance, isGuarded, active } = job;
  const now = pass.clock.now();
  const awaited = new Set(active?.down.map(({ node }) => node));
  const { slots, wakeAt } = await survey(pass.view, live, { marks, certificates, awaited, now });
  if (wakeAt < Infinity) pass.wakeAt(wakeAt);
  const settings = settingsOf(spec);
  const [before, after] = [placementOf(good.template.spec), placementOf(target.template.spec)];
  const moved = equal(before, after) ? [] : slots.filter(({ node }) => fits(before, node) !== fits(after, node));
  const { annotations = {} } = pass.resource.metadata;
  return {
    now,
    settings,
    slots,
    mayAdvance,
    isEmpty: slots.length === 0 && isSeen(live) && live.status?.desiredNumberScheduled === 0,
    holdsTarget: isGuarded && stampOf(live, marks) === target.stamp,
    requests: Object.fromEntries(REQUESTS.map((request) => [request, annotations[`${prefix}/${request}`]])),
    evicted: moved.filter(({ pod, node }) => pod && !fits(after, node)).map(({ name }) => name),
    movesPods: moved.length > 0,
    size: amountOf(daemonSet.spec?.updateStrategy?.rollingUpdate?.maxUnavailable ?? 1, slots.length),
    opensAt: nextOpening(settings.windows, now),
  };
}

function announce({ pass }: Job, { phase, daemonSet, message, failure }: RolloutProgress): void {
  const notice = { reason: `Rollout${phase}`, message: `${describe(daemonSet)}: ${message}` };
  pass.events.emit(pass.resource, { ...notice, type: failure ? 'Warning' : 'Normal' });
  pass.log.info({ phase }, notice.message);
}

function isSeen(live: KubeObject | undefined): boolean {
  return live !== undefined && isType(live, DaemonSet) && live.status?.observedGeneration === live.metadata.generation;
}

/** Returns the deletions that failed. */
async function deletePods({ pass, component }: Job, slots: readonly Slot[]): Promise<Change[]> {
  const deletions = slots.flatMap(({ pod, name: node }) => {
    if (!pod) return [];
    return attempt(refOf(pod), component.name, async () => {
      await pass.writer.delete<Pod>(Pod, pod);
      pass.log.info({ pod: pod.metadata.name, node }, 'replacing a pod');
      return {};
    });
  });
  return (await Promise.all(deletions)).filter(({ error }) => error);
}

function wake(pass: Job['pass'], state: ActiveState, facts: Facts): void {
  for (const time of [nextVerdictAt(state, facts), facts.opensAt])
    if (time > facts.now && time < Infinity) pass.wakeAt(time);
}

async function carryOut(job: Job, decision: Decision, facts: Facts): Promise<ComponentResult> {
  const { pass, live, certificates, isGuarded } = job;
  const holds = isGuarded ? decision.holds : 'good';
  const result = await hold(job, decision.state, holds, certificates);
  // A target that the API server refuses has failed like any other.
  const refusal = result.changes.find(({ error }) => holds === 'target' && hasCode(error?.cause, 400, 403, 422))?.error;
  if (refusal) await save(job, live, { ...decision.state, failure: { message: refusal.message } });
  const mayDelete = isGuarded && result.state === 'applied' && result.changes.some((change) => isSeen(change.live));
  if (!mayDelete || decision.replace.length === 0) {
    wake(pass, decision.state, facts);
    return result;
  }

  const state = withBatch(decision, facts.now);
  await save(job, live, state);
  const failed = await deletePods(job, decision.replace);
  if (failed.length > 0) return { ...result, state: 'failed', changes: [...result.changes, ...failed] };
  const after = afterBatch(state, decision.replace, facts.now);
  await save(job, live, after);
  wake(pass, after, facts);
  return result;
}

/** The stored state, with the revisions and settings of now. Another target begins a new try. */
function stateOf({ active, pass, mayAdvance }: Job, course: Course, facts: Facts): ActiveState {
  // Only a pass that has read the spec knows that it still asks for this target.
  const generation = mayAdvance ? pass.resource.metadata.generation : active?.generation;
  if (active?.target.id === course.target.id) return { ...active, ...course, generation };
  return { ...active, ...course, ...newAttempt(course, active, facts), generation };
}

async function finish(job: Job, { state }: Decision, { slots }: Facts): Promise<ComponentResult> {
  const last = { stage: 'Complete', id: state.target.id, skipped: skippedNodes(state, slots) } as const;
  await save(job, job.live, last);
  const rollout = atRest(refOf(job.live), state.target.stamp, last);
  announce(job, rollout);
  return { ...(await release(job, job.wanted)), rollout };
}

export async function drive(job: Job, course: Course): Promise<ComponentResult> {
  const { pass, live, prefix, component, isPaused, mayAdvance } = job;
  const facts = await gather(job, course);
  const before = stateOf(job, course, facts);
  // What is asked during a pause is acted on after it.
  const { state, ignored } = isPaused ? { state: before, ignored: [] } : withRequests(before, facts);
  const hasRenewal =
    facts.slots.some((slot) => slot.hasOldCertificates) || state.down.some(({ replaced }) => replaced?.isRenewal);
  const isIdle = isPaused && !hasRenewal;
  const decision = decide(isIdle ? state : judge(state, facts), facts);
  if (decision.phase === 'Complete' && facts.holdsTarget && isSeen(live) && !isIdle)
    return finish(job, decision, facts);

  // The end is not reported before the strategy has been given back.
  const phase = decision.phase === 'Complete' ? 'Batches' : decision.phase;
  const rollout = progressOf({ ...facts, ...decision, phase, prefix });
  if (pass.finishesRollouts && mayAdvance && !rollout.failure) return { ...(await release(job, job.wanted)), rollout };
  const waits = {
    state: 'waiting',
    waitingFor: `the rollout of ${describe(rollout.daemonSet)}: ${rollout.message}`,
    rollout,
  } as const;
  if (isIdle) return { name: component.name, desired: [], changes: [], ...waits };

  const announced = [phase, decision.isRenewing, rollout.failure !== undefined].join();
  const next = { ...decision, state: { ...decision.state, announced } };
  await save(job, live, next.state);
  if (announced !== before.announced) announce(job, rollout);
  for (const request of ignored) {
    const message = `The annotation ${prefix}/${request} was ignored: the rollout of ${describe(rollout.daemonSet)} has nothing to ${request}`;
    pass.events.emit(pass.resource, { type: 'Warning', reason: 'RolloutRequestIgnored', message });
  }
  const result = await carryOut(job, next, facts);
  return { ...result, ...(result.state === 'applied' ? waits : { rollout }) };
}
