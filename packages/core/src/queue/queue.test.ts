import { setImmediate } from 'node:timers/promises';
import { FakeClock } from '@operators/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Queue } from './queue.ts';

/** A worker is free one turn of the event loop after its work has ended. */
const settle = () => setImmediate().then(() => setImmediate());

const step = fc.oneof(
  fc.record({
    add: fc.constantFrom('a', 'b', 'c', 'd'),
    patience: fc.record({ patient: fc.boolean(), routine: fc.boolean(), lane: fc.constantFrom('fresh', 'backlog') }),
  }),
  fc.record({ rest: fc.constantFrom('a', 'b') }),
  fc.record({ end: fc.nat(), fails: fc.boolean() }),
  fc.record({ wait: fc.nat(50) }),
);

test('under any schedule, a key never runs twice at once, no trigger is lost, and a failure is retried', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 60, size: 'max' }), async (steps) => {
      const clock = new FakeClock(0);
      const [running, added, carried, overlaps] = [[], [], [], []];
      const failed = new Set();
      const work = (key, triggers) =>
        new Promise((resolve, reject) => {
          if (running.length === 2 || running.some((job) => job.key === key)) overlaps.push(key);
          carried.push(...triggers.filter((trigger) => trigger !== 'retry'));
          failed.delete(key);
          running.push({ key, resolve, reject });
        });
      const queue = new Queue({ work, retry: 'retry', concurrency: 2, clock });
      const end = (index, fails) => {
        const [job] = running.splice(index % running.length, 1);
        if (fails) failed.add(job.key);
        (fails ? job.reject : job.resolve)();
      };

      for (const [index, one] of steps.entries()) {
        if ('add' in one) queue.add(one.add, added[added.push(`${one.add}${index}`) - 1], one.patience);
        else if ('rest' in one) queue.rest(one.rest, 30);
        else if ('wait' in one) clock.advance(one.wait);
        else if (running.length > 0) end(one.end, one.fails);
        await settle();
      }
      do {
        if (running.length > 0) end(0, false);
        await settle();
        clock.advance(20_000);
        await settle();
      } while (running.length > 0);

      expect({ overlaps, failed: [...failed], depth: queue.depth }).toEqual({ overlaps: [], failed: [], depth: 0 });
      expect(carried.toSorted()).toEqual(added.toSorted());
    }),
    { seed: 20261225, numRuns: 150 },
  );
});

test('triggers that arrive together start one pass, which carries each once', async () => {
  const passes = [];
  const queue = new Queue({ work: async (_, triggers) => void passes.push(triggers), retry: 'retry' });
  for (const trigger of ['x', 'y', 'x']) queue.add('key', trigger);
  await queue.idle();
  expect(passes).toEqual([['x', 'y']]);
});

test('retries slow down to the cap, a new trigger does not wait for them, and stopping ends them', async () => {
  const clock = new FakeClock(0);
  const times = [];
  const work = () => (times.push(clock.now()), Promise.reject(new Error('no')));
  const queue = new Queue({ work, retry: 'retry', clock, backoff: { firstMs: 100, maxMs: 1000 } });
  const pass = async (ms) => {
    for (const until = clock.now() + ms; clock.now() < until; clock.advance(10)) await queue.idle();
  };
  queue.add('key', 'first');
  await pass(10_000);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  expect(gaps[0]).toBeLessThanOrEqual(110);
  for (const gap of gaps.slice(4)) expect(gap).toSatisfy((ms) => ms >= 500 && ms <= 1010);

  queue.add('key', 'second');
  await queue.idle();
  expect(times.at(-1)).toBe(clock.now());

  await queue.stop();
  const count = times.length;
  await pass(3000);
  expect(times).toHaveLength(count);
});

test('news goes ahead of a backlog, which still moves, and the event loop is served throughout', async () => {
  const order = [];
  const queue = new Queue({ work: async (key) => void order.push(key), retry: 'retry', concurrency: 1 });
  const keys = (prefix) => Array.from({ length: 100 }, (_, index) => `${prefix}-${index}`);
  for (const key of keys('old')) queue.add(key, 'start', { lane: 'backlog' });
  await settle();
  const before = order.length;
  expect(before).toBeLessThan(5);

  for (const key of ['old-99', ...keys('new')]) queue.add(key, 'edit');
  await queue.idle();
  expect(order.indexOf('old-99')).toBeLessThanOrEqual(before + 1);
  expect(order.indexOf('new-99')).toBeLessThan(order.indexOf('old-30'));
  expect(order.indexOf('old-10')).toBeLessThan(order.indexOf('new-99'));
  expect(order).toHaveLength(200);
});

test('keys that hang each time before they fail leave workers for the others, and for their remedies', async () => {
  const clock = new FakeClock(0);
  const [hang, hanging, done] = [Promise.withResolvers(), [], []];
  async function work(key, triggers) {
    if (triggers.includes('edit')) return void done.push(key);
    if (triggers.includes('retry')) await (hanging.push(key), hang.promise);
    throw new Error('no');
  }
  const queue = new Queue({ work, retry: 'retry', clock });
  for (const key of 'abcdefgh') queue.add(key, 'first');
  await queue.idle();
  clock.advance(1000);
  await settle();
  queue.add('well', 'edit');
  const mended = [...'abcdefgh'].findLast((key) => !hanging.includes(key));
  queue.add(mended, 'edit');
  await settle();
  expect({ hanging: hanging.length, done }).toEqual({ hanging: 2, done: ['well', mended] });
  hang.resolve();
  await queue.stop();
});

test('a rest holds back routine triggers until it ends or another comes', async () => {
  const clock = new FakeClock(0);
  const passes = [];
  const queue = new Queue({ work: async (_, triggers) => void passes.push(triggers), retry: 'retry', clock });
  queue.rest('key', 1000);
  queue.add('key', 'pod 1', { routine: true });
  await queue.idle();
  queue.add('key', 'edit');
  await queue.idle();
  queue.add('key', 'pod 2', { routine: true });
  clock.advance(999);
  await queue.idle();
  expect(passes).toEqual([['pod 1', 'edit']]);
  clock.advance(1);
  await queue.idle();
  expect(passes.slice(1)).toEqual([['pod 2']]);
});
