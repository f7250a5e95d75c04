import { createHmac, X509Certificate } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { createLogger, startOperator } from '@operators/core';
import { addOperandApis, chainFault, decodeBase64, FakeClock, requestLocal } from '@operators/testing';
import { BEFORE_INSTALL, INSTALLS, sharePlane } from '@operators/testing/vitest';
import { expect, onTestFinished, test } from 'vitest';
import { hcoOperator } from '../src/operator.ts';
import {
  CDI,
  HC,
  HCS,
  hyperConverged,
  install,
  KUBEVIRT,
  KUBEVIRT_PATCH,
  NETWORK,
  NS,
  PRIORITY,
  refuseDeletion,
} from './cluster.ts';

const AAQ = `/apis/aaq.kubevirt.io/v1alpha1/aaqs/aaq-${NS}`;
const MIGRATION = `/apis/migrations.kubevirt.io/v1alpha1/namespaces/${NS}/migcontrollers/migcontroller-${NS}`;
const PASST = `/apis/apps/v1/namespaces/${NS}/daemonsets/passt-binding-cni`;
const EDITS = 'kubevirt_hco_out_of_band_modifications_total';
const KEY = 'the service account token';

let plane, api, hco, standIns, running, keyFile, status, ready, annotate, replace, specAt, eventsOn;
/** Whether the operator runs with variables of a test's own. */
let isCustom = false;

const events = () => eventsOn('HyperConverged')();

async function restart(env = {}) {
  await running?.stop();
  isCustom = Object.keys(env).length > 0;
  running = await hco.start({ env: { KUBERNETES_SERVICE_TOKEN_PATH: keyFile, ...env } });
}

async function metrics() {
  const unsigned = ['{"alg":"HS256","typ":"JWT"}', '{}']
    .map((part) => Buffer.from(part).toString('base64url'))
    .join('.');
  const token = `${unsigned}.${createHmac('sha256', KEY).update(unsigned).digest('base64url')}`;
  return (await requestLocal(running.metricsPort, '/metrics', { tls: true, token }).catch(() => ({ body: '' }))).body;
}

sharePlane({
  nodes: 2,
  async setUp(started) {
    plane = started;
    api = plane.api;
    ({ hco, standIns, status, ready, annotate, replace, specAt, eventsOn } = await install(plane));
    keyFile = plane.sandbox.newPath('token');
    writeFileSync(keyFile, KEY);
    await restart();
  },
  async restore() {
    if (isCustom || !running.running) {
      await running.stop();
      // An upgrade is struck from the status, so that this start is no downgrade.
      const versions = [{ name: 'operator', version: hco.env.HCO_KV_IO_VERSION }];
      if (await api.get(HC)) await api.patch(`${HC}/status`, { status: { versions } });
      standIns.report('CDI');
      await restart();
      await expect.poll(running.logs).toContain('leading');
    }
    await replace();
    await ready();
    await plane.audit.settle(100);
  },
  tearDown: () => standIns?.stop(),
});

async function enableMtq() {
  await addOperandApis(plane, ['MTQ']);
  await api.patch(HC, { spec: { featureGates: { enableManagedTenantQuota: true } } });
  await restart({ MTQ_VERSION: 'v1.2.0' });
  await expect.poll(async () => (await status()).Available).toBe('False MTQConditions: MTQ resource has no conditions');
}

test(
  'before there is a HyperConverged: the priority class, the namespace policy and guarded metrics',
  BEFORE_INSTALL,
  async () => {
    await expect.poll(() => api.get(PRIORITY)).toMatchObject({ value: 1_000_000_000 });
    const elsewhere = () =>
      api.request('POST', `${HCS.replace(NS, 'default')}?dryRun=All`, hyperConverged({}, { namespace: 'default' }));
    await expect.poll(async () => (await elsewhere()).body.message).toContain(`belongs in namespace ${NS}`);
    expect(await metrics()).toContain('kubevirt_hco_hyperconverged_cr_exists 0');
    expect((await requestLocal(running.metricsPort, '/metrics', { tls: true, token: 'guess' })).status).toBe(401);
  },
);

test(
  'installs where no NetworkAttachmentDefinition is served, with no refused write and the spec untouched',
  INSTALLS,
  async () => {
    const mark = plane.audit.mark();
    const created = await api.create(HCS, hyperConverged());
    await ready();

    const { spec, metadata, status: stored } = await api.get(HC);
    expect(spec).toEqual(created.spec);
    expect(metadata).toMatchObject({ labels: { app: NS }, finalizers: ['kubevirt.io/hyperconverged'] });
    expect(stored.conditions.map(({ type, status }) => `${type}=${status}`).join(' ')).toBe(
      'ReconcileComplete=True Available=True Progressing=False Degraded=False Upgradeable=True Ready=True',
    );
    expect(stored).toMatchObject({
      systemHealthStatus: 'healthy',
      infrastructureHighlyAvailable: true,
      versions: [{ name: 'operator', version: '1.18.1' }],
      dataImportSchedule: expect.stringMatching(/^\d+ \d+\/12 \* \* \*$/),
    });
    expect(stored.relatedObjects.map(({ kind }) => kind)).toEqual([
      'PriorityClass',
      'KubeVirt',
      'CDI',
      'NetworkAddonsConfig',
      'MigController',
    ]);
    await expect.poll(events).toContain(`Normal Created: Created CDI cdi-${NS}`);
    await expect.poll(eventsOn('Pod')).toContain('Normal ReconcileHCO: Every operand is ready');
    expect(plane.audit.writes(mark).filter(({ code }) => code >= 300)).toEqual([]);
  },
);

test('a settled install and a restart write nothing but the lease', async () => {
  await plane.audit.settle();
  const mark = plane.audit.mark();
  await restart();
  await expect.poll(metrics).toContain('kubevirt_hco_hyperconverged_cr_exists 1');
  await plane.audit.settle();
  expect(plane.audit.writes(mark)).toEqual([]);
});

test('a label on the KubeVirt stays; an edit of its spec is reverted, and counted once', async () => {
  const before = await specAt(KUBEVIRT);
  await api.patch(KUBEVIRT, { metadata: { labels: { team: 'blue' } } });
  await api.patch(KUBEVIRT, { spec: { imageTag: 'mine', uninstallStrategy: 'RemoveWorkloads' } });
  await expect.poll(() => specAt(KUBEVIRT)).toEqual(before);
  await expect.poll(events).toContain(`Warning Overwritten: Overwritten KubeVirt kubevirt-${NS}`);
  expect((await api.get(KUBEVIRT)).metadata.labels.team).toBe('blue');
  expect(await metrics()).toContain(`${EDITS}{component_name="kubevirt/kubevirt-${NS}"} 1\n`);
});

test('a deleted operand comes back, and the status has its new UID', async () => {
  await api.delete(MIGRATION);
  const listed = async () => (await status()).relatedObjects.find(({ kind }) => kind === 'MigController')?.uid;
  await expect.poll(async () => (await listed()) === ((await api.get(MIGRATION))?.metadata.uid ?? 'none')).toBe(true);
});

test('a jsonpatch annotation is acted on though the generation stays, and taints the configuration', async () => {
  const { generation } = (await api.get(HC)).metadata;
  const edited = await annotate({ [KUBEVIRT_PATCH]: '[{"op":"add","path":"/spec/imageTag","value":"patched"}]' });
  expect(edited.metadata.generation).toBe(generation);
  await expect.poll(() => specAt(KUBEVIRT)).toMatchObject({ imageTag: 'patched' });
  await expect.poll(async () => (await status()).TaintedConfiguration).toMatch(/^True UnsupportedFeatureAnnotation/);
  await expect.poll(events).toContain(`Normal Updated: Updated KubeVirt kubevirt-${NS}`);
  await expect.poll(metrics).toContain(`kubevirt_hco_unsafe_modifications{annotation_name="${KUBEVIRT_PATCH}"} 1`);
});

test('a patch that does not apply leaves its operand as it is, and holds up no other', async () => {
  await annotate({ [KUBEVIRT_PATCH]: '[{"op":"add","path":"/spec/imageTag","value":"patched"}]' });
  await expect.poll(() => specAt(KUBEVIRT)).toMatchObject({ imageTag: 'patched' });
  const before = await specAt(KUBEVIRT);
  await api.patch(HC, {
    metadata: { annotations: { [KUBEVIRT_PATCH]: '[{"op":"remove","path":"/spec/nothing"}]' } },
    spec: { defaultCPUModel: 'Haswell', scratchSpaceStorageClass: 'fast' },
  });
  await expect
    .poll(async () => (await status()).ReconcileComplete)
    .toContain(
      `False ReconcileFailed: Error while reconciling: invalid jsonPatch in the ${KUBEVIRT_PATCH} annotation: operation 1`,
    );
  expect((await specAt(CDI)).config.scratchSpaceStorageClass).toBe('fast');
  expect(await specAt(KUBEVIRT)).toEqual(before);

  await annotate({ [KUBEVIRT_PATCH]: null });
  await ready();
  expect(await specAt(KUBEVIRT)).toMatchObject({ configuration: { cpuModel: 'Haswell' } });
  expect(await specAt(KUBEVIRT)).not.toHaveProperty('imageTag');
  expect(await status()).not.toHaveProperty('TaintedConfiguration');
});

test("an operand's trouble shows in the conditions, and clears", async () => {
  standIns.report('CDI', { conditions: { Degraded: true }, message: 'no pods' });
  await expect.poll(status).toMatchObject({
    Degraded: 'True CDIDegraded: CDI is degraded: no pods',
    Available: expect.stringMatching(/^False HCODegraded/),
    systemHealthStatus: 'error',
  });
  await expect.poll(events).toContain('Warning ReconcileHCO: No longer ready: CDI is degraded: no pods');
  standIns.report('CDI');
  await ready();
});

test('an optional operand comes and goes with its switch', async () => {
  await api.patch(HC, { spec: { enableApplicationAwareQuota: true } });
  await ready();
  expect(await specAt(AAQ)).toMatchObject({ priorityClass: 'kubevirt-cluster-critical' });
  await api.patch(HC, { spec: { enableApplicationAwareQuota: false } });
  await expect.poll(() => api.get(AAQ)).toBeUndefined();
  await expect.poll(events).toContain(`Normal Killing: Removed AAQ aaq-${NS}`);
  await expect.poll(async () => (await status()).relatedObjects.map(({ kind }) => kind)).not.toContain('AAQ');
});

test("AIE's webhook gets a certificate that the API server trusts, unless it has someone else's", async () => {
  const name = 'kubevirt-aie-webhook';
  const secrets = `/api/v1/namespaces/${NS}/secrets`;
  const registration = `/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations/${name}`;
  const served = async () => decodeBase64((await api.get(`${secrets}/${name}-tls`))?.data?.['tls.crt']);
  const trusted = async () => decodeBase64((await api.get(registration))?.webhooks[0].clientConfig.caBundle);
  const fault = async () => chainFault(await served(), await trusted());
  const stored = async () => (await api.list(secrets)).filter(({ metadata }) => metadata.name.startsWith(name));
  const running = async () =>
    (await api.get(`/apis/apps/v1/namespaces/${NS}/deployments/${name}`))?.status.readyReplicas;

  await annotate({ 'hco.kubevirt.io/deployAIE': 'true' });
  await expect.poll(fault).toBeUndefined();
  await expect.poll(running).toBe(1);
  const first = await served();
  expect(new X509Certificate(first).checkHost(`${name}.${NS}.svc`)).toBeDefined();
  await annotate({ 'hco.kubevirt.io/renew-certificates': 'now' });
  await expect.poll(served).not.toBe(first);
  expect(await fault()).toBeUndefined();

  await annotate({ 'hco.kubevirt.io/deployAIE': null });
  await expect.poll(stored).toEqual([]);
  await expect.poll(() => api.get(registration)).toBeUndefined();
  const theirs = await api.create(secrets, { metadata: { name: `${name}-tls` } });
  await annotate({ 'hco.kubevirt.io/deployAIE': 'true' });
  await expect.poll(() => api.get(registration)).toBeDefined();
  await plane.audit.settle();
  expect([await stored(), await trusted()]).toMatchObject([[{ metadata: theirs.metadata }], '']);
  await api.patch(registration, { metadata: { annotations: { 'cert-manager.io/inject-ca-from': `${NS}/theirs` } } });
  await api.delete(`${secrets}/${name}-tls`);
  await plane.audit.settle(1000);
  expect([await stored(), await trusted()]).toEqual([[], '']);
  await annotate({ 'hco.kubevirt.io/deployAIE': null });
  await expect.poll(() => api.get(registration)).toBeUndefined();
});

test('a missing API is named, and used as soon as it is served', async () => {
  await annotate({ 'hco.kubevirt.io/deployPasstNetworkBinding': 'true' });
  await expect
    .poll(async () => (await status()).ReconcileComplete)
    .toContain('does not serve NetworkAttachmentDefinition');
  expect(await api.get(PASST)).toBeDefined();
  await plane.addApis([
    {
      apiVersion: 'k8s.cni.cncf.io/v1',
      kind: 'NetworkAttachmentDefinition',
      plural: 'network-attachment-definitions',
      namespaced: true,
    },
  ]);
  await ready();
  expect(await api.list('/apis/k8s.cni.cncf.io/v1/network-attachment-definitions')).toHaveLength(1);
});

test('follows the nodes without a restart', async () => {
  expect((await specAt(KUBEVIRT)).infra).toEqual({ nodePlacement: {} });
  await plane.addNode('mainframe', { 'kubernetes.io/arch': 's390x', 'node-role.kubernetes.io/control-plane': '' });
  await expect
    .poll(async () => (await status()).nodeInfo)
    .toEqual({ controlPlaneArchitectures: ['s390x'], workloadsArchitectures: ['amd64', 's390x'] });
  const { infra, configuration } = await specAt(KUBEVIRT);
  expect(infra).toEqual({ replicas: 1 });
  expect(configuration.developerConfiguration.featureGates).toContain('SecureExecution');
});

test('while paused, edits stay and the status says so', async () => {
  await annotate({ 'hco.kubevirt.io/paused': 'true' });
  await expect
    .poll(status)
    .toMatchObject({ Paused: expect.stringMatching(/^True/), Available: expect.stringMatching(/^True/) });
  expect((await status()).Ready).toMatch(/^True/);
  expect((await api.get(HC)).status.systemHealthStatus).toBe('healthy');
  await api.patch(HC, { spec: { scratchSpaceStorageClass: 'held' } });
  await expect.poll(async () => (await status()).Ready).toMatch(/^False Paused/);
  await api.patch(CDI, { spec: { imageTag: 'trial' } });
  await plane.audit.settle(500);
  expect((await specAt(CDI)).imageTag).toBe('trial');
  await annotate({ 'hco.kubevirt.io/paused': null });
  await expect.poll(() => specAt(CDI)).not.toHaveProperty('imageTag');
  await ready();
});

test('a HyperConverged of another name is told so, and its deletion removes nothing', async () => {
  const copy = `${HC}-copy`;
  await api.create(HCS, hyperConverged({}, { name: `${NS}-copy`, finalizers: ['kubevirt.io/hyperconverged'] }));
  await expect
    .poll(async () => (await api.get(copy)).status?.conditions[0])
    .toMatchObject({ type: 'ReconcileComplete', status: 'False', reason: 'InvalidRequest' });
  const mark = plane.audit.mark();
  await api.delete(copy);
  await expect.poll(() => api.get(copy)).toBeUndefined();
  expect(plane.audit.writes(mark).filter(({ verb, user }) => verb === 'delete' && user.includes(NS))).toEqual([]);
});

test('an upgrade patches the spec, waits for the laggard and names it, and counts as no edit', async () => {
  const leftover = await api.create('/api/v1/namespaces/default/configmaps', {
    metadata: { name: 'kubevirt-ui-features' },
  });
  const policies = `/apis/networking.k8s.io/v1/namespaces/${NS}/networkpolicies`;
  for (const version of ['1.12.0', '1.19.0'])
    await api.create(policies, {
      metadata: { name: version, labels: { 'np.kubevirt.io/version': version } },
      spec: {},
    });
  await running.stop();
  await api.patch(`${HC}/status`, { status: { versions: [{ name: 'operator', version: '1.12.0' }] } });
  await api.patch(HC, {
    spec: { featureGates: { nonRoot: true, deployVmConsoleProxy: true }, certConfig: { ca: { duration: '72h' } } },
  });
  await api.patch(NETWORK, { spec: { ovs: {} } });
  await api.patch(KUBEVIRT, { metadata: { labels: { floor: 'third' } } });
  await restart({ HCO_KV_IO_VERSION: '1.19.0', CDI_VERSION: 'v1.67.0' });

  await expect.poll(status).toMatchObject({
    Progressing: 'True HCOUpgrading: HCO is now upgrading to version 1.19.0',
    Ready: expect.stringMatching(/CDI reports version v1.66.0, and v1.67.0 is wanted$/),
    versions: [{ version: '1.12.0' }],
    systemHealthStatus: 'healthy',
  });
  const { spec, metadata } = await api.get(HC);
  expect(spec.deployVmConsoleProxy).toBe(true);
  expect(Object.keys(spec.featureGates)).not.toContain('nonRoot');
  expect(metadata.annotations.deployOVS).toBe('true');
  expect(await api.get(`/api/v1/namespaces/default/configmaps/${leftover.metadata.name}`)).toBeUndefined();
  expect((await api.list(policies)).map(({ metadata }) => metadata.name)).toEqual(['1.19.0']);
  expect((await specAt(NETWORK)).selfSignConfiguration.caRotateInterval).toBe('48h0m0s');

  standIns.report('CDI', { version: 'v1.67.0' });
  await ready();
  expect((await status()).versions).toEqual([{ name: 'operator', version: '1.19.0' }]);
  await expect
    .poll(() => specAt(NETWORK))
    .toMatchObject({ ovs: {}, selfSignConfiguration: { caRotateInterval: '72h0m0s' } });
  expect((await api.get(KUBEVIRT)).metadata.labels).toMatchObject({
    floor: 'third',
    'app.kubernetes.io/version': '1.19.0',
  });
  await expect
    .poll(events)
    .toEqual(
      expect.arrayContaining([
        'Normal UpgradeHCO: Upgrading to version 1.19.0',
        'Normal UpgradeHCO: Upgraded to version 1.19.0',
      ]),
    );
  expect(await metrics()).not.toContain(`${EDITS}{`);
});

test('MTQ runs where its version is given and its API is served', async () => {
  await enableMtq();
  expect(await specAt(`/apis/mtq.kubevirt.io/v1alpha1/mtqs/mtq-${NS}`)).toMatchObject({
    imagePullPolicy: 'IfNotPresent',
  });
});

test('`uninstall` refuses while there are virtual machines, and names them', async () => {
  await plane.addApis([
    { apiVersion: 'kubevirt.io/v1', kind: 'VirtualMachine', plural: 'virtualmachines', namespaced: true },
  ]);
  await api.apply({
    apiVersion: 'kubevirt.io/v1',
    kind: 'VirtualMachine',
    metadata: { name: 'db', namespace: 'default' },
  });
  const { code, stdout, stderr } = await hco.cli(['uninstall', '--yes']);
  expect([code > 0, stdout + stderr]).toEqual([true, expect.stringContaining('virtual machines exist: default/db')]);
  expect((await api.get(HC)).metadata.deletionTimestamp).toBeUndefined();
});

test('an operand that has only lost its owner, as in a restore, is not reported as overwritten', async () => {
  const overwritten = async () => (await metrics()).match(/^kubevirt_hco_out_of_band_modifications_total.*/gm);
  const before = await overwritten();
  await api.patch(KUBEVIRT, { metadata: { ownerReferences: null } });
  await expect.poll(async () => (await api.get(KUBEVIRT)).metadata.ownerReferences).toHaveLength(1);
  await plane.audit.settle();
  expect(await overwritten()).toEqual(before);
});

test('an uninstall goes stage by stage, and a refusal keeps the finalizer until it is lifted', async () => {
  await enableMtq();
  await annotate({ 'hco.kubevirt.io/deployPasstNetworkBinding': 'true' });
  await expect.poll(() => api.get(PASST)).toBeDefined();
  const bystander = await api.create(`/api/v1/namespaces/${NS}/configmaps`, {
    metadata: { name: 'backup', labels: (await api.get(CDI)).metadata.labels },
  });
  const priorityClass = await api.get(PRIORITY);
  const allow = await refuseDeletion(plane, KUBEVIRT, 'there are still VMs');
  await annotate({ [KUBEVIRT_PATCH]: 'not even JSON' });
  await api.delete(HC);
  await expect
    .poll(async () => (await events()).join('\n'))
    .toMatch(/Warning ErrVirtUninstall: The uninstall request failed on virt component: .*there are still VMs/);
  await expect.poll(async () => (await status()).ReconcileComplete).toMatch(/^False ErrVirtUninstall/);
  for (const path of [NETWORK, MIGRATION, PASST]) expect(await api.get(path), path).toBeUndefined();
  expect((await api.get(CDI)).metadata.deletionTimestamp).toBeUndefined();

  await allow();
  await expect.poll(() => api.get(HC)).toBeUndefined();
  await expect.poll(metrics).toContain('kubevirt_hco_hyperconverged_cr_exists 0');
  for (const path of [KUBEVIRT, CDI]) expect(await api.get(path), path).toBeUndefined();
  expect((await api.get(PRIORITY)).metadata.uid).toBe(priorityClass.metadata.uid);
  expect(await api.list('/apis/mtq.kubevirt.io/v1alpha1/mtqs')).toEqual([]);
  expect(await api.get(`/api/v1/namespaces/${NS}/configmaps/backup`)).toEqual(bystander);
});

test('a stage that outlasts the deadline is reported under its own reason, and still awaited', async () => {
  await running.stop();
  const clock = new FakeClock(Date.now());
  const env = { ...hco.env, KUBECONFIG: hco.kubeconfig };
  const operator = await startOperator(hcoOperator, {
    env,
    clock,
    log: createLogger('silent'),
    healthAddress: '0',
    metricsAddress: '0',
  });
  onTestFinished(() => operator.stop());
  await expect.poll(() => operator.leading()).toBe(true);
  const hold = (path, finalizers) => api.patch(path, { metadata: { finalizers } });
  for (const path of [NETWORK, CDI]) await hold(path, ['example.com/hold']);

  await api.delete(HC);
  await expect
    .poll(async () => (await status()).ReconcileComplete)
    .toBe('False Uninstalling: Waiting for the deletion of NetworkAddonsConfig cluster (finalizers: example.com/hold)');
  await operator.reconcile();
  clock.advance(60_000);
  await expect
    .poll(events)
    .toContain(
      'Warning ErrHCOUninstall: The uninstall request failed on dependent components, please check their logs.',
    );
  expect((await api.get(KUBEVIRT)).metadata.deletionTimestamp).toBeUndefined();

  await hold(NETWORK, null);
  await expect.poll(async () => (await events()).join('\n')).toMatch(/Warning ErrCDIUninstall: .*not done after 60 s/);
  await hold(CDI, null);
  await expect.poll(() => api.get(HC)).toBeUndefined();
});
