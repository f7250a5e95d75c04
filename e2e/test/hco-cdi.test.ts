/** The HyperConverged operator driving the CDI operator, both from their bundles. The other operands are stand-ins. */
import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import {
  addOperandApis,
  decodeBase64,
  installOperator,
  startHcoWebhook,
  startOperandStandIns,
  summariseStatus,
} from '@operators/testing';
import { INSTALLS, sharePlane } from '@operators/testing/vitest';
import { expect, test } from 'vitest';

const NS = 'kubevirt-hyperconverged';
const HC = `/apis/hco.kubevirt.io/v1beta1/namespaces/${NS}/hyperconvergeds/${NS}`;
const CDI = `/apis/cdi.kubevirt.io/v1beta1/cdis/cdi-${NS}`;
const DEPLOYMENTS = '/apis/apps/v1/namespaces/cdi/deployments';
const EXAMPLE = readFileSync(new URL('../../apps/hco-operator/examples/hyperconverged.yaml', import.meta.url), 'utf8');

let plane, api, standIns;
const installed = {};
const running = {};
/** A restart keeps the version that an operator was upgraded to. */
const environments = {};

const status = async () => summariseStatus(await api.get(HC));
const deployments = async () => (await api.list(DEPLOYMENTS)).map(({ metadata }) => metadata.name);

async function restart(name, env = environments[name]) {
  environments[name] = env;
  await running[name]?.stop();
  running[name] = await installed[name].start({ env });
}

async function setUp(started) {
  plane = started;
  api = plane.api;
  await addOperandApis(plane);
  installed.cdi = await installOperator(plane, {
    bundle: 'apps/cdi-operator/dist/main.js',
    deployment: 'cdi-operator',
  });
  installed.hco = await installOperator(plane, {
    bundle: 'apps/hco-operator/dist/main.js',
    deployment: 'hyperconverged-cluster-operator',
  });
  standIns = startOperandStandIns(plane, { env: installed.hco.env });
  await Promise.all([restart('cdi', {}), restart('hco', {}), startHcoWebhook(plane, installed.hco)]);
}

sharePlane({
  nodes: 2,
  setUp,
  async restore() {
    await api.apply(EXAMPLE);
    await expect.poll(status).toMatchObject({ Ready: expect.stringMatching(/^True/) });
  },
  tearDown: () => standIns?.stop(),
});

test('a HyperConverged deploys CDI, whose conditions come back up into it', INSTALLS, async () => {
  const release = plane.kubelet.hold(({ metadata }) => metadata.name.startsWith('cdi-apiserver'));
  await api.apply(EXAMPLE);
  await expect.poll(status).toMatchObject({
    Available: expect.stringMatching(/^False CDINotAvailable/),
    Progressing: expect.stringMatching(/^True CDIProgressing/),
  });
  release();
  await expect.poll(status).toMatchObject({ Ready: expect.stringMatching(/^True/), systemHealthStatus: 'healthy' });
  expect(await deployments()).toEqual(['cdi-apiserver', 'cdi-deployment', 'cdi-operator', 'cdi-uploadproxy']);
});

test("a change of certConfig reaches CDI's certificates", async () => {
  const hours = async () => {
    const { data } = await api.get('/api/v1/namespaces/cdi/secrets/cdi-apiserver-server-cert');
    const { validFromDate, validToDate } = new X509Certificate(decodeBase64(data['tls.crt']));
    return Math.round((validToDate - validFromDate) / 3_600_000);
  };
  expect(await hours()).toBe(24);
  await api.patch(HC, { spec: { certConfig: { server: { duration: '6h', renewBefore: '2h' } } } });
  await expect.poll(hours).toBe(6);
});

test('neither operator writes once they have settled, or after a restart of both', async () => {
  await plane.audit.settle();
  const mark = plane.audit.mark();
  await Promise.all([restart('cdi'), restart('hco')]);
  for (const { logs } of Object.values(running)) await expect.poll(logs).toContain('leading');
  await plane.audit.settle(1500);
  expect(plane.audit.writes(mark).filter(({ user }) => !user.includes('kube-system'))).toEqual([]);
});

test('an upgrade waits for CDI', async () => {
  await restart('hco', { HCO_KV_IO_VERSION: '1.19.0', CDI_VERSION: 'v1.67.0' });
  await expect.poll(status).toMatchObject({
    Progressing: expect.stringMatching(/^True HCOUpgrading/),
    Ready: expect.stringContaining('CDI reports version v1.66.0, and v1.67.0 is wanted'),
    versions: [{ version: '1.18.1' }],
  });
  await restart('cdi', { OPERATOR_VERSION: 'v1.67.0' });
  await expect.poll(status).toMatchObject({ Ready: expect.stringMatching(/^True/), versions: [{ version: '1.19.0' }] });
});

test('deleting the HyperConverged removes everything, CDI and its Deployments included', async () => {
  const service = '/api/v1/namespaces/cdi/services/cdi-api';
  await api.patch(service, { metadata: { finalizers: ['example.test/hold'] } });
  await api.delete(HC);
  await expect
    .poll(async () => (await status()).Progressing)
    .toMatch(/deletion of CDI .* Service cdi\/cdi-api \(finalizers: example.test\/hold\)/);
  await api.patch(service, { metadata: { finalizers: null } });
  await expect.poll(() => api.get(HC)).toBeUndefined();
  expect(await api.get(CDI)).toBeUndefined();
  await expect.poll(deployments).toEqual(['cdi-operator']);
  expect(await api.list('/apis/kubevirt.io/v1/kubevirts')).toEqual([]);
});
