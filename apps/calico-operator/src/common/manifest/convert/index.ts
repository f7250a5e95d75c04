/** Turns an install made from Calico's classic manifest into the spec of an Installation. Pure. */
import { copy } from '@operators/core';
import type { ConfigMap, DaemonSet, Deployment, Problem, StringMap, Workload } from '@operators/core';
import { type ApiGroup, type FelixConfiguration, type IPPool, STORAGE } from '../../../api/calico.ts';
import type { ImageSet } from '../../../api/image-set.ts';
import type { InstallationSpec } from '../../../api/installation.ts';
import { KUBE_CONTROLLERS, NODE, TYPHA } from '../../../names.ts';
import { DEFAULT_RELEASE, type Release } from '../../../release.ts';
import { releaseOf } from '../../installation/versions.ts';
import { enabledFamilies, readPool } from '../../pools/pool.ts';
import { checkSpec } from './check.ts';
import { cniSettings } from './cni.ts';
import { checkVariables, endpointOf, metricsPort } from './environment.ts';
import { Findings } from './fields.ts';
import { imageSettings, versionOf } from './images.ts';
import { networkSettings, otherCni } from './network.ts';
import { controllersSettings, nodeSettings, typhaSettings } from './overrides.ts';
import { listedPools } from './pools.ts';
import { HOST_PATHS, INSTALL_CNI, stockContainers } from './stock.ts';
import { Variables } from './variables.ts';
import { hostPaths } from './volumes.ts';
import { type OldWorkload, openWorkload } from './workload.ts';

export interface Manifest {
  node: DaemonSet;
  typha?: Deployment;
  controllers?: Deployment;
  /** Those of kube-system that the three workloads refer to, and that exist. */
  configMaps: readonly ConfigMap[];
  felix?: FelixConfiguration;
  pools: readonly IPPool[];
  imageSets: readonly ImageSet[];
  kubeProxyMode?: string;
  /** Where the cluster keeps Calico's data. */
  group?: ApiGroup;
}

export interface Conversion {
  /** Without `version`. Its `imagePullSecrets` name Secrets of kube-system. */
  spec: InstallationSpec;
  /** The caller must refuse one that is missing or not supported. */
  version: string | undefined;
  /** The data of the operator's ConfigMap `kubernetes-services-endpoint`. */
  endpoint: StringMap | undefined;
  obstacles: Problem[];
  /** What is dropped on purpose. */
  notes: string[];
}

/** The names of the ConfigMaps that the workloads take variables from. */
export function referencedConfigMaps(workloads: readonly (Workload | undefined)[]): string[] {
  const names = workloads
    .flatMap((workload) => workload?.spec?.template.spec ?? [])
    .flatMap(({ initContainers = [], containers }) => [...initContainers, ...containers])
    .flatMap(({ env = [], envFrom = [] }) => [
      ...env.flatMap(({ valueFrom }) => valueFrom?.configMapKeyRef?.name ?? []),
      ...envFrom.flatMap(({ configMapRef }) => configMapRef?.name ?? []),
    ]);
  return [...new Set(names)].sort();
}

/** The plugin and its directories are always written, because the operator's defaults depend on the platform. */
function networking(found: Findings, manifest: Manifest, node: OldWorkload, release: Release): InstallationSpec {
  const { felix, kubeProxyMode } = manifest;
  const [main, install] = [NODE, INSTALL_CNI].map((name) => node.containers.find((one) => one.name === name));
  const env = main?.env ?? new Variables(node.pod.child('containers'), []);
  const pools = manifest.pools.flatMap((pool) => readPool(pool) ?? []);
  const { spec, binDir, confDir } = hostPaths(node);
  const { cni, network, logging } = install
    ? cniSettings(found, install, release, enabledFamilies(pools))
    : { cni: otherCni(env, felix), network: undefined, logging: undefined };
  // It goes into the path of the plugin's kubeconfig.
  if (confDir) install?.env.keep('CNI_NET_DIR', HOST_PATHS['cni-net-dir'] ?? '', confDir);
  // The manifest of such a release leaves the other plugins, such as portmap, to the host.
  const installMode = install && release.line.packing.programs['cni-plugins'] ? 'CalicoOnly' : undefined;
  const facts = { felix, kubeProxyMode, pools, cni, line: release.line, mtu: network?.mtu };
  return {
    ...spec,
    cni: { ...cni, ...(install && { binDir, confDir }), installMode },
    calicoNetwork: { ...networkSettings(env, facts), ...network },
    logging,
  };
}

/** It never throws. The spec is of use only if there is no obstacle. */
export function convert(manifest: Manifest): Conversion {
  const { configMaps, felix, imageSets, pools, group = STORAGE } = manifest;
  const found = new Findings();
  const node = openWorkload(found, NODE, manifest.node, configMaps);
  const typha = manifest.typha && openWorkload(found, TYPHA, manifest.typha, configMaps);
  const controllers = manifest.controllers && openWorkload(found, KUBE_CONTROLLERS, manifest.controllers, configMaps);
  const workloads = [node, typha, controllers].filter((one) => one !== undefined);
  const containers = workloads.flatMap((workload) => workload.containers);

  const version = versionOf(
    containers.find(({ name }) => name === NODE),
    imageSets,
  );
  const known = releaseOf(version ?? '');
  // The caller refuses an unknown release, and the other obstacles are still worth listing.
  const release = known ?? DEFAULT_RELEASE;
  const base = networking(found, manifest, node, release);
  const usesPodCidr = base.cni?.type === 'GKE' || base.cni?.ipam?.type === 'HostLocal';
  const facts = { felix, usesPodCidr, calicoCni: base.cni?.type === 'Calico', group };
  for (const container of containers) checkVariables(container, facts);
  const endpoint = endpointOf(containers, release.line);
  const stock = stockContainers(base.calicoNetwork?.bgp === 'Enabled');

  // The overrides come last, since they get whatever variables are left.
  const spec: InstallationSpec = {
    ...imageSettings(workloads, stock, known, imageSets),
    ...base,
    nodeMetricsPort: metricsPort(node, felix),
    typhaMetricsPort: typha && metricsPort(typha),
    ...nodeSettings(node, stock, base, endpoint),
    ...typhaSettings(found, typha, stock, release.line),
    ...controllersSettings(found, controllers, stock),
  };
  found.refuseUnread();
  const effective = checkSpec(found, copy(spec), release);
  spec.calicoNetwork = { ...spec.calicoNetwork, ipPools: effective && listedPools(found, pools, effective) };
  return { spec: copy(spec), version, endpoint, obstacles: found.obstacles, notes: found.notes };
}
