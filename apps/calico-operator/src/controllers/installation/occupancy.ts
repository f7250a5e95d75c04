/** Whether a pool is in use. Upstream's RBAC cannot read IPAM blocks, so the pods are asked instead. */
import { identityOf, type KubeObject, Pod, valueAt, type View, type Watch } from '@operators/core';
import { contains, parseCidr } from '../../common/pools/cidr.ts';
import { type LivePool, servesLoadBalancers } from '../../common/pools/pool.ts';

interface PodAddresses extends KubeObject {
  addresses?: string[];
}

function addressesOf(pod: PodAddresses): string[] {
  if (pod.addresses) return pod.addresses;
  const phase = valueAt(pod, ['status', 'phase']);
  // A finished pod still shows the address that it gave back.
  if (phase === 'Succeeded' || phase === 'Failed' || valueAt(pod, ['spec', 'hostNetwork']) === true) return [];
  const listed = valueAt(pod, ['status', 'podIPs']) as { ip: string }[] | undefined;
  return listed?.map(({ ip }) => ip) ?? [];
}

const POD_ADDRESSES: Watch<PodAddresses> = {
  type: Pod,
  trim: (pod) => ({ ...identityOf(pod), addresses: addressesOf(pod) }),
};

/**
 * The names of those of the pools that are enabled and may be in use, as a LoadBalancer pool always may. Pods are
 * watched only for as long as there is an enabled pool to ask about.
 */
export async function occupiedPools(view: View, pools: readonly LivePool[]): Promise<string[]> {
  const enabled = pools.filter(({ settings }) => !settings.disableNewAllocations);
  const pods = enabled.every(servesLoadBalancers) ? [] : await view.list(POD_ADDRESSES);
  const used = pods.flatMap(addressesOf).flatMap((ip) => parseCidr(`${ip}/${ip.includes(':') ? 128 : 32}`) ?? []);
  return enabled
    .filter((pool) => servesLoadBalancers(pool) || used.some((address) => contains(pool.range, address)))
    .map(({ settings }) => settings.name);
}
