import { posix } from 'node:path';
import { envVars, equal, hostPathVolume } from '@operators/core';
import type { Component, ConfigMap, Container, DaemonSet, StringMap, Volume, VolumeMount } from '@operators/core';
import { BUNDLE } from '../../../common/certificates/bundle.ts';
import { hashKey, rolloutHash } from '../../../common/certificates/hash.ts';
import { pairMount, pairVolume, provisioners } from '../../../common/certificates/mounts.ts';
import { pairHash } from '../../../common/certificates/secret.ts';
import { earlyTraits } from '../../../common/installation/versions.ts';
import { enabledFamilies } from '../../../common/pools/pool.ts';
import { configMap } from '../../../common/render/objects.ts';
import {
  componentResources,
  endpointVariables,
  liveness,
  PRIVILEGED,
  realNodesOnly,
  scrapeAnnotations,
  TOLERATE_ALL,
} from '../../../common/render/pod.ts';
import { daemonSet } from '../../../common/render/workload.ts';
import { BGP_LAYOUT, BIRD_TEMPLATES, NODE, PREFIX } from '../../../names.ts';
import type { NodeTraits } from '../../../release.ts';
import { guardedNode } from '../canary.ts';
import { BGP_LAYOUT_KEY } from '../gather.ts';
import type { Model } from '../resolve.ts';
import { CNI_CONFIG, cniConfig } from './cni.ts';
import { FELIX } from './felix.ts';
import { LIB_DIR, libDirOf, RUN_DIR, runDirOf } from './host-dirs.ts';
import { BGP_LAYOUT_FILE, FELIX_PLUGINS, GOLDMANE_HOST, nodeEnvironment } from './node-env.ts';
import { workloadOrder } from './order.ts';
import { POOLS } from './pools.ts';

/** Every ConfigMap that calico-node may mount. */
export const NODE_CONFIG_MAPS: readonly string[] = [CNI_CONFIG, BIRD_TEMPLATES, BGP_LAYOUT];

const APP_ARMOR = `tech-preview.${PREFIX}/node-apparmor-profile`;
const SECURITY_FS = 'sys-kernel-security';
const OTHER_PLUGINS = 'flannel,host-local,loopback,portmap,tuning';
/** Five minutes, in steps so short that the pod turns ready as soon as Felix is. */
const STARTUP = { periodSeconds: 2, timeoutSeconds: 5, failureThreshold: 150 };
const CNI_NET_MOUNT = { name: 'cni-net-dir', mountPath: '/host/etc/cni/net.d' };

/** What one feature, such as TLS or the CNI plugin, adds to calico-node's pod. */
interface Feature {
  volumes?: Volume[];
  /** The mounts of the calico-node container. */
  mounts?: VolumeMount[];
  init?: Container[];
  annotations?: StringMap;
  /** The ConfigMap's content is hashed into the pod template, so that a change restarts the pods. */
  configMap?: ConfigMap;
}

function tls({ certificates: { node, bundle }, images }: Model): Feature {
  return {
    volumes: [bundle.volume, pairVolume(node)],
    mounts: [...bundle.mounts, pairMount(node)],
    init: provisioners(node, images, PRIVILEGED),
    annotations: { ...(node.origin === 'operator' && pairHash(node, node.chain)), ...bundle.annotations },
  };
}

function flexVolume({ spec, images }: Model): Feature {
  if (spec.flexVolumePath === 'None') return {};
  const name = 'flexvol-driver-host';
  const volumeMounts = [{ name, mountPath: '/host/driver' }];
  return {
    volumes: [hostPathVolume(name, posix.join(spec.flexVolumePath, 'nodeagent~uds'), 'DirectoryOrCreate')],
    init: [{ name: 'flexvol-driver', ...images.run('flexvol'), securityContext: PRIVILEGED, volumeMounts }],
  };
}

type HostPathOptions = Partial<VolumeMount> & { type?: Parameters<typeof hostPathVolume>[2] };

/** A path of the host, which by default calico-node sees in the same place. */
function hostPath(name: string, path: string, { type, ...mount }: HostPathOptions): Feature {
  return { volumes: [hostPathVolume(name, path, type)], mounts: [{ name, mountPath: path, ...mount }] };
}

function hostPaths({ spec }: Model): Feature[] {
  const type = 'DirectoryOrCreate';
  return [
    hostPath('lib-modules', '/lib/modules', { readOnly: true }),
    hostPath('xtables-lock', '/run/xtables.lock', { type: 'FileOrCreate' }),
    hostPath('policysync', '/var/run/nodeagent', { type }),
    hostPath('var-run-calico', runDirOf(spec), { type, mountPath: RUN_DIR }),
    hostPath('var-lib-calico', libDirOf(spec), { type, mountPath: LIB_DIR }),
    hostPath('bpffs', '/sys/fs/bpf', { type: 'Directory' }),
  ];
}

function logs({ spec, release }: Model): Feature {
  if (release.line.nodeLogs === 'all')
    return hostPath('var-log-calico', '/var/log/calico', { type: 'DirectoryOrCreate' });
  return spec.cni.type === 'Calico' ? hostPath('cni-log-dir', '/var/log/calico/cni', {}) : {};
}

/** Two operators may have installed the same patch, and the volume shows that it was the later one. */
function traitsOf({ release, cluster }: Model): NodeTraits {
  const isLate = cluster.liveNode?.spec?.template.spec?.volumes?.some(({ name }) => name === SECURITY_FS);
  return isLate ? release.line : (earlyTraits(release) ?? release.line);
}

/** Felix reads the kernel's lockdown mode here. */
function securityFs(model: Model): Feature {
  return traitsOf(model).mountsSecurityFs ? hostPath(SECURITY_FS, '/sys/kernel/security', { readOnly: true }) : {};
}

function bpf({ spec, images, cluster: { bootstrap, felix } }: Model): Feature {
  const { init, dash } = images.packing.node;
  const container: Container = {
    name: 'ebpf-bootstrap',
    image: images.of('node'),
    command: [...init, ...(spec.calicoNetwork.linuxDataplane === 'BPF' ? [] : [`${dash}best-effort`])],
    env: envVars({
      KUBERNETES_SERVICE_IPS_PORTS: bootstrap?.service,
      KUBERNETES_APISERVER_ENDPOINTS: bootstrap?.servers,
      CALICO_CGROUP_PATH: felix?.spec?.cgroupV2Path,
    }),
    securityContext: PRIVILEGED,
    volumeMounts: [
      { name: 'sys-fs', mountPath: '/sys/fs', mountPropagation: 'Bidirectional' },
      { name: 'var-run-calico', mountPath: RUN_DIR, mountPropagation: 'Bidirectional' },
      { name: 'nodeproc', mountPath: '/nodeproc', readOnly: true },
    ],
  };
  return {
    volumes: [hostPathVolume('sys-fs', '/sys/fs', 'DirectoryOrCreate'), hostPathVolume('nodeproc', '/proc')],
    init: [container],
  };
}

/** How the CNI project's own plugins reach install-cni, or are kept from the host. */
function otherPlugins({ spec, images }: Model): Feature & { skipped?: string } {
  const isWanted = spec.cni.installMode !== 'CalicoOnly';
  if (!images.packing.programs['cni-plugins']) return isWanted ? {} : { skipped: OTHER_PLUGINS };
  if (!isWanted) return {};
  const name = 'cni-plugins-stage';
  const volumeMounts = [{ name, mountPath: '/stage' }];
  return {
    volumes: [{ name, emptyDir: {} }],
    mounts: [{ name, mountPath: '/opt/cni/bin' }],
    init: [{ name: 'cni-plugins', ...images.run('cni-plugins'), securityContext: PRIVILEGED, volumeMounts }],
  };
}

function cni(model: Model): Feature {
  const configMap = cniConfig(model, traitsOf(model).cniVersion);
  if (!configMap) return {};
  const { binDir, confDir } = model.spec.cni;
  const { volumes = [], mounts = [], init = [], skipped } = otherPlugins(model);
  const container: Container = {
    name: 'install-cni',
    ...model.images.run('cni'),
    env: [
      ...envVars({ CNI_CONF_NAME: '10-calico.conflist', SLEEP: false, CNI_NET_DIR: confDir }),
      { name: 'CNI_NETWORK_CONFIG', valueFrom: { configMapKeyRef: { name: CNI_CONFIG, key: 'config' } } },
      ...envVars({ ...endpointVariables(model.endpoints.host), SKIP_CNI_BINARIES: skipped }),
    ],
    securityContext: PRIVILEGED,
    volumeMounts: [{ name: 'cni-bin-dir', mountPath: '/host/opt/cni/bin' }, CNI_NET_MOUNT, ...mounts],
  };
  return {
    configMap,
    volumes: [
      hostPathVolume('cni-bin-dir', binDir, 'DirectoryOrCreate'),
      hostPathVolume('cni-net-dir', confDir),
      ...volumes,
    ],
    mounts: [CNI_NET_MOUNT],
    init: [...init, container],
  };
}

function vpp({ spec }: Model): Feature {
  if (spec.calicoNetwork.linuxDataplane !== 'VPP') return {};
  return hostPath('felix-plugins', posix.join(libDirOf(spec), 'felix-plugins'), {
    mountPath: FELIX_PLUGINS,
    readOnly: true,
  });
}

/** A ConfigMap that the user keeps in the operator's namespace, with some of its keys mounted as files. */
function copiedConfigMap(name: string, data: StringMap | undefined, files: [key: string, path: string][]): Feature {
  if (!data || files.length === 0) return {};
  return {
    configMap: configMap(name, data),
    volumes: [{ name, configMap: { name } }],
    mounts: files.map(([subPath, mountPath]) => ({ name, mountPath, subPath, readOnly: true })),
  };
}

function bgp({ cluster: { birdTemplates, bgpLayout, bindMode } }: Model): Feature[] {
  const keys = Object.keys(birdTemplates ?? {}).sort();
  const templates = keys.map((key): [string, string] => [key, `/etc/calico/confd/templates/${key}`]);
  return [
    copiedConfigMap(BIRD_TEMPLATES, birdTemplates, templates),
    copiedConfigMap(BGP_LAYOUT, bgpLayout, [[BGP_LAYOUT_KEY, BGP_LAYOUT_FILE]]),
    bindMode ? { annotations: { [hashKey('bgp-bind-mode')]: rolloutHash(bindMode) } } : {},
  ];
}

function nodeContainer(model: Model, volumeMounts: VolumeMount[]): Container {
  const { spec, images, felix, release } = model;
  const bird = spec.calicoNetwork.bgp === 'Enabled' && spec.calicoNetwork.linuxDataplane !== 'VPP';
  const { health, dash, shutdown, readiness } = images.packing.node;
  const overrides = spec.calicoNodeDaemonSet?.spec?.template?.spec?.containers ?? [];
  const hasStartup = release.line.startupProbe || overrides.some(({ startupProbe }) => startupProbe);
  const exec = { command: [...health, ...(bird ? [`${dash}bird-ready`] : []), `${dash}felix-ready`] };
  return {
    name: NODE,
    ...images.run('node'),
    env: nodeEnvironment(model),
    resources: componentResources(spec, 'Node'),
    securityContext: PRIVILEGED,
    livenessProbe: liveness({ httpGet: { host: 'localhost', path: '/liveness', port: felix.healthPort } }),
    readinessProbe: { ...readiness, exec },
    startupProbe: hasStartup ? { ...STARTUP, exec } : undefined,
    lifecycle: { preStop: { exec: { command: [...shutdown] } } },
    volumeMounts,
  };
}

function nodeObjects(model: Model): { configMaps: ConfigMap[]; workload: DaemonSet } {
  const { spec, operator, resource } = model;
  const { goldmaneIp } = model.cluster;
  const features = [
    tls(model),
    ...hostPaths(model),
    logs(model),
    securityFs(model),
    flexVolume(model),
    bpf(model),
    cni(model),
    vpp(model),
    ...bgp(model),
  ];
  const configMaps = features.flatMap(({ configMap }) => configMap ?? []);
  const volumeMounts = features.flatMap(({ mounts = [] }) => mounts);
  const profile = resource.metadata.annotations?.[APP_ARMOR];
  const annotations = {
    ...Object.fromEntries(features.flatMap((feature) => Object.entries(feature.annotations ?? {}))),
    ...Object.fromEntries(configMaps.map(({ metadata, data = {} }) => [hashKey(metadata.name), rolloutHash(data)])),
    ...scrapeAnnotations(spec.nodeMetricsPort),
    ...(profile && { [`container.apparmor.security.beta.kubernetes.io/${NODE}`]: profile }),
  };
  const workload = daemonSet(model, {
    name: NODE,
    metadata: { annotations },
    spec: { updateStrategy: spec.nodeUpdateStrategy },
    override: spec.calicoNodeDaemonSet,
    pod: {
      hostNetwork: true,
      // Felix starts before any DNS server can, so it is told where Goldmane is.
      hostAliases: goldmaneIp ? [{ ip: goldmaneIp, hostnames: [GOLDMANE_HOST] }] : undefined,
      dnsPolicy: operator.dnsPolicy,
      dnsConfig: operator.dnsConfig,
      priorityClassName: 'system-node-critical',
      terminationGracePeriodSeconds: 5,
      tolerations: TOLERATE_ALL,
      affinity: realNodesOnly(spec),
      initContainers: features.flatMap(({ init = [] }) => init),
      containers: [nodeContainer(model, volumeMounts)],
      volumes: features.flatMap(({ volumes = [] }) => volumes),
    },
  });
  return { configMaps, workload };
}

export function nodeComponent(model: Model): Component {
  const { certificates, pools, felix } = model;
  const { configMaps, workload } = nodeObjects(model);
  // The CNI plugin must not ask for an address of a family whose pool could not be made.
  const newFamily = !equal(enabledFamilies(pools.before), enabledFamilies(pools.after));
  const needs = [BUNDLE, certificates.node.name, ...(newFamily ? [POOLS] : []), ...(felix.bpf === 'on' ? [FELIX] : [])];
  return guardedNode({ ...workloadOrder(model), name: NODE, needs, objects: [...configMaps, workload] }, model);
}
