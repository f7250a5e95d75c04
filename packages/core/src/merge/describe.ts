import { equal, field, isObject } from '../object/json.ts';
import type { Difference } from './merge.ts';
import { formatPath } from './path.ts';

/** One changed field, fit to be shown: Secret data is masked. */
export interface FieldChange {
  path: string;
  from?: unknown;
  to?: unknown;
}

const MASK = '***';

function masked(value: unknown): unknown {
  if (value === undefined) return undefined;
  return isObject(value) ? Object.fromEntries(Object.keys(value).map((key) => [key, MASK])) : MASK;
}

export function describeDifferences(kind: string, differences: readonly Difference[]): FieldChange[] {
  return differences.map(({ path, live, desired }) => {
    // An annotation can hold a copy of the whole Secret, as kubectl's does.
    const secret =
      kind === 'Secret' &&
      path[0] !== 'type' &&
      (path[0] !== 'metadata' || (path[1] === 'annotations' && !isPlainAnnotation(path[2])));
    const [from, to] = secret ? [masked(live), masked(desired)] : [live, desired];
    return { path: formatPath(path), ...(from !== undefined && { from }), ...(to !== undefined && { to }) };
  });
}

function isPlainAnnotation(key: unknown): boolean {
  return typeof key === 'string' && !/last-?applied/i.test(key);
}

/** The fields in which two values differ. Lists are compared whole. */
export function differencesBetween(live: unknown, desired: unknown, path: readonly string[] = []): Difference[] {
  if (!isObject(live) || !isObject(desired)) return equal(live, desired) ? [] : [{ path, live, desired }];
  const keys = new Set([...Object.keys(live), ...Object.keys(desired)]);
  return [...keys].flatMap((key) => differencesBetween(field(live, key), field(desired, key), [...path, key]));
}
