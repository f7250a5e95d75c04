/** The release lines whose CRDs are known, and the groups in which each can store its resources. */
import { STORAGE, V3 } from '../calico.ts';

/** Oldest first. */
export const LINES = ['v3.31', 'v3.32', 'v3.33'] as const;
export type Line = (typeof LINES)[number];
export type Group = typeof STORAGE | typeof V3;

/** One set of CRDs. */
export interface Edition {
  line: Line;
  group: Group;
}

/** The first and the last line that have something, and the only group that has it. Each may be left open. */
export interface Span {
  since?: Line;
  until?: Line;
  group?: Group;
}

export function within(edition: Edition, { since, until, group = edition.group }: Span): boolean {
  const at = (line = edition.line): number => LINES.indexOf(line);
  return group === edition.group && at(since) <= at() && at() <= at(until);
}

/** Oldest first within a group. */
export const EDITIONS: readonly Edition[] = [
  ...LINES.map((line): Edition => ({ line, group: STORAGE })),
  ...LINES.map((line): Edition => ({ line, group: V3 })).filter((edition) => within(edition, { since: 'v3.32' })),
];

export function knownEdition(line: string, group: Group): Edition {
  const editions = EDITIONS.filter((edition) => edition.group === group);
  const known = editions.find((edition) => edition.line === line);
  if (known) return known;
  const lines = editions.map((edition) => edition.line).join(', ');
  throw new Error(`Calico's CRDs of ${group} are known for ${lines}, not for ${JSON.stringify(line)}`);
}
