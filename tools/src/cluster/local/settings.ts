/**
 * The nodes' configuration. A kubelet and a network plugin change their host by default; each setting marked "Host"
 * prevents one such change. Paths are those inside a node, where `/run`, `/var/lib` and `/var/log` are private.
 */
import { join } from 'node:path';
import { AUDIT_POLICY } from '@operators/testing';

export interface NodeAddress {
  name: string;
  address: string;
  /** Its pods' range, unless Calico provides the network. */
  pods: string;
}

export const FIRST: NodeAddress = { name: 'node-a', address: '10.200.0.1', pods: '192.168.1.0/24' };
export const SECOND: NodeAddress = { name: 'node-b', address: '10.200.0.2', pods: '192.168.2.0/24' };
export const NODES: readonly NodeAddress[] = [FIRST, SECOND];

export const LINK = 'eth0';
export const STATE = '/var/lib/node';
/** The one folder that both nodes see. It holds the cluster's keys and kubeconfigs. */
export const SHARED = '/var/lib/cluster';
export const KUBECONFIG = `${SHARED}/super-admin.conf`;
export const AUDIT_LOG = '/var/log/audit.log';
export const SOCKET = '/run/containerd/containerd.sock';
export const PAUSE = { repository: 'localhost/pause', tag: '1' };
export const DNS_ADDRESS = '10.96.0.10';
export const GUARDED_RUNC = `${STATE}/guarded-runc`;

/** The pool of Calico's examples. */
const PODS = '192.168.0.0/16';
const SERVICES = '10.96.0.0/16';
const ETCD = 'http://127.0.0.1:2379';
const PKI = `${SHARED}/pki`;

/** Host: what the kubelet insists on. It is shown files with these values, and the kernel keeps its own. */
export const MASKED_SYSCTLS: Record<string, string> = {
  'vm/overcommit_memory': '1',
  'vm/panic_on_oom': '0',
  'kernel/panic': '10',
  'kernel/panic_on_oops': '1',
  'kernel/keys/root_maxkeys': '1000000',
  'kernel/keys/root_maxbytes': '25000000',
};

const CONTAINERD = `version = 2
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
  [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
    runtime_type = "io.containerd.runc.v2"
    # Host: see guard.ts.
    options = { BinaryName = "${GUARDED_RUNC}" }
`;

/** Only the call that creates a container names a bundle, and the others are too frequent to start Node for. */
const GUARD = `#!/bin/sh
case " $* " in *" --bundle "*) ${STATE}/node ${STATE}/guard.ts "$@" || exit ;; esac
exec runc "$@"
`;

/** What `GUARD` calls, by the name of its link in `STATE`. With links, no path of the user's is quoted for a shell. */
export const GUARD_LINKS: Record<string, string> = {
  node: process.execPath,
  'guard.ts': join(import.meta.dirname, 'guard.ts'),
};

/** The pod network of a cluster without the real Calico. */
export const plainNetwork = ({ pods }: NodeAddress): object => ({
  cniVersion: '0.4.0',
  name: 'plain',
  plugins: [
    { type: 'ptp', ipam: { type: 'host-local', ranges: [[{ subnet: pods }]], routes: [{ dst: '0.0.0.0/0' }] } },
  ],
});

const kubeadm = ({ name }: NodeAddress): string[] =>
  [
    {
      kind: 'InitConfiguration',
      localAPIEndpoint: { advertiseAddress: FIRST.address },
      nodeRegistration: { name, criSocket: `unix://${SOCKET}` },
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
  clusterDNS: [DNS_ADDRESS],
  clusterDomain: 'cluster.local',
  // A renewed Secret reaches its pods in seconds, not a minute.
  syncFrequency: '10s',
});

/** By path. */
export function configFiles(node: NodeAddress, maxOpenFiles: number): Record<string, string> {
  return {
    [GUARDED_RUNC]: GUARD,
    [`${STATE}/audit.yaml`]: JSON.stringify(AUDIT_POLICY),
    [`${STATE}/containerd.toml`]: CONTAINERD,
    [`${STATE}/kubeadm.yaml`]: kubeadm(node).join('\n---\n'),
    [`${STATE}/kubelet.yaml`]: JSON.stringify(kubelet(maxOpenFiles)),
    [`${STATE}/resolv.conf`]: '',
  };
}

/** The flags of each program. */
export type Daemons = Record<string, Record<string, string | number | boolean>>;

export const RUNTIME: Daemons = { containerd: { config: `${STATE}/containerd.toml` } };

export const api = (mutatingPolicies: boolean): Daemons => ({
  etcd: {
    'data-dir': `${STATE}/etcd`,
    'listen-client-urls': ETCD,
    'advertise-client-urls': ETCD,
    'unsafe-no-fsync': true,
  },
  'kube-apiserver': {
    'etcd-servers': ETCD,
    'advertise-address': FIRST.address,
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
    // With an etcd too old to report a watch's progress, objects have no known size, and a short list takes every seat.
    // One that Calico's API server makes then waits for the request that it serves, and stalls all service accounts.
    'feature-gates': `SizeBasedListCostEstimate=false,MutatingAdmissionPolicy=${mutatingPolicies}`,
    'runtime-config': `admissionregistration.k8s.io/v1beta1=${mutatingPolicies}`,
    'audit-policy-file': `${STATE}/audit.yaml`,
    'audit-log-path': AUDIT_LOG,
    // In megabytes. The suite reads one file, so it must not be rotated.
    'audit-log-maxsize': 10_000,
  },
});

export const CONTROLLERS: Daemons = {
  'kube-controller-manager': {
    kubeconfig: `${SHARED}/controller-manager.conf`,
    'leader-elect': false,
    'secure-port': 0,
    'use-service-account-credentials': true,
    'root-ca-file': `${PKI}/ca.crt`,
    'service-account-private-key-file': `${PKI}/sa.key`,
  },
  'kube-scheduler': { kubeconfig: `${SHARED}/scheduler.conf`, 'leader-elect': false, 'secure-port': 0 },
};

export const agents = ({ address }: NodeAddress): Daemons => ({
  kubelet: { config: `${STATE}/kubelet.yaml`, kubeconfig: `${STATE}/kubelet.conf`, 'node-ip': address },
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
});
