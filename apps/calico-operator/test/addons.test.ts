import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { issue, secretData } from '@operators/core';
import {
  chainFault,
  decodeBase64,
  parseObjects,
  respond,
  startCalicoApi,
  startProxy,
  summariseStatus,
} from '@operators/testing';
import { BEFORE_INSTALL, INSTALLS, SPOILS } from '@operators/testing/vitest';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import {
  API,
  APPS,
  CALICO,
  CONTROLLERS,
  CSI,
  INSTALLATION,
  NODE,
  podsOf,
  RBAC,
  SYSTEM,
  TYPHA,
  useCluster,
} from './cluster.ts';

const cluster = useCluster({
  async restore() {
    await cluster.keepRunning();
    await cluster.api.apply([STOCK, ...RESOURCES], { force: true });
    await allSettled();
  },
});

const QUICKSTART = fileURLToPath(new URL('../examples/quickstart.yaml', import.meta.url));
const [STOCK, ...RESOURCES] = parseObjects(readFileSync(QUICKSTART, 'utf8'));
const ADDONS = ['apiserver', 'goldmane', 'whisker'];
const WORKLOAD = { apiserver: 'calico-apiserver', goldmane: 'goldmane', whisker: 'whisker' };
const PAIRS = ['calico-apiserver-certs', 'goldmane-key-pair', 'whisker-backend-key-pair'];
const API_SERVICE = '/apis/apiregistration.k8s.io/v1/apiservices/v3.projectcalico.org';
const V3 = '/apis/projectcalico.org/v3';
const PAUSED = 'operator.tigera.io/paused';
const RENEW = 'operator.tigera.io/renew-certificates';

const pathOf = (addon: string) => `${API}/${addon}s/default`;
const deploymentOf = (addon: string) => `${APPS}/deployments/${WORKLOAD[addon]}`;
const own = async (addon: string) => summariseStatus(await cluster.api.get(pathOf(addon)));
const certificate = async (name: string) =>
  decodeBase64((await cluster.api.get(`${SYSTEM}/secrets/${name}`))?.data['tls.crt']);
const templates = () => Promise.all(ADDONS.map((addon) => cluster.template(deploymentOf(addon))));
const holds = async () =>
  (await cluster.api.get(INSTALLATION)).metadata.finalizers.filter((name) => !/installation|cleanup/.test(name));

function add(addon: string, spec?: object) {
  const resource = RESOURCES.find(({ kind }) => kind.toLowerCase() === addon);
  return cluster.api.apply({ ...resource, ...(spec && { spec }) });
}

async function ready(...addons: string[]): Promise<void> {
  await cluster.operator.reconcile();
  for (const addon of addons) {
    const state = async () => {
      const [resource, workload] = await Promise.all(
        [pathOf(addon), deploymentOf(addon)].map((path) => cluster.api.get(path)),
      );
      const { Ready, observedGeneration } = summariseStatus(resource);
      const seen = workload?.status.observedGeneration === workload?.metadata.generation;
      return `${seen && observedGeneration === resource.metadata.generation} ${Ready}`;
    };
    await expect.poll(state).toMatch(/^true True/);
  }
}

async function allSettled(): Promise<void> {
  await ready(...ADDONS);
  await cluster.available();
}

/** Whatever is left of the three. */
async function leftovers(): Promise<string[]> {
  const collections = [
    ...['secrets', 'configmaps', 'services', 'serviceaccounts'].map((plural) => `/api/v1/${plural}`),
    ...['clusterroles', 'clusterrolebindings', 'roles', 'rolebindings'].map((plural) => `${RBAC}/${plural}`),
    '/apis/apps/v1/deployments',
    '/apis/policy/v1/poddisruptionbudgets',
    '/apis/apiregistration.k8s.io/v1/apiservices',
  ];
  const kinds = RESOURCES.map(({ kind }) => `${kind}.operator.tigera.io`).join();
  const query = `?labelSelector=${encodeURIComponent(`app.kubernetes.io/component in (${kinds})`)}`;
  const objects = (await Promise.all(collections.map((path) => cluster.api.list(path + query)))).flat();
  const statuses = (await cluster.api.list(`${API}/tigerastatuses`)).map(({ metadata }) => metadata.name);
  return [...objects.map(({ metadata }) => metadata.name), ...statuses.filter((name) => ADDONS.includes(name))];
}

test('until one of them exists, nothing is watched for it but its kind', BEFORE_INSTALL, async () => {
  const mark = cluster.plane.audit.mark();
  await cluster.run();
  await cluster.settle();
  const watched = cluster.plane.audit.requests(mark).filter(({ verb }) => verb === 'list' || verb === 'watch');
  const names = new Set(watched.flatMap(({ resource, name }) => [resource, name]));
  expect([...names]).toEqual(expect.arrayContaining(['apiservers', 'goldmanes', 'whiskers', 'node-certs']));
  expect([...PAIRS, 'clusterinformations'].filter((name) => names.has(name))).toEqual([]);
});

describe('without an Installation', () => {
  afterEach(async () => {
    for (const addon of ADDONS) await cluster.api.delete(pathOf(addon));
    await expect.poll(leftovers).toEqual([]);
  });

  test('each is Degraded with the remedy, and makes nothing', BEFORE_INSTALL, async () => {
    await cluster.api.apply(RESOURCES);
    for (const addon of ADDONS) await cluster.says('Degraded', /Installation not found; create one/, addon);
    await expect.poll(() => own('whisker')).toMatchObject({ Ready: expect.stringMatching(/^False ResourceNotFound/) });
    expect(await leftovers()).toEqual(ADDONS);
  });

  test("an APIService that outlived Calico's namespace is removed", BEFORE_INSTALL, async () => {
    const [{ apiVersion, kind, metadata }] = await add('apiserver');
    const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: metadata.uid, controller: true }];
    const service = { name: 'calico-api', namespace: 'calico-system' };
    await cluster.api.apply({
      apiVersion: 'apiregistration.k8s.io/v1',
      kind: 'APIService',
      metadata: { name: 'v3.projectcalico.org', ownerReferences },
      spec: { group: 'projectcalico.org', version: 'v3', groupPriorityMinimum: 1, versionPriority: 1, service },
    });
    await expect.poll(() => cluster.uid(API_SERVICE)).toBeUndefined();
  });
});

describe('the quick start', () => {
  test('applies as it is, and becomes ready though the API that it registers never answers', INSTALLS, async () => {
    await cluster.plane.kubectl('apply', '--server-side', '-f', QUICKSTART);
    await allSettled();
    expect((await cluster.plane.kubectl('get', 'whisker')).replace(/ +/g, ' ')).toMatch(
      /^NAME READY DEGRADED AGE\ndefault True False /,
    );
    expect(await own('apiserver')).toMatchObject({ state: 'Ready' });
    await cluster.says('Available', /APIService v3.projectcalico.org is not available/, 'apiserver');
    expect((await holds()).sort()).toEqual(ADDONS.map((addon) => `operator.tigera.io/${addon}-controller`));
    expect((await cluster.api.get(pathOf('whisker'))).spec).toBeUndefined();

    const { clusterIP } = (await cluster.api.get(`${SYSTEM}/services/goldmane`)).spec;
    expect((await cluster.template(NODE)).spec.hostAliases).toMatchObject([{ ip: clusterIP }]);
    const trusted = [
      decodeBase64((await cluster.api.get(API_SERVICE)).spec.caBundle),
      (await cluster.api.get(`${SYSTEM}/configmaps/whisker-ca-bundle`)).data['tigera-ca-bundle.crt'],
      (await cluster.api.get(`${SYSTEM}/configmaps/goldmane-ca-bundle`)).data['tigera-ca-bundle.crt'],
    ];
    for (const [index, name] of PAIRS.entries())
      expect(chainFault(await certificate(name), trusted[index])).toBeUndefined();
  });

  test('once settled, neither a pass nor a restart writes anything, and diff and status agree', async () => {
    expect(await cluster.writesDuring(() => cluster.settle())).toEqual([]);
    expect(await cluster.writesDuring(() => cluster.run())).toEqual([]);
    const [diff, status] = await Promise.all(['diff', 'status'].map((command) => cluster.installed.cli([command])));
    expect(diff).toMatchObject({ code: 0, stderr: '' });
    expect(status).toMatchObject({ code: 0, stdout: expect.stringMatching(/APIServer[^]*Goldmane[^]*Whisker/) });
  });

  test("drift is repaired, and Whisker learns the cluster's identity", async () => {
    await cluster.api.delete(API_SERVICE);
    await cluster.api.patch(`${SYSTEM}/configmaps/goldmane`, { data: { 'config.json': '{}' } });
    await cluster.api.create(`${CALICO}/clusterinformations`, {
      apiVersion: 'crd.projectcalico.org/v1',
      kind: 'ClusterInformation',
      metadata: { name: 'default' },
      spec: { clusterGUID: 'abc' },
    });
    await expect.poll(() => cluster.uid(API_SERVICE)).toBeDefined();
    await expect
      .poll(async () => (await cluster.api.get(`${SYSTEM}/configmaps/goldmane`)).data['config.json'])
      .toBe('{"emitFlows":false}');
    await expect.poll(() => cluster.env(deploymentOf('whisker'))).toMatchObject({ CLUSTER_ID: 'abc' });
  });

  test('a takeover keeps the certificates and the pods, and a later renewal restarts only its own', async () => {
    await cluster.stop();
    // The Go operator leaves no record, no status on these two, and no hash in their templates. v3.31's leaves no label.
    for (const addon of ['goldmane', 'whisker']) {
      const erase = ['/metadata/annotations', '/metadata/labels', '/spec/template/metadata/annotations'];
      const operations = erase.map((path) => ({ op: 'remove', path }));
      await cluster.api.patch(deploymentOf(addon), operations, { type: 'json' });
      await cluster.api.patch(`${pathOf(addon)}/status`, { status: null });
    }
    const state = async () => [await templates(), await Promise.all(PAIRS.map(certificate))];
    const before = await state();
    await cluster.run();
    await allSettled();
    expect(await state()).toEqual(before);

    await cluster.annotate(pathOf('goldmane'), { [RENEW]: 'now' });
    await expect.poll(async () => (await templates())[1]).not.toEqual(before[0][1]);
    await allSettled();
    const changed = (await state()).map((list, row) =>
      list.map((one, index) => JSON.stringify(one) !== JSON.stringify(before[row][index])),
    );
    expect(changed).toEqual([
      [false, true, false],
      [false, true, false],
    ]);
  });

  test('a pause holds everything but renewal', async () => {
    const budget = '/apis/policy/v1/namespaces/calico-system/poddisruptionbudgets/calico-apiserver';
    await cluster.annotate(pathOf('apiserver'), { [PAUSED]: 'true' });
    await expect.poll(() => own('apiserver')).toHaveProperty('Paused');
    await cluster.api.delete(budget);
    const [before, [template]] = [await certificate(PAIRS[0]), await templates()];
    await cluster.annotate(pathOf('apiserver'), { [RENEW]: 'now' });
    await expect.poll(async () => (await templates())[0]).not.toEqual(template);
    const renewed = await certificate(PAIRS[0]);
    expect(renewed).not.toBe(before);
    expect(chainFault(renewed, decodeBase64((await cluster.api.get(API_SERVICE)).spec.caBundle))).toBeUndefined();

    await cluster.annotate(INSTALLATION, { [PAUSED]: 'true' });
    await cluster.says('Available', /while the Installation has/, 'goldmane');
    await cluster.annotate(pathOf('apiserver'), { [PAUSED]: null });
    await cluster.says('Available', /while the Installation has/, 'apiserver');
    expect(await cluster.uid(budget)).toBeUndefined();
    await cluster.annotate(INSTALLATION, { [PAUSED]: null });
    await expect.poll(() => cluster.uid(budget)).toBeDefined();
    expect(await certificate(PAIRS[0])).toBe(renewed);
  });

  test('another release is left alone, but for renewal, until ours is back', async () => {
    const crd = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/whiskers.operator.tigera.io';
    const others = [CSI, CONTROLLERS, ...ADDONS.map(deploymentOf)];
    const images = () =>
      Promise.all(
        [NODE, TYPHA, ...others].map(async (path) => (await cluster.template(path)).spec.containers[0].image),
      );
    const moveTo = async (release: string, paths: string[]) => {
      for (const path of paths) {
        const { name, image } = (await cluster.template(path)).spec.containers[0];
        const containers = [{ name, image: image.replace(/v[\d.]+$/, release) }];
        // The objects of older releases lack this label.
        const metadata = { labels: { 'app.kubernetes.io/managed-by': null } };
        await cluster.api.patch(path, { metadata, spec: { template: { spec: { containers } } } }, 'strategic');
      }
    };
    const ours = await images();
    await cluster.stop();
    await moveTo('v3.34.0', [NODE, TYPHA, ...others]);
    const { versions } = (await cluster.api.get(crd)).spec;
    versions[0].schema.openAPIV3Schema.properties.spec.properties.newer = { type: 'string' };
    await cluster.api.patch(crd, { spec: { versions } });
    const theirs = await images();

    const changes = await cluster.changesDuring(async () => {
      await cluster.run();
      for (const name of ['calico', ...ADDONS])
        await cluster.says(
          'Degraded',
          /Calico v3.34.0 is installed, and this operator supports only v3.31, v3.32 and v3.33/,
          name,
        );
    });
    expect(changes).toEqual([]);
    expect(await cluster.installed.cli(['status'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Calico v3.34.0 is installed'),
    });

    const pairs = ['node-certs', 'typha-certs', ...PAIRS];
    const old = await Promise.all(pairs.map(certificate));
    for (const path of [INSTALLATION, ...ADDONS.map(pathOf)]) await cluster.annotate(path, { [RENEW]: 'unknown' });
    for (const [index, name] of pairs.entries()) await expect.poll(() => certificate(name)).not.toBe(old[index]);
    await cluster.settle();
    expect(await images()).toEqual(theirs);

    await moveTo('v3.32.1', [NODE, TYPHA]);
    await expect.poll(images).toEqual(ours);
    await allSettled();
  });

  test("a user's own pair for Goldmane is kept, and Whisker is made to trust it", async () => {
    const now = Date.now();
    const pair = await issue({ commonName: 'mine', dnsNames: ['goldmane'], lifetimeMs: 9e9 }, now);
    const source = `${cluster.home}/secrets/goldmane-key-pair`;
    const [, , before] = await templates();
    await cluster.api.patch(source, { data: secretData({ 'tls.crt': pair.chain, 'tls.key': pair.key }) });
    await expect.poll(() => certificate(PAIRS[1])).toBe(pair.chain);
    await expect.poll(async () => (await templates())[2]).not.toEqual(before);
    expect((await cluster.api.get(`${SYSTEM}/configmaps/whisker-ca-bundle`)).data['ca.crt']).toContain(pair.chain);
    await ready('goldmane');
    expect(decodeBase64((await cluster.api.get(source)).data['tls.crt'])).toBe(pair.chain);

    await cluster.api.delete(source);
    await expect.poll(() => certificate(PAIRS[1])).not.toBe(pair.chain);
  });

  test('an override is applied and taken back, and a second APIServer is refused', async () => {
    const metrics = `${SYSTEM}/services/goldmane-metrics`;
    const selector = async () => (await cluster.template(deploymentOf('goldmane'))).spec.nodeSelector;
    const template = { spec: { nodeSelector: { disk: 'ssd' } } };
    await add('goldmane', { metricsPort: 9090, goldmaneDeployment: { spec: { template } } });
    await expect.poll(selector).toEqual({ disk: 'ssd', 'kubernetes.io/os': 'linux' });
    expect((await cluster.api.get(metrics)).spec.ports).toMatchObject([{ port: 9090 }]);
    await add('goldmane');
    await expect.poll(selector).toEqual({ 'kubernetes.io/os': 'linux' });
    await expect.poll(() => cluster.uid(metrics)).toBeUndefined();

    const second = `${API}/apiservers/tigera-secure`;
    const registered = await cluster.uid(API_SERVICE);
    await cluster.api.apply({ ...RESOURCES[0], metadata: { name: 'tigera-secure' } });
    await expect
      .poll(async () => summariseStatus(await cluster.api.get(second)).Degraded)
      .toMatch(/only the APIServer named "default"/);
    await cluster.api.delete(second);
    await allSettled();
    expect(await cluster.uid(API_SERVICE)).toBe(registered);
    await expect(cluster.api.apply({ ...RESOURCES[1], metadata: { name: 'other' } })).rejects.toThrow(/name must be/);
  });

  test('a broken Goldmane never holds up calico-node', async () => {
    const release = cluster.plane.kubelet.fail(podsOf('goldmane'), 'CrashLoopBackOff');
    await cluster.says('Degraded', /PodFailure.*goldmane/, 'goldmane');
    await add('goldmane', { metricsPort: 70000 });
    await cluster.says('Degraded', /spec.metricsPort: must be from 0 to 65535/, 'goldmane');
    await cluster.api.delete(`${SYSTEM}/services/goldmane`);
    await cluster.api.delete(NODE);
    await cluster.api.apply({ ...STOCK, spec: { ...STOCK.spec, nodeMetricsPort: 9091 } }, { force: true });
    await expect.poll(() => cluster.uid(NODE)).toBeDefined();
    await cluster.available();
    expect(await cluster.env(NODE)).toMatchObject({ FELIX_PROMETHEUSMETRICSPORT: '9091' });
    expect(await cluster.uid(`${SYSTEM}/services/goldmane`)).toBeUndefined();
    release();
    await add('goldmane');
    await ready('goldmane');
  });
});

describe('in any order', () => {
  const orders = ADDONS.flatMap((first) => {
    const rest = ADDONS.filter((addon) => addon !== first);
    return [rest, rest.toReversed()].map((others) => [first, ...others]);
  });

  test.each(orders)('%s, %s and %s can be removed and added', async (...order) => {
    const present = new Set(ADDONS);
    const check = async () => {
      const lonely = present.has('whisker') && !present.has('goldmane');
      if (lonely) await cluster.says('Degraded', /Goldmane not found.*create a Goldmane/, 'whisker');
      await ready(...[...present].filter((addon) => addon !== 'whisker' || !lonely));
    };
    for (const addon of order) {
      await cluster.api.delete(pathOf(addon));
      present.delete(addon);
      await expect.poll(holds).not.toContain(`operator.tigera.io/${addon}-controller`);
      await check();
    }
    await expect.poll(leftovers).toEqual([]);
    expect([await holds(), await cluster.uid(API_SERVICE)]).toEqual([[], undefined]);
    for (const addon of order) {
      await add(addon);
      present.add(addon);
      await check();
    }
  });
});

let stopApi: () => Promise<void>;

async function serveCalicoApi(): Promise<void> {
  stopApi = await startCalicoApi(cluster.plane);
  await cluster.says('Available', /All objects available$/, 'tiers');
}

async function silenceCalicoApi(): Promise<void> {
  await stopApi();
  await cluster.says('Progressing', /waiting for APIService v3.projectcalico.org/, 'tiers');
}

describe("once Calico's API answers", () => {
  beforeEach(serveCalicoApi);
  afterEach(silenceCalicoApi);

  const policies = async () =>
    (await cluster.api.list(`${V3}/networkpolicies`)).map(({ metadata }) => `${metadata.namespace}/${metadata.name}`);
  const nodeLocal = `${V3}/globalnetworkpolicies/calico-system.node-local-dns`;
  const inTier = (name: string) => `${V3}/namespaces/calico-system/networkpolicies/calico-system.${name}`;

  async function expectSettled(): Promise<void> {
    await allSettled();
    expect(await cluster.writesDuring(() => cluster.run())).toEqual([]);
    const [diff, status] = await Promise.all(['diff', 'status'].map((command) => cluster.installed.cli([command])));
    expect(diff).toMatchObject({ code: 0, stderr: '' });
    expect(status).toMatchObject({ code: 0, stderr: '' });
  }

  test('the tier and the policies are made, and stay settled', async () => {
    const inSystem = ['apiserver-access', 'default-deny', 'goldmane', 'kube-controller-access', 'whisker'];
    await expect
      .poll(policies)
      .toEqual([
        ...inSystem.map((name) => `calico-system/calico-system.${name}`),
        'kube-system/calico-system.cluster-dns',
      ]);
    const tier = await cluster.api.get(`${V3}/tiers/calico-system`);
    expect([tier.spec, tier.metadata.ownerReferences]).toEqual([{ order: 100, defaultAction: 'Deny' }, undefined]);
    await expectSettled();
  });

  test("policies with an earlier release's record, or with none as the Go operator leaves them, keep their rules", async () => {
    const record = 'operator.tigera.io/last-applied-configuration';
    const specs = async () => (await cluster.api.list(`${V3}/networkpolicies`)).map(({ spec }) => spec);
    await expect.poll(policies).toHaveLength(6);
    const before = await specs();
    await cluster.stop();
    const { annotations } = (await cluster.api.get(inTier('goldmane'))).metadata;
    const withEmptyEnds = annotations[record].replace('"protocol":"TCP"', '$&,"source":{}');
    await cluster.annotate(inTier('goldmane'), { [record]: withEmptyEnds });
    await cluster.annotate(inTier('whisker'), { [record]: null });
    await cluster.run();
    await expectSettled();
    expect(await specs()).toEqual(before);
  });

  test("an earlier release's Kubernetes policies go once the tier's replace them, and an upgrade waits for that", async () => {
    const plain = '/apis/networking.k8s.io/v1/namespaces/calico-system/networkpolicies';
    const names = async () => (await cluster.api.list(plain)).map(({ metadata }) => metadata.name);
    await expect.poll(policies).toHaveLength(6);
    await cluster.annotate(pathOf('whisker'), { [PAUSED]: 'true' });
    await cluster.settle();
    await cluster.api.delete(inTier('whisker'));
    for (const name of ['whisker', 'mine', 'allow-apiserver', 'goldmane'])
      await cluster.api.create(plain, { metadata: { name }, spec: { podSelector: {} } });
    await expect.poll(names).toEqual(['mine', 'whisker']);

    const typhaReads = async () =>
      (await cluster.api.get(`${RBAC}/clusterroles/calico-typha`)).rules.flatMap(({ resources }) => resources);
    await cluster.stop();
    await cluster.api.patch(`${INSTALLATION}/status`, { status: { calicoVersion: 'v3.31.7' } });
    await cluster.run();
    await cluster.says('Progressing', /to replace NetworkPolicy calico-system\/whisker.*\(removals\)/);
    expect(await typhaReads()).toEqual(expect.arrayContaining(['ipamconfigs', 'ipamconfigurations']));

    await cluster.annotate(pathOf('whisker'), { [PAUSED]: null });
    await expect.poll(names).toEqual(['mine']);
    await expect.poll(async () => (await cluster.api.get(INSTALLATION)).status.calicoVersion).toBe('v3.32.1');
    await expect.poll(typhaReads).not.toContain('ipamconfigs');
    expect(await cluster.uid(inTier('whisker'))).toBeDefined();
    await cluster.api.delete(`${plain}/mine`);
  });

  test('a restart writes nothing though discovery fails at first', async () => {
    await allSettled();
    const proxy = await startProxy(cluster.plane);
    const discovery = ({ path }) => path.split('?')[0] === V3;
    proxy.inject(discovery, respond(503));
    const kubeconfig = await cluster.plane.kubeconfigFor('tigera-operator', 'tigera-operator', { proxy });
    const writes = await cluster.writesDuring(() => cluster.run({ kubeconfig }));
    await cluster.run();
    proxy.stop();
    expect(proxy.requests(discovery)).not.toEqual([]);
    expect(writes).toEqual([]);
  });

  test('a policy that is replaced by one without labels is repaired', async () => {
    for (const path of ['default-deny', 'goldmane'].map(inTier)) {
      await expect.poll(() => cluster.uid(path)).toBeDefined();
      const { metadata, spec, ...type } = await cluster.api.get(path);
      const opened = { ...spec, ingress: [{ action: 'Allow' }] };
      await cluster.api.put(path, { ...type, metadata: { ...metadata, labels: {} }, spec: opened });
      await expect.poll(async () => (await cluster.api.get(path)).metadata.labels).toEqual(metadata.labels);
      expect((await cluster.api.get(path)).spec).toEqual(spec);
    }
  });

  test('pools are written through it, and an unlisted one stays until its pods have gone', async () => {
    const pod = '/api/v1/namespaces/default/pods/tenant';
    const list = (...more: object[]) => {
      const calicoNetwork = { ipPools: [...STOCK.spec.calicoNetwork.ipPools, ...more] };
      return cluster.api.patch(INSTALLATION, { spec: { calicoNetwork } });
    };
    const extra = { name: 'extra', cidr: '10.21.0.0/24', encapsulation: 'VXLAN' };
    const modes = async () => (await cluster.api.get(`${CALICO}/ippools/extra`))?.spec;
    await list(extra);
    await expect.poll(modes).toMatchObject({ ipipMode: 'Never', vxlanMode: 'Always' });
    await list({ ...extra, encapsulation: 'None' });
    await expect.poll(modes).toMatchObject({ ipipMode: 'Never', vxlanMode: 'Never' });

    const containers = [{ name: 'app', image: 'app' }];
    await cluster.api.create('/api/v1/namespaces/default/pods', { metadata: { name: 'tenant' }, spec: { containers } });
    await cluster.api.patch(`${pod}/status`, { status: { podIP: '10.21.0.7', podIPs: [{ ip: '10.21.0.7' }] } });
    await list();
    await cluster.says('Degraded', /IPPool extra is not listed, but is kept because .* in use/, 'ippools');
    expect(await modes()).toBeDefined();
    await cluster.api.delete(pod);
    await expect.poll(modes).toBeUndefined();
  });

  test('the policies follow the resources and a DNS cache', async () => {
    await add('goldmane', { metricsPort: 9090 });
    await expect
      .poll(async () => (await cluster.api.get(inTier('goldmane')))?.spec.ingress)
      .toMatchObject([7443, 9090].map((port) => ({ action: 'Allow', destination: { ports: [port] } })));
    await expect.poll(policies).toContain('calico-system/calico-system.whisker');
    await cluster.api.delete(pathOf('whisker'));
    await expect.poll(policies).not.toContain('calico-system/calico-system.whisker');
    await add('whisker');

    const at = (name: string) => ({ name, namespace: 'kube-system' });
    const labels = { app: 'cache' };
    const template = { metadata: { labels }, spec: { containers: [{ name: 'cache', image: 'cache' }] } };
    const spec = { selector: { matchLabels: labels }, template };
    const [dns] = await cluster.api.apply([
      { apiVersion: 'v1', kind: 'Service', metadata: at('kube-dns'), spec: { ports: [{ port: 53 }] } },
      { apiVersion: 'apps/v1', kind: 'DaemonSet', metadata: at('node-local-dns'), spec },
    ]);
    await expect
      .poll(async () => (await cluster.api.get(nodeLocal))?.spec.egress)
      .toMatchObject([{ protocol: 'UDP', destination: { nets: [`${dns.spec.clusterIP}/32`], ports: [53] } }]);
    await expectSettled();
    await cluster.api.delete('/apis/apps/v1/namespaces/kube-system/daemonsets/node-local-dns');
    await expect.poll(() => cluster.uid(nodeLocal)).toBeUndefined();
  });

  test('and then stops answering, all else goes on', async () => {
    await cluster.api.apply({ ...STOCK, spec: { ...STOCK.spec, nodeMetricsPort: 9091 } }, { force: true });
    await expect.poll(() => cluster.env(NODE)).toHaveProperty('FELIX_PROMETHEUSMETRICSPORT');
    await silenceCalicoApi();
    await add('whisker', { notifications: 'Disabled' });
    await cluster.api.apply(STOCK, { force: true });
    await expect.poll(() => cluster.env(deploymentOf('whisker'))).toMatchObject({ NOTIFICATIONS: 'Disabled' });
    await expect.poll(() => cluster.env(NODE)).not.toHaveProperty('FELIX_PROMETHEUSMETRICSPORT');
    await allSettled();
  });
});

describe('uninstalling', () => {
  test('keeps calico-node until the three and their pods have gone, and leaves nothing', SPOILS, async () => {
    await serveCalicoApi();
    await silenceCalicoApi();
    const [pod] = await cluster.api.list(`${SYSTEM}/pods?labelSelector=k8s-app%3Dwhisker`);
    const podPath = `${SYSTEM}/pods/${pod.metadata.name}`;
    await cluster.api.patch(podPath, { metadata: { finalizers: ['example.test/hold'] } });
    await cluster.api.delete(INSTALLATION);
    await cluster.says('Degraded', /being deleted; delete this Goldmane too/, 'goldmane');
    await cluster.api.delete(pathOf('whisker'));
    await cluster.api.delete(pathOf('goldmane'));

    const uninstalled = cluster.installed.cli(['uninstall', '--yes']);
    await expect.poll(holds).toEqual(['operator.tigera.io/whisker-controller']);
    await cluster.says('Progressing', /waiting for finalizer operator.tigera.io\/whisker-controller to be lifted$/);
    expect(await cluster.uid(NODE)).toBeDefined();
    await cluster.api.patch(podPath, { metadata: { finalizers: null } });

    expect(await uninstalled).toMatchObject({ code: 0, stdout: expect.stringMatching(/APIService v3[^]*Uninstalled/) });
    await expect.poll(leftovers).toEqual([]);
    expect(await cluster.uid(INSTALLATION)).toBeUndefined();
    await expect.poll(() => cluster.uid(`${API}/tigerastatuses/tiers`)).toBeUndefined();
  });
});
