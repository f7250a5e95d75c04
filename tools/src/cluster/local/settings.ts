/**
 * The node's configuration. A kubelet changes its host by default; each setting marked "Host" prevents one such change.
 * Paths are those inside the node, where `/run`, `/var/lib` and `/var/log` are private.
 */
export const NAME = 'real-node';
export const ADDRESS = '10.200.0.1';
export const STATE = '/var/lib/node';
export const KUBECONFIG = `${STATE}/super-admin.conf`;
export const SOCKET = '/run/containerd/containerd.sock';
export const PAUSE = { repository: 'localhost/pause', tag: '1' };
export const CTR: string[] = ['ctr', `--address=${SOCKET}`, '--namespace=k8s.io'];

const PODS = '10.244.0.0/24';
const SERVICES = '10.96.0.0/16';
const ETCD = 'http://127.0.0.1:2379';
const PKI = `${STATE}/pki`;

/** Host: what the kubelet insists on. It is shown files with these values, and the kernel keeps its own. */
export const MASKED_SYSCTLS: Record<string, string> = {
  'vm/overcommit_memory': '1',
  'vm/panic_on_oom': '0',
  'kernel/panic': '10',
  'kernel/panic_on_oops': '1',
  'kernel/keys/root_maxkeys': '1000000',
  'kernel/keys/root_maxbytes': '25000000',
};

const containerd = (cniPlugins: string): string => `version = 2
disabled_plugins = [
  # Host: it would create /opt/containerd.
  "io.containerd.internal.v1.opt",
  "io.containerd.snapshotter.v1.aufs",
  "io.containerd.snapshotter.v1.btrfs",
  "io.containerd.snapshotter.v1.devmapper",
  "io.containerd.snapshotter.v1.zfs",
]
[plugins."io.containerd.grpc.v1.cri"]
  sandbox_image = "${PAUSE.repository}:${PAUSE.tag}"
  # Host: no pod outranks its processes when memory is short, and no profile is loaded into its kernel.
  restrict_oom_score_adj = true
  disable_apparmor = true
  [plugins."io.containerd.grpc.v1.cri".cni]
    bin_dir = ${JSON.stringify(cniPlugins)}
    conf_dir = "${STATE}/cni"
`;

const NETWORK = {
  cniVersion: '0.4.0',
  name: NAME,
  plugins: [
    { type: 'ptp', ipam: { type: 'host-local', ranges: [[{ subnet: PODS }]], routes: [{ dst: '0.0.0.0/0' }] } },
  ],
};

const KUBEADM = [
  {
    kind: 'InitConfiguration',
    localAPIEndpoint: { advertiseAddress: ADDRESS },
    nodeRegistration: { name: NAME, criSocket: `unix://${SOCKET}` },
  },
  {
    kind: 'ClusterConfiguration',
    kubernetesVersion: 'v1.34.3',
    certificatesDir: PKI,
    encryptionAlgorithm: 'ECDSA-P256',
    networking: { serviceSubnet: SERVICES },
  },
].map((document) => JSON.stringify({ apiVersion: 'kubeadm.k8s.io/v1beta4', ...document }));

const kubelet = (maxOpenFiles: number): object => ({
  apiVersion: 'kubelet.config.k8s.io/v1beta1',
  kind: 'KubeletConfiguration',
  containerRuntimeEndpoint: `unix://${SOCKET}`,
  authentication: { x509: { clientCAFile: `${PKI}/ca.crt` } },
  // Host: its processes are neither moved nor limited.
  cgroupDriver: 'cgroupfs',
  cgroupsPerQOS: false,
  enforceNodeAllocatable: [],
  // Host: its kernel settings and its order of killing stay as they are.
  protectKernelDefaults: true,
  oomScoreAdj: 0,
  maxOpenFiles,
  // Host: nothing is created in /usr/libexec.
  volumePluginDir: `${STATE}/volume-plugins`,
  // The host's swap, disk and memory are not the node's to judge.
  failSwapOn: false,
  failCgroupV1: false,
  evictionHard: {
    'memory.available': '0%',
    'nodefs.available': '0%',
    'nodefs.inodesFree': '0%',
    'imagefs.available': '0%',
  },
  imageGCHighThresholdPercent: 100,
  resolvConf: `${STATE}/resolv.conf`,
  clusterDNS: [ADDRESS],
  clusterDomain: 'cluster.local',
});

/** By path from `STATE`. */
export function configFiles(host: { cniPlugins: string; maxOpenFiles: number }): Record<string, string> {
  return {
    'containerd.toml': containerd(host.cniPlugins),
    'cni/10-node.conflist': JSON.stringify(NETWORK),
    'kubeadm.yaml': KUBEADM.join('\n---\n'),
    'kubelet.yaml': JSON.stringify(kubelet(host.maxOpenFiles)),
    'resolv.conf': '',
  };
}

export const DAEMONS = {
  containerd: { config: `${STATE}/containerd.toml` },
  etcd: { 'data-dir': `${STATE}/etcd`, 'listen-client-urls': ETCD, 'advertise-client-urls': ETCD },
  'kube-apiserver': {
    'etcd-servers': ETCD,
    'advertise-address': ADDRESS,
    'service-cluster-ip-range': SERVICES,
    'allow-privileged': true,
    'authorization-mode': 'Node,RBAC',
    'enable-admission-plugins': 'NodeRestriction',
    'tls-cert-file': `${PKI}/apiserver.crt`,
    'tls-private-key-file': `${PKI}/apiserver.key`,
    'client-ca-file': `${PKI}/ca.crt`,
    'service-account-issuer': 'https://kubernetes.default.svc',
    'service-account-key-file': `${PKI}/sa.pub`,
    'service-account-signing-key-file': `${PKI}/sa.key`,
    'kubelet-client-certificate': `${PKI}/apiserver-kubelet-client.crt`,
    'kubelet-client-key': `${PKI}/apiserver-kubelet-client.key`,
    'kubelet-preferred-address-types': 'InternalIP',
    'requestheader-client-ca-file': `${PKI}/front-proxy-ca.crt`,
    'requestheader-allowed-names': 'front-proxy-client',
    'requestheader-username-headers': 'X-Remote-User',
    'requestheader-group-headers': 'X-Remote-Group',
    'requestheader-extra-headers-prefix': 'X-Remote-Extra-',
    'proxy-client-cert-file': `${PKI}/front-proxy-client.crt`,
    'proxy-client-key-file': `${PKI}/front-proxy-client.key`,
  },
  'kube-controller-manager': {
    kubeconfig: `${STATE}/controller-manager.conf`,
    'leader-elect': false,
    'secure-port': 0,
    'use-service-account-credentials': true,
    'root-ca-file': `${PKI}/ca.crt`,
    'service-account-private-key-file': `${PKI}/sa.key`,
    // Host: nothing is created in /usr/libexec.
    'flex-volume-plugin-dir': `${STATE}/volume-plugins`,
  },
  'kube-scheduler': { kubeconfig: `${STATE}/scheduler.conf`, 'leader-elect': false, 'secure-port': 0 },
  kubelet: { config: `${STATE}/kubelet.yaml`, kubeconfig: `${STATE}/kubelet.conf`, 'node-ip': ADDRESS },
  'kube-proxy': {
    kubeconfig: KUBECONFIG,
    'proxy-mode': 'iptables',
    'cluster-cidr': PODS,
    // Host: its order of killing and its connection tracking stay as they are.
    'oom-score-adj': 0,
    'conntrack-max-per-core': 0,
    'conntrack-tcp-timeout-established': 0,
    'conntrack-tcp-timeout-close-wait': 0,
  },
};
