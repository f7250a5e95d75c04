import { createHash } from 'node:crypto';

/** Callable like `Math.random`. */
export interface Random {
  (): number;
  /** An integer from `min` to `max`, both included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/** The same seed gives the same sequence on every machine; neighbouring seeds give unrelated ones. */
export function seededRandom(seed: number | string): Random {
  let draws = 0;
  const next = () => createHash('sha256').update(`${seed}/${draws++}`).digest().readUIntBE(0, 6) / 2 ** 48;
  const int = (min: number, max: number) => min + Math.floor(next() * (max - min + 1));
  return Object.assign(next, {
    int,
    chance: (probability: number) => next() < probability,
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new RangeError('Cannot pick from an empty list');
      return items[int(0, items.length - 1)] as T;
    },
    shuffle: <T>(items: readonly T[]) =>
      items
        .map((item) => ({ item, rank: next() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  });
}
