/** OpenShift's kinds that more than one operator touches. */
import { customType, type KubeObject, type ResourceType } from '@operators/core';

export interface Route extends KubeObject {
  spec?: {
    host?: string;
    to?: { kind: string; name: string; weight?: number | null };
    port?: { targetPort: string | number };
    tls?: {
      termination: string;
      insecureEdgeTerminationPolicy?: string;
      destinationCACertificate?: string;
      certificate?: string;
      key?: string;
    };
  };
}
export const Route: ResourceType<Route> = customType('route.openshift.io/v1', 'Route', 'Namespaced', {
  aggregated: true,
});

export interface SecurityContextConstraints extends KubeObject {
  users?: string[] | null;
}
export const SecurityContextConstraints: ResourceType<SecurityContextConstraints> = customType(
  'security.openshift.io/v1',
  'SecurityContextConstraints',
  'Cluster',
  { plural: 'securitycontextconstraints', aggregated: true },
);

export const ClusterVersion: ResourceType = customType('config.openshift.io/v1', 'ClusterVersion', 'Cluster');

export interface Infrastructure extends KubeObject {
  status?: { platformStatus?: { type?: string }; controlPlaneTopology?: string; infrastructureTopology?: string };
}
export const Infrastructure: ResourceType<Infrastructure> = customType(
  'config.openshift.io/v1',
  'Infrastructure',
  'Cluster',
);

interface NetworkSettings {
  clusterNetwork?: { cidr: string; hostPrefix?: number }[];
  serviceNetwork?: string[];
  networkType?: string;
}

export interface Network extends KubeObject {
  spec?: NetworkSettings;
  status?: NetworkSettings & { clusterNetworkMTU?: number };
}
export const Network: ResourceType<Network> = customType('config.openshift.io/v1', 'Network', 'Cluster');
