import { once } from 'node:events';
import { request } from 'node:https';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { startControlPlane, startHcoWebhook } from '@operators/testing';
import { expect, onTestFinished, test } from 'vitest';
import { HCS, hyperConverged, install, NS } from './cluster.ts';

const CRD = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions/hyperconvergeds.hco.kubevirt.io';
const REGISTRATIONS = '/apis/admissionregistration.k8s.io/v1';
const LEASES = `/apis/coordination.k8s.io/v1/namespaces/${NS}/leases`;
const LEASE = 'hyperconverged-cluster-webhook-lock';

test('the webhook is ready only while the API server can call it, as leader and as standby, and answers before it stops', async () => {
  const plane = await startControlPlane();
  onTestFinished(() => plane.stop());
  const { api } = plane;
  const { hco, standIns } = await install(plane);
  standIns.stop();
  const leadElsewhere = async () => {
    await api.delete(`${LEASES}/${LEASE}`);
    const renewTime = new Date().toISOString().replace('Z', '000Z');
    const spec = { holderIdentity: 'another', leaseDurationSeconds: 3600, renewTime };
    await api.create(LEASES, { metadata: { name: LEASE }, spec });
  };
  const unready = (cause) => ({ status: 503, body: expect.stringContaining(cause) });

  // Nobody issues a certificate while the lease is held by a process that does nothing.
  await leadElsewhere();
  const leader = await startHcoWebhook(plane, hco, { wait: false });
  await expect.poll(leader.readiness).toEqual(unready('no certificate'));

  await api.patch(`${LEASES}/${LEASE}`, { spec: { holderIdentity: '' } });
  await expect.poll(leader.readiness).toMatchObject({ status: 200 });
  const { conversion } = (await api.get(CRD)).spec;
  expect(conversion.webhook.clientConfig.caBundle).toBeTruthy();

  // The API server hears of the change by a watch of its own, which may be a moment behind this test.
  const v1 = { ...hyperConverged({ storage: { vmStateStorageClass: 'fast' } }), apiVersion: 'hco.kubevirt.io/v1' };
  const create = (query) => api.create(HCS.replace('v1beta1', 'v1') + query, v1);
  await expect.poll(async () => (await create('?dryRun=All')).spec.storage?.vmStateStorageClass).toBe('fast');
  await create('');
  expect(await api.list(HCS)).toMatchObject([{ spec: { vmStateStorageClass: 'fast', ksmConfiguration: {} } }]);

  await leader.stop();
  await leadElsewhere();
  const standby = await startHcoWebhook(plane, hco, { port: leader.port });
  for (const [path, field, name] of [
    [
      `${REGISTRATIONS}/validatingwebhookconfigurations/validate-hco.kubevirt.io`,
      '/webhooks/1',
      'validate-hco-v1beta1',
    ],
    [`${REGISTRATIONS}/mutatingwebhookconfigurations/mutate-hco.kubevirt.io`, '/webhooks/0', 'mutate-ns-hco'],
    [CRD, '/spec/conversion/webhook', 'the conversion of CRD'],
  ]) {
    const caBundle = `${field}/clientConfig/caBundle`;
    const value = caBundle.split('/').reduce((parent, key) => (key ? parent[key] : parent), await api.get(path));
    await api.patch(path, [{ op: 'remove', path: caBundle }], { type: 'json' });
    await expect.poll(standby.readiness).toEqual(unready(name));
    await api.patch(path, [{ op: 'add', path: caBundle, value }], { type: 'json' });
    await expect.poll(standby.readiness).toMatchObject({ status: 200 });
  }
  expect(plane.audit.forbidden()).toEqual([]);

  // Late watches are no reason to fail every edit of a HyperConverged.
  await plane.stopApiServer();
  await sleep(2000);
  expect(await standby.readiness()).toMatchObject({ status: 200 });

  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const ca = Buffer.from(conversion.webhook.clientConfig.caBundle, 'base64');
  const call = request(conversion.webhook.clientConfig.url, { method: 'POST', headers, ca, family: 4 });
  await once(call, 'continue');
  const exited = standby.stop();
  await expect.poll(standby.logs).toContain('stopping');
  await sleep(300);
  const question = { uid: '1', desiredAPIVersion: 'hco.kubevirt.io/v1', objects: [hyperConverged({})] };
  call.end(JSON.stringify({ apiVersion: 'apiextensions.k8s.io/v1', kind: 'ConversionReview', request: question }));
  expect(await json((await once(call, 'response'))[0])).toMatchObject({ response: { result: { status: 'Success' } } });
  expect(await exited).toMatchObject({ code: 0 });
});
