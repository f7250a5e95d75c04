import { expect, test } from 'vitest';
import { typhasFor } from './nodes.ts';

test('Typha has spares in any cluster, and one more for every 200 nodes', () => {
  expect([1, 2, 3, 4, 5, 399, 400, 5000].map(typhasFor)).toEqual([1, 1, 2, 2, 3, 3, 4, 27]);
});
