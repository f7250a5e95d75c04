export interface Backoff {
  firstMs: number;
  maxMs: number;
}

/** The wait after `failures` failures in a row: it doubles, with up to a fifth taken off so that clients spread out. */
export function backoffDelay(
  { firstMs, maxMs }: Backoff,
  failures: number,
  random: () => number = Math.random,
): number {
  return Math.min(maxMs, firstMs * 2 ** (failures - 1)) * (1 - random() / 5);
}
