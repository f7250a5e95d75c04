/** Stand-ins for Calico's own CRDs, for a cluster that has none yet. They validate nothing. */
import { anyObject, customType, generateCrd, pluralOf } from '@operators/core';
import type { CustomResourceDefinition } from '@operators/core';
import { STORAGE } from './calico.ts';

const CLUSTER_WIDE = `BGPConfiguration BGPFilter BGPPeer BlockAffinity CalicoNodeStatus ClusterInformation
  FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint IPAMBlock IPAMConfig IPAMHandle IPPool
  IPReservation KubeControllersConfiguration StagedGlobalNetworkPolicy Tier`;
const NAMESPACED = 'NetworkPolicy NetworkSet StagedKubernetesNetworkPolicy StagedNetworkPolicy';
const WITH_STATUS = ['KubeControllersConfiguration', 'ClusterNetworkPolicy'];
/** The API server accepts a CRD under k8s.io only with a link to its API review. */
const API_REVIEW = 'https://github.com/kubernetes-sigs/network-policy-api/pull/347';

function standIn(apiVersion: string, kind: string, scope: 'Cluster' | 'Namespaced', shortNames?: string[]) {
  const type = customType(apiVersion, kind, scope, { plural: pluralOf(kind) });
  const versions = [{ schema: anyObject, statusSubresource: WITH_STATUS.includes(kind) }];
  return generateCrd({ type, shortNames, versions });
}

export function calicoCrds(): CustomResourceDefinition[] {
  const policy = standIn('policy.networking.k8s.io/v1alpha2', 'ClusterNetworkPolicy', 'Cluster', ['cnp']);
  const annotations = { 'api-approved.kubernetes.io': API_REVIEW };
  return [
    ...CLUSTER_WIDE.split(/\s+/).map((kind) => standIn(STORAGE, kind, 'Cluster')),
    ...NAMESPACED.split(' ').map((kind) => standIn(STORAGE, kind, 'Namespaced')),
    { ...policy, metadata: { ...policy.metadata, annotations } },
  ];
}
