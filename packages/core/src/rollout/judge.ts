/** Takes in what has happened since the last pass: requests, pods that are down, and the soak. Pure. */
import type { RolloutRequest } from '../apply/progress.ts';
import { formatDuration } from '../object/units.ts';
import { diagnosePod } from '../status/pods.ts';
import type { Settings } from './spec.ts';
import type { ActiveState, Attempt, Down, Soak } from './state.ts';
import type { Slot } from './survey.ts';

export interface Facts {
  now: number;
  settings: Settings;
  slots: readonly Slot[];
  /** The id of the revision that a new pod would get now. */
  heldId: string | undefined;
  /** The values of the annotations. */
  requests: Attempt['requests'];
  /** The nodes that the target would take the pod off. */
  evicted: readonly string[];
}

type Revisions = Pick<ActiveState, 'good' | 'target'>;

export const REQUESTS: readonly RolloutRequest[] = ['retry', 'approve', 'abort'];

export const isRevert = ({ target, good }: Revisions): boolean => target.id === good.id;

export const runsTarget = ({ target }: Revisions, { pod, stamp }: Slot): boolean =>
  pod !== undefined && stamp === target.stamp;

export const isChanged = ({ good }: Revisions, { pod, stamp }: Slot): boolean =>
  pod !== undefined && stamp !== good.stamp;

export function rollsBack({ failure, aborted, oneWay }: ActiveState, settings: Settings): boolean {
  return failure !== undefined && (aborted === true || settings.rollsBack) && oneWay === undefined;
}

/** A pod that an earlier try broke, or is still replacing, is this one's to mend, and so is not excused. */
export function newAttempt(earlier: Revisions & Partial<Attempt>, facts: Facts): Attempt {
  const { slots, now, settings, requests } = facts;
  const unready = slots.filter(({ isReady, isReachable }) => !isReady || !isReachable);
  const known = new Map(earlier.down?.map((entry) => [entry.node, entry]));
  const isOurs = (slot: Slot): boolean => {
    const entry = known.get(slot.name);
    if (runsTarget(earlier, slot) && !isRevert(earlier)) return !earlier.excused?.includes(slot.name);
    if (!entry) return false;
    return isChanged(earlier, slot) || (entry.to !== undefined && now < entry.since + settings.deadlineMs);
  };
  const { ours = [], others = [] } = Object.groupBy(unready, (slot) =>
    slot.isReachable && isOurs(slot) ? 'ours' : 'others',
  );
  return {
    stage: 'Canary',
    excused: others.map(({ name }) => name),
    wasDown: earlier.wasDown ?? unready.length === slots.length,
    down: ours.map(({ name }) => ({ node: name, since: now, to: known.get(name)?.to })),
    leftBroken: ours.filter((slot) => isChanged(earlier, slot)).map(({ pod }) => pod?.metadata.uid),
    soak: undefined,
    approved: undefined,
    mayEvict: undefined,
    failure: undefined,
    aborted: undefined,
    requests,
  };
}

export function mayRequest(request: RolloutRequest, state: ActiveState, { settings, evicted }: Facts): boolean {
  const { stage, failure, approved, mayEvict, oneWay } = state;
  if (isRevert(state)) return false;
  if (request === 'retry') return failure !== undefined;
  if (request === 'abort') return !failure || (oneWay === undefined && !rollsBack(state, settings));
  return stage === 'Canary' && !failure && ((evicted.length > 0 && !mayEvict) || (settings.isManual && !approved));
}

/** An annotation acts once for each new value, so one that a repository keeps does not decide later rollouts. */
export function withRequests(before: ActiveState, facts: Facts): { state: ActiveState; ignored: RolloutRequest[] } {
  const asked = REQUESTS.filter((one) => ![undefined, before.requests[one]].includes(facts.requests[one]));
  const ignored: RolloutRequest[] = [];
  let state = { ...before, requests: facts.requests };
  for (const request of asked) {
    const aborted = { aborted: true, failure: state.failure ?? { message: 'a person aborted it' } };
    const approval = facts.evicted.length > 0 && !state.mayEvict ? { mayEvict: true } : { approved: true };
    if (!mayRequest(request, state, facts)) ignored.push(request);
    else state = { ...state, ...{ retry: newAttempt(state, facts), abort: aborted, approve: approval }[request] };
  }
  return { state, ignored };
}

export function whyUnready({ pod, isStopping }: Slot): string {
  if (!pod) return isStopping ? 'its old pod is still stopping' : 'it has no pod';
  return diagnosePod(pod)?.message ?? `pod ${pod.metadata.name} is ${pod.status?.phase ?? 'Pending'}, and not ready`;
}

function withDown(state: ActiveState, { slots, now, settings, heldId }: Facts): ActiveState {
  const known = new Map(state.down.map((entry) => [entry.node, entry]));
  const excused = new Set(state.excused);
  const isUndoing = isRevert(state) || state.failure !== undefined;
  const isRenewing = slots.some(({ isReachable, hasOldCertificates }) => isReachable && hasOldCertificates);
  const down: Down[] = [];
  let { failure } = state;
  for (const slot of slots) {
    if (slot.isReady || !slot.isReachable || (excused.has(slot.name) && !known.has(slot.name))) continue;
    const to = !slot.pod ? heldId : runsTarget(state, slot) && !isRevert(state) ? state.target.id : undefined;
    const entry = known.get(slot.name) ?? { node: slot.name, since: now, to };
    const isOverdue = now >= entry.since + settings.deadlineMs;
    const isTried = slot.pod ? runsTarget(state, slot) : entry.to === state.target.id;
    // Going on past a pod that we replaced and that stays down would take one node after another.
    const isOurs = isChanged(state, slot) || isTried || (entry.to !== undefined && (isUndoing || isRenewing));
    if (isOverdue && (excused.has(slot.name) || slot.isStopping || !isOurs || (isRevert(state) && !entry.to))) {
      excused.add(slot.name);
      continue;
    }
    down.push(entry);
    if (isOverdue && isTried && !isUndoing && !state.leftBroken.includes(slot.pod?.metadata.uid)) {
      const message = `node ${slot.name} was not ready within ${formatDuration(settings.deadlineMs)}: ${whyUnready(slot)}`;
      failure ??= { node: slot.name, message };
    }
  }
  return { ...state, down, excused: [...excused], failure };
}

const runOf = ({ pod }: Slot): string => `${pod?.restarts ?? 0} ${pod?.readySince ?? ''}`;

export function beginSoak(canaries: readonly Slot[], now: number): Soak {
  return {
    since: now,
    pods: canaries.map((slot) => ({ node: slot.name, uid: slot.pod?.metadata.uid, run: runOf(slot) })),
  };
}

/** The canaries are watched until the rest begin to follow. One that someone removed makes the soak start over. */
function withSoak(state: ActiveState, { slots }: Facts): ActiveState {
  const soaking = new Map(state.soak?.pods.map((one) => [one.uid, one]));
  const present = slots.filter(({ pod, isReachable }) => pod && isReachable && soaking.has(pod.metadata.uid));
  // A renewal restarts the canaries, and may upset them before that.
  if (present.some(({ hasOldCertificates }) => hasOldCertificates)) return { ...state, soak: undefined };
  const failed = present.find((slot) => runOf(slot) !== soaking.get(slot.pod?.metadata.uid)?.run);
  if (!failed) return present.length === soaking.size ? state : { ...state, soak: undefined };
  const why = failed.isReady ? `pod ${failed.pod?.metadata.name ?? ''} restarted, or was unready` : whyUnready(failed);
  return { ...state, failure: { node: failed.name, message: `node ${failed.name} did not stay ready: ${why}` } };
}

/** One lost canary is bad luck. If the change is what cuts them off, trying on would lose one node after another. */
function withLostCanaries(state: ActiveState, { slots }: Facts): ActiveState {
  const tried = slots.filter((slot) => runsTarget(state, slot) && !state.excused.includes(slot.name));
  const lost = tried.filter(({ isReachable }) => !isReachable).map(({ name }) => name);
  if (lost.length < 2 || lost.length <= tried.length / 2) return state;
  return {
    ...state,
    failure: { message: `nodes ${lost.slice(0, 2).join(' and ')} became unreachable after they got it` },
  };
}

export function judge(before: ActiveState, facts: Facts): ActiveState {
  const isTrial = ({ stage, failure }: ActiveState): boolean => stage === 'Canary' && !failure && !isRevert(before);
  return [withSoak, withLostCanaries].reduce(
    (state, check) => (isTrial(state) ? check(state, facts) : state),
    withDown(before, facts),
  );
}
