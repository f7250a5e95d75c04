/** How a try at a revision begins, and what a person can ask of it. Pure. */
import type { RolloutRequest } from '../apply/progress.ts';
import type { Settings } from './spec.ts';
import type { ActiveState, Attempt, Course } from './state.ts';
import type { Slot } from './survey.ts';

export interface Facts {
  now: number;
  settings: Settings;
  slots: readonly Slot[];
  /** Whether the controller has said that no node is to have a pod. A new DaemonSet has no slots either, for a moment. */
  isEmpty: boolean;
  /** Whether a new pod would get the target now. */
  holdsTarget: boolean;
  /** The values of the annotations. */
  requests: Attempt['requests'];
  /** The nodes that the target would take the pod off. */
  evicted: readonly string[];
  /** Whether some node has a pod under one revision and not under the other. */
  movesPods: boolean;
  /** How many pods a batch has. */
  size: number;
  /** When a window is next open. */
  opensAt: number;
  mayAdvance: boolean;
}

export const REQUESTS: readonly RolloutRequest[] = ['retry', 'approve', 'abort'];

export const isRevert = ({ target, good }: Course): boolean => target.id === good.id;

export const runsTarget = ({ target }: Course, { pod, stamp }: Slot): boolean =>
  pod !== undefined && stamp === target.stamp;

export function isChanged({ good, touched }: Course & Partial<Attempt>, { pod, stamp }: Slot): boolean {
  return pod !== undefined && (stamp !== good.stamp || touched?.includes(pod.metadata.uid) === true);
}

export function rollsBack({ failure, aborted, oneWay }: ActiveState, settings: Settings): boolean {
  return failure !== undefined && (aborted === true || settings.rollsBack) && oneWay === undefined;
}

/** A pod that an earlier try broke, or is still replacing, is this one's to mend, and so is not excused. */
export function newAttempt(course: Course, earlier: Attempt | undefined, { slots, now, requests }: Facts): Attempt {
  const { touched = [], excused = [], down = [] } = earlier ?? {};
  const unready = slots.filter(({ isReady, isReachable }) => !isReady || !isReachable);
  const [replaced, wasExcused] = [new Map(down.map((entry) => [entry.node, entry.replaced])), new Set(excused)];
  const isBroken = (slot: Slot): boolean => isChanged({ ...course, touched }, slot);
  const isOurs = (slot: Slot): boolean =>
    replaced.get(slot.name) !== undefined || (earlier ? isBroken(slot) : runsTarget(course, slot) && !isRevert(course));
  const { ours = [], others = [] } = Object.groupBy(unready, (slot) =>
    slot.isReachable && !wasExcused.has(slot.name) && isOurs(slot) ? 'ours' : 'others',
  );
  const since = new Map(down.map((entry) => [entry.node, entry.since]));
  return {
    stage: 'Canary',
    excused: others.map(({ name }) => name),
    wasDown: unready.length === slots.length && (earlier?.wasDown ?? true),
    down: ours.map((slot) => ({
      node: slot.name,
      since: (isBroken(slot) ? undefined : since.get(slot.name)) ?? now,
      replaced: replaced.get(slot.name),
    })),
    leftBroken: ours.filter(isBroken).map(({ pod }) => pod?.metadata.uid),
    lost: [],
    touched,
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

function granted(request: RolloutRequest, state: ActiveState, facts: Facts): Partial<Attempt> {
  if (request === 'retry') return newAttempt(state, state, facts);
  if (request === 'abort') return { aborted: true, failure: state.failure ?? { message: 'a person aborted it' } };
  return facts.evicted.length > 0 && !state.mayEvict ? { mayEvict: true } : { approved: true };
}

/** An annotation acts once for each new value, so one that a repository keeps does not decide later rollouts. */
export function withRequests(before: ActiveState, facts: Facts): { state: ActiveState; ignored: RolloutRequest[] } {
  const asked = REQUESTS.filter((one) => ![undefined, before.requests[one]].includes(facts.requests[one]));
  const ignored: RolloutRequest[] = [];
  let state = { ...before, requests: facts.requests };
  for (const request of asked) {
    if (mayRequest(request, state, facts)) state = { ...state, ...granted(request, state, facts) };
    else ignored.push(request);
  }
  return { state, ignored };
}
