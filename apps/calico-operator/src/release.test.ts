import { renderResources } from '@operators/core';
import { expect, test } from 'vitest';
import { calicoOperator } from './operator.ts';

const [OLD, NEW, NEWEST] = ['v3.31.7', 'v3.32.1', 'v3.33.0'];
const EVERY = [OLD, NEW, NEWEST];

const override = (pod: object) => ({ spec: { template: { spec: pod } } });
const podOf = (workload) => workload.spec.template.spec;

async function render(version: string, spec: object = {}, addons: Record<string, object> = {}, cluster: object[] = []) {
  const specs = { Installation: { version, ...spec }, APIServer: {}, Goldmane: {}, Whisker: {}, ...addons };
  const resources = Object.entries(specs).map(([kind, spec]) => ({
    apiVersion: 'operator.tigera.io/v1',
    kind,
    metadata: { name: 'default' },
    spec,
  }));
  const objects = await renderResources(calicoOperator, [...resources, ...cluster]);
  return (kind: string, name: string) => objects.find((one) => one.kind === kind && one.metadata.name === name);
}

test.each([
  [OLD, undefined, '1.0.0'],
  [OLD, 'Auto', '1.0.0'],
  [OLD, '0.4.0', '0.4.0'],
  [NEW, 'Auto', '0.3.1'],
  [NEW, '1.0.0', '1.0.0'],
  [NEWEST, 'Auto', '1.0.0'],
])('under %s, cni.specVersion %s gives %s', async (version, specVersion, cniVersion) => {
  const find = await render(version, { cni: { type: 'Calico', specVersion } });
  expect(JSON.parse(find('ConfigMap', 'cni-config').data.config)).toMatchObject({ cniVersion });
});

test.each([
  ['v3.31.5', [], '0.3.1', false],
  ['v3.31.6', [], '0.3.1', false],
  ['v3.31.6', ['sys-kernel-security'], '1.0.0', true],
  [OLD, [], '1.0.0', true],
])(
  '%s over a calico-node with the volumes %j gets CNI %s; securityfs: %s',
  async (version, names, cniVersion, mounts) => {
    const containers = [{ name: 'calico-node', image: `calico/node:${version}` }];
    const live = {
      apiVersion: 'apps/v1',
      kind: 'DaemonSet',
      metadata: { name: 'calico-node', namespace: 'calico-system' },
      spec: { template: { spec: { containers, volumes: names.map((name) => ({ name })) } } },
    };
    const find = await render(version, {}, {}, [live]);
    const { volumes } = find('DaemonSet', 'calico-node').spec.template.spec;
    expect(JSON.parse(find('ConfigMap', 'cni-config').data.config)).toMatchObject({ cniVersion });
    expect(volumes.some(({ name }) => name === 'sys-kernel-security')).toBe(mounts);
  },
);

test.each([
  [NEWEST, { fipsMode: 'Enabled' }, {}, /spec.fipsMode: Calico v3.33.0 does not have the value Enabled; remove it$/],
  [NEW, { calicoNetwork: { linuxPodInterfaceType: 'Netkit' } }, {}, /linuxPodInterfaceType: .* Netkit.* run v3.33.0$/],
  [NEW, { calicoNetwork: { clusterRoutingMode: 'FelixIPIPOnly' } }, {}, /clusterRoutingMode: .* FelixIPIPOnly/],
  [OLD, { calicoNetwork: { clusterRoutingMode: 'FelixIPIPOnly' } }, {}, /this setting; remove it, or run v3.33.0$/],
  [NEW, { calicoNodeDaemonSet: override({ initContainers: [{ name: 'cni-plugins' }] }) }, {}, /the value cni-plugins/],
  [NEWEST, { variant: 'CalicoEnterprise' }, {}, /spec.variant: CalicoEnterprise is not supported/],
  [NEW, { calicoRunHostPath: 'run/calico' }, {}, /spec.calicoRunHostPath: must be an absolute path/],
  [NEW, { typhaPodDisruptionBudget: { spec: { minAvailable: '120%' } } }, {}, /minAvailable: must be at most 100%/],
  [NEW, { typhaPodDisruptionBudget: { spec: { minAvailable: 1, maxUnavailable: 1 } } }, {}, /cannot go with maxUn/],
  [
    NEW,
    { typhaDeployment: override({ containers: [{ name: 'calico-typha', livenessProbe: { periodSeconds: 0 } }] }) },
    {},
    /containers\[0\].livenessProbe.periodSeconds: must be 1 or more/,
  ],
  [OLD, { cni: { type: 'AmazonVPC', specVersion: '1.0.0' } }, {}, /spec.cni.specVersion: needs the Calico CNI/],
  [OLD, {}, { Goldmane: { metricsPort: 9090 } }, /Goldmane.*spec.metricsPort: .*remove it, or run v3.32.1/],
  [
    OLD,
    {},
    { APIServer: { calicoWebhooksDeployment: {} } },
    /APIServer.*spec.calicoWebhooksDeployment: Calico v3.31.7/,
  ],
])('%s refuses %j %j', async (version, spec, addons, message) => {
  await expect(render(version, spec, addons)).rejects.toThrow(message);
});

test.each([
  [OLD, '', 'api.test', 'api.test'],
  [OLD, '', 'proxy.local', 'proxy.local'],
  [OLD, 'DockerEnterprise', 'api.test', 'api.test'],
  [OLD, 'DockerEnterprise', 'proxy.local', undefined],
  [NEW, '', 'api.test', '10.96.0.9'],
])('under %s on "%s", with the host at %s, other pods get %s', async (version, kubernetesProvider, host, expected) => {
  const metadata = { name: 'kubernetes-services-endpoint', namespace: 'tigera-operator' };
  const data = {
    KUBERNETES_SERVICE_HOST: host,
    KUBERNETES_SERVICE_PORT: '6443',
    KUBERNETES_SERVICE_HOST_POD_NETWORK: '10.96.0.9',
    KUBERNETES_SERVICE_PORT_POD_NETWORK: '443',
  };
  const find = await render(version, { kubernetesProvider }, {}, [
    { apiVersion: 'v1', kind: 'ConfigMap', metadata, data },
  ]);
  for (const workload of ['calico-kube-controllers', 'calico-apiserver']) {
    const [{ env }] = find('Deployment', workload).spec.template.spec.containers;
    expect(env.find(({ name }) => name === 'KUBERNETES_SERVICE_HOST')?.value).toBe(expected);
  }
});

test("Kubernetes policies follow the API server's port and the platform's DNS", async () => {
  const containers = [{ name: 'calico-apiserver', ports: [{ containerPort: 6555 }] }];
  const APIServer = { apiServerDeployment: { spec: { template: { spec: { containers } } } } };
  const find = await render(OLD, { kubernetesProvider: 'OpenShift' }, { APIServer });
  expect(find('NetworkPolicy', 'allow-apiserver').spec.ingress).toEqual([{ ports: [{ protocol: 'TCP', port: 6555 }] }]);
  expect(find('NetworkPolicy', 'whisker').spec.egress[1]).toMatchObject({
    to: [{ namespaceSelector: { matchLabels: { 'projectcalico.org/name': 'openshift-dns' } } }],
    ports: [{ protocol: 'UDP', port: 5353 }],
  });
});

test('a cluster with an AdminNetworkPolicy and no Calico gets a release only by name', async () => {
  const group = 'policy.networking.k8s.io';
  const cluster = [
    {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: `adminnetworkpolicies.${group}` },
    },
    { apiVersion: `${group}/v1alpha1`, kind: 'AdminNetworkPolicy', metadata: { name: 'guard' } },
  ];
  await expect(render('', {}, {}, cluster)).rejects.toThrow(/would not enforce AdminNetworkPolicy guard; set v3.31.7/);
  expect((await render(NEW, {}, {}, cluster))('DaemonSet', 'calico-node')).toBeDefined();
});

test.each(EVERY)(
  "%s honours the pull policy, Typha's budget, the probes' timing and the host's paths",
  async (version) => {
    const find = await render(version, {
      imagePullPolicy: 'Never',
      calicoLibHostPath: '/snap/lib',
      calicoRunHostPath: '/snap/run',
      typhaPodDisruptionBudget: { metadata: { labels: { team: 'net' } }, spec: { minAvailable: '50%' } },
      calicoNodeDaemonSet: override({
        containers: [
          { name: 'calico-node', startupProbe: { failureThreshold: 9 }, livenessProbe: { timeoutSeconds: 7 } },
        ],
      }),
    });
    const node = podOf(find('DaemonSet', 'calico-node'));
    const server = version === NEWEST ? 'calico-webhooks' : 'calico-apiserver';
    const deployments = ['calico-typha', 'calico-kube-controllers', server, 'goldmane', 'whisker'];
    const pods = [
      node,
      podOf(find('DaemonSet', 'csi-node-driver')),
      ...deployments.map((name) => podOf(find('Deployment', name))),
    ];
    const containers = pods.flatMap((pod) => [...(pod.initContainers ?? []), ...pod.containers]);
    expect(new Set(containers.map(({ imagePullPolicy }) => imagePullPolicy))).toEqual(new Set(['Never']));

    const budget = find('PodDisruptionBudget', 'calico-typha');
    expect(budget.spec).toEqual({ minAvailable: '50%', selector: { matchLabels: { 'k8s-app': 'calico-typha' } } });
    expect(budget.metadata.labels.team).toBe('net');

    const [{ startupProbe, livenessProbe, readinessProbe, volumeMounts }] = node.containers;
    expect(startupProbe).toMatchObject({ exec: readinessProbe.exec, periodSeconds: 2, failureThreshold: 9 });
    expect(livenessProbe).toMatchObject({ httpGet: { path: '/liveness' }, periodSeconds: 60, timeoutSeconds: 7 });
    expect(find('ConfigMap', 'cni-config').data.config).toContain('"/snap/run/endpoint-status"');
    for (const part of ['lib', 'run']) {
      const named = ({ name }) => name === `var-${part}-calico`;
      expect([node.volumes.find(named).hostPath.path, volumeMounts.find(named).mountPath]).toEqual([
        `/snap/${part}`,
        `/var/${part}/calico`,
      ]);
    }
  },
);

test.each([
  [NEW, 'flannel,host-local,loopback,portmap,tuning'],
  [NEWEST, undefined],
])("under %s, CalicoOnly leaves the host's other CNI programs alone", async (version, skipped) => {
  const find = await render(version, { cni: { type: 'Calico', installMode: 'CalicoOnly' } });
  const { initContainers } = podOf(find('DaemonSet', 'calico-node'));
  expect(initContainers.map(({ name }) => name)).toEqual(['flexvol-driver', 'ebpf-bootstrap', 'install-cni']);
  expect(initContainers.at(-1).env.find(({ name }) => name === 'SKIP_CNI_BINARIES')?.value).toBe(skipped);
});

test.each([OLD, NEW])(
  "the defaults that v3.33's Go operator writes into a spec change nothing under %s",
  async (version) => {
    const [plain, filled] = await Promise.all([
      render(version),
      render(version, {
        cni: { type: 'Calico', specVersion: 'Auto', installMode: 'All' },
        calicoNetwork: { linuxPodInterfaceType: 'Veth' },
        calicoLibHostPath: '/var/lib/calico',
        calicoRunHostPath: '/var/run/calico',
      }),
    ]);
    expect(podOf(filled('DaemonSet', 'calico-node'))).toEqual(podOf(plain('DaemonSet', 'calico-node')));
    expect(filled('ConfigMap', 'cni-config')).toEqual(plain('ConfigMap', 'cni-config'));
  },
);

test("an ImageSet of v3.33 names that line's images, and needs the CNI plugins only if they run", async () => {
  const pinned = (names: string[], spec = {}) => {
    const images = names.map((name) => ({ image: `calico/${name}`, digest: `sha256:${name}` }));
    const set = {
      apiVersion: 'operator.tigera.io/v1',
      kind: 'ImageSet',
      metadata: { name: `calico-${NEWEST}` },
      spec: { images },
    };
    return render(NEWEST, spec, {}, [set]);
  };
  const least = ['node', 'calico', 'whisker'];
  await expect(pinned(['node', 'typha'])).rejects.toThrow(
    /calico\/typha is not part of Calico v3.33.0.* lacks calico\/calico;/,
  );
  await expect(pinned(least)).rejects.toThrow(/lacks calico\/third-party-cni-plugins/);
  const find = await pinned(least, { cni: { type: 'Calico', installMode: 'CalicoOnly' } });
  expect(podOf(find('Deployment', 'calico-typha')).containers[0].image).toBe('quay.io/calico/calico@sha256:calico');
});

test('under v3.33, Felix routes an IPIP pool without BGP, but not a plain one', async () => {
  const pool = (encapsulation: string) => ({
    calicoNetwork: { bgp: 'Disabled', ipPools: [{ cidr: '10.9.0.0/16', encapsulation }] },
  });
  const find = await render(NEWEST, pool('IPIP'));
  expect(find('FelixConfiguration', 'default').spec.programClusterRoutes).toBeUndefined();
  await expect(render(NEWEST, pool('None'))).rejects.toThrow(/None needs BGP/);
  await expect(render(NEW, pool('IPIP'))).rejects.toThrow(/IPIP needs BGP/);
});

test.each([
  [NEW, undefined],
  [NEWEST, 0],
])("under %s with BPF, Felix's port for kube-proxy's health is %s", async (version, port) => {
  const find = await render(version, { calicoNetwork: { linuxDataplane: 'BPF' } });
  expect(find('FelixConfiguration', 'default').spec.bpfKubeProxyHealthzPort).toBe(port);
});
