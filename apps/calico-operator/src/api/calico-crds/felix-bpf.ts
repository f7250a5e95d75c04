/** Felix's settings for the eBPF dataplane and XDP. */
import { optionalFields, stringMap } from '@operators/core';
import type * as z from 'zod';
import { period, refreshOf } from './felix-parts.ts';
import { changedIn, gains, since, until } from './marks.ts';
import { anyCaseOf, flag, inEach, integer, matching, numberOrText, oneOf, text, texts, toggle } from './parts.ts';

function conntrack(): z.ZodRawShape {
  const timeout = matching(String.raw`^(([0-9]*(\.[0-9]*)?(ms|s|h|m|us)+)+|Auto)$`);
  return {
    bpfConntrackLogLevel: oneOf(['Off', 'Debug'], 'For the program that removes expired connections.'),
    bpfConntrackMode: oneOf(['Auto', 'Userspace', 'BPFProgram'], 'What removes expired connections.'),
    bpfConntrackTimeouts: optionalFields({
      creationGracePeriod: timeout,
      genericTimeout: timeout,
      icmpTimeout: timeout,
      tcpEstablished: timeout,
      tcpFinsSeen: timeout,
      tcpResetSeen: timeout,
      tcpSynSent: timeout,
      udpTimeout: timeout,
    }).describe("How long idle connections are remembered. Each is a duration, or Auto for Linux's own."),
    bpfHostConntrackBypass: flag("Workload and Service traffic skips Linux's connection tracking."),
    bpfForceTrackPacketsFromIfaces: texts('Interfaces whose traffic Linux tracks all the same.'),
  };
}

function mapSizes(): z.ZodRawShape {
  return {
    bpfMapSizeConntrack: integer('Room for connections. Changing it disrupts those that are open.'),
    bpfMapSizeConntrackCleanupQueue: integer('Room for expired NAT connections that await removal.').min(1),
    bpfMapSizeConntrackScaling: anyCaseOf(['Disabled', 'DoubleIfFull'], 'Whether the room for connections grows.'),
    bpfMapSizeIPSets: integer('Room for the endpoints that selectors match, counted once per selector.'),
    bpfMapSizeIfState: integer("Room for the node's interfaces, those of workloads included."),
    bpfMapSizeNATAffinity: integer('Room for the clients of Services with session affinity.'),
    bpfMapSizeNATBackend: integer("Room for all Services' endpoints."),
    bpfMapSizeNATFrontend: integer("Room for all Services' addresses and ports."),
    bpfMapSizePerCpuConntrack: integer('Room for connections, per CPU. If not 0, it replaces bpfMapSizeConntrack.'),
    bpfMapSizeRoute: integer('Room for routes: one per workload and a few per node.'),
  };
}

function services(): z.ZodRawShape {
  return {
    bpfConnectTimeLoadBalancing: oneOf(
      ['TCP', 'Enabled', 'Disabled'],
      "Picks a Service's endpoint as a socket connects.",
    ),
    bpfConnectTimeLoadBalancingEnabled: flag('Deprecated: use bpfConnectTimeLoadBalancing.'),
    bpfDSROptoutCIDRs: texts('Clients that are answered through the tunnel even in DSR mode.'),
    bpfExcludeCIDRsFromNAT: texts(
      'Service addresses that are left to the host, such as that of a node-local DNS cache.',
    ),
    bpfExtToServiceConnmark: integer('A mark for connections from outside to a local Service, to route replies by.'),
    bpfExternalServiceMode: anyCaseOf(
      ['Tunnel', 'DSR'],
      'Replies to outside clients go back by the node of entry, or directly (DSR).',
    ),
    bpfHostNetworkedNATWithoutCTLB: toggle('Lets the host reach Services without connect-time load balancing.'),
    bpfKubeProxyEndpointSlicesEnabled: until('v3.31', flag('Has no effect.')),
    bpfKubeProxyHealthzPort: integer("Where Felix answers health checks in kube-proxy's place."),
    bpfKubeProxyIptablesCleanupEnabled: flag(
      "Removes kube-proxy's iptables rules. Only for nodes where it does not run.",
    ),
    bpfKubeProxyMinSyncPeriod: period('The least time between two updates of Services in the dataplane.'),
    bpfMaglevMaxEndpointsPerService: since('v3.32', integer("Sizes each Maglev Service's lookup table.")),
    bpfMaglevMaxServices: since('v3.32', integer('How many Services may use Maglev.')),
    bpfPSNATPorts: numberOrText('The range from which a source port is picked when two collide.'),
  };
}

export function bpfSettings(): z.ZodRawShape {
  const hardening = ['Auto', 'Strict'];
  return {
    bpfEnabled: flag('Uses the eBPF dataplane.'),
    bpfAttachType: gains(
      { since: 'v3.33' },
      oneOf(['TC', 'TCX'], 'How programs attach to interfaces. TCX falls back to TC on older kernels.'),
      { enum: ['TC', 'TCX', 'Netkit'] },
    ),
    bpfCTLBLogFilter: text('Set to all to keep the logs of connect-time load balancing when bpfLogFilters is set.'),
    bpfDataIfacePattern: text('A regular expression for the interfaces that carry traffic to and from the node.'),
    bpfDisableGROForIfaces: text('A regular expression for the interfaces on which receive offload is turned off.'),
    bpfDisableUnprivileged: flag('Has the kernel refuse BPF to unprivileged users.'),
    bpfEnforceRPF: anyCaseOf(['Disabled', 'Strict', 'Loose'], "The reverse path check on the host's interfaces."),
    bpfExportBufferSizeMB: integer('The buffer for events from BPF programs to Felix.'),
    bpfIPFragTimeout: since('v3.33', period('How long the fragments of an incomplete packet are kept.')),
    bpfIPFragmentReassemblyEnabled: since(
      'v3.33',
      flag('Reassembles fragmented packets from outside, which are otherwise dropped.'),
    ),
    bpfJITHardening: changedIn(
      'v3.33',
      oneOf(hardening, "Auto lets Felix relax the kernel's strictest JIT hardening."),
      { enum: undefined, ...inEach(hardening, hardening) },
    ),
    bpfL3IfacePattern: text('A regular expression for tunnel devices of others that carry Service traffic.'),
    bpfLogFilters: stringMap.describe('pcap filters for debug logs, by interface name, or for all, weps or heps.'),
    bpfLogLevel: anyCaseOf(['Off', 'Info', 'Debug'], "What BPF programs write to the kernel's trace pipe."),
    bpfOverlayHostSourceIP: since(
      'v3.33',
      oneOf(['TunnelAddress', 'HostAddress'], "The source address of the host's own traffic through a tunnel."),
    ),
    bpfPolicyDebugEnabled: flag('Keeps details of policy programs for calico-bpf to show.'),
    bpfProfiling: toggle('Measures the BPF programs as they run.'),
    bpfRedirectToPeer: changedIn('v3.32', toggle("Delivers packets straight to the workload's end of its interface."), {
      enum: ['Enabled', 'Disabled', 'L2Only'],
    }),
    cgroupV2Path: text('Where the cgroup v2 hierarchy is mounted, if not in the usual place.'),
    ...conntrack(),
    ...mapSizes(),
    ...services(),
    xdpEnabled: flag('Enforces untracked ingress Deny rules with XDP where it can.'),
    genericXDPEnabled: flag('Uses the slower, generic XDP on cards whose drivers have none.'),
    xdpRefreshInterval: refreshOf('XDP programs and maps'),
    sidecarAccelerationEnabled: flag('Experimental: shortens the path between a container and its sidecar proxy.'),
  };
}
