/** What CDI's own programs make and hold, and how the operator deals with it. */
import { afterEach, expect, test } from 'vitest';
import { CDI, CORE, useCluster } from './cluster.ts';

const cluster = useCluster();
const SIGNING_KEY = `${CORE}/secrets/cdi-api-signing-key`;

afterEach(() => cluster.uninstall());

test('pods that wait for the signing key are progress, and status names the key', async () => {
  const { api, plane } = cluster;
  const isOf = (name) => (pod) => pod.metadata.name.startsWith(name);
  const proxy = async () => (await api.list(`${CORE}/pods`)).find(isOf('cdi-uploadproxy'))?.status;
  const startApiServer = plane.kubelet.fail(isOf('cdi-apiserver'), 'ContainerCreating');
  await cluster.run();
  await cluster.create();
  const waiting = { reason: 'CreateContainerConfigError', message: 'secret "cdi-api-signing-key" not found' };
  await expect.poll(proxy).toMatchObject({ containerStatuses: [{ state: { waiting } }] });
  const available = async () => (await cluster.status()).Available;
  await expect
    .poll(available)
    .toMatch(/cdi-deployment [^;]*waits for Secret cdi\/cdi-api-signing-key, which cdi-apiserver makes/);
  await cluster.settle();
  expect(await cluster.status()).toMatchObject({ phase: 'Deploying', Degraded: 'False' });

  // A real kubelet takes some seconds to try again.
  const startProxy = plane.kubelet.fail(isOf('cdi-uploadproxy'), await proxy());
  startApiServer();
  await expect.poll(available).toBe('False WorkloadNotReady: Deployment cdi/cdi-uploadproxy has 0 of 1 pods ready');
  startProxy();
  await cluster.deployed();
  expect(await cluster.uid(SIGNING_KEY)).toBeDefined();
  expect((await cluster.events()).join()).not.toContain('WorkloadFailing');

  // Nothing will make this one.
  const env = [{ name: 'TOKEN', valueFrom: { secretKeyRef: { name: 'absent', key: 'token' } } }];
  const patch = JSON.stringify({ spec: { template: { spec: { containers: [{ name: 'cdi-uploadproxy', env }] } } } });
  const patches = [{ resourceType: 'Deployment', resourceName: 'cdi-uploadproxy', type: 'strategic', patch }];
  await api.patch(CDI, { spec: { customizeComponents: { patches } } });
  await expect
    .poll(async () => (await cluster.status()).Degraded)
    .toMatch(/^True WorkloadFailing: .*"absent" not found/);
});
