/** Takes in what has happened to the nodes since the last pass, and says whether the target has failed. Pure. */
import { formatDuration } from '../object/units.ts';
import { someOf } from '../object/words.ts';
import { diagnosePod } from '../status/pods.ts';
import { type Facts, isChanged, isRevert, runsTarget } from './attempt.ts';
import type { ActiveState, Down, Soak } from './state.ts';
import type { Slot } from './survey.ts';

/** A pod that is ready for a moment after each start never meets its deadline. */
const MOST_RESTARTS = 5;

export function whyUnready({ pod, isStopping }: Slot): string {
  if (!pod) return isStopping ? 'its old pod is still stopping' : 'it has no pod';
  return diagnosePod(pod)?.message ?? `pod ${pod.metadata.name} is ${pod.status?.phase ?? 'Pending'}, and not ready`;
}

export const isOverdue = ({ since }: Down, { now, settings }: Facts): boolean => now >= since + settings.deadlineMs;

/** Whether a deletion was stored and not made, as when the operator stopped in mid-batch. */
export const isUndeleted = ({ replaced }: Down, { pod }: Slot): boolean =>
  replaced !== undefined && replaced.uid === pod?.metadata.uid;

/** Whether an earlier try left the pod unready. One that it had only just asked for counts too. */
export function isLeftBroken(state: ActiveState, slot: Slot, entry: Down | undefined): boolean {
  const isEarlier = isChanged(state, slot) && !runsTarget(state, slot);
  return (isEarlier && entry?.replaced !== undefined) || state.leftBroken.includes(slot.pod?.metadata.uid);
}

const isOnTrial = (state: ActiveState): boolean => !isRevert(state) && !state.failure;

/** `lost` is a node that got the target and is given up on, which may or may not be the target's fault. */
type Verdict = 'awaited' | 'excused' | 'lost' | { failure: string };

/** The verdict on a node that can be reached, and has no ready pod. */
function verdictOn(slot: Slot, entry: Down, state: ActiveState, facts: Facts, isMending: boolean): Verdict {
  const { name, pod } = slot;
  const isTried = pod ? runsTarget(state, slot) : entry.replaced?.to === state.target.id;
  if (isOnTrial(state) && isTried && !isLeftBroken(state, slot, entry)) {
    const crashes = !entry.replaced && pod && pod.restarts >= MOST_RESTARTS && diagnosePod(pod)?.failing;
    if (crashes) return { failure: `node ${name} did not stay ready: ${whyUnready(slot)}` };
    if (!isOverdue(entry, facts)) return 'awaited';
    const deadline = formatDuration(facts.settings.deadlineMs);
    return state.excused.includes(name)
      ? 'lost'
      : { failure: `node ${name} was not ready within ${deadline}: ${whyUnready(slot)}` };
  }
  // Going on past the pods that we replaced and that stay down would take one node after another.
  const isOurs = (entry.replaced !== undefined && isMending) || (isChanged(state, slot) && !isOnTrial(state));
  return !isOverdue(entry, facts) || isOurs || isLeftBroken(state, slot, entry) ? 'awaited' : 'excused';
}

function withDown(state: ActiveState, facts: Facts): ActiveState {
  const { slots, now, holdsTarget } = facts;
  const known = new Map(state.down.map((entry) => [entry.node, entry]));
  const [excused, lost, touched] = [new Set(state.excused), new Set(state.lost), new Set(state.touched)];
  const isMending = slots.some(
    (slot) => slot.isReachable && (slot.hasOldCertificates || (!isOnTrial(state) && isChanged(state, slot))),
  );
  const down: Down[] = [];
  let { failure } = state;
  for (const slot of slots) {
    const { name, pod, isReady, isReachable } = slot;
    const stored = known.get(name);
    if (stored && isReachable && isUndeleted(stored, slot)) down.push(stored);
    else if (!isReachable) {
      if (stored?.replaced && isOnTrial(state) && runsTarget(state, slot)) lost.add(name);
    } else if (isReady) {
      lost.delete(name);
      if (isChanged(state, slot)) excused.delete(name);
    } else {
      // Its init containers have run again, as after a reboot, and so have read the target's ConfigMaps.
      if (pod?.hasStartedAgain && holdsTarget && !isRevert(state) && !isChanged(state, slot))
        touched.add(pod.metadata.uid);
      const entry = stored ?? { node: name, since: now };
      const verdict =
        excused.has(name) && !entry.replaced ? 'excused' : verdictOn(slot, entry, state, facts, isMending);
      if (verdict === 'lost') lost.add(name);
      if (verdict === 'lost' || verdict === 'excused') excused.add(name);
      else down.push(entry);
      if (typeof verdict === 'object') failure ??= { node: name, message: verdict.failure };
    }
  }
  return { ...state, down, excused: [...excused], lost: [...lost], touched: [...touched], failure };
}

const runOf = ({ pod }: Slot): string => `${pod?.restarts ?? 0} ${pod?.readySince ?? ''}`;

export function beginSoak(canaries: readonly Slot[], now: number): Soak {
  return {
    since: now,
    pods: canaries.map((slot) => ({ node: slot.name, uid: slot.pod?.metadata.uid, run: runOf(slot) })),
  };
}

/** A canary that someone removed makes the soak start over, and so does one that stumbles after it has passed. */
function withSoak(state: ActiveState, { slots, now, settings }: Facts): ActiveState {
  if (!state.soak) return state;
  const soaking = new Map(state.soak.pods.map((one) => [one.uid, one.run]));
  const present = slots.filter(({ pod, isReachable }) => pod && isReachable && soaking.has(pod.metadata.uid));
  const failed = present.find((slot) => runOf(slot) !== soaking.get(slot.pod?.metadata.uid));
  // A renewal restarts the canaries, and may upset them before that.
  const isRenewal = present.some(({ hasOldCertificates }) => hasOldCertificates);
  if (!failed && !isRenewal && present.length === soaking.size) return state;
  if (!failed || isRenewal || now >= state.soak.since + settings.soakMs) return { ...state, soak: undefined };
  const why = failed.isReady ? `pod ${failed.pod?.metadata.name ?? ''} restarted, or was unready` : whyUnready(failed);
  return { ...state, failure: { node: failed.name, message: `node ${failed.name} did not stay ready: ${why}` } };
}

/** One lost node is bad luck. If the target is what cuts them off, going on would lose one after another. */
function withLosses(state: ActiveState, { slots }: Facts): ActiveState {
  const excused = new Set(state.excused);
  const tried = slots.filter((slot) => runsTarget(state, slot) && !excused.has(slot.name));
  const silent = tried.filter(({ isReachable }) => !isReachable).map(({ name }) => name);
  // A node can report its new pod ready, and only then fall silent.
  const lost = [...new Set([...state.lost, ...(silent.length > tried.length / 2 ? silent : [])])];
  if (lost.length < 2) return state;
  return { ...state, failure: { message: `nodes ${someOf(lost)} got it, and became unreachable or stayed unready` } };
}

export function judge(before: ActiveState, facts: Facts): ActiveState {
  return [withSoak, withLosses].reduce(
    (state, check) => (isOnTrial(state) ? check(state, facts) : state),
    withDown(before, facts),
  );
}

/** When time alone can next change a verdict. */
export function nextVerdictAt({ down, soak }: ActiveState, { now, settings }: Facts): number {
  const times = down.map(({ since }) => since + settings.deadlineMs);
  return [...times, soak ? soak.since + settings.soakMs : now].reduce(
    (first, time) => (time > now && time < first ? time : first),
    Infinity,
  );
}
