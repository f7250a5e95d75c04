import { decodeBase64, requestLocal, startProxy } from '@operators/testing';
import { INSTALLS } from '@operators/testing/vitest';
import { describe, expect, test } from 'vitest';
import {
  CDI,
  CDIS,
  CORE,
  CRDS,
  DEPLOYMENTS,
  EXAMPLE,
  MUTATING,
  OPERANDS,
  PREFIX,
  RBAC,
  useCluster,
  VALIDATING,
} from './cluster.ts';
import { chainOf, readTrust, SECRETS, trustFaults } from './trust.ts';

const cluster = useCluster(async () => {
  await cluster.api.delete(`${CONFIGS}/config`);
  await cluster.restore({ metrics: true });
});
const CONFIGS = '/apis/cdi.kubevirt.io/v1beta1/cdiconfigs';
const API_SERVER = `${DEPLOYMENTS}/cdi-apiserver`;
const setSpec = (spec: object) => cluster.api.patch(CDI, { spec });
/** Makes the CDIConfig, as CDI's controller would. */
const addConfig = (spec: object) =>
  cluster.api.apply({ apiVersion: 'cdi.kubevirt.io/v1beta1', kind: 'CDIConfig', metadata: { name: 'config' }, spec });

async function renewCertificates(token: string) {
  const old = chainOf(await readTrust(cluster.api), 'cdi-apiserver-server-cert');
  await cluster.annotate({ [`${PREFIX}/renew-certificates`]: token });
  await expect.poll(async () => chainOf(await readTrust(cluster.api), 'cdi-apiserver-server-cert')).not.toBe(old);
  await cluster.settle();
}

describe('an install', () => {
  test(
    'deploys the example with no refused write, and is Available only once its pods are ready',
    INSTALLS,
    async () => {
      await cluster.run();
      const release = cluster.plane.kubelet.hold(({ metadata }) => metadata.name.startsWith('cdi-uploadproxy'));
      await cluster.create({}, { labels: { 'app.kubernetes.io/part-of': 'storage-stack' } });
      await expect
        .poll(() => cluster.status())
        .toMatchObject({
          phase: 'Deploying',
          Available: expect.stringMatching(/^False WorkloadNotReady: .*cdi-uploadproxy/),
          Progressing: 'True DeployStarted: Started Deployment',
        });
      release();
      await cluster.deployed();

      expect(await cluster.status()).toEqual({
        phase: 'Deployed',
        operatorVersion: 'v1.66.0',
        targetVersion: 'v1.66.0',
        observedVersion: 'v1.66.0',
        observedGeneration: (await cluster.api.get(CDI)).metadata.generation,
        Available: 'True DeployCompleted: Deployment Completed',
        Progressing: 'False',
        Degraded: 'False',
        Ready: 'True DeployCompleted: Deployment Completed',
      });
      const resource = await cluster.api.get(CDI);
      expect(resource.spec).toEqual(EXAMPLE.spec);
      expect(resource.metadata.finalizers).toEqual([PREFIX]);
      expect(resource.metadata.annotations).toHaveProperty(['cdi.kubevirt.io/configAuthority'], '');
      const inventory = await cluster.inventory();
      expect(inventory.filter((path) => path.startsWith(CRDS))).toHaveLength(11);
      for (const name of OPERANDS) {
        const { metadata, spec } = await cluster.api.get(`${DEPLOYMENTS}/${name}`);
        expect(metadata.labels).toHaveProperty([`${PREFIX}/createVersion`], 'v1.66.0');
        expect(spec.template.metadata.labels).toHaveProperty(['app.kubernetes.io/part-of'], 'storage-stack');
      }
      expect(trustFaults(await readTrust(cluster.api))).toEqual([]);
      expect(cluster.plane.audit.writes().filter(({ code }) => code >= 400)).toEqual([]);
      expect(await cluster.events()).toContain('DeployCompleted: Deployment Completed');
    },
  );

  test('once settled, asks nothing in 20 forced passes and writes nothing after a restart', async () => {
    const mark = cluster.plane.audit.mark();
    for (let pass = 0; pass < 20; pass++) await cluster.operator.reconcile();
    await cluster.settle();
    expect(cluster.plane.audit.requests(mark, { watches: false })).toEqual([]);

    const logged = cluster.logs.length;
    await cluster.run();
    await expect.poll(() => cluster.logs.slice(logged).join('')).toContain('"msg":"pass"');
    await cluster.settle();
    expect(cluster.writesSince(mark)).toEqual([]);
  });

  test('puts a second CDI resource into Error, and is untouched by its coming and going', async () => {
    const writes = await cluster.writesDuring(async () => {
      await cluster.create({ imagePullPolicy: 'Never' }, { name: 'second' });
      await expect
        .poll(() => cluster.status(`${CDIS}/second`))
        .toMatchObject({
          phase: 'Error',
          Degraded: 'True ConfigError: Reconciling to error state, unwanted CDI object',
        });
      expect((await cluster.api.get(`${CDIS}/second`)).metadata.finalizers).toBeUndefined();
      await cluster.api.delete(`${CDIS}/second`);
    });
    expect(writes).toEqual(['update cdis second']);
  });
});

describe('drift', () => {
  const container = '/spec/template/spec/containers/0';
  test.each([
    ['an image', API_SERVER, 'replace', `${container}/image`, 'other.test/image'],
    ['an added variable', API_SERVER, 'add', `${container}/env/-`, { name: 'LD_PRELOAD', value: '/x' }],
    ['the host network', API_SERVER, 'add', '/spec/template/spec/hostPID', true],
    ['a paused rollout', API_SERVER, 'add', '/spec/paused', true],
    ['a port', `${CORE}/services/cdi-api`, 'replace', '/spec/ports/0/targetPort', 1],
    [
      'an added rule',
      `${RBAC}/clusterroles/cdi-cronjob`,
      'add',
      '/rules/-',
      { apiGroups: [''], resources: ['secrets'], verbs: ['get'] },
    ],
    ['an added subject', `${RBAC}/clusterrolebindings/cdi-sa`, 'add', '/subjects/-', { kind: 'User', name: 'guest' }],
    ['a failure policy', `${VALIDATING}/cdi-api-datavolume-validate`, 'replace', '/webhooks/0/failurePolicy', 'Ignore'],
    ['a short name', `${CRDS}/datavolumes.cdi.kubevirt.io`, 'remove', '/spec/names/shortNames', undefined],
  ])('%s is put right', async (_, path, op, at, value) => {
    const substance = async () => ({ ...(await cluster.api.get(path)), metadata: {}, status: {} });
    const before = await substance();
    await cluster.api.patch(path, [{ op, path: at, value }], { type: 'json' });
    await expect.poll(substance).toEqual(before);
  });

  test('a repair takes at most three requests', async () => {
    const path = `${RBAC}/clusterroles/cdi-uploadproxy`;
    const { rules } = await cluster.api.get(path);
    await cluster.settle();
    const mark = cluster.plane.audit.mark();
    await cluster.api.patch(path, { rules: [] });
    await expect.poll(async () => (await cluster.api.get(path)).rules).toEqual(rules);
    await cluster.settle();
    expect(cluster.plane.audit.requests(mark, { watches: false }).length).toBeLessThanOrEqual(3);
  });

  const PROXY = `${CORE}/services/cdi-uploadproxy`;
  test.each([
    { type: 'LoadBalancer' },
    { type: 'LoadBalancer', externalTrafficPolicy: 'Local', loadBalancerSourceRanges: ['192.0.2.0/24'] },
    { type: 'NodePort', sessionAffinity: 'ClientIP' },
    { externalIPs: ['192.0.2.1'] },
  ])('a Service that is given %j gets its defaults back in one write', async (spec) => {
    const before = (await cluster.api.get(PROXY)).spec;
    const writes = await cluster.writesDuring(async () => {
      await cluster.api.patch(PROXY, { spec });
      await expect.poll(async () => (await cluster.api.get(PROXY)).spec).toEqual(before);
    });
    expect(writes.filter((write) => write.includes(' services '))).toHaveLength(1);
  });

  test("a Service keeps the type that the resource's patch gives it, until the patch goes", async () => {
    const before = (await cluster.api.get(PROXY)).spec;
    const patch = '{"spec":{"type":"LoadBalancer"}}';
    const patches = [{ resourceType: 'Service', resourceName: 'cdi-uploadproxy', type: 'merge', patch }];
    await setSpec({ customizeComponents: { patches } });
    await expect.poll(() => cluster.api.get(PROXY)).toHaveProperty('spec.type', 'LoadBalancer');
    await cluster.deployed();
    await cluster.api.patch(PROXY, { spec: { loadBalancerSourceRanges: ['192.0.2.0/24'] } });
    expect(await cluster.writesDuring(() => cluster.run())).toEqual([]);

    await setSpec({ customizeComponents: null });
    await expect.poll(async () => (await cluster.api.get(PROXY)).spec).toEqual(before);
  });

  test.each([API_SERVER, `${CORE}/serviceaccounts/cdi-sa`, `${MUTATING}/cdi-api-datavolume-mutate`])(
    '%s comes back when deleted',
    async (path) => {
      const uid = await cluster.uid(path);
      await cluster.api.delete(path);
      await expect.poll(async () => (await cluster.uid(path)) ?? uid).not.toBe(uid);
    },
  );

  test('stripped labels and owners come back', async () => {
    const path = `${CORE}/services/cdi-uploadproxy`;
    const { labels, ownerReferences } = (await cluster.api.get(path)).metadata;
    await cluster.api.patch(path, { metadata: { labels: null, ownerReferences: null } });
    await expect.poll(async () => (await cluster.api.get(path)).metadata).toMatchObject({ labels, ownerReferences });
  });

  test("other people's labels and annotations cause no write", async () => {
    const metadata = { labels: { team: 'storage' }, annotations: { note: 'mine' } };
    expect(await cluster.writesDuring(() => cluster.api.patch(`${CORE}/services/cdi-api`, { metadata }))).toEqual([]);
  });

  test('`kubectl rollout restart` is left to run', async () => {
    const writes = await cluster.writesDuring(async () => {
      await cluster.plane.kubectl('rollout', 'restart', '-n', 'cdi', 'deployment/cdi-uploadproxy');
      await cluster.deployed();
    });
    expect(writes.filter((write) => write.includes('deployments'))).toEqual([]);
  });

  test('a Deployment with another selector is recreated, once', async () => {
    await cluster.stop();
    const path = `${DEPLOYMENTS}/cdi-deployment`;
    const { metadata, spec } = await cluster.api.get(path);
    await cluster.api.delete(path);
    spec.selector.matchLabels.era = spec.template.metadata.labels.era = 'old';
    const { name, labels, annotations, ownerReferences } = metadata;
    await cluster.api.create(DEPLOYMENTS, { metadata: { name, labels, annotations, ownerReferences }, spec });

    const writes = await cluster.writesDuring(async () => {
      await cluster.run();
      await expect
        .poll(async () => (await cluster.api.get(path))?.spec.selector)
        .toEqual({ matchLabels: { 'cdi.kubevirt.io': name } });
      await cluster.deployed();
    });
    expect(writes.filter((write) => write.includes('deployments') && !write.includes('dry run'))).toEqual([
      'delete deployments cdi-deployment',
      'create deployments cdi-deployment',
    ]);
  });

  test('a quota of zero pods shows in a condition, which clears afterwards', async () => {
    const quota = `${CORE}/resourcequotas/none`;
    await cluster.api.create(`${CORE}/resourcequotas`, { metadata: { name: 'none' }, spec: { hard: { pods: '0' } } });
    await expect.poll(async () => (await cluster.api.get(quota)).status?.hard).toBeDefined();
    await setSpec({ infra: { uploadProxyReplicas: 2 } });
    await expect
      .poll(async () => (await cluster.status()).Degraded)
      .toMatch(/^True WorkloadFailing: .*cdi-uploadproxy.*exceeded quota: none/);
    await cluster.api.delete(quota);
    await cluster.deployed();
    await setSpec({ infra: { uploadProxyReplicas: null } });
  });
});

describe('selector terms that a managed cluster adds to every webhook', () => {
  const terms = ['control-plane', 'kubernetes.azure.com/managedby'].map((key) => ({
    key,
    operator: 'NotIn',
    values: ['x'],
  }));
  const webhooks = async () => [...(await readTrust(cluster.api)).values()].filter((object) => object.webhooks);
  async function expectRotationToKeepThem(token: string) {
    await renewCertificates(token);
    expect(trustFaults(await readTrust(cluster.api))).toEqual([]);
    for (const {
      webhooks: [hook],
    } of await webhooks())
      expect(hook.namespaceSelector.matchExpressions).toEqual(expect.arrayContaining(terms));
    expect(await cluster.writesDuring(() => cluster.operator.reconcile())).toEqual([]);
  }

  test('stay when a controller adds them in changing order', async () => {
    const writes = await cluster.writesDuring(async () => {
      for (let round = 0; round < 4; round++) {
        const patch = [
          { op: 'replace', path: '/webhooks/0/namespaceSelector', value: { matchExpressions: terms.reverse() } },
        ];
        for (const { metadata } of await webhooks()) {
          const path = `${metadata.name.endsWith('mutate') ? MUTATING : VALIDATING}/${metadata.name}`;
          await cluster.api.patch(path, patch, { type: 'json', manager: 'admissionsenforcer' });
        }
      }
    });
    expect(writes).toEqual([]);
    await expectRotationToKeepThem('controller');
  });

  test('stay when admission adds them to our own writes', async () => {
    // No admission webhook is called for webhook configurations, so the proxy plays that part.
    const proxy = await startProxy(cluster.plane);
    const admission = proxy.inject(({ write, resource }) => write && resource.endsWith('webhookconfigurations'), {
      onRequest(request) {
        const object = JSON.parse(request.body.toString());
        object.webhooks[0].namespaceSelector = { matchExpressions: terms.reverse() };
        request.body = Buffer.from(JSON.stringify(object));
      },
    });
    await cluster.run({ proxy });
    await cluster.api.delete(`${VALIDATING}/cdi-api-validate`);
    await expect.poll(() => cluster.uid(`${VALIDATING}/cdi-api-validate`)).toBeDefined();
    await expectRotationToKeepThem('admission');
    expect(admission.hits).toBe(7);
  });
});

describe('the resource', () => {
  test('moves images, sets flags as text, patches, and takes it all back', async () => {
    await cluster.api.patch(`${CORE}/services/cdi-api`, { metadata: { labels: { floor: 'third' } } });
    const before = await cluster.podSpec('cdi-apiserver');
    const text = '", "-injected": "$(x) \n';
    const patch = '{"metadata":{"labels":{"tier":"gold"}},"__proto__":{"polluted":"yes"}}';
    await setSpec({
      imageRegistry: 'mirror.test/virt/',
      imageTag: 'custom',
      customizeComponents: {
        flags: { api: { v: '3', Note: text } },
        patches: [{ resourceType: 'service', resourceName: 'cdi-api', type: 'merge', patch }],
      },
    });
    await expect
      .poll(async () => (await cluster.podSpec('cdi-apiserver')).containers)
      .toMatchObject([{ image: 'mirror.test/virt/cdi-apiserver:custom', args: ['-note', text, '-v', '3'] }]);
    await cluster.deployed();
    const labels = async () => (await cluster.api.get(`${CORE}/services/cdi-api`)).metadata.labels;
    expect(await labels()).toMatchObject({ tier: 'gold', floor: 'third' });
    expect({}).not.toHaveProperty('polluted');
    expect(await cluster.status()).toMatchObject({ observedVersion: 'v1.66.0' });

    await setSpec({ imageRegistry: null, imageTag: null, customizeComponents: null });
    await expect.poll(() => cluster.podSpec('cdi-apiserver')).toEqual(before);
    await expect.poll(labels).not.toHaveProperty('tier');
    await cluster.deployed();
  });

  test.each(['a,metadata.name!=b', '../../secrets?watch=1', 'a=b\\', '%'])(
    'takes priority class %j for a name, which no class has',
    async (priorityClass) => {
      await setSpec({ priorityClass });
      await cluster.observed();
      expect(await cluster.status()).toMatchObject({ Degraded: 'False' });
      expect(await cluster.podSpec('cdi-deployment')).not.toHaveProperty('priorityClassName');
    },
  );

  test('gets its priority class when the class appears', async () => {
    const name = 'kubevirt-cluster-critical';
    expect(await cluster.podSpec('cdi-deployment')).not.toHaveProperty('priorityClassName');
    await cluster.api.create('/apis/scheduling.k8s.io/v1/priorityclasses', { metadata: { name }, value: 1000 });
    await expect.poll(() => cluster.podSpec('cdi-deployment')).toHaveProperty('priorityClassName', name);
    await cluster.deployed();
  });

  const patches = (type: string, patch: string) => ({
    customizeComponents: { patches: [{ resourceType: 'Deployment', resourceName: '*', type, patch }] },
  });
  test.each([
    ['spec.customizeComponents.patches[0].patch', 'is no JSON', patches('strategic', '{"spec":')],
    [
      'spec.customizeComponents.patches[0].patch',
      'fails its test',
      patches('json', '[{"op":"test","path":"/kind","value":"x"}]'),
    ],
    ['spec.customizeComponents.patches[0].patch', 'renames', patches('merge', '{"metadata":{"name":"other"}}')],
    [
      'spec.customizeComponents.patches[0].patch',
      'reaches for the prototype',
      patches('json', '[{"op":"add","path":"/__proto__/polluted","value":1}]'),
    ],
    ['spec.customizeComponents.patches[0].type', 'is unknown', patches('xml', '{}')],
    ['spec.certConfig.ca.duration', 'is too short', { certConfig: { ca: { duration: '2s' } } }],
    ['spec.imageTag', 'is no tag', { imageTag: 'a b' }],
  ])('names %s when it %s, and leaves the workloads alone', async (field, _, spec) => {
    const writes = await cluster.writesDuring(async () => {
      await setSpec({ ...spec, imagePullPolicy: 'Always' });
      await expect
        .poll(async () => (await cluster.status()).Degraded)
        .toContain(`True InvalidConfiguration: ${field}: `);
      expect(await cluster.status()).toMatchObject({ phase: 'Deployed', Available: expect.stringMatching(/^True/) });
      await setSpec({ customizeComponents: null, certConfig: null, imageTag: null, imagePullPolicy: 'IfNotPresent' });
      await expect.poll(() => cluster.status()).toMatchObject({ Degraded: 'False' });
    });
    expect(writes.filter((write) => !/^update (cdis|secrets) /.test(write))).toEqual([]);
    expect({}).not.toHaveProperty('polluted');
  });

  const stray = { resourceType: 'Deployment', resourceName: 'gone', type: 'json', patch: '[{' };
  test.each([
    ['patches[0].patch: it is ignored, since no Deployment named gone', { customizeComponents: { patches: [stray] } }],
    ['patches[0].patch: spec.replicass is ignored', patches('merge', '{"spec":{"replicass":2}}')],
    ['spec.certConfig.server.renewBefore: ', { certConfig: { server: { duration: '6h', renewBefore: '12h' } } }],
  ])('warns that %s, and is maintained all the same', async (warning, spec) => {
    const before = chainOf(await readTrust(cluster.api), 'cdi-apiserver-server-cert');
    await setSpec(spec);
    await expect.poll(async () => (await cluster.status()).SettingsIgnored).toContain(warning);
    await cluster.api.delete(`${CORE}/services/cdi-api`);
    await expect.poll(() => cluster.uid(`${CORE}/services/cdi-api`)).toBeDefined();
    await cluster.deployed();
    expect((await cluster.events()).filter((event) => event.includes(warning))).toHaveLength(1);
    expect(chainOf(await readTrust(cluster.api), 'cdi-apiserver-server-cert')).toBe(before);
    expect(await cluster.writesDuring(() => cluster.run())).toEqual([]);

    await setSpec({ customizeComponents: null, certConfig: null });
    await expect.poll(() => cluster.status()).toMatchObject({ SettingsIgnored: 'False' });
  });

  test('has a patch applied whatever the letter case of its fields', async () => {
    await setSpec(patches('json', '[{"op":"add","path":"/spec/Replicas","value":2}]'));
    await expect.poll(() => cluster.api.get(API_SERVER)).toHaveProperty('spec.replicas', 2);
  });

  test("repeats the API server's reason when a patch makes an object invalid", async () => {
    await setSpec(patches('merge', '{"spec":{"replicas":-1}}'));
    await expect
      .poll(async () => (await cluster.status()).Degraded)
      .toMatch(/^True UpdateResourceFailed: .*cdi-apiserver.*spec.replicas/);
    await setSpec({ customizeComponents: null });
    await cluster.deployed();
  });

  test('pauses repairs while it is annotated so', async () => {
    const path = `${CORE}/services/cdi-prometheus-metrics`;
    await cluster.annotate({ [`${PREFIX}/paused`]: 'true' });
    await expect.poll(async () => (await cluster.status()).Paused).toMatch(/^True Paused: /);
    expect(await cluster.status()).toMatchObject({
      Ready: expect.stringMatching(/^True/),
      Degraded: expect.stringMatching(/^False/),
    });
    expect(await cluster.writesDuring(() => cluster.api.delete(path))).toEqual([]);
    await cluster.annotate({ [`${PREFIX}/paused`]: null });
    await expect.poll(() => cluster.uid(path)).toBeDefined();
    await cluster.deployed();
  });
});

describe('the CDIConfig', () => {
  test('decides about the PVC webhook', async () => {
    const webhook = () => cluster.uid(`${MUTATING}/cdi-api-pvc-mutate`);
    expect(await webhook()).toBeUndefined();
    await addConfig({});
    await expect.poll(webhook).toBeDefined();
    await cluster.api.patch(`${CONFIGS}/config`, { spec: { webhookPvcRendering: 'Disabled' } });
    await expect.poll(webhook).toBeUndefined();
  });

  test('hands its settings to a resource that has none, before losing its authority', async () => {
    await addConfig({ webhookPvcRendering: 'Disabled' });
    const metadata = { annotations: { 'cdi.kubevirt.io/configAuthority': null } };
    await cluster.api.patch(CDI, { metadata, spec: { config: null } });
    await expect
      .poll(() => cluster.api.get(CDI))
      .toMatchObject({
        metadata: { annotations: { 'cdi.kubevirt.io/configAuthority': '' } },
        spec: { config: { webhookPvcRendering: 'Disabled' } },
      });
  });
});

describe('the metrics port', () => {
  const scrape = (options: object, path = '/metrics') =>
    requestLocal(cluster.operator.metricsPort, path, { tls: true, ...options });

  test('serves only a token that may read metrics', async () => {
    const [reader, other] = await Promise.all(
      ['cdi-metrics-reader', 'cdi-cronjob'].map((name) => cluster.plane.tokenFor('cdi', name)),
    );
    expect((await scrape({})).status).toBe(401);
    expect((await scrape({ token: 'not-a-token' })).status).toBe(401);
    expect((await scrape({ token: other })).status).toBe(403);
    expect((await scrape({ token: reader }, '/debug/pprof/')).status).toBe(404);
    expect(await scrape({ token: reader })).toEqual({
      status: 200,
      body: expect.stringContaining('\nkubevirt_cdi_cr_ready 1\n'),
    });
    for (const token of [reader, other]) expect(cluster.logs.join('')).not.toContain(token);
  });

  test("follows the CDIConfig's TLS profile without a restart", async () => {
    await addConfig({ webhookPvcRendering: 'Disabled' });
    const overTls12 = () =>
      scrape({ maxVersion: 'TLSv1.2' }).then(
        () => 'accepted',
        () => 'refused',
      );
    expect(await overTls12()).toBe('accepted');
    await cluster.api.patch(`${CONFIGS}/config`, { spec: { tlsSecurityProfile: { type: 'Modern', modern: {} } } });
    await expect.poll(overTls12).toBe('refused');
    expect((await scrape({})).status).toBe(401);
  });
});

test('a bad environment stops start-up with one message that lists every problem', async () => {
  const env = {
    ...cluster.installed.env,
    CONTROLLER_IMAGE: undefined,
    VERBOSITY: 'loud',
    RUNBOOK_URL_TEMPLATE: 'https://docs.test/',
  };
  const { code, stderr } = await cluster.installed.cli(['run'], { env });
  expect(code).toBe(1);
  for (const name of ['CONTROLLER_IMAGE', 'VERBOSITY', 'RUNBOOK_URL_TEMPLATE']) expect(stderr).toContain(name);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('no key has reached a log, an event, the status or an annotation', async () => {
  await renewCertificates('logged');
  const trust = await readTrust(cluster.api);
  const metadata = [...trust.values()].map((object) => object.metadata);
  const said = JSON.stringify([cluster.logs, await cluster.events(), await cluster.status(), metadata]);
  expect(said).toContain('tls.key');
  // The second form is how each key opens in base64, which covers the keys that were replaced as well.
  for (const opening of ['PRIVATE KEY', btoa('-----BEGIN RSA PRIVATE KE').slice(0, 32)])
    expect(said).not.toContain(opening);
  for (const name of SECRETS) {
    const key = trust.get(name).data['tls.key'];
    expect(said).not.toContain(key.slice(100, 140));
    expect(said).not.toContain(decodeBase64(key).split('\n')[2]);
  }
});
