import { requestLocal } from '@operators/testing';
import { BEFORE_INSTALL, INSTALLS } from '@operators/testing/vitest';
import { describe, expect, test } from 'vitest';
import {
  CDI,
  CORE,
  CRDS,
  DEPLOYMENTS,
  MUTATING,
  VALIDATING,
  OPERANDS,
  PREFIX,
  RBAC,
  UPLOAD_API,
  useCluster,
} from './cluster.ts';

const cluster = useCluster(async () => {
  // The operator refuses a downgrade, so an upgrade is struck from the status.
  const version = 'v1.66.0';
  if (((await cluster.api.get(CDI))?.status.observedVersion ?? version) !== version) {
    await cluster.stop();
    await cluster.api.patch(CDI, {
      status: { operatorVersion: version, targetVersion: version, observedVersion: version },
    });
  }
  await cluster.restore();
});
const NEXT = { OPERATOR_VERSION: 'v1.67.0', APISERVER_IMAGE: 'quay.io/kubevirt/cdi-apiserver:v1.67.0' };
const holdApiServer = () => cluster.plane.kubelet.hold(({ metadata }) => metadata.name.startsWith('cdi-apiserver'));

/** Metadata as an earlier release would have left it. */
async function leftBehind(name: string) {
  const { labels, ownerReferences } = (await cluster.api.get(`${CORE}/serviceaccounts/cdi-sa`)).metadata;
  return { name, labels, ownerReferences };
}

describe('a first install', () => {
  test('is refused for a broken resource, with the field and without a finalizer', BEFORE_INSTALL, async () => {
    await cluster.run();
    await cluster.create({ imageRegistry: 'not a registry' });
    await expect
      .poll(() => cluster.status())
      .toMatchObject({ phase: 'Error', Degraded: expect.stringContaining('True ConfigError: spec.imageRegistry') });
    expect(await cluster.inventory()).toEqual([]);
    expect((await cluster.api.get(CDI)).metadata.finalizers).toBeUndefined();
    await cluster.uninstall();
  });

  test('names an unowned Deployment in its way, and starts when that is gone', INSTALLS, async () => {
    await cluster.keepRunning();
    await cluster.create({ imageRegistry: 'not a registry' });
    await expect.poll(() => cluster.status()).toMatchObject({ phase: 'Error' });
    const labels = { app: 'mine' };
    const template = { metadata: { labels }, spec: { containers: [{ name: 'mine', image: 'mine' }] } };
    const spec = { selector: { matchLabels: labels }, template };
    await cluster.api.create(DEPLOYMENTS, { metadata: { name: 'cdi-apiserver' }, spec });
    await cluster.api.patch(CDI, { spec: { imageRegistry: null } });
    await expect
      .poll(async () => (await cluster.status()).Degraded)
      .toMatch(/^True OrphansExist: .*Deployment cdi\/cdi-apiserver/);
    expect(await cluster.inventory()).toEqual([]);
    await cluster.api.delete(`${DEPLOYMENTS}/cdi-apiserver`);
    await cluster.deployed();
  });
});

describe('versions', () => {
  test('a Deployed resource without observedVersion gets it when the rollout ends', async () => {
    const release = holdApiServer();
    await expect
      .poll(async () => (await cluster.api.get(`${DEPLOYMENTS}/cdi-apiserver`)).status.readyReplicas)
      .toBeUndefined();
    await cluster.settle();
    await cluster.api.patch(CDI, { status: { observedVersion: null } });
    await expect.poll(() => cluster.status()).toMatchObject({ phase: 'Upgrading' });
    await cluster.settle();
    expect(await cluster.status()).not.toHaveProperty('observedVersion');
    release();
    await expect.poll(() => cluster.status()).toMatchObject({ phase: 'Deployed', observedVersion: 'v1.66.0' });
  });

  test('an upgrade prunes what the old release left, and only after its rollout', async () => {
    await cluster.stop();
    const [role, account, secret, foreign] = [
      `${RBAC}/clusterroles`,
      ...['serviceaccounts', 'secrets', 'serviceaccounts'].map((plural) => `${CORE}/${plural}`),
    ];
    for (const collection of [role, account, secret])
      await cluster.api.create(collection, { metadata: await leftBehind('cdi-old') });
    await cluster.api.create(foreign, { metadata: { ...(await leftBehind('foreign')), ownerReferences: [] } });
    await cluster.plane.addApis([
      { apiVersion: 'cdi.kubevirt.io/v1beta1', kind: 'Relic', plural: 'relics', namespaced: true },
    ]);
    const crd = `${CRDS}/relics.cdi.kubevirt.io`;
    await cluster.api.patch(crd, { metadata: await leftBehind('relics.cdi.kubevirt.io') });
    const paths = [`${role}/cdi-old`, `${account}/cdi-old`, crd, `${secret}/cdi-old`, `${foreign}/foreign`];
    const present = () => Promise.all(paths.map(async (path) => (await cluster.uid(path)) !== undefined));

    const release = cluster.plane.kubelet.hold(({ spec }) => spec.containers[0].image === NEXT.APISERVER_IMAGE);
    await cluster.run({ env: NEXT });
    await expect
      .poll(() => cluster.status())
      .toMatchObject({
        phase: 'Upgrading',
        observedVersion: 'v1.66.0',
        targetVersion: 'v1.67.0',
        Available: 'True',
      });
    await cluster.settle();
    expect(await present()).toEqual([true, true, true, true, true]);

    release();
    await expect.poll(() => cluster.status()).toMatchObject({ phase: 'Deployed', observedVersion: 'v1.67.0' });
    await expect.poll(present).toEqual([false, false, false, true, true]);
    expect((await cluster.api.get(`${DEPLOYMENTS}/cdi-apiserver`)).metadata.labels).toMatchObject({
      [`${PREFIX}/createVersion`]: 'v1.66.0',
      [`${PREFIX}/updateVersion`]: 'v1.67.0',
    });
    expect(await cluster.events()).toContain('UpgradeStarted: Started upgrade to version v1.67.0');
    await cluster.deployed();
  });

  test("v1.65 needs none of v1.66's new rights, and upgrades to it", async () => {
    const { api } = cluster;
    const own = `${RBAC}/clusterroles/cdi-operator-cluster`;
    const { rules } = await api.get(own);
    const isNew = ({ nonResourceURLs, resources }) => nonResourceURLs ?? resources.includes('tokenreviews');
    const traits = async () => ({
      reader: (await cluster.uid(`${RBAC}/clusterrolebindings/cdi-metrics-reader`)) !== undefined,
      viewersClone: JSON.stringify((await api.get(`${RBAC}/clusterroles/cdi.kubevirt.io:view`)).rules).includes(
        '/source',
      ),
      field: JSON.stringify((await api.get(`${CRDS}/cdiconfigs.cdi.kubevirt.io`)).spec).includes('webhookPvcRendering'),
      scrape: (await requestLocal(cluster.operator.metricsPort, '/metrics', { tls: true })).status,
      ignored: (await cluster.status()).SettingsIgnored,
    });
    await cluster.stop();
    await api.patch(own, { rules: rules.filter((rule) => !isNew(rule)) });
    await api.patch(CDI, {
      spec: { config: { webhookPvcRendering: 'Enabled' } },
      status: { observedVersion: 'v1.65.0' },
    });
    await cluster.run({ env: { OPERATOR_VERSION: 'v1.65.0' }, metrics: true });
    await expect.poll(traits).toEqual({
      reader: false,
      viewersClone: true,
      field: false,
      scrape: 200,
      ignored: 'True NoEffect: spec.config.webhookPvcRendering: CDI v1.65 has no such setting',
    });
    await cluster.deployed();

    await api.patch(own, { rules });
    await cluster.run({ metrics: true });
    await expect.poll(() => cluster.status()).toMatchObject({ phase: 'Deployed', observedVersion: 'v1.66.0' });
    await expect
      .poll(traits)
      .toEqual({ reader: true, viewersClone: false, field: true, scrape: 401, ignored: 'False' });
  });

  test('a downgrade is refused, says so, and changes nothing but the status', async () => {
    await cluster.run({ env: NEXT });
    await expect.poll(() => cluster.status()).toMatchObject({ observedVersion: 'v1.67.0' });
    await cluster.deployed();
    const writes = await cluster.writesDuring(async () => {
      await cluster.run();
      await expect
        .poll(async () => (await cluster.status()).Degraded)
        .toMatch(/^True DowngradeRefused: .*v1.67.0.*v1.66.0/);
    });
    expect(new Set(writes)).toEqual(new Set(['update cdis cdi']));
    expect(await cluster.status()).toMatchObject({ phase: 'Deployed', observedVersion: 'v1.67.0' });
  });

  test('an upgrade with DEPLOY_CLUSTER_RESOURCES off prunes no CRD and no cluster role', async () => {
    const before = await cluster.inventory();
    await cluster.run({ env: { ...NEXT, OPERATOR_VERSION: 'v1.68.0', DEPLOY_CLUSTER_RESOURCES: 'False' } });
    await expect.poll(() => cluster.status()).toMatchObject({ phase: 'Deployed', observedVersion: 'v1.68.0' });
    await cluster.settle();
    expect(await cluster.inventory()).toEqual(before);
  });

  test('an object stored in an alpha version is migrated before that version goes', async () => {
    await cluster.stop();
    const crd = `${CRDS}/datasources.cdi.kubevirt.io`;
    const [beta] = (await cluster.api.get(crd)).spec.versions;
    await cluster.api.patch(crd, {
      spec: {
        versions: [
          { ...beta, storage: false },
          { ...beta, name: 'v1alpha1' },
        ],
      },
    });
    const sources = (version: string) => `/apis/cdi.kubevirt.io/${version}/namespaces/default/datasources`;
    await expect.poll(async () => (await cluster.api.request('GET', sources('v1alpha1'))).status).toBe(200);
    const spec = { source: { pvc: { name: 'disk', namespace: 'default' } } };
    const old = await cluster.api.create(sources('v1alpha1'), {
      apiVersion: 'cdi.kubevirt.io/v1alpha1',
      kind: 'DataSource',
      metadata: { name: 'old' },
      spec,
    });

    const writes = await cluster.writesDuring(async () => {
      await cluster.run();
      await expect
        .poll(() => cluster.api.get(crd))
        .toMatchObject({ spec: { versions: [{ name: 'v1beta1' }] }, status: { storedVersions: ['v1beta1'] } });
    });
    expect(writes.filter((write) => write.includes('datasources'))).toEqual([
      'update customresourcedefinitions datasources.cdi.kubevirt.io',
      'update datasources old',
      'update customresourcedefinitions/status datasources.cdi.kubevirt.io',
      'update customresourcedefinitions datasources.cdi.kubevirt.io',
    ]);
    const migrated = await cluster.api.get(`${sources('v1beta1')}/old`);
    expect(migrated.spec).toEqual(spec);
    expect(migrated.metadata.resourceVersion).not.toBe(old.metadata.resourceVersion);
  });

  test("the alpha version of CDI's own CRD goes only where nobody applies it, and an apply may bring it back", async () => {
    const path = `${CRDS}/cdis.cdi.kubevirt.io`;
    const shipped = cluster.installed.manifests.find(({ kind }) => kind === 'CustomResourceDefinition');
    const served = async () => (await cluster.api.get(path)).spec.versions.map(({ name }) => name);
    await cluster.settle();
    expect(await served()).toEqual(['v1alpha1', 'v1beta1']);

    await cluster.writesDuring(async () => {
      await cluster.api.patch(path, { spec: { versions: shipped.spec.versions.toReversed() } }, { manager: 'a-hand' });
      await expect.poll(served).toEqual(['v1beta1']);
    });
    expect(await cluster.writesDuring(() => cluster.api.apply(shipped))).toEqual([]);
    expect(await served()).toEqual(['v1alpha1', 'v1beta1']);
  });
});

describe('deletion', () => {
  test('works for a broken resource, and removes the workers after the controller', async () => {
    const pods = '/api/v1/namespaces/default/pods';
    const pod = (name: string, role: string) => ({
      metadata: { name, labels: { 'cdi.kubevirt.io': role } },
      spec: { containers: [{ name, image: name }] },
    });
    await cluster.api.create(pods, pod('importer', 'importer'));
    await cluster.api.create(pods, pod('bystander', 'other'));
    await cluster.api.create('/api/v1/namespaces/default/services', {
      metadata: pod('upload', 'cdi-upload-server').metadata,
      spec: { ports: [{ port: 443 }] },
    });
    await cluster.api.patch(CDI, { spec: { imageTag: 'a b' } });
    await expect.poll(async () => (await cluster.status()).Degraded).toContain('spec.imageTag');

    const writes = await cluster.writesDuring(() => cluster.uninstall());
    expect(writes.filter((write) => /^delete (deployments|pods|services)/.test(write))).toEqual([
      'delete deployments cdi-deployment',
      'delete pods importer',
      'delete services upload',
    ]);
    await expect
      .poll(async () => (await cluster.api.list(pods)).map(({ metadata }) => metadata.name))
      .toEqual(['bystander']);
    expect(await cluster.api.get(UPLOAD_API)).toBeUndefined();
  });

  test('a resource that is recreated while the old claim is held waits, says why, and deploys unaided', async () => {
    const claim = `${CORE}/configmaps/cdi-config`;
    await cluster.api.patch(claim, { metadata: { finalizers: ['example.test/hold'] } });
    await cluster.api.delete(CDI);
    await expect.poll(() => cluster.api.get(CDI)).toBeUndefined();
    const { metadata } = await cluster.create();
    await expect
      .poll(async () => (await cluster.status()).Progressing)
      .toMatch(/^True Waiting: .*cdi-config.*example.test\/hold/);

    await cluster.api.patch(claim, { metadata: { finalizers: null } });
    await cluster.deployed();
    for (const name of OPERANDS)
      expect((await cluster.api.get(`${DEPLOYMENTS}/${name}`)).metadata.ownerReferences).toMatchObject([
        { uid: metadata.uid },
      ]);
  });

  test('while the operator is stopped is finished by its next start', async () => {
    await cluster.stop();
    await cluster.api.delete(CDI);
    expect((await cluster.api.get(CDI)).metadata.finalizers).toEqual([PREFIX]);
    await cluster.run();
    await cluster.uninstall();
  });

  test('is refused by `uninstall` while a DataVolume blocks it, and finished by it when the operator is gone', async () => {
    await cluster.stop();
    await cluster.api.patch(CDI, { spec: { uninstallStrategy: 'BlockUninstallIfWorkloadsExist' } });
    // No pod answers these webhooks here.
    for (const path of [`${VALIDATING}/cdi-api-datavolume-validate`, `${MUTATING}/cdi-api-datavolume-mutate`])
      await cluster.api.delete(path);
    const volume = { apiVersion: 'cdi.kubevirt.io/v1beta1', kind: 'DataVolume', metadata: { name: 'disk' }, spec: {} };
    await expect.poll(() => cluster.api.apply(volume)).toHaveLength(1);
    await cluster.api.delete(`${DEPLOYMENTS}/cdi-operator`);
    const uninstall = () => cluster.installed.cli(['uninstall', '--yes']);
    expect(await uninstall()).toMatchObject({ code: 2, stderr: expect.stringContaining('default/disk') });
    expect((await cluster.api.get(CDI)).metadata.deletionTimestamp).toBeUndefined();

    await cluster.api.delete('/apis/cdi.kubevirt.io/v1beta1/namespaces/default/datavolumes/disk');
    await cluster.api.delete(CDI);
    expect(await uninstall()).toMatchObject({ code: 0 });
    expect([await cluster.api.get(CDI), await cluster.inventory()]).toEqual([undefined, []]);
  });

  test('in the foreground leaves nothing', async () => {
    await cluster.api.delete(CDI, { propagationPolicy: 'Foreground' });
    await expect.poll(() => cluster.api.get(CDI)).toBeUndefined();
    await expect.poll(() => cluster.inventory()).toEqual([]);
  });
});
