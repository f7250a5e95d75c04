/** The policies in Calico's tier that keep name resolution working. */
import { isIP } from 'node:net';
import { amend, customType, typeMeta } from '@operators/core';
import type { Amendment, Component, KubeObject, ResourceType } from '@operators/core';
import { CalicoNetworkPolicy, V3 } from '../../../api/calico.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import type { ResolvedInstallation } from '../../../common/installation/resolve.ts';
import {
  allowTo,
  dnsServers,
  managesPolicies,
  podPolicy,
  TIER,
  withTierLabel,
} from '../../../common/network-policy.ts';
import { SYSTEM } from '../../../names.ts';

const GlobalNetworkPolicy: ResourceType = customType(V3, 'GlobalNetworkPolicy', 'Cluster', {
  plural: 'globalnetworkpolicies',
  aggregated: true,
});

const NODE_LOCAL_DNS = `${TIER}.node-local-dns`;
const CALICO_PODS = `projectcalico.org/namespace in {'${SYSTEM}'}`;

/** Calico's pods reach the DNS servers whatever later tiers say. Everyone else is left to those tiers. */
function clusterDns(spec: EffectiveSpec): KubeObject {
  const { namespace, selector } = dnsServers(spec);
  const policy = podPolicy('cluster-dns', {
    order: 1,
    selector,
    ingress: [{ action: 'Allow', source: { namespaceSelector: 'all()', selector: CALICO_PODS } }, { action: 'Pass' }],
    egress: [{ action: 'Allow' }],
  });
  return { ...policy, metadata: { ...policy.metadata, namespace } };
}

/** This is an amendment, so that GlobalNetworkPolicies are watched only once one is read. */
function nodeLocalDns(addresses: readonly string[]): Amendment {
  // One rule cannot name both families.
  const egress = [4, 6].flatMap((family) => {
    const nets = addresses.filter((one) => isIP(one) === family).map((one) => `${one}/${family === 4 ? 32 : 128}`);
    return nets.length > 0 ? [allowTo({ nets, ports: [53] }, 'UDP')] : [];
  });
  const spec = { tier: TIER, order: 10, selector: CALICO_PODS, types: ['Egress'], egress };
  return amend({
    type: GlobalNetworkPolicy,
    name: NODE_LOCAL_DNS,
    otherwise: { ...typeMeta(GlobalNetworkPolicy), metadata: { name: NODE_LOCAL_DNS } },
    edit: (policy) => Object.assign(policy, { spec }),
  });
}

export function dnsPolicies(installation: ResolvedInstallation, nodeLocal: readonly string[]): Component {
  const name = 'dns policies';
  const servers = withTierLabel(clusterDns(installation.spec), installation);
  const cache = { type: GlobalNetworkPolicy, name: NODE_LOCAL_DNS };
  if (!managesPolicies(installation)) {
    const { name: policy, namespace } = servers.metadata;
    return { name, remove: [{ type: CalicoNetworkPolicy, name: policy, namespace }, cache] };
  }
  return {
    name,
    objects: [servers],
    ...(nodeLocal.length > 0 ? { amend: [nodeLocalDns(nodeLocal)] } : { remove: [cache] }),
  };
}
