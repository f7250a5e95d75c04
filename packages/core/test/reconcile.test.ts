import { randomBytes } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { decodeBase64, dropEvents, FakeClock, respond, startProxy, waitFor } from '@operators/testing';
import { describe, expect } from 'vitest';
import { Callbacks, ConfigMap, OperatorError, Service, singletonClaim } from '../src/index.ts';
import { service, testWithSite } from './site.ts';
import { PREFIX, Widget } from './widget-operator.ts';

const test = testWithSite();
const note = (name: string, data = {}) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data });

describe('what is stored', () => {
  test("holds a NetworkPolicy's `from`, and a CRD's defaults and extensions", async ({ site }) => {
    const ingress = [{ from: [{ podSelector: { matchLabels: { app: 'web' } } }] }];
    const policy = {
      apiVersion: 'networking.k8s.io/v1',
      kind: 'NetworkPolicy',
      metadata: { name: 'web' },
      spec: { podSelector: {}, ingress },
    };
    const properties = {
      size: { 'x-kubernetes-int-or-string': true, default: 0 },
      tags: { type: 'array', items: { type: 'string', enum: ['a'] }, 'x-kubernetes-list-type': 'set', default: [] },
      free: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true, default: {} },
      on: { type: 'boolean', default: false, 'x-kubernetes-validations': [{ rule: 'self == oldSelf' }] },
    };
    const versions = [
      { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object', properties } } },
    ];
    const crd = {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: 'gadgets.example.test' },
      spec: { group: 'example.test', scope: 'Cluster', names: { kind: 'Gadget', plural: 'gadgets' }, versions },
    };
    const operator = await site.deploy({ objects: [policy, crd] });
    expect(
      (await site.api.get(`/apis/networking.k8s.io/v1/namespaces/${site.namespace}/networkpolicies/web`)).spec.ingress,
    ).toEqual(ingress);
    expect(
      (await site.api.get('/apis/apiextensions.k8s.io/v1/customresourcedefinitions/gadgets.example.test')).spec
        .versions,
    ).toEqual(versions);

    const writes = site.writes();
    await operator.stop();
    const next = await site.run();
    await waitFor('a pass', () => next.leading());
    await next.runtime.cache.follow({ type: Widget, namespace: site.namespace }, () => undefined).informer.ready();
    await next.reconcile();
    expect(site.writes()).toEqual(writes);
  });

  test('keeps fields that we do not know of, through updates of the object and of the resource', async ({ site }) => {
    await site.deploy({ objects: [service('web')], future: { field: [0, ''] } });
    const { spec } = await site.api.patch(site.path('services/web'), { spec: { trafficDistribution: 'PreferClose' } });
    await site.want({ objects: [service('web', 81)], future: { field: [0, ''] } });
    await expect
      .poll(async () => (await site.api.get(site.path('services/web'))).spec)
      .toMatchObject({ ports: [{ port: 81 }], trafficDistribution: 'PreferClose', clusterIP: spec.clusterIP });
    expect((await site.api.get(site.widget)).spec.future).toEqual({ field: [0, ''] });
  });

  test('is not written again for a field that the server drops', async ({ site }) => {
    const operator = await site.deploy({
      objects: [{ ...service('web'), spec: { ports: [{ port: 80 }], fromTheFuture: true } }],
    });
    for (let pass = 0; pass < 20; pass++) await operator.reconcile();
    expect(site.writes().filter((write) => write.includes('services'))).toEqual(['create services web']);
  });

  test("keeps a ConfigMap's data as its users edit it, and an ignored object as it is", async ({ site }) => {
    const operator = await site.deploy({ objects: [note('settings', { level: '1' }), service('web')] });
    await site.api.patch(site.path('configmaps/settings'), { data: { level: '2' } });
    await site.api.patch(site.path('services/web'), {
      metadata: { annotations: { [`${PREFIX}/ignore`]: 'true' } },
      spec: { ports: [{ port: 1 }] },
    });
    await site.want({ objects: [note('settings', { level: '3' }), service('web', 2), service('marker')] });
    await expect.poll(() => site.uid('services/marker')).toBeDefined();
    await operator.reconcile();
    expect((await site.api.get(site.path('configmaps/settings'))).data).toEqual({ level: '2' });
    expect((await site.api.get(site.path('services/web'))).spec.ports).toMatchObject([{ port: 1 }]);
  });

  test('is never reached by a name that reads as a path', async ({ site }) => {
    await site.api.create(site.path('secrets'), { metadata: { name: 'private' } });
    await site.deploy({});
    await site.want({ objects: [note('../secrets/private'), note('a?watch=true')] });
    await expect.poll(async () => (await site.status()).Degraded).toMatch(/^True .*private.*watch=true/s);
    expect(site.proxy.requests(({ path }) => /\/secrets\/private|a\?watch/.test(path))).toEqual([]);
  });
});

describe('a stale view', () => {
  test('of the resource does not prune what a newer spec asked for', async ({ site }) => {
    // The standby hears nothing of the edit, and then takes over.
    const leader = await site.deploy({ objects: [service('old')] });
    const proxy = await startProxy(site.plane);
    const standby = await site.run({ proxy, lease: { retryMs: 100 } });
    await waitFor('its watch', () => proxy.watches({ resource: 'widgets' }).length > 0);
    proxy.inject({ resource: 'widgets' }, dropEvents());
    await site.want({ objects: [service('old'), service('new')] });
    const uid = await waitFor('the new Service', () => site.uid('services/new'));
    await leader.stop();
    await waitFor('the takeover', () => standby.leading());
    await standby.reconcile();
    expect(site.writes(proxy).filter((write) => write.includes('services'))).toEqual([]);
    expect(await site.uid('services/new')).toBe(uid);
  });

  test('does not delete an object that has replaced the one it knows', async ({ site }) => {
    await site.deploy({ objects: [service('web')] });
    site.proxy.inject({ resource: 'services' }, dropEvents());
    await site.api.delete(site.path('services/web'));
    const { metadata } = await site.api.create(site.path('services'), service('web'));
    await site.want({ objects: [] });
    await expect.poll(() => site.proxy.requests({ verb: 'delete' }).map(({ status }) => status)).toContain(409);
    expect(await site.uid('services/web')).toBe(metadata.uid);
  });
});

describe('a refused write', () => {
  test('fails its object alone, is named in the status, and is retried', async ({ site }) => {
    const refusal = site.proxy.inject(
      { verb: 'create', resource: 'services' },
      respond(403, { message: 'policy says no' }),
    );
    await site.want({ certificate: true, objects: [service('web'), note('settings')] });
    await site.run();
    await expect
      .poll(async () => (await site.status()).Degraded)
      .toMatch(/^True CreateResourceFailed: Service .*web.*policy says no/);
    for (const made of ['configmaps/settings', 'secrets/serving']) expect(await site.uid(made)).toBeDefined();
    refusal.remove();
    await expect.poll(() => site.status()).toMatchObject({ phase: 'Deployed', Degraded: 'False' });
  });

  test("of a Secret tells nobody the Secret's value", async ({ site }) => {
    const secret = (name: string, data: object) => ({
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name },
      type: 'kubernetes.io/dockerconfigjson',
      data,
    });
    const operator = await site.deploy({ certificate: true });
    const key = (await site.api.get(site.path('secrets/serving'))).data['tls.key'];
    await site.api.patch(site.path('secrets/serving'), { data: { 'tls.key': btoa('hunter2-hunter2') } });
    await site.want({ certificate: true, objects: [secret('pull', { '.dockerconfigjson': btoa('hunter2-hunter2') })] });
    await expect.poll(async () => (await site.status()).Degraded).toContain('pull');
    await expect.poll(() => JSON.stringify(site.logs)).toContain('tls.key');
    await operator.runtime.events.flush();

    const said = JSON.stringify([site.logs, await site.status(), await site.api.list(site.path('events'))]);
    for (const value of ['hunter2', btoa('hunter2-hunter2'), key.slice(0, 40), decodeBase64(key).split('\n')[1]])
      expect(said).not.toContain(value);
  });
});

describe('a fight', () => {
  test('slows down, names the other field manager, and ends when that gives up', async ({ site }) => {
    const clock = new FakeClock();
    const operator = await site.deploy({ objects: [service('web')] }, { clock });
    const port = async () => (await site.api.get(site.path('services/web'))).spec.ports[0].port;
    const undo = () =>
      site.api.patch(site.path('services/web'), { spec: { ports: [{ port: 1 }] } }, { manager: 'rival' });
    const contested = async () => /^True ResourceContested: .*web.*"rival"/.test((await site.status()).Degraded);

    let rounds = 0;
    for (; rounds < 30 && !(await contested()); rounds++) {
      await undo();
      await waitFor('a repair or a complaint', async () => (await port()) === 80 || (await contested()));
    }
    expect(rounds).toBeLessThan(12);
    await operator.reconcile();
    expect(await port()).toBe(1);

    clock.advance(1000);
    await expect.poll(port).toBe(80);
    await operator.reconcile();
    clock.advance(60_000);
    await expect.poll(() => site.status()).toMatchObject({ Degraded: 'False' });

    // Each edit was undone once, and the slowed repair is logged and counted like the others.
    expect(site.logs.filter(({ cause }) => cause === 'drift')).toHaveLength(rounds);
    expect((await operator.runtime.metrics.driftRepairs.get()).values).toMatchObject([{ value: rounds }]);
  });
});

describe('callbacks', () => {
  test('run in all eight states with the objects of each, those of the kind first', async ({ site }) => {
    const calls: string[] = [];
    const order: string[] = [];
    const portOf = (object) => (object ? `${object.spec.ports[0].port}${object.metadata.uid ? ' live' : ''}` : 'none');
    const callbacks = new Callbacks()
      .onAll(() => void order.push('all'))
      .on(Service, ({ state, desired, current }) => {
        order.push('kind');
        calls.push(`${state} ${(desired ?? current).metadata.name}: ${portOf(desired)}, ${portOf(current)}`);
      });
    const operator = await site.deploy({ objects: [service('a')] }, { callbacks });
    await site.want({ objects: [service('a', 81)] });
    await expect.poll(() => calls.join()).toContain('POST_UPDATE');
    await operator.reconcile();
    await site.want({ objects: [service('b')] });
    await expect.poll(() => calls.join()).toContain('POST_DELETE');
    await site.api.delete(site.widget);
    await expect.poll(() => site.api.get(site.widget)).toBeUndefined();

    expect(calls).toContain('POST_READ a: 81, 80 live');
    expect(calls.filter((call) => !call.startsWith('POST_READ'))).toEqual([
      'PRE_CREATE a: 80, none',
      'POST_CREATE a: 80, 80 live',
      'PRE_UPDATE a: 81, 81 live',
      'POST_UPDATE a: 81, 81 live',
      'PRE_CREATE b: 80, none',
      'POST_CREATE b: 80, 80 live',
      'PRE_DELETE a: none, 81 live',
      'POST_DELETE a: none, 81 live',
      'OPERATOR_DELETE b: 80, 80 live',
    ]);
    expect(order).toEqual(calls.flatMap(() => ['kind', 'all']));
  });

  test('may edit what is sent', async ({ site }) => {
    const callbacks = new Callbacks().on(Service, ({ state, desired, current }) => {
      if (state === 'PRE_CREATE') desired.metadata.labels.created = 'yes';
      if (state === 'PRE_UPDATE') current.metadata.labels.updated = 'yes';
      if (state === 'POST_READ') desired.spec.ports[0].port = 99;
    });
    await site.deploy({ objects: [service('web')] }, { callbacks });
    expect(await site.api.get(site.path('services/web'))).toMatchObject({
      metadata: { labels: { created: 'yes', updated: 'yes' } },
      spec: { ports: [{ port: 99 }] },
    });
    expect(site.writes().filter((write) => write.includes('services'))).toEqual([
      'create services web',
      'update services web',
    ]);
  });

  test('that throw stop the write and the later callbacks, show in Degraded, and hold up no certificate', async ({
    site,
  }) => {
    const later: string[] = [];
    const callbacks = new Callbacks()
      .on(Service, () => Promise.reject(new OperatorError('Vetoed', 'not today')))
      .on(Service, ({ state }) => void later.push(state));
    await site.want({ certificate: true, objects: [service('web')] });
    await site.run({ callbacks });
    await expect.poll(async () => (await site.status()).Degraded).toMatch(/^True Vetoed: Service .*web: not today/);
    expect([await site.uid('services/web'), later]).toEqual([undefined, []]);
    expect(await site.uid('secrets/serving')).toBeDefined();
  });
});

describe('hooks', () => {
  test('run in the order of a pass', async ({ site }) => {
    const calls: string[] = [];
    const record = (name: string, result?: unknown) => () => {
      calls.push(name);
      return result;
    };
    const passing = ['preCreate', 'sanityChecker', 'configUpdater', 'afterApply', 'observe'];
    const hooks = {
      watchRegistrator: record('watchRegistrator', []),
      ...Object.fromEntries(passing.map((name) => [name, record(name, Promise.resolve())])),
      cleanUp: record('cleanUp', Promise.resolve(true)),
    };
    await site.deploy({}, { hooks });
    await site.api.delete(site.widget);
    await expect.poll(() => site.api.get(site.widget)).toBeUndefined();
    expect([...new Set(calls)]).toEqual(['watchRegistrator', ...passing, 'cleanUp']);
    for (const once of ['watchRegistrator', 'preCreate']) expect(calls.filter((call) => call === once)).toHaveLength(1);
  });

  test('a registered watch starts a pass, which is told why', async ({ site }) => {
    const triggers: unknown[] = [];
    const hooks = {
      watchRegistrator: () => [{ type: ConfigMap, namespace: site.namespace, name: 'bell', triggers: () => true }],
      afterApply: (pass) => Promise.resolve(void triggers.push(...pass.triggers)),
    };
    await site.deploy({}, { hooks });
    await site.api.create(site.path('configmaps'), note('bell'));
    await expect
      .poll(() => triggers)
      .toContainEqual({ cause: 'created', ref: expect.objectContaining({ name: 'bell' }) });
  });

  test("the sanity checker's refusal applies nothing, and is forgotten once it lifts", async ({ site }) => {
    const sanityChecker = async ({ view, namespace }) =>
      (await view.get(ConfigMap, { name: 'permit', namespace })) ? undefined : { refuse: 'no permit' };
    await site.want({ objects: [service('web')] });
    await site.run({ hooks: { sanityChecker } });
    await expect.poll(() => site.status()).toMatchObject({ phase: 'Error', Degraded: 'True ConfigError: no permit' });
    expect([await site.uid('services/web'), (await site.api.get(site.widget)).metadata.finalizers]).toEqual([
      undefined,
      undefined,
    ]);
    await site.api.create(site.path('configmaps'), note('permit'));
    await expect.poll(() => site.status()).toMatchObject({ phase: 'Deployed', Degraded: 'False' });
  });

  test("the config updater's edit is what gets rendered", async ({ site }) => {
    const configUpdater = (pass) => pass.editResource(({ spec }) => (spec.objects ??= [service('default')]));
    await site.deploy({}, { hooks: { configUpdater } });
    expect(await site.uid('services/default')).toBeDefined();
  });

  test('an unfinished clean-up holds the finalizer, for a broken resource too', async ({ site }) => {
    const cleanUp = async ({ view, namespace }) => !(await view.get(ConfigMap, { name: 'busy', namespace }));
    await site.api.create(site.path('configmaps'), note('busy'));
    const operator = await site.deploy({}, { hooks: { cleanUp }, callbacks: new Callbacks().onAll(() => undefined) });
    await site.want({ broken: true });
    await site.api.delete(site.widget);
    await expect.poll(() => site.status()).toMatchObject({ phase: 'Deleting' });
    await operator.reconcile();
    expect(await site.api.get(site.widget)).toBeDefined();
    await site.api.delete(site.path('configmaps/busy'));
    await expect.poll(() => site.api.get(site.widget)).toBeUndefined();
  });

  test('the singleton claim lets exactly one of several simultaneous resources install', async ({ site }) => {
    const widgets = site.widget.replace(/\/widget$/, '');
    for (const name of ['a', 'b', 'c'])
      await site.api.create(widgets, {
        apiVersion: Widget.apiVersion,
        kind: Widget.kind,
        metadata: { name },
        spec: {},
      });
    await site.run({ hooks: singletonClaim({ type: Widget, name: 'claim', labels: () => ({}) }) });
    await expect
      .poll(async () => (await site.api.list(widgets)).map(({ status }) => status?.phase).sort())
      .toEqual(['Deployed', 'Error', 'Error']);
  });
});

test('memory stays level with 400 unrelated Secrets of 100 KiB', async ({ site }) => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const used = () => {
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 2 ** 20;
  };
  const operator = await site.deploy({ certificate: true });
  const before = used();
  const data = { blob: randomBytes(100 * 1024).toString('base64') };
  for (let index = 0; index < 400; index++)
    await site.api.create(site.path('secrets'), { metadata: { name: `other-${index}` }, data });
  // Its watch delivers in order, so this repair comes after whatever it was told of the others.
  await site.api.delete(site.path('secrets/serving'));
  await expect.poll(() => site.uid('secrets/serving')).toBeDefined();
  await operator.reconcile();
  // Holding them would take 52 MiB. The test's own request buffers count too, until they are swept.
  await expect.poll(() => used() - before, { interval: 500 }).toBeLessThan(20);
});
