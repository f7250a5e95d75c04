import { addOpenShift, chainFault } from '@operators/testing';
import { INSTALLS } from '@operators/testing/vitest';
import { describe, expect, test } from 'vitest';
import { CORE, PREFIX, useCluster } from './cluster.ts';
import { chainOf, readTrust } from './trust.ts';

const ROUTES = '/apis/route.openshift.io/v1/namespaces/cdi/routes';
const SCC = '/apis/security.openshift.io/v1/securitycontextconstraints/containerized-data-importer';
const MONITORING = '/apis/monitoring.coreos.com/v1/namespaces/cdi';
const env = { MONITORING_NAMESPACE: 'observe', RUNBOOK_URL_TEMPLATE: 'https://docs.test/%s.html' };

const cluster = useCluster(async () => {
  await cluster.restore({ env });
  if (!(await cluster.uid(SCC))) await addApis();
});
const served = async () => chainOf(await readTrust(cluster.api), 'cdi-uploadproxy-server-cert');
const routeFault = async (name: string) => {
  const bundle = (await cluster.api.get(`${ROUTES}/${name}`))?.spec.tls.destinationCACertificate ?? '';
  return chainFault(await served(), bundle);
};

/** Adds the APIs, and waits for what the operator makes of them. */
async function addApis() {
  await addOpenShift(cluster.plane);
  await cluster.plane.addApis([
    {
      apiVersion: 'populator.storage.k8s.io/v1beta1',
      kind: 'VolumePopulator',
      plural: 'volumepopulators',
      namespaced: false,
    },
  ]);

  await expect.poll(() => routeFault('cdi-uploadproxy')).toBeUndefined();
  await expect.poll(async () => (await cluster.api.get(SCC))?.users).toContain('system:serviceaccount:cdi:cdi-sa');
  await expect.poll(() => cluster.api.list('/apis/populator.storage.k8s.io/v1beta1/volumepopulators')).toHaveLength(5);
  await expect.poll(() => cluster.uid(`${MONITORING}/servicemonitors/service-monitor-cdi`)).toBeDefined();
  await cluster.deployed();
}

describe('APIs that appear while the operator runs', () => {
  test('bring the Route, the constraints, the monitoring objects and the populators', INSTALLS, async () => {
    await cluster.run({ env });
    await cluster.install();
    await addApis();
    const rules = await cluster.api.get(`${MONITORING}/prometheusrules/prometheus-cdi-rules`);
    expect(rules.metadata.ownerReferences).toMatchObject([{ name: 'cdi-deployment' }]);
    const alerts = rules.spec.groups.flatMap((group) => group.rules).filter(({ alert }) => alert);
    expect(alerts).toHaveLength(8);
    for (const { alert, annotations } of alerts)
      expect(annotations.runbook_url).toBe(`https://docs.test/${alert}.html`);
    const binding = await cluster.api.get(
      '/apis/rbac.authorization.k8s.io/v1/namespaces/cdi/rolebindings/cdi-monitoring',
    );
    expect(binding.subjects).toMatchObject([{ name: 'prometheus-k8s', namespace: 'observe' }]);
  });

  test("have their own fields repaired, and other people's kept", async () => {
    const route = `${ROUTES}/cdi-uploadproxy`;
    const { users } = await cluster.api.get(SCC);
    await cluster.api.patch(SCC, { priority: 10, runAsUser: { type: 'RunAsAny' }, users: ['guest'] });
    await cluster.api.patch(route, { spec: { host: 'upload.test', tls: { insecureEdgeTerminationPolicy: 'Allow' } } });
    await expect
      .poll(() => cluster.api.get(SCC))
      .toMatchObject({ runAsUser: { type: 'MustRunAsNonRoot' }, users: expect.arrayContaining([...users, 'guest']) });
    expect((await cluster.api.get(SCC)).priority ?? null).toBeNull();
    await expect
      .poll(() => cluster.api.get(route))
      .toMatchObject({ spec: { host: 'upload.test', tls: { insecureEdgeTerminationPolicy: 'Redirect' } } });
  });

  test("leave the Route's timeout to the administrator, through a takeover and a rotation", async () => {
    const [route, timeout] = [`${ROUTES}/cdi-uploadproxy`, 'haproxy.router.openshift.io/timeout'];
    const annotations = async () => (await cluster.api.get(route)).metadata.annotations;
    expect(await annotations()).toMatchObject({ [timeout]: '60m' });
    // The Go operator's Route has no record.
    const edit = { metadata: { annotations: { [timeout]: '5h', [`${PREFIX}/lastAppliedConfiguration`]: null } } };
    await cluster.api.patch(route, edit);
    await cluster.run({ env });
    const before = await served();
    await cluster.annotate({ [`${PREFIX}/renew-certificates`]: 'with a long timeout' });
    await expect.poll(served).not.toBe(before);
    await cluster.settle();
    expect(await routeFault('cdi-uploadproxy')).toBeUndefined();
    expect(await annotations()).toMatchObject({ [timeout]: '5h' });
  });

  test("carry the upload proxy's CA to a Route that asks for it, through a rotation", async () => {
    const metadata = { name: 'mine', namespace: 'cdi', annotations: { [`${PREFIX}/injectUploadProxyCert`]: 'true' } };
    await cluster.api.apply({
      apiVersion: 'route.openshift.io/v1',
      kind: 'Route',
      metadata,
      spec: { tls: { termination: 'reencrypt' } },
    });
    await expect.poll(() => routeFault('mine')).toBeUndefined();
    await expect.poll(() => cluster.events()).toContainEqual(expect.stringMatching(/^UploadProxyRouteInjectSuccess/));

    const before = await served();
    await cluster.annotate({ [`${PREFIX}/renew-certificates`]: 'again' });
    await expect.poll(served).not.toBe(before);
    expect([await routeFault('mine'), await routeFault('cdi-uploadproxy')]).toEqual([undefined, undefined]);
  });

  test('are as silent across a restart as the rest', async () => {
    expect(await cluster.writesDuring(() => cluster.run({ env }))).toEqual([]);
  });

  test('appear in the install strategy, which holds no key', async () => {
    await cluster.run({ env: { DUMP_INSTALL_STRATEGY: 'true' } });
    const dump = async () => (await cluster.api.get(`${CORE}/configmaps/cdi-install-strategy`))?.data.manifests;
    await expect.poll(dump).toContain('kind: SecurityContextConstraints');
    expect(await dump()).not.toContain(btoa('-----BEGIN RSA PRIVATE KE').slice(0, 32));
  });
});
