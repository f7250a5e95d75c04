import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Store } from './store.ts';

const object = (name, uid, version) => ({
  apiVersion: 'v1',
  kind: 'X',
  metadata: { name, uid, resourceVersion: String(version) },
});

/** A server's history of events, from a list of puts and deletes. */
function history(operations) {
  const held = new Map();
  const events = [];
  for (const { name, deletes } of operations) {
    if (deletes && !held.has(name)) continue;
    const version = events.length + 8;
    const state = object(name, held.get(name)?.metadata.uid ?? `uid${version}`, version);
    events.push({ state, deletes });
    if (deletes) held.delete(name);
    else held.set(name, state);
  }
  return { events, final: [...held.values()] };
}

test('however answers and watch events interleave, no object moves backwards and the end is the truth', async () => {
  const operations = fc.array(fc.record({ name: fc.constantFrom('a', 'b'), deletes: fc.boolean() }), {
    maxLength: 30,
    size: 'max',
  });
  await fc.assert(
    fc.property(operations, fc.array(fc.boolean(), { minLength: 60 }), (all, choices) => {
      const { events, final } = history(all);
      const seen = { a: [], b: [] };
      const store = new Store(
        ({ after }) => after && seen[after.metadata.name].push(Number(after.metadata.resourceVersion)),
      );
      store.replace([], '7');
      for (let [watched, answered] = [0, 0]; watched < events.length || answered < events.length;) {
        const byWatch = answered === events.length || (watched < events.length && choices[watched + answered]);
        const { state, deletes } = events[byWatch ? watched++ : answered++];
        if (byWatch) store.watched(state, deletes);
        else if (deletes) store.removed(state);
        else store.written(state);
      }
      for (const versions of Object.values(seen))
        expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
      expect(new Set(store.list())).toEqual(new Set(final));
    }),
    { seed: 20261225, numRuns: 500 },
  );
});

test('a list from before our last write does not undo it', () => {
  const store = new Store(() => undefined);
  store.replace([], '5');
  store.written(object('a', 'u', 12));
  store.replace([], '9');
  expect(store.get('a')).toEqual(object('a', 'u', 12));
});

test('a cluster that was restored from a backup is believed', () => {
  const store = new Store(() => undefined);
  store.replace([object('a', 'u', 90), object('b', 'v', 95)], '100');
  store.replace([object('a', 'u', 40)], '50');
  expect(store.list()).toEqual([object('a', 'u', 40)]);
});
