import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextLimit, readPage } from './pages.ts';

const awkward = fc.string({ unit: fc.constantFrom(...'{}[]":,\\ \né😀a') });
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: 'small' },
    awkward,
    fc.nat(),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(awkward, tie('value'), { maxKeys: 2 }),
  ),
}));
const list = fc.record({
  items: fc.array(fc.record({ metadata: fc.record({ name: awkward }), spec: value }), { maxLength: 4 }),
  metadata: fc.record({ resourceVersion: awkward, continue: awkward }, { requiredKeys: [] }),
  itemsFirst: fc.boolean(),
  indent: fc.constantFrom(0, 2),
  size: fc.integer({ min: 1, max: 60 }),
});

async function* cut(text, size) {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
}
const others = [{ a: 1 }, { b: 2 }];
const textOf = ({ items, metadata, itemsFirst, indent }) =>
  JSON.stringify(itemsFirst ? { items, others, metadata } : { others, metadata, items }, null, indent);

test('however a list is laid out and cut into chunks, it is read as JSON.parse reads it', async () => {
  await fc.assert(
    fc.asyncProperty(list, async (given) => {
      const [text, items] = [textOf(given), []];
      const page = await readPage(cut(text, given.size), (item) => items.push(item));
      const whole = JSON.parse(text);
      expect({ items, ...page }).toEqual({ ...whole, others: undefined, count: items.length, length: text.length });
    }),
    { seed: 20261230, numRuns: 500 },
  );
});

test('a list that is cut short anywhere is an error, never a shorter list', async () => {
  await fc.assert(
    fc.asyncProperty(list, fc.nat(), async (given, at) => {
      const text = textOf(given);
      const reading = readPage(cut(text.slice(0, at % text.length), given.size), () => undefined);
      await expect(reading).rejects.toThrow(SyntaxError);
    }),
    { seed: 20261230, numRuns: 500 },
  );
});

test('the largest object that a cluster stores is read, whatever its text', async () => {
  const items = ['"', '{', 'a'].map((unit) => ({
    data: { text: unit.repeat(1_500_000) },
    list: Array(200_000).fill(''),
  }));
  const read = [];
  await readPage(cut(JSON.stringify({ metadata: {}, items }), 65_536), (item) => read.push(item));
  expect(JSON.stringify(read) === JSON.stringify(items)).toBe(true);
});

test('pages grow only as far as their size and the speed of the link allow', () => {
  const page = (bytesEach) => ({ metadata: {}, count: 250, length: 250 * bytesEach });
  expect(nextLimit(page(4096), 50)).toBe(8192);
  expect(nextLimit(page(4096), 5000)).toBe(500);
  expect(nextLimit(page(2 ** 20), 20_000)).toBe(250);
});
