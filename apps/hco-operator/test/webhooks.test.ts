import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { issue } from '@operators/core';
import { addMonitoring, chainFault, decodeBase64, requestLocal, startHcoWebhook } from '@operators/testing';
import { BEFORE_INSTALL, INSTALLS, sharePlane, SPOILS } from '@operators/testing/vitest';
import { expect, test } from 'vitest';
import { accountUser } from '../src/names.ts';
import {
  CDI,
  HC,
  hyperConverged,
  install,
  KUBEVIRT,
  KUBEVIRT_PATCH,
  NETWORK,
  NS,
  OPERATOR,
  refuseDeletion,
} from './cluster.ts';

const V1 = HC.replace('v1beta1', 'v1');
const CRD = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/hyperconvergeds.hco.kubevirt.io';
const SECRETS = `/api/v1/namespaces/${NS}/secrets`;
const SPEC = { tuningPolicy: 'highBurst', featureGates: { nonRoot: true, downwardMetrics: true } };

let plane, api, hco, standIns, webhook, status, ready, annotate, replace, specAt, eventsOn;

const tryCreate = (resource) =>
  api.request('POST', `/apis/${resource.apiVersion}/namespaces/${NS}/hyperconvergeds?dryRun=All`, resource);

function giveKubeVirtASchema() {
  const open = (properties) => ({ type: 'object', 'x-kubernetes-preserve-unknown-fields': true, properties });
  const spec = open({ imageTag: { type: 'string' }, configuration: open({ cpuModel: { type: 'string' } }) });
  return api.patch(
    '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/kubevirts.kubevirt.io',
    [{ op: 'add', path: '/spec/versions/0/schema/openAPIV3Schema/properties', value: { spec } }],
    { type: 'json' },
  );
}

sharePlane({
  nodes: 2,
  async setUp(started) {
    plane = started;
    api = plane.api;
    await addMonitoring(plane);
    ({ hco, standIns, status, ready, annotate, replace, specAt, eventsOn } = await install(plane));
    await hco.start();
    webhook = await startHcoWebhook(plane, hco);
  },
  async restore() {
    await replace({ ...SPEC, evictionStrategy: 'LiveMigrate' });
    await ready();
  },
  tearDown: () => standIns?.stop(),
});

test.each([
  ['no spec', undefined],
  ['an empty certConfig', { certConfig: {} }],
])('%s gets the defaults', BEFORE_INSTALL, async (_, spec) => {
  const { body } = await tryCreate({ ...hyperConverged(), spec });
  expect(body.spec).toMatchObject({
    certConfig: { ca: { duration: '48h0m0s' }, server: { renewBefore: '12h0m0s' } },
    ksmConfiguration: {},
  });
});

const affinity = {
  nodeAffinity: {
    requiredDuringSchedulingIgnoredDuringExecution: {
      nodeSelectorTerms: [{ matchExpressions: [{ key: 'a', operator: 'In' }] }],
    },
  },
};

test.each([
  ['spec.certConfig.ca.duration: value is too small', { certConfig: { ca: { duration: '0s' } } }],
  ['spec.certConfig.server: duration is smaller than renewBefore', { certConfig: { server: { renewBefore: '30h' } } }],
  ['spec.certConfig: ca.duration is smaller than server.duration', { certConfig: { server: { duration: '100h' } } }],
  ['spec.tlsSecurityProfile.custom: is required', { tlsSecurityProfile: { type: 'Custom' } }],
  ['spec.dataImportCronTemplates[0].spec: is required', { dataImportCronTemplates: [{ metadata: { name: 'a' } }] }],
  ['spec.kubeSecondaryDNSNameServerIP: "::1" is not an IPv4 address', { kubeSecondaryDNSNameServerIP: '::1' }],
  ['spec.tuningPolicy: the annotation', { tuningPolicy: 'annotation' }],
  ['nodeSelectorTerms[0].matchExpressions[0]: In needs values', { infra: { nodePlacement: { affinity } } }],
  // A warning must not end the checks.
  [
    'spec.certConfig.ca.renewBefore: value is too small',
    { featureGates: { nonRoot: true }, certConfig: { ca: { renewBefore: '1m' } } },
  ],
])('refuses with %s', BEFORE_INSTALL, async (message, spec) => {
  expect(await tryCreate(hyperConverged(spec))).toMatchObject({
    status: 403,
    body: { message: expect.stringContaining(message) },
  });
});

test("on create, a patch is checked against the operand's schema", BEFORE_INSTALL, async () => {
  await giveKubeVirtASchema();
  const withCpuModel = (value) => {
    const patch = JSON.stringify([{ op: 'add', path: '/spec/configuration/cpuModel', value }]);
    return tryCreate(hyperConverged({}, { annotations: { [KUBEVIRT_PATCH]: patch } }));
  };
  await expect
    .poll(async () => (await withCpuModel(5)).body.message)
    .toMatch(/invalid jsonPatch in the kubevirt.*spec\.configuration\.cpuModel/);
  expect((await withCpuModel('Haswell')).status).toBe(201);
  expect(await api.get(KUBEVIRT)).toBeUndefined();
});

test('a v1 object is refused by the path that v1 has', BEFORE_INSTALL, async () => {
  const { body } = await tryCreate({
    ...hyperConverged({ security: { certConfig: { ca: { duration: '1m' } } } }),
    apiVersion: 'hco.kubevirt.io/v1',
  });
  expect(body.message).toContain('spec.security.certConfig.ca.duration: value is too small');
});

test('the eviction strategy is filled in once the nodes are known, and stays free to apply', INSTALLS, async () => {
  const apply = (spec) => api.apply(hyperConverged(spec), { manager: 'gitops', force: false });
  await apply(SPEC);
  await expect.poll(async () => (await specAt(KUBEVIRT))?.configuration.evictionStrategy).toBe('LiveMigrate');
  await ready();
  await apply({ ...SPEC, evictionStrategy: 'None' });
  await expect.poll(async () => (await specAt(KUBEVIRT)).configuration.evictionStrategy).toBe('None');
  expect((await api.patch(HC, { spec: { evictionStrategy: null } })).spec.evictionStrategy).toBe('LiveMigrate');
});

test('an edit through v1 reaches the operands, and loses nothing that v1 has no field for', async () => {
  const before = await specAt(HC);
  expect(await specAt(V1)).toMatchObject({
    featureGates: [{ name: 'downwardMetrics', state: 'Enabled' }],
    virtualization: { evictionStrategy: 'LiveMigrate' },
  });
  await api.patch(V1, { spec: { storage: { scratchSpaceStorageClass: 'fast' } } });
  expect(await specAt(HC)).toMatchObject({ ...before, scratchSpaceStorageClass: 'fast' });
  await expect.poll(async () => (await specAt(CDI)).config.scratchSpaceStorageClass).toBe('fast');
  expect(await plane.kubectl('get', 'hco', '-n', NS)).toMatch(/1\.18\.1\s+True/);
});

test('server-side apply merges claims by name, and gives a selector one owner', async () => {
  const apply = (manager, spec) => api.apply(hyperConverged(spec), { manager, force: false });
  const claiming = (name) => ({ resourceRequirements: { storageWorkloads: { claims: [{ name }] } } });
  const selecting = (label) => ({ ksmConfiguration: { nodeLabelSelector: { matchLabels: { [label]: 'true' } } } });
  await apply('one', { ...claiming('a'), ...selecting('a') });
  await apply('two', claiming('b'));
  expect((await specAt(HC)).resourceRequirements.storageWorkloads.claims).toEqual([{ name: 'a' }, { name: 'b' }]);
  await expect(apply('two', selecting('b'))).rejects.toThrow(
    'conflict with "one": .spec.ksmConfiguration.nodeLabelSelector',
  );
});

test('deprecated settings are admitted with a warning', async () => {
  const object = await api.get(HC);
  const body = JSON.stringify({
    apiVersion: 'admission.k8s.io/v1',
    kind: 'AdmissionReview',
    request: { uid: '1', operation: 'CREATE', object },
  });
  const answer = await requestLocal(webhook.port, '/validate-hco-kubevirt-io-v1beta1-hyperconverged', {
    tls: true,
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  expect(JSON.parse(answer.body).response).toMatchObject({
    allowed: true,
    warnings: [expect.stringContaining('highBurst'), expect.stringContaining('spec.featureGates.nonRoot')],
  });
});

test('a misspelt gate in a v1 update draws a warning', async () => {
  const patch = JSON.stringify([{ op: 'add', path: '/spec/featureGates/-', value: { name: 'alignCpus' } }]);
  await expect(
    plane.kubectl('patch', 'hco', NS, '-n', NS, '--type=json', '-p', patch, '--warnings-as-errors'),
  ).rejects.toThrow('Warning: spec.featureGates[1]: "alignCpus" is an unknown feature gate');
});

test("refuses a patch that does not apply, and one that the operand's own schema refuses", async () => {
  await expect(annotate({ [KUBEVIRT_PATCH]: '[{"op":"add","path":"/metadata/name","value":"x"}]' })).rejects.toThrow(
    `invalid jsonPatch in the ${KUBEVIRT_PATCH} annotation`,
  );

  await giveKubeVirtASchema();
  const annotations = { [KUBEVIRT_PATCH]: '[{"op":"add","path":"/spec/imageTag","value":7}]' };
  await expect
    .poll(() => api.request('PATCH', `${HC}?dryRun=All`, { metadata: { annotations } }))
    .toMatchObject({ status: 422, body: { message: expect.stringMatching(/refuses the change: .*spec\.imageTag/) } });
});

test('a stored spec that admission would refuse is maintained with a warning, and can be edited', async () => {
  const problem = 'spec.certConfig.server: duration is smaller than renewBefore';
  // The operator's own writes skip admission.
  const stored = await api.get(HC);
  stored.spec.certConfig.server.duration = '6h';
  const file = plane.sandbox.newPath('stored.json');
  writeFileSync(file, JSON.stringify(stored));
  await plane.kubectl('replace', '-f', file, '--validate=false', '--as', accountUser(NS, OPERATOR));
  await ready();
  expect((await status()).Ready).toContain(`; warning: ${problem}`);
  expect((await specAt(CDI)).certConfig.server.duration).toBe('6h0m0s');
  await expect.poll(eventsOn('HyperConverged')).toContain(`Warning InvalidConfiguration: ${problem}`);

  await api.patch(HC, { spec: { defaultCPUModel: 'Haswell' } });
  await expect.poll(async () => (await specAt(KUBEVIRT)).configuration.cpuModel).toBe('Haswell');
  await expect(api.patch(HC, { spec: { certConfig: { server: { duration: '5h' } } } })).rejects.toThrow(problem);

  await api.patch(HC, { spec: { certConfig: { server: { renewBefore: '3h' } } } });
  await ready();
  expect((await status()).Ready).not.toContain('warning');
});

test('renews its certificate on request, and goes on serving', async () => {
  const certificate = async () => (await api.get(`${SECRETS}/hyperconverged-cluster-webhook-tls`)).data['tls.crt'];
  const before = await certificate();
  const { caBundle } = (await api.get(CRD)).spec.conversion.webhook.clientConfig;
  await annotate({ 'hco.kubevirt.io/renew-certificates': 'now' });
  await expect.poll(certificate).not.toBe(before);
  // An API server may not have heard of the new CA yet.
  expect(chainFault(decodeBase64(await certificate()), decodeBase64(caBundle))).toBeUndefined();
  await expect.poll(async () => (await api.request('GET', V1)).status).toBe(200);
  expect(await api.get(`${SECRETS}/hco-webhook-bearer-auth`)).toBeDefined();
});

test('with the webhook down, v1beta1 is read and the operator works; a restart of it writes nothing', async () => {
  await webhook.stop();
  await expect(annotate({ a: 'b' })).rejects.toThrow('failed calling webhook');
  await api.delete(NETWORK);
  await expect.poll(() => api.get(NETWORK)).toBeDefined();
  standIns.report('KubeVirt', { conditions: { Progressing: true } });
  await expect.poll(async () => (await status()).Progressing).toMatch(/^True KubeVirtProgressing/);
  standIns.report('KubeVirt');
  await ready();

  await plane.audit.settle(500);
  const mark = plane.audit.mark();
  webhook = await startHcoWebhook(plane, hco, { port: webhook.port });
  await expect.poll(webhook.logs).toContain('lead');
  await plane.audit.settle();
  expect(plane.audit.writes(mark).filter(({ user }) => user.includes(NS))).toEqual([]);
});

test('the CRD as it is shipped never serves v1 unconverted', async () => {
  await webhook.stop();
  const shipped = hco.manifests.find(({ kind }) => kind === 'CustomResourceDefinition');
  await api.put(CRD, { ...(await api.get(CRD)), spec: shipped.spec });
  await expect
    .poll(async () => (await api.request('GET', V1)).body.message)
    .toMatch(/conversion webhook .*hyperconverged-cluster-webhook-service/);
  expect(await specAt(HC)).toMatchObject(SPEC);

  webhook = await startHcoWebhook(plane, hco, { port: webhook.port });
  await expect.poll(async () => (await api.request('GET', V1)).status).toBe(200);
});

test("when KubeVirt's deletion would be refused, so are those of the HyperConverged and its namespace", async () => {
  const allow = await refuseDeletion(plane, KUBEVIRT, 'there are still VMs');
  await expect(api.delete(HC)).rejects.toThrow(/refuses to be deleted: .*there are still VMs/);
  await expect(api.delete(`/api/v1/namespaces/${NS}`)).rejects.toThrow(`HyperConverged ${NS} still exists`);
  for (const path of [HC, KUBEVIRT, CDI, NETWORK])
    expect((await api.get(path)).metadata.deletionTimestamp, path).toBeUndefined();
  await allow();
});

test('a pause does not let a deletion past uninstallStrategy', async () => {
  await api.patch(HC, { spec: { uninstallStrategy: 'RemoveWorkloads' } });
  await expect.poll(async () => (await specAt(KUBEVIRT)).uninstallStrategy).toBe('RemoveWorkloads');
  await api.patch(HC, {
    metadata: { annotations: { 'hco.kubevirt.io/paused': 'true' } },
    spec: { uninstallStrategy: 'BlockUninstallIfWorkloadsExist' },
  });
  await expect(api.delete(HC)).rejects.toThrow('has yet to receive spec.uninstallStrategy');

  await annotate({ 'hco.kubevirt.io/paused': null });
  await expect.poll(async () => (await api.request('DELETE', HC, { dryRun: ['All'] })).status).toBe(200);
});

test('an uninstall waits for a finalizer on KubeVirt and says so, and a missing operand counts as done', async () => {
  // The uninstall must pass the strategy on, though the pause has kept it from the KubeVirt.
  await api.patch(HC, {
    metadata: { annotations: { 'hco.kubevirt.io/paused': 'true' } },
    spec: { uninstallStrategy: 'RemoveWorkloads' },
  });
  await api.patch(KUBEVIRT, { metadata: { finalizers: ['example.com/hold'] } });
  await api.delete(HC);
  await expect
    .poll(async () => (await status()).Progressing)
    .toMatch(/^True Uninstalling: .*KubeVirt .*example.com\/hold/);
  expect((await specAt(KUBEVIRT)).uninstallStrategy).toBe('RemoveWorkloads');
  await api.delete(CDI);
  await annotate({ note: 'still editable' });
  await api.patch(KUBEVIRT, { metadata: { finalizers: null } });
  await expect.poll(() => api.get(HC)).toBeUndefined();
  expect((await api.request('DELETE', `/api/v1/namespaces/${NS}`, { dryRun: ['All'] })).status).toBe(200);
});

test('serves a mounted certificate, and leaves the CA to its issuer', SPOILS, async () => {
  await api.delete(HC);
  await expect.poll(() => api.get(HC)).toBeUndefined();
  await webhook.stop();
  const folder = plane.sandbox.newPath('certificates');
  const { chain, key } = await issue(
    { commonName: 'mounted', dnsNames: ['localhost'], usages: ['server'], lifetimeMs: 3_600_000 },
    Date.now() - 60_000,
  );
  mkdirSync(folder);
  writeFileSync(join(folder, 'apiserver.crt'), chain);
  writeFileSync(join(folder, 'apiserver.key'), key);
  const caBundle = Buffer.from(chain).toString('base64');
  for (const path of [
    'validatingwebhookconfigurations/validate-hco.kubevirt.io',
    'mutatingwebhookconfigurations/mutate-hco.kubevirt.io',
  ]) {
    const registration = await api.get(`/apis/admissionregistration.k8s.io/v1/${path}`);
    for (const { clientConfig } of registration.webhooks) clientConfig.caBundle = caBundle;
    await api.put(`/apis/admissionregistration.k8s.io/v1/${path}`, registration);
  }

  // It is ready although nobody has given the CRD this CA.
  webhook = await startHcoWebhook(plane, hco, { env: { WEBHOOK_CERT_DIR: folder } });
  expect(await webhook.readiness()).toMatchObject({ status: 200 });
  await api.patch(CRD, { spec: { conversion: { webhook: { clientConfig: { caBundle } } } } });
  await expect.poll(async () => (await tryCreate(hyperConverged())).status).toBe(201);
  const { metadata, spec } = await api.get(CRD);
  expect(metadata.annotations['cert-manager.io/inject-ca-from']).toBe(
    `${NS}/hyperconverged-cluster-webhook-service-cert`,
  );
  expect(spec.conversion.webhook.clientConfig.caBundle).toBe(caBundle);
});
