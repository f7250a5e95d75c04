/** Stand-ins for Calico's own CRDs, for a cluster that has none yet. They validate nothing. */
import { anyObject, customType, generateCrd, pluralOf } from '@operators/core';
import type { CustomResourceDefinition, ResourceType } from '@operators/core';
import { STORAGE } from './calico.ts';

const CLUSTER_WIDE = `BGPConfiguration BGPFilter BGPPeer BlockAffinity CalicoNodeStatus ClusterInformation
  FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint IPAMBlock IPAMConfig IPAMHandle IPPool
  IPReservation KubeControllersConfiguration StagedGlobalNetworkPolicy Tier`;
const NAMESPACED = 'NetworkPolicy NetworkSet StagedKubernetesNetworkPolicy StagedNetworkPolicy';
const WITH_STATUS = ['KubeControllersConfiguration', 'ClusterNetworkPolicy'];

function types(apiVersion: string, kinds: string, scope: 'Cluster' | 'Namespaced'): ResourceType[] {
  return kinds.split(/\s+/).map((kind) => customType(apiVersion, kind, scope, { plural: pluralOf(kind) }));
}

function schemalessCrd(type: ResourceType, shortNames?: string[]): CustomResourceDefinition {
  return generateCrd({
    type,
    shortNames,
    versions: [{ schema: anyObject, statusSubresource: WITH_STATUS.includes(type.kind) }],
  });
}

export function calicoCrds(): CustomResourceDefinition[] {
  const stored = [...types(STORAGE, CLUSTER_WIDE, 'Cluster'), ...types(STORAGE, NAMESPACED, 'Namespaced')];
  const policies = types('policy.networking.k8s.io/v1alpha2', 'ClusterNetworkPolicy', 'Cluster').map((type) => {
    const crd = schemalessCrd(type, ['cnp']);
    // The API server accepts a CRD under k8s.io only with a link to its API review.
    const annotations = {
      'api-approved.kubernetes.io': 'https://github.com/kubernetes-sigs/network-policy-api/pull/347',
    };
    return { ...crd, metadata: { ...crd.metadata, annotations } };
  });
  return [...stored.map((type) => schemalessCrd(type)), ...policies];
}
