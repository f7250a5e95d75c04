import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isSubdomain } from '../validation/rules.ts';
import { contains, nameOf, overlaps, parseCidr } from './cidr.ts';

const SEEDED = { seed: 20260101, numRuns: 300 };

/** A range as plain arithmetic, to check the library's answers against. */
function range(width: 32 | 128, address: bigint, bits: number) {
  const size = 1n << BigInt(width - bits);
  const first = address - (address % size);
  const groups = address
    .toString(16)
    .padStart(width / 4, '0')
    .match(width === 32 ? /../g : /..../g);
  const host = width === 32 ? groups.map((byte) => parseInt(byte, 16)).join('.') : groups.join(':');
  return { width, first, last: first + size - 1n, text: `${host}/${bits}` };
}

/** Few distinct leading bits, so that ranges often meet. */
const ranges = fc
  .constantFrom(32, 128)
  .chain((width) =>
    fc
      .tuple(fc.bigInt(0n, 3n), fc.bigInt(0n, (1n << BigInt(width - 2)) - 1n), fc.oneof(fc.nat(4), fc.nat(width)))
      .map(([top, rest, bits]) => range(width, (top << BigInt(width - 2)) | rest, bits)),
  );

describe('ranges', () => {
  test('keep their value through their shortest form, in any case of letters', async () => {
    await fc.assert(
      fc.property(ranges, ({ text }) => {
        const shortest = parseCidr(text).text;
        expect([parseCidr(shortest).text, parseCidr(text.toUpperCase()).text]).toEqual([shortest, shortest]);
      }),
      SEEDED,
    );
  });

  test('equal, contain and overlap each other as their addresses do', async () => {
    await fc.assert(
      fc.property(ranges, ranges, (a, b) => {
        const [one, other, comparable] = [parseCidr(a.text), parseCidr(b.text), a.width === b.width];
        const same = comparable && a.first === b.first && a.last === b.last;
        expect([one.text === other.text, nameOf(one) === nameOf(other)]).toEqual([same, same]);
        expect(contains(one, other)).toBe(comparable && a.first <= b.first && b.last <= a.last);
        expect(overlaps(one, other)).toBe(comparable && a.first <= b.last && b.first <= a.last);
        expect(isSubdomain(nameOf(one))).toBe(true);
      }),
      SEEDED,
    );
  });

  test('are named by their full address', () => {
    expect(nameOf(parseCidr('fd00:ab::/64'))).toBe('fd00.00ab.0000.0000.0000.0000.0000.0000-64');
  });

  test.each([
    '',
    '10.0.0.0',
    '10.0.0.0/33',
    '10.0/8',
    '010.0.0.0/8',
    '0x0a.0.0.0/8',
    'fe80::%eth0/64',
    '::/129',
    ' 10.0.0.0/8',
    '10.0.0.0/8/8',
  ])('do not include %j', (text) => expect(parseCidr(text)).toBeUndefined());
});
