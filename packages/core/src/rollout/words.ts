/** Puts a rollout into words. Pure. */
import type { NodeProgress, RolloutProgress } from '../apply/progress.ts';
import { OperatorError } from '../errors.ts';
import { describe, refOf, timestamp } from '../object/meta.ts';
import type { ObjectRef } from '../object/types.ts';
import { formatDuration } from '../object/units.ts';
import { plural, someOf } from '../object/words.ts';
import { type Facts, isChanged, isRevert, mayRequest, REQUESTS, runsTarget } from './attempt.ts';
import { canaryPool, type Decision } from './decide.ts';
import { whyUnready } from './judge.ts';
import type { ActiveState, CompleteState } from './state.ts';
import type { Slot } from './survey.ts';

type Skipped = CompleteState['skipped'];

/** All that there is to tell of. */
export interface Account extends Facts, Decision {
  prefix: string;
}

const RENEWAL = 'certificates are being renewed, which waits for no window and no halt';

const nodes = (count: number): string => plural(count, 'node');

export function skippedNodes(state: ActiveState, slots: readonly Slot[]): Skipped {
  const excused = new Set(state.excused);
  for (const { node } of state.down) excused.delete(node);
  return slots
    .filter(({ name, isReady, isReachable }) => !isReachable || (!isReady && excused.has(name)))
    .map(({ name, isReachable }) => ({ node: name, why: isReachable ? 'unready' : 'unreachable' }));
}

const skipping = (skipped: Skipped): string[] =>
  skipped.length > 0 ? [`skipped: ${someOf(skipped.map(({ node, why }) => `${node} (${why})`))}`] : [];

function awaited({ state, replace }: Account): string {
  const names = new Set([...state.down.map(({ node }) => node), ...replace.map(({ name }) => name)]);
  return names.size > 0 ? `; awaited: ${someOf([...names].sort())}` : '';
}

function doing(account: Account): string {
  const { phase, state, settings, evicted, opensAt, prefix, mayAdvance } = account;
  const approval = `run \`rollout approve\`, or give the annotation ${prefix}/approve a new value`;
  if (phase === 'AwaitingWindow') return `the next window opens at ${timestamp(opensAt)}`;
  if (phase === 'AwaitingApproval' && evicted.length > 0 && !state.mayEvict)
    return `it would take the pod off ${nodes(evicted.length)} at once (${someOf(evicted)}), which no canary can try; if that is meant, ${approval}`;
  if (phase === 'AwaitingApproval') return `the canary has passed; to go on, ${approval}`;
  if (phase === 'Reverting') return `the changed nodes return to the last good revision${awaited(account)}`;
  if (phase === 'Renewing') return `${RENEWAL}${awaited(account)}`;
  if (!mayAdvance) return 'no further node gets it for now';
  if (phase === 'Soaking' && state.soak)
    return `the canary on ${someOf(state.soak.pods.map(({ node }) => node))} soaks until ${timestamp(state.soak.since + settings.soakMs)}`;
  return `${phase === 'Canary' ? 'the canary is starting' : 'the rest follow in batches'}${awaited(account)}`;
}

function aftermath(account: Account): string {
  const { phase, state, slots, now, opensAt } = account;
  const changed = slots.filter((slot) => isChanged(state, slot)).length;
  const cause = state.oneWay === undefined ? '' : `, and cannot be rolled back, since ${state.oneWay}`;
  const wait = opensAt > now ? `, those that work in the window that opens at ${timestamp(opensAt)}` : '';
  const abort = mayRequest('abort', state, account) ? '; `rollout abort` returns the changed nodes' : '';
  const outcome =
    phase === 'Halted'
      ? `It is halted with ${nodes(changed)} changed${cause}; new pods get the last good revision`
      : phase === 'RollingBack'
        ? `It is being rolled back${changed > 0 ? `, with ${nodes(changed)} still to return${wait}` : ''}${awaited(account)}`
        : 'It was rolled back';
  return `${outcome}. Change the spec, or run \`rollout retry\`${abort}`;
}

function nodeProgress({ state, phase, slots }: Account, skipped: Skipped): NodeProgress[] {
  const whys = new Map(skipped.map(({ node, why }) => [node, why]));
  const soaking = new Set(phase === 'Soaking' ? state.soak?.pods.map(({ node }) => node) : []);
  return slots.map((slot): NodeProgress => {
    const { name, pod, isReady, hasOldCertificates } = slot;
    const revision = pod && (runsTarget(state, slot) ? 'new' : isChanged(state, slot) ? 'earlier' : 'old');
    if (whys.has(name)) return { name, revision, state: 'skipped', note: whys.get(name) };
    const hasFailed = name === state.failure?.node;
    const failed = hasFailed && revision !== 'old' ? 'failed' : undefined;
    if (!isReady) return { name, revision, state: failed ?? 'unready', note: whyUnready(slot) };
    const note = hasOldCertificates ? 'has old certificates' : hasFailed && !failed ? 'rolled back' : undefined;
    return { name, revision, state: failed ?? (soaking.has(name) ? 'soaking' : 'ready'), note };
  });
}

function stagesOf(account: Account): string[] {
  const { state, slots, settings, size, evicted, now, opensAt } = account;
  const { soakMs, deadlineMs, isManual, rollsBack } = settings;
  if (state.failure || !account.mayAdvance) return [];
  const pending = slots.filter((slot) => !runsTarget(state, slot) || (isRevert(state) && slot.hasOldCertificates));
  const inBatches = (count: number): string =>
    `${nodes(count)}, ${Math.min(size, count)} at a time; each pod has ${formatDuration(deadlineMs)} to turn ready`;
  const isRenewal = pending.every((slot) => runsTarget(state, slot));
  const window = opensAt > now && !isRenewal ? [`Wait for the window that opens at ${timestamp(opensAt)}`] : [];
  if (isRevert(state)) return [...window, `${isRenewal ? 'New certificates' : 'Revert'}: ${inBatches(pending.length)}`];

  const pool = state.stage === 'Canary' ? canaryPool(state, account) : [];
  const rest = pending.length - pool.filter((slot) => !runsTarget(state, slot)).length - evicted.length;
  const soakLeft = (state.soak?.since ?? now) + soakMs - now;
  const undoes = rollsBack && state.oneWay === undefined;
  return [
    ...(evicted.length > 0 && !state.mayEvict ? [`Wait for approval to take the pod off ${someOf(evicted)}`] : []),
    ...window,
    ...(pool.length > 0 && !state.soak ? [`Canary: ${someOf(pool.map(({ name }) => name))}`] : []),
    ...(pool.length > 0 && soakLeft > 0 ? [`Soak for ${formatDuration(Math.ceil(soakLeft / 1000) * 1000)}`] : []),
    ...(pool.length > 0 && isManual && !state.approved ? ['Wait for approval'] : []),
    ...(rest > 0 ? [`Batches: ${inBatches(rest)}`] : []),
    `On a failure: ${undoes ? 'roll back' : 'halt'}${rollsBack && state.oneWay ? `, since ${state.oneWay}` : ''}`,
  ];
}

export function progressOf(account: Account): RolloutProgress {
  const { state, phase, slots, isRenewing, stalledBy, prefix } = account;
  const daemonSet = refOf(state.daemonSet);
  const skipped = skippedNodes(state, slots);
  const passed = new Set(skipped.map(({ node }) => node));
  const updated = slots.filter(
    (slot) => runsTarget(state, slot) && !slot.hasOldCertificates && !passed.has(slot.name),
  ).length;
  const approval = state.approved && state.stage === 'Canary' ? ['it is approved'] : [];
  const notes = [...approval, ...(isRenewing && phase !== 'Renewing' ? [RENEWAL] : []), ...skipping(skipped)];
  const stall = `no further pod can be replaced while ${someOf(stalledBy)} stays down; repair or delete that node`;
  const causes = [
    ...(state.failure ? [`${state.failure.message}. ${aftermath(account)}`] : []),
    ...(stalledBy.length > 0 ? [stall] : []),
  ];
  const failure =
    causes.length > 0 ? [...causes, ...(isRenewing ? [RENEWAL] : []), ...skipping(skipped)].join('; ') : undefined;
  const stopped = `the rollout of ${describe(daemonSet)} has stopped: ${failure ?? ''}`;
  const possible = REQUESTS.filter((request) => mayRequest(request, state, account));
  return {
    daemonSet,
    phase,
    revision: state.target.stamp,
    message: failure ?? [`${updated} of ${nodes(slots.length)} updated`, doing(account), ...notes].join('; '),
    failure: failure
      ? new OperatorError(phase.startsWith('Roll') ? 'RolledBack' : 'RolloutHalted', stopped)
      : undefined,
    wasDown: state.wasDown,
    counts: { updated, pending: slots.length - updated - skipped.length, skipped: skipped.length },
    requests: Object.fromEntries(possible.map((request) => [request, `${prefix}/${request}`])),
    nodes: () => nodeProgress(account, skipped),
    stages: () => stagesOf(account),
  };
}

/** `last` is absent if no rollout brought the revision that runs. */
export function atRest(daemonSet: ObjectRef, revision: string | undefined, last?: CompleteState): RolloutProgress {
  const skipped = last?.skipped ?? [];
  return {
    daemonSet,
    phase: 'Complete',
    revision: last && revision,
    message: [last ? 'the last rollout is complete' : 'no rollout is under way', ...skipping(skipped)].join('; '),
    wasDown: false,
    skipped: last && skipped.length,
    requests: {},
    nodes: () => skipped.map(({ node, why }) => ({ name: node, state: 'skipped', note: `${why} at the time` })),
    stages: () => [],
  };
}
