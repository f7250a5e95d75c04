/** How messages speak of CRDs. */

/** Such as `CRD a is` or `CRDs a, b are`. */
export function crdsAre(names: readonly string[]): string {
  return names.length === 1 ? `CRD ${names.join()} is` : `CRDs ${names.join(', ')} are`;
}

/** The state of an unused CRD whose deletion is held. */
export const STILL_THERE = 'unused but still there';

/** One sentence for each reason, with the CRDs that it holds. */
export function heldSentences(
  holds: readonly { name: string; held?: string | undefined }[],
  state = 'not up to date',
): string[] {
  return [...Map.groupBy(holds, ({ held }) => held)].flatMap(([held, crds]) =>
    held === undefined ? [] : `${crdsAre(crds.map(({ name }) => name))} ${state}, because ${held}`,
  );
}
