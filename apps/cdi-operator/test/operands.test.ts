/** What CDI's own programs make and hold, and how the operator deals with it. */
import { afterEach, expect, test } from 'vitest';
import { CDI, CORE, CRDS, MUTATING, useCluster, VALIDATING } from './cluster.ts';

const cluster = useCluster();
const API = '/apis/cdi.kubevirt.io/v1beta1';
const SIGNING_KEY = `${CORE}/secrets/cdi-api-signing-key`;

const object = (kind, metadata, spec) => ({ apiVersion: 'cdi.kubevirt.io/v1beta1', kind, metadata, spec });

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

test.each(['Background', 'Foreground'])(
  "a deletion in the %s lifts the controller's finalizers, and names anyone else's",
  async (propagationPolicy) => {
    const { api } = cluster;
    const [volumes, claims] = [
      `${API}/namespaces/default/datavolumes`,
      '/api/v1/namespaces/default/persistentvolumeclaims',
    ];
    const held = (name, ...finalizers) => ({ name, finalizers });
    await cluster.run();
    await cluster.install();
    // No pod answers the webhooks here. They come back with the operator, and then refuse every edit.
    await cluster.stop();
    for (const name of ['cdi-api-datavolume-validate', 'objecttransfer-api-validate'])
      await api.delete(`${VALIDATING}/${name}`);
    await api.delete(`${MUTATING}/cdi-api-datavolume-mutate`);
    const transfer = { source: { kind: 'DataVolume', name: 'clone', namespace: 'default' }, target: {} };
    for (const one of [
      object('DataVolume', held('clone', 'cdi.kubevirt.io/dataVolumeFinalizer'), {}),
      object('DataVolume', held('saved', 'cdi.kubevirt.io/dataVolumeFinalizer', 'example.test/backup'), {}),
      object('ObjectTransfer', held('move', 'cdi.kubevirt.io/objectTransfer'), transfer),
    ])
      await expect.poll(() => api.apply(one)).toHaveLength(1);
    const claim = propagationPolicy.toLowerCase();
    await api.create(claims, {
      metadata: held(
        claim,
        ...['clonePopulator', 'cloneSource', 'importImageStream'].map((name) => `cdi.kubevirt.io/${name}`),
      ),
      spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
    });
    await cluster.run();
    await expect.poll(() => cluster.uid(`${VALIDATING}/cdi-api-datavolume-validate`)).toBeDefined();
    const foreground = propagationPolicy === 'Foreground';
    if (foreground) await api.patch(`${CORE}/services/cdi-api`, { metadata: { finalizers: ['example.test/mesh'] } });

    await api.delete(CDI, { propagationPolicy });
    const progress = async () => (await cluster.status()).Progressing;
    const waiting = 'True Uninstalling: Waiting for the deletion of';
    await expect.poll(progress).toBe(`${waiting} DataVolume default/saved (finalizers: example.test/backup)`);
    expect((await api.get(`${claims}/${claim}`)).metadata.finalizers).toEqual(['kubernetes.io/pvc-protection']);

    await api.patch(`${volumes}/saved`, { metadata: { finalizers: null } });
    if (foreground) {
      await expect.poll(progress).toBe(`${waiting} Service cdi/cdi-api (finalizers: example.test/mesh)`);
      await api.patch(`${CORE}/services/cdi-api`, { metadata: { finalizers: null } });
    }
    await expect.poll(() => cluster.uid(CDI)).toBeUndefined();
    expect(await cluster.uid(`${CRDS}/datavolumes.cdi.kubevirt.io`)).toBeUndefined();
  },
);

test("the CRDs last while someone else's finalizer holds the resource", async () => {
  const { api } = cluster;
  const crd = `${CRDS}/datavolumes.cdi.kubevirt.io`;
  const finalizers = async () => (await api.get(CDI)).metadata.finalizers;
  await cluster.run();
  await cluster.install();
  await api.patch(CDI, { metadata: { finalizers: [...(await finalizers()), 'example.test/guard'] } });
  await api.delete(CDI);
  await expect.poll(finalizers).toEqual(['example.test/guard']);
  expect((await api.get(crd)).metadata.deletionTimestamp).toBeUndefined();
  await api.patch(CDI, { metadata: { finalizers: null } });
  await expect.poll(() => cluster.uid(crd)).toBeUndefined();
});

test('a controller that has lost its owner is not taken for a deletion that orphans', async () => {
  const { api } = cluster;
  const controller = '/apis/apps/v1/namespaces/cdi/deployments/cdi-deployment';
  await cluster.run();
  await cluster.install();
  await cluster.stop();
  await api.patch(controller, { metadata: { ownerReferences: null } });
  await api.delete(CDI);
  await cluster.run();
  await expect.poll(() => cluster.uid(CDI)).toBeUndefined();
  expect(await cluster.uid(controller)).toBeUndefined();
});

test('what the operands made is adopted after a deletion that orphans, and goes with the next', async () => {
  const { api } = cluster;
  const made = [SIGNING_KEY, `${API}/cdiconfigs/config`, `${API}/storageprofiles/fast`];
  const worker = '/api/v1/namespaces/default/pods/importer';
  const owners = () => Promise.all(made.map(async (path) => (await api.get(path))?.metadata.ownerReferences?.[0].uid));
  await cluster.run();
  await cluster.install();
  const { ownerReferences } = (await api.get(SIGNING_KEY)).metadata;
  await api.apply([
    object('CDIConfig', { name: 'config', ownerReferences }, {}),
    object('StorageProfile', { name: 'fast', ownerReferences }, {}),
    object('StorageProfile', { name: 'mine' }, { cloneStrategy: 'copy' }),
    {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: 'importer', labels: { 'cdi.kubevirt.io': 'importer' } },
      spec: { containers: [{ name: 'importer', image: 'importer' }] },
    },
  ]);
  await cluster.plane.restartControllers();
  const writes = await cluster.writesDuring(async () => {
    await api.delete(CDI, { propagationPolicy: 'Orphan' });
    await expect.poll(() => cluster.uid(CDI)).toBeUndefined();
  });
  expect(writes.filter((write) => write.startsWith('delete'))).toEqual([]);
  expect(await owners()).toEqual([undefined, undefined, undefined]);

  // The CRDs are left to someone else from here on, so nothing but an owner would remove the settings.
  await api.delete(`${CORE}/configmaps/cdi-config`);
  await cluster.run({ env: { DEPLOY_CLUSTER_RESOURCES: 'false' } });
  await cluster.install();
  const uid = await cluster.uid(CDI);
  expect(await owners()).toEqual([uid, uid, uid]);
  expect((await api.get(`${API}/storageprofiles/mine`)).metadata.ownerReferences).toBeUndefined();
  await cluster.uninstall();
  await expect
    .poll(() => Promise.all([...made, worker].map((path) => cluster.uid(path))))
    .toEqual(Array(4).fill(undefined));
  expect(await cluster.uid(`${CRDS}/datavolumes.cdi.kubevirt.io`)).toBeDefined();
});
