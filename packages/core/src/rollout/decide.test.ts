/** The decisions alone, over nodes whose pods start within a minute. A revision's name is its id and its stamp. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newAttempt } from './attempt.ts';
import { afterBatch, decide, withBatch } from './decide.ts';
import { judge } from './judge.ts';
import { settingsOf } from './spec.ts';

const MINUTE = 60_000;
const NAMES = [...'abcdefghij'];

class World {
  now = 0;
  certificate = 1;
  size = 1;
  isOpen = true;
  mayAdvance = true;
  spec = { onFailure: 'RollBack' };
  /** Says how a replaced pod fares, a minute later and ever after. */
  fate = (_node) => ({ isReady: true });
  nodes = NAMES.map((name, uid) => ({ name, uid, stamp: 'good', certificate: 1, isReady: true, isReachable: true }));
  replaced: string[] = [];
  mostDown = 0;
  state;
  decision;

  constructor(settings = {}) {
    Object.assign(this, settings);
  }

  get stamps() {
    return this.nodes.map(({ stamp }) => stamp[0]).join('');
  }

  get facts() {
    const slots = this.nodes.map(({ name, uid, stamp, certificate, isReady, isReachable, isStopping, ...more }) => {
      const pod = { metadata: { name, uid: String(uid) }, readySince: isReady ? 1 : undefined, restarts: 0, ...more };
      const running = !isStopping && { pod, stamp, hasOldCertificates: certificate !== this.certificate };
      return { name, node: { metadata: { name } }, isReady, isReachable, isStopping, ...running };
    });
    const { now, size, mayAdvance } = this;
    const [settings, opensAt] = [settingsOf(this.spec), this.isOpen ? now : Infinity];
    const holdsTarget = this.decision?.holds === 'target';
    return { now, size, mayAdvance, settings, opensAt, slots, holdsTarget, requests: {}, evicted: [] };
  }

  want(id: string) {
    const course = { good: { id: 'good', stamp: 'good' }, target: { id, stamp: id } };
    this.state = { ...course, ...newAttempt(course, this.state, this.facts) };
    return this;
  }

  /** A kill comes once the batch is stored, and after this many of its deletions. */
  pass(killedAfter?: number) {
    this.decision = decide(judge(this.state, this.facts), this.facts);
    this.state = withBatch(this.decision, this.now);
    if (killedAfter === undefined) this.state = afterBatch(this.state, this.decision.replace, this.now);
    for (const { name } of this.decision.replace.slice(0, killedAfter)) {
      const { stamp } = this.state[this.decision.holds];
      const uid = NAMES.length + this.replaced.push(name);
      const fresh = {
        name,
        uid,
        stamp,
        certificate: this.certificate,
        isReady: false,
        isReachable: true,
        born: this.now,
      };
      this.nodes[NAMES.indexOf(name)] = fresh;
    }
    this.mostDown = Math.max(this.mostDown, this.nodes.filter(({ isReady }) => !isReady).length);
  }

  run(minutes = 200, until = () => false, kills = () => undefined) {
    for (let minute = 0; minute < minutes && !until(); minute++) {
      this.pass(kills());
      if (this.decision.phase === 'Complete') break;
      this.now += MINUTE;
      for (const node of this.nodes) if (node.born !== undefined) Object.assign(node, this.fate(node));
    }
    return this;
  }

  /** Runs until this many nodes are ready with a revision other than the good one. */
  reach(count: number) {
    return this.run(200, () => this.nodes.filter(({ stamp, isReady }) => stamp !== 'good' && isReady).length === count);
  }

  set(names: string, fields: object) {
    for (const node of this.nodes) if (names.includes(node.name)) Object.assign(node, fields);
    return this;
  }

  get outcome() {
    return `${this.decision.phase} ${this.stamps}`;
  }
}

const pastCanary = ({ stamp, name }) => stamp === 'target' && name !== 'a';

test('whatever fails, and wherever it is killed, no more nodes are down than a batch, and it ends the same', async () => {
  const cases = fc.record({
    size: fc.integer({ min: 1, max: 4 }),
    canaries: fc.integer({ min: 1, max: 3 }),
    victims: fc.subarray(NAMES, { maxLength: 2 }),
    kills: fc.array(fc.option(fc.nat(2), { nil: undefined, freq: 2 }), { maxLength: 30 }),
  });
  const property = fc.property(cases, ({ size, canaries, victims, kills }) => {
    const spec = { onFailure: 'RollBack', canary: { nodes: canaries } };
    const fate = ({ stamp, name }) => ({ isReady: stamp === 'good' || !victims.includes(name) });
    const world = () => new World({ size, spec, fate }).want('target');
    const left = [...kills];
    const [calm, killed] = [world().run(80), world().run(80, undefined, () => left.pop())];
    expect(calm.outcome).toBe(victims.length > 0 ? 'RolledBack gggggggggg' : 'Complete tttttttttt');
    expect([killed.outcome, killed.replaced.toSorted()]).toEqual([calm.outcome, calm.replaced.toSorted()]);
    expect(killed.mostDown).toBeLessThanOrEqual(size);
  });
  await fc.assert(property, { seed: 20261231, numRuns: 100 });
});

test('nodes that were unready for a moment at the start do not excuse a target that fails on one after another', () => {
  const world = new World({ fate: (node) => ({ isReady: !pastCanary(node) }) }).set('bcdefghij', { isReady: false });
  world.want('target').set('bcdefghij', { isReady: true }).run();
  expect([world.outcome, world.state.failure.message]).toEqual([
    'RolledBack gggggggggg',
    expect.stringContaining('nodes b, c'),
  ]);
});

test('a target that cuts nodes off after the canary is stopped by the second', () => {
  const world = new World({ fate: (node) => ({ isReady: !pastCanary(node), isReachable: !pastCanary(node) }) });
  expect(world.want('target').run().outcome).toBe('RolledBack gttggggggg');
});

test('an old pod that never stops is a failure, and costs one node', () => {
  const world = new World({ fate: () => ({ isStopping: true }) }).want('target').run();
  expect([world.replaced, world.state.failure.message]).toEqual([['a'], expect.stringContaining('still stopping')]);
});

test('a pod that is ready for a moment after each crash fails', () => {
  const crash = { state: { waiting: { reason: 'CrashLoopBackOff' } } };
  const world = new World({
    fate(node) {
      const age = (world.now - node.born) / MINUTE;
      const restarts = Math.floor(age / 3);
      return pastCanary(node)
        ? { isReady: age % 3 === 1, restarts, status: { containerStatuses: [crash] } }
        : { isReady: true };
    },
  });
  expect(world.want('target').run().state.failure.message).toMatch(/did not stay ready.*CrashLoopBackOff/);
});

test('a second edit gets no further than the canary because the changed nodes stumble', () => {
  const world = new World().want('first').reach(8);
  world.isOpen = false;
  world.want('second').run(3).set('abcdefgh', { isReady: false }).pass();
  expect(world.outcome).toBe('AwaitingWindow ffffffffgg');
});

test('a node that stays down takes one place in a renewal, and is named if that is the only one', () => {
  const fate = ({ name }) => ({ isReady: name !== 'b' });
  const roomy = new World({ size: 3, fate, certificate: 2 }).want('good').run();
  expect([roomy.outcome, roomy.replaced, roomy.mostDown]).toEqual(['Complete gggggggggg', NAMES, 3]);
  const tight = new World({ fate, certificate: 2 }).want('good').run();
  expect([tight.replaced, tight.decision.stalledBy]).toEqual([['a', 'b'], ['b']]);
});

test('a rollback goes on past the failed node if that is down with the good revision too', () => {
  const world = new World({ fate: ({ name }) => ({ isReady: name !== 'f' }) }).want('target').run();
  expect([world.outcome, world.state.excused]).toEqual(['RolledBack gggggggggg', ['f']]);
});

test('outside a window, a renewal leaves each node its revision', () => {
  const world = new World().want('target').reach(3);
  Object.assign(world, { isOpen: false, certificate: 2 }).run(40);
  expect([world.outcome, world.nodes.map(({ certificate }) => certificate).join('')]).toEqual([
    'AwaitingWindow tttggggggg',
    '2222222222',
  ]);
});

test("a node that reboots with the target's ConfigMaps is rolled back too", () => {
  const world = new World({ fate: ({ name, stamp }) => ({ isReady: name !== 'c' || stamp === 'good' }) }).want(
    'target',
  );
  world
    .run(200, () => world.stamps.startsWith('ttt'))
    .set('j', { isReady: false, hasStartedAgain: true })
    .pass();
  world.set('j', { isReady: true }).run();
  expect([world.outcome, world.replaced.toSorted().join('')]).toEqual(['RolledBack gggggggggg', 'aabbccj']);
});

test('a canary that stumbles while it awaits approval soaks again', () => {
  const world = new World({ spec: { canary: { approval: 'Manual' } } }).want('target').run(60);
  world.set('a', { isReady: false }).run(3);
  expect([world.outcome, world.run(10).outcome]).toEqual(['Soaking tggggggggg', 'AwaitingApproval tggggggggg']);
});

test('with every pod down, one of them is the canary', () => {
  const world = new World({ fate: () => ({ isReady: false }) }).set(NAMES.join(), { isReady: false }).want('target');
  expect([world.run().replaced, world.state.failure.node, world.state.wasDown]).toEqual([['a', 'a'], 'a', true]);
});

test('a batch that a kill cut short is not finished outside the window', () => {
  const world = new World({ size: 3, spec: { canary: { soak: '0s' } } }).want('target').reach(1);
  world.pass(1);
  world.isOpen = false;
  expect(world.run(20).outcome).toBe('AwaitingWindow ttgggggggg');
});
