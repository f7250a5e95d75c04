/** The environment of the calico-node container, in the Go operator's order. */
import { type EnvVar, envVars } from '@operators/core';
import type { Cni } from '../../../api/installation.ts';
import type { Autodetection } from '../../../api/network.ts';
import { CA_FILE } from '../../../common/certificates/bundle.ts';
import { certificateFile, keyFile } from '../../../common/certificates/mounts.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import { endpointVariables, fieldVariable, type Variables } from '../../../common/render/pod.ts';
import { GOLDMANE, GOLDMANE_PORT, SYSTEM, TYPHA } from '../../../names.ts';
import type { Model } from '../resolve.ts';

export const GOLDMANE_HOST = `${GOLDMANE}.${SYSTEM}.svc`;
export const BGP_LAYOUT_FILE = '/etc/calico/early-networking.yaml';
export const FELIX_PLUGINS = '/usr/local/bin/felix-plugins';

/** How the interfaces that another CNI plugin makes for pods are named. */
export const INTERFACE_PREFIXES: Partial<Record<Cni['type'], string>> = {
  AmazonVPC: 'eni',
  GKE: 'gke',
  AzureVNET: 'azv',
};

const CLUSTER_TYPES: Record<string, string> = { OpenShift: 'openshift', EKS: 'ecs', GKE: 'gke', AKS: 'aks' };

function clusterType({ kubernetesProvider, calicoNetwork: { bgp, linuxDataplane } }: EffectiveSpec): string {
  const traits = [
    CLUSTER_TYPES[kubernetesProvider ?? ''],
    bgp === 'Enabled' && 'bgp',
    linuxDataplane === 'VPP' && 'vpp',
  ];
  return ['k8s', 'operator', ...traits].filter(Boolean).join(',');
}

function backend({ cni, calicoNetwork: { bgp, linuxDataplane } }: EffectiveSpec): string {
  if (bgp === 'Enabled') return linuxDataplane === 'VPP' ? 'none' : 'bird';
  return cni.ipam.type === 'Calico' ? 'vxlan' : 'none';
}

function detectionMethod(detection: Autodetection = {}): string | undefined {
  if (detection.interface) return `interface=${detection.interface}`;
  if (detection.skipInterface) return `skip-interface=${detection.skipInterface}`;
  if (detection.canReach) return `can-reach=${detection.canReach}`;
  if (detection.cidrs?.length) return `cidr=${detection.cidrs.join(',')}`;
  if (detection.firstFound) return 'first-found';
  return detection.kubernetes && 'kubernetes-internal-ip';
}

function networking(spec: EffectiveSpec): Variables {
  const { cni, calicoNetwork: network } = spec;
  const { mtu } = network;
  const v4 = detectionMethod(network.nodeAddressAutodetectionV4);
  const v6 = detectionMethod(network.nodeAddressAutodetectionV6);
  const [bgp, vpp] = [network.bgp === 'Enabled', network.linuxDataplane === 'VPP'];
  return {
    ...(vpp && {
      FELIX_USEINTERNALDATAPLANEDRIVER: false,
      FELIX_DATAPLANEDRIVER: `${FELIX_PLUGINS}/felix-api-proxy`,
      FELIX_XDPENABLED: false,
    }),
    ...(vpp && spec.kubernetesProvider === 'EKS' && { FELIX_AWSSRCDSTCHECK: 'Disable' }),
    FELIX_VXLANMTU: mtu,
    FELIX_WIREGUARDMTU: mtu,
    ...(cni.ipam.type === 'HostLocal' && { USE_POD_CIDR: true }),
    CALICO_NETWORKING_BACKEND: backend(spec),
    ...(bgp && { FELIX_IPINIPMTU: mtu }),
    IP: v4 ? 'autodetect' : 'none',
    IP_AUTODETECTION_METHOD: v4,
    IP6: v6 ? 'autodetect' : 'none',
    IP6_AUTODETECTION_METHOD: v6,
    FELIX_IPV6SUPPORT: v6 !== undefined,
    ...(v6 && !v4 && bgp && { CALICO_ROUTER_ID: 'hash' }),
    ...(v6 && { FELIX_VXLANMTUV6: mtu, FELIX_WIREGUARDMTUV6: mtu }),
  };
}

function otherCniVariables({ cni: { type }, kubernetesProvider: provider }: EffectiveSpec): Variables {
  if (type === 'Calico') return {};
  return {
    ...((provider === 'EKS' || provider === 'AKS') && { FELIX_WIREGUARDHOSTENCRYPTIONENABLED: true }),
    FELIX_INTERFACEPREFIX: INTERFACE_PREFIXES[type],
    ...(type !== 'AzureVNET' && { FELIX_IPTABLESMANGLEALLOWACTION: 'Return' }),
    ...(type === 'GKE' && { FELIX_IPTABLESFILTERALLOWACTION: 'Return' }),
    FELIX_ROUTESOURCE: 'WorkloadIPs',
  };
}

export function nodeEnvironment({ spec, endpoints, certificates: { node, typha }, felix, cluster }: Model): EnvVar[] {
  const metrics = spec.nodeMetricsPort;
  return [
    ...envVars({
      DATASTORE_TYPE: 'kubernetes',
      WAIT_FOR_DATASTORE: true,
      CLUSTER_TYPE: clusterType(spec),
      CALICO_DISABLE_FILE_LOGGING: false,
      FELIX_DEFAULTENDPOINTTOHOSTACTION: 'ACCEPT',
      FELIX_HEALTHENABLED: true,
      FELIX_HEALTHPORT: felix.healthPort,
    }),
    fieldVariable('NODENAME', 'spec.nodeName'),
    fieldVariable('NAMESPACE', 'metadata.namespace'),
    ...envVars({
      FELIX_TYPHAK8SNAMESPACE: SYSTEM,
      FELIX_TYPHAK8SSERVICENAME: TYPHA,
      FELIX_TYPHACAFILE: CA_FILE,
      FELIX_TYPHACERTFILE: certificateFile(node),
      FELIX_TYPHAKEYFILE: keyFile(node),
      NO_DEFAULT_POOLS: true,
      ...(cluster.goldmaneIp && {
        FELIX_FLOWLOGSGOLDMANESERVER: `${GOLDMANE_HOST}:${GOLDMANE_PORT}`,
        FELIX_FLOWLOGSFLUSHINTERVAL: 15,
      }),
      FELIX_TYPHACN: typha.commonName,
      FELIX_TYPHAURISAN: typha.uriSan,
      CALICO_MANAGE_CNI: spec.cni.type === 'Calico',
      ...(spec.cni.type === 'AmazonVPC' && { FELIX_BPFEXTTOSERVICECONNMARK: '0x80' }),
      ...networking(spec),
      ...(metrics !== undefined && { FELIX_PROMETHEUSMETRICSENABLED: true, FELIX_PROMETHEUSMETRICSPORT: metrics }),
      ...otherCniVariables(spec),
      ...endpointVariables(endpoints.host),
      ...(cluster.bgpLayout && { CALICO_EARLY_NETWORKING: BGP_LAYOUT_FILE }),
      ...(spec.calicoNetwork.linuxPolicySetupTimeoutSeconds && { FELIX_ENDPOINTSTATUSPATHPREFIX: '/var/run/calico' }),
    }),
  ];
}
