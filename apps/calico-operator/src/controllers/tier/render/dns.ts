/**
 * The tier `calico-system`, and the policies in it that keep name resolution working. The two cluster-wide objects are
 * amendments, which are watched only once they are read.
 */
import { isIP } from 'node:net';
import {
  amend,
  type Amendment,
  type Component,
  customType,
  type KubeObject,
  type ResourceType,
  Service,
  typeMeta,
  type View,
} from '@operators/core';
import { Tier, V3 } from '../../../api/calico.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import { SYSTEM } from '../../../names.ts';
import { allowTo, TIER } from '../../../common/network-policy.ts';
import { SYSTEM_DAEMON_SETS } from '../../../common/watches.ts';
import { podPolicy } from '../../addons/render/parts.ts';

const GlobalNetworkPolicy: ResourceType = customType(V3, 'GlobalNetworkPolicy', 'Cluster', {
  plural: 'globalnetworkpolicies',
  aggregated: true,
});

const NODE_LOCAL_DNS = `${TIER}.node-local-dns`;
const CALICO_PODS = `projectcalico.org/namespace in {'${SYSTEM}'}`;

export const SYSTEM_TIER: Amendment = amend({
  type: Tier,
  name: TIER,
  otherwise: { ...typeMeta(Tier), metadata: { name: TIER } },
  edit(tier) {
    tier.metadata.labels = { ...tier.metadata.labels, 'projectcalico.org/system-tier': 'true' };
    tier.spec = { ...(tier.spec as object | undefined), order: 100 };
  },
});

/** The addresses on which a cache on each node answers in place of the DNS Service. None without such a cache. */
export async function readNodeLocalDns(view: View, { kubernetesProvider }: EffectiveSpec): Promise<string[]> {
  const cached = (await view.list(SYSTEM_DAEMON_SETS)).some(({ metadata }) => metadata.name === 'node-local-dns');
  if (!cached || kubernetesProvider === 'OpenShift') return [];
  const name = kubernetesProvider === 'RKE2' ? 'rke2-coredns-rke2-coredns' : 'kube-dns';
  const service = await view.get(Service, { name, namespace: 'kube-system' });
  return service?.spec?.clusterIPs?.filter((address) => isIP(address)) ?? [];
}

/** Calico's pods reach the DNS servers whatever later tiers say. Everyone else is left to those tiers. */
function clusterDns({ kubernetesProvider }: EffectiveSpec): KubeObject {
  const [namespace, selector] =
    kubernetesProvider === 'OpenShift'
      ? ['openshift-dns', "dns.operator.openshift.io/daemonset-dns == 'default'"]
      : ['kube-system', "k8s-app in { 'kube-dns', 'coredns' }"];
  const policy = podPolicy('cluster-dns', {
    order: 1,
    selector,
    ingress: [{ action: 'Allow', source: { namespaceSelector: 'all()', selector: CALICO_PODS } }, { action: 'Pass' }],
    egress: [{ action: 'Allow' }],
  });
  return { ...policy, metadata: { ...policy.metadata, namespace } };
}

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

export function dnsPolicies(spec: EffectiveSpec, nodeLocal: readonly string[]): Component {
  return {
    name: 'dns policies',
    objects: [clusterDns(spec)],
    ...(nodeLocal.length > 0
      ? { amend: [nodeLocalDns(nodeLocal)] }
      : { remove: [{ type: GlobalNetworkPolicy, name: NODE_LOCAL_DNS }] }),
  };
}
