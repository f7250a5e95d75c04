/** The kinds that each release line stores, without their schemas. */
import { customType, pluralOf } from '@operators/core';
import type { ResourceType } from '@operators/core';
import { STORAGE, V3 } from '../calico.ts';
import { type Edition, type Span, within } from './lines.ts';

interface Kind extends Span {
  /** Default: the group of the edition. */
  apiVersion?: string;
  namespaced?: true;
}

const KINDS = {
  BGPConfiguration: {},
  BGPFilter: {},
  BGPPeer: {},
  BlockAffinity: {},
  CalicoNodeStatus: {},
  ClusterInformation: {},
  FelixConfiguration: {},
  GlobalNetworkPolicy: {},
  GlobalNetworkSet: {},
  HostEndpoint: {},
  IPAMBlock: {},
  IPAMConfig: { group: STORAGE },
  IPAMConfiguration: { group: V3 },
  IPAMHandle: {},
  IPPool: {},
  IPReservation: {},
  KubeControllersConfiguration: {},
  NetworkPolicy: { namespaced: true },
  NetworkSet: { namespaced: true },
  StagedGlobalNetworkPolicy: {},
  StagedKubernetesNetworkPolicy: { namespaced: true },
  StagedNetworkPolicy: { namespaced: true },
  Tier: {},
  AdminNetworkPolicy: { apiVersion: 'policy.networking.k8s.io/v1alpha1', until: 'v3.31' },
  BaselineAdminNetworkPolicy: { apiVersion: 'policy.networking.k8s.io/v1alpha1', until: 'v3.31' },
  ClusterNetworkPolicy: { apiVersion: 'policy.networking.k8s.io/v1alpha2', since: 'v3.32' },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

export function typesOf(edition: Edition): ResourceType[] {
  return Object.entries<Kind>(KINDS)
    .filter(([, span]) => within(edition, span))
    .map(([kind, { apiVersion = edition.group, namespaced }]) =>
      customType(apiVersion, kind, namespaced ? 'Namespaced' : 'Cluster', { plural: pluralOf(kind) }),
    );
}
