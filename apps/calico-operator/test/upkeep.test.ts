import { summariseStatus } from '@operators/testing';
import { BEFORE_INSTALL, INSTALLS } from '@operators/testing/vitest';
import { describe, expect, test } from 'vitest';
import {
  API,
  CALICO,
  CONTROLLERS,
  CSI,
  EXAMPLE,
  FELIX,
  IGNORE,
  INSTALLATION,
  NODE,
  podsOf,
  POOLS,
  RBAC,
  SYSTEM,
  TYPHA,
  useCluster,
  WORKLOADS,
} from './cluster.ts';

const cluster = useCluster({ restore: () => cluster.restore() });
const dockerConfig = (text: string) => ({
  '.dockerconfigjson': Buffer.from(`{"auths":{"${text}":{}}}`).toString('base64'),
});

describe('an install', () => {
  test('is missed under the older name alone', BEFORE_INSTALL, async () => {
    await cluster.says('Degraded', /Installation not found/, 'network');
    expect(await cluster.status('network')).toMatchObject({ Available: expect.stringMatching(/^False/) });
    expect(await cluster.api.get(`${API}/tigerastatuses/calico`)).toBeUndefined();
  });

  test('of an unsupported variant makes nothing', BEFORE_INSTALL, async () => {
    const changes = await cluster.changesDuring(async () => {
      await cluster.apply({ variant: 'TigeraSecureEnterprise' });
      await cluster.says('Degraded', /InvalidConfigurationError: spec.variant: .* not supported/);
    });
    expect(changes).toEqual(['update installations default']);
    await cluster.withdraw();
  });

  test("progresses until its pods are ready, and leaves someone's namespace its label", INSTALLS, async () => {
    await cluster.api.create('/api/v1/namespaces', { metadata: { name: 'calico-system', labels: { team: 'net' } } });
    const release = cluster.plane.kubelet.hold(podsOf('csi-node-driver'));
    const mark = cluster.plane.audit.mark();
    await cluster.apply();
    await cluster.says(
      'Progressing',
      /pod calico-system\/csi-node-driver-\w+, container calico-csi, is running but not ready/,
    );
    expect((await cluster.api.get(INSTALLATION)).status.variant).toBeUndefined();
    release();
    await cluster.available();

    const { spec, status } = await cluster.api.get(INSTALLATION);
    expect(Object.keys(spec).sort()).toEqual(['calicoNetwork', 'variant']);
    expect(status).toMatchObject({
      variant: 'Calico',
      calicoVersion: 'v3.32.1',
      computed: { cni: { type: 'Calico' } },
    });
    const words = 'AllObjectsAvailable: All objects available';
    const healthy = { Available: `True ${words}`, Progressing: `False ${words}`, Degraded: `False ${words}` };
    for (const name of ['calico', 'network', 'ippools']) expect(await cluster.status(name)).toEqual(healthy);
    expect((await cluster.api.get(SYSTEM)).metadata.labels).toMatchObject({ team: 'net', name: 'calico-system' });
    expect(cluster.plane.audit.writes(mark).filter(({ code }) => code >= 400)).toEqual([]);
    expect(cluster.plane.audit.requests(mark).length).toBeLessThan(190);
  });

  test('once settled, sends no request in 20 passes and no write in a restart', async () => {
    const mark = cluster.plane.audit.mark();
    for (let pass = 0; pass < 20; pass++) await cluster.operator.reconcile();
    await cluster.settle();
    expect(cluster.plane.audit.requests(mark)).toEqual([]);
    await cluster.run();
    await cluster.settle();
    expect(cluster.plane.audit.writes(mark)).toEqual([]);
  });

  test('is shown as up to date by diff and status', async () => {
    const [diff, status] = await Promise.all([cluster.installed.cli(['diff']), cluster.installed.cli(['status'])]);
    expect(diff).toMatchObject({ code: 0, stdout: 'No changes.\n' });
    expect(status).toMatchObject({ code: 0, stdout: expect.stringContaining('calico-node') });
  });

  test("takes over the Go operator's objects with their certificates and pools, and rolls each workload at most once", async () => {
    await cluster.stop();
    const secrets = async () =>
      (await cluster.api.list('/api/v1/secrets')).map(({ metadata, data }) => [metadata.uid, data]);
    const before = { secrets: await secrets(), pools: await cluster.api.list(POOLS) };
    for (const path of [
      ...WORKLOADS,
      `${cluster.home}/secrets/tigera-ca-private`,
      `${cluster.home}/secrets/node-certs`,
      `${RBAC}/clusterroles/calico-node`,
    ]) {
      const strip = async () => {
        const object = await cluster.api.get(path);
        delete object.metadata.annotations['operator.tigera.io/last-applied-configuration'];
        if (path === NODE)
          delete object.spec.template.metadata.annotations['tigera-operator.hash.operator.tigera.io/node-certs'];
        for (const entry of object.metadata.managedFields)
          if (entry.manager === 'calico-operator') entry.manager = 'operator';
        return (await cluster.api.request('PUT', `${path}?fieldManager=operator`, object)).status;
      };
      await expect.poll(strip).toBe(200);
    }
    // The Go operator writes its defaults into the spec.
    await cluster.apply((await cluster.api.get(INSTALLATION)).status.computed);
    const templates = await Promise.all(WORKLOADS.map((path) => cluster.template(path)));
    const [generation] = await cluster.generations();

    await cluster.run();
    await cluster.available();
    expect({ secrets: await secrets(), pools: await cluster.api.list(POOLS) }).toEqual(before);
    expect((await cluster.generations())[0]).toBe(generation + 1);
    expect(await Promise.all(WORKLOADS.slice(1).map((path) => cluster.template(path)))).toEqual(templates.slice(1));
    expect(await cluster.changesDuring(() => cluster.install())).toEqual([]);
  });
});

describe('a change to the spec', () => {
  test('of the registry gives the same pods with and without a final slash, and leaves the spec as it was applied', async () => {
    await cluster.install({ registry: 'mirror.example.test' });
    expect((await cluster.template(NODE)).spec.containers[0].image).toBe('mirror.example.test/calico/node:v3.32.1');
    for (const slash of ['/', '', '/', '', '/']) {
      const registry = `mirror.example.test${slash}`;
      expect(await cluster.changesDuring(() => cluster.apply({ ...EXAMPLE.spec, registry }))).toEqual([]);
      expect((await cluster.api.get(INSTALLATION)).spec.registry).toBe(registry);
    }
  });

  test('meets no conflict under server-side apply, yields to the overlay, and is undone in full', async () => {
    await cluster.install({ typhaMetricsPort: 9093 }, { mtu: 1400 });
    await cluster.apply({ calicoNetwork: { mtu: 1300 } }, 'overlay');
    await expect.poll(async () => (await cluster.api.get(INSTALLATION)).status.mtu).toBe(1300);
    expect(await cluster.env(NODE)).toMatchObject({ FELIX_VXLANMTU: '1300' });
    expect(await cluster.api.get(`${SYSTEM}/services/calico-typha-metrics`)).toBeDefined();
    await cluster.api.delete(`${API}/installations/overlay`);
    await cluster.install({}, { mtu: 1380 });

    expect(await cluster.env(NODE)).toMatchObject({ FELIX_VXLANMTU: '1380' });
    expect((await cluster.template(TYPHA)).metadata.annotations).not.toHaveProperty(['prometheus.io/port']);
    await expect.poll(() => cluster.api.get(`${SYSTEM}/services/calico-typha-metrics`)).toBeUndefined();
    const { managedFields } = (await cluster.api.get(INSTALLATION)).metadata;
    expect(managedFields.filter(({ fieldsV1 }) => 'f:spec' in fieldsV1).map(({ manager }) => manager)).toEqual([
      'deployer',
    ]);
  });

  test('to BPF reaches Felix only after calico-node has rolled out', async () => {
    const release = cluster.plane.kubelet.hold(podsOf('calico-node'));
    await cluster.apply({
      calicoNetwork: { ...EXAMPLE.spec.calicoNetwork, linuxDataplane: 'BPF', kubeProxyManagement: 'Enabled' },
    });
    await cluster.says('Progressing', /calico-node to roll out before BPF/);
    expect((await cluster.api.get(FELIX)).spec).toMatchObject({ bpfEnabled: false, nftablesMode: 'Enabled' });
    await cluster.says('Degraded', /kube-proxy does not exist/, 'kubeproxy-monitor');

    const labels = { 'k8s-app': 'kube-proxy' };
    const template = { metadata: { labels }, spec: { containers: [{ name: 'proxy', image: 'proxy' }] } };
    const proxies = '/apis/apps/v1/namespaces/kube-system/daemonsets';
    await cluster.api.create(proxies, {
      metadata: { name: 'kube-proxy' },
      spec: { selector: { matchLabels: labels }, template },
    });
    const selector = async () => (await cluster.template(`${proxies}/kube-proxy`)).spec.nodeSelector;
    await cluster.says('Available', /All/, 'kubeproxy-monitor');
    expect(await selector()).toBeUndefined();
    release();
    await expect.poll(selector).toEqual({ 'operator.tigera.io/disable-kube-proxy': 'true' });
    expect((await cluster.api.get(FELIX)).spec.bpfEnabled).toBe(true);

    await cluster.install({}, { kubeProxyManagement: 'Enabled' });
    expect(await selector()).toBeUndefined();

    // BPF and the management of kube-proxy are dropped in one edit.
    await cluster.install({}, { linuxDataplane: 'BPF', kubeProxyManagement: 'Enabled' });
    await expect.poll(selector).toBeDefined();
    await cluster.install();
    await expect.poll(selector).toBeUndefined();
    expect(await cluster.api.get(`${API}/tigerastatuses/kubeproxy-monitor`)).toBeUndefined();
  });

  test('does not undo a dataplane that someone chose in Felix', async () => {
    await cluster.api.patch(FELIX, { spec: { bpfEnabled: true } });
    await cluster.says('Degraded', /bpfEnabled .* someone else/);
    expect((await cluster.api.get(FELIX)).spec.bpfEnabled).toBe(true);
    await cluster.api.patch(FELIX, { spec: { bpfEnabled: false } });
    await cluster.available();
  });

  test('follows a pull secret that is missing, added, rotated and dropped', async () => {
    const [source, copy] = [`${cluster.home}/secrets/login`, `${SYSTEM}/secrets/login`];
    const named = () =>
      Promise.all(WORKLOADS.map(async (path) => (await cluster.template(path)).spec.imagePullSecrets));
    const changes = await cluster.changesDuring(async () => {
      await cluster.apply({ ...EXAMPLE.spec, imagePullSecrets: [{ name: 'login' }] });
      await cluster.says('Degraded', /spec.imagePullSecrets\[0\]: Secret tigera-operator\/login does not exist/);
    });
    expect(changes).toEqual([]);

    await cluster.api.create(`${cluster.home}/secrets`, {
      metadata: { name: 'login' },
      type: 'kubernetes.io/dockerconfigjson',
      data: dockerConfig('one'),
    });
    await expect.poll(named).toEqual(WORKLOADS.map(() => [{ name: 'login' }]));
    await cluster.api.patch(source, { data: dockerConfig('two') });
    await expect.poll(async () => (await cluster.api.get(copy)).data).toEqual(dockerConfig('two'));

    await cluster.install();
    expect(await named()).toEqual(WORKLOADS.map(() => undefined));
    await expect.poll(() => cluster.api.get(copy)).toBeUndefined();
    expect(await cluster.api.get(source)).toBeDefined();
    expect(cluster.logs.join('')).not.toContain(dockerConfig('two')['.dockerconfigjson']);
  });
});

describe('bad input changes nothing that runs', () => {
  const tolerations = [{ key: 'a', operator: 'Perhaps' }];
  test.each([
    [{ flexVolumePath: 'relative' }, /spec.flexVolumePath: must be an absolute path/],
    [{ calicoNetwork: { ipPools: [{ cidr: '10.0.0.0/33' }] } }, /spec.calicoNetwork.ipPools\[0\].cidr/],
    [{ calicoNetwork: { ipPools: [], windowsDataplane: 'HNS' } }, /windowsDataplane: .*not supported/],
    [{ typhaDeployment: { spec: { template: { spec: { tolerations } } } } }, /tolerations\[0\].operator/],
  ])('%j', async (spec, words) => {
    const changes = await cluster.changesDuring(async () => {
      await cluster.apply({ registry: 'other.example.test', ...spec });
      await cluster.says('Degraded', words);
    });
    expect(changes).toEqual([]);
    expect(summariseStatus(await cluster.api.get(INSTALLATION))).toMatchObject({
      Ready: expect.stringMatching(/^False/),
      variant: 'Calico',
    });
  });

  test('an incomplete ImageSet', async () => {
    const changes = await cluster.changesDuring(async () => {
      const spec = { images: [{ image: 'calico/node', digest: `sha256:${'0'.repeat(64)}` }] };
      await cluster.api.apply({
        apiVersion: EXAMPLE.apiVersion,
        kind: 'ImageSet',
        metadata: { name: 'calico-v3.32.1' },
        spec,
      });
      await cluster.says('Degraded', /ImageSet calico-v3.32.1: spec.images lacks calico\/cni/);
      await cluster.api.delete(`${API}/imagesets/calico-v3.32.1`);
      await cluster.available();
    });
    expect(changes).toEqual([]);
  });
});

describe('upkeep', () => {
  test('repairs drift, unless the object is to be ignored', async () => {
    const rules = async () => (await cluster.api.get(`${RBAC}/clusterroles/calico-typha`)).rules;
    const wanted = await rules();
    const damage = () => cluster.api.patch(`${RBAC}/clusterroles/calico-typha`, { rules: wanted.slice(1) });
    const mark = cluster.plane.audit.mark();
    expect(await cluster.writesDuring(() => damage().then(() => expect.poll(rules).toEqual(wanted)))).toEqual([
      'update clusterroles calico-typha',
    ]);
    expect(cluster.plane.audit.requests(mark, { watches: false }).length).toBeLessThanOrEqual(3);

    await cluster.annotate(`${RBAC}/clusterroles/calico-typha`, { [IGNORE]: 'true' });
    expect(await cluster.writesDuring(damage)).toEqual([]);
    await cluster.annotate(`${RBAC}/clusterroles/calico-typha`, { [IGNORE]: null });
    await expect.poll(rules).toEqual(wanted);
  });

  test('brings back the CNI service account, with its finalizer', async () => {
    const path = `${SYSTEM}/serviceaccounts/calico-cni-plugin`;
    const uid = await cluster.uid(path);
    await cluster.stop();
    await cluster.api.patch(path, { metadata: { labels: null } });
    await cluster.api.delete(path);
    await cluster.run();
    await expect.poll(async () => [undefined, uid].includes(await cluster.uid(path))).toBe(false);
    expect((await cluster.api.get(path)).metadata.finalizers).toEqual(['tigera.io/cni-protector']);
  });

  test('does nothing while paused', async () => {
    await cluster.annotate(INSTALLATION, { 'operator.tigera.io/paused': 'true' });
    await expect.poll(async () => summariseStatus(await cluster.api.get(INSTALLATION)).Paused).toMatch(/^True/);
    expect(summariseStatus(await cluster.api.get(INSTALLATION))).toMatchObject({
      Ready: expect.stringMatching(/^True/),
      Degraded: expect.stringMatching(/^False/),
    });
    await cluster.says('Available', /Only certificates are maintained/);
    expect(await cluster.changesDuring(() => cluster.api.delete(CSI))).toEqual([]);
    await cluster.says('Progressing', /csi-node-driver does not exist yet/);
    await cluster.annotate(INSTALLATION, { 'operator.tigera.io/paused': null });
    await expect.poll(() => cluster.uid(CSI)).toBeDefined();
    await cluster.available();
  });

  test('follows the API endpoint and the settings of kube-controllers, and forgets them', async () => {
    const data = { KUBERNETES_SERVICE_HOST: 'api.example.test', KUBERNETES_SERVICE_PORT: '6443' };
    const settings = `${CALICO}/kubecontrollersconfigurations`;
    const metrics = `${SYSTEM}/services/calico-kube-controllers-metrics`;
    await cluster.api.create(`${cluster.home}/configmaps`, {
      metadata: { name: 'kubernetes-services-endpoint' },
      data,
    });
    const [apiVersion, kind] = ['crd.projectcalico.org/v1', 'KubeControllersConfiguration'];
    await cluster.api.create(settings, {
      apiVersion,
      kind,
      metadata: { name: 'default' },
      spec: { controllers: {}, prometheusMetricsPort: 9094 },
    });
    await expect.poll(() => cluster.env(TYPHA)).toMatchObject(data);
    await expect
      .poll(() => cluster.api.get(metrics))
      .toMatchObject({ spec: { clusterIP: 'None', ports: [{ port: 9094 }] } });
    expect(await cluster.env(CONTROLLERS)).not.toHaveProperty('KUBERNETES_SERVICE_HOST');

    await cluster.api.delete(`${cluster.home}/configmaps/kubernetes-services-endpoint`);
    await cluster.api.delete(`${settings}/default`);
    await expect
      .poll(() => cluster.env(NODE))
      .toMatchObject({ KUBERNETES_SERVICE_HOST: cluster.installed.env.KUBERNETES_SERVICE_HOST });
    await expect.poll(() => cluster.api.get(metrics)).toBeUndefined();
    await cluster.available();
  });

  test('runs a pass for a dependency that appears, and none for its deletion or a heartbeat', async () => {
    const triggers = () =>
      cluster.logs.join('').match(/"kind":"(Node|Secret)","name":"(manager-tls|node-[^c])/g)?.length ?? 0;
    const before = triggers();
    const secret = { metadata: { name: 'manager-tls' } };
    await cluster.api.create(`${cluster.home}/secrets`, secret);
    await expect.poll(triggers).toBe(before + 1);

    const [node] = await cluster.api.list('/api/v1/nodes');
    const conditions = node.status.conditions.map((condition) => ({
      ...condition,
      lastHeartbeatTime: '2040-01-01T00:00:00Z',
    }));
    const nodeTriggers = () => cluster.logs.filter((line) => line.includes('"kind":"Node"')).length;
    const nodesBefore = nodeTriggers();
    await cluster.api.patch(`/api/v1/nodes/${node.metadata.name}/status`, { status: { conditions } });
    await cluster.api.delete(`${cluster.home}/secrets/manager-tls`);
    await cluster.api.create(`${cluster.home}/secrets`, secret);
    await expect.poll(triggers).toBe(before + 2);
    await cluster.settle();
    expect([triggers(), nodeTriggers()]).toEqual([before + 2, nodesBefore]);
  });

  test('scales Typha with the nodes, says when Linux ones are too few, and obeys a fixed number', async () => {
    const replicas = async () => (await cluster.api.get(TYPHA)).spec.replicas;
    expect(await replicas()).toBe(1);
    for (const name of ['b', 'c']) await cluster.plane.addNode(name, { 'kubernetes.io/os': 'windows' });
    await cluster.says('Degraded', /ResourceScalingError: Typha needs 2 schedulable Linux nodes and there are 1/);
    expect(await replicas()).toBe(1);
    await cluster.api.patch('/api/v1/nodes/b', { metadata: { labels: { 'kubernetes.io/os': 'linux' } } });
    await expect.poll(replicas).toBe(2);
    await cluster.api.patch('/api/v1/nodes/c', { spec: { unschedulable: true } });
    await expect.poll(replicas).toBe(1);
    await cluster.install({ typhaDeployment: { spec: { replicas: 3 } } });
    expect(await replicas()).toBe(3);
  });
});

test("Calico's CRDs refuse what Calico cannot act on, and accept it once mended", async () => {
  const http = { http: { methods: ['GET'] } };
  const cases: [string, string, RegExp, object, object][] = [
    ['IPPool', 'ippools', /spec.cidr/, { cidr: '10.0.0.0' }, { cidr: '10.0.0.0/24' }],
    ['IPPool', 'ippools', /only IPv4/, { cidr: 'fd00::/64', ipipMode: 'Always' }, { ipipMode: 'Never' }],
    ['BGPPeer', 'bgppeers', /not both/, { node: 'a', nodeSelector: 'all()' }, { node: '' }],
    ['HostEndpoint', 'hostendpoints', /interfaceName/, { node: 'a' }, { interfaceName: 'eth0' }],
    ['FelixConfiguration', 'felixconfigurations', /spec.logPrefix/, { logPrefix: '"' }, { logPrefix: 'calico' }],
    ['GlobalNetworkPolicy', 'globalnetworkpolicies', /applyOnForward/, { preDNAT: true }, { applyOnForward: true }],
    [
      'GlobalNetworkPolicy',
      'globalnetworkpolicies',
      /spec.ingress\[0\].*only an Allow rule/,
      { ingress: [{ action: 'Deny', ...http }] },
      { ingress: [{ action: 'Allow', ...http }] },
    ],
  ];
  for (const [kind, plural, refusal, spec, mend] of cases) {
    const object = { apiVersion: 'crd.projectcalico.org/v1', kind, metadata: { name: 'trial' } };
    const create = (fields: object) =>
      cluster.api.create(`${CALICO}/${plural}?dryRun=All`, { ...object, spec: fields });
    await expect(create(spec)).rejects.toThrow(refusal);
    expect((await create({ ...spec, ...mend })).spec).toMatchObject(mend);
  }
  const [{ metadata }] = await cluster.api.list(POOLS);
  const resize = cluster.api.patch(`${POOLS}/${metadata.name}?dryRun=All`, { spec: { blockSize: 28 } });
  await expect(resize).rejects.toThrow(/spec.blockSize.*is fixed once the pool exists/);
});
