import { OperatorError } from '../errors.ts';
import type { Difference } from '../merge/merge.ts';
import { managersOf } from '../merge/ownership.ts';
import type { KubeObject, ManagedFieldsEntry } from '../object/types.ts';
import type { ReadTools } from './pass.ts';

/** A repair that is undone this soon was undone by a program. */
const UNDONE_WITHIN_MS = 1000;
const FREE_ROUNDS = 8;
const LONGEST_PAUSE_MS = 60_000;

const timeOf = ({ time }: ManagedFieldsEntry): number => (time ? Date.parse(time) : 0);

/** The field manager that made these differences, or else the last one to write the object. */
export function rivalOf(live: KubeObject, differences: Difference[], us: string): string | undefined {
  const latest = (live.metadata.managedFields ?? [])
    .filter(({ subresource }) => subresource !== 'status')
    .toSorted((a, b) => timeOf(b) - timeOf(a));
  const suspects = [
    ...differences.flatMap(({ path }) => managersOf(live, path)),
    ...latest.map(({ manager }) => manager),
  ];
  return suspects.find((manager) => manager && manager !== us);
}

/** Notices when something keeps undoing our repairs of one object, and spaces the next ones out. */
export class Fight {
  #rounds = 0;
  #repairedAt = -Infinity;
  #undone = false;
  #rival: string | undefined;

  /** Drift was seen. Throws if it is too soon to repair it again. */
  beforeRepair(pass: ReadTools, rival: string | undefined): void {
    if (!this.#undone) this.#rounds = pass.clock.now() - this.#repairedAt < UNDONE_WITHIN_MS ? this.#rounds + 1 : 0;
    this.#undone = true;
    this.#rival = rival;
    this.#contestedFor(pass, Math.min(LONGEST_PAUSE_MS, 1000 * 2 ** (this.#rounds - FREE_ROUNDS)));
  }

  repaired(now: number): void {
    this.#repairedAt = now;
    this.#undone = false;
  }

  /** The object is right. Throws until the repair has had time to be undone, so that status does not flap. */
  whileRight(pass: ReadTools): void {
    this.#contestedFor(pass, UNDONE_WITHIN_MS);
  }

  #contestedFor(pass: ReadTools, ms: number): void {
    const contestedUntil = this.#repairedAt + ms;
    if (this.#rounds < FREE_ROUNDS || contestedUntil <= pass.clock.now()) return;
    pass.wakeAt(contestedUntil);
    const rival = this.#rival ? `field manager "${this.#rival}"` : 'another controller';
    throw new OperatorError(
      'ResourceContested',
      `${rival} keeps undoing the operator's changes, so repairs are slowed down`,
    );
  }
}
