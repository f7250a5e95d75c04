import pLimit, { type LimitFunction } from 'p-limit';
import type { ResourceType } from '../object/types.ts';

const AT_ONCE = 2;

/**
 * Keeps a slow aggregated API from delaying the lease.
 *
 * API Priority and Fairness gives all of our requests one pool of seats, which it shrinks while it is idle. A read of
 * an aggregated API holds a seat until the other server answers. A list of an ordinary type can cost more seats than
 * the pool has; it then waits until nothing else runs, and every later request waits behind it, the lease included.
 * So aggregated reads run few at a time, and start only while no ordinary list is under way.
 */
export class ReadScheduler {
  /** By API version, so that one slow server holds up no other. */
  readonly #limits = new Map<string, LimitFunction>();
  readonly #lists = new Set<Promise<unknown>>();

  /** Runs a read of one object, or the opening of a watch. */
  run<T>({ aggregated, apiVersion }: ResourceType, read: () => Promise<T>): Promise<T> {
    if (!aggregated) return read();
    const limit = this.#limits.get(apiVersion) ?? pLimit(AT_ONCE);
    this.#limits.set(apiVersion, limit);
    return limit(async () => {
      while (this.#lists.size > 0) await Promise.allSettled(this.#lists);
      return read();
    });
  }

  runList<T>(type: ResourceType, list: () => Promise<T>): Promise<T> {
    if (type.aggregated) return this.run(type, list);
    const answer: Promise<T> = list().finally(() => this.#lists.delete(answer));
    this.#lists.add(answer);
    return answer;
  }
}
