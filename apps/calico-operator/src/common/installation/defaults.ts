import type { Cni, InstallationSpec, Provider } from '../../api/installation.ts';
import type { Autodetection, CalicoNetwork } from '../../api/network.ts';
import type { Line } from '../../release.ts';
import type { Family } from '../pools/cidr.ts';
import { orElse } from '../pools/pool.ts';

type With<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };

/** A spec with its overlay, its defaults and what was detected. */
export interface EffectiveSpec extends With<
  InstallationSpec,
  'variant' | 'controlPlaneReplicas' | 'flexVolumePath' | 'kubeletVolumePluginPath' | 'nodeUpdateStrategy'
> {
  kubernetesProvider?: Provider;
  cni: With<Cni, Exclude<keyof Cni, 'specVersion' | 'installMode'>>;
  calicoNetwork: With<CalicoNetwork, 'bgp' | 'linuxDataplane'>;
}

export interface Detected {
  provider: Provider | undefined;
  /** The names of the DaemonSets in `kube-system`. */
  systemDaemonSets: readonly string[];
}

type Platform = Provider | 'none';
type ByProvider<T> = Partial<Record<Platform, T>>;

const PLUGINS: ByProvider<Cni['type']> = { AKS: 'AzureVNET', EKS: 'AmazonVPC', GKE: 'GKE' };
const BIN_DIRS: ByProvider<string> = { GKE: '/home/kubernetes/bin', OpenShift: '/var/lib/cni/bin' };
const CONF_DIRS: ByProvider<string> = { OpenShift: '/var/run/multus/cni/net.d' };
const FLEX_VOLUME_PATHS: ByProvider<string> = {
  OpenShift: '/etc/kubernetes/kubelet-plugins/volume/exec/',
  GKE: '/home/kubernetes/flexvolume/',
  AKS: '/etc/kubernetes/volumeplugins/',
  RKE2: '/var/lib/kubelet/volumeplugins/',
};
const IPV4_DETECTION: ByProvider<Autodetection> = {
  EKS: { canReach: '8.8.8.8' },
  DockerEnterprise: { skipInterface: '^br-.*' },
};

const AKS_DEFAULTS: InstallationSpec = {
  azure: { policyMode: 'Default' },
  typhaAffinity: {
    nodeAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [
          {
            matchExpressions: [
              { key: 'type', operator: 'NotIn', values: ['virtual-node'] },
              { key: 'kubernetes.azure.com/cluster', operator: 'Exists' },
            ],
          },
        ],
      },
    },
  },
};

const CNI_LOG = { logSeverity: 'Info', logFileMaxCount: 10, logFileMaxAgeDays: 30, logFileMaxSize: '100Mi' } as const;

/**
 * Detection never changes the provider of a running network, even one that runs without a provider. A user who sets
 * `kubernetesProvider` to the empty string has a remembered provider forgotten.
 */
export function providerOf(
  spec: InstallationSpec,
  provider?: Provider,
  remembered?: InstallationSpec,
): Provider | undefined {
  if (spec.kubernetesProvider) return spec.kubernetesProvider;
  if (!remembered) return provider;
  if (!remembered.kubernetesProvider) return undefined;
  return spec.kubernetesProvider === '' ? provider : remembered.kubernetesProvider;
}

function cniOf({ cni }: InstallationSpec, platform: Platform, found: Cni['type'] | undefined): EffectiveSpec['cni'] {
  const type = cni?.type ?? found ?? PLUGINS[platform] ?? 'Calico';
  return {
    type,
    ipam: cni?.ipam ?? { type: type === 'GKE' ? 'HostLocal' : type },
    binDir: orElse(cni?.binDir, BIN_DIRS[platform] ?? '/opt/cni/bin'),
    confDir: orElse(cni?.confDir, CONF_DIRS[platform] ?? '/etc/cni/net.d'),
    ...(cni?.specVersion && { specVersion: cni.specVersion }),
    ...(cni?.installMode && { installMode: cni.installMode }),
  };
}

function networkOf(given: CalicoNetwork, platform: Platform, calicoCni: boolean): EffectiveSpec['calicoNetwork'] {
  const linuxDataplane = given.linuxDataplane ?? 'Iptables';
  return {
    windowsDataplane: 'Disabled',
    ...(calicoCni && { hostPorts: 'Enabled', multiInterfaceMode: 'None' }),
    ...(calicoCni && linuxDataplane === 'Iptables' && { linuxPolicySetupTimeoutSeconds: 0 }),
    ...given,
    linuxDataplane,
    bgp: given.bgp ?? (calicoCni && platform !== 'EKS' ? 'Enabled' : 'Disabled'),
  };
}

/**
 * Fills in every default but address autodetection, which depends on the pools. The pools depend on this result.
 * `remembered` was last available. What was detected then still applies, even if it can no longer be detected.
 */
export function withDefaults(spec: InstallationSpec, detected: Detected, remembered?: InstallationSpec): EffectiveSpec {
  const kubernetesProvider = providerOf(spec, detected.provider, remembered);
  const platform = kubernetesProvider ?? 'none';
  const amazonCni = detected.systemDaemonSets.includes('aws-node') ? 'AmazonVPC' : undefined;
  const cni = cniOf(spec, platform, remembered?.cni?.type ?? amazonCni);
  return {
    ...(platform === 'AKS' && AKS_DEFAULTS),
    ...spec,
    ...(cni.type === 'Calico' && { logging: { cni: { ...CNI_LOG, ...spec.logging?.cni } } }),
    variant: spec.variant ?? 'Calico',
    kubernetesProvider,
    cni,
    calicoNetwork: networkOf(spec.calicoNetwork ?? {}, platform, cni.type === 'Calico'),
    controlPlaneReplicas: spec.controlPlaneReplicas ?? 2,
    flexVolumePath: orElse(
      spec.flexVolumePath,
      FLEX_VOLUME_PATHS[platform] ?? '/usr/libexec/kubernetes/kubelet-plugins/volume/exec/',
    ),
    kubeletVolumePluginPath: orElse(spec.kubeletVolumePluginPath, '/var/lib/kubelet'),
    nodeUpdateStrategy: {
      type: orElse(spec.nodeUpdateStrategy?.type, 'RollingUpdate'),
      rollingUpdate: { maxUnavailable: 1, ...spec.nodeUpdateStrategy?.rollingUpdate },
    },
  };
}

/** For judging pools only. Left unset, the mode is written nowhere, so that Calico's own default applies. */
export function withRouting(spec: EffectiveSpec, { routing }: Line): EffectiveSpec {
  const { calicoNetwork: network } = spec;
  return { ...spec, calicoNetwork: { ...network, clusterRoutingMode: network.clusterRoutingMode ?? routing } };
}

/** Nodes need an address in each family that pods use, and BPF always needs one in IPv4. */
export function withAutodetection(spec: EffectiveSpec, families: readonly Family[]): EffectiveSpec {
  const { calicoNetwork: network, kubernetesProvider } = spec;
  const v4 = families.includes(4) || network.linuxDataplane === 'BPF';
  return {
    ...spec,
    calicoNetwork: {
      ...(v4 && { nodeAddressAutodetectionV4: IPV4_DETECTION[kubernetesProvider ?? 'none'] ?? { firstFound: true } }),
      ...(families.includes(6) && { nodeAddressAutodetectionV6: { firstFound: true } }),
      ...network,
    },
  };
}
