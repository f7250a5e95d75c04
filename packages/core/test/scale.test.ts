/** What an operator with many resources may spend on one of them. */
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { FIRST_PAGE } from '../src/client/pages.ts';
import { amend, ConfigMap, defineLifecycle, defineReconciler, Deployment } from '../src/index.ts';
import { testWithSite } from './site.ts';
import { PREFIX, Widget } from './widget-operator.ts';

const test = testWithSite();

const NAMES = Array.from({ length: 20 }, (_, index) => `w${index}`);
const note = (name, data = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, labels: { made: 'here' } },
  data,
});
const widgetsOf = ({ namespace }) => `/apis/example.test/v1/namespaces/${namespace}/widgets`;
const add = (site, name, spec = { objects: [note(name)] }) =>
  site.api.create(widgetsOf(site), { apiVersion: Widget.apiVersion, kind: Widget.kind, metadata: { name }, spec });
const statuses = async (site) => (await site.api.list(widgetsOf(site))).map(({ status }) => status);
const untilDeployed = (site) =>
  expect.poll(async () => (await statuses(site)).filter((status) => status?.phase !== 'Deployed')).toEqual([]);

const reconcilerOf = ({ namespace }, steps) =>
  defineReconciler({
    name: 'widget',
    for: { type: Widget, namespace },
    owns: [],
    policy: { recordAnnotation: `${PREFIX}/record`, ignoreAnnotation: `${PREFIX}/ignore` },
    render: () => [],
    ...steps,
  });

/** Returns a function that gives the resources that have had a pass since, and the requests. */
function countFromNow(site) {
  const [logged, asked] = [site.logs.length, site.proxy.requests().length];
  return () => ({
    passes: site.logs.slice(logged).flatMap(({ msg, resource }) => (msg === 'pass' ? resource.split('/')[1] : [])),
    requests: site.proxy
      .requests()
      .slice(asked)
      .filter(({ resource }) => resource !== 'leases' && resource !== 'events')
      .map(({ verb, resource }) => `${verb} ${resource}`),
  });
}

describe('among twenty resources', () => {
  async function crowd(site) {
    for (const name of NAMES) await add(site, name);
    const operator = await site.run();
    await untilDeployed(site);
    await operator.reconcile();
    return operator;
  }

  test('an edit, a prune and a repair each concern one, and a restart writes nothing', async ({ site }) => {
    const operator = await crowd(site);
    const count = countFromNow(site);
    await site.api.patch(`${widgetsOf(site)}/w3`, { spec: { objects: [note('other', { a: 'b' })] } });
    await expect.poll(() => site.uid('configmaps/other')).toBeDefined();
    await expect
      .poll(async () => (await site.api.get(site.path('configmaps/w3'))).metadata.deletionTimestamp)
      .toBeDefined();
    await site.api.patch(site.path('configmaps/w4'), { metadata: { labels: { made: 'there' } } });
    await expect.poll(async () => (await site.api.get(site.path('configmaps/w4'))).metadata.labels.made).toBe('here');
    await operator.stop();
    expect(new Set(count().passes)).toEqual(new Set(['w3', 'w4']));
    expect(count().passes.length).toBeLessThanOrEqual(7);
    expect(count().requests.toSorted()).toEqual([
      'create configmaps',
      'delete configmaps',
      'get configmaps',
      'get widgets',
      'update configmaps',
      'update widgets',
    ]);

    const restart = countFromNow(site);
    await site.run();
    await expect.poll(() => new Set(restart().passes).size).toBe(NAMES.length);
    expect(restart().requests.filter((request) => !/^(list|watch) |undefined$/.test(request))).toEqual([]);
  });

  test('an edit made while it was down does not wait for the list of owned objects', async ({ site }) => {
    await (await crowd(site)).stop();
    await site.api.patch(`${widgetsOf(site)}/w3`, {
      spec: { objects: [{ ...note('w3'), metadata: { name: 'w3', labels: { made: 'anew' } } }] },
    });
    const list = Promise.withResolvers();
    site.proxy.inject({ verb: 'list', resource: 'configmaps' }, { onRequest: () => list.promise });
    const count = countFromNow(site);
    const made = async () => (await site.api.get(site.path('configmaps/w3'))).metadata.labels.made;
    try {
      await site.run();
      await expect.poll(made).toBe('anew');
    } finally {
      list.resolve();
    }
    await expect.poll(() => new Set(count().passes).size).toBe(NAMES.length);
    expect(
      count().requests.filter((request) => / configmaps$/.test(request) && !/^(list|watch) /.test(request)),
    ).toEqual(['get configmaps', 'update configmaps']);

    await site.api.patch(site.path('configmaps/w3'), { metadata: { labels: { made: 'by-hand' } } });
    await expect.poll(made).toBe('anew');
  });

  test("a new one lists nothing, and is still held by someone's object of its name", async ({ site }) => {
    await crowd(site);
    const count = countFromNow(site);
    await add(site, 'new');
    await untilDeployed(site);
    expect(count().requests.filter((request) => /^(list|watch) /.test(request))).toEqual([]);
    expect(new Set(count().passes)).toEqual(new Set(['new']));

    await site.api.create(site.path('configmaps'), note('theirs', { keep: 'this' }));
    await add(site, 'widget', { objects: [note('theirs')] });
    await expect.poll(async () => (await site.status()).Degraded).toMatch(/OrphansExist.*theirs/);
    await site.api.delete(site.path('configmaps/theirs'));
    await untilDeployed(site);
  });

  test('an amendment with a part hears of its own part alone', async ({ site }) => {
    const at = { name: 'shared', namespace: site.namespace };
    await site.api.create(
      site.path('configmaps'),
      note('shared', Object.fromEntries(NAMES.map((name) => [name, 'x']))),
    );
    for (const name of NAMES) await add(site, name);
    const entry = (name) =>
      amend({ type: ConfigMap, ...at, part: ({ data }) => data[name], edit: ({ data }) => (data[name] = 'x') });
    const render = ({ metadata }) => [{ name: 'entry', amend: [entry(metadata.name)] }];
    const start = countFromNow(site);
    const operator = await site.run({ reconciler: reconcilerOf(site, { render }) });
    await expect.poll(() => new Set(start().passes).size).toBe(NAMES.length);
    await operator.reconcile();

    const count = countFromNow(site);
    await site.api.patch(site.path('configmaps/shared'), { data: { w7: 'y' } });
    await expect.poll(async () => (await site.api.get(site.path('configmaps/shared'))).data.w7).toBe('x');
    expect(new Set(count().passes)).toEqual(new Set(['w7']));

    const ignore = (value) => ({ annotations: { [`${PREFIX}/ignore`]: value } });
    await site.api.patch(site.path('configmaps/shared'), { metadata: ignore('true'), data: { w7: 'by hand' } });
    await expect.poll(() => new Set(count().passes).size).toBe(NAMES.length);
    await operator.reconcile();
    await site.api.patch(site.path('configmaps/shared'), { metadata: ignore(null) });
    await expect.poll(async () => (await site.api.get(site.path('configmaps/shared'))).data.w7).toBe('x');
  });

  test('a start takes the newest first, as many at once as was set, and lets an edit go ahead', async ({ site }) => {
    for (const name of NAMES) await add(site, name);
    const [begun, gate] = [[], Promise.withResolvers()];
    const gather = async ({ at }) => (begun.push(at.name), gate.promise);
    const operator = await site.run({ reconciler: reconcilerOf(site, { gather, concurrency: 2 }) });
    await expect.poll(() => begun).toEqual(['w19', 'w18']);

    const adds = async () => (await operator.runtime.metrics.queueAdds.get()).values[0].value;
    const before = await adds();
    await site.api.patch(`${widgetsOf(site)}/w0`, { spec: { edited: true } });
    await expect.poll(adds).toBe(before + 1);
    gate.resolve();
    await expect.poll(() => new Set(begun).size).toBe(NAMES.length);
    expect(begun.slice(0, 4)).toEqual(['w19', 'w18', 'w0', 'w17']);
  });
});

test('edits made since the last leader left do not wait for a list of several pages', async ({ site }) => {
  const passes = [];
  const gather = async ({ at, resource }) =>
    passes.push(`${at.name} ${resource.metadata.labels?.mark ?? resource.spec.edition}`);
  const reconciler = reconcilerOf(site, { gather });
  const former = await site.run({ reconciler });
  await expect.poll(former.leading).toBe(true);
  await former.stop();
  const names = Array.from({ length: FIRST_PAGE + 1 }, (_, index) => `w${index}`);
  await Promise.all(names.map((name) => add(site, name, { edition: 1 })));
  const edit = async (name, ...editions) => {
    await site.api.patch(`${widgetsOf(site)}/${name}/status`, { status: { observedGeneration: 1 } });
    for (const edition of editions) await site.api.patch(`${widgetsOf(site)}/${name}`, { spec: { edition } });
  };
  await edit('w3', 2, 3);

  const lastPage = Promise.withResolvers();
  let pages = 0;
  site.proxy.inject({ verb: 'list', resource: 'widgets' }, { onRequest: () => pages++ > 0 && lastPage.promise });
  try {
    await site.run({ reconciler });
    await expect.poll(() => passes).toContain('w3 3');
    await edit('w10', 2);
    await expect.poll(() => new Set(passes)).toEqual(new Set(['w3 3', 'w10 2']));
    await site.api.patch(`${widgetsOf(site)}/w3/status`, { status: { observedGeneration: 3 } });
    await site.api.patch(`${widgetsOf(site)}/w3`, { metadata: { labels: { mark: 'later' } } });
    await expect.poll(() => passes).toContain('w3 later');
  } finally {
    lastPage.resolve();
  }
  // The list was taken before the last edit, and must not undo it.
  await expect.poll(() => new Set(passes.map((pass) => pass.split(' ')[0])).size).toBe(names.length);
  expect(passes).not.toContain('w10 1');
});

describe('unready workloads', () => {
  const podSpec = { containers: [{ name: 'main', image: 'app' }] };
  const deployment = ({ name, namespace }) => ({
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, namespace },
    spec: {
      selector: { matchLabels: { tier: 'web', widget: name } },
      template: { metadata: { labels: { tier: 'web', widget: name } }, spec: podSpec },
    },
  });
  async function run(site, names) {
    const { namespace } = site;
    await site.api.create(site.path('serviceaccounts'), { metadata: { name: 'default' } });
    for (const name of names) {
      await add(site, name);
      await site.api.create(site.path('pods'), {
        metadata: { name, labels: { tier: 'web', widget: name } },
        spec: podSpec,
      });
    }
    const reconciler = defineLifecycle({
      name: 'widget',
      for: { type: Widget, namespace },
      version: '1.0.0',
      prefix: PREFIX,
      owns: [{ type: Deployment, namespace }],
      render: ({ metadata }) => [{ name: 'web', objects: [deployment(metadata)] }],
    });
    const operator = await site.run({ reconciler });
    const overdue = (status) => status?.conditions.some(({ reason }) => reason === 'WorkloadNotReady');
    await expect.poll(async () => (await statuses(site)).filter(overdue).length).toBe(names.length);
    await operator.reconcile();
  }
  const fail = (site, name, message) =>
    site.api.patch(site.path(`pods/${name}/status`), { status: { phase: 'Failed', message } });

  test("share one watch of a namespace's pods, and each hears of its own", async ({ site }) => {
    await run(site, ['widget', 'a', 'b', 'c']);
    const count = countFromNow(site);
    await fail(site, 'widget', 'evicted');
    await expect.poll(async () => (await site.status()).Degraded).toMatch(/pod \S+\/widget has failed: evicted/);
    expect(new Set(count().passes)).toEqual(new Set(['widget']));
    expect(site.proxy.requests({ resource: 'pods' }).map(({ verb }) => verb)).toEqual(['list', 'watch']);
  });

  test('are reported once a second however fast their pods change, and the last state is', async ({ site }) => {
    await run(site, ['widget']);
    const [count, began] = [countFromNow(site), performance.now()];
    for (let round = 1; round <= 30; round++) await fail(site, 'widget', `round ${round}`).then(() => sleep(30));
    await expect.poll(async () => (await site.status()).Degraded).toMatch(/round 30$/);
    expect(count().requests.length).toBeLessThanOrEqual(1 + (performance.now() - began) / 1000);
  });
});
