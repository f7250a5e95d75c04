/** How the suite's Installation differs from the quick start's. */
import type { KubeObject } from '@operators/testing';

/** Half of the quick start's range, to leave room for a second pool. Nodes on one subnet still use the tunnel. */
export const DEFAULT_POOL = { name: 'default-ipv4-ippool', cidr: '192.168.0.0/17', encapsulation: 'VXLAN' };

/** The nodes share their host's kernel, so Felix must attach and detach no BPF program. It also calls no one. */
const FELIX = { FELIX_XDPENABLED: 'false', FELIX_DebugSkipCTLBCleanup: 'true', FELIX_USAGEREPORTINGENABLED: 'false' };
export const FELIX_GUARDS: { name: string; value: string }[] = Object.entries(FELIX).map(([name, value]) => ({
  name,
  value,
}));

export function forTestNodes(resource: KubeObject): KubeObject {
  if (resource.kind !== 'Installation') return resource;
  const spec = {
    ...resource.spec,
    // Never BPF: with it, Felix writes a kernel setting that no namespace confines.
    calicoNetwork: { linuxDataplane: 'Iptables', bgp: 'Disabled', ipPools: [DEFAULT_POOL] },
    calicoNodeDaemonSet: { spec: { template: { spec: { containers: [{ name: 'calico-node', env: FELIX_GUARDS }] } } } },
  };
  return { ...resource, spec };
}
