import { X509Certificate } from 'node:crypto';
import { issue, secretData } from '@operators/core';
import { decodeBase64, FakeClock } from '@operators/testing';
import { refuse } from '@operators/testing/vitest';
import { describe, expect, test } from 'vitest';
import {
  API,
  CONTROLLERS,
  EXAMPLE,
  FELIX,
  INSTALLATION,
  POOLS,
  NODE,
  podsOf,
  RBAC,
  SYSTEM,
  TYPHA,
  useCluster,
} from './cluster.ts';

const cluster = useCluster({ namespace: 'net-ops', restore: () => cluster.restore() });
const DAY = 24 * 3_600_000;

const chainOf = async (name: string, namespace = SYSTEM) =>
  decodeBase64((await cluster.api.get(`${namespace}/secrets/${name}`)).data['tls.crt']);
const hashOf = async (workload: string, name: string) =>
  (await cluster.template(workload)).metadata.annotations[`net-ops.hash.operator.tigera.io/${name}`];
const bundle = async () =>
  (await cluster.api.get(`${SYSTEM}/configmaps/tigera-ca-bundle`)).data['tigera-ca-bundle.crt'];

describe('an operator in net-ops', () => {
  test('claims the cluster and grants itself Secrets in calico-system', async () => {
    expect((await cluster.api.get(`${SYSTEM}/configmaps/active-operator`)).data).toEqual({
      'active-namespace': 'net-ops',
    });
    const { subjects } = await cluster.api.get(`${RBAC}/namespaces/calico-system/rolebindings/tigera-operator-secrets`);
    expect(subjects).toEqual([{ kind: 'ServiceAccount', name: 'tigera-operator', namespace: 'net-ops' }]);
  });

  test('stays passive while the claim names another, and says so', async () => {
    const claim = (namespace: string) =>
      cluster.api.patch(`${SYSTEM}/configmaps/active-operator`, { data: { 'active-namespace': namespace } });
    const metric = () => cluster.operator.runtime.metrics.registry.getSingleMetricAsString('tigera_operator_active');
    await claim('elsewhere');
    await expect.poll(metric).toMatch(/ 0$/);
    expect(await cluster.writesDuring(() => cluster.api.delete(`${SYSTEM}/services/calico-typha`))).toEqual([]);
    const events = async () =>
      (await cluster.api.list(`${SYSTEM}/events?fieldSelector=reason%3DOperatorPassive`)).map(({ message }) => message);
    await expect.poll(events).toEqual([expect.stringContaining('names elsewhere')]);
    await claim('net-ops');
    await expect.poll(() => cluster.uid(`${SYSTEM}/services/calico-typha`)).toBeDefined();
    expect(await metric()).toMatch(/ 1$/);
  });

  test('is refused in calico-system', async () => {
    const { code, stderr } = await cluster.installed.cli(['run'], { env: { OPERATOR_NAMESPACE: 'calico-system' } });
    expect([code, stderr]).toEqual([1, expect.stringContaining('cannot run in calico-system')]);
  });
});

describe('a failing pod is named, with its container and the cause', () => {
  const container = (name: string, fields: object) => ({
    name,
    image: 'i',
    imageID: 'i',
    ready: false,
    restartCount: 1,
    ...fields,
  });
  const killed = {
    state: { waiting: { reason: 'CrashLoopBackOff' } },
    lastState: { terminated: { reason: 'Error', exitCode: 137 } },
  };
  const ended = { state: { terminated: { reason: 'Error', exitCode: 2 } } };

  test.each([
    [
      'calico-node',
      'CrashLoopBackOff',
      /container calico-node, is in CrashLoopBackOff \(last ended with Error, exit code 1\)/,
    ],
    [
      'calico-node',
      { containerStatuses: [container('calico-node', killed)] },
      /container calico-node, .*exit code 137, .*liveness probe/,
    ],
    ['calico-typha', 'ImagePullBackOff', /container calico-typha, cannot pull its image quay.io\/calico\/typha/],
    ['csi-node-driver', 'ErrImagePull', /container calico-csi, cannot pull its image/],
    [
      'calico-kube-controllers',
      { containerStatuses: [container('calico-kube-controllers', ended)] },
      /container calico-kube-controllers, ended with Error, exit code 2/,
    ],
    ['calico-kube-controllers', 'CreateContainerConfigError', /container calico-kube-controllers, cannot start/],
    ['calico-typha', 'Failed', /has failed/],
  ])('%s: %j', async (app, state, cause) => {
    const release = cluster.plane.kubelet.fail(podsOf(app), state);
    try {
      const words = new RegExp(`PodFailure: .*pod calico-system/${app}-[-\\w]+,? ${cause.source}`);
      await cluster.says('Degraded', words, 'network');
      // A pod that has failed is replaced, and the status says Progressing meanwhile, so one reading must show it all.
      await expect
        .poll(() => cluster.status())
        .toMatchObject({
          Degraded: expect.stringMatching(new RegExp(`^True .*${words.source}`)),
          Available: expect.stringMatching(/^False/),
          Progressing: expect.stringMatching(/^False/),
        });
    } finally {
      release();
    }
  });

  test('until it has recovered', async () => {
    const release = cluster.plane.kubelet.fail(podsOf('calico-typha'), 'CrashLoopBackOff');
    await cluster.says('Degraded', /PodFailure/);
    release();
    await cluster.available();
    await cluster.api.delete(`${API}/tigerastatuses/calico`);
    await cluster.says('Available', /All objects available$/);
  });
});

const warningEvents = async (reason: string) =>
  (await cluster.api.list(`/api/v1/namespaces/default/events?fieldSelector=type%3DWarning,reason%3D${reason}`))
    .filter(({ involvedObject }) => involvedObject.kind === 'Installation')
    .map(({ message, count }) => `${count} ${message}`);

describe('a fault is shown where people look', () => {
  test('a missing pull secret is one event', async () => {
    await cluster.apply({ ...EXAMPLE.spec, imagePullSecrets: [{ name: 'absent' }] });
    await cluster.says('Degraded', /absent does not exist/);
    await cluster.annotate(INSTALLATION, { poke: 'again' });
    await cluster.settle();
    await expect.poll(() => warningEvents('ResourceNotFound')).toEqual([expect.stringMatching(/^1 .*net-ops\/absent/)]);
  });

  test('a crash loop is an event, even during a pause', async () => {
    // A process that has reported many failures only counts further ones.
    await cluster.run();
    await cluster.annotate(INSTALLATION, { 'operator.tigera.io/paused': 'true' });
    await cluster.says('Available', /Only certificates/);
    const earlier = await warningEvents('PodFailure');
    const release = cluster.plane.kubelet.fail(podsOf('csi-node-driver'), 'CrashLoopBackOff');
    await cluster.says('Degraded', /PodFailure: .*CrashLoopBackOff/);
    await expect.poll(() => warningEvents('PodFailure')).not.toEqual(earlier);
    release();
    await cluster.available();
    await cluster.annotate(INSTALLATION, { 'operator.tigera.io/paused': null });
  });

  test("a rollout fills kubectl's column", async () => {
    const release = cluster.plane.kubelet.hold(podsOf('calico-node'));
    await cluster.apply({ ...EXAMPLE.spec, nodeMetricsPort: 0 });
    await expect
      .poll(() => cluster.plane.kubectl('get', 'tigerastatus', 'calico'))
      .toMatch(/True +False .*calico-node has/);
    release();
    await cluster.says('Available', /warning: spec.nodeMetricsPort/);
  });

  test('resources that nothing acts on are warned of while they exist', async () => {
    const { apiVersion } = EXAMPLE;
    await cluster.plane.addApis([{ apiVersion, kind: 'GatewayAPI', plural: 'gatewayapis', namespaced: false }]);
    await cluster.api.create(`${API}/gatewayapis`, { apiVersion, kind: 'GatewayAPI', metadata: { name: 'default' } });
    await cluster.says('Available', /warning: GatewayAPI default is not supported/);
    await expect.poll(async () => (await warningEvents('ConfigurationWarning')).join()).toContain('GatewayAPI default');
    await cluster.api.delete(`${API}/gatewayapis/default`);
    await cluster.says('Available', /All objects available$/);
  });
});

describe('an older CRD is named', () => {
  /** Edits the schema of a CRD, and returns what restores it. */
  async function age(name: string, edit: (schema) => void) {
    await cluster.run({ manageCrds: false });
    const path = `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${name}`;
    const { versions } = (await cluster.api.get(path)).spec;
    const older = structuredClone(versions);
    edit(older[0].schema.openAPIV3Schema);
    await cluster.api.patch(path, { spec: { versions: older } });
    return () => cluster.api.patch(path, { spec: { versions } });
  }
  const open = { 'x-kubernetes-preserve-unknown-fields': true };
  const withSpec = (spec: object) => (schema) => {
    schema.properties = { spec: { type: 'object', ...spec } };
    // A rule may name only fields that the schema has.
    delete schema['x-kubernetes-validations'];
  };
  const only = (keys: string) => ({ properties: Object.fromEntries(keys.split(' ').map((key) => [key, open])) });
  const dryRun = (path: string, patch: object) => cluster.api.patch(`${path}?dryRun=All`, patch).catch(() => 'refused');
  const FELIX_CRD = 'felixconfigurations.crd.projectcalico.org';

  test('when it drops a setting, which is written once the CRD is updated', async () => {
    const update = await age(FELIX_CRD, withSpec(only('bpfEnabled healthPort vxlanPort vxlanVNI')));
    await cluster.says('Degraded', /FelixConfiguration default did not keep spec.nftablesMode, so CRD felixconf/);
    await cluster.plane.audit.settle(2500);
    expect(await cluster.writesDuring(() => cluster.annotate(INSTALLATION, { poke: 'old' }))).toEqual([]);
    await update();
    await cluster.available();
    expect((await cluster.api.get(FELIX)).spec.nftablesMode).toBe('Disabled');
  });

  test('when it drops a setting of a pool', async () => {
    const keys = 'cidr blockSize nodeSelector allowedUses ipipMode vxlanMode natOutgoing';
    const update = await age('ippools.crd.projectcalico.org', withSpec(only(keys)));
    const [{ metadata }] = await cluster.api.list(POOLS);
    await expect.poll(() => cluster.api.get(`${POOLS}/${metadata.name}`)).not.toHaveProperty('spec.assignmentMode');
    const ipPools = EXAMPLE.spec.calicoNetwork.ipPools.map((pool) => ({ ...pool, assignmentMode: 'Manual' }));
    await cluster.apply({ calicoNetwork: { ipPools } });
    await cluster.says('Degraded', /did not keep assignmentMode, so CRD ippools/, 'ippools');
    await update();
    await cluster.says('Available', /All objects available$/, 'ippools');
  });

  test('when it refuses a value', async () => {
    const properties = { nftablesMode: { type: 'string', enum: ['Disabled', 'Enabled'] } };
    const update = await age(FELIX_CRD, withSpec({ ...open, properties }));
    await expect.poll(() => dryRun(FELIX, { spec: { nftablesMode: 'Auto' } })).toBe('refused');
    await cluster.apply({ calicoNetwork: { ...EXAMPLE.spec.calicoNetwork, linuxDataplane: 'Nftables' } });
    await cluster.says('Degraded', /Unsupported value: "Auto".*if CRD felixconfigurations/);
    await update();
  });

  test('when it refuses the computed spec, and the rest of the status goes on', async () => {
    const update = await age('installations.operator.tigera.io', ({ properties: { status } }) => {
      status.properties.computed.properties.controlPlaneReplicas.maximum = 2;
    });
    const tooMany = { status: { computed: { controlPlaneReplicas: 3 } } };
    await expect.poll(() => dryRun(`${INSTALLATION}/status`, tooMany)).toBe('refused');
    await cluster.install({ controlPlaneReplicas: 3 });
    await cluster.says('Available', /warning: CRD installations.operator.tigera.io refuses status.computed/);
    await update();
  });
});

describe('certificates', () => {
  /** An earlier clock may have dated the certificates ahead, so this one starts when Typha's did. */
  async function runOnFakeClock(): Promise<FakeClock> {
    const issued = new X509Certificate(await chainOf('typha-certs')).validFromDate.getTime();
    const clock = new FakeClock(Math.max(Date.now(), issued));
    await cluster.run({ clock });
    return clock;
  }

  test('are renewed and rolled out 30 days before they expire, though the namespace may not be updated', async () => {
    await cluster.stop();
    await cluster.api.patch(SYSTEM, { metadata: { labels: { name: null } } });
    const probe = async () => cluster.api.request('PUT', `${SYSTEM}?dryRun=All`, await cluster.api.get(SYSTEM));
    const rule = { apiGroups: [''], resources: ['namespaces'], operations: ['UPDATE'] };
    const allow = await refuse(cluster.api, { rule, probe, message: 'frozen by policy' });
    const [ca, chain] = [await chainOf('tigera-ca-private', cluster.home), await chainOf('typha-certs')];
    const hashes = [await hashOf(TYPHA, 'typha-certs'), await hashOf(NODE, 'node-certs')];
    const expiry = new X509Certificate(chain).validToDate.getTime();

    const clock = new FakeClock(expiry - 31 * DAY);
    await cluster.run({ clock });
    expect(await chainOf('typha-certs')).toBe(chain);
    clock.advance(2 * DAY);
    await expect.poll(() => hashOf(TYPHA, 'typha-certs')).not.toBe(hashes[0]);
    await expect.poll(() => hashOf(NODE, 'node-certs')).not.toBe(hashes[1]);
    await cluster.says('Degraded', /ResourceUpdateError: Namespace calico-system: .*frozen by policy/);

    const renewed = new X509Certificate(await chainOf('typha-certs'));
    expect(renewed.verify(new X509Certificate(ca).publicKey)).toBe(true);
    expect([renewed.subject, renewed.checkHost('typha-server')]).toEqual(['CN=typha-server', 'typha-server']);
    expect(renewed.validToDate.getTime()).toBeGreaterThan(expiry + 700 * DAY);
    expect(await bundle()).toContain(ca);
    await allow();
    await cluster.available();
  });

  test('are renewed and rolled out while the Installation is invalid, and nothing else changes', async () => {
    const clock = await runOnFakeClock();
    await cluster.apply({ ...EXAMPLE.spec, registry: 'other.example.test', controlPlaneReplicas: 0 });
    await cluster.says('Degraded', /controlPlaneReplicas/);
    const [before, controllers] = [await cluster.template(TYPHA), await cluster.template(CONTROLLERS)];
    const [chain, hash] = [await chainOf('typha-certs'), await hashOf(TYPHA, 'typha-certs')];
    await cluster.settle();
    clock.advance(800 * DAY);
    await expect.poll(() => hashOf(TYPHA, 'typha-certs')).not.toBe(hash);
    await cluster.settle();
    expect(await chainOf('typha-certs')).not.toBe(chain);
    expect([(await cluster.template(TYPHA)).spec, await cluster.template(CONTROLLERS)]).toEqual([
      before.spec,
      controllers,
    ]);

    const renewed = await cluster.template(TYPHA);
    await cluster.install();
    expect(await cluster.template(TYPHA)).toEqual(renewed);
  });

  test('are renewed once on request', async () => {
    const chain = await chainOf('node-certs');
    await cluster.annotate(INSTALLATION, { 'operator.tigera.io/renew-certificates': 'now' });
    await expect.poll(() => chainOf('node-certs')).not.toBe(chain);
    await cluster.available();
    expect(await cluster.changesDuring(() => cluster.run())).toEqual([]);
  });

  test('are not renewed again for a request that was met before the Go operator ran', async () => {
    const RENEW = 'operator.tigera.io/renew-certificates';
    const pairs = ['node-certs', 'typha-certs', 'typha-certs-noncluster-host'];
    const chains = () => Promise.all(pairs.map((name) => chainOf(name, cluster.home)));
    async function dropAnnotations(dropped: (key: string) => boolean) {
      await cluster.stop();
      for (const path of pairs.map((name) => `${cluster.home}/secrets/${name}`)) {
        const keys = Object.keys((await cluster.api.get(path)).metadata.annotations).filter(dropped);
        await cluster.annotate(path, Object.fromEntries(keys.map((key) => [key, null])));
      }
      await cluster.run();
      await cluster.settle();
    }
    const old = await chains();
    await cluster.annotate(INSTALLATION, { [RENEW]: 'before going back' });
    await expect.poll(async () => (await chains()).filter((chain) => old.includes(chain))).toEqual([]);
    const renewed = await chains();

    // Earlier releases left only the annotation of the request's own name.
    await dropAnnotations((key) => key.includes('renew') && key !== RENEW);
    // The Go operator drops every annotation that has its group in its name.
    await dropAnnotations((key) => key.includes('operator.tigera.io'));
    expect(await chains()).toEqual(renewed);
    await cluster.available();
  });

  test("of the user's are trusted, warned about, and never replaced", async () => {
    const clock = await runOnFakeClock();
    const path = `${cluster.home}/secrets/typha-certs`;
    const own = await issue({ commonName: 'our-typha', lifetimeMs: 40 * DAY }, clock.now());
    await cluster.api.patch(path, { data: secretData({ 'tls.crt': own.chain, 'tls.key': own.key }) });
    await cluster.says('Degraded', /CertificateError: Secret net-ops\/typha-certs needs a key common-name or uri-san/);
    await cluster.api.patch(path, { data: secretData({ 'common-name': 'our-typha' }) });
    await expect.poll(() => cluster.env(NODE)).toMatchObject({ FELIX_TYPHACN: 'our-typha' });
    await cluster.available();
    expect([await chainOf('typha-certs'), await bundle()]).toEqual([own.chain, expect.stringContaining(own.chain)]);

    clock.advance(11 * DAY);
    await cluster.says('Available', /warning: the certificate in Secret net-ops\/typha-certs expires/);
    await cluster.settle();
    clock.advance(30 * DAY);
    await cluster.says('Degraded', /CertificateError: Secret net-ops\/typha-certs expired/);
    expect(await chainOf('typha-certs', cluster.home)).toBe(own.chain);
    await cluster.api.delete(path);
    await expect.poll(() => cluster.env(NODE)).toMatchObject({ FELIX_TYPHACN: 'typha-server' });
    await cluster.available();
  });

  test('are asked for by the pods under certificateManagement, and a pending request is awaited', async () => {
    const ca = await issue({ commonName: 'our-ca', isCa: true, lifetimeMs: DAY }, Date.now());
    await cluster.install({
      certificateManagement: { signerName: 'example.test/signer', caCert: Buffer.from(ca.chain).toString('base64') },
    });
    const { initContainers, volumes } = (await cluster.template(TYPHA)).spec;
    expect(initContainers.map(({ name }) => name)).toEqual(['typha-certs-key-cert-provisioner']);
    expect(volumes).toContainEqual({ name: 'typha-certs', emptyDir: { medium: 'Memory' } });
    expect(await bundle()).toContain(ca.chain);
    expect(await cluster.uid(`${RBAC}/clusterrolebindings/calico-node:csr-creator`)).toBeDefined();
    await expect.poll(() => cluster.api.list(`${SYSTEM}/secrets`)).toEqual([]);
    expect(await cluster.api.get(`${cluster.home}/secrets/typha-certs`)).toBeUndefined();

    const requests = '/apis/certificates.k8s.io/v1/certificatesigningrequests';
    const spec = {
      signerName: 'example.test/signer',
      usages: ['server auth'],
      request: Buffer.from(REQUEST).toString('base64'),
    };
    await cluster.api.create(requests, { metadata: { name: 'typha', labels: { 'k8s-app': 'calico-system' } }, spec });
    await cluster.says('Progressing', /CertificateSigningRequest typha to be approved/);
    await cluster.api.delete(`${requests}/typha`);
    await cluster.says('Available', /All/);
  });
});

/** Its key was thrown away. */
const REQUEST = `-----BEGIN CERTIFICATE REQUEST-----
MIHRMHkCAQAwFzEVMBMGA1UEAwwMdHlwaGEtc2VydmVyMFkwEwYHKoZIzj0CAQYI
KoZIzj0DAQcDQgAEmAHk4TN94S5GlnCxrB+9MrGkuXKzqfiyz2MRdvOkZSG0lF53
oy/WE+WBNVXy2evqjdUPRJlTUEKQshWJsGNE0qAAMAoGCCqGSM49BAMCA0gAMEUC
IQD+00BiJmmCdCg9ri+hBy14FvUDtsSiw+qfr9mv3t4W4AIgGoXn2vkg5eq3UHKB
Wrfb1PdwXkvuBc1c5142Ut6hq1Q=
-----END CERTIFICATE REQUEST-----
`;
