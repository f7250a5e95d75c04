import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { copy } from '../object/json.ts';
import { share } from './share.ts';
import { Store } from './store.ts';

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { depthSize: 'small' },
    fc.constantFrom(0, 1, '', 'a', null, false),
    fc.array(tie('json'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('0', 'a', 'length', '__proto__'), tie('json'), { maxKeys: 2 }),
  ),
}));

test('sharing changes the meaning of neither side, and equal values become one', async () => {
  await fc.assert(
    fc.property(json, json, (a, b) => {
      const like = copy(b);
      expect(JSON.stringify(share(copy(a), like))).toBe(JSON.stringify(a));
      expect(JSON.stringify(like)).toBe(JSON.stringify(b));
      expect(share(copy(b), like)).toBe(like);
    }),
    { seed: 20261230, numRuns: 2000 },
  );
});

test('what is not plain JSON is left as it is', () => {
  const trimmed = (n) => ({ at: new Date(n), ids: new Set([n]), fixed: Object.freeze({ list: [1], n }) });
  expect(share(trimmed(2), trimmed(1))).toEqual(trimmed(2));
});

test('a large store holds a common part once', () => {
  const store = new Store(() => undefined);
  for (let index = 1; index <= 200; index++)
    store.written({ metadata: { name: `o${index}`, resourceVersion: `${index}` }, spec: { ports: [{ port: 80 }] } });
  expect(store.get('o200').spec).toBe(store.get('o150').spec);
  expect(store.get('o200').metadata.name).toBe('o200');
});
