import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Store } from './store.ts';
import { Audience, valueIn } from './topics.ts';

const team = fc.constantFrom('red', 'blue', undefined);
const event = fc.record({ name: fc.constantFrom('a', 'b', 'c'), label: team, owner: team, deleted: fc.boolean() });
const TOPICS = [
  { index: 'key', value: 'a' },
  ...['controller', 'labels team'].flatMap((index) => ['red', 'blue'].map((value) => ({ index, value }))),
];

test('a topic holds its objects, and its listener hears exactly of those that enter, change in or leave it', async () => {
  await fc.assert(
    fc.property(fc.array(event, { maxLength: 30 }), fc.nat(10), (events, askedFrom) => {
      const audience = new Audience();
      for (const topic of TOPICS) audience.add(topic, topic);
      const isIn = ({ index, value }, object) => valueIn(index, object) === value;
      const store = new Store(({ before, after }) =>
        expect(audience.of(before, after)).toEqual(new Set(TOPICS.filter((it) => isIn(it, before) || isIn(it, after)))),
      );
      for (const [index, { name, label, owner, deleted }] of events.entries()) {
        const ownerReferences = owner && [{ uid: owner, controller: true }];
        const metadata = { name, uid: name, resourceVersion: `${index + 1}`, labels: { team: label }, ownerReferences };
        store.watched({ metadata }, deleted);
        for (const topic of index < askedFrom ? [] : TOPICS)
          expect(new Set(store.select(topic))).toEqual(new Set(store.list().filter((one) => isIn(topic, one))));
      }
      expect(audience.of(undefined, undefined)).toEqual(new Set(TOPICS));
      for (const topic of TOPICS) audience.delete(topic, topic);
      expect([audience.size, audience.of(undefined, undefined).size]).toEqual([0, 0]);
    }),
    { seed: 20261230, numRuns: 100 },
  );
});
