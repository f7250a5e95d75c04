/**
 * Decides which revision the DaemonSet holds, and which pods to replace now. Pure. It keeps these invariants:
 * - A ready pod is replaced only in a batch, and a batch begins only when no other pod is awaited.
 * - A new pod gets the target only while a canary is starting, or once the canary has passed and nothing has failed.
 * - Old certificates are replaced whatever else waits.
 */
import type { RolloutPhase } from '../apply/progress.ts';
import { inScope } from '../client/scope.ts';
import { beginSoak, type Facts, isChanged, isRevert, rollsBack, runsTarget } from './judge.ts';
import { amountOf } from './spec.ts';
import type { ActiveState } from './state.ts';
import type { Slot } from './survey.ts';

export interface Limits {
  /** How many pods a batch has. */
  size: number;
  /** When a window is next open. */
  opensAt: number;
  /** False while no further node may get the target, whatever the time. */
  mayAdvance: boolean;
  /** Whether the two revisions choose their nodes differently. */
  movesPods: boolean;
}

export interface Decision {
  state: ActiveState;
  phase: RolloutPhase;
  holds: 'good' | 'target';
  replace: Slot[];
  /** Whether a pod has old certificates, or the last that had are still being replaced. */
  isRenewing: boolean;
}

/** One state and its facts, as each stage needs them. */
interface Situation extends Facts, Limits {
  state: ActiveState;
  /** The nodes that can be acted on. */
  reachable: Slot[];
  excused: ReadonlySet<string>;
  outdated: Slot[];
  isOpen: boolean;
  isRenewing: boolean;
}

type Move = Omit<Decision, 'isRenewing'>;

/** `broken` pods are down already, and go at once. Of those that are `due`, the unready go first. */
function nextBatch({ state, size }: Situation, broken: Slot[], due: readonly Slot[]): Slot[] {
  if (broken.length > 0) return broken;
  const unready = due.filter(({ isReady }) => !isReady);
  const going = new Set(unready.map(({ name }) => name));
  if (state.down.some(({ node }) => !going.has(node))) return [];
  return [...new Set([...unready, ...due.slice(0, size)])].slice(0, size);
}

/** The last good revision is held. The changed nodes return to it if `returns`, and otherwise stay as they are. */
function holdGood(situation: Situation, returns: boolean): Slot[] {
  const { state, reachable, outdated, isOpen } = situation;
  // A renewal needs the room that a failed pod takes up.
  const changed = returns || outdated.length > 0 ? reachable.filter((slot) => isChanged(state, slot)) : [];
  const broken = [...new Set([...outdated, ...changed])].filter(({ isReady }) => !isReady);
  const failed = returns ? changed.filter(({ name }) => name === state.failure?.node) : [];
  return nextBatch(situation, broken, [...new Set([...failed, ...outdated, ...(returns && isOpen ? changed : [])])]);
}

function afterFailure(situation: Situation): Move {
  const { state, settings, reachable } = situation;
  const returns = rollsBack(state, settings);
  // Pods that are replaced later, as for a renewal, are no part of the way back.
  const isAwaited = state.announced?.phase !== 'RolledBack' && state.down.some(({ to }) => to);
  const isBack = !isAwaited && !reachable.some((slot) => isChanged(state, slot));
  const phase = !returns ? 'Halted' : isBack ? 'RolledBack' : 'RollingBack';
  return { state, phase, holds: 'good', replace: holdGood(situation, returns) };
}

function revert(situation: Situation): Move {
  const { state, reachable, isOpen, isRenewing } = situation;
  const replace = holdGood(situation, true);
  const isPending = reachable.some((slot) => isChanged(state, slot));
  const isBusy = replace.length > 0 || state.down.length > 0;
  const idle = isPending ? 'AwaitingWindow' : 'Complete';
  const phase = isRenewing ? 'Renewing' : isBusy || (isPending && isOpen) ? 'Reverting' : idle;
  return { state, phase, holds: 'good', replace };
}

function batches(situation: Situation): Move {
  const { state, reachable, excused, outdated, isOpen, mayAdvance } = situation;
  const pending = reachable.filter(
    (slot) => slot.pod && !runsTarget(state, slot) && (slot.isReady || !excused.has(slot.name)),
  );
  const broken = outdated.filter(({ isReady }) => !isReady);
  const replace = nextBatch(situation, broken, isOpen && mayAdvance ? [...outdated, ...pending] : outdated);
  const isBusy = outdated.length > 0 || state.down.length > 0;
  const phase =
    pending.length === 0 && !isBusy ? 'Complete' : isOpen || pending.length === 0 ? 'Batches' : 'AwaitingWindow';
  return { state, phase, holds: 'target', replace };
}

/** The selected nodes, or if none of them can serve, any that can, or else those that are down. */
export function canaryPool({ state, slots, settings, evicted }: Facts & { state: ActiveState }): Slot[] {
  const [excused, leaving] = [new Set(state.excused), new Set(evicted)];
  const reachable = slots.filter(({ name, isReachable }) => isReachable && !leaving.has(name));
  const usable = reachable.filter(({ name }) => !excused.has(name));
  const selected = usable.filter(({ node }) => inScope({ labels: settings.nodeSelector }, node));
  const pool = [selected, usable].find(({ length }) => length > 0) ?? reachable;
  const rank = (slot: Slot): number => (runsTarget(state, slot) ? 0 : isChanged(state, slot) ? 1 : 2);
  return pool.toSorted((a, b) => rank(a) - rank(b)).slice(0, amountOf(settings.canaries, slots.length));
}

function canary(situation: Situation): Move {
  const { state, now, settings, reachable, evicted, isOpen, mayAdvance, movesPods } = situation;
  if (evicted.length > 0 && !state.mayEvict) return { state, phase: 'AwaitingApproval', holds: 'good', replace: [] };
  const pool = canaryPool(situation);
  const pending = pool.filter((slot) => slot.pod && !runsTarget(state, slot));
  const headings = new Map(state.down.map(({ node, to }) => [node, to]));
  const down = reachable.filter(({ name }) => headings.has(name));
  const broken = down.filter(
    (slot) => isChanged(state, slot) && (!runsTarget(state, slot) || state.leftBroken.includes(slot.pod?.metadata.uid)),
  );
  // A pod that went down by itself is left to recover, or to be excused, and is no reason to spread the target.
  const due = isOpen && state.down.length === 0 ? pending : [];
  const replace = mayAdvance ? nextBatch(situation, broken, due) : [];
  const isStarting = down.some(
    (slot) => (!slot.pod || runsTarget(state, slot)) && headings.get(slot.name) === state.target.id,
  );
  const tried = reachable.filter((slot) => runsTarget(state, slot) && slot.isReady);
  // Going back and forth between two placements would start and stop pods each time.
  const holds = replace.length > 0 || isStarting || (movesPods && tried.length > 0) ? 'target' : 'good';

  const isProven = pool.length > 0 && pool.every((slot) => runsTarget(state, slot) && slot.isReady);
  if (!state.soak && (!isProven || isStarting || broken.length > 0)) {
    const waits = !isOpen && replace.length === 0 && !isStarting;
    return { state, phase: waits ? 'AwaitingWindow' : 'Canary', holds, replace };
  }
  const soak = state.soak ?? beginSoak(tried, now);
  const isUnapproved = settings.isManual && !state.approved;
  const wait = now < soak.since + settings.soakMs ? 'Soaking' : isUnapproved ? 'AwaitingApproval' : undefined;
  const isLeft = reachable.some((slot) => !runsTarget(state, slot));
  if (!wait && mayAdvance && (isOpen || !isLeft))
    return batches({ ...situation, state: { ...state, stage: 'Batches', soak: undefined, leftBroken: [] } });
  const phase = wait ?? (isOpen ? 'Soaking' : 'AwaitingWindow');
  return { state: { ...state, soak }, phase, holds: movesPods ? 'target' : 'good', replace: [] };
}

function move(situation: Situation): Move {
  const { state, slots, isRenewing } = situation;
  if (isRevert(state)) return revert(situation);
  if (state.failure) return afterFailure(situation);
  if (state.stage === 'Batches' || slots.length === 0) return batches(situation);
  // The canary has yet to pass, so the new certificates go out with the last good revision.
  if (isRenewing) return { state, phase: 'Renewing', holds: 'good', replace: holdGood(situation, false) };
  return canary(situation);
}

export function decide(state: ActiveState, facts: Facts, limits: Limits): Decision {
  const leaving = new Set(state.mayEvict && !state.failure ? facts.evicted : []);
  const reachable = facts.slots.filter(({ name, isReachable }) => isReachable && !leaving.has(name));
  const outdated = reachable.filter(({ hasOldCertificates }) => hasOldCertificates);
  const isOpen = limits.opensAt <= facts.now;
  const isEnding = state.announced?.isRenewing === true && state.down.some(({ to }) => to === state.good.id);
  const isRenewing = outdated.length > 0 || isEnding;
  const situation = {
    ...facts,
    ...limits,
    state,
    reachable,
    outdated,
    isOpen,
    isRenewing,
    excused: new Set(state.excused),
  };
  return { ...move(situation), isRenewing };
}

/** The state once these pods have been deleted. One that was down and excused is awaited only if it is the canary. */
export function afterReplacing({ state, holds, phase }: Decision, deleted: readonly Slot[], now: number): ActiveState {
  const excused = new Set(state.excused);
  if (phase === 'Canary') for (const { name } of deleted) excused.delete(name);
  const awaited = deleted.filter(({ name, isReady }) => isReady || !excused.has(name)).map(({ name }) => name);
  const down = new Map(state.down.map((entry) => [entry.node, entry]));
  for (const node of awaited) down.set(node, { node, since: now, to: state[holds].id });
  return { ...state, excused: [...excused], down: [...down.values()].sort((a, b) => (a.node < b.node ? -1 : 1)) };
}
