/** A repair from the last rendering needs no pass, but only while that rendering is known to hold. */
import { afterWrite, delayRequest, respond } from '@operators/testing';
import { expect } from 'vitest';
import { ConfigMap, defineReconciler, Deployment, isWrite, Secret } from '../src/index.ts';
import { testWithSite } from './site.ts';
import { PREFIX, Widget } from './widget-operator.ts';

const test = testWithSite();

const textOf = async (site, name) => (await site.api.get(site.path(`configmaps/${name}`)))?.data?.text;
const write = (site, name, text) => site.api.patch(site.path(`configmaps/${name}`), { data: { text } });

async function writeAndBeSeen(site, { runtime }, name, text) {
  await write(site, name, text);
  const [{ store }] = runtime.cache.informersOver(ConfigMap, { name, namespace: site.namespace });
  await expect.poll(() => store.get(`${site.namespace}/${name}`).data.text).toBe(text);
}

/** Runs an operator that copies ConfigMap `input` to `copy`. Between `hold` and `release`, its passes stop in `holdIn`. */
async function run(site, { reads = [], others = [], holdIn = 'gather', ...more } = {}) {
  const { namespace } = site;
  const reported = [];
  let gate;
  let isHeld = false;
  async function reach(step) {
    if (step !== holdIn) return;
    isHeld = gate !== undefined;
    await gate?.promise;
  }
  const reconciler = defineReconciler({
    name: 'widget',
    for: { type: Widget, namespace },
    owns: [{ type: ConfigMap, namespace }],
    policy: { recordAnnotation: `${PREFIX}/record`, rules: { ConfigMap: { mutable: false } } },
    pauseAnnotation: `${PREFIX}/paused`,
    repairsFirst: true,
    async gather({ view }) {
      const [input] = await Promise.all(['input', ...reads].map((name) => view.get(ConfigMap, { name, namespace })));
      await reach('gather');
      return input.data;
    },
    render: (data) => [
      { name: 'copy', objects: [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'copy', namespace }, data }] },
      { name: 'others', objects: others },
    ],
    report(_, { changes }) {
      reported.push(...changes.filter(isWrite).map(({ cause }) => cause));
      return reach('report');
    },
    ...more,
  });
  await site.api.create(site.path('configmaps'), { metadata: { name: 'input' }, data: { text: 'right' } });
  await site.want({});
  const operator = await site.run({ reconciler });
  await expect.poll(() => textOf(site, 'copy')).toBe('right');
  await operator.reconcile();
  return {
    operator,
    reported,
    /** Resolves once a pass that `change` has started is held. */
    async hold(change) {
      [gate, isHeld] = [Promise.withResolvers(), false];
      await change();
      await expect.poll(() => isHeld).toBe(true);
    },
    release() {
      gate.resolve();
      gate = undefined;
    },
  };
}

test('an edit is undone before gather has ended, and is logged and reported once', async ({ site }) => {
  const { operator, reported, hold, release } = await run(site);
  await hold(() => write(site, 'copy', 'wrong'));
  expect(await textOf(site, 'copy')).toBe('right');
  release();
  await operator.reconcile();
  expect(reported).toEqual(['desired', 'drift']);
  expect(site.logs.filter(({ msg }) => msg === 'updated').map(({ cause }) => cause)).toEqual(['drift']);
  expect(site.writes()).toEqual(['create configmaps copy', 'update configmaps copy']);
});

test('a harmless change before it does not slow the repair', async ({ site }) => {
  const { hold, release } = await run(site);
  await hold(() => site.api.patch(site.path('configmaps/copy'), { metadata: { annotations: { seen: 'yes' } } }));
  release();
  await hold(() => write(site, 'copy', 'wrong'));
  expect(await textOf(site, 'copy')).toBe('right');
  release();
});

test('it waits for the pass while the watch of an input is cut off', async ({ site }) => {
  const gather = async ({ view, namespace }) => (await view.list({ type: Secret, namespace }), { text: 'right' });
  const { operator } = await run(site, { gather });
  site.proxy.inject({ verb: 'list', resource: 'secrets' }, delayRequest(1500));
  operator.runtime.cache.informersOver(Secret, { name: 'any', namespace: site.namespace })[0].listAgain();
  await write(site, 'copy', 'wrong');
  await expect.poll(() => textOf(site, 'copy')).toBe('right');
  expect(operator.runtime.cache.informersOver(Secret, { name: 'any', namespace: site.namespace })[0].synced).toBe(true);
});

test.for([
  ['the reconciler has not asked for that', { repairsFirst: false }],
  ['the rendering was made from that very object', { reads: ['copy'] }],
])('it waits for the pass if %s', async ([, options], { site }) => {
  const { hold, release } = await run(site, options);
  await hold(() => write(site, 'copy', 'wrong'));
  expect(await textOf(site, 'copy')).toBe('wrong');
  release();
  await expect.poll(() => textOf(site, 'copy')).toBe('right');
});

test('a rendering whose input has changed is not written again', async ({ site }) => {
  const { operator, hold, release } = await run(site, { holdIn: 'report' });
  await hold(() => site.api.patch(site.widget, { spec: { edited: true } }));
  await writeAndBeSeen(site, operator, 'copy', 'wrong');
  await writeAndBeSeen(site, operator, 'input', 'new');
  release();
  await expect.poll(() => site.writes()).toContain('update configmaps copy');
  const sent = site.proxy.requests({ verb: 'update', resource: 'configmaps' });
  expect(sent.map(({ body }) => JSON.parse(body.toString()).data.text)).toEqual(['new']);
});

test('a paused resource is not repaired from its rendering of before', async ({ site }) => {
  const { operator } = await run(site);
  await site.api.patch(site.widget, { metadata: { annotations: { [`${PREFIX}/paused`]: 'true' } } });
  await expect.poll(async () => (await operator.runtime.metrics.paused.get()).values[0].value).toBe(1);
  await writeAndBeSeen(site, operator, 'copy', 'by hand');
  await operator.reconcile();
  expect(await textOf(site, 'copy')).toBe('by hand');
});

test('a refused repair is reported by the pass, and tried again', async ({ site }) => {
  await run(site);
  site.proxy.inject({ verb: 'update', resource: 'configmaps' }, respond(403, { message: 'not today' }));
  await write(site, 'copy', 'wrong');
  await expect.poll(() => site.complaints()).toEqual([expect.stringContaining('not today')]);
  site.proxy.clearFaults();
  await expect.poll(() => textOf(site, 'copy')).toBe('right');
});

/** The causes of each pass from now on. */
function passesFromNow(site) {
  const logged = site.logs.length;
  return () =>
    site.logs
      .slice(logged)
      .flatMap(({ msg, triggers }) => (msg === 'pass' ? [triggers.map(({ cause }) => cause)] : []));
}

test('one pass follows it, later and by itself, and finds the object as it is then', async ({ site }) => {
  const outcomes = [];
  const report = (_, { changes }) => void outcomes.push({ at: performance.now(), changes });
  const { operator } = await run(site, { report });
  const passes = passesFromNow(site);
  const began = performance.now();
  outcomes.length = 0;
  await write(site, 'copy', 'wrong');
  await expect.poll(() => outcomes).toHaveLength(1);
  await operator.reconcile();
  expect(passes()).toEqual([['changed'], ['timer']]);
  const [{ at, changes }] = outcomes;
  expect(at - began).toBeGreaterThan(900);
  expect(changes.filter(isWrite)).toMatchObject([{ cause: 'drift', live: { data: { text: 'right' } } }]);
});

test('a stream of repairs does not put the pass off for ever', async ({ site }) => {
  const { operator, reported } = await run(site);
  const passes = passesFromNow(site);
  // Each edit follows the last repair at once, and there are too few for a fight.
  for (let count = 1; count <= 6; count++) {
    await write(site, 'copy', 'wrong');
    await expect.poll(() => site.logs.filter(({ msg }) => msg === 'updated'), { interval: 5 }).toHaveLength(count);
  }
  expect(passes().length).toBeGreaterThanOrEqual(2);
  await operator.reconcile();
  expect(reported.filter((cause) => cause === 'drift')).toHaveLength(6);
});

test('it does not forget since when a condition holds', async ({ site }) => {
  const seen = [];
  const gather = async (pass) => (seen.push(pass.since('waiting', true)), { text: 'right' });
  const { operator } = await run(site, { gather });
  await write(site, 'copy', 'wrong');
  await expect.poll(() => textOf(site, 'copy')).toBe('right');
  await operator.reconcile();
  expect(new Set(seen).size).toBe(1);
});

test('a wake-up that its announcement asks for comes', async ({ site }) => {
  const announce = (changes, pass) => (
    changes.some(({ cause }) => cause === 'drift') && pass.wakeAt(Date.now() + 300),
    []
  );
  await run(site, { announce });
  const passes = passesFromNow(site);
  await write(site, 'copy', 'wrong');
  await expect.poll(passes).toEqual([['changed'], ['timer']]);
});

test('while passes fail, it is followed by one at once, which keeps their backoff', async ({ site }) => {
  let isBroken = false;
  const report = () => {
    if (isBroken) throw new Error('no status today');
  };
  const { operator } = await run(site, { report });
  isBroken = true;
  await operator.reconcile();
  const passes = passesFromNow(site);
  await write(site, 'copy', 'wrong');
  await expect.poll(() => site.logs.map(({ cause }) => cause), { interval: 5 }).toContain('drift');
  await operator.reconcile();
  expect(passes().find((causes) => causes.includes('changed'))).not.toContain('timer');
});

test('an edit that lands before the answer to the repair is undone too', async ({ site }) => {
  const { operator } = await run(site);
  let edits = 0;
  const editAgain = () => edits++ === 0 && writeAndBeSeen(site, operator, 'copy', 'worse');
  site.proxy.inject({ verb: 'update', resource: 'configmaps' }, afterWrite(editAgain));
  await write(site, 'copy', 'wrong');
  await expect.poll(() => edits).toBe(2);
  expect(await textOf(site, 'copy')).toBe('right');
});

/** As `run`, with a Deployment that has just been scaled by hand and put right. */
async function repairWorkload(site, options) {
  const { namespace } = site;
  const [at, labels] = [{ name: 'web', namespace }, { app: 'web' }];
  const template = { metadata: { labels }, spec: { containers: [{ name: 'web', image: 'web' }] } };
  const spec = { replicas: 1, selector: { matchLabels: labels }, template };
  const running = await run(site, {
    owns: [ConfigMap, Deployment].map((type) => ({ type, namespace })),
    others: [{ apiVersion: 'apps/v1', kind: 'Deployment', metadata: at, spec }],
    ...options,
  });
  const path = `/apis/apps/v1/namespaces/${namespace}/deployments/web`;
  const [{ store }] = running.operator.runtime.cache.informersOver(Deployment, at);
  const began = performance.now();
  await site.api.patch(path, { spec: { replicas: 7 } });
  await expect.poll(() => site.logs.map(({ cause }) => cause), { interval: 5 }).toContain('drift');
  return {
    ...running,
    began,
    async countPods(replicas) {
      await site.api.patch(`${path}/status`, { status: { replicas } });
      await expect.poll(() => store.get(`${namespace}/web`).status.replicas, { interval: 5 }).toBe(replicas);
    },
  };
}

test.for([true, false])(
  'the statuses that follow a repair share a pass, with repairsFirst %s',
  async (repairsFirst, { site }) => {
    const { began, countPods } = await repairWorkload(site, { repairsFirst });
    const passes = passesFromNow(site);
    for (const replicas of [7, 4, 1]) await countPods(replicas);
    // A slow machine may outlast the wait.
    if (performance.now() - began < 1000) expect(passes()).toEqual([]);
    await expect.poll(passes).not.toEqual([]);
    const later = passesFromNow(site);
    await countPods(2);
    await expect.poll(later).not.toEqual([]);
  },
);

test("another object's status does not keep a repair from going first", async ({ site }) => {
  const texts = [];
  const gather = async () => (texts.push(await textOf(site, 'copy')), { text: 'right' });
  const { operator, countPods, hold, release } = await repairWorkload(site, { gather, holdIn: 'report' });
  await hold(() => void operator.reconcile());
  await countPods(7);
  await writeAndBeSeen(site, operator, 'copy', 'wrong');
  texts.length = 0;
  release();
  await expect.poll(() => texts[0]).toBeDefined();
  expect(texts[0]).toBe('right');
});
