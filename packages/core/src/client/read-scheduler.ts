import pLimit, { type LimitFunction } from 'p-limit';
import type { ResourceType } from '../object/types.ts';
import { sleep } from '../time/clock.ts';

const AT_ONCE = 2;
/** An aggregated read that takes longer holds no list up any more, as its server may be down. */
const AWAITED_MS = 3000;

/**
 * Keeps a slow aggregated API from delaying the lease.
 *
 * API Priority and Fairness gives all of our requests one pool of seats, which it shrinks while it is idle. A read of
 * an aggregated API holds a seat until the other server answers. A list of an ordinary type can cost more seats than
 * the pool has; it then waits until nothing else runs, and every later request waits behind it, the lease included.
 * The other server's own requests may wait there too, and then nothing moves until the pool is resized. So aggregated
 * reads run few at a time, and they and ordinary lists take turns.
 */
export class ReadScheduler {
  /** By API version, so that one slow server holds up no other. */
  readonly #limits = new Map<string, LimitFunction>();
  readonly #lists = new Set<Promise<unknown>>();
  /** Each settles when its aggregated read ends, or has been awaited long enough. */
  readonly #reads = new Set<Promise<void>>();

  /** Runs a read of one object, or the opening of a watch. */
  run<T>({ aggregated, apiVersion }: ResourceType, read: () => Promise<T>): Promise<T> {
    if (!aggregated) return read();
    const limit = this.#limits.get(apiVersion) ?? pLimit(AT_ONCE);
    this.#limits.set(apiVersion, limit);
    return limit(async () => {
      while (this.#lists.size > 0) await Promise.allSettled(this.#lists);
      const ended = new AbortController();
      const turn: Promise<void> = sleep(AWAITED_MS, ended.signal).then(() => void this.#reads.delete(turn));
      this.#reads.add(turn);
      return read().finally(() => ended.abort());
    });
  }

  runList<T>(type: ResourceType, list: () => Promise<T>): Promise<T> {
    if (type.aggregated) return this.run(type, list);
    const answer: Promise<T> = Promise.all(this.#reads)
      .then(list)
      .finally(() => this.#lists.delete(answer));
    this.#lists.add(answer);
    return answer;
  }
}
