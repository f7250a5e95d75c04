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

/** A server that can be restored, with a store that is told of it late and out of order. */
class Model {
  objects = new Map();
  revision = 1;
  uids = 0;
  snapshot = { objects: new Map(), revision: 1 };
  /** What the open watch has yet to deliver, and the answers to our writes that are on their way. */
  events = [];
  answers = [];
  listing;
  /** What a listener makes of the transitions. */
  mirror = new Map();
  store = new Store(({ before, after }) => {
    const { name } = (after ?? before).metadata;
    expect(before).toEqual(this.mirror.get(name));
    if (after) this.mirror.set(name, after);
    else this.mirror.delete(name);
  });

  write({ name, deletes, ours, value }) {
    const held = this.objects.get(name);
    if (deletes && !held) return;
    const state = { ...object(name, held?.metadata.uid ?? `uid${++this.uids}`, ++this.revision), value };
    if (deletes) this.objects.delete(name);
    else this.objects.set(name, state);
    this.events.push(() => this.store.watched(state, deletes));
    if (ours) this.answers.push(() => (deletes ? this.store.removed(state) : this.store.written(state)));
  }

  event() {
    if (!this.listing) this.events.shift()?.();
  }

  answer({ index }) {
    this.answers.splice(index % this.answers.length, 1)[0]?.();
  }

  save() {
    this.snapshot = { objects: new Map(this.objects), revision: this.revision };
  }

  restore({ bump }) {
    this.objects = new Map(this.snapshot.objects);
    this.revision = this.snapshot.revision + (bump ? 1000 : 0);
  }

  beginList() {
    this.listing?.read.end();
    this.listing = { read: this.store.beginRead(), items: [...this.objects.values()], version: String(this.revision) };
    this.events = [];
  }

  endList() {
    if (!this.listing) return;
    const { read, items, version } = this.listing;
    const overtaken = new Set(read.overtaken);
    this.store.replace(items, version, read);
    read.end();
    this.listing = undefined;
    const untouched = (all) => new Set(all.filter(({ metadata }) => !overtaken.has(metadata.name)));
    expect(untouched(this.store.list())).toEqual(untouched(items));
  }
}

test("after any mix of writes, late events, lists and rollbacks, the store equals the server's last list", async () => {
  const step = fc.record({
    act: fc.constantFrom(
      'write',
      'write',
      'write',
      'event',
      'event',
      'answer',
      'save',
      'restore',
      'beginList',
      'endList',
    ),
    name: fc.constantFrom('a', 'b', 'c'),
    deletes: fc.boolean(),
    ours: fc.boolean(),
    bump: fc.boolean(),
    value: fc.nat(),
    index: fc.nat(5),
  });
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const model = new Model();
      for (const one of steps) model[one.act](one);
      model.beginList();
      model.endList();
      expect(new Set(model.store.list())).toEqual(new Set(model.objects.values()));
      expect(model.mirror).toEqual(model.objects);
    }),
    { seed: 20261225, numRuns: 1000 },
  );
});

test('a write that is answered during a list outlives it', () => {
  const store = new Store(() => undefined);
  store.replace([object('a', 'u', 4), object('b', 'v', 5)], '5');
  const read = store.beginRead();
  store.written(object('a', 'u', 12));
  store.removed(object('b', 'v', 5));
  store.replace([object('a', 'u', 4), object('b', 'v', 5)], '9', read);
  expect(store.list()).toEqual([object('a', 'u', 12)]);
});
