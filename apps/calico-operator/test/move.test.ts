/** One cluster moves from the classic manifest, back, and over again. Each test begins where the one before has left it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { parseObjects } from '@operators/testing';
import { rolledOut } from '@operators/testing/vitest';
import { expect, test } from 'vitest';
import { classicManifest } from './classic.ts';
import { APPS, CONTROLLERS, EXAMPLE, INSTALLATION, NODE, POOLS, RBAC, SYSTEM, TYPHA, useCluster } from './cluster.ts';

const OLD_APPS = '/apis/apps/v1/namespaces/kube-system';
const OLD_NODE = `${OLD_APPS}/daemonsets/calico-node`;
const OLD_TYPHA = `${OLD_APPS}/deployments/calico-typha`;
const OLD = [OLD_NODE, OLD_TYPHA, `${OLD_APPS}/deployments/calico-kube-controllers`];
const SHARED = ['clusterroles', 'clusterrolebindings'].map((kind) => `${RBAC}/${kind}/calico-node`);
const LABEL = 'projectcalico.org/operator-node-migration';
const KEEP = 'operator.tigera.io/keep-manifest';
const SETTINGS = 'operator.tigera.io/manifest-settings';

const MANIFEST = classicManifest({ version: 'v3.31.7', typha: true, images: 'registry.example/net/' });
const named = (kind, name) => MANIFEST.find((one) => one.kind === kind && one.metadata.name === name);
named('Deployment', 'calico-typha').spec.replicas = 3;
named('ServiceAccount', 'calico-node').imagePullSecrets = [{ name: 'pull' }];
named('ServiceAccount', 'calico-kube-controllers').imagePullSecrets = [{ name: 'pull' }];
named('DaemonSet', 'calico-node').spec.template.spec.containers[0].env.push({ name: 'FELIX_VxlanVNI', value: '7' });
const PULL = {
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'pull', namespace: 'kube-system' },
  data: { a: 'Yg==' },
};

const cluster = useCluster({ plane: { nodes: 3 }, restore: () => cluster.keepRunning() });

const isNodePod = (namespace, node?) => (pod) =>
  pod.metadata.labels['k8s-app'] === 'calico-node' &&
  pod.metadata.namespace === namespace &&
  (!node || pod.spec.nodeName === node);
const nodePods = () => cluster.api.list('/api/v1/pods?labelSelector=k8s-app%3Dcalico-node');
const oldPods = async () => (await nodePods()).filter(isNodePod('kube-system')).map(({ metadata }) => metadata.uid);
const labelled = async () =>
  (await cluster.api.list(`/api/v1/nodes?labelSelector=${LABEL}`)).map(({ metadata }) => metadata.name);
const manifestRuns = () =>
  expect.poll(async () => (await Promise.all(OLD.map((path) => cluster.api.get(path)))).every(rolledOut)).toBe(true);
const contents = (paths) =>
  Promise.all(
    paths.map(async (path) => {
      const { metadata, status, ...rest } = await cluster.api.get(path);
      const annotations = Object.keys(metadata.annotations ?? {});
      return { ...rest, annotations, owners: metadata.ownerReferences, finalizers: metadata.finalizers };
    }),
  );
const holdsBack = { ...EXAMPLE, metadata: { name: 'default', annotations: { [KEEP]: 'true' } }, spec: {} };

/** Calls `act`, and gives the most nodes that were without a ready calico-node at any one time meanwhile. */
async function mostDownDuring(act: () => Promise<unknown>): Promise<number> {
  const { metadata, items } = await cluster.api.get('/api/v1/pods?labelSelector=k8s-app%3Dcalico-node');
  const isReady = ({ status }) => status.conditions?.some((one) => one.type === 'Ready' && one.status === 'True');
  const ready = new Map(items.filter(isReady).map((pod) => [pod.metadata.uid, pod.spec.nodeName]));
  const [all, stop] = [ready.size, new AbortController()];
  let most = 0;
  const watched = (async () => {
    const path = `/api/v1/pods?labelSelector=k8s-app%3Dcalico-node&resourceVersion=${metadata.resourceVersion}`;
    for await (const { type, object } of cluster.api.watch(path, stop.signal)) {
      if (type === 'DELETED' || object.metadata.deletionTimestamp) ready.delete(object.metadata.uid);
      else if (isReady(object)) ready.set(object.metadata.uid, object.spec.nodeName);
      most = Math.max(most, all - new Set(ready.values()).size);
    }
  })().catch((error) => expect(stop.signal.aborted, String(error)).toBe(true));
  await act();
  stop.abort();
  await watched;
  return most;
}

test('a manifest that is unhealthy and cannot be converted is refused for both, and nothing is written', async () => {
  await cluster.api.apply([PULL, ...MANIFEST]);
  await manifestRuns();
  const release = cluster.plane.kubelet.hold(isNodePod('kube-system', 'node-1'));
  await cluster.api.patch(OLD_NODE, { metadata: { labels: { 'addonmanager.kubernetes.io/mode': 'Reconcile' } } });
  await expect.poll(async () => (await cluster.api.get(OLD_NODE)).status.numberReady).toBe(2);

  const changes = await cluster.changesDuring(async () => {
    await cluster.apply({});
    await cluster.says('Degraded', /MigrationError: .*cannot begin: .1. .*addonmanager.*not ready on node-1; repair/);
    await cluster.withdraw();
  });
  expect(changes.filter((write) => !write.includes('installations'))).toEqual([]);
  release();
  await cluster.api.patch(OLD_NODE, { metadata: { labels: { 'addonmanager.kubernetes.io/mode': null } } });
  await manifestRuns();
});

test('diff shows the whole move, and convert the Installation, before there is one', async () => {
  const { stdout } = await cluster.installed.cli(['convert']);
  expect(parseObjects(stdout)).toMatchObject([
    { kind: 'Installation', spec: { imagePath: 'net', calicoNetwork: { bgp: 'Disabled', ipPools: [{}] } } },
  ]);

  const diff = await cluster.installed.cli(['diff', '-f', '-', '-o', 'json'], { input: stdout });
  const { changes, waiting, problems } = JSON.parse(diff.stdout);
  expect([...waiting, ...problems]).toEqual([]);
  const restarted = changes.filter(({ action, restarts }) => action === 'update' && restarts > 0);
  expect(restarted.map(({ name, restarts }) => `${name} ${restarts}`)).toEqual([
    'node-0 1',
    'node-1 1',
    'node-2 1',
    'calico-node 3',
    'calico-typha 2',
  ]);
  const told = changes.map(
    ({ step, action, kind, namespace = '', name }) => `${step} ${action} ${kind} ${namespace}/${name}`,
  );
  expect(told).toEqual(
    expect.arrayContaining([
      'step 1 of 6 (settings) create Secret tigera-operator/pull',
      'step 2 of 6 (Typha) update Deployment kube-system/calico-typha',
      'step 2 of 6 (Typha) create DaemonSet calico-system/calico-node',
      'step 3 of 6 (nodes) update Node /node-2',
      'step 4 of 6 (removal) delete DaemonSet kube-system/calico-node',
      'step 5 of 6 (restart) delete Deployment kube-system/calico-kube-controllers',
      'step 5 of 6 (restart) update ClusterRoleBinding /calico-node',
      'step 6 of 6 (clean-up) update Node /node-2',
    ]),
  );
});

test('a node that does not come up holds the move, and deleting the Installation returns every node', async () => {
  const [before, pods] = [await contents([...OLD, ...SHARED]), await oldPods()];
  const release = cluster.plane.kubelet.hold(isNodePod('calico-system', 'node-1'));
  await cluster.api.apply(holdsBack);
  await cluster.says('Progressing', /ready on node node-1.*step 3 of 6 \(nodes\): 1 of 3 nodes have moved/);
  expect(await labelled()).toEqual(['node-0', 'node-1']);
  const events = await cluster.api.list('/api/v1/events?fieldSelector=reason%3DManifestConverted');
  expect(events.map(({ message }) => message)).toContainEqual(expect.stringContaining('CALICO_DISABLE_FILE_LOGGING'));
  expect(pods).toEqual(expect.arrayContaining(await oldPods()));
  expect(await contents(SHARED)).toEqual(before.slice(OLD.length));
  expect(await cluster.uid(CONTROLLERS)).toBeUndefined();
  const replicas = await Promise.all([OLD_TYPHA, TYPHA].map(async (one) => (await cluster.api.get(one)).spec.replicas));
  expect(replicas).toEqual([1, 2]);

  await cluster.annotate(INSTALLATION, { 'operator.tigera.io/paused': 'true' });
  await cluster.says('Progressing', /the end of the pause, to finish the move from the classic manifest/);
  await cluster.annotate(INSTALLATION, { 'operator.tigera.io/paused': null });

  // Creation times are kept in whole seconds.
  await sleep(1000);
  await cluster.plane.addNode('node-3');
  await expect.poll(labelled).toEqual(['node-0', 'node-1', 'node-3']);
  release();
  await cluster.says('Progressing', /keep-manifest to be removed.*4 of 4 nodes have moved/);

  const down = await mostDownDuring(async () => {
    const finish = cluster.plane.kubelet.hold(isNodePod('kube-system', 'node-3'));
    await cluster.api.delete(INSTALLATION);
    await cluster.says(
      'Progressing',
      /uninstalling: waiting for the manifest's calico-node to be ready on node node-3$/,
    );
    expect(await cluster.uid(`${SYSTEM}/serviceaccounts/calico-cni-plugin`)).toBeDefined();
    finish();
    await cluster.withdraw();
    await manifestRuns();
  });
  expect(down).toBe(1);
  expect(await labelled()).toEqual([]);
  expect(await contents([...OLD, ...SHARED])).toEqual(before);
  await expect.poll(() => cluster.uid(SYSTEM)).toBeUndefined();
});

test('the move takes one node at a time, on the running release, and keeps what the manifest had', async () => {
  const pool = await cluster.api.get(`${POOLS}/default-ipv4-ippool`);
  const down = await mostDownDuring(async () => {
    await cluster.apply({});
    await cluster.says('Available', /put what `calico-operator convert` prints/);
  });
  expect(down).toBe(1);
  await cluster.available();

  for (const path of OLD) expect(await cluster.uid(path)).toBeUndefined();
  expect(await labelled()).toEqual([]);
  const { spec } = await cluster.template(NODE);
  expect(spec).toMatchObject({ imagePullSecrets: [{ name: 'pull' }] });
  expect(spec.nodeSelector).toEqual({ 'kubernetes.io/os': 'linux' });
  expect(spec.containers[0].image).toBe('registry.example/net/node:v3.31.7');
  expect(await cluster.env(NODE)).toMatchObject({ CALICO_NETWORKING_BACKEND: 'vxlan', FELIX_VxlanVNI: '7' });
  expect((await cluster.api.get(SHARED[1])).subjects).toEqual([
    { kind: 'ServiceAccount', name: 'calico-node', namespace: 'calico-system' },
  ]);
  await expect.poll(() => cluster.uid(`${SHARED[1]}-operator`)).toBeUndefined();
  expect((await cluster.api.get(INSTALLATION)).spec).toEqual({});
  expect(await cluster.api.get(`${POOLS}/default-ipv4-ippool`)).toEqual(pool);
  expect(await cluster.writesDuring(() => cluster.run())).toEqual([]);
});

test('the settings survive the loss of a copy, and go once the spec states them, with no restart', async () => {
  const templates = () => Promise.all([NODE, TYPHA, CONTROLLERS].map((path) => cluster.template(path)));
  const copies = () =>
    Promise.all(
      [INSTALLATION, NODE].map(async (path) => (await cluster.api.get(path)).metadata.annotations?.[SETTINGS]),
    );
  const [before, kept] = [await templates(), await copies()];
  expect(kept).toEqual([expect.stringContaining('registry.example'), kept[0]]);
  await cluster.annotate(INSTALLATION, { [SETTINGS]: null });
  await expect.poll(copies).toEqual(kept);

  await cluster.apply(parseObjects((await cluster.installed.cli(['convert'])).stdout)[0].spec);
  await expect.poll(copies).toEqual([undefined, undefined]);
  await cluster.available();
  expect(await templates()).toEqual(before);
});

test('a manifest that is applied again does not start a second move', async () => {
  const changes = await cluster.changesDuring(async () => {
    await cluster.api.apply(named('DaemonSet', 'calico-node'));
    await cluster.says('Degraded', /MigrationError: .*had been applied again/);
  });
  expect(changes).toEqual([]);
  expect(await cluster.uid(`${APPS}/daemonsets/calico-node`)).toBeDefined();
});
