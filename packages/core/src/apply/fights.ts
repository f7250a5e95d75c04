/** A repair that is undone this soon was undone by a program. */
const UNDONE_WITHIN_MS = 1000;
const FREE_ROUNDS = 8;
const LONGEST_PAUSE_MS = 60_000;

/** Notices when something keeps undoing our repairs of one object, and spaces the next ones out. */
export class Fight {
  #rounds = 0;
  #repairedAt = -Infinity;
  #undone = false;

  /** Drift was seen. Returns the time before which it should not be repaired. */
  holdUntil(now: number): number {
    if (!this.#undone) this.#rounds = now - this.#repairedAt < UNDONE_WITHIN_MS ? this.#rounds + 1 : 0;
    this.#undone = true;
    if (this.#rounds < FREE_ROUNDS) return now;
    return this.#repairedAt + Math.min(LONGEST_PAUSE_MS, 1000 * 2 ** (this.#rounds - FREE_ROUNDS));
  }

  repaired(now: number): void {
    this.#repairedAt = now;
    this.#undone = false;
  }

  /** While the object is right: until when the fight still counts as going on, so that status does not flap. */
  smoulders(): number {
    return this.#rounds >= FREE_ROUNDS ? this.#repairedAt + UNDONE_WITHIN_MS : -Infinity;
  }
}
