/** Makes an edition's CRDs from the schemas. */
import { AGE_COLUMN, generateCrd, openApi } from '@operators/core';
import type { CustomResourceDefinition, ResourceType, StringMap } from '@operators/core';
import type * as z from 'zod';
import { V3 } from '../calico.ts';
import { adminNetworkPolicy, baselineAdminNetworkPolicy, clusterNetworkPolicy } from './admin-policy.ts';
import { bgpConfiguration, bgpFilter, bgpPeer } from './bgp.ts';
import { WITH_CONDITIONS } from './conditions.ts';
import { felixConfiguration } from './felix.ts';
import { blockAffinity, ipamBlock, ipamConfig, ipamHandle, ipReservation } from './ipam.ts';
import { type KindName, typesOf } from './kinds.ts';
import { kubeControllersConfiguration } from './kube-controllers.ts';
import { type Edition, type Span, within } from './lines.ts';
import { column, type Listing, V3_LISTINGS } from './listing.ts';
import { inEdition } from './marks.ts';
import { calicoNodeStatus, clusterInformation, hostEndpoint } from './nodes.ts';
import { globalNetworkPolicy, globalNetworkSet, networkPolicy, networkSet, tier } from './policy.ts';
import { stagedGlobalNetworkPolicy, stagedKubernetesNetworkPolicy, stagedNetworkPolicy } from './policy.ts';
import { ipPool } from './pool.ts';

interface Definition extends Listing {
  schema: () => z.ZodType;
  /** Where status is a subresource. */
  status?: readonly Span[];
  annotations?: StringMap;
}

const ALL_LINES: Span[] = [{}];
const [TIER, PRIORITY] = [column('Tier', 'tier'), column('Priority', 'priority')];

/** The API server accepts a CRD under k8s.io only with a link to its API review. */
const policyApi = (review: number, version: string, channel: string): StringMap => ({
  'api-approved.kubernetes.io': `https://github.com/kubernetes-sigs/network-policy-api/pull/${review}`,
  'policy.networking.k8s.io/bundle-version': version,
  'policy.networking.k8s.io/channel': channel,
});
const ADMIN_POLICY = { status: ALL_LINES, annotations: policyApi(30, 'v0.1.1', 'experimental') };

const DEFINITIONS: Record<KindName, Definition> = {
  BGPConfiguration: { schema: bgpConfiguration },
  BGPFilter: { schema: bgpFilter },
  BGPPeer: { schema: bgpPeer },
  BlockAffinity: { schema: blockAffinity },
  CalicoNodeStatus: { schema: calicoNodeStatus, status: [{ since: 'v3.33' }] },
  ClusterInformation: { schema: clusterInformation },
  FelixConfiguration: { schema: felixConfiguration },
  GlobalNetworkPolicy: { schema: globalNetworkPolicy },
  GlobalNetworkSet: { schema: globalNetworkSet },
  HostEndpoint: { schema: hostEndpoint },
  IPAMBlock: { schema: ipamBlock },
  IPAMConfig: { schema: ipamConfig },
  IPAMConfiguration: { schema: ipamConfig },
  IPAMHandle: { schema: ipamHandle },
  IPPool: { schema: ipPool, status: WITH_CONDITIONS },
  IPReservation: { schema: ipReservation },
  KubeControllersConfiguration: { schema: kubeControllersConfiguration, status: [{ since: 'v3.32' }] },
  NetworkPolicy: { schema: networkPolicy },
  NetworkSet: { schema: networkSet },
  StagedGlobalNetworkPolicy: { schema: stagedGlobalNetworkPolicy },
  StagedKubernetesNetworkPolicy: { schema: stagedKubernetesNetworkPolicy },
  StagedNetworkPolicy: { schema: stagedNetworkPolicy },
  Tier: { schema: tier, status: WITH_CONDITIONS },
  AdminNetworkPolicy: {
    ...ADMIN_POLICY,
    schema: adminNetworkPolicy,
    shortNames: ['anp'],
    columns: [PRIORITY, AGE_COLUMN],
  },
  BaselineAdminNetworkPolicy: {
    ...ADMIN_POLICY,
    schema: baselineAdminNetworkPolicy,
    shortNames: ['banp'],
    columns: [AGE_COLUMN],
  },
  ClusterNetworkPolicy: {
    schema: clusterNetworkPolicy,
    status: ALL_LINES,
    shortNames: ['cnp'],
    columns: [TIER, PRIORITY, AGE_COLUMN],
    annotations: policyApi(347, 'v0.2.0', 'standard'),
  },
};

function crdOf(edition: Edition, type: ResourceType): CustomResourceDefinition {
  const kind = type.kind as KindName;
  const isV3 = type.apiVersion === V3;
  const { schema, status, annotations, shortNames, ...listing } = {
    ...DEFINITIONS[kind],
    ...(isV3 && V3_LISTINGS[kind]),
  };
  const root = isV3 ? openApi(schema(), { required: ['metadata', 'spec'] }) : schema();
  const statusSubresource = status?.some((span) => within(edition, span));
  const crd = generateCrd({ type, shortNames, versions: [{ schema: root, statusSubresource, ...listing }] });
  for (const version of crd.spec.versions)
    version.schema = { openAPIV3Schema: inEdition(edition, version.schema?.openAPIV3Schema) };
  if (annotations) crd.metadata.annotations = { ...annotations };
  return crd;
}

export function generate(edition: Edition): CustomResourceDefinition[] {
  return typesOf(edition).map((type) => crdOf(edition, type));
}
