/** Decides which key gets the next free worker. */

/** `fresh` is news of a change. `backlog` is a look at something that is probably right, as at start-up. */
export type Lane = 'fresh' | 'backlog';

/** Under a steady stream of news, each other lane still gets one turn in this many. */
const TURNS = 8;

export class Lanes {
  readonly #workers: number;
  /** Each in the order of arrival. */
  readonly #lanes = { fresh: new Set<string>(), failing: new Set<string>(), backlog: new Set<string>() };
  readonly #taken = new Set<string>();
  readonly #takenFailing = new Set<string>();
  #turn = 0;

  constructor(workers: number) {
    this.#workers = workers;
  }

  /** A key that is in that lane already keeps its place. */
  put(key: string, lane: Lane | 'failing'): void {
    const own = this.#lanes[lane];
    for (const keys of Object.values(this.#lanes)) if (keys !== own) keys.delete(key);
    own.add(key);
  }

  /** The key that is next, if a worker is free for it. It has that worker until `done`. */
  take(): string | undefined {
    if (this.#taken.size >= this.#workers) return undefined;
    const { fresh, failing, backlog } = this.#lanes;
    // A failure can take until a deadline to show, so failing keys get half of the workers at most.
    const retries = this.#takenFailing.size < Math.ceil(this.#workers / 2) ? failing : undefined;
    const favoured = [retries, backlog][this.#turn % TURNS];
    const lane = [favoured, fresh, retries, backlog].find((keys) => keys?.size);
    const [key] = lane ?? [];
    if (key === undefined) return undefined;
    this.#turn++;
    lane?.delete(key);
    this.#taken.add(key);
    if (lane === failing) this.#takenFailing.add(key);
    return key;
  }

  done(key: string): void {
    this.#taken.delete(key);
    this.#takenFailing.delete(key);
  }
}
