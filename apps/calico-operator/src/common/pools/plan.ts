/** What to do about the difference between the pools that are wanted and those that exist. */
import { isTerminating } from '@operators/core';
import { getMetadata } from '../../api/calico.ts';
import { MANAGED_BY, OPERATOR, PREFIX } from '../../names.ts';
import { overlaps } from './cidr.ts';
import { differingFields, liveOf, type LivePool, type Pool, servesLoadBalancers } from './pool.ts';
import { POOLS_FIELD, type WantedPool, type WantedPools } from './wanted.ts';

/** Annotates a pool that the Installation disabled. Any other disabled pool was disabled by hand, and stays so. */
export const DISABLED_MARKER = `${PREFIX}/disabled-by-installation`;

export interface PoolPlan {
  managed: boolean;
  /** To create, or to update where `live` is given. */
  writes: { pool: Pool; live?: LivePool }[];
  deletes: LivePool[];
  /** What was asked for and is not done, each with its remedy. */
  conflicts: string[];
  warnings: string[];
  wanted: readonly Pool[];
  before: readonly LivePool[];
  /** The cluster's pools once the plan is carried out. */
  after: Pool[];
}

const isOurs = ({ object }: LivePool): boolean => getMetadata(object, 'labels', MANAGED_BY) === OPERATOR;

function conflictWithItself(pool: WantedPool, live: LivePool): string | undefined {
  const differing = differingFields(pool.settings, live.settings);
  const subject = `IPPool ${live.settings.name}`;
  const values = (fields: typeof differing): string =>
    fields.map((key) => `${key} is ${String(live.settings[key])}, not ${String(pool.settings[key])}`).join(', ');
  if (isTerminating(live.object)) return `${subject} is being deleted, and is made again once it has gone`;
  if (differing.length === 0) return undefined;
  if (!isOurs(live))
    return `${subject} is not the operator's and is left alone (${values(differing)}); make the two equal to have it adopted`;

  const fixed = differing.filter((key) => key === 'name' || key === 'blockSize');
  if (fixed.length > 0)
    return `${subject} cannot be changed in that way (${values(fixed)}); restore the value, or move to a new pool with another range`;
  const byHand =
    live.settings.disableNewAllocations && getMetadata(live.object, 'annotations', DISABLED_MARKER) === undefined;
  return byHand && !pool.settings.disableNewAllocations
    ? `${subject} was disabled by hand and is left so; set disableNewAllocations to true, or clear spec.disabled on the pool`
    : undefined;
}

function conflictWithOthers({ settings, range }: WantedPool, live: readonly LivePool[]): string | undefined {
  const sameName = live.find((pool) => pool.settings.name === settings.name);
  if (sameName)
    return `IPPool ${settings.name} has the cidr ${sameName.range.text}, which cannot be changed; list ${range.text} under a new name`;
  const overlapping = live.find((pool) => overlaps(pool.range, range));
  return (
    overlapping &&
    `${range.text} overlaps ${overlapping.range.text} of IPPool ${overlapping.settings.name}; choose a range that is free`
  );
}

function isSettled({ settings }: Pool, live: LivePool): boolean {
  const annotated = getMetadata(live.object, 'annotations', DISABLED_MARKER) !== undefined;
  return (
    isOurs(live) &&
    differingFields(settings, live.settings).length === 0 &&
    annotated === settings.disableNewAllocations
  );
}

export interface DeletionGuards {
  /** Whether pods take their addresses from pools. */
  needsPool: boolean;
  /** The names of the pools whose addresses may still be in use. */
  occupied: readonly string[];
}

const servesPods = (pool: Pool): boolean => !pool.settings.disableNewAllocations && !servesLoadBalancers(pool);

function reasonToKeep(
  { settings: { name } }: LivePool,
  remaining: readonly Pool[],
  { needsPool, occupied }: DeletionGuards,
): string | undefined {
  const subject = `IPPool ${name} is not listed, but is kept because`;
  if (needsPool && !remaining.some(servesPods))
    return `${subject} no enabled pool for pods would remain; list it or another one, or remove ${POOLS_FIELD}`;
  return occupied.includes(name)
    ? `${subject} its addresses may be in use; list it again, or move what uses them, or set spec.disabled on the pool to let it go`
    : undefined;
}

export function planPools(
  { pools, managed, warnings }: WantedPools,
  before: readonly LivePool[],
  guards: DeletionGuards,
): PoolPlan {
  const writes: PoolPlan['writes'] = [];
  const conflicts: string[] = [];
  for (const pool of pools) {
    const live = liveOf(pool, before);
    const conflict = live ? conflictWithItself(pool, live) : conflictWithOthers(pool, before);
    if (conflict) conflicts.push(`${pool.field}: ${conflict}`);
    else if (!live || !isSettled(pool, live)) writes.push({ pool, live });
  }
  // Nothing is deleted during a conflict: the refused entry may be a mistyped one for the pool that looks unlisted.
  const unlisted =
    managed && conflicts.length === 0
      ? before.filter((live) => isOurs(live) && !pools.some(({ range }) => range.text === live.range.text))
      : [];
  const untouched = before.filter((live) => !writes.some((write) => write.live === live));
  const written = writes.map(({ pool }) => pool);
  const remaining = [
    ...untouched.filter((live) => !unlisted.includes(live) && !isTerminating(live.object)),
    ...written,
  ];
  const deletes: LivePool[] = [];
  for (const live of unlisted) {
    const reason = reasonToKeep(live, remaining, guards);
    if (reason) conflicts.push(reason);
    else deletes.push(live);
  }
  const after = [...untouched.filter((live) => !deletes.includes(live)), ...written];
  after.sort((a, b) => (a.settings.name < b.settings.name ? -1 : 1));
  return { managed, writes, deletes, conflicts, warnings, wanted: pools, before, after };
}
