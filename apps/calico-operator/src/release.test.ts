import { renderResources } from '@operators/core';
import { expect, test } from 'vitest';
import { calicoOperator } from './operator.ts';

const [OLD, NEW] = ['v3.31.7', 'v3.32.1'];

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
  [NEW, { cni: { type: 'Calico', specVersion: '1.0.0' } }, {}, /spec.cni.specVersion: Calico v3.32.1 .*; remove it$/],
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
