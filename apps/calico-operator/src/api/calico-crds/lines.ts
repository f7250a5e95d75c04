/** The release lines whose CRDs are known. */

/** Oldest first. */
export const LINES = ['v3.31', 'v3.32'] as const;
export type Line = (typeof LINES)[number];

/** The first and the last line that have something. Either may be left open. */
export interface Span {
  since?: Line;
  until?: Line;
}

export function knownLine(line: string): Line {
  const known = LINES.find((each) => each === line);
  if (!known) throw new Error(`Calico's CRDs are known for ${LINES.join(' and ')}, not for ${JSON.stringify(line)}`);
  return known;
}

export function within(line: Line, { since = line, until = line }: Span): boolean {
  return LINES.indexOf(since) <= LINES.indexOf(line) && LINES.indexOf(line) <= LINES.indexOf(until);
}
