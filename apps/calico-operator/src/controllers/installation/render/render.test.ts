import { renderResources } from '@operators/core';
import { describe, expect, test } from 'vitest';
import { calicoOperator } from '../../../operator.ts';

const object = (apiVersion: string, kind: string, at: string, fields: object = {}, labels = {}) => {
  const [name, namespace] = at.split('/').reverse();
  return { apiVersion, kind, metadata: { name, namespace, labels }, ...fields };
};
const crd = (name: string) => object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', name);
const configMap = (at: string, data = {}) => object('v1', 'ConfigMap', at, { data });
const daemonSet = (at: string) => object('apps/v1', 'DaemonSet', at);
const network = (calicoNetwork: object) => ({ calicoNetwork });
const pools = (...ipPools: object[]) => network({ ipPools });
const pod = (spec: object) => ({ spec: { template: { spec } } });

async function render(spec: object, cluster: object[] = [], status?: object) {
  const installation = object('operator.tigera.io/v1', 'Installation', 'default', { spec, status });
  const objects = await renderResources(calicoOperator, [installation, ...cluster]);
  const find = (kind: string, name: string) => objects.find((one) => one.kind === kind && one.metadata.name === name);
  const podOf = (name: string) => (find('DaemonSet', name) ?? find('Deployment', name)).spec.template.spec;
  const envOf = ({ env }) => Object.fromEntries(env.map(({ name, value }) => [name, value]));
  const plugin = () => JSON.parse(find('ConfigMap', 'cni-config').data.config).plugins[0];
  return { find, podOf, envOf, plugin, node: envOf(podOf('calico-node').containers[0]) };
}

describe('what the file does not hold is taken to exist, and nothing is made up for it', () => {
  test('a pull secret', async () => {
    const secret = object('v1', 'Secret', 'tigera-operator/given', { data: { key: 'eA==' } });
    const imagePullSecrets = [{ name: 'given' }, { name: 'missing' }];
    const { find, podOf } = await render({ imagePullSecrets }, [secret]);
    expect(podOf('calico-node').imagePullSecrets).toEqual(imagePullSecrets);
    expect([find('Secret', 'given')?.metadata.namespace, find('Secret', 'missing')]).toEqual([
      'calico-system',
      undefined,
    ]);
  });

  test("the API server's addresses", async () => {
    const { podOf } = await render(network({ linuxDataplane: 'BPF', bpfNetworkBootstrap: 'Enabled' }));
    expect(podOf('calico-node').initContainers[1]).toMatchObject({ name: 'ebpf-bootstrap', env: [] });
  });

  test("OpenShift's Network", async () => {
    const { find } = await render({ kubernetesProvider: 'OpenShift' });
    expect(find('IPPool', 'default-ipv4-ippool').spec.cidr).toBe('192.168.0.0/16');
  });
});

describe('the platform', () => {
  test.each([
    [
      'GKE',
      [crd('gates.networking.gke.io'), object('v1', 'Node', 'a', {}, { 'cloud.google.com/gke-os': 'x' })],
      { CLUSTER_TYPE: 'k8s,operator,gke', USE_POD_CIDR: 'true' },
    ],
    ['EKS', [configMap('kube-system/aws-auth')], { CLUSTER_TYPE: 'k8s,operator,ecs', FELIX_INTERFACEPREFIX: 'eni' }],
    ['OpenShift', [object('config.openshift.io/v1', 'ClusterVersion', 'version')], { FELIX_HEALTHPORT: '9199' }],
    [
      'Docker Enterprise',
      [object('v1', 'Node', 'a', {}, { 'node-role.kubernetes.io/master': '', 'com.docker.ucp.x': '' })],
      { IP_AUTODETECTION_METHOD: 'skip-interface=^br-.*' },
    ],
    ["Amazon's CNI", [daemonSet('kube-system/aws-node')], { CLUSTER_TYPE: 'k8s,operator', CALICO_MANAGE_CNI: 'false' }],
  ])('%s is detected', async (_, cluster, env) => {
    expect((await render({}, cluster)).node).toMatchObject(env);
  });

  test('is remembered when its signs have gone', async () => {
    const { node } = await render({}, [], { computed: { kubernetesProvider: 'EKS', cni: { type: 'AmazonVPC' } } });
    expect(node).toMatchObject({ CLUSTER_TYPE: 'k8s,operator,ecs', CALICO_MANAGE_CNI: 'false' });
  });

  test('GKE gets a quota, and AKS keeps Typha off virtual nodes', async () => {
    expect((await render({ kubernetesProvider: 'GKE' })).find('ResourceQuota', 'calico-critical-pods')).toBeDefined();
    const aks = await render({ kubernetesProvider: 'AKS' });
    expect(JSON.stringify(aks.podOf('calico-typha').affinity.nodeAffinity)).toContain('virtual-node');
    expect(aks.find('Namespace', 'calico-system').metadata.labels).toMatchObject({ 'control-plane': 'true' });
  });
});

describe('calico-node', () => {
  test('takes its router id from a hash with IPv6 alone', async () => {
    const { node, plugin } = await render(pools({ cidr: 'fd00::/64' }));
    expect(node).toMatchObject({ IP: 'none', IP6: 'autodetect', CALICO_ROUTER_ID: 'hash' });
    expect(plugin().ipam).toMatchObject({ assign_ipv4: 'false', assign_ipv6: 'true' });
  });

  test('detects both addresses on a new dual-stack BPF cluster', async () => {
    const { node } = await render(
      network({ linuxDataplane: 'BPF', ipPools: [{ cidr: '10.0.0.0/16' }, { cidr: 'fd00::/64' }] }),
    );
    expect(node).toMatchObject({ IP: 'autodetect', IP6: 'autodetect' });
  });

  test('hands the dataplane to VPP', async () => {
    const { node, plugin, podOf } = await render(network({ linuxDataplane: 'VPP' }));
    expect(node).toMatchObject({
      CLUSTER_TYPE: 'k8s,operator,bgp,vpp',
      CALICO_NETWORKING_BACKEND: 'none',
      FELIX_XDPENABLED: 'false',
    });
    expect(plugin().dataplane_options.type).toBe('grpc');
    expect(podOf('calico-node').containers[0].readinessProbe.exec.command).not.toContain('-bird-ready');
  });

  test('is told where the API server is when BPF starts without kube-proxy', async () => {
    const cluster = [
      object('v1', 'Service', 'default/kubernetes', {
        spec: { clusterIPs: ['10.96.0.1', 'fd00::1'], ports: [{ port: 443 }] },
      }),
      object(
        'discovery.k8s.io/v1',
        'EndpointSlice',
        'default/kubernetes',
        { endpoints: [{ addresses: ['10.0.0.2'] }], ports: [{ port: 6443 }] },
        { 'kubernetes.io/service-name': 'kubernetes' },
      ),
    ];
    const { envOf, podOf } = await render(network({ linuxDataplane: 'BPF', bpfNetworkBootstrap: 'Enabled' }), cluster);
    expect(envOf(podOf('calico-node').initContainers[1])).toEqual({
      KUBERNETES_SERVICE_IPS_PORTS: '10.96.0.1:443,[fd00::1]:443',
      KUBERNETES_APISERVER_ENDPOINTS: '10.0.0.2:6443',
    });
  });

  test("mounts the user's BIRD templates, and joins a FlexVolume path that has no final slash", async () => {
    const { podOf, find } = await render({ flexVolumePath: '/flex' }, [
      configMap('tigera-operator/bird-templates', { 'bird.cfg': 'x' }),
    ]);
    expect(find('ConfigMap', 'bird-templates').data).toEqual({ 'bird.cfg': 'x' });
    expect(podOf('calico-node').containers[0].volumeMounts[0].mountPath).toBe('/etc/calico/confd/templates/bird.cfg');
    expect(podOf('calico-node').volumes.map(({ hostPath }) => hostPath?.path)).toContain('/flex/nodeagent~uds');
  });
});

describe('an override', () => {
  test("adds and replaces variables, and knows an init container's old name", async () => {
    const env = [
      { name: 'FELIX_HEALTHENABLED', value: 'false' },
      { name: 'EXTRA', value: '1' },
    ];
    const resources = { limits: { cpu: '1' } };
    const { podOf, node } = await render({
      calicoNodeDaemonSet: pod({
        containers: [{ name: 'calico-node', env }],
        initContainers: [{ name: 'mount-bpffs', resources }],
      }),
    });
    expect(node).toMatchObject({ FELIX_HEALTHENABLED: 'false', EXTRA: '1', DATASTORE_TYPE: 'kubernetes' });
    expect(podOf('calico-node').containers[0].env).toHaveLength(Object.keys(node).length);
    expect(podOf('calico-node').initContainers[1]).toMatchObject({ name: 'ebpf-bootstrap', resources });
  });

  test("cannot change what selects the pods, or the operator's keys", async () => {
    const metadata = { labels: { 'k8s-app': 'other', team: 'net', 'operator.tigera.io/x': 'y' } };
    const { find } = await render({
      typhaDeployment: { spec: { template: { metadata, spec: { nodeSelector: { 'kubernetes.io/os': 'windows' } } } } },
    });
    const { template } = find('Deployment', 'calico-typha').spec;
    expect(template).toMatchObject({
      metadata: { labels: { 'k8s-app': 'calico-typha', team: 'net' } },
      spec: { nodeSelector: { 'kubernetes.io/os': 'linux' } },
    });
    expect(template.metadata.labels).not.toHaveProperty(['operator.tigera.io/x']);
  });
});

test('FIPS images are taken where Calico builds them', async () => {
  const { podOf } = await render({ fipsMode: 'Enabled', registry: 'UseDefault' });
  expect(podOf('calico-node').initContainers.map(({ image }) => image)).toEqual([
    'quay.io/calico/pod2daemon-flexvol:v3.32.1',
    'quay.io/calico/node:v3.32.1-fips',
    'quay.io/calico/cni:v3.32.1-fips',
  ]);
});

test("a metrics port of 0 gives the Go operator's template", async () => {
  const { node } = await render({ nodeMetricsPort: 0 });
  expect(node).toMatchObject({ FELIX_PROMETHEUSMETRICSENABLED: 'true', FELIX_PROMETHEUSMETRICSPORT: '0' });
});

describe('is refused', () => {
  const cidr = '10.0.0.0/16';
  const imageSet = (name: string, images = []) =>
    object('operator.tigera.io/v1', 'ImageSet', name, { spec: { images } });
  test.each([
    ['spec.cni.type: GKE runs only on GKE', { kubernetesProvider: 'EKS', cni: { type: 'GKE' } }],
    ['spec.cni.ipam.type', { cni: { type: 'Calico', ipam: { type: 'AzureVNET' } } }],
    ['spec.calicoNetwork.hostPorts', { cni: { type: 'AmazonVPC' }, ...network({ hostPorts: 'Enabled' }) }],
    ['spec.calicoNetwork.bgp', network({ linuxDataplane: 'VPP', bgp: 'Disabled' })],
    [
      'nodeAddressAutodetectionV4: gives',
      network({ nodeAddressAutodetectionV4: { firstFound: true, interface: 'eth0' } }),
    ],
    ['spec.calicoNetwork.ipPools: list a pool here', network({ bgp: 'Disabled' })],
    ['ipPools[0].blockSize', pools({ cidr: '10.0.0.0/28' })],
    ['ipPools[0].encapsulation: IPIP cannot carry IPv6', pools({ cidr: 'fd00::/64', encapsulation: 'IPIP' })],
    ['ipPools[0].allowedUses', pools({ cidr, allowedUses: ['LoadBalancer', 'Workload'] })],
    ['ipPools[1].cidr: 10.0.1.0/24 overlaps', pools({ cidr }, { cidr: '10.0.1.0/24' })],
    ['spec.ipPools[0].cidr', { ipPools: [{ cidr: 'ten' }] }],
    ['logFileMaxSize', { logging: { cni: { logFileMaxSize: '100M' } } }],
    ['spec.nodeUpdateStrategy.type', { nodeUpdateStrategy: { type: 'OnDelete' } }],
    ['spec.certificateManagement.caCert', { certificateManagement: { signerName: 'a/b', caCert: 'eA==' } }],
    [
      'resources.requests.cpu: must not be above',
      {
        typhaDeployment: pod({
          containers: [{ name: 'calico-typha', resources: { requests: { cpu: '2' }, limits: { cpu: '500m' } } }],
        }),
      },
    ],
    ['metadata.labels["no spaces"]', { csiNodeDriverDaemonSet: { metadata: { labels: { 'no spaces': 'x' } } } }],
    ['the move from the classic manifest cannot begin', {}, [daemonSet('kube-system/calico-node')]],
    ['Canal is not supported', {}, [daemonSet('kube-system/canal')]],
    ['Canal is not supported, and DaemonSet kube-system/canal-node', {}, [daemonSet('kube-system/canal-node')]],
    ['v3.31 cannot keep its data in projectcalico.org/v3', { version: 'v3.31.7' }, [crd('ippools.projectcalico.org')]],
    ['ImageSet calico-v3.32.1 does not exist', {}, [imageSet('calico-v3.31.0')]],
    [
      'calico/nod is not part of Calico',
      {},
      [imageSet('calico-v3.32.1', [{ image: 'calico/nod', digest: 'sha256:0' }])],
    ],
    [
      'the default 192.168.0.0/16 overlaps the address 192.168.1.10 of Node a',
      {},
      [
        configMap('kube-system/kubeadm-config', { ClusterConfiguration: 'networking: {}' }),
        object('v1', 'Node', 'a', { status: { addresses: [{ type: 'InternalIP', address: '192.168.1.10' }] } }),
      ],
    ],
    ['has no key earlyNetworkConfiguration', {}, [configMap('tigera-operator/bgp-layout')]],
  ])('%s', async (words, spec, cluster = []) => {
    await expect(render(spec, cluster)).rejects.toThrow(words);
  });
});

test('CALICO_API_GROUP decides whether the cluster is in v3 mode', async () => {
  const installation = object('operator.tigera.io/v1', 'Installation', 'default', { spec: {} });
  const under = async (CALICO_API_GROUP: string, ...cluster: object[]) => {
    const objects = await renderResources(calicoOperator, [installation, ...cluster], { env: { CALICO_API_GROUP } });
    return objects.find(({ kind }) => kind === 'IPPool').apiVersion;
  };
  expect(await under('projectcalico.org/v3')).toBe('projectcalico.org/v3');
  expect(await under('crd.projectcalico.org/v1', crd('ippools.projectcalico.org'))).toBe('crd.projectcalico.org/v1');
});
