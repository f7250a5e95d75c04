import pLimit, { type LimitFunction } from 'p-limit';
import { sleep } from '../time/clock.ts';

export interface RequestLimits {
  /** Requests a second, once the burst is spent. */
  perSecond: number;
  /** How many requests may go without waiting, after a rest. */
  burst: number;
  /** How many may await their answer at once. A watch counts only until it has opened. */
  atOnce: number;
}

/** A start and an install together fit into the burst, so only a bug or a storm meets the rate. */
export const DEFAULT_LIMITS: RequestLimits = { perSecond: 50, burst: 300, atOnce: 25 };

/** The most that one process asks of the API server, whatever its reconcilers do. Requests go in order. */
export class Ceiling {
  readonly #limits: RequestLimits;
  readonly #seats: LimitFunction;
  /** When the requests so far will have been paid for at the steady rate. */
  #paidAt = -Infinity;

  constructor(limits: Partial<RequestLimits> = {}) {
    const {
      perSecond = DEFAULT_LIMITS.perSecond,
      burst = DEFAULT_LIMITS.burst,
      atOnce = DEFAULT_LIMITS.atOnce,
    } = limits;
    this.#limits = { perSecond, burst, atOnce };
    this.#seats = pLimit(atOnce);
  }

  /** Sends a request when its turn has come, and tells `send` how long that took. */
  run<T>(send: (waitedMs: number) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const askedAt = performance.now();
    return this.#seats(async () => {
      signal?.throwIfAborted();
      const wait = this.#reserve();
      if (wait > 0) await sleep(wait, signal);
      return send(performance.now() - askedAt);
    });
  }

  /** Takes the next turn, and returns how far off it is. */
  #reserve(): number {
    const { perSecond, burst } = this.#limits;
    const now = performance.now();
    this.#paidAt = Math.max(this.#paidAt, now) + 1000 / perSecond;
    return this.#paidAt - now - (burst * 1000) / perSecond;
  }
}
