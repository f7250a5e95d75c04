/** Calico's own kinds, as far as the operator reads and writes them. */
import { customType, field, isObject, parseJson } from '@operators/core';
import type { KubeObject, ResourceType, StringMap } from '@operators/core';

/** How Calico stores its resources. */
export const STORAGE = 'crd.projectcalico.org/v1';
/** How Calico's API server shows them, and how they are stored in the v3 CRD mode. */
export const V3 = 'projectcalico.org/v3';
export const V3_API_SERVICE = 'v3.projectcalico.org';
/** Where a cluster keeps Calico's data. With `V3`, CRDs serve that group, and no API server of Calico's runs. */
export type ApiGroup = typeof STORAGE | typeof V3;
/** Tells the operator, and each of Calico's programs, which of the two it is. */
export const GROUP_VARIABLE = 'CALICO_API_GROUP';

/** A cluster-wide kind, as Calico stores it. */
const inStorage = <T extends KubeObject>(kind: string): ResourceType<T> => customType(STORAGE, kind, 'Cluster');

export interface IPPool extends KubeObject {
  spec?: {
    cidr?: string;
    ipipMode?: string;
    vxlanMode?: string;
    natOutgoing?: boolean;
    disabled?: boolean;
    disableBGPExport?: boolean;
    blockSize?: number;
    nodeSelector?: string;
    allowedUses?: string[];
    assignmentMode?: string;
  };
}
export const IPPool: ResourceType<IPPool> = inStorage('IPPool');
export const IPPoolV3: ResourceType<IPPool> = customType(V3, 'IPPool', 'Cluster', { aggregated: true });

export interface FelixSettings {
  bpfEnabled?: boolean;
  bpfHostConntrackBypass?: boolean;
  bpfKubeProxyHealthzPort?: number;
  cgroupV2Path?: string;
  healthPort?: number;
  nftablesMode?: string;
  programClusterRoutes?: string;
  routeTableRange?: { min: number; max: number };
  routeTableRanges?: unknown[];
  vxlanPort?: number;
  vxlanVNI?: number;
}

export interface FelixConfiguration extends KubeObject {
  spec?: FelixSettings;
}
export const FelixConfiguration: ResourceType<FelixConfiguration> = inStorage('FelixConfiguration');

export interface BGPConfiguration extends KubeObject {
  spec?: { bindMode?: string; programClusterRoutes?: string };
}
export const BGPConfiguration: ResourceType<BGPConfiguration> = inStorage('BGPConfiguration');

export interface KubeControllersConfiguration extends KubeObject {
  spec?: { prometheusMetricsPort?: number };
}
export const KubeControllersConfiguration: ResourceType<KubeControllersConfiguration> =
  inStorage('KubeControllersConfiguration');

export interface ClusterInformation extends KubeObject {
  spec?: { calicoVersion?: string; clusterGUID?: string; clusterType?: string; datastoreReady?: boolean };
}

export interface StoredKinds {
  IPPool: ResourceType<IPPool>;
  FelixConfiguration: ResourceType<FelixConfiguration>;
  BGPConfiguration: ResourceType<BGPConfiguration>;
  KubeControllersConfiguration: ResourceType<KubeControllersConfiguration>;
  ClusterInformation: ResourceType<ClusterInformation>;
}

const inV3 = <T extends KubeObject>(kind: string): ResourceType<T> =>
  customType(V3, kind, 'Cluster', { aggregated: true });

const STORED: Record<ApiGroup, StoredKinds> = {
  [STORAGE]: {
    IPPool,
    FelixConfiguration,
    BGPConfiguration,
    KubeControllersConfiguration,
    ClusterInformation: inStorage('ClusterInformation'),
  },
  [V3]: {
    IPPool: IPPoolV3,
    FelixConfiguration: inV3('FelixConfiguration'),
    BGPConfiguration: inV3('BGPConfiguration'),
    KubeControllersConfiguration: inV3('KubeControllersConfiguration'),
    ClusterInformation: inV3('ClusterInformation'),
  },
};

export function storedKinds(group: ApiGroup): StoredKinds {
  return STORED[group];
}

export const Tier: ResourceType = customType(V3, 'Tier', 'Cluster', { aggregated: true });
export const CalicoNetworkPolicy: ResourceType = customType(V3, 'NetworkPolicy', 'Namespaced', {
  plural: 'networkpolicies',
  aggregated: true,
});

/** The plurals of the kinds of policy that belong to a tier. */
export const TIERED: string[] = [
  'networkpolicies',
  'globalnetworkpolicies',
  'stagednetworkpolicies',
  'stagedglobalnetworkpolicies',
];

/** An object written through Calico's API is stored with its labels and annotations as JSON in this annotation. */
const STORED_METADATA = 'projectcalico.org/metadata';

type MetadataMap = 'labels' | 'annotations';

/** A label or annotation of a stored Calico object, wherever it is kept. */
export function getMetadata({ metadata }: KubeObject, mapName: MetadataMap, key: string): string | undefined {
  const stored = field(field(parseJson(metadata.annotations?.[STORED_METADATA]), mapName), key);
  return typeof stored === 'string' ? stored : metadata[mapName]?.[key];
}

/** Sets or removes a label or annotation in both of its places. */
export function setMetadata(object: KubeObject, mapName: MetadataMap, key: string, value: string | undefined): void {
  if (getMetadata(object, mapName, key) === value) return;
  const changed = (map: unknown): StringMap => {
    const others = Object.entries(isObject(map) ? map : {}).filter(([other]) => other !== key);
    return Object.fromEntries(value === undefined ? others : [...others, [key, value]]) as StringMap;
  };
  const { metadata } = object;
  const stored = parseJson(metadata.annotations?.[STORED_METADATA]);
  metadata[mapName] = changed(metadata[mapName]);
  if (!isObject(stored)) return;
  metadata.annotations = {
    ...metadata.annotations,
    [STORED_METADATA]: JSON.stringify({ ...stored, [mapName]: changed(stored[mapName]) }),
  };
}

/** Kubernetes' own policies for administrators, which only some releases of Calico enforce. */
export const ADMIN_POLICIES: readonly ResourceType[] = [
  ['AdminNetworkPolicy', 'adminnetworkpolicies'],
  ['BaselineAdminNetworkPolicy', 'baselineadminnetworkpolicies'],
].map(([kind = '', plural]) => customType('policy.networking.k8s.io/v1alpha1', kind, 'Cluster', { plural }));
