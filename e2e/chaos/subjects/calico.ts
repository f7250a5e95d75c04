import type { KubeObject } from '@operators/testing';
import type { Subject } from './subject.ts';

const pairs = ['tigera-operator', 'calico-system'].flatMap((namespace) =>
  ['node-certs', 'typha-certs', 'typha-certs-noncluster-host'].map((name) => `${namespace}/${name}`),
);

/** The operator leaves another release of Calico alone, so the upgrade is from another build of its own. */
function age({ kind, metadata, spec }: KubeObject): object | undefined {
  if (kind !== 'Deployment' && kind !== 'DaemonSet') return undefined;
  const patch = [
    { op: 'replace', path: '/spec', value: spec },
    { op: 'replace', path: '/metadata/annotations', value: metadata.annotations },
  ];
  return JSON.parse(JSON.stringify(patch).replace(/:v3\.\d+\.\d+/g, '$&-older')) as object;
}

const overrides = (metadata: object, spec: object = {}): object => ({ spec: { template: { metadata, spec } } });

export const calico: Subject = {
  name: 'calico',
  deployment: 'tigera-operator',
  example: 'apps/calico-operator/examples/installation.yaml',
  age,
  releases: { from: 'v3.31.7', to: 'v3.32.1' },
  generationMark: 'operator.tigera.io/calico-schema',
  statusKinds: ['TigeraStatus'],
  certificates: {
    renewal: 'operator.tigera.io/renew-certificates',
    trustedBy: Object.fromEntries(pairs.map((pair) => [pair, ['ConfigMap calico-system/tigera-ca-bundle']])),
  },
  volatile: /^certificates\.operator\.tigera\.io\/expiry$|\/crd-findings$|^since$/,
  hashes: /\.hash\.operator\.tigera\.io\//,
  workload: {
    id: 'Deployment calico-system/calico-kube-controllers',
    edit: { controlPlaneTolerations: [{ key: 'infra', operator: 'Exists' }] },
  },
  service: { id: 'Service calico-system/calico-typha', essential: true },
  edits: {
    valid: [
      { registry: 'mirror.example.test', imagePath: 'net' },
      { typhaMetricsPort: 9093 },
      { nodeMetricsPort: 9091 },
      { kubeletVolumePluginPath: 'None' },
      { flexVolumePath: 'None' },
      { calicoNetwork: { mtu: 1400, hostPorts: 'Disabled' } },
      { calicoNetwork: { bgp: 'Disabled' } },
      { calicoNetwork: { linuxDataplane: 'Nftables' } },
      { calicoNetwork: { nodeAddressAutodetectionV4: { interface: 'eth.*' } } },
      { controlPlaneNodeSelector: { zone: 'a' }, controlPlaneTolerations: [{ key: 'infra', operator: 'Exists' }] },
      { calicoNodeDaemonSet: overrides({ labels: { tier: 'gold' }, annotations: { note: 'x' } }) },
      { typhaDeployment: overrides({}, { terminationGracePeriodSeconds: 900 }) },
      { logging: { cni: { logSeverity: 'Debug' } } },
    ],
    invalid: [
      { kubeletVolumePluginPath: 'relative/path' },
      { imagePullSecrets: [{ name: 'missing' }] },
      { nonPrivileged: 'Enabled' },
      { variant: 'TigeraSecureEnterprise' },
      { calicoNetwork: { ipPools: [{ cidr: 'not a network' }] } },
      { calicoNetwork: { ipPools: [{ name: 'default-ipv4-ippool', cidr: '10.9.0.0/16' }] } },
    ],
  },
};

/** Calico with its API server, Goldmane and Whisker. */
export const quickstart: Subject = {
  ...calico,
  name: 'quickstart',
  app: 'calico',
  example: 'apps/calico-operator/examples/quickstart.yaml',
};
