import { setImmediate } from 'node:timers/promises';
import { type Backoff, backoffDelay } from '../time/backoff.ts';
import { type Clock, systemClock } from '../time/clock.ts';
import { type Lane, Lanes } from './lanes.ts';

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

/** What a trigger is willing to wait for. Work for several triggers waits only for what all of them will. */
export interface Patience {
  /** The end of a backoff. */
  patient?: boolean;
  /** The end of a `rest`. */
  routine?: boolean;
  /** Other keys. Default `fresh`. */
  lane?: Lane;
}

interface Waiting<Trigger> extends Required<Patience> {
  since: number;
  triggers: Map<string, Trigger>;
}

/** More would only cost memory: a pass looks at the cluster, not at how it got there. */
const MOST_TRIGGERS = 100;

/**
 * Runs work for a key as soon as it is added, never twice at once, and once more if it was added in the meantime.
 * Failed work is retried with backoff; a new trigger does not wait for that, unless it is added as `patient`.
 */
export class Queue<Trigger> {
  readonly #options: Required<QueueOptions<Trigger>>;
  readonly #waiting = new Map<string, Waiting<Trigger>>();
  /** The waiting keys that lack only a free worker. */
  readonly #ready: Lanes;
  readonly #running = new Map<string, Promise<void>>();
  readonly #failing = new Map<string, { count: number; cancel: () => void }>();
  /** Each with the way to cancel its timer. */
  readonly #resting = new Map<string, () => void>();
  #dispatchIsDue = false;
  #stopped = false;

  constructor(options: QueueOptions<Trigger>) {
    this.#options = {
      identify: JSON.stringify,
      backoff: { firstMs: 5, maxMs: 20_000 },
      concurrency: 4,
      clock: systemClock,
      ...options,
    };
    this.#ready = new Lanes(this.#options.concurrency);
  }

  /** How many keys wait for their turn. */
  get depth(): number {
    return this.#waiting.size;
  }

  add(key: string, trigger: Trigger, { patient = false, routine = false, lane = 'fresh' }: Patience = {}): void {
    if (this.#stopped) return;
    const { clock, identify } = this.#options;
    const waiting = this.#waiting.get(key) ?? {
      since: clock.now(),
      triggers: new Map(),
      patient,
      routine,
      lane: 'backlog',
    };
    if (waiting.triggers.size < MOST_TRIGGERS) waiting.triggers.set(identify(trigger), trigger);
    waiting.patient &&= patient;
    waiting.routine &&= routine;
    if (lane === 'fresh' && !(patient && this.#failing.has(key))) waiting.lane = lane;
    this.#waiting.set(key, waiting);
    this.#offer(key);
  }

  /** Holds the key's `routine` triggers back for a while. */
  rest(key: string, ms: number): void {
    if (this.#stopped) return;
    this.#resting.get(key)?.();
    const end = (): void => {
      this.#resting.delete(key);
      this.#offer(key);
    };
    this.#resting.set(key, this.#options.clock.after(ms, end));
  }

  /** Resolves when no work runs or waits for its turn. A retry, or what a rest holds back, may still be due later. */
  async idle(): Promise<void> {
    this.#dispatch();
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  /** Drops what waits, and resolves when what runs has ended. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#waiting.clear();
    for (const { cancel } of this.#failing.values()) cancel();
    for (const cancel of this.#resting.values()) cancel();
    await this.idle();
  }

  #offer(key: string): void {
    const waiting = this.#waiting.get(key);
    if (!waiting || this.#running.has(key)) return;
    const failing = this.#failing.has(key);
    if ((waiting.patient && failing) || (waiting.routine && this.#resting.has(key))) return;
    // An edit may be the very remedy, so it does not queue behind the retries of others.
    this.#ready.put(key, failing && waiting.lane === 'backlog' ? 'failing' : waiting.lane);
    if (this.#dispatchIsDue) return;
    this.#dispatchIsDue = true;
    // Events that arrive together start one pass.
    queueMicrotask(() => this.#dispatch());
  }

  #dispatch(): void {
    this.#dispatchIsDue = false;
    while (!this.#stopped) {
      const key = this.#ready.take();
      if (key === undefined) return;
      const { triggers, since } = this.#waiting.get(key) as Waiting<Trigger>;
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
      const again = (): void => this.add(key, retry, { lane: 'backlog' });
      if (!this.#stopped) this.#failing.set(key, { count, cancel: clock.after(delay, again) });
    }
    // Work that reads only the cache never waits, and a backlog of it would keep the lease and the probes unserved.
    await setImmediate();
    this.#running.delete(key);
    this.#ready.done(key);
    this.#offer(key);
    this.#dispatch();
  }
}
