import {
  APIService,
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  CSIDriver,
  CustomResourceDefinition,
  DaemonSet,
  Deployment,
  Job,
  type KubeObject,
  Namespace,
  PodDisruptionBudget,
  ResourceQuota,
  type ResourceType,
  Role,
  RoleBinding,
  Secret,
  Service,
  ServiceAccount,
  type Watch,
} from '@operators/core';
import {
  BGPConfiguration,
  FelixConfiguration,
  IPPool,
  KubeControllersConfiguration,
  V3_API_SERVICE,
} from '../api/calico.ts';
import { ImageSet } from '../api/image-set.ts';
import { Installation } from '../api/installation.ts';
import { TigeraStatus } from '../api/tigera-status.ts';
import type { Config } from '../config.ts';
import { DEFAULT, MANAGED_BY, OPERATOR, OVERLAY, SYSTEM } from '../names.ts';
import { NODES } from './nodes.ts';
import { KUBEADM_CONFIG } from './pools/platform.ts';

export const ENDPOINT_CONFIG = 'kubernetes-services-endpoint';
export const BIRD_TEMPLATES = 'bird-templates';
export const BGP_LAYOUT = 'bgp-layout';
export const TYPHA_CA = 'typha-ca';
export const ACTIVE_OPERATOR = 'active-operator';

export function nameOnly({
  apiVersion,
  kind,
  metadata: { name, namespace, uid, resourceVersion },
}: KubeObject): KubeObject {
  return { apiVersion, kind, metadata: { name, namespace, uid, resourceVersion } };
}

const namesOf = (type: ResourceType, namespace?: string): Watch => ({
  type,
  namespace,
  metadataOnly: true,
  trim: nameOnly,
});

export const CRD_NAMES: Watch = namesOf(CustomResourceDefinition);
export const SYSTEM_DAEMON_SETS: Watch = namesOf(DaemonSet, 'kube-system');
export const INSTALLATION: Watch<Installation> = { type: Installation, name: DEFAULT };

/** These are also made outside Calico's namespace. */
const ANYWHERE: readonly ResourceType[] = [ServiceAccount, Role, RoleBinding, Job];

/**
 * The objects of one kind that any of the operator's controllers made; they share the watch. The Go operator sets the
 * same label, so its objects are found on a takeover.
 */
export function made<T extends KubeObject>(type: ResourceType<T>, { name }: Config): Watch<T> {
  return {
    type,
    labels: { [MANAGED_BY]: name },
    ...(type.namespaced && !ANYWHERE.includes(type) && { namespace: SYSTEM }),
  };
}

/** `secrets` are in the operator's namespace, and are watched by name because a user's own bear no label. */
export function ownedKinds(config: Config, namespace: string, secrets: readonly string[]): Watch[] {
  const kinds: ResourceType[] = [
    ...ANYWHERE,
    ClusterRole,
    ClusterRoleBinding,
    ConfigMap,
    CSIDriver,
    DaemonSet,
    Deployment,
    PodDisruptionBudget,
    ResourceQuota,
    Secret,
    Service,
  ];
  return [
    { type: Namespace, name: SYSTEM },
    ...kinds.map((type) => made(type, config)),
    ...secrets.map((name) => ({ type: Secret, name, namespace })),
  ];
}

/** Other software's objects whose creation or update, but not deletion, starts a pass. */
const DEPENDENCIES: Watch[] = [
  { type: Service, namespace: 'calico-monitoring', name: 'elasticsearch-tigera-elasticsearch' },
  { type: Secret, namespace: OPERATOR, name: 'manager-tls' },
].map((at) => ({ ...at, metadataOnly: true, triggers: ({ after }) => after !== undefined }));

/** What every pass reads. Opening these at start-up keeps them out of the install's time. */
export function inputs({ name }: Config, namespace: string): Watch[] {
  const settings: ResourceType[] = [FelixConfiguration, BGPConfiguration, KubeControllersConfiguration];
  return [
    ...DEPENDENCIES,
    CRD_NAMES,
    SYSTEM_DAEMON_SETS,
    NODES,
    ...[TigeraStatus, ImageSet, IPPool].map((type) => ({ type })),
    ...settings.map((type) => ({ type, name: DEFAULT })),
    ...[ENDPOINT_CONFIG, BIRD_TEMPLATES, BGP_LAYOUT, TYPHA_CA].map((map) => ({
      type: ConfigMap,
      name: map,
      namespace,
    })),
    { type: ConfigMap, name: ACTIVE_OPERATOR, namespace: SYSTEM },
    { type: ConfigMap, ...KUBEADM_CONFIG },
    { type: Installation, name: OVERLAY },
    { type: Deployment, name, namespace },
    { type: APIService, name: V3_API_SERVICE },
  ];
}
