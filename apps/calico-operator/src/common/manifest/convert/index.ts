/** Turns an install made from Calico's classic manifest into the spec of an Installation. Pure. */
import type { ConfigMap, DaemonSet, Deployment, Problem, StringMap, Workload } from '@operators/core';
import type { FelixConfiguration, IPPool } from '../../../api/calico.ts';
import type { ImageSet } from '../../../api/image-set.ts';
import type { InstallationSpec } from '../../../api/installation.ts';
import { imageOf, releaseOfImage } from '../../installation/running.ts';
import { readPool } from '../../pools/pool.ts';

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
  /** The operator's. */
  namespace: string;
}

export interface Conversion {
  /** Without `version`. Its `imagePullSecrets` name Secrets of kube-system. */
  spec: InstallationSpec;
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

export function convert({ node, configMaps, pools, imageSets }: Manifest): Conversion {
  const data = (name: string) => configMaps.find(({ metadata }) => metadata.name === name)?.data;
  const spec: InstallationSpec = {
    flexVolumePath: 'None',
    kubeletVolumePluginPath: 'None',
    calicoNetwork: {
      bgp: data('calico-config')?.calico_backend === 'vxlan' ? 'Disabled' : 'Enabled',
      ipPools: pools.flatMap((pool) => readPool(pool)?.settings ?? []),
    },
  };
  const version = releaseOfImage(imageOf(node), imageSets, '');
  return { spec, version, endpoint: data('kubernetes-services-endpoint'), obstacles: [], notes: [] };
}
