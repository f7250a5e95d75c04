/** The add-ons, the tier and its policies through a DatastoreMigration, and in the v3 CRD mode that it leads to. */
import { writeFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { issue, secretData } from '@operators/core';
import { chainFault, decodeBase64, MUTATING_POLICY_FLAGS, serveAggregated, startCalicoApi } from '@operators/testing';
import { INSTALLS, rolledOut, SPOILS } from '@operators/testing/vitest';
import { describe, expect, test } from 'vitest';
import { calicoCrds } from '../src/api/calico-crds/index.ts';
import { API, APPS, CALICO_V3, EXAMPLE, INSTALLATION, podsOf, RBAC, SYSTEM, useCluster } from './cluster.ts';

const cluster = useCluster({
  plane: { apiServerFlags: MUTATING_POLICY_FLAGS },
  async restore() {
    await cluster.keepRunning();
    if (!(await cluster.uid(INSTALLATION))) await install();
    await migrate('Complete');
    await cluster.apply();
    await add('APIServer');
    await settled();
  },
});

const V3 = 'projectcalico.org/v3';
const SERVER = `${API}/apiservers/default`;
const API_SERVICE = '/apis/apiregistration.k8s.io/v1/apiservices/v3.projectcalico.org';
const CONFIGURATION = '/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/api.projectcalico.org';
const MIGRATION = '/apis/migration.projectcalico.org/v1beta1/datastoremigrations/v1-to-v3';
const WEBHOOKS = `${APPS}/deployments/calico-webhooks`;
const PASSTHROUGH = `${RBAC}/clusterrolebindings/calico-tiered-policy-passthrough`;
const POLICIES = ['apiserver-access', 'calico-webhooks', 'default-deny', 'goldmane', 'kube-controller-access'];

const inTier = (name: string) => `${CALICO_V3}/namespaces/calico-system/networkpolicies/calico-system.${name}`;
const policies = async () =>
  (await cluster.api.list(`${CALICO_V3}/networkpolicies`)).map(({ metadata }) => metadata.name.split('.')[1]);
const apiService = async () => {
  const live = await cluster.api.get(API_SERVICE);
  return live && (live.spec.service ? 'aggregated' : 'local');
};
const trusted = async () => decodeBase64((await cluster.api.get(CONFIGURATION)).webhooks[0].clientConfig.caBundle);
const servingPair = async () => {
  const { data } = await cluster.api.get(`${SYSTEM}/secrets/calico-webhooks-tls`);
  return { cert: decodeBase64(data['tls.crt']), key: decodeBase64(data['tls.key']) };
};

const add = (kind: string, spec?: object) =>
  cluster.api.apply({ apiVersion: EXAMPLE.apiVersion, kind, metadata: { name: 'default' }, spec });

async function install(): Promise<void> {
  await cluster.install();
  for (const kind of ['APIServer', 'Goldmane', 'Whisker']) await add(kind);
  await cluster.says('Available', /All objects/, 'apiserver');
  // `apply` would wait for them to be served, which the APIService prevents.
  for (const crd of await calicoCrds('v3.32', V3))
    if (crd.spec.group === 'projectcalico.org')
      await cluster.api.create('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', crd);
  await cluster.plane.addApis([
    {
      apiVersion: 'migration.projectcalico.org/v1beta1',
      kind: 'DatastoreMigration',
      plural: 'datastoremigrations',
      namespaced: false,
    },
  ]);
}

/** Does what kube-controllers would, as far as the add-ons can see it. */
async function migrate(phase: string): Promise<void> {
  const type = { apiVersion: 'migration.projectcalico.org/v1beta1', kind: 'DatastoreMigration' };
  await cluster.api.apply({ ...type, metadata: { name: 'v1-to-v3' }, status: { phase } });
}

async function settled(): Promise<void> {
  await expect
    .poll(async () => rolledOut((await cluster.api.get(WEBHOOKS)) ?? { metadata: { generation: 1 } }))
    .toBe(true);
  await expect.poll(() => cluster.uid(CONFIGURATION)).toBeDefined();
  await cluster.available();
  for (const name of ['apiserver', 'goldmane', 'whisker', 'tiers'])
    await cluster.says('Available', /All objects/, name);
  await cluster.settle();
}

test('a migration is not disturbed, an abort brings the server back, and its end the webhooks', INSTALLS, async () => {
  const started = cluster.plane.audit.mark();
  await install();
  const stopApi = await startCalicoApi(cluster.plane);
  await expect.poll(() => cluster.uid(inTier('default-deny'))).toBeDefined();
  await cluster.says('Available', /All objects/, 'tiers');
  expect(cluster.plane.audit.requests(started).filter(({ resource }) => /webhookconf/.test(resource))).toEqual([]);

  // kube-controllers deletes the APIService while the phase is still Pending.
  await migrate('Pending');
  await cluster.says('Progressing', /the end of DatastoreMigration v1-to-v3, which is Pending/, 'tiers');
  await cluster.settle();
  const changes = await cluster.changesDuring(async () => {
    await cluster.api.delete(API_SERVICE);
    await expect.poll(apiService).toBe('local');
    await cluster.api.delete(`${SYSTEM}/services/calico-api`);
    for (const phase of ['Pending', 'WaitingForConflictResolution', 'Migrating', 'Failed']) {
      await migrate(phase);
      await cluster.says('Progressing', new RegExp(`which is ${phase}`), 'apiserver');
    }
  });
  expect(changes).toEqual(['delete clusterrolebindings calico-tiered-policy-passthrough']);
  expect([await policies(), await cluster.api.list(`${CALICO_V3}/tiers`)]).toEqual([[], []]);

  await cluster.api.delete(MIGRATION);
  await expect.poll(apiService).toBe('aggregated');
  await cluster.says('Available', /All objects/, 'tiers');
  expect(await cluster.uid(PASSTHROUGH)).toBeDefined();
  await cluster.api.delete(inTier('whisker'));
  await expect.poll(() => cluster.uid(inTier('whisker'))).toBeDefined();
  expect((await cluster.api.get(API_SERVICE)).metadata.labels).not.toHaveProperty([
    'kube-aggregator.kubernetes.io/automanaged',
  ]);

  await migrate('Migrating');
  await cluster.says('Progressing', /which is Migrating/, 'apiserver');
  await cluster.api.delete(API_SERVICE);
  await expect.poll(apiService).toBe('local');
  expect(await policies()).toEqual([]);
  const information = { apiVersion: V3, kind: 'ClusterInformation', metadata: { name: 'default' } };
  await cluster.api.apply({ ...information, spec: { clusterGUID: 'copied' } });

  const release = cluster.plane.kubelet.hold(podsOf('calico-webhooks'));
  const converged = cluster.plane.audit.mark();
  await migrate('Converged');
  await cluster.says('Progressing', /a ready pod of Deployment calico-system\/calico-webhooks/, 'apiserver');
  expect([await cluster.uid(CONFIGURATION), await cluster.uid(PASSTHROUGH)]).toEqual([undefined, undefined]);
  release();
  await migrate('Complete');
  await settled();
  await stopApi();

  const writes = cluster.writesSince(converged);
  const order = [
    'networkpolicies calico-system.calico-webhooks',
    'deployments calico-webhooks',
    'validatingwebhookconfigurations api.projectcalico.org',
  ].map((object) => `create ${object}`);
  expect(writes.filter((write) => order.includes(write))).toEqual(order);
  expect(writes.filter((write) => write.includes('apiservices'))).toEqual([]);
  expect(await policies()).toEqual([...POLICIES, 'whisker', 'cluster-dns']);
  await expect.poll(() => cluster.uid(`${APPS}/deployments/calico-apiserver`)).toBeUndefined();
  expect(await cluster.env(`${APPS}/deployments/whisker`)).toMatchObject({
    CALICO_API_GROUP: V3,
    CLUSTER_ID: 'copied',
  });
});

describe('in the v3 CRD mode', () => {
  test('neither a pass nor a restart writes anything, and diff and status agree', async () => {
    expect(await cluster.writesDuring(() => cluster.run())).toEqual([]);
    const [diff, status] = await Promise.all(['diff', 'status'].map((command) => cluster.installed.cli([command])));
    expect(diff).toMatchObject({ code: 0, stderr: '' });
    expect(status).toMatchObject({ code: 0, stderr: '' });
  });

  test('everyone is checked while the webhooks answer, and only administrators get by while they do not', async () => {
    const subjects = [{ kind: 'Group', name: 'authors' }];
    const rbac = { apiVersion: 'rbac.authorization.k8s.io/v1', metadata: { name: 'author' } };
    const rules = [{ apiGroups: ['projectcalico.org'], resources: ['networkpolicies'], verbs: ['create'] }];
    await cluster.api.apply([
      { ...rbac, kind: 'ClusterRole', rules },
      { ...rbac, kind: 'ClusterRoleBinding', subjects, roleRef: { kind: 'ClusterRole', name: 'author' } },
    ]);
    const file = cluster.plane.sandbox.newPath('policy.json');
    const policy = { apiVersion: V3, kind: 'NetworkPolicy', metadata: { name: 'mine' }, spec: { types: ['Ingress'] } };
    writeFileSync(file, JSON.stringify(policy));
    const create = (...flags: string[]) =>
      cluster.plane
        .kubectl('create', '--dry-run=server', '--validate=false', '-n', 'default', '-f', file, ...flags)
        .catch(String);
    const byAuthor = () => create('--as=alice', '--as-group=authors');

    const stop = await serveAggregated(cluster.plane, {
      service: { name: 'calico-webhooks', namespace: 'calico-system' },
      tls: await servingPair(),
      async answer(request) {
        const { request: asked, ...type } = await json(request);
        const status = { message: `${request.url.split('?')[0]} says no` };
        return { ...type, response: { uid: asked.uid, allowed: !request.url.startsWith('/rbac'), status } };
      },
    });
    await expect.poll(byAuthor).toMatch('/rbac says no');
    expect(await create()).toMatch('/rbac says no');
    await stop();

    const release = cluster.plane.kubelet.fail(podsOf('calico-webhooks'), 'CrashLoopBackOff');
    await cluster.says('Degraded', /PodFailure.*only administrators can write.*delete the APIServer/, 'apiserver');
    expect(await byAuthor()).toMatch('failed calling webhook "tiered-rbac.api.projectcalico.org"');
    expect(await create()).toMatch('mine created');
    // Without this policy no call would reach the pods, so the operator must not need them to put it back.
    await cluster.api.delete(inTier('calico-webhooks'));
    await expect.poll(() => cluster.uid(inTier('calico-webhooks'))).toBeDefined();
    release();
  });

  test("the old certificate is trusted until its pods have gone, and a paused APIServer's new one at once", async () => {
    const before = (await servingPair()).cert;
    const dnsNames = ['calico-webhooks.calico-system.svc'];
    const own = await issue({ commonName: 'mine', dnsNames, lifetimeMs: 9e9 }, Date.now());
    const source = `${cluster.home}/secrets/calico-webhooks-tls`;
    const pods = (await cluster.api.list(`${SYSTEM}/pods`)).map(({ metadata }) => metadata.name);
    const release = cluster.plane.kubelet.hold(({ metadata }) => !pods.includes(metadata.name));
    await cluster.api.patch(source, { data: secretData({ 'tls.crt': own.chain, 'tls.key': own.key }) });
    await cluster.says('Progressing', /calico-webhooks/, 'apiserver');
    expect(await trusted()).toContain(own.chain.trim());
    expect(chainFault(before, await trusted())).toBeUndefined();
    release();
    await expect.poll(trusted).toBe(own.chain);

    await cluster.annotate(SERVER, { 'operator.tigera.io/paused': 'true' });
    await cluster.says('Available', /Only certificates/, 'apiserver');
    await cluster.api.delete(source);
    await expect.poll(async () => (await servingPair()).cert).not.toBe(own.chain);
    await expect.poll(async () => chainFault((await servingPair()).cert, await trusted())).toBeUndefined();
    await cluster.annotate(SERVER, { 'operator.tigera.io/paused': null });
  });

  test("a port moves the flag, the Service and the policy, and the server's settings are warned of", async () => {
    const containers = [{ name: 'calico-webhooks', ports: [{ name: 'calico-webhooks', containerPort: 7000 }] }];
    await add('APIServer', { logging: {}, calicoWebhooksDeployment: { spec: { template: { spec: { containers } } } } });
    await cluster.says('Available', /warning: spec.logging has no effect/, 'apiserver');
    expect((await cluster.template(WEBHOOKS)).spec.containers[0].args).toContain('--port=7000');
    expect((await cluster.api.get(`${SYSTEM}/services/calico-webhooks`)).spec.ports[0].targetPort).toBe(7000);
    expect((await cluster.api.get(inTier('calico-webhooks'))).spec.ingress[0].destination.ports).toEqual([7000]);
  });

  test('the policies go with managePolicies, and need no APIServer to come back', async () => {
    await cluster.apply({ ...EXAMPLE.spec, networkPolicy: { managePolicies: 'Disabled' } });
    await expect.poll(policies).toEqual([]);
    const local = await cluster.uid(API_SERVICE);
    await cluster.api.delete(SERVER);
    await expect
      .poll(async () => (await cluster.api.get(INSTALLATION)).metadata.finalizers)
      .not.toContain('operator.tigera.io/apiserver-controller');
    expect(await Promise.all([CONFIGURATION, WEBHOOKS, API_SERVICE].map((path) => cluster.uid(path)))).toEqual([
      undefined,
      undefined,
      local,
    ]);
    await cluster.apply();
    await expect.poll(policies).toEqual([...POLICIES.slice(2), 'whisker', 'cluster-dns']);
  });

  test(
    'v3.33 gives Whisker a second pair, which is renewed with the first, and can be uninstalled',
    SPOILS,
    async () => {
      const [resource, workload] = [`${API}/whiskers/default`, `${APPS}/deployments/whisker`];
      const containers = [{ name: 'whisker', readinessProbe: { periodSeconds: 3 } }];
      await add('Whisker', { whiskerDeployment: { spec: { template: { spec: { containers } } } } });
      await cluster.install({ version: 'v3.33.0' });
      expect((await cluster.template(WEBHOOKS)).spec.containers[0].command).toContain('webhooks');
      expect((await cluster.api.get(`${SYSTEM}/services/whisker`)).spec.ports).toMatchObject([{ port: 8443 }]);
      await cluster.says('Available', /containers\[0\].readinessProbe: has no effect/, 'whisker');

      const hashes = async () => {
        const { annotations } = (await cluster.template(workload)).metadata;
        return ['whisker', 'whisker-backend'].map(
          (name) => annotations[`tigera-operator.hash.operator.tigera.io/${name}-key-pair`],
        );
      };
      const before = await hashes();
      await cluster.annotate(resource, {
        'operator.tigera.io/paused': 'true',
        'operator.tigera.io/renew-certificates': 'now',
      });
      await expect
        .poll(async () => (await hashes()).map((hash, index) => hash === before[index]))
        .toEqual([false, false]);

      expect(await cluster.installed.cli(['uninstall', '--yes'])).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/no longer authorized by tier[^]*Uninstalled/),
      });
      expect([await cluster.uid(CONFIGURATION), await apiService()]).toEqual([undefined, 'local']);
    },
  );
});
