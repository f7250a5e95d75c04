import {
  APIService,
  ConfigMap,
  CSIDriver,
  DaemonSet,
  Deployment,
  EndpointSlice,
  Job,
  Namespace,
  ResourceQuota,
  Secret,
  Service,
} from '@operators/core';
import type { ResourceType, Watch } from '@operators/core';
import {
  BGPConfiguration,
  FelixConfiguration,
  IPPool,
  KubeControllersConfiguration,
  V3_API_SERVICE,
} from '../../api/calico.ts';
import { ImageSet } from '../../api/image-set.ts';
import { Installation } from '../../api/installation.ts';
import { TigeraStatus } from '../../api/tigera-status.ts';
import { NODES } from '../../common/nodes.ts';
import { KUBEADM_CONFIG } from '../../common/pools/platform.ts';
import { CRD_NAMES, managedObjects, SHARED_KINDS, SYSTEM_DAEMON_SETS } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import {
  ACTIVE_OPERATOR,
  DEFAULT,
  KUBERNETES_SERVICE,
  OPERATOR,
  OVERLAY,
  SYSTEM,
  USER_CONFIG_MAPS,
} from '../../names.ts';

/** `secrets` are in the operator's namespace, and are watched by name because a user's own bear no label. */
export function ownedKinds(config: Config, namespace: string, secrets: readonly string[]): Watch[] {
  const kinds: ResourceType[] = [...SHARED_KINDS, CSIDriver, DaemonSet, Job, ResourceQuota];
  return [
    { type: Namespace, name: SYSTEM },
    ...kinds.map((type) => managedObjects(type, config)),
    ...secrets.map((name) => ({ type: Secret, name, namespace })),
  ];
}

/** Other software's objects whose creation or update, but not deletion, starts a pass. */
const DEPENDENCIES: Watch[] = [
  { type: Service, namespace: 'calico-monitoring', name: 'elasticsearch-tigera-elasticsearch' },
  { type: Secret, namespace: OPERATOR, name: 'manager-tls' },
].map((at) => ({ ...at, metadataOnly: true, triggers: ({ after }) => after !== undefined }));

/** What every pass reads. These watches open at start-up, so that an install does not wait for them. */
export function inputWatches({ name }: Config, namespace: string): Watch[] {
  const settings: ResourceType[] = [FelixConfiguration, BGPConfiguration, KubeControllersConfiguration];
  return [
    ...DEPENDENCIES,
    CRD_NAMES,
    SYSTEM_DAEMON_SETS,
    NODES,
    ...[TigeraStatus, ImageSet, IPPool].map((type) => ({ type })),
    ...settings.map((type) => ({ type, name: DEFAULT })),
    ...USER_CONFIG_MAPS.map((map) => ({ type: ConfigMap, name: map, namespace })),
    { type: ConfigMap, name: ACTIVE_OPERATOR, namespace: SYSTEM },
    { type: ConfigMap, ...KUBEADM_CONFIG },
    { type: Installation, name: OVERLAY },
    { type: Deployment, name, namespace },
    { type: APIService, name: V3_API_SERVICE },
  ];
}

/** The addresses of the API server. */
export const KUBERNETES_SLICES = {
  type: EndpointSlice,
  namespace: KUBERNETES_SERVICE.namespace,
  labels: { 'kubernetes.io/service-name': KUBERNETES_SERVICE.name },
};
