import { setTimeout as sleep } from 'node:timers/promises';
import { conditionOf, delayRequest, respond, serveAggregated, startControlPlane, startProxy } from '@operators/testing';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { APIService, Cache, Client, ConfigMap, createLogger, customType, findConnection, Lease } from '../src/index.ts';

const Thing = customType('slow.test/v1', 'Thing', 'Cluster', { aggregated: true });
const service = { name: 'slow', namespace: 'default' };
const account = { name: 'operator', namespace: 'default' };

// A service account's share of these seats is 17.
const apiServerFlags = {
  'enable-priority-and-fairness': true,
  'max-requests-inflight': 20,
  'max-mutating-requests-inflight': 20,
};
const plane = await startControlPlane({ controllers: false, kubelet: false, apiServerFlags });
await plane.api.apply([
  { apiVersion: 'v1', kind: 'ServiceAccount', metadata: account },
  {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRoleBinding',
    metadata: { name: account.name },
    roleRef: { kind: 'ClusterRole', name: 'cluster-admin' },
    subjects: [{ kind: 'ServiceAccount', ...account }],
  },
  { apiVersion: 'v1', kind: 'Service', metadata: service, spec: { ports: [{ port: 443 }] } },
  {
    apiVersion: 'apiregistration.k8s.io/v1',
    kind: 'APIService',
    metadata: { name: 'v1.slow.test' },
    spec: {
      group: 'slow.test',
      version: 'v1',
      groupPriorityMinimum: 1,
      versionPriority: 1,
      insecureSkipTLSVerify: true,
      service,
    },
  },
]);

let held = Promise.resolve();
let arrived = 0;
await serveAggregated(plane, {
  service,
  async answer({ url }) {
    if (url.includes('/things')) {
      arrived++;
      await held;
    }
    return { metadata: {}, items: [], resources: [{ name: 'things' }] };
  },
});
const proxy = await startProxy(plane);
const connect = async (options = {}) => {
  const kubeconfig = await plane.kubeconfigFor(account.namespace, account.name, options);
  return new Client(await findConnection({}, kubeconfig), { fieldManager: 'test' });
};
const [client, proxied] = [await connect(), await connect({ proxy })];
afterAll(async () => {
  client.close();
  proxied.close();
  await plane.stop();
});

async function available(): Promise<void> {
  const path = '/apis/apiregistration.k8s.io/v1/apiservices/v1.slow.test';
  await expect.poll(async () => conditionOf(await plane.api.get(path), 'Available')?.status).toBe('True');
  arrived = 0;
}

test('reads of an aggregated API that hangs are few at a time, and leave the lease a seat', async () => {
  await available();
  const { promise, resolve: answer } = Promise.withResolvers<undefined>();
  held = promise;
  const reads = Array.from({ length: 20 }, (_, index) => [
    client.get(Thing, { name: `thing-${index}` }),
    client.list(Thing),
    client.watch(Thing, { resourceVersion: '1', seconds: 60 }),
  ]).flat();
  try {
    await expect.poll(() => arrived).toBeGreaterThan(1);
    await client.create(Lease, { apiVersion: Lease.apiVersion, kind: Lease.kind, metadata: account });
    await client.list(ConfigMap);
    expect(arrived).toBe(2);
  } finally {
    answer(undefined);
    await Promise.allSettled(reads);
  }
  await Promise.all(reads);
  expect(arrived).toBe(60);
});

test('they wait for ordinary lists, which could not get their seats beside them', async () => {
  await available();
  proxy.inject({ resource: 'configmaps' }, delayRequest(500));
  const order: string[] = [];
  await Promise.all([ConfigMap, Thing].map((type) => proxied.list(type).then(() => order.push(type.kind))));
  expect(order).toEqual(['ConfigMap', 'Thing']);
});

test('an ordinary list waits for one that is under way, though not for ever', async () => {
  await available();
  const { promise, resolve: answer } = Promise.withResolvers<undefined>();
  held = promise;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const send = vi.spyOn(client.transport, 'send');
  const slow = client.list(Thing);
  try {
    await vi.advanceTimersByTimeAsync(0);
    const list = client.list(ConfigMap);
    await vi.advanceTimersByTimeAsync(2900);
    expect(send.mock.calls.map(([{ path }]) => path.split('?')[0])).toEqual(['/apis/slow.test/v1/things']);
    await vi.advanceTimersByTimeAsync(100);
    expect((await list).items).not.toEqual([]);
  } finally {
    vi.useRealTimers();
    send.mockRestore();
    answer(undefined);
    await slow;
  }
});

test('watches that never open give up their turn after 30 s', async () => {
  await available();
  const { promise, resolve: answer } = Promise.withResolvers<undefined>();
  held = promise;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const watches = Promise.allSettled([1, 2].map(() => client.watch(Thing, { resourceVersion: '1', seconds: 300 })));
  try {
    await expect.poll(() => arrived).toBe(2);
    vi.advanceTimersByTime(30_000);
  } finally {
    vi.useRealTimers();
    answer(undefined);
  }
  expect((await watches).map(({ reason }) => reason?.message)).toEqual(
    Array(2).fill(expect.stringContaining('no answer within 30 s')),
  );
  expect((await client.list(Thing)).items).toEqual([]);
});

test('discovery that has had its answer does not ask again for an earlier failure', async () => {
  await available();
  const cache = new Cache({ client: proxied, log: createLogger('silent') });
  const call = vi.spyOn(proxied, 'call');
  const asked = () => call.mock.calls.filter(([, path]) => path === '/apis/slow.test/v1').length;
  proxy.inject({ path: '/apis/slow.test/v1' }, respond(503), { times: 1 });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  try {
    expect(await cache.discovery.serves(Thing)).toBe(false);
    cache.discovery.forget(Thing);
    expect(await cache.discovery.serves(Thing)).toBe(true);
    await vi.advanceTimersByTimeAsync(31_000);
    expect(asked()).toBe(2);
  } finally {
    vi.useRealTimers();
    await cache.stop();
  }
});

test.each([
  ['is late', delayRequest(2500), true],
  ['is turned away by a busy API server', respond(429, { retryAfter: 5 }), true],
  ['gets a 503', respond(503), false],
])('an API that has answered is down only if it says so: a second question %s', async (_, fault, served) => {
  await available();
  const cache = new Cache({ client: proxied, log: createLogger('silent') });
  onTestFinished(() => cache.stop());
  expect(await cache.discovery.serves(Thing)).toBe(true);
  const rule = proxy.inject({ path: '/apis/slow.test/v1' }, fault, { times: 1 });
  cache.discovery.forget(Thing);
  expect([await cache.discovery.serves(Thing), rule.hits]).toEqual([served, 1]);
});

test('finding the APIService of an API that has answered starts no new question', async () => {
  await available();
  const cache = new Cache({ client: proxied, log: createLogger('silent') });
  onTestFinished(() => cache.stop());
  await cache.discovery.serves(Thing);
  const forget = vi.spyOn(cache.discovery, 'forget');
  await cache.follow({ type: APIService, name: 'v1.slow.test' }, () => undefined).informer.ready();
  await sleep(300);
  expect(forget).not.toHaveBeenCalled();
});
