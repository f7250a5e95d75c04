import { equal, field, isObject } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';
import type { Difference } from './merge.ts';
import { formatPath, type Matcher, matcher, type Step } from './path.ts';

/** One changed field, fit to be shown: secrets are masked. */
export interface FieldChange {
  path: string;
  from?: unknown;
  to?: unknown;
}

const MASK = '***';

/** kubectl's annotation holds a copy of the whole object. */
const COPY = ['metadata', 'annotations', 'kubectl.kubernetes.io/last-applied-configuration'];

const SECRETS = new Map<string, Matcher>([
  ['Secret', matcher(['data', 'stringData', COPY])],
  ['Route', matcher(['spec.tls.key', COPY])],
]);

function mask(kind: string, value: unknown, path: readonly Step[]): unknown {
  const secrets = SECRETS.get(kind);
  if (!secrets || !value) return value;
  if (!isObject(value)) return secrets.atOrAbove(path) ? MASK : value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mask(kind, item, [...path, key])]));
}

/** The object with each secret value replaced. Keys stay. */
export function masked(object: KubeObject): KubeObject {
  return mask(object.kind, object, []) as KubeObject;
}

export function describeDifferences(kind: string, differences: readonly Difference[]): FieldChange[] {
  return differences.map(({ path, live, desired }) => ({
    path: formatPath(path),
    ...(live !== undefined && { from: mask(kind, live, path) }),
    ...(desired !== undefined && { to: mask(kind, desired, path) }),
  }));
}

/** The fields in which two values differ. Lists are compared whole. */
export function differencesBetween(live: unknown, desired: unknown, path: readonly string[] = []): Difference[] {
  if (!isObject(live) || !isObject(desired)) return equal(live, desired) ? [] : [{ path, live, desired }];
  const keys = new Set([...Object.keys(live), ...Object.keys(desired)]);
  return [...keys].flatMap((key) => differencesBetween(field(live, key), field(desired, key), [...path, key]));
}
