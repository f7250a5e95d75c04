/** Felix's settings for interfaces, routes, tunnels and the packet filter. */
import { openApi } from '@operators/core';
import * as z from 'zod';
import { always } from './cel.ts';
import { period, refreshOf } from './felix-parts.ts';
import { changedIn, gains, ruled, since, until } from './marks.ts';
import {
  anyCaseOf,
  bounded,
  fields,
  flag,
  integer,
  integer32,
  matching,
  numberOrText,
  oneOf,
  routeMaker,
  text,
  texts,
  toggle,
} from './parts.ts';

const address = (description: string): z.ZodType => bounded(text(description), { maxLength: 45 });

function interfaces(): z.ZodRawShape {
  return {
    awsSrcDstCheck: oneOf(
      ['DoNothing', 'Enable', 'Disable'],
      "What to do with the EC2 instance's source and destination check.",
    ),
    interfaceExclude: text('Interfaces that Felix ignores: names or /regular expressions/, separated by commas.'),
    interfacePrefix: text("How the names of workloads' interfaces begin. Commas separate several."),
    interfaceRefreshInterval: refreshOf("the node's interfaces"),
    ipForwarding: toggle("Whether Felix turns on the kernel's forwarding, which workloads need."),
    ipv6Support: flag('Whether Felix handles IPv6 too.'),
    localSubnetL2Reachability: since(
      'v3.33',
      oneOf(
        ['Disabled', 'PodsAndLoadBalancers'],
        "Answers ARP and NDP for pods' and load balancers' addresses that lie in the host's subnet.",
      ),
    ),
    localSubnetL2ReachabilityRefreshInterval: since(
      'v3.33',
      text('The time between announcements of those addresses, such as 2m.'),
    ),
    mtuIfacePattern: text("A regular expression for the interfaces from which the host's MTU is found."),
    netlinkTimeout: period('How long to wait for the kernel to answer.'),
    requireMTUFile: flag('Felix does not start without the MTU file.'),
  };
}

function routes(): z.ZodRawShape {
  const range = z.object({ max: integer(), min: integer() });
  const ordered = 'self.max >= self.min';
  const oneRange = ruled(
    { since: 'v3.33' },
    range,
    always(`self.min > 0 && self.max < 251 && ${ordered}`, 'must run upwards, from min to max, between 1 and 250'),
  );
  const anyRange = ruled(
    { since: 'v3.33' },
    range,
    always('self.min > 0', 'min must be 1 or more'),
    always(ordered, 'max must be min or more'),
  );
  const normal = since('v3.32', integer('The metric of routes to workloads. A lower one is preferred.'));
  const elevated = since('v3.32', integer('The metric of the route to a VM that has just migrated here.'));
  return {
    deviceRouteProtocol: integer("The protocol number that marks routes as Felix's."),
    deviceRouteSourceAddress: address('The IPv4 address from which the host reaches its workloads.'),
    deviceRouteSourceAddressIPv6: address('The IPv6 address from which the host reaches its workloads.'),
    ipv4ElevatedRoutePriority: elevated,
    ipv4NormalRoutePriority: normal,
    ipv6ElevatedRoutePriority: elevated,
    ipv6NormalRoutePriority: normal,
    liveMigrationRouteConvergenceTime: since(
      'v3.32',
      matching(
        String.raw`^([0-9]+(\.[0-9]+)?(ms|s|m|h))*$`,
        "How long a migrated VM's route keeps its elevated priority.",
      ),
    ),
    programClusterRoutes: routeMaker('Whether Felix, not BIRD, makes the routes of pools without VXLAN.'),
    removeExternalRoutes: flag("Removes routes that others made to workloads' interfaces."),
    routeRefreshInterval: refreshOf('routes'),
    routeSource: anyCaseOf(['WorkloadIPs', 'CalicoIPAM'], 'What routes are worked out from.'),
    routeSyncDisabled: flag('Leaves all routes alone, for clusters that use Calico only for policy.'),
    routeTableRange: oneRange.describe('Deprecated: use routeTableRanges.'),
    routeTableRanges: z.array(anyRange).describe('The numbers of the routing tables that Calico may use.'),
    serviceLoopPrevention: anyCaseOf(
      ['Drop', 'Reject', 'Disabled'],
      'For packets to an advertised address that no Service has.',
    ),
  };
}

function nat(): z.ZodRawShape {
  return {
    floatingIPs: toggle('Whether workloads outside OpenStack may have floating addresses.'),
    iptablesNATOutgoingInterfaceFilter: text(
      'Masquerades only what leaves by these interfaces. A final + is a wildcard.',
    ),
    kubeNodePortRanges: bounded(z.array(numberOrText()), { maxItems: 7 }).describe(
      "Services' node ports, if kube-proxy is in IPVS mode.",
    ),
    natOutgoingAddress: address("The source address of masqueraded traffic. Default: the outgoing interface's."),
    natOutgoingExclusions: oneOf(
      ['IPPoolsOnly', 'IPPoolsAndHostIPs'],
      'The destinations for which nothing is masqueraded.',
    ),
    natPortRange: numberOrText('The source ports of masqueraded traffic, such as 32768:65535.'),
  };
}

function tunnels(): z.ZodRawShape {
  const mtu = integer("Default: worked out from the host's MTU.");
  return {
    allowIPIPPacketsFromWorkloads: flag('Lets workloads send IP-in-IP, which is otherwise dropped.'),
    allowVXLANPacketsFromWorkloads: flag('Lets workloads send VXLAN, which is otherwise dropped.'),
    externalNodesList: texts('CIDRs of hosts without Calico from which tunnelled traffic is accepted.'),
    ipipEnabled: flag('Forces the IP-in-IP device on or off. Default: as the pools need.'),
    ipipMTU: mtu,
    vxlanEnabled: flag('Forces the IPv4 VXLAN device on or off. Default: as the pools need.'),
    vxlanMTU: mtu,
    vxlanMTUV6: mtu,
    vxlanPort: integer('The UDP port. Default: 4789.'),
    vxlanVNI: integer('The VXLAN network identifier. Default: 4096.'),
    wireguardEnabled: flag('Encrypts IPv4 traffic between nodes.'),
    wireguardEnabledV6: flag('Encrypts IPv6 traffic between nodes.'),
    wireguardHostEncryptionEnabled: flag("Encrypts the hosts' own traffic too."),
    wireguardInterfaceName: text(),
    wireguardInterfaceNameV6: text(),
    wireguardKeepAlive: period('The time between keepalive packets. 0 sends none.'),
    wireguardListeningPort: integer(),
    wireguardListeningPortV6: integer(),
    wireguardMTU: integer(),
    wireguardMTUV6: integer(),
    wireguardRoutingRulePriority: integer('The priority of the routing rule that sends traffic to WireGuard.'),
    wireguardThreadingEnabled: flag("Processes WireGuard's packets in kernel threads (threaded NAPI)."),
  };
}

function packetFilter(): z.ZodRawShape {
  const allow = anyCaseOf(['Accept', 'Return'], "For allowed packets. Return hands them on to the host's other rules.");
  const deny = anyCaseOf(['Drop', 'Reject'], 'For denied packets. Reject tells the sender.');
  const marks = bounded(
    integer32('The bits of the packet mark that Felix may use: at least 8, which nothing else uses.'),
    { format: 'int64', minimum: 0, maximum: 2 ** 32 - 1 },
  );
  const backend = openApi(anyCaseOf(['Auto', 'Legacy', 'NFT'], 'Which flavour of iptables to use.'), {
    enum: ['Legacy', 'NFT', 'Auto'],
  });
  const nftables = oneOf(
    ['Disabled', 'Enabled', 'Auto'],
    'Uses nftables in place of iptables. Auto follows kube-proxy.',
  );
  return {
    chainInsertMode: anyCaseOf(['Insert', 'Append'], "Whether Calico's rules come before or after the host's others."),
    disableConntrackInvalidCheck: flag('Stops dropping packets that connection tracking finds invalid.'),
    ipsetsRefreshInterval: refreshOf('IP sets'),
    iptablesBackend: changedIn('v3.32', backend, { enum: undefined }),
    iptablesFilterAllowAction: allow,
    iptablesFilterDenyAction: deny,
    iptablesLockFilePath: until('v3.31', text("Where the host's xtables lock is mounted.")),
    iptablesLockProbeInterval: period('The time between tries for the xtables lock.'),
    iptablesLockTimeout: until('v3.31', period('How long to wait for the xtables lock.')),
    iptablesMangleAllowAction: allow,
    iptablesMarkMask: marks,
    iptablesPostWriteCheckInterval: period('How soon after a write Felix checks that it was not undone.'),
    iptablesRefreshInterval: refreshOf('iptables rules'),
    maxIpsetSize: integer('The most addresses in one IP set. nftables has no such limit.'),
    nftablesFilterAllowAction: allow,
    nftablesFilterDenyAction: deny,
    nftablesFlowTableDataIfacePattern: since(
      'v3.33',
      text("A regular expression for the host's interfaces that take part in flow table offload."),
    ),
    nftablesFlowTableOffload: since(
      'v3.33',
      oneOf(['All', 'Disabled'], 'Lets established connections skip most of the network stack.').default('Disabled'),
    ),
    nftablesMangleAllowAction: allow,
    nftablesMarkMask: marks,
    nftablesMode: changedIn('v3.32', nftables.default('Auto'), { default: undefined }),
    nftablesRefreshInterval: text('The time between checks of nftables rules.'),
    windowsManageFirewallRules: toggle("Whether Felix opens its metrics port in Windows' firewall."),
  };
}

function enforcement(): z.ZodRawShape {
  const ports = z.array(fields({ port: integer() }, { net: text(), protocol: text() }));
  const dscp = openApi(integer("The DSCP value that steers connections to Istio's ztunnel."), {
    pattern: '^.*',
    'x-kubernetes-int-or-string': true,
  });
  return {
    defaultEndpointToHostAction: anyCaseOf(
      ['Drop', 'Accept', 'Return'],
      'For traffic from a workload to its own host, once its egress policy allows it.',
    ),
    failsafeInboundHostPorts: ports.describe('Ports of host endpoints that stay open whatever policy says.'),
    failsafeOutboundHostPorts: ports.describe('Ports that host endpoints can reach whatever policy says.'),
    istioAmbientMode: since('v3.32', toggle("Whether Felix cooperates with Istio's ambient mesh.")),
    istioDSCPMark: since(
      'v3.32',
      gains({ since: 'v3.33' }, dscp, { type: undefined, anyOf: [{ type: 'integer' }, { type: 'string' }] }),
    ),
    logActionRateLimit: matching(
      String.raw`^[1-9]\d{0,3}/(?:second|minute|hour|day)$`,
      'How often a Log rule may write, such as 10/minute.',
    ),
    logActionRateLimitBurst: integer('How many lines a Log rule may write at once.').min(0).max(9999),
    logPrefix: matching('^([a-zA-Z0-9%: /_-])*$', 'How the lines of Log rules begin.'),
    policySyncPathPrefix: text('The folder of the sockets on which application layer policy is served.'),
    workloadSourceSpoofing: anyCaseOf(
      ['Disabled', 'Any'],
      "Whether a pod's annotation may let it send from other addresses.",
    ),
  };
}

export function networkSettings(): z.ZodRawShape {
  return { ...interfaces(), ...routes(), ...nat(), ...tunnels(), ...packetFilter(), ...enforcement() };
}
