/** The live pools, written so that the operator adopts them unchanged. */
import { equal, isTerminating } from '@operators/core';
import type { IPPool } from '../../../api/calico.ts';
import { MAX_POOLS, type PoolSpec } from '../../../api/network.ts';
import type { EffectiveSpec } from '../../installation/defaults.ts';
import { calicoSpec, type LivePool, readPool, withPoolDefaults } from '../../pools/pool.ts';
import { poolFaults } from '../../pools/validate.ts';
import { POOLS_FIELD } from '../../pools/wanted.ts';
import { compact, type Findings } from './fields.ts';

/** The tunnel and NAT are always written, because a reader looks for them. */
function entryOf({ settings, range }: LivePool): PoolSpec {
  const { name, cidr, encapsulation, natOutgoing } = settings;
  const entry = { name, cidr, encapsulation, natOutgoing };
  const plain = withPoolDefaults(entry, range, name, true).settings;
  const others = Object.entries(settings).filter(([key, value]) => !equal(value, plain[key as keyof PoolSpec]));
  return { ...entry, ...Object.fromEntries(others) };
}

function whyUnlistable(object: IPPool, spec: EffectiveSpec): string | undefined {
  const pool = readPool(object);
  if (!pool) return 'its cidr is no range';
  if (isTerminating(object)) return 'it is being deleted';
  const known = calicoSpec(pool.settings);
  const { ipipMode = 'Never', vxlanMode = 'Never' } = object.spec ?? {};
  if (ipipMode !== (known.ipipMode ?? 'Never') || vxlanMode !== (known.vxlanMode ?? 'Never'))
    return 'no encapsulation stands for its ipipMode and vxlanMode';
  const unknown = Object.entries(compact(object.spec ?? {}) ?? {}).find(([key, value]) => value && !(key in known));
  if (unknown) return `an Installation has no place for its ${unknown[0]}`;
  return poolFaults([{ ...pool, field: '[0]' }], spec, [pool]).problems[0]?.message;
}

/** Without a list, the operator leaves every pool alone. */
export function listedPools(found: Findings, pools: readonly IPPool[], spec: EffectiveSpec): PoolSpec[] | undefined {
  const reasons = pools.flatMap((pool) => {
    const why = whyUnlistable(pool, spec);
    return why ? `IPPool ${pool.metadata.name} cannot be listed (${why})` : [];
  });
  if (pools.length > MAX_POOLS) reasons.push(`it holds at most ${MAX_POOLS} pools`);
  if (reasons.length > 0) {
    found.note(POOLS_FIELD, `is left out and the pools stay yours to keep, because ${reasons.join(', and ')}`);
    return undefined;
  }
  const sorted = pools.toSorted((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1));
  return sorted.flatMap((pool) => readPool(pool) ?? []).map(entryOf);
}
