/** A compact install in the manner of Calico's classic manifest, in kube-system. */
import { accountSubject, allow, binding, ConfigMap, copy, DaemonSet, Deployment, envVars } from '@operators/core';
import { hostPathVolume, PodDisruptionBudget, READ, role, Service, serviceAccount, typeMeta } from '@operators/core';
import type { Container, EnvVar, KubeObject, ObjectMeta, PodSpec, Probe, StringMap } from '@operators/core';
import { IPPool, STORAGE } from '../src/api/calico.ts';
import { TOLERATE_ALL, TOLERATE_CRITICAL } from '../src/common/render/pod.ts';
import { CNI_PLUGIN, ENDPOINT_CONFIG, KUBE_CONTROLLERS, NODE, TYPHA } from '../src/names.ts';
import { DEFAULT_RELEASE } from '../src/release.ts';

export interface ClassicOptions {
  /** Default: the operator's default release. */
  version?: string;
  typha?: boolean;
  /** Default: `vxlan`. With `bird`, the pool is an IPIP one. */
  backend?: 'vxlan' | 'bird';
  /** What goes before each image's name. Default: `quay.io/calico/`. */
  images?: string;
  /** The range of the pool. Default: 192.168.0.0/16. */
  cidr?: string;
  /** The API version of the pool. Default: that of Calico's storage. */
  group?: string;
}
type Options = Required<ClassicOptions>;

const namespace = 'kube-system';
const CONFIG = 'calico-config';
const CNI_CONFIG = `{
  "name": "k8s-pod-network", "cniVersion": "0.3.1",
  "plugins": [
    { "type": "calico", "datastore_type": "kubernetes", "nodename": "__KUBERNETES_NODE_NAME__", "mtu": __CNI_MTU__,
      "log_level": "info", "log_file_path": "/var/log/calico/cni/cni.log", "ipam": { "type": "calico-ipam" },
      "policy": { "type": "k8s" }, "kubernetes": { "kubeconfig": "__KUBECONFIG_FILEPATH__" } },
    { "type": "portmap", "snat": true, "capabilities": { "portMappings": true } }
  ]
}`;

const labelsOf = (name: string): StringMap => ({ 'k8s-app': name });
const named = (name: string): ObjectMeta => ({ name, namespace, labels: labelsOf(name) });
const setting = (name: string, key: string): EnvVar => ({
  name,
  valueFrom: { configMapKeyRef: { name: CONFIG, key } },
});
const nodeName = (name: string): EnvVar => ({ name, valueFrom: { fieldRef: { fieldPath: 'spec.nodeName' } } });
const mounts = (paths: StringMap) => Object.entries(paths).map(([name, mountPath]) => ({ name, mountPath }));
const envFrom = [{ configMapRef: { name: ENDPOINT_CONFIG, optional: true } }];
const PATIENT: Probe = { periodSeconds: 10, initialDelaySeconds: 10, failureThreshold: 6, timeoutSeconds: 10 };

/** From v3.33 on, one image and one program hold all but calico-node. */
function programs({ version, images }: Options) {
  const combined = Number(version.split('.')[1]) >= 33;
  return {
    image: (name: string) => `${images}${combined && name !== 'node' ? 'calico' : name}:${version}`,
    words: (before: string, after: string) => (combined ? after : before).split(' '),
    args: (words: string) => (combined ? { args: ['component', ...words.split(' ')] } : undefined),
  };
}

function workloadSpec(name: string, pod: PodSpec, annotations?: StringMap) {
  const spec: PodSpec = {
    nodeSelector: { 'kubernetes.io/os': 'linux' },
    serviceAccountName: NODE,
    priorityClassName: 'system-cluster-critical',
    securityContext: { seccompProfile: { type: 'RuntimeDefault' } },
    tolerations: TOLERATE_ALL,
    ...pod,
  };
  const labels = labelsOf(name);
  return { selector: { matchLabels: labels }, template: { metadata: { labels, annotations }, spec } };
}

function node(options: Options): DaemonSet {
  const { image, words, args } = programs(options);
  const securityContext = { privileged: true };
  const health = (what: string) => {
    const checks = options.backend === 'bird' ? ['felix', 'bird'] : ['felix'];
    const flags = (dashes: string) => checks.map((one) => `${dashes}${one}-${what}`).join(' ');
    return { command: words(`/bin/calico-node ${flags('-')}`, `calico component node health ${flags('--')}`) };
  };
  const installCni: Container = {
    name: 'install-cni',
    image: image('cni'),
    ...(args('cni install') ?? { command: ['/opt/cni/bin/install'] }),
    envFrom,
    env: [
      ...envVars({ CNI_CONF_NAME: '10-calico.conflist', SLEEP: false }),
      setting('CNI_NETWORK_CONFIG', 'cni_network_config'),
      setting('CNI_MTU', 'veth_mtu'),
      nodeName('KUBERNETES_NODE_NAME'),
    ],
    volumeMounts: mounts({ 'cni-bin-dir': '/host/opt/cni/bin', 'cni-net-dir': '/host/etc/cni/net.d' }),
    securityContext,
  };
  const main: Container = {
    name: NODE,
    image: image('node'),
    envFrom,
    env: [
      nodeName('NODENAME'),
      setting('CALICO_NETWORKING_BACKEND', 'calico_backend'),
      ...['IPINIP', 'VXLAN', 'WIREGUARD'].map((tunnel) => setting(`FELIX_${tunnel}MTU`, 'veth_mtu')),
      ...(options.typha ? [setting('FELIX_TYPHAK8SSERVICENAME', 'typha_service_name')] : []),
      ...envVars({
        DATASTORE_TYPE: 'kubernetes',
        WAIT_FOR_DATASTORE: true,
        CLUSTER_TYPE: 'k8s,bgp',
        IP: 'autodetect',
        CALICO_DISABLE_FILE_LOGGING: true,
        FELIX_DEFAULTENDPOINTTOHOSTACTION: 'ACCEPT',
        FELIX_IPV6SUPPORT: false,
        FELIX_HEALTHENABLED: true,
      }),
    ],
    resources: { requests: { cpu: '250m' } },
    lifecycle: {
      preStop: { exec: { command: words('/bin/calico-node -shutdown', 'calico component node shutdown') } },
    },
    livenessProbe: { exec: health('live'), ...PATIENT },
    readinessProbe: { exec: health('ready'), periodSeconds: 10, timeoutSeconds: 10 },
    volumeMounts: [
      { name: 'lib-modules', mountPath: '/lib/modules', readOnly: true },
      ...mounts({
        'cni-net-dir': '/host/etc/cni/net.d',
        'xtables-lock': '/run/xtables.lock',
        'var-run-calico': '/var/run/calico',
        'var-lib-calico': '/var/lib/calico',
      }),
    ],
    securityContext,
  };
  const pod: PodSpec = {
    hostNetwork: true,
    priorityClassName: 'system-node-critical',
    terminationGracePeriodSeconds: 0,
    initContainers: [installCni],
    containers: [main],
    volumes: [
      hostPathVolume('lib-modules', '/lib/modules'),
      hostPathVolume('xtables-lock', '/run/xtables.lock', 'FileOrCreate'),
      hostPathVolume('var-run-calico', '/var/run/calico', 'DirectoryOrCreate'),
      hostPathVolume('var-lib-calico', '/var/lib/calico', 'DirectoryOrCreate'),
      hostPathVolume('cni-bin-dir', '/opt/cni/bin', 'DirectoryOrCreate'),
      hostPathVolume('cni-net-dir', '/etc/cni/net.d'),
    ],
  };
  const updateStrategy = { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: 1 } };
  return { ...typeMeta(DaemonSet), metadata: named(NODE), spec: { ...workloadSpec(NODE, pod), updateStrategy } };
}

function controllers(options: Options): Deployment {
  const { image, words, args } = programs(options);
  const check = (flag: string) => ({
    command: [
      ...words('/usr/bin/check-status', '/usr/bin/calico component kube-controllers kube-controllers-health'),
      flag,
    ],
  });
  const container: Container = {
    name: KUBE_CONTROLLERS,
    image: image('kube-controllers'),
    ...args('kube-controllers'),
    env: envVars({ ENABLED_CONTROLLERS: 'node,loadbalancer', DATASTORE_TYPE: 'kubernetes' }),
    livenessProbe: { exec: check('-l'), ...PATIENT },
    readinessProbe: { exec: check('-r'), periodSeconds: 10 },
    securityContext: { runAsNonRoot: true },
  };
  const roles = ['master', 'control-plane'].map((one) => ({
    key: `node-role.kubernetes.io/${one}`,
    effect: 'NoSchedule',
  }));
  const pod = {
    serviceAccountName: KUBE_CONTROLLERS,
    tolerations: [TOLERATE_CRITICAL, ...roles],
    containers: [container],
  };
  return {
    ...typeMeta(Deployment),
    metadata: named(KUBE_CONTROLLERS),
    spec: { ...workloadSpec(KUBE_CONTROLLERS, pod), replicas: 1, strategy: { type: 'Recreate' } },
  };
}

function budget(name: string): PodDisruptionBudget {
  const spec = { maxUnavailable: 1, selector: { matchLabels: labelsOf(name) } };
  return { ...typeMeta(PodDisruptionBudget), metadata: named(name), spec };
}

function typha(options: Options): [Service, Deployment, PodDisruptionBudget] {
  const { image, args } = programs(options);
  const probe = (path: string): Probe => ({ httpGet: { host: 'localhost', port: 9098, path }, timeoutSeconds: 10 });
  const container: Container = {
    name: TYPHA,
    image: image('typha'),
    ...args('typha'),
    ports: [{ name: TYPHA, containerPort: 5473, hostPort: 5473, protocol: 'TCP' }],
    envFrom,
    env: envVars({ TYPHA_DATASTORETYPE: 'kubernetes', TYPHA_HEALTHENABLED: true, TYPHA_SHUTDOWNTIMEOUTSECS: 300 }),
    livenessProbe: { ...probe('/liveness'), periodSeconds: 30, initialDelaySeconds: 30 },
    readinessProbe: { ...probe('/readiness'), periodSeconds: 10 },
    securityContext: { runAsNonRoot: true, allowPrivilegeEscalation: false },
  };
  const pod = { hostNetwork: true, terminationGracePeriodSeconds: 300, containers: [container] };
  const spec = {
    ...workloadSpec(TYPHA, pod, { 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'true' }),
    replicas: 1,
    revisionHistoryLimit: 2,
    strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: '100%', maxUnavailable: 1 } },
  };
  const ports = [{ name: TYPHA, port: 5473, targetPort: TYPHA, protocol: 'TCP' }];
  return [
    { ...typeMeta(Service), metadata: named(TYPHA), spec: { selector: labelsOf(TYPHA), ports } },
    { ...typeMeta(Deployment), metadata: named(TYPHA), spec },
    budget(TYPHA),
  ];
}

function access(): KubeObject[] {
  const calico = 'crd.projectcalico.org';
  const rules = {
    [NODE]: [
      allow('create', '', 'serviceaccounts/token', CNI_PLUGIN),
      allow(READ, '', 'nodes pods namespaces'),
      allow(READ, calico, 'ippools felixconfigurations'),
    ],
    [CNI_PLUGIN]: [allow('get', '', 'nodes pods namespaces'), allow('get list create update', calico, 'ipamblocks')],
    [KUBE_CONTROLLERS]: [allow(READ, '', 'nodes pods'), allow(READ, calico, 'ipamblocks ippools')],
  };
  return Object.entries(rules).flatMap(([name, granted]) => [
    serviceAccount({ name, namespace }),
    role({ name }, granted),
    binding({ name }, [accountSubject(name, namespace)]),
  ]);
}

/** In an order in which they can be created. The last is an IPPool, whose CRD must exist by then. */
export function classicManifest(given: ClassicOptions = {}): KubeObject[] {
  const { version = DEFAULT_RELEASE.version, backend = 'vxlan', images = 'quay.io/calico/' } = given;
  const { cidr = '192.168.0.0/16', group = STORAGE } = given;
  const options = { version, backend, images, cidr, group, typha: given.typha ?? false };
  const config: ConfigMap = {
    ...typeMeta(ConfigMap),
    metadata: { name: CONFIG, namespace },
    data: {
      typha_service_name: options.typha ? TYPHA : 'none',
      calico_backend: backend,
      veth_mtu: '0',
      cni_network_config: CNI_CONFIG,
    },
  };
  const pool: IPPool = {
    apiVersion: group,
    kind: IPPool.kind,
    metadata: { name: 'default-ipv4-ippool' },
    spec: {
      cidr,
      ipipMode: backend === 'bird' ? 'Always' : 'Never',
      vxlanMode: backend === 'bird' ? 'Never' : 'CrossSubnet',
      natOutgoing: true,
      blockSize: 26,
      nodeSelector: 'all()',
      allowedUses: ['Workload', 'Tunnel'],
      assignmentMode: 'Automatic',
    },
  };
  return copy([
    config,
    ...access(),
    ...(options.typha ? typha(options) : []),
    node(options),
    controllers(options),
    budget(KUBE_CONTROLLERS),
    pool,
  ]);
}
