/** How kubectl names and lists each kind of the group `projectcalico.org`. The storage group has none of this. */
import { AGE_COLUMN, type PrinterColumn } from '@operators/core';
import type { KindName } from './kinds.ts';

export interface Listing {
  shortNames?: string[];
  columns?: PrinterColumn[];
  selectableFields?: string[];
}

export function column(name: string, field: string, type: PrinterColumn['type'] = 'string'): PrinterColumn {
  return { name, type, jsonPath: `.spec.${field}` };
}

function condition(name: string, type: string, field: string): PrinterColumn {
  return { name, type: 'string', jsonPath: `.status.conditions[?(@.type=='${type}')].${field}` };
}

const [CIDR, NODE] = [column('CIDR', 'cidr'), column('Node', 'node')];

function tiered(shortNames: string[], ...more: PrinterColumn[]): Listing {
  const columns = [column('Tier', 'tier'), column('Order', 'order', 'number'), ...more];
  return { shortNames, columns, selectableFields: ['.spec.tier'] };
}

export const V3_LISTINGS: Partial<Record<KindName, Listing>> = {
  BGPConfiguration: { shortNames: ['bgpconfig', 'bgpconfigs'] },
  BGPPeer: {
    columns: [
      column('Node Selector', 'nodeSelector'),
      NODE,
      column('Local ASN', 'localASNumber'),
      column('Peer Selector', 'peerSelector'),
      column('Peer IP', 'peerIP'),
      column('Peer ASN', 'asNumber'),
    ],
  },
  BlockAffinity: { shortNames: ['affinity', 'affinities'], columns: [CIDR, NODE, column('Type', 'type')] },
  CalicoNodeStatus: { columns: [NODE, column('Classes', 'classes')] },
  ClusterInformation: {
    shortNames: ['clusterinfo', 'clusterinfos'],
    columns: [
      column('Version', 'calicoVersion'),
      column('Ready', 'datastoreReady', 'boolean'),
      column('Types', 'clusterType'),
    ],
  },
  GlobalNetworkPolicy: tiered(['gnp', 'cgnp'], AGE_COLUMN),
  GlobalNetworkSet: { shortNames: ['gns'], columns: [AGE_COLUMN] },
  HostEndpoint: { shortNames: ['hep', 'heps'], columns: [NODE, column('Interface', 'interfaceName')] },
  IPAMBlock: { columns: [CIDR, column('Affinity', 'affinity'), column('ClaimTime', 'affinityClaimTime', 'date')] },
  IPAMConfiguration: {
    shortNames: ['ipamconfig', 'ipamconfigs'],
    columns: [
      column('StrictAffinity', 'strictAffinity', 'boolean'),
      column('MaxBlocksPerHost', 'maxBlocksPerHost', 'integer'),
      column('AutoAllocateBlocks', 'autoAllocateBlocks', 'boolean'),
    ],
  },
  IPAMHandle: { columns: [column('ID', 'handleID')] },
  IPPool: {
    columns: [
      CIDR,
      column('VXLAN', 'vxlanMode'),
      column('IPIP', 'ipipMode'),
      column('NAT', 'natOutgoing', 'boolean'),
      condition('Allocatable', 'Allocatable', 'status'),
      AGE_COLUMN,
    ],
  },
  KubeControllersConfiguration: { shortNames: ['kcc', 'kccs'] },
  NetworkPolicy: tiered(['cnp', 'caliconetworkpolicy']),
  StagedGlobalNetworkPolicy: tiered(['sgnp']),
  StagedKubernetesNetworkPolicy: { shortNames: ['sknp'] },
  StagedNetworkPolicy: tiered(['scnp', 'snp']),
  Tier: {
    columns: [
      column('Order', 'order', 'integer'),
      column('DefaultAction', 'defaultAction'),
      condition('Status', 'Ready', 'reason'),
    ],
  },
};
