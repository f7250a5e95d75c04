/**
 * Decides which revision the DaemonSet holds, and which pods to replace now. Pure. It keeps these invariants:
 * - A ready pod is replaced only in a batch, and a batch begins only when no other pod is on its way.
 * - A new pod gets the target only while a canary is starting, or once the canary has passed and nothing has failed.
 * - Old certificates are replaced whatever else waits.
 */
import type { RolloutPhase } from '../apply/progress.ts';
import { inScope } from '../client/scope.ts';
import { type Facts, isChanged, isRevert, rollsBack, runsTarget } from './attempt.ts';
import { beginSoak, isLeftBroken, isOverdue, isUndeleted } from './judge.ts';
import { amountOf } from './spec.ts';
import type { ActiveState, Down } from './state.ts';
import type { Slot } from './survey.ts';

export interface Decision {
  state: ActiveState;
  phase: RolloutPhase;
  holds: 'good' | 'target';
  replace: Slot[];
  /** Whether a pod has old certificates, or the last that had are still being replaced. */
  isRenewing: boolean;
  /** The nodes that stay down although their pods were renewed or rolled back, if they leave no room to go on. */
  stalledBy: string[];
}

/** One state and its facts, as each stage needs them. */
interface Situation extends Facts {
  state: ActiveState;
  /** The nodes that can be acted on. */
  reachable: Slot[];
  excused: ReadonlySet<string>;
  down: ReadonlyMap<string, Down>;
  outdated: Slot[];
  /** The replaced pods that have missed their deadline. Each takes up a place in every batch. */
  stuck: string[];
  isOpen: boolean;
  isRenewing: boolean;
}

type Move = Omit<Decision, 'isRenewing' | 'stalledBy'>;

/** `broken` pods are down already, and go at once. Of those that are `due`, the unready go first. */
function nextBatch(situation: Situation, broken: Slot[], due: readonly Slot[]): Slot[] {
  const { state, size, stuck } = situation;
  if (broken.length > 0) return broken;
  const unready = due.filter(({ isReady }) => !isReady);
  const going = new Set(unready.map(({ name }) => name));
  if (state.down.some((entry) => !going.has(entry.node) && !isOverdue(entry, situation))) return [];
  const room = Math.max(0, size - stuck.length);
  return [...new Set([...unready, ...due.slice(0, room)])].slice(0, room);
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
  const isAwaited = state.down.some(({ replaced }) => replaced && !replaced.isRenewal);
  const isBack = !isAwaited && !reachable.some((slot) => isChanged(state, slot));
  const phase = !returns ? 'Halted' : isBack ? 'RolledBack' : 'RollingBack';
  return { state, phase, holds: 'good', replace: holdGood(situation, returns) };
}

function revert(situation: Situation): Move {
  const { state, reachable, isOpen, isRenewing } = situation;
  const replace = holdGood(situation, true);
  const isPending = reachable.some((slot) => isChanged(state, slot));
  const isBusy = replace.length > 0 || state.down.some(({ replaced }) => replaced);
  const idle = isPending ? 'AwaitingWindow' : 'Complete';
  const phase = isRenewing ? 'Renewing' : isBusy || (isPending && isOpen) ? 'Reverting' : idle;
  return { state, phase, holds: 'good', replace };
}

/** While the rest may not follow, a renewal leaves each node its revision: the old ones go first, and then the new. */
function renewInPlace(situation: Situation): Pick<Move, 'holds' | 'replace'> {
  const { state, outdated } = situation;
  const isStarting = (which: Move['holds']): boolean =>
    state.down.some((entry) => entry.replaced?.to === state[which].id && !isOverdue(entry, situation));
  const old = outdated.filter((slot) => !runsTarget(state, slot));
  const holds = !isStarting('target') && (old.length > 0 || isStarting('good')) ? 'good' : 'target';
  const due = holds === 'good' ? old : outdated.filter((slot) => runsTarget(state, slot));
  return {
    holds,
    replace: nextBatch(
      situation,
      due.filter(({ isReady }) => !isReady),
      due,
    ),
  };
}

function batches(situation: Situation): Move {
  const { state, reachable, excused, outdated, isOpen, mayAdvance, isRenewing } = situation;
  const { usual = [], last = [] } = Object.groupBy(
    reachable.filter((slot) => slot.pod && !runsTarget(state, slot) && (slot.isReady || !excused.has(slot.name))),
    ({ name }) => (excused.has(name) ? 'last' : 'usual'),
  );
  const pending = [...usual, ...last];
  const isDone = pending.length === 0 && !isRenewing && state.down.length === 0;
  const phase = isDone ? 'Complete' : isOpen || pending.length === 0 ? 'Batches' : 'AwaitingWindow';
  if (!isOpen || !mayAdvance) return { state, phase, ...renewInPlace(situation) };
  const broken = outdated.filter(({ isReady }) => !isReady);
  return {
    state,
    phase,
    holds: 'target',
    replace: nextBatch(situation, broken, [...new Set([...outdated, ...pending])]),
  };
}

function reachableNodes({ slots, evicted }: Facts, leavesOutEvicted: boolean): Slot[] {
  const leaving = new Set(leavesOutEvicted ? evicted : []);
  return slots.filter(({ name, isReachable }) => isReachable && !leaving.has(name));
}

/** The selected nodes, or if none of them can serve, any that can, or else those that are down. */
export function canaryPool(state: ActiveState, facts: Facts): Slot[] {
  const { slots, settings } = facts;
  const excused = new Set(state.excused);
  const reachable = reachableNodes(facts, true);
  const usable = reachable.filter(({ name, isReady }) => isReady || !excused.has(name));
  const selected = usable.filter(({ node }) => inScope({ labels: settings.nodeSelector }, node));
  const pool = [selected, usable].find(({ length }) => length > 0) ?? reachable;
  const rank = (slot: Slot): number =>
    runsTarget(state, slot) ? 0 : isChanged(state, slot) ? 1 : excused.has(slot.name) ? 3 : 2;
  return pool.toSorted((a, b) => rank(a) - rank(b)).slice(0, amountOf(settings.canaries, slots.length));
}

/** Brings the target to the canaries. Returns nothing once all of them are ready with it. */
function startCanaries(situation: Situation): Omit<Move, 'state'> | undefined {
  const { state, reachable, down, size, isOpen, mayAdvance } = situation;
  const awaited = reachable.filter(({ name }) => down.has(name));
  const { broken = [], others = [] } = Object.groupBy(awaited, (slot) =>
    isLeftBroken(state, slot, down.get(slot.name)) ? 'broken' : 'others',
  );
  const isStarting = others.some(({ name }) => down.get(name)?.replaced?.to === state.target.id);
  const pool = canaryPool(state, situation);
  const pending = pool.filter((slot) => !runsTarget(state, slot) || !slot.isReady);
  if (pool.length > 0 && pending.length === 0 && broken.length === 0 && !isStarting) return undefined;

  // A pod that went down by itself is left to recover, or to be excused, and is no reason to spread the target.
  const due = isOpen && down.size === 0 ? pending.filter((slot) => slot.pod && !runsTarget(state, slot)) : [];
  const replace = mayAdvance && !isStarting ? (broken.length > 0 ? broken : due).slice(0, size) : [];
  const isBusy = replace.length > 0 || isStarting;
  return { phase: isOpen || isBusy ? 'Canary' : 'AwaitingWindow', holds: isBusy ? 'target' : 'good', replace };
}

function canary(situation: Situation): Move {
  const { state, now, settings, reachable, evicted, isOpen, mayAdvance, movesPods } = situation;
  if (evicted.length > 0 && !state.mayEvict) return { state, phase: 'AwaitingApproval', holds: 'good', replace: [] };
  const tried = reachable.filter((slot) => runsTarget(state, slot) && slot.isReady);
  // Going back and forth between two placements would start and stop pods each time.
  const resting = (movesPods || state.mayEvict) && tried.length > 0 ? 'target' : 'good';
  const start = state.soak ? undefined : startCanaries(situation);
  if (start) return { state, ...start, holds: start.holds === 'target' ? 'target' : resting };

  const soak = state.soak ?? beginSoak(tried, now);
  const isUnapproved = settings.isManual && !state.approved;
  const wait = now < soak.since + settings.soakMs ? 'Soaking' : isUnapproved ? 'AwaitingApproval' : undefined;
  const isLeft = reachable.some((slot) => !runsTarget(state, slot));
  if (!wait && mayAdvance && (isOpen || !isLeft))
    return batches({ ...situation, state: { ...state, stage: 'Batches', soak: undefined, leftBroken: [] } });
  const phase = wait ?? (isOpen ? 'Soaking' : 'AwaitingWindow');
  return { state: { ...state, soak }, phase, holds: resting, replace: [] };
}

function move(situation: Situation): Move {
  const { state, isEmpty, isRenewing } = situation;
  if (isRevert(state)) return revert(situation);
  if (state.failure) return afterFailure(situation);
  if (state.stage === 'Batches' || isEmpty) return batches(situation);
  // The canary has yet to pass, so the new certificates go out with the last good revision.
  if (isRenewing) return { state, phase: 'Renewing', holds: 'good', replace: holdGood(situation, false) };
  return canary(situation);
}

function decideAfresh(state: ActiveState, facts: Facts): Decision {
  const reachable = reachableNodes(facts, state.mayEvict === true && !state.failure);
  const outdated = reachable.filter(({ hasOldCertificates }) => hasOldCertificates);
  const { late = [], timely = [] } = Object.groupBy(state.down, (entry) =>
    isOverdue(entry, facts) ? 'late' : 'timely',
  );
  const isRenewing = outdated.length > 0 || timely.some(({ replaced }) => replaced?.isRenewal);
  // If the node that failed is down with the good revision too, the fault is its own.
  const stuck = late.filter(({ node, replaced }) => replaced && node !== state.failure?.node).map(({ node }) => node);
  const [excused, down] = [new Set(state.excused), new Map(state.down.map((entry) => [entry.node, entry]))];
  const isOpen = facts.opensAt <= facts.now;
  const next = move({ ...facts, state, reachable, outdated, excused, down, stuck, isOpen, isRenewing });
  const hasWork = outdated.length > 0 || ['Reverting', 'RollingBack'].includes(next.phase);
  const isStalled = hasWork && next.replace.length === 0 && stuck.length >= facts.size;
  return { ...next, isRenewing, stalledBy: isStalled ? stuck : [] };
}

const byNode = (a: Down, b: Down): number => (a.node < b.node ? -1 : 1);

/** A batch that was cut short is finished first, however long ago it began, unless it would not be allowed now. */
export function decide(state: ActiveState, facts: Facts): Decision {
  const known = new Map(state.down.map((entry) => [entry.node, entry]));
  const undeleted = facts.slots.flatMap((slot) => {
    const entry = known.get(slot.name);
    return entry && isUndeleted(entry, slot) ? { slot, entry } : [];
  });
  for (const { slot } of undeleted) if (slot.isReady) known.delete(slot.name);
  const next = decideAfresh({ ...state, down: [...known.values()] }, facts);
  const isAnyTime = facts.opensAt <= facts.now && (facts.mayAdvance || next.holds === 'good');
  const replace: Slot[] = [];
  for (const { slot, entry } of undeleted) {
    const isAllowed = isAnyTime || slot.hasOldCertificates || next.replace.includes(slot);
    if (isAllowed && entry.replaced?.to === state[next.holds].id) {
      replace.push(slot);
      known.set(slot.name, entry);
    } else if (!slot.isReady) known.set(slot.name, { node: slot.name, since: entry.since });
  }
  const resumed = replace.length > 0 && { replace, stalledBy: [] };
  return { ...next, ...resumed, state: { ...next.state, down: [...known.values()].sort(byNode) } };
}

/** The state to store before the pods are deleted. One that is down and excused is awaited only if it is the canary. */
export function withBatch({ state, holds, phase, replace }: Decision, now: number): ActiveState {
  const excused = new Set(state.excused);
  const down = new Map(state.down.map((entry) => [entry.node, entry]));
  const to = state[holds].id;
  for (const { name: node, pod, isReady, hasOldCertificates: isRenewal } of replace) {
    if (phase === 'Canary') excused.delete(node);
    const known = down.get(node)?.replaced;
    if ((isReady || !excused.has(node)) && (known?.uid !== pod?.metadata.uid || known?.to !== to))
      down.set(node, { node, since: now, replaced: { uid: pod?.metadata.uid, to, isRenewal } });
  }
  return { ...state, excused: [...excused], down: [...down.values()].sort(byNode) };
}

/** The pods of a batch that was finished late have their whole deadline. */
export function afterBatch(state: ActiveState, deleted: readonly Slot[], now: number): ActiveState {
  const names = new Set(deleted.map(({ name }) => name));
  return { ...state, down: state.down.map((entry) => (names.has(entry.node) ? { ...entry, since: now } : entry)) };
}
