import { ClusterVersion, Infrastructure, Network } from '@operators/apis';
import type { View } from '@operators/core';
import { CLUSTER, DNS } from '../api/kinds.ts';

export interface OpenShift {
  baseDomain: string;
  ipStack: 'IPv4SingleStack' | 'IPv6SingleStack' | 'DualStack';
  /** The control plane runs in another cluster. */
  hyperShift: boolean;
}

/** `undefined` on any other cluster. Ask once: upstream's RBAC lets us read these objects, and not watch them. */
export async function detectOpenShift(view: View): Promise<OpenShift | undefined> {
  if (!(await view.fetch(ClusterVersion, { name: 'version' }))) return undefined;
  const [dns, network, infrastructure] = await Promise.all([
    view.fetch(DNS, CLUSTER),
    view.fetch(Network, CLUSTER),
    view.fetch(Infrastructure, CLUSTER),
  ]);
  const isV6 = new Set(network?.status?.clusterNetwork?.map(({ cidr }) => cidr.includes(':')));
  return {
    baseDomain: dns?.spec?.baseDomain ?? '',
    ipStack: isV6.size > 1 ? 'DualStack' : isV6.has(true) ? 'IPv6SingleStack' : 'IPv4SingleStack',
    hyperShift:
      infrastructure?.status?.controlPlaneTopology === 'External' &&
      infrastructure.metadata.labels?.['hypershift.openshift.io/managed'] === 'true',
  };
}
