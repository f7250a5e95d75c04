/** What `render` takes a cluster to have, where the file does not say. */
import { Network } from '@operators/apis';
import { EndpointSlice, parseEnvironment, Secret, Service } from '@operators/core';
import type { Environment, KubeObject, ResourceType } from '@operators/core';
import { MUTATING_POLICIES } from '../api/admission.ts';
import { FelixConfiguration, IPPool, STORAGE, storedKinds, V3 } from '../api/calico.ts';
import { Installation } from '../api/installation.ts';
import { assumed } from '../common/assumed.ts';
import { providerOf } from '../common/installation/defaults.ts';
import { withOverlay } from '../common/installation/overlay.ts';
import { CLUSTER } from '../common/pools/platform.ts';
import { environment } from '../config.ts';
import { AdmissionPolicy } from '../controllers/addons/render/api-server.ts';
import { KUBERNETES_SLICES } from '../controllers/installation/watches.ts';
import { DEFAULT, KUBERNETES_SERVICE, OVERLAY } from '../names.ts';
import { OPERATOR_IMAGE } from '../release.ts';
import { operatorDeployment } from './manifests.ts';

export const ASSUMED_APIS: readonly ResourceType[] = [
  IPPool,
  FelixConfiguration,
  storedKinds(V3).IPPool,
  storedKinds(V3).FelixConfiguration,
  AdmissionPolicy,
];

export function assumedObjects(env: Environment, objects: readonly KubeObject[], namespace: string): KubeObject[] {
  const installation = (name: string): Installation | undefined =>
    objects.find(
      (object): object is Installation => object.kind === Installation.kind && object.metadata.name === name,
    );
  const spec = withOverlay(installation(DEFAULT)?.spec, installation(OVERLAY)?.spec);
  const provider = providerOf(spec, undefined, installation(DEFAULT)?.status?.computed);
  // Any object of OpenShift's API would have OpenShift detected, so the Network is not assumed elsewhere.
  const openShift = provider === 'OpenShift' || objects.some(({ apiVersion }) => apiVersion === Network.apiVersion);
  const { name } = parseEnvironment(environment, env);
  return [
    { ...operatorDeployment({ namespace, image: OPERATOR_IMAGE }), metadata: { name, namespace } },
    assumed(Service, KUBERNETES_SERVICE),
    assumed(EndpointSlice, { ...KUBERNETES_SERVICE, labels: KUBERNETES_SLICES.labels }),
    ...(spec.imagePullSecrets ?? []).map(({ name = '' }) => assumed(Secret, { name, namespace })),
    // A cluster that serves this kind may get the v3 CRD mode, which one with objects of the old group does not.
    ...(objects.some(({ apiVersion }) => apiVersion === STORAGE)
      ? []
      : MUTATING_POLICIES.map((type) => assumed(type, { name: DEFAULT }))),
    ...(openShift ? [assumed(Network, { name: CLUSTER })] : []),
  ];
}
