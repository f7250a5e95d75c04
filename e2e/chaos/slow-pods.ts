/** Simulated pods turn ready faster than the operator starts, so some are held back for the next process to meet. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Pod } from '@operators/testing';
import type { Rig } from './rig.ts';

/** On a busy machine, a process that is still starting can be silent for a shorter time. */
const WAITING_MS = 1000;

export interface Pace {
  isSlow(pod: Pod): boolean;
  /** Of the pods that an operator has waited for, those that turn ready now. The others are offered again. */
  admit(met: readonly Pod[], started: ReadonlySet<string>): Promise<readonly Pod[]>;
}

/** Keeps new pods unready until an operator has waited for them, for as long as `body` runs. */
export async function withSlowPods<T>(rig: Rig, pace: Pace, body: () => Promise<T>): Promise<T> {
  const { api, kubelet } = rig.plane;
  const started = new Set((await api.list('/api/v1/pods')).map(({ metadata }) => metadata.uid));
  const held = new Map<string, Pod>();
  const hold = (): (() => void) =>
    kubelet.hold((pod) => {
      if (!pace.isSlow(pod) || started.has(pod.metadata.uid)) return false;
      held.set(pod.metadata.uid, pod);
      return true;
    });
  let release = hold();
  const over = new AbortController();
  const play = async (): Promise<void> => {
    while (!over.signal.aborted) {
      const met = [...held.values()];
      await sleep(100);
      if (met.length === 0 || !rig.isSilentFor(WAITING_MS)) continue;
      for (const { metadata } of await pace.admit(met, started)) {
        started.add(metadata.uid);
        held.delete(metadata.uid);
      }
      // The kubelet looks at its pods again only when a rule changes.
      release();
      release = hold();
    }
  };
  const playing = play();
  try {
    return await body();
  } finally {
    over.abort();
    await playing.finally(() => release());
  }
}
