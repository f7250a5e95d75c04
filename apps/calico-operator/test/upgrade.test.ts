/** One cluster goes from v3.30 to v3.33. Each test begins where the one before has left it. */
import { readFileSync } from 'node:fs';
import { parseObjects, summariseStatus } from '@operators/testing';
import { expect, test } from 'vitest';
import { API, APPS, CONTROLLERS, CSI, EXAMPLE, FELIX, IGNORE, INSTALLATION, NODE, podsOf } from './cluster.ts';
import { RBAC, SYSTEM, TYPHA, useCluster } from './cluster.ts';

const [, API_SERVER] = parseObjects(readFileSync(new URL('../examples/quickstart.yaml', import.meta.url), 'utf8'));
const SERVER = `${APPS}/deployments/calico-apiserver`;
const API_SERVICE = '/apis/apiregistration.k8s.io/v1/apiservices/v3.projectcalico.org';
const ADMIN_POLICIES = '/apis/policy.networking.k8s.io/v1alpha1/adminnetworkpolicies';
const GUARD = {
  apiVersion: 'policy.networking.k8s.io/v1alpha1',
  kind: 'AdminNetworkPolicy',
  metadata: { name: 'guard' },
  spec: { priority: 1, subject: { namespaces: {} } },
};
const PAUSED = 'operator.tigera.io/paused';
const MOVED = [NODE, TYPHA, CONTROLLERS, CSI, SERVER];

const choose = (version?: string, network = {}, rollout?: object, fields = {}) =>
  cluster.apply({
    ...fields,
    version,
    rollout,
    calicoNetwork: { ...EXAMPLE.spec.calicoNetwork, linuxDataplane: 'Nftables', ...network },
  });
const cluster = useCluster({
  async prepare() {
    await cluster.plane.addNode('node-1');
    await choose('v3.31.7');
  },
  restore: () => cluster.keepRunning(),
});

const tags = (paths = MOVED) =>
  Promise.all(paths.map(async (path) => (await cluster.template(path))?.spec.containers[0].image.split(':')[1]));
const nodeTags = async () =>
  (await cluster.api.list(`${SYSTEM}/pods?labelSelector=k8s-app%3Dcalico-node`))
    .sort((a, b) => (a.spec.nodeName < b.spec.nodeName ? -1 : 1))
    .map(({ spec }) => spec.containers[0].image.split(':')[1]);
const reported = async () => (await cluster.api.get(INSTALLATION)).status.calicoVersion;
const nftablesMode = async () => (await cluster.api.get(FELIX)).spec.nftablesMode;
const [OLD, NEW, NEWEST] = ['v3.31.7', 'v3.32.1', 'v3.33.0'];

test('v3.30 is left alone until a version is named, and its API server answers until the new one can', async () => {
  await cluster.available();
  await cluster.stop();
  for (const path of [NODE, TYPHA, CONTROLLERS]) {
    const { name, image } = (await cluster.template(path)).spec.containers[0];
    const containers = [{ name, image: image.replace(OLD, 'v3.30.7') }];
    await cluster.api.patch(path, { spec: { template: { spec: { containers } } } }, 'strategic');
  }
  await cluster.api.patch(`${INSTALLATION}/status`, { status: { calicoVersion: 'v3.30.7' } });
  await choose(undefined);
  await cluster.api.apply(API_SERVER);
  const { apiVersion, kind } = API_SERVER;
  const owner = { apiVersion, kind, name: 'default', uid: await cluster.uid(`${API}/apiservers/default`) };
  const ownerReferences = [{ ...owner, controller: true }];
  await cluster.api.create('/api/v1/namespaces', { metadata: { name: 'calico-apiserver', ownerReferences } });

  const changes = await cluster.changesDuring(async () => {
    await cluster.run();
    await cluster.says('Degraded', /Calico v3.30.7 is installed.*set spec.version/);
  });
  expect(changes).toEqual([]);

  const release = cluster.plane.kubelet.hold(podsOf('calico-apiserver'));
  const mark = cluster.plane.audit.mark();
  await choose(OLD);
  await cluster.says('Progressing', /a ready pod of Deployment calico-system\/calico-apiserver/, 'apiserver');
  const first = (name: string) => cluster.writesSince(mark).findIndex((write) => write.endsWith(`s ${name}`));
  expect(first('calico-typha')).toBeLessThan(cluster.writesSince(mark).indexOf('update daemonsets calico-node'));
  const accounts = async () =>
    (await cluster.api.get(`${RBAC}/clusterrolebindings/calico-apiserver-access-calico-crds`)).subjects.map(
      ({ namespace }) => namespace,
    );
  expect(await accounts()).toEqual(['calico-system', 'calico-apiserver']);
  expect([await cluster.uid(API_SERVICE), await reported()]).toEqual([undefined, 'v3.30.7']);

  release();
  await expect.poll(reported).toBe(OLD);
  const writes = cluster.writesSince(mark);
  expect(writes.indexOf('delete namespaces calico-apiserver')).toBeGreaterThan(
    writes.indexOf('create apiservices v3.projectcalico.org'),
  );
  await expect.poll(accounts).toEqual(['calico-system']);
  await cluster.available();
  expect(await tags()).toEqual(MOVED.map(() => OLD));
});

test('a bad choice is refused by name, and changes nothing', async () => {
  const changes = await cluster.changesDuring(async () => {
    await choose('v3.34.0');
    await cluster.says('Degraded', /spec.version: Calico v3.34.0 is not supported/);
    await choose(OLD, { clusterRoutingMode: 'Felix' });
    await cluster.says('Degraded', /clusterRoutingMode: Calico v3.31.7 does not have this setting/);
    await cluster.api.create(ADMIN_POLICIES, GUARD);
    await choose(NEW);
    await cluster.says('Degraded', /spec.version: Calico v3.32.1 would stop enforcing AdminNetworkPolicy guard/);
    await choose(undefined);
    await cluster.available();
  });
  expect(changes).toEqual([]);
  await cluster.api.delete(`${ADMIN_POLICIES}/guard`);
});

test('diff shows the steps beforehand', async () => {
  const { spec } = await cluster.api.get(INSTALLATION);
  const input = JSON.stringify({ ...EXAMPLE, spec: { ...spec, version: NEW } });
  const { code, stdout, stderr } = await cluster.installed.cli(['diff', '-f', '-'], { input });
  expect([code, stderr]).toEqual([1, '']);
  const steps = Object.fromEntries(stdout.split(/^In step \d of 7 /m).map((text) => [text.split(':\n')[0], text]));
  expect(steps).toMatchObject({
    '(CRDs)': expect.stringContaining('create CustomResourceDefinition clusternetworkpolicies'),
    '(calico-node)': expect.stringMatching(/update DaemonSet calico-system\/calico-node +\(restarts/),
    '(Typha)': expect.stringContaining('update Deployment calico-system/calico-typha'),
    '(controllers and add-ons)': expect.stringMatching(/calico-apiserver[^]*calico-kube-controllers/),
    "(Felix's settings)": expect.stringContaining('+ "Auto"'),
  });
});

test('while calico-node is stuck, Typha stays as it is, gets its new certificate, and the move can be called off', async () => {
  const release = cluster.plane.kubelet.hold((pod) => pod.spec.containers[0].image.endsWith(`node:${NEW}`));
  await choose(NEW, { clusterRoutingMode: 'Felix' });
  await cluster.says(
    'Progressing',
    /calico-node to roll out.*from v3.31.7 to v3.32.1 is at step 3 of 7 \(calico-node\)/,
  );
  await cluster.says('Progressing', /waiting for calico-node and Typha to move to v3.32.1/, 'apiserver');
  const { stdout } = await cluster.installed.cli(['status']);
  expect(stdout).toMatch(/^Blocked: +DaemonSet calico-system\/calico-node/m);
  expect(stdout).toMatch(/… APIServer default/);
  expect(stdout).toMatch(/calico-typha +waits: step 4 of 7/);
  const annotations = async () => (await cluster.template(TYPHA)).metadata.annotations;
  const before = await annotations();
  await cluster.annotate(INSTALLATION, { 'operator.tigera.io/renew-certificates': 'now' });
  await expect.poll(annotations).not.toEqual(before);
  await cluster.run();
  await cluster.settle();
  expect([await tags(), await nftablesMode(), await reported()]).toEqual([[NEW, OLD, OLD, OLD, OLD], 'Enabled', OLD]);
  expect((await cluster.api.get(FELIX)).spec.programClusterRoutes).toBeUndefined();

  // A Typha of the new release would shut out the old pods of calico-node.
  for (const path of [TYPHA, `${SYSTEM}/services/calico-typha`]) {
    const uid = await cluster.uid(path);
    await cluster.api.delete(path);
    await expect.poll(async () => (await cluster.uid(path)) ?? uid).not.toBe(uid);
  }
  await cluster.settle();
  expect(await tags()).toEqual([NEW, OLD, OLD, OLD, OLD]);

  await choose(undefined);
  await cluster.available();
  expect(await tags()).toEqual(MOVED.map(() => OLD));
  release();
});

test('a canary that fails across release lines halts, though it was to roll back', async () => {
  const release = cluster.plane.kubelet.hold((pod) => pod.spec.containers[0].image.endsWith(`node:${NEW}`));
  const rollout = { deadline: '1s', onFailure: 'RollBack' };
  await choose(NEW, {}, rollout);
  await cluster.says(
    'Degraded',
    /node node-0 .*halted with 1 node changed, and cannot be rolled back, since .* crosses release lines/,
  );
  await cluster.settle();
  expect([await nodeTags(), await tags()]).toEqual([[NEW, OLD], MOVED.map(() => OLD)]);

  await choose(OLD, {}, rollout);
  await expect.poll(nodeTags).toEqual([OLD, OLD]);
  await cluster.available();
  release();
});

test('a calico-node that an annotation keeps back holds Typha back too', async () => {
  await cluster.annotate(NODE, { [IGNORE]: 'true' });
  await choose(NEW);
  await cluster.says('Progressing', /calico-node, which an annotation keeps as it is/);
  await cluster.settle();
  expect(await tags()).toEqual(MOVED.map(() => OLD));
});

test("the controllers wait for the last old Typha, and Felix's settings and the status for them", async () => {
  const [typha] = await cluster.api.list(`${SYSTEM}/pods?labelSelector=k8s-app%3Dcalico-typha`);
  const lingering = cluster.plane.kubelet.linger((pod) => pod.metadata.uid === typha.metadata.uid);
  const release = cluster.plane.kubelet.hold((pod) => pod.spec.containers[0].image.endsWith(`apiserver:${NEW}`));
  await cluster.annotate(NODE, { [IGNORE]: null });
  await cluster.says('Progressing', new RegExp(`${typha.metadata.name} to stop.*step 4 of 7 \\(Typha\\)`));
  expect(await tags()).toEqual([NEW, NEW, OLD, OLD, OLD]);
  const maxUnavailable = async () => (await cluster.api.get(TYPHA)).spec.strategy.rollingUpdate.maxUnavailable;
  expect(await maxUnavailable()).toBe(0);

  await cluster.annotate(INSTALLATION, { [PAUSED]: 'true' });
  lingering();
  await cluster.says('Progressing', /waiting for the end of the pause, to finish the move from v3.31.7 to v3.32.1/);
  await cluster.annotate(INSTALLATION, { [PAUSED]: null });
  await cluster.says('Progressing', /calico-apiserver to roll out.*step 5 of 7/);
  expect([await tags(), await nftablesMode(), await reported()]).toEqual([MOVED.map(() => NEW), 'Enabled', OLD]);

  release();
  await cluster.available();
  expect([await nftablesMode(), await reported()]).toEqual(['Auto', NEW]);
  await expect.poll(maxUnavailable).toBe(1);
});

test('there is no way back across lines, and a newer patch runs with a warning', async () => {
  const changes = await cluster.changesDuring(async () => {
    await choose(OLD);
    await cluster.says('Degraded', /cannot go back to v3.31.7/);
  });
  expect(changes).toEqual([]);
  // Neither a CRD that falls short nor a policy that is no longer enforced holds up a patch.
  await cluster.run({ manageCrds: false });
  await cluster.api.delete('/apis/apiextensions.k8s.io/v1/customresourcedefinitions/bgpfilters.crd.projectcalico.org');
  await cluster.api.create(ADMIN_POLICIES, GUARD);
  await choose('v3.32.5');
  await expect.poll(reported).toBe('v3.32.5');
  expect(await tags()).toEqual(MOVED.map(() => 'v3.32.5'));
  expect(summariseStatus(await cluster.api.get(INSTALLATION)).Ready).toMatch(/^True .*v3.32.5 is newer than/);
  await cluster.says('Available', /Calico v3.32 does not enforce AdminNetworkPolicy guard/);
});

test('behind a canary, a node that is down does not hold an upgrade', async () => {
  const release = cluster.plane.kubelet.hold((pod) => podsOf('calico-node')(pod) && pod.spec.nodeName === 'node-0');
  await cluster.says('Progressing', /calico-node/);
  await choose('v3.32.6', {}, { canary: { soak: '0s', approval: 'Manual' } });
  await cluster.says('Progressing', /the canary has passed.*skipped: node-0.*step 4 of 7 \(calico-node\)/);
  expect([await nodeTags(), await tags([CONTROLLERS])]).toEqual([['v3.32.5', 'v3.32.6'], ['v3.32.5']]);
  await cluster.annotate(INSTALLATION, { 'rollout.tigera.io/approve': 'yes' });
  await expect.poll(() => tags()).toEqual(MOVED.map(() => 'v3.32.6'));
  release();
  await choose('v3.32.6');
  await cluster.available();
});

const imageAndCommand = async (path: string) => {
  const [{ image, command }] = (await cluster.template(path)).spec.containers;
  return [image, ...(command ?? [])].join(' ');
};

test('on the way from v3.32 to v3.33, Typha goes first, and digests tell the release', async () => {
  await cluster.run();
  const images = ['node', 'calico', 'third-party-cni-plugins'].map((name) => ({
    image: `calico/${name}`,
    digest: `sha256:${name}`,
  }));
  const release = cluster.plane.kubelet.hold((pod) => pod.spec.containers[0].image.endsWith('@sha256:calico'));
  await choose(NEWEST, {}, undefined, { fipsMode: 'Enabled' });
  await cluster.says('Degraded', /spec.fipsMode: Calico v3.33.0 does not have the value Enabled/);
  await cluster.api.create(`${API}/imagesets`, {
    ...EXAMPLE,
    kind: 'ImageSet',
    metadata: { name: `calico-${NEWEST}` },
    spec: { images },
  });
  await choose(NEWEST, { clusterRoutingMode: 'FelixIPIPOnly' });
  await cluster.says('Progressing', /calico-typha.*from v3.32.6 to v3.33.0 is at step 3 of 7 \(Typha\)/);
  expect(await tags()).toEqual(['v3.32.6', 'calico', 'v3.32.6', 'v3.32.6', 'v3.32.6']);
  const maxUnavailable = async () => (await cluster.api.get(TYPHA)).spec.strategy.rollingUpdate.maxUnavailable;
  expect(await maxUnavailable()).toBe(0);
  // The new Typha does not tolerate this, so the old one must make room.
  const taint = (taints: object[]) => cluster.api.patch('/api/v1/nodes/node-1', { spec: { taints } });
  await taint([{ key: 'example.com/gpu', effect: 'NoSchedule' }]);
  await expect.poll(maxUnavailable).toBe(1);
  await taint([]);
  const routes = async () => (await cluster.api.get(FELIX)).spec.programClusterRoutes;
  expect(await routes()).toBeUndefined();

  release();
  await expect.poll(reported).toBe(NEWEST);
  expect(await tags()).toEqual(['node', 'calico', 'calico', 'calico', 'calico']);
  expect(await routes()).toBe('EnabledIPIPOnly');
  await cluster.available();
});

test('a running v3.33 is kept without being named, even with no status', async () => {
  await cluster.stop();
  await choose(undefined);
  await cluster.api.patch(`${INSTALLATION}/status`, { status: { calicoVersion: null } });
  const changes = await cluster.changesDuring(async () => {
    await cluster.run();
    await expect.poll(reported).toBe(NEWEST);
  });
  expect(changes).toEqual([]);
});

test("Typha's budget changes its limit, though another operator wrote the old one", async () => {
  const path = '/apis/policy/v1/namespaces/calico-system/poddisruptionbudgets/calico-typha';
  await cluster.stop();
  await cluster.annotate(path, { 'operator.tigera.io/last-applied-configuration': null });
  await choose(undefined, {}, undefined, { typhaPodDisruptionBudget: { spec: { minAvailable: 0 } } });
  await cluster.run();
  await expect
    .poll(async () => (await cluster.api.get(path)).spec)
    .toEqual({ minAvailable: 0, selector: expect.anything() });
});

test('on the way from v3.31 to v3.33, calico-node goes first, and a deleted Typha comes back as it was', async () => {
  await cluster.stop();
  for (const path of [NODE, TYPHA, CONTROLLERS, `${API}/imagesets/calico-${NEWEST}`, `${ADMIN_POLICIES}/guard`])
    await cluster.api.delete(path);
  await cluster.api.patch(`${INSTALLATION}/status`, { status: { calicoVersion: null } });
  await choose(OLD);
  await cluster.run();
  await cluster.available();

  const release = cluster.plane.kubelet.hold((pod) => pod.spec.containers[0].image.endsWith(`node:${NEWEST}`));
  await choose(NEWEST);
  await cluster.says('Progressing', /from v3.31.7 to v3.33.0 is at step 3 of 7 \(calico-node\)/);
  await cluster.api.delete(TYPHA);
  await expect.poll(() => cluster.uid(TYPHA)).toBeDefined();
  expect(await imageAndCommand(TYPHA)).toBe(`quay.io/calico/typha:${OLD}`);

  release();
  await expect.poll(reported).toBe(NEWEST);
  expect(await tags()).toEqual(MOVED.map(() => NEWEST));
  expect(await imageAndCommand(TYPHA)).toBe(`quay.io/calico/calico:${NEWEST} /usr/bin/calico component typha`);
});
