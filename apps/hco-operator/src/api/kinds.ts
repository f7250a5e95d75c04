/** Other projects' kinds, as far as this operator reads them. */
import { type Condition, customType, type KubeObject, type ResourceType } from '@operators/core';
import type { TlsProfile } from './hyperconverged.ts';

export const KubeVirt: ResourceType = customType('kubevirt.io/v1', 'KubeVirt', 'Namespaced');
export const NetworkAddonsConfig: ResourceType = customType(
  'networkaddonsoperator.network.kubevirt.io/v1',
  'NetworkAddonsConfig',
  'Cluster',
);
export const MTQ: ResourceType = customType('mtq.kubevirt.io/v1alpha1', 'MTQ', 'Cluster');
export const AAQ: ResourceType = customType('aaq.kubevirt.io/v1alpha1', 'AAQ', 'Cluster');
export const MigController: ResourceType = customType('migrations.kubevirt.io/v1alpha1', 'MigController', 'Namespaced');
export const SSP: ResourceType = customType('ssp.kubevirt.io/v1beta3', 'SSP', 'Namespaced');
export const NetworkAttachmentDefinition: ResourceType = customType(
  'k8s.cni.cncf.io/v1',
  'NetworkAttachmentDefinition',
  'Namespaced',
  { plural: 'network-attachment-definitions' },
);

const CONSOLE = 'console.openshift.io/v1';
export const ConsoleCLIDownload: ResourceType = customType(CONSOLE, 'ConsoleCLIDownload', 'Cluster');
export const ConsolePlugin: ResourceType = customType(CONSOLE, 'ConsolePlugin', 'Cluster');
export const ConsoleQuickStart: ResourceType = customType(CONSOLE, 'ConsoleQuickStart', 'Cluster');
export const ImageStream: ResourceType = customType('image.openshift.io/v1', 'ImageStream', 'Namespaced', {
  aggregated: true,
});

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
