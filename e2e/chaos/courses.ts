/** The courses that a guarded rollout can take. An MTU stands for a change: it is in the CNI configuration too. */

/** In the order in which a rollout takes them, the canary first. */
export const NODES: readonly string[] = Array.from({ length: 50 }, (_, index) => `node-${index}`).sort();
export const MAX_UNAVAILABLE = 5;
export const MTU = { before: 1400, good: 1410, second: 1420, bad: 1300 } as const;

/** A place is an index of `NODES`. */
const lastOfBatch = (batch: number): number => batch * MAX_UNAVAILABLE;

export interface Course {
  name: string;
  mtu: number;
  /**
   * Every kill uses up some of the deadline. So it is long where sound pods are slow, and short only where the course
   * has to wait for it.
   */
  rollout: { deadline: string; onFailure: 'Halt' | 'RollBack' };
  /** The new pods of this many nodes, from the canary on, stay unready until an operator has waited for them. */
  slow: number;
  /** The place where a pod with the bad MTU crashes. */
  breaksAt?: number;
  /** The second edit comes while the rollout waits for the pod at this place. */
  editAt?: number;
  /** The MTUs of the pods that a node must get, and it must get no other. */
  pods(place: number): number[];
  /** At the end: the MTU of the CNI configuration, and the reason of a stopped rollout. */
  end: { mtu: number; reason?: string };
}

export const COURSES: readonly Course[] = [
  {
    name: 'a good change',
    mtu: MTU.good,
    rollout: { deadline: '10m', onFailure: 'RollBack' },
    // An operator that forgot a batch under way would take more of these down than it may.
    slow: 2 + lastOfBatch(1),
    pods: () => [MTU.good],
    end: { mtu: MTU.good },
  },
  {
    name: 'a bad change',
    mtu: MTU.bad,
    rollout: { deadline: '40s', onFailure: 'RollBack' },
    slow: 1,
    breaksAt: 0,
    pods: (place) => (place === 0 ? [MTU.bad, MTU.before] : []),
    end: { mtu: MTU.before, reason: 'RolledBack' },
  },
  {
    name: 'a failure in the third batch',
    mtu: MTU.bad,
    rollout: { deadline: '40s', onFailure: 'Halt' },
    slow: 0,
    // In the middle, so that the next process must finish a batch that a kill has cut short.
    breaksAt: lastOfBatch(3) - 2,
    pods: (place) => (place <= lastOfBatch(3) ? [MTU.bad] : []),
    end: { mtu: MTU.before, reason: 'RolloutHalted' },
  },
  {
    name: 'a second edit',
    mtu: MTU.good,
    rollout: { deadline: '10m', onFailure: 'RollBack' },
    slow: 1,
    editAt: lastOfBatch(2),
    pods: (place) => (place <= lastOfBatch(2) ? [MTU.good, MTU.second] : [MTU.second]),
    end: { mtu: MTU.second },
  },
];
