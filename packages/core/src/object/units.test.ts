import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDuration, parseDuration, parseQuantity } from './units.ts';

test.each([
  ['1h30m', 5_400_000],
  ['1.5s', 1500],
  ['0', 0],
  ['-2m', -120_000],
  ['2562047h', 2_562_047 * 3_600_000],
  ['2562047h48m', undefined],
  ['1d', undefined],
  ['5', undefined],
  ['', undefined],
])('duration %j', (text, milliseconds) => {
  expect(parseDuration(text)).toBe(milliseconds);
});

test.each([
  ['100m', 0.1],
  ['1Gi', 2 ** 30],
  ['1e3', 1000],
  ['2k', 2000],
  ['1K', undefined],
  ['Mi', undefined],
])('quantity %j', (text, value) => {
  expect(parseQuantity(text)).toBe(value);
});

test('a formatted duration parses to itself', async () => {
  await fc.assert(
    fc.property(fc.integer(), (milliseconds) => {
      expect(parseDuration(formatDuration(milliseconds))).toBeCloseTo(milliseconds, 3);
    }),
    { seed: 20261225 },
  );
});
