/** The Calico chart's resources, through the life of a release, beside the running operator. */
import { conditionOf, parseObjects, startControlPlane } from '@operators/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bundleOf, runDeployment, useCharts, withJobs } from '../test/chart-support.ts';

const APP = 'calico-operator';
const NS = 'tigera-operator';
const API = '/apis/operator.tigera.io/v1';
const INSTALLATION = `${API}/installations/default`;
const FELIX = '/apis/crd.projectcalico.org/v1/felixconfigurations/default';
const FELIX_TYPE = { apiVersion: 'crd.projectcalico.org/v1', kind: 'FelixConfiguration' };
const CRD = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/installations.operator.tigera.io';
const OPERATOR = `/apis/apps/v1/namespaces/${NS}/deployments/tigera-operator`;
const ENDPOINT = `/api/v1/namespaces/${NS}/configmaps/kubernetes-services-endpoint`;
const POOLS = { calicoNetwork: { ipPools: [{ cidr: '10.244.0.0/16' }] } };

// Every revision applies the CRDs, which takes seconds on a busy machine.
vi.setConfig({ testTimeout: 300_000 });

const charts = useCharts('calico');
const CHART = charts.path(APP);
let plane, api;

beforeEach(async () => {
  plane = await startControlPlane();
  api = plane.api;
  await api.create('/api/v1/namespaces', { metadata: { name: NS } });
});
afterEach(() => plane?.stop());

const helm = (...words) => charts.helm(plane.kubeconfig, ...words, '-n', NS);
const startOperator = () => runDeployment(plane, APP, NS, 'tigera-operator');
const isReady = async () => conditionOf(await api.get(INSTALLATION), 'Ready')?.status === 'True';

/** The UIDs of the resources that exist and are not going. */
async function resources() {
  const plurals = ['installations', 'apiservers', 'goldmanes', 'whiskers'];
  const found = await Promise.all(plurals.map((plural) => api.get(`${API}/${plural}/default`)));
  const staying = found.filter((live) => live && !live.metadata.deletionTimestamp);
  return Object.fromEntries(staying.map(({ kind, metadata }) => [kind, metadata.uid]));
}

test('a first install makes the resources, later revisions change them, and an uninstall takes them only if told to', async () => {
  const values = {
    installation: POOLS,
    apiServer: { enabled: false },
    kubernetesServiceEndpoint: { host: '192.0.2.1' },
  };
  await helm('install', 'calico', CHART, values);
  const { Whisker, ...others } = await resources();
  expect([Whisker, others]).toEqual([
    expect.any(String),
    { Installation: expect.any(String), Goldmane: expect.any(String) },
  ]);
  await startOperator();
  await expect.poll(isReady).toBe(true);

  await helm('upgrade', 'calico', CHART, '--reuse-values', {
    installation: { nodeMetricsPort: 9091 },
    whisker: { enabled: false },
  });
  expect(await resources()).toEqual(others);
  expect((await api.get(INSTALLATION)).spec).toMatchObject({ ...POOLS, nodeMetricsPort: 9091 });
  await helm('upgrade', 'calico', CHART, '--reuse-values', { goldmane: { enabled: false } });
  expect(await resources()).toEqual({ Installation: others.Installation });

  await helm('rollback', 'calico', '1');
  const restored = await resources();
  expect(restored).toEqual({
    Installation: others.Installation,
    Goldmane: expect.any(String),
    Whisker: expect.any(String),
  });
  expect((await api.get(INSTALLATION)).spec.nodeMetricsPort).toBeUndefined();

  await helm('upgrade', 'calico', CHART, values);
  await plane.audit.settle(1500);
  const node = async () =>
    (await api.get('/apis/apps/v1/namespaces/calico-system/daemonsets/calico-node')).spec.template;
  const running = await node();
  // Helm deletes the Deployment ahead of the roles, so the operator still acts when it has gone.
  await api.delete(OPERATOR);
  await plane.audit.settle(1500);
  await helm('uninstall', 'calico');
  expect(await node()).toEqual(running);
  expect(await resources()).toEqual(restored);
  expect(await api.get(ENDPOINT)).toBeDefined();

  await expect(helm('install', 'calico', CHART)).rejects.toThrow('running Installation (calicoNetwork)');
});

test('Felix is configured before the Installation exists, and deleteOnUninstall waits for the teardown', async () => {
  const values = {
    defaultFelixConfiguration: { enabled: true, logSeverityScreen: 'Warning' },
    deleteOnUninstall: true,
  };
  const installed = await withJobs(plane, APP, NS, helm('install', 'calico', CHART, values));
  expect(installed).toEqual({ output: expect.any(String), jobs: [expect.objectContaining({ code: 0 })] });
  await plane.restartControllers();
  await startOperator();
  await expect.poll(isReady).toBe(true);
  await helm('upgrade', 'calico', CHART, values);
  expect((await api.get(FELIX)).spec).toMatchObject({ logSeverityScreen: 'Warning', healthPort: 9099 });

  const removed = await withJobs(plane, APP, NS, helm('uninstall', 'calico'));
  expect(removed).toEqual({ output: expect.any(String), jobs: [expect.objectContaining({ code: 0 })] });
  expect(await api.get(INSTALLATION)).toBeUndefined();
  expect(await resources()).toEqual({});
  expect(await api.get('/apis/apps/v1/namespaces/calico-system/daemonsets/calico-node')).toBeUndefined();
  expect(await api.get(OPERATOR)).toBeUndefined();
});

test('an Installation that was made with kubectl is never taken over, added to or deleted', async () => {
  await helm('install', 'calico', CHART, '--wait');
  expect(await resources()).toEqual({});
  await api.apply({
    apiVersion: 'operator.tigera.io/v1',
    kind: 'Installation',
    metadata: { name: 'default' },
    spec: POOLS,
  });
  const before = await api.get(INSTALLATION);

  const notes = await helm('upgrade', 'calico', CHART, {
    installation: { nodeMetricsPort: 1 },
    deleteOnUninstall: true,
  });
  expect(notes).toContain('installation has no effect');
  expect(notes).toContain('deleteOnUninstall has no effect');
  await expect(helm('upgrade', 'calico', CHART, { installation: { enabled: true } })).rejects.toThrow(
    'cannot be imported',
  );
  await helm('uninstall', 'calico');
  expect(await api.get(INSTALLATION)).toEqual(before);
  expect(Object.keys(await resources())).toEqual(['Installation']);
});

/** A chart with the names, the selector and the kinds of values that upstream's has. It holds no CRD. */
function writeFormerChart(manifests) {
  const { metadata, spec } = manifests.find(({ kind }) => kind === 'Deployment');
  const [{ name }] = spec.template.spec.containers;
  const container = { name, image: 'quay.io/tigera/operator:v1.42.3', command: ['operator'] };
  const template = { metadata: spec.template.metadata, spec: { containers: [container] } };
  const resource = (kind, own = {}) => ({
    apiVersion: 'operator.tigera.io/v1',
    kind,
    metadata: { name: 'default' },
    spec: own,
  });
  const installation = {
    kubeletVolumePluginPath: 'None',
    kubernetesProvider: '',
    controlPlaneReplicas: 2,
    nonPrivileged: 'Disabled',
  };
  const objects = [
    ...manifests.filter(({ kind }) => /^(ServiceAccount|ClusterRole)/.test(kind)),
    { apiVersion: 'apps/v1', kind: 'Deployment', metadata, spec: { selector: { matchLabels: { name } }, template } },
    resource('Installation', { ...installation, ...POOLS }),
    ...['APIServer', 'Goldmane', 'Whisker'].map((kind) => resource(kind)),
    { ...resource(FELIX_TYPE.kind), ...FELIX_TYPE },
  ];
  charts.write('former/Chart.yaml', { apiVersion: 'v2', name: 'tigera-operator', version: '3.32.1' });
  charts.write('former/templates/all.yaml', objects.map((object) => JSON.stringify(object)).join('\n---\n'));
  charts.write('former/values.yaml', {
    installation: { enabled: true, ...installation },
    imagePullSecrets: {},
    tigeraOperator: { registry: 'quay.io', image: 'tigera/operator', version: 'v1.42.3' },
  });
  return charts.path('former');
}

test("a release of upstream's chart is upgraded and rolled back with its resources and CRDs left as they are", async () => {
  const printed = await plane.sandbox.run(process.execPath, [bundleOf(APP), 'manifests']);
  const manifests = parseObjects(printed.stdout);
  await api.apply(manifests.filter(({ kind }) => kind === 'CustomResourceDefinition'));
  await plane.addApis([{ ...FELIX_TYPE, plural: 'felixconfigurations', namespaced: false }]);
  const settings = { installation: POOLS, defaultFelixConfiguration: { enabled: true } };
  await helm('install', 'calico', writeFormerChart(manifests), settings);
  const state = async () => ({
    resources: await resources(),
    crd: (await api.get(CRD)).metadata.resourceVersion,
    deployment: (await api.get(OPERATOR)).metadata.uid,
  });
  const container = async () => (await api.get(OPERATOR)).spec.template.spec.containers[0];
  const before = await state();
  expect(Object.keys(before.resources)).toHaveLength(4);

  const off = { ...settings, installation: { enabled: false } };
  await expect(helm('upgrade', 'calico', CHART, { installation: POOLS })).rejects.toThrow('would delete FelixConf');
  await expect(helm('upgrade', 'calico', CHART, off)).rejects.toThrow('Helm would delete the Installation');
  const unknown = { ...settings, installation: { later: 1 } };
  await expect(helm('upgrade', 'calico', CHART, unknown)).rejects.toThrow('installation.later: CRD installations');
  for (const flags of [[], ['--reuse-values']]) {
    expect(await helm('upgrade', 'calico', CHART, ...flags)).toContain('did not make these CRDs');
    expect(await state()).toEqual(before);
    expect(await container()).toMatchObject({ image: expect.stringContaining(APP) });
    expect((await container()).command).toBeUndefined();
    await helm('rollback', 'calico', '1');
    expect(await state()).toEqual(before);
    expect(await container()).toMatchObject({ command: ['operator'] });
  }

  // The Go operator writes its defaults into the spec, and so owns those fields.
  const ipPools = [{ ...POOLS.calicoNetwork.ipPools[0], name: 'default-ipv4-ippool', blockSize: 26 }];
  const filled = { kubernetesProvider: 'Kind', calicoNetwork: { ipPools } };
  await api.patch(INSTALLATION, { spec: filled }, { manager: 'operator' });
  const notes = await helm('upgrade', 'calico', CHART, {
    ...settings,
    installation: { ...POOLS, kubernetesProvider: '' },
  });
  expect(notes).toMatch(/filled in \(blockSize.*name\)/);
  expect((await api.get(INSTALLATION)).spec).toMatchObject(filled);
  await helm('upgrade', 'calico', CHART, off);
  expect(await state()).toEqual(before);
});
