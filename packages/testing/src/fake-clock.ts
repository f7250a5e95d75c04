interface Timer {
  due: number;
  run: () => void;
}

/** A clock that moves only when told to. Timers fire in order, and each sees `now()` at its own due time. */
export class FakeClock {
  #now: number;
  readonly #timers = new Set<Timer>();

  /** Starts at the real time by default, so certificates issued on it are valid to real TLS peers. */
  constructor(start: number | Date = Date.now()) {
    this.#now = Number(start);
  }

  /** How many timers have neither fired nor been cancelled. */
  get pending(): number {
    return this.#timers.size;
  }

  /** When the next timer fires, if there is one. */
  get nextDue(): number | undefined {
    return this.#earliest()?.due;
  }

  now(): number {
    return this.#now;
  }

  after(ms: number, run: () => void): () => void {
    const timer = { due: this.#now + Math.max(0, ms), run };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  advance(ms: number): void {
    this.set(this.#now + ms);
  }

  /** Moving back fires nothing. Timers run synchronously: promises that they start are the caller's to await. */
  set(time: number | Date): void {
    const target = Number(time);
    for (let timer = this.#earliest(); timer && timer.due <= target; timer = this.#earliest()) {
      this.#timers.delete(timer);
      this.#now = timer.due;
      timer.run();
    }
    this.#now = target;
  }

  #earliest(): Timer | undefined {
    let earliest: Timer | undefined;
    for (const timer of this.#timers) if (!earliest || timer.due < earliest.due) earliest = timer;
    return earliest;
  }
}
