import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ApiClient } from '../src/api/client.ts';
import { Transport } from '../src/api/transport.ts';
import {
  addOpenShift,
  afterWrite,
  conditionOf,
  type ControlPlane,
  delayEvents,
  dropEvents,
  expireWatch,
  installOperator,
  loseReply,
  respond,
  startControlPlane,
  startProxy,
  waitFor,
} from '../src/index.ts';
import { h2Client } from './h2-client.ts';

const CONFIG_MAPS = '/api/v1/namespaces/default/configmaps';
const named = (name: string) => ({ metadata: { name } });
const workload = (kind: string, name: string) => `
apiVersion: apps/v1
kind: ${kind}
metadata: { name: ${name} }
spec:
  selector: { matchLabels: { app: ${name} } }
  template:
    metadata: { labels: { app: ${name} } }
    spec: { initContainers: [{ name: init, image: i }], containers: [{ name: main, image: i }] }`;

let plane: ControlPlane;
let token: string;

beforeAll(async () => {
  plane = await startControlPlane({ nodes: 2 });
  await plane.kubectl('create', 'serviceaccount', 'tester');
  await plane.kubectl('create', 'role', 'tester', '--verb=*', '--resource=configmaps');
  await plane.kubectl('create', 'rolebinding', 'tester', '--role=tester', '--serviceaccount=default:tester');
  token = await plane.tokenFor('default', 'tester');
  // Present throughout, to show that nothing below waits for it.
  await plane.api.apply(`
apiVersion: v1
kind: Service
metadata: { name: nobody }
spec: { ports: [{ port: 443 }] }
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v1.absent.test }
spec: { group: absent.test, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: { namespace: default, name: nobody } }`);
  await plane.api.create('/api/v1/namespaces', named('doomed'));
});
afterAll(() => plane.stop());

describe('the stand-in kubelet', () => {
  const pods = (app: string) => plane.api.list(`/api/v1/namespaces/default/pods?labelSelector=app=${app}`);
  const ready = async (app: string) => (await pods(app)).map((pod) => conditionOf(pod, 'Ready')?.status);

  it('runs a DaemonSet on every node and finishes its deletion', async () => {
    await plane.api.apply(workload('DaemonSet', 'agent'));
    await expect.poll(() => ready('agent')).toEqual(['True', 'True']);
    expect((await pods('agent')).map(({ spec }) => spec.nodeName).sort()).toEqual(['node-0', 'node-1']);
    await plane.api.delete('/apis/apps/v1/namespaces/default/daemonsets/agent');
    await expect.poll(() => pods('agent')).toEqual([]);
  });

  it('holds and fails pods until released', async () => {
    const isWeb = (pod) => pod.metadata.labels.app === 'web';
    const release = plane.kubelet.hold(isWeb);
    await plane.api.apply(workload('Deployment', 'web'));
    await expect.poll(() => ready('web')).toEqual(['False']);
    release();
    await expect.poll(() => ready('web')).toEqual(['True']);
    for (const reason of ['CrashLoopBackOff', 'ImagePullBackOff'] as const) {
      const heal = plane.kubelet.fail(isWeb, reason);
      await expect
        .poll(async () => (await pods('web'))[0].status.containerStatuses[0].state.waiting?.reason)
        .toBe(reason);
      heal();
      await expect.poll(() => ready('web')).toEqual(['True']);
    }
  });
});

describe('the control plane', () => {
  it('counts what service accounts ask, and nobody else', async () => {
    const mark = plane.audit.mark();
    const client = new ApiClient(new Transport(plane.url, plane.tls.cert), token);
    await plane.api.create(CONFIG_MAPS, named('by-admin'));
    await client.create(CONFIG_MAPS, named('counted'));
    await client.delete(`${CONFIG_MAPS}/counted`, { dryRun: ['All'] });
    await client.request('GET', '/api/v1/secrets');
    await expect.poll(() => plane.audit.requests(mark)).toHaveLength(3);
    await plane.audit.settle(50);
    expect(plane.audit.writes(mark)).toMatchObject([
      { user: 'system:serviceaccount:default:tester', verb: 'create', name: 'counted', code: 201, dryRun: false },
      { verb: 'delete', resource: 'configmaps', dryRun: true },
    ]);
    expect(plane.audit.forbidden(mark)).toMatchObject([{ verb: 'list', resource: 'secrets' }]);
  });

  it('collects what a custom resource owned', async () => {
    await addOpenShift(plane);
    await plane.restartControllers();
    const path = '/apis/config.openshift.io/v1/proxies/cluster';
    const { apiVersion, kind, metadata } = await plane.api.get(path);
    const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: metadata.uid }];
    await plane.api.create(CONFIG_MAPS, { metadata: { name: 'owned', ownerReferences } });
    await plane.api.delete(path);
    await expect.poll(() => plane.api.get(`${CONFIG_MAPS}/owned`)).toBeUndefined();
  });

  it('deletes a namespace although an APIService is unavailable', async () => {
    await plane.api.delete('/api/v1/namespaces/doomed');
    await expect.poll(() => plane.api.get('/api/v1/namespaces/doomed')).toBeUndefined();
  });

  it('keeps its data, controllers and kubelet across a restart of the API server', async () => {
    await plane.stopApiServer();
    await expect(plane.api.get(CONFIG_MAPS)).rejects.toThrow('ECONNREFUSED');
    await plane.startApiServer();
    expect(await plane.api.get('/api/v1/nodes/node-1')).toBeDefined();
    await plane.api.apply(workload('Deployment', 'later'));
    const available = async () =>
      conditionOf(await plane.api.get('/apis/apps/v1/namespaces/default/deployments/later'), 'Available');
    await expect.poll(available).toMatchObject({ status: 'True' });
  });

  it('runs an operator as its Deployment describes', async () => {
    const bundle = `${import.meta.dirname}/toy-operator.mjs`;
    const operator = await installOperator(plane, { bundle, deployment: 'toy', namespace: 'attic' });
    const [pod] = await plane.api.list('/api/v1/namespaces/attic/pods');
    expect(operator.env).toMatchObject({ COLOUR: 'red', NAMESPACE: 'attic', APP: 'toy', POD: pod.metadata.name });
    expect(await plane.kubectl('--kubeconfig', operator.kubeconfig, 'auth', 'whoami')).toContain('attic:toy');

    const both = [await operator.start(), await operator.start({ env: { COLOUR: 'blue' } })];
    const [first, second] = await Promise.all(
      both.map(async (each) => JSON.parse(await waitFor('output', () => each.logs() || undefined))),
    );
    expect(first.args).toEqual(expect.arrayContaining(['--verbose', `127.0.0.1:${both[0].healthPort}`]));
    expect(second.env.COLOUR).toBe('blue');
    expect(second.env.POD).not.toBe(first.env.POD);
    expect(await both[0].stop()).toEqual({ code: 0, signal: null });
    expect(await both[1].kill()).toEqual({ code: null, signal: 'SIGKILL' });
    expect(await operator.cli(['nonsense'])).toEqual({ code: 2, stdout: '', stderr: 'unknown command nonsense\n' });
  });
});

describe('the fault proxy', () => {
  async function setUp() {
    const proxy = await startProxy(plane);
    onTestFinished(() => proxy.stop());
    const dial = () => h2Client(proxy.url, plane.tls.cert, token);
    return { proxy, dial, client: await dial() };
  }

  async function watchFromNow(proxy, client) {
    const { metadata } = await plane.api.get(CONFIG_MAPS);
    const watch = client.send('GET', `${CONFIG_MAPS}?watch=true&resourceVersion=${metadata.resourceVersion}`);
    await waitFor('the watch', () => watch.headers[':status']);
    expect(proxy.watches({ resource: 'configmaps' })).not.toEqual([]);
    return { ...watch, names: () => watch.events().map(({ object }) => object.metadata.name) };
  }

  it.each([
    [true, '2.0'],
    [false, '1.1'],
  ])('serves kubectl with http2: %s', async (http2, httpVersion) => {
    const proxy = await startProxy(plane, { http2 });
    const kubeconfig = await plane.kubeconfigFor('default', 'tester', {
      proxy,
      tokenFile: plane.sandbox.newPath('token'),
    });
    expect(await plane.kubectl('--kubeconfig', kubeconfig, 'get', '--raw', CONFIG_MAPS)).toContain('ConfigMapList');
    expect(proxy.requests({ verb: 'list' })).toMatchObject([
      { namespace: 'default', resource: 'configmaps', httpVersion, status: 200 },
    ]);
  });

  it('answers chosen requests itself, a set number of times', async () => {
    const { proxy, client } = await setUp();
    proxy.inject({ token: 'another' }, respond(401));
    const rule = proxy.inject({ verb: 'list' }, respond(429, { retryAfter: 3 }), { times: 2 });
    const tries = [1, 2, 3].map(() => client.send('GET', CONFIG_MAPS));
    expect(await Promise.all(tries.map(({ done }) => done))).toEqual([429, 429, 200]);
    expect([rule.hits, tries[0].headers['retry-after']]).toEqual([2, '3']);
  });

  it('lets a write land, tells the hook, and loses the reply', async () => {
    const { proxy, client } = await setUp();
    const stored = [];
    proxy.inject(
      {},
      afterWrite(async () => stored.push(await plane.api.get(`${CONFIG_MAPS}/landed`))),
    );
    proxy.inject({}, loseReply());
    expect(await client.send('GET', CONFIG_MAPS).done).toBe(200);
    expect(await client.send('POST', CONFIG_MAPS, named('landed')).done).toBeUndefined();
    expect(stored).toMatchObject([named('landed')]);
  });

  it('drops and delays events of an open watch in order, closes it, and expires the next', async () => {
    const { proxy, client } = await setUp();
    const watch = await watchFromNow(proxy, client);
    proxy.inject(
      {},
      dropEvents(({ object }) => object.metadata.name === 'b'),
    );
    proxy.inject({}, delayEvents(200), { times: 1 });
    for (const name of ['a', 'b', 'c']) await plane.api.create(CONFIG_MAPS, named(name));
    await expect.poll(watch.names).toEqual(['a', 'c']);
    proxy.closeWatches();
    await watch.done;
    expect(proxy.watches()).toEqual([]);

    proxy.inject({}, expireWatch());
    const resumed = client.send('GET', `${CONFIG_MAPS}?watch=true&resourceVersion=5`);
    expect(await resumed.done).toBe(200);
    expect(resumed.events()).toMatchObject([{ type: 'ERROR', object: { code: 410, reason: 'Expired' } }]);
  });

  it('freezes existing connections while new ones work', async () => {
    const { proxy, client, dial } = await setUp();
    const frozen = await watchFromNow(proxy, client);
    proxy.freeze();
    let answered = false;
    client.session.ping(() => (answered = true));
    const fresh = await watchFromNow(proxy, await dial());
    await plane.api.create(CONFIG_MAPS, named('unseen'));
    await expect.poll(fresh.names).toEqual(['unseen']);
    expect([frozen.names(), answered, client.session.destroyed]).toEqual([[], false, false]);
    client.session.destroy();
    await expect.poll(() => proxy.watches()).toHaveLength(1);
  });

  it('cuts clients off and lets them back', async () => {
    const { proxy, dial } = await setUp();
    proxy.cutOff();
    await expect(dial()).rejects.toThrow('ECONNREFUSED');
    await proxy.restore();
    proxy.cutOff('black-hole');
    const swallowed = dial().then(
      () => 'connected',
      () => 'never connected',
    );
    await expect.poll(() => proxy.connections).toBe(1);
    await proxy.restore();
    expect(await (await dial()).send('GET', CONFIG_MAPS).done).toBe(200);
    proxy.dropConnections();
    expect(await swallowed).toBe('never connected');
  });
});
