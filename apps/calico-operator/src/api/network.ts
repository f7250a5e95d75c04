/** `spec.calicoNetwork` of an Installation. */
import { int32, optionalFields, strings } from '@operators/core';
import * as z from 'zod';

export const MAX_POOLS = 25;

export const toggle = z.enum(['Enabled', 'Disabled']);

const ipPool = optionalFields({
  name: z.string().describe('The name of the IPPool. It cannot be changed later.'),
  encapsulation: z
    .enum(['IPIPCrossSubnet', 'IPIP', 'VXLAN', 'VXLANCrossSubnet', 'None'])
    .describe('The tunnel between nodes. Default: IPIP for IPv4 under the Calico CNI, otherwise None.'),
  natOutgoing: toggle.describe('Masquerade traffic that leaves the pools. Default: Enabled for IPv4 alone.'),
  nodeSelector: z.string().describe('A Calico selector of the nodes that use the pool. Default: all().'),
  blockSize: int32.describe('The prefix length of the blocks given to nodes. Default: 26, or 122 for IPv6.'),
  allowedUses: strings.describe('Workload and Tunnel (the default), or LoadBalancer alone.'),
  assignmentMode: z.string().describe('Automatic (the default), or Manual for a pool that must be asked for.'),
  disableBGPExport: z.boolean().default(false).describe("Keep the pool's routes out of BGP."),
  disableNewAllocations: z.boolean().describe('Hand out no more addresses. Those in use keep working.'),
}).extend({ cidr: z.string().describe('The addresses of the pool. They cannot be changed later.') });
export type PoolSpec = z.input<typeof ipPool>;

export const ipPools = z.array(ipPool).max(MAX_POOLS);

const autodetection = optionalFields({
  canReach: z.string().describe('The address from which this host is reached.'),
  cidrs: strings.describe('The address that lies in one of these ranges.'),
  firstFound: z.boolean().describe('The first address of the first suitable interface.'),
  interface: z.string().describe('The address of an interface that matches this regular expression.'),
  kubernetes: z.enum(['NodeInternalIP']).describe("The address in the Node's status."),
  skipInterface: z.string().describe('The address of an interface that does not match this regular expression.'),
});
export type Autodetection = z.input<typeof autodetection>;

export const calicoNetwork = optionalFields({
  bgp: toggle.describe('Run BGP. Default: Enabled under the Calico CNI, except on EKS.'),
  bpfNetworkBootstrap: toggle.describe('Let the BPF dataplane find the API server without kube-proxy.'),
  clusterRoutingMode: z
    .enum(['BIRD', 'Felix', 'FelixIPIPOnly'])
    .describe('What programs the routes between nodes. Default: BIRD, and from v3.33 on FelixIPIPOnly.'),
  containerIPForwarding: toggle.describe('Let pods forward IP packets. Calico CNI only.'),
  hostPorts: toggle.describe("Support pods' hostPort. Calico CNI only. Default: Enabled."),
  ipPools: ipPools.describe(
    'The pools that the operator keeps. Left out, it makes default pools in a cluster with none, and then leaves pools alone.',
  ),
  kubeProxyManagement: toggle.describe('Stop kube-proxy while the BPF dataplane is on.'),
  linuxDataplane: z.enum(['Iptables', 'BPF', 'VPP', 'Nftables']).describe('What carries packets. Default: Iptables.'),
  linuxPodInterfaceType: z
    .enum(['Veth', 'Netkit'])
    .describe("The kind of a new pod's interface. Calico CNI only. Netkit needs v3.33. Default: Veth."),
  linuxPolicySetupTimeoutSeconds: int32.describe('How long a new pod waits for its policy. 0 does not wait.'),
  mtu: int32.describe('The MTU of the pod network. Default: detected on each node.'),
  multiInterfaceMode: z.enum(['None', 'Multus']).describe('Has no effect on open-source Calico.'),
  nodeAddressAutodetectionV4: autodetection.describe("How a node's IPv4 address is found. Give one method."),
  nodeAddressAutodetectionV6: autodetection.describe("How a node's IPv6 address is found. Give one method."),
  sysctl: z
    .array(
      z.object({
        key: z.enum(['net.ipv4.tcp_keepalive_intvl', 'net.ipv4.tcp_keepalive_probes', 'net.ipv4.tcp_keepalive_time']),
        value: z.string(),
      }),
    )
    .describe('Kernel settings for every pod.'),
  windowsDataplane: z.enum(['HNS', 'Disabled']).describe('Only Disabled is supported.'),
}).describe('The pod network.');
export type CalicoNetwork = z.input<typeof calicoNetwork>;
