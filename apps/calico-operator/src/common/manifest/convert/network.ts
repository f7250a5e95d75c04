/** The variables of calico-node that decide how the network works. They win over FelixConfiguration. */
import { field } from '@operators/core';
import type { FelixConfiguration } from '../../../api/calico.ts';
import type { Cni } from '../../../api/installation.ts';
import type { Autodetection, CalicoNetwork } from '../../../api/network.ts';
import type { Line } from '../../../release.ts';
import type { Family } from '../../pools/cidr.ts';
import type { LivePool } from '../../pools/pool.ts';
import { isOn, type Variables } from './variables.ts';

export interface NetworkFacts {
  felix: FelixConfiguration | undefined;
  line: Line;
  pools: readonly LivePool[];
  kubeProxyMode: string | undefined;
  cni: Cni;
  mtu: number | undefined;
}

const BACKEND = 'CALICO_NETWORKING_BACKEND';
const OTHER_CNIS = { eni: 'AmazonVPC', azv: 'AzureVNET', gke: 'GKE' } as const;

function setting<T extends string | number | boolean>({ felix }: NetworkFacts, key: string, unset: T): T {
  return (field(felix?.spec, key) as T | undefined) ?? unset;
}

/** The plugin of a manifest that installs none, going by the names of its interfaces. */
export function otherCni(env: Variables, felix: FelixConfiguration | undefined): Cni {
  const name = 'FELIX_INTERFACEPREFIX';
  const prefix = env.take(name) ?? field(felix?.spec, 'interfacePrefix');
  const type = Object.entries(OTHER_CNIS).find(([known]) => known === prefix)?.[1];
  if (!type)
    env.refuse(name, 'without the init container install-cni, this must be eni, azv or gke; restore the container');
  return { type: type ?? 'Calico' };
}

function keepOtherCni(env: Variables, facts: NetworkFacts): void {
  const { type } = facts.cni;
  const keep = (key: string, unset: string, ours: string) =>
    env.keep(`FELIX_${key.toUpperCase()}`, setting(facts, key, unset), ours);
  keep('routeSource', 'CalicoIPAM', 'WorkloadIPs');
  if (type !== 'AzureVNET') keep('iptablesMangleAllowAction', 'Accept', 'Return');
  if (type === 'GKE') keep('iptablesFilterAllowAction', 'Accept', 'Return');
  env.note(
    'FELIX_INTERFACEPREFIX',
    `selects the ${type} CNI, and Felix also gets the operator's settings for that cloud`,
  );
}

function bgpOf(env: Variables, { cni }: NetworkFacts): boolean {
  const backend = env.take(BACKEND) ?? 'bird';
  const plain = cni.type === 'Calico' && !cni.ipam ? 'vxlan' : 'none';
  const allowed = cni.type === 'Calico' ? ['bird', plain] : [plain];
  if (!allowed.includes(backend))
    env.refuse(
      BACKEND,
      `with this CNI plugin and IPAM, the operator runs only ${allowed.join(' or ')}; change to that first`,
    );
  return backend === 'bird';
}

function methodOf(env: Variables, name: string): Autodetection {
  const method = env.take(name) ?? 'first-found';
  const [, kind, argument = ''] = /^([a-z-]+)=(.+)$/s.exec(method) ?? [];
  if (kind === 'interface') return { interface: argument };
  if (kind === 'skip-interface') return { skipInterface: argument };
  if (kind === 'can-reach') return { canReach: argument };
  if (kind === 'cidr') return { cidrs: argument.split(/\s*,\s*/) };
  if (method === 'kubernetes-internal-ip') return { kubernetes: 'NodeInternalIP' };
  if (method !== 'first-found') env.refuse(name, 'is no method of detection that Calico knows; correct it');
  return { firstFound: true };
}

/** The method is always written, because the operator's default depends on the platform. An empty one turns detection off. */
function detectionOf(env: Variables, family: Family, facts: NetworkFacts, isUsed: boolean): Autodetection | undefined {
  const name = family === 4 ? 'IP' : 'IP6';
  const isUnset = !env.has(name);
  if (env.peek(name) === 'none' || (isUnset && family === 6)) {
    env.take(name);
    return family === 4 || facts.pools.some(({ range }) => range.family === 6) ? {} : undefined;
  }
  // An empty IP keeps the address that a node has, and detects one only for a node that has none.
  if (isUsed || !isUnset) env.keep(name, '', 'autodetect');
  return methodOf(env, `${name}_AUTODETECTION_METHOD`);
}

/** The operator gives tunnels the pods' MTU if there is one, and otherwise leaves them to FelixConfiguration. */
function keepTunnelSizes(env: Variables, facts: NetworkFacts, bgp: boolean, v6: boolean): void {
  const { mtu, pools } = facts;
  const usesIpip = pools.some(({ settings }) => settings.encapsulation.startsWith('IPIP'));
  if (!bgp && !usesIpip) env.takeStock({ FELIX_IPINIPMTU: mtu ?? 0 });
  for (const [name, key, isSet] of [
    ['FELIX_IPINIPMTU', 'ipipMTU', bgp],
    ['FELIX_VXLANMTU', 'vxlanMTU', true],
    ['FELIX_WIREGUARDMTU', 'wireguardMTU', true],
    ['FELIX_VXLANMTUV6', 'vxlanMTUV6', v6],
    ['FELIX_WIREGUARDMTUV6', 'wireguardMTUV6', v6],
  ] as const) {
    const configured = setting<number>(facts, key, 0);
    env.keep(name, configured, (isSet ? mtu : undefined) ?? configured);
  }
}

const AFTER_THE_MOVE = 'is kept as a variable of calico-node, and wins over linuxDataplane until you remove it';

function usesBpf(env: Variables, { felix }: NetworkFacts): boolean {
  const name = 'FELIX_BPFENABLED';
  const [given, configured] = [env.take(name), felix?.spec?.bpfEnabled];
  const bpf = given === undefined ? configured === true : isOn(given);
  if (configured !== undefined && configured !== bpf)
    env.refuse(name, 'contradicts bpfEnabled in FelixConfiguration default; make the two agree');
  else if (bpf && given !== undefined) {
    // The operator sets bpfEnabled during the move, which must not change the result and so restart the new pods.
    env.set(name, 'true');
    env.note(name, AFTER_THE_MOVE);
  }
  return bpf;
}

/** The operator writes `nftablesMode` only after the move, so Felix must choose alike before that and after it. */
function dataplaneOf(env: Variables, facts: NetworkFacts): CalicoNetwork['linuxDataplane'] {
  const { line, kubeProxyMode } = facts;
  const name = 'FELIX_NFTABLESMODE';
  const hasAuto = line.nftablesMode === 'Auto';
  const outcome = (mode: string): string => {
    if (!hasAuto || !/^auto$/i.test(mode)) return /^enabled$/i.test(mode) ? 'nftables' : 'iptables';
    return kubeProxyMode === undefined ? 'unknown' : kubeProxyMode === 'nftables' ? 'nftables' : 'iptables';
  };
  const configured = setting<string>(facts, 'nftablesMode', hasAuto ? 'Auto' : 'Disabled');
  const mode = env.take(name) ?? configured;
  const dataplane = usesBpf(env, facts) ? 'BPF' : outcome(mode) === 'iptables' ? undefined : 'Nftables';
  const written = dataplane === 'BPF' ? 'Enabled' : dataplane ? line.nftablesMode : 'Disabled';
  if (mode.toLowerCase() !== configured.toLowerCase() || outcome(written) !== outcome(mode)) {
    env.set(name, mode);
    env.note(name, AFTER_THE_MOVE);
  } else if (outcome(mode) === 'unknown')
    env.note(
      name,
      "kube-proxy's mode is not known, so linuxDataplane is Nftables, with which Felix goes on following it",
    );
  return dataplane;
}

export function networkSettings(env: Variables, facts: NetworkFacts): CalicoNetwork {
  const { cni, felix } = facts;
  const isNetworking = env.peek(BACKEND) !== 'none';
  const bgp = bgpOf(env, facts);
  const [v4, v6] = [detectionOf(env, 4, facts, isNetworking), detectionOf(env, 6, facts, isNetworking)];
  const [hasV4, hasV6] = [v4, v6].map((method) => Object.keys(method ?? {}).length > 0) as [boolean, boolean];
  if (hasV6 && !hasV4 && bgp) env.takeStock({ CALICO_ROUTER_ID: 'hash' });
  env.keep('FELIX_IPV6SUPPORT', setting(facts, 'ipv6Support', true), hasV6);
  env.keep('FELIX_DEFAULTENDPOINTTOHOSTACTION', setting(facts, 'defaultEndpointToHostAction', 'Drop'), 'ACCEPT');
  keepTunnelSizes(env, facts, bgp, hasV6);
  if (cni.type !== 'Calico') keepOtherCni(env, facts);
  return {
    bgp: bgp ? 'Enabled' : 'Disabled',
    linuxDataplane: dataplaneOf(env, facts),
    clusterRoutingMode: !bgp && felix?.spec?.programClusterRoutes === 'Enabled' ? 'Felix' : undefined,
    nodeAddressAutodetectionV4: v4,
    nodeAddressAutodetectionV6: v6,
  };
}
