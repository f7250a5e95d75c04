/** Which pools an Installation asks for. */
import { InvalidInput, type Problem } from '@operators/core';
import type { PoolSpec } from '../../api/network.ts';
import type { EffectiveSpec } from '../installation/defaults.ts';
import type { NodeSummary } from '../nodes.ts';
import { requireNone } from '../validation/rules.ts';
import { type Cidr, contains, holdsAddress, nameOf, parseCidr } from './cidr.ts';
import type { PlatformNetwork } from './platform.ts';
import { type LivePool, orElse, type Pool, servesLoadBalancers, withPoolDefaults } from './pool.ts';

export const POOLS_FIELD = 'spec.calicoNetwork.ipPools';
const LEGACY_POOLS_FIELD = 'spec.ipPools';
/** Stands for the field of a pool whose range neither the user nor the platform chose. */
const FALLBACK = 'the default pool';

export interface WantedPool extends Pool {
  /** The field in which the user would change the pool. */
  field: string;
}

export interface WantedPools {
  pools: WantedPool[];
  /** False for default pools, which are made once and then belong to the user. */
  managed: boolean;
  warnings: string[];
}

export interface PoolFacts {
  live: readonly LivePool[];
  platform: PlatformNetwork;
  nodes: readonly NodeSummary[];
  /** True until the Installation has been available, while every pool is younger than it. */
  installing: boolean;
}

interface Entry {
  given: PoolSpec;
  range: Cidr;
  field: string;
}

const defaultName = ({ family }: Cidr): string => `default-ipv${family}-ippool`;

function parseEntries(list: readonly PoolSpec[], fieldAt: (index: number) => string): Entry[] {
  const problems: Problem[] = [];
  const entries = list.flatMap((given, index) => {
    const [range, field] = [parseCidr(given.cidr), fieldAt(index)];
    const message = `${JSON.stringify(given.cidr)} is not a range such as 10.244.0.0/16 or fd00:10::/64`;
    if (!range) problems.push({ field: field.endsWith(']') ? `${field}.cidr` : field, message });
    return range ? [{ given, range, field }] : [];
  });
  requireNone(problems);
  return entries;
}

/** The first range of each family takes that family's usual name, unless another pool has it. */
function fromPlatform({ platform, live }: PoolFacts, settings: readonly PoolSpec[] = []): Entry[] {
  if (platform.fault) throw platform.fault;
  const entries = parseEntries(
    platform.cidrs.map((cidr) => ({ cidr })),
    () => platform.source,
  );
  return entries.map((entry) => {
    const { range } = entry;
    const first = entries.find((other) => other.range.family === range.family) === entry;
    const free = !live.some((pool) => pool.settings.name === defaultName(range));
    const name = live.find((pool) => pool.range.text === range.text)?.settings.name;
    const own = settings.find(({ cidr }) => parseCidr(cidr)?.text === range.text);
    return {
      ...entry,
      given: { name: name ?? (first && free ? defaultName(range) : nameOf(range)), ...entry.given, ...own },
    };
  });
}

function defaultEntries({ cni, kubernetesProvider }: EffectiveSpec, facts: PoolFacts): Entry[] {
  const found = cni.type === 'Calico' ? fromPlatform(facts) : [];
  if (found.length > 0 || cni.ipam.type !== 'Calico') return found;
  const pool: PoolSpec =
    kubernetesProvider === 'EKS' ? { cidr: '172.16.0.0/16', encapsulation: 'VXLAN' } : { cidr: '192.168.0.0/16' };
  return parseEntries([pool], () => FALLBACK);
}

function toWantedPools(entries: readonly Entry[], { cni }: EffectiveSpec, live: readonly LivePool[]): WantedPool[] {
  const onePerFamily = new Set(entries.map(({ range }) => range.family)).size === entries.length;
  return entries.map(({ given, range, field }) => {
    const existing = live.find((pool) => pool.range.text === range.text)?.settings.name;
    const name = orElse(given.name, existing ?? (onePerFamily ? defaultName(range) : nameOf(range)));
    return { ...withPoolDefaults(given, range, name, cni.type === 'Calico'), field };
  });
}

/** A new cluster is refused a pool outside the platform's network. A running one keeps it, with a warning. */
function checkBounds(pools: readonly WantedPool[], { platform, live }: PoolFacts): string[] {
  const bounds = platform.cidrs.flatMap((cidr) => parseCidr(cidr) ?? []);
  const outside = pools
    .filter((pool) => bounds.length > 0 && !servesLoadBalancers(pool))
    .filter(({ range }) => !bounds.some((bound) => contains(bound, range)))
    .map(({ field, range }) => ({
      field: `${field}.cidr`,
      message: `${range.text} lies outside ${platform.source} (${platform.cidrs.join(', ')})`,
    }));
  if (live.length === 0)
    requireNone(outside.map((one) => ({ ...one, message: `${one.message}; use a range inside it` })));
  return outside.map(({ field, message }) => `${field}: ${message}`);
}

/** Pods would be given the addresses of machines. A range that nobody chose is refused, and any other warned of. */
function checkNodes(pools: readonly WantedPool[], { cni }: EffectiveSpec, { nodes }: PoolFacts): string[] {
  // Under another IPAM, a pool only describes a network, which may well be that of the nodes.
  if (cni.ipam.type !== 'Calico') return [];
  return pools.flatMap((pool) => {
    const { field, range, settings } = pool;
    if (servesLoadBalancers(pool) || settings.disableNewAllocations) return [];
    const inside = ({ addresses }: NodeSummary): string | undefined =>
      addresses?.find((one) => holdsAddress(range, one));
    const node = nodes.find(inside);
    if (!node) return [];
    const clash = `${range.text} overlaps the address ${inside(node) ?? ''} of Node ${node.metadata.name}`;
    if (field !== FALLBACK) return `${field}: ${clash}; move to a range that the nodes' network does not use`;
    const message = `list a pool here that the nodes' network does not use, because the default ${clash}`;
    throw new InvalidInput({ field: POOLS_FIELD, message });
  });
}

export function wantedPools(spec: EffectiveSpec, facts: PoolFacts): WantedPools {
  const { live, installing } = facts;
  const [listed, legacy] = [spec.calicoNetwork.ipPools, spec.ipPools?.length ? spec.ipPools : undefined];
  const list = listed ?? legacy;
  if (!list) {
    // An install that was cut short between two default pools goes on.
    const pools = live.length === 0 || installing ? toWantedPools(defaultEntries(spec, facts), spec, live) : [];
    const untouched = live.every(({ range }) => pools.some((pool) => pool.range.text === range.text));
    const missing = pools.filter(({ range }) => !live.some((pool) => pool.range.text === range.text));
    const due = untouched ? missing : [];
    return { pools: due, managed: false, warnings: checkNodes(due, spec, facts) };
  }

  const replaced = !listed && spec.kubernetesProvider === 'OpenShift' ? fromPlatform(facts, legacy) : [];
  const field = listed ? POOLS_FIELD : LEGACY_POOLS_FIELD;
  const entries = replaced.length > 0 ? replaced : parseEntries(list, (index) => `${field}[${index}]`);
  const pools = toWantedPools(entries, spec, live);
  const outside = spec.cni.type === 'Calico' ? checkBounds(pools, facts) : [];
  return { pools, managed: true, warnings: [...outside, ...checkNodes(pools, spec, facts)] };
}
