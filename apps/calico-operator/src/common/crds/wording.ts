/** How messages speak of CRDs. */

/** Such as `CRD a is` or `CRDs a, b are`. */
export function crdsAre(names: readonly string[]): string {
  return names.length === 1 ? `CRD ${names.join()} is` : `CRDs ${names.join(', ')} are`;
}

/** One sentence for each reason, with the CRDs that it holds. */
export function heldSentences(holds: readonly { name: string; held?: string | undefined }[]): string[] {
  return [...Map.groupBy(holds, ({ held }) => held)].flatMap(([held, crds]) =>
    held === undefined ? [] : `${crdsAre(crds.map(({ name }) => name))} not up to date, because ${held}`,
  );
}
