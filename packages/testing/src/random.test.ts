import { expect, it } from 'vitest';
import { seededRandom } from './random.ts';

const rolls = (seed: number) => {
  const random = seededRandom(seed);
  return Array.from({ length: 100 }, () => random.int(1, 6));
};

it('repeats for a seed, differs between seeds, and covers the range', () => {
  expect(rolls(1)).toEqual(rolls(1));
  expect(rolls(1)).not.toEqual(rolls(2));
  expect(new Set(rolls(1))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});
