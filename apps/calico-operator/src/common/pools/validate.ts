import { equal, type Problem } from '@operators/core';
import type { EffectiveSpec } from '../installation/defaults.ts';
import { asWarnings, isSubdomain, type Rule, violations } from '../validation/rules.ts';
import { overlaps, parseCidr } from './cidr.ts';
import type { PoolPlan } from './plan.ts';
import { differingFields, EVERY_NODE, liveOf, type Pool, servesLoadBalancers } from './pool.ts';
import { isSelector } from './selector.ts';
import { POOLS_FIELD, type WantedPool } from './wanted.ts';

const BLOCK_SIZES = { 4: [20, 32], 6: [116, 128] } as const;
const USES = ['Workload', 'Tunnel', 'LoadBalancer'];
const LINK_LOCAL = { 4: '169.254.0.0/16', 6: 'fe80::/10' };

function ownRules(pool: WantedPool): Rule[] {
  const { name, blockSize, encapsulation, allowedUses, assignmentMode, nodeSelector, disableBGPExport } = pool.settings;
  const { family, bits } = pool.range;
  const [min, max] = BLOCK_SIZES[family];
  const balancing = servesLoadBalancers(pool);
  return [
    ['name', !isSubdomain(name), 'must be made of lower-case letters, digits, dots and dashes'],
    ['blockSize', blockSize < min || blockSize > max, `must be between ${min} and ${max} for IPv${family}`],
    [
      'blockSize',
      blockSize < bits,
      `a /${blockSize} block does not fit in a /${bits} pool; raise it or widen the pool`,
    ],
    ['encapsulation', family === 6 && encapsulation.startsWith('IPIP'), 'IPIP cannot carry IPv6; use VXLAN or None'],
    ['assignmentMode', !['Automatic', 'Manual'].includes(assignmentMode), 'must be Automatic or Manual'],
    ['allowedUses', allowedUses.some((use) => !USES.includes(use)), `may hold only ${USES.join(', ')}`],
    ['allowedUses', balancing && new Set(allowedUses).size > 1, 'LoadBalancer must stand alone; give it its own pool'],
    ['encapsulation', balancing && encapsulation !== 'None', 'must be None in a LoadBalancer pool'],
    ['nodeSelector', balancing && nodeSelector !== EVERY_NODE, `must be ${EVERY_NODE} in a LoadBalancer pool`],
    ['disableBGPExport', balancing && disableBGPExport, 'must be false in a LoadBalancer pool'],
  ];
}

/** What Calico's API server would refuse to store. A value that the live pool has already is accepted. */
function storageRules(pool: Pool, live: readonly Pool[]): Rule[] {
  const {
    settings: { nodeSelector },
    range,
  } = pool;
  const stored = liveOf(pool, live);
  const linkLocal = LINK_LOCAL[range.family];
  const reserved = stored ? undefined : parseCidr(linkLocal);
  return [
    [
      'nodeSelector',
      nodeSelector !== stored?.settings.nodeSelector && !isSelector(nodeSelector),
      `${JSON.stringify(nodeSelector)} is not a Calico selector; write one such as zone == 'edge' or has(zone)`,
    ],
    [
      'cidr',
      reserved !== undefined && overlaps(reserved, range),
      `${range.text} overlaps the link-local range ${linkLocal}; choose another`,
    ],
  ];
}

function pluginRules(pool: Pool, { cni, calicoNetwork: { bgp, clusterRoutingMode } }: EffectiveSpec): Rule[] {
  const { encapsulation, nodeSelector } = pool.settings;
  const vxlan = encapsulation.startsWith('VXLAN');
  if (cni.type !== 'Calico') {
    return [
      ['encapsulation', encapsulation !== 'None', `must be None under the ${cni.type} CNI`],
      ['nodeSelector', nodeSelector !== EVERY_NODE, `must be ${EVERY_NODE} under the ${cni.type} CNI`],
    ];
  }
  if (cni.ipam.type === 'HostLocal') return [['encapsulation', vxlan, 'VXLAN needs Calico IPAM; use IPIP or None']];
  const byFelix =
    clusterRoutingMode === 'Felix' || (clusterRoutingMode === 'FelixIPIPOnly' && encapsulation !== 'None');
  const unrouted = !vxlan && bgp !== 'Enabled' && !byFelix && !servesLoadBalancers(pool);
  const remedy = 'use VXLAN, or set spec.calicoNetwork.bgp to Enabled, or its clusterRoutingMode to Felix';
  return [['encapsulation', unrouted, `${encapsulation} needs BGP; ${remedy}`]];
}

function clashRules({ settings, range }: WantedPool, earlier: readonly WantedPool[]): Rule[] {
  return earlier.flatMap((other): Rule[] => [
    ['name', other.settings.name === settings.name, `${other.field} is named ${settings.name} too; choose another`],
    [
      'cidr',
      overlaps(other.range, range),
      `${range.text} overlaps ${other.range.text} of ${other.field}; keep them apart`,
    ],
  ]);
}

function problemsOf(pool: WantedPool, rules: readonly Rule[]): Problem[] {
  if (pool.field.endsWith(']')) return violations(pool.field, rules);
  // The user wrote no such pool, so the remedy is to write one.
  return violations('', rules).map(({ field, message }) => ({
    field: POOLS_FIELD,
    message: `list a pool here, because ${pool.range.text} (${pool.field}) cannot be used with its default ${field}: ${message}`,
  }));
}

/** A pool that exists as it is listed only gets warnings for what it is: refusing it would undo nothing. */
export function poolFaults(
  pools: readonly WantedPool[],
  spec: EffectiveSpec,
  live: readonly Pool[],
): { problems: Problem[]; warnings: string[] } {
  const problems: Problem[] = [];
  const warnings: string[] = [];
  const exists = (pool: Pool): boolean => liveOf(pool, live) !== undefined;
  for (const [index, pool] of pools.entries()) {
    const stored = liveOf(pool, live);
    const asListed = stored !== undefined && differingFields(pool.settings, stored.settings).length === 0;
    const earlier = pools.slice(0, index);
    const neighbours = earlier.filter((other) => stored && exists(other) && liveOf(other, live) !== stored);
    // The plan refuses a new pool that clashes with an existing one, and holds up nothing else for it.
    const rivals = earlier.filter((other) => liveOf(other, live) === stored);
    const own = ownRules(pool);
    const refused = [
      ...(asListed ? [] : own),
      ...storageRules(pool, live),
      ...pluginRules(pool, spec),
      ...clashRules(pool, rivals),
    ];
    problems.push(...problemsOf(pool, refused));
    warnings.push(...asWarnings(violations(pool.field, [...(asListed ? own : []), ...clashRules(pool, neighbours)])));
  }
  return { problems, warnings };
}

/**
 * Judges the pools that the plan leaves as they are. A spec that breaks one that worked under the `running` spec is
 * refused. One that did not work before only gets a warning, so that the cluster is still maintained.
 */
export function untouchedPoolFaults(
  { before, after }: PoolPlan,
  spec: EffectiveSpec,
  running: EffectiveSpec | undefined,
): { problems: Problem[]; warnings: string[] } {
  const problems: Problem[] = [];
  const warnings: string[] = [];
  for (const pool of before.filter((live) => after.includes(live))) {
    const faults = asWarnings(violations('', pluginRules(pool, spec)));
    if (faults.length === 0) continue;
    const [subject, why] = [`IPPool ${pool.settings.name}`, `(${faults.join('; ')})`];
    if (running && violations('', pluginRules(pool, running)).length === 0) {
      const field = equal([spec.cni.type, spec.cni.ipam], [running.cni.type, running.cni.ipam])
        ? 'spec.calicoNetwork'
        : 'spec.cni';
      const message = `this change would cut off the pods of ${subject} ${why}; undo it, or first change or delete that pool`;
      problems.push({ field, message });
    } else warnings.push(`${subject} does not suit this Installation ${why}`);
  }
  return { problems, warnings };
}
