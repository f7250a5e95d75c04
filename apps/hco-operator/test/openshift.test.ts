import { resolve } from 'node:path';
import { issue, secretData } from '@operators/core';
import { addOpenShift, decodeBase64, pathOf, requestLocal } from '@operators/testing';
import { BEFORE_INSTALL, INSTALLS, sharePlane, SPOILS } from '@operators/testing/vitest';
import { expect, test } from 'vitest';
import { HC, install, KUBEVIRT, NS, OPERATOR, PRIORITY } from './cluster.ts';

const CONFIG = '/apis/config.openshift.io/v1';
const INGRESS = `${CONFIG}/ingresses/cluster`;
const CONSOLE = '/apis/operator.openshift.io/v1/consoles/cluster';
const CSV = `/apis/operators.coreos.com/v1alpha1/namespaces/${NS}/clusterserviceversions/hco`;
const CONDITION = `/apis/operators.coreos.com/v2/namespaces/${NS}/operatorconditions/hco`;
const SSP = `/apis/ssp.kubevirt.io/v1beta3/namespaces/${NS}/ssps/ssp-${NS}`;
const ROUTE = `/apis/route.openshift.io/v1/namespaces/${NS}/routes/hyperconverged-cluster-cli-download`;
const STREAMS = '/apis/image.openshift.io/v1/imagestreams';
const APPS = `/apis/apps/v1/namespaces/${NS}`;
const MAPS = `/api/v1/namespaces/${NS}/configmaps`;
const RECORD = 'hco.kubevirt.io/last-applied';

let plane, api, hco, standIns, running, status, ready, replace, specAt, eventsOn;

async function start() {
  const env = {
    OPERATOR_CONDITION_NAME: 'hco',
    KV_CONSOLE_PLUGIN_IMAGE: 'registry.example/plugin',
    KV_CONSOLE_PROXY_IMAGE: 'registry.example/proxy',
  };
  running = await hco.start({ env, cwd: resolve(import.meta.dirname, '../assets') });
}

const ourWrites = (mark) => plane.audit.writes(mark).filter(({ user }) => user.includes(NS));
const relatedPaths = async () =>
  Promise.all(
    (await status()).relatedObjects.map(({ apiVersion, kind, ...metadata }) =>
      pathOf(api, { apiVersion, kind, metadata }),
    ),
  );
const upgradeable = async () =>
  (await specAt(CONDITION)).conditions?.map(({ status, reason }) => `${status} ${reason}`).join();

async function setUp(started) {
  plane = started;
  api = plane.api;
  await addOpenShift(plane);
  const namespaced = (apiVersion, kind, plural = `${kind.toLowerCase()}s`) => ({
    apiVersion,
    kind,
    plural,
    namespaced: true,
  });
  await plane.addApis([
    { apiVersion: 'config.openshift.io/v1', kind: 'Ingress', plural: 'ingresses', namespaced: false, status: true },
    namespaced('operators.coreos.com/v2', 'OperatorCondition'),
    namespaced('k8s.cni.cncf.io/v1', 'NetworkAttachmentDefinition', 'network-attachment-definitions'),
  ]);
  ({ hco, standIns, status, ready, replace, specAt, eventsOn } = await install(plane));

  const metadata = { name: 'hco', namespace: NS };
  const [csv] = await api.apply([
    { apiVersion: 'operators.coreos.com/v1alpha1', kind: 'ClusterServiceVersion', metadata },
    { apiVersion: 'operators.coreos.com/v2', kind: 'OperatorCondition', metadata, spec: {} },
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'images' } },
  ]);
  await api.patch(`${APPS}/deployments/${OPERATOR}`, {
    metadata: { ownerReferences: [{ apiVersion: csv.apiVersion, kind: csv.kind, name: 'hco', uid: csv.metadata.uid }] },
  });
  await api.patch(`${CONFIG}/infrastructures/cluster`, {
    metadata: { labels: { 'hypershift.openshift.io/managed': 'true' } },
    status: { controlPlaneTopology: 'External' },
  });
  await api.patch(CONSOLE, { spec: { plugins: ['other'] } });
  await start();
}

async function installEverything() {
  const annotations = { 'hco.kubevirt.io/deployPasstNetworkBinding': 'true', 'hco.kubevirt.io/deployAIE': 'true' };
  await replace({ higherWorkloadDensity: { memoryOvercommitPercentage: 150 } }, annotations);
  await ready();
}

async function addForeignStream() {
  const metadata = { name: 'fedora-container-disk', namespace: 'default' };
  const [stream] = await api.apply({ apiVersion: 'image.openshift.io/v1', kind: 'ImageStream', metadata, spec: {} });
  return stream;
}

sharePlane({
  nodes: 2,
  setUp,
  async restore() {
    await installEverything();
    await api.delete('/apis/image.openshift.io/v1/namespaces/default/imagestreams');
    await plane.audit.settle(200);
  },
  tearDown: () => standIns?.stop(),
});

test(
  'before there is a HyperConverged: monitoring, node labels for a hosted control plane, and consent to upgrades',
  BEFORE_INSTALL,
  async () => {
    await expect.poll(upgradeable).toBe('True Upgradeable');
    expect(await api.list(`/apis/monitoring.coreos.com/v1/prometheusrules`)).toHaveLength(2);
    expect((await api.get(`/api/v1/namespaces/${NS}`)).metadata.labels['openshift.io/cluster-monitoring']).toBe('true');
    const labels = (await api.list('/api/v1/nodes')).map(
      ({ metadata }) => metadata.labels['node-role.kubevirt.io/control-plane'],
    );
    expect(labels).toEqual(['set-to-allow-kubevirt-deployment', 'set-to-allow-kubevirt-deployment']);
  },
);

test('installs every operand and data file, with no refused write', INSTALLS, async () => {
  await installEverything();

  const { relatedObjects, dataImportCronTemplates, dataImportSchedule } = await status();
  expect(relatedObjects.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining([
      'ServiceMonitor',
      'SSP',
      'ConsolePlugin',
      'ConsoleQuickStart',
      'ImageStream',
      'SecurityContextConstraints',
    ]),
  );
  expect(await api.get(`/api/v1/namespaces/openshift-config-managed/configmaps/${NS}-dashboard`)).toBeDefined();
  expect(dataImportCronTemplates.map(({ metadata }) => metadata.name)).toEqual([
    'centos-stream10-image-cron',
    'centos-stream9-image-cron',
    'fedora-image-cron',
  ]);
  expect((await specAt(SSP)).commonTemplates.dataImportCronTemplates[0].spec).toMatchObject({
    schedule: dataImportSchedule,
    retentionPolicy: 'None',
  });
  expect((await specAt(CONSOLE)).plugins).toEqual(['other', 'kubevirt-plugin']);
  expect((await api.get(CSV)).metadata.annotations).toEqual({ 'console.openshift.io/disable-operand-delete': 'true' });
  await expect.poll(eventsOn('ClusterServiceVersion')).toContain('Normal Updated: Updated Console cluster');
  expect(ourWrites(0).filter(({ code }) => code >= 300)).toEqual([]);
});

test('a preview that lacks the data files finds no change of the boot images', async () => {
  const { stdout, stderr } = await hco.cli(['diff']);
  expect({ stdout, stderr }).toEqual({ stdout: expect.stringMatching(/^No changes/i), stderr: '' });
});

test('a restart writes nothing but the lease', async () => {
  await running.stop();
  await plane.audit.settle(500);
  const mark = plane.audit.mark();
  await start();
  const token = decodeBase64((await api.get(`/api/v1/namespaces/${NS}/secrets/hco-bearer-auth`)).data.token);
  await expect
    .poll(async () => (await requestLocal(running.metricsPort, '/metrics', { tls: true, token })).body)
    .toContain('kubevirt_hco_hyperconverged_cr_exists 1');
  await plane.audit.settle();
  expect(ourWrites(mark)).toEqual([]);
});

test('takes over objects that have no record, changing no pod template and deleting nothing', async () => {
  await running.stop();
  const asPredecessor = (path, patch) => api.patch(path, patch, { manager: OPERATOR });
  for (const path of await relatedPaths()) await asPredecessor(path, { metadata: { annotations: { [RECORD]: null } } });
  await asPredecessor(PRIORITY, { description: 'In other words' });
  await asPredecessor(`${APPS}/daemonsets/passt-binding-cni`, {
    spec: { template: { metadata: { annotations: { description: 'In other words' } } } },
  });
  const templates = async () =>
    [...(await api.list(`${APPS}/deployments`)), ...(await api.list(`${APPS}/daemonsets`))].map(
      ({ spec }) => spec.template,
    );
  const [before, mark] = [await templates(), plane.audit.mark()];

  await start();
  await expect.poll(async () => (await api.get(KUBEVIRT)).metadata.annotations).toHaveProperty([RECORD]);
  await plane.audit.settle();
  expect(await templates()).toEqual(before);
  await api.patch(PRIORITY, { description: 'An edit' });
  await expect.poll(async () => (await api.get(PRIORITY)).description).toBe('In other words');
  expect(ourWrites(mark).filter(({ verb }) => verb === 'delete')).toEqual([]);
});

test("the console's settings keep their users' edits, and regain only what is missing or a fact", async () => {
  await api.patch(`${MAPS}/kubevirt-user-settings`, { data: { alice: '{}' } });
  await api.patch(`${MAPS}/kubevirt-ui-features`, {
    data: { nodePortEnabled: 'true', loadBalancerEnabled: null, ipStackType: 'DualStack', mine: 'x' },
  });
  await expect
    .poll(async () => (await api.get(`${MAPS}/kubevirt-ui-features`)).data)
    .toMatchObject({ nodePortEnabled: 'true', loadBalancerEnabled: 'true', ipStackType: 'IPv4SingleStack', mine: 'x' });
  expect((await api.get(`${MAPS}/kubevirt-user-settings`)).data).toEqual({ alice: '{}' });
});

test("follows the cluster's TLS profile", async () => {
  await api.patch(`${CONFIG}/apiservers/cluster`, { spec: { tlsSecurityProfile: { type: 'Modern', modern: {} } } });
  await expect
    .poll(async () => (await api.get(`${MAPS}/nginx-conf`)).data['nginx.conf'])
    .toContain('ssl_protocols TLSv1.3;');
  await expect
    .poll(async () => (await specAt(`${APPS}/deployments/kubevirt-apiserver-proxy`)).template.spec.containers[0].args)
    .toEqual(['--tls-min-version=772']);
  expect((await specAt(KUBEVIRT)).configuration.tlsConfiguration).toEqual({ minTLSVersion: 'VersionTLS13' });
});

test('a custom download host needs its certificate, whose key stays out of records and logs', async () => {
  const route = { name: 'virt-downloads', namespace: NS, hostname: 'virtctl.example.com' };
  const listed = async () => (await api.get(INGRESS)).status.componentRoutes[0];
  await api.patch(INGRESS, { spec: { componentRoutes: [route] } });
  await expect
    .poll(async () => (await listed()).conditions[0])
    .toMatchObject({ type: 'Degraded', status: 'True', message: expect.stringContaining('servingCertKeyPairSecret') });

  const { chain, key } = await issue({ commonName: route.hostname, lifetimeMs: 3_600_000 }, Date.now() - 60_000);
  const metadata = { name: 'downloads', namespace: 'openshift-config' };
  const rbac = { apiVersion: 'rbac.authorization.k8s.io/v1', metadata };
  await api.apply([
    {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata,
      type: 'kubernetes.io/tls',
      data: secretData({ 'tls.crt': chain, 'tls.key': key }),
    },
    // What OpenShift grants to the consuming users.
    {
      ...rbac,
      kind: 'Role',
      rules: [
        { apiGroups: [''], resources: ['secrets'], resourceNames: [metadata.name], verbs: ['get', 'list', 'watch'] },
      ],
    },
    {
      ...rbac,
      kind: 'RoleBinding',
      roleRef: { kind: 'Role', name: metadata.name },
      subjects: [{ kind: 'User', name: (await listed()).consumingUsers[0] }],
    },
  ]);
  await api.patch(INGRESS, {
    spec: { componentRoutes: [{ ...route, servingCertKeyPairSecret: { name: metadata.name } }] },
  });
  await expect.poll(() => specAt(ROUTE)).toMatchObject({ host: route.hostname, tls: { key } });
  expect(JSON.stringify((await api.get(ROUTE)).metadata) + running.logs()).not.toContain(key.split('\n')[1]);
});

test("our download server gives way to upstream's, and comes back when that goes", async () => {
  const ours = `${APPS}/deployments/virt-artifacts-server`;
  const [{ spec }, route] = [await api.get(ours), await api.get(ROUTE)];
  const name = route.metadata.name;
  const template = { ...spec.template, metadata: { labels: { name } } };
  await api.create(`${APPS}/deployments`, {
    metadata: { name },
    spec: { selector: { matchLabels: { name } }, template },
  });
  await expect.poll(() => api.get(ours)).toBeUndefined();
  await api.delete(`${APPS}/deployments/${name}`);
  await expect.poll(() => api.get(ours)).toBeDefined();
  expect(await api.get(ROUTE)).toEqual(route);
});

test("image streams follow the boot images' namespace, and someone else's is left alone", async () => {
  const namespaces = async () => (await api.list(STREAMS)).map(({ metadata }) => metadata.namespace);
  await api.patch(HC, { spec: { commonBootImageNamespace: 'images' } });
  await expect.poll(namespaces).toEqual(['images']);

  const foreign = await addForeignStream();
  await api.patch(HC, { spec: { commonBootImageNamespace: 'default' } });
  await expect.poll(() => api.list(STREAMS)).toEqual([foreign]);
  await ready();
});

test("an operand's objection to upgrades reaches OLM", async () => {
  standIns.report('SSP', { conditions: { Upgradeable: false } });
  await expect.poll(upgradeable).toBe('False SSPNotUpgradeable');
  standIns.report('SSP');
  await expect.poll(upgradeable).toBe('True Upgradeable');
});

test('Perses gets its dashboard when its APIs arrive', async () => {
  await plane.addApis(
    ['PersesDashboard', 'PersesDatasource'].map((kind) => ({
      apiVersion: 'perses.dev/v1alpha1',
      kind,
      plural: `${kind.toLowerCase()}s`,
      namespaced: true,
    })),
  );
  await expect.poll(() => api.list('/apis/perses.dev/v1alpha1/persesdashboards')).toHaveLength(1);
});

test(
  "an uninstall removes every operand and our entries in OpenShift's settings, and keeps monitoring",
  SPOILS,
  async () => {
    await addForeignStream();
    const paths = await relatedPaths();
    await api.delete(HC);
    await expect.poll(() => api.get(HC)).toBeUndefined();
    const left = (await Promise.all(paths.map((path) => api.get(path)))).filter(Boolean);
    const others = left.filter(({ metadata }) => metadata.labels['app.kubernetes.io/component'] !== 'monitoring');
    expect([left.length, others.map(({ kind }) => kind)]).toEqual([7, ['PriorityClass']]);
    expect((await specAt(CONSOLE)).plugins).toEqual(['other']);
    expect((await api.get(INGRESS)).status.componentRoutes).toEqual([]);
    expect(await api.list(STREAMS)).toHaveLength(1);
  },
);
