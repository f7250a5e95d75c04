/** Decides whether a restart would help, which is all that a liveness probe should ask. */
import type { Client } from '../client/client.ts';
import { ApiError } from '../client/errors.ts';

export interface Patience {
  /** How long we may go unanswered before a new connection is tried beside ours. */
  silenceMs: number;
  /** How long a pass may run while the API server is well. */
  passMs: number;
  /** How often a process that serves no probe asks itself. */
  patrolMs: number;
}

export interface WatchdogOptions {
  /** The client that the process runs with. */
  client: () => Client;
  /** Makes a client as a restarted process would. */
  connectAnew: () => Promise<Client>;
  runningPasses: () => readonly { pass: string; since: number }[];
  patience?: Partial<Patience> | undefined;
}

const PATIENCE: Patience = { silenceMs: 120_000, passMs: 900_000, patrolMs: 10_000 };
const TRIAL_MS = 10_000;
/** A kubelet's default too. */
const FAILED_PROBES = 3;

async function isAnswered(client: Client): Promise<boolean> {
  try {
    await client.call('GET', '/version', { timeoutMs: TRIAL_MS, unlimited: true });
    return true;
  } catch (error) {
    return error instanceof ApiError && error.code === 403;
  }
}

/** It works only when it is asked, by a probe or by `patrol`. */
export class Watchdog {
  readonly #options: WatchdogOptions;
  readonly #patience: Patience;
  #unansweredSince: number | undefined;
  #troubledAt = 0;
  #trying = false;
  #onlyWeAreCutOff = false;

  constructor(options: WatchdogOptions) {
    this.#options = options;
    this.#patience = { ...PATIENCE, ...options.patience };
  }

  /** Takes the status of each answer, or 0 where none came. */
  heard(code: number): void {
    const unanswered = code === 0 || code === 401;
    if (unanswered || code === 429 || code >= 500) this.#troubledAt = performance.now();
    this.#unansweredSince = unanswered ? (this.#unansweredSince ?? performance.now()) : undefined;
    this.#onlyWeAreCutOff &&= unanswered;
  }

  /** What only a restart can mend. A trial's verdict comes with a later call, so that no probe waits for it. */
  faults(): string[] {
    const now = performance.now();
    const { silenceMs, passMs } = this.#patience;
    if (now - (this.#unansweredSince ?? now) > silenceMs && !this.#trying) void this.#tryBoth();
    const hung = this.#options.runningPasses().filter(({ since }) => now - Math.max(since, this.#troubledAt) > passMs);
    return [
      ...(this.#onlyWeAreCutOff ? ['the API server answers a new connection, and not the one of this process'] : []),
      ...hung.map(({ pass, since }) => `a pass has not ended in ${Math.round((now - since) / 1000)} s: ${pass}`),
    ];
  }

  /** Stands in for the kubelet where there is no probe. Returns the way to stop. */
  patrol(giveUp: (faults: string[]) => void): () => void {
    let failures = 0;
    const timer = setInterval(() => {
      const faults = this.faults();
      failures = faults.length > 0 ? failures + 1 : 0;
      if (failures === FAILED_PROBES) giveUp(faults);
    }, this.#patience.patrolMs);
    return () => clearInterval(timer);
  }

  /** Ours goes second, so that an outage that ends during the trial is not held against it. */
  async #tryBoth(): Promise<void> {
    this.#trying = true;
    const fresh = await this.#options.connectAnew().catch(() => undefined);
    const reachable = fresh !== undefined && (await isAnswered(fresh));
    fresh?.close();
    this.#onlyWeAreCutOff =
      reachable && !(await isAnswered(this.#options.client())) && this.#unansweredSince !== undefined;
    this.#trying = false;
  }
}
