/** Other projects' kinds, as far as this operator reads them. Those of its operands are in `operands/`. */
import { type Condition, customType, type KubeObject, type ResourceType } from '@operators/core';
import type { TlsProfile } from './hyperconverged.ts';

export const PersesDashboard: ResourceType = customType('perses.dev/v1alpha1', 'PersesDashboard', 'Namespaced');
export const PersesDatasource: ResourceType = customType('perses.dev/v1alpha1', 'PersesDatasource', 'Namespaced');

type WithSpec<Spec> = KubeObject & { spec?: Spec };

export type Console = WithSpec<{ plugins?: string[] }>;
export const Console: ResourceType<Console> = customType('operator.openshift.io/v1', 'Console', 'Cluster');
export type KubeDescheduler = WithSpec<{ profiles?: string[] }>;
export const KubeDescheduler: ResourceType<KubeDescheduler> = customType(
  'operator.openshift.io/v1',
  'KubeDescheduler',
  'Namespaced',
);

const CONFIG = 'config.openshift.io/v1';
export type APIServer = WithSpec<{ tlsSecurityProfile?: TlsProfile }>;
export const APIServer: ResourceType<APIServer> = customType(CONFIG, 'APIServer', 'Cluster');
export type DNS = WithSpec<{ baseDomain?: string }>;
export const DNS: ResourceType<DNS> = customType(CONFIG, 'DNS', 'Cluster', { plural: 'dnses' });

interface ComponentRoute {
  name: string;
  namespace: string;
}
export interface Ingress extends KubeObject {
  spec?: {
    domain?: string;
    componentRoutes?: (ComponentRoute & { hostname?: string; servingCertKeyPairSecret?: { name?: string } })[];
  };
  status?: { componentRoutes?: (ComponentRoute & { conditions?: Condition[] })[] };
}
export const Ingress: ResourceType<Ingress> = customType(CONFIG, 'Ingress', 'Cluster', { plural: 'ingresses' });
/** For `View.serves` alone: discovery lists a subresource like a resource. */
export const IngressStatus: ResourceType = { ...Ingress, plural: 'ingresses/status' };

export const ClusterServiceVersion: ResourceType = customType(
  'operators.coreos.com/v1alpha1',
  'ClusterServiceVersion',
  'Namespaced',
);
export type OperatorCondition = WithSpec<{ conditions?: Condition[] }>;
export const OperatorCondition: ResourceType<OperatorCondition> = customType(
  'operators.coreos.com/v2',
  'OperatorCondition',
  'Namespaced',
);

/** The name of each of OpenShift's cluster-wide settings. */
export const CLUSTER = { name: 'cluster' } as const;
