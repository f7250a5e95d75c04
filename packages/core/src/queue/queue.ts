import { type Backoff, backoffDelay } from '../time/backoff.ts';
import { type Clock, systemClock } from '../time/clock.ts';

export interface QueueOptions<Trigger> {
  /** Does the work for one key, given everything that asked for it since the last time. It throws to be retried. */
  work: (key: string, triggers: Trigger[], waitedMs: number) => Promise<void>;
  /** The trigger that a retry carries. */
  retry: Trigger;
  /** Triggers with the same identity are carried once. Default: their JSON. */
  identify?: (trigger: Trigger) => string;
  /** Default: from 5 ms to 20 s, so that work resumes soon after an outage. */
  backoff?: Backoff | ((error: unknown) => Backoff);
  /** How many keys are worked on at once. Default 4. */
  concurrency?: number;
  clock?: Clock;
}

/** More would only cost memory: a pass looks at the cluster, not at how it got there. */
const MOST_TRIGGERS = 100;

/**
 * Runs work for a key as soon as it is added, never twice at once, and once more if it was added in the meantime.
 * Failed work is retried with backoff; a new trigger does not wait for that, unless it is added as `patient`.
 */
export class Queue<Trigger> {
  readonly #options: Required<QueueOptions<Trigger>>;
  readonly #waiting = new Map<string, { since: number; triggers: Map<string, Trigger>; patient: boolean }>();
  readonly #running = new Map<string, Promise<void>>();
  readonly #failing = new Map<string, { count: number; cancel: () => void }>();
  #stopped = false;

  constructor(options: QueueOptions<Trigger>) {
    this.#options = {
      identify: JSON.stringify,
      backoff: { firstMs: 5, maxMs: 20_000 },
      concurrency: 4,
      clock: systemClock,
      ...options,
    };
  }

  /** How many keys wait for their turn. */
  get depth(): number {
    return this.#waiting.size;
  }

  add(key: string, trigger: Trigger, { patient = false } = {}): void {
    if (this.#stopped) return;
    const waiting = this.#waiting.get(key);
    const { since = this.#options.clock.now(), triggers = new Map<string, Trigger>() } = waiting ?? {};
    if (triggers.size < MOST_TRIGGERS) triggers.set(this.#options.identify(trigger), trigger);
    this.#waiting.set(key, { since, triggers, patient: patient && (waiting?.patient ?? true) });
    // Events that arrive together start one pass.
    queueMicrotask(() => this.#dispatch());
  }

  /** Resolves when no work runs or waits for its turn. A retry may still be due later. */
  async idle(): Promise<void> {
    this.#dispatch();
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  /** Drops what waits, and resolves when what runs has ended. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#waiting.clear();
    for (const { cancel } of this.#failing.values()) cancel();
    await this.idle();
  }

  #dispatch(): void {
    for (const [key, { since, triggers, patient }] of this.#waiting) {
      if (this.#running.size >= this.#options.concurrency) return;
      if (this.#running.has(key) || (patient && this.#failing.has(key))) continue;
      this.#waiting.delete(key);
      this.#running.set(key, this.#run(key, [...triggers.values()], since));
    }
  }

  async #run(key: string, triggers: Trigger[], since: number): Promise<void> {
    const { work, retry, backoff, clock } = this.#options;
    const failing = this.#failing.get(key);
    failing?.cancel();
    try {
      // The key is marked as running before its work can add anything.
      await Promise.resolve();
      await work(key, triggers, clock.now() - since);
      this.#failing.delete(key);
    } catch (error) {
      const count = (failing?.count ?? 0) + 1;
      const delay = backoffDelay(typeof backoff === 'function' ? backoff(error) : backoff, count);
      if (!this.#stopped) this.#failing.set(key, { count, cancel: clock.after(delay, () => this.add(key, retry)) });
    }
    this.#running.delete(key);
    this.#dispatch();
  }
}
