import { equal, field, isObject, parseJson } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';
import type { ItemStep, Step } from './path.ts';

function itemNode(node: object, { live }: ItemStep): unknown {
  const found = Object.entries(node).find(([key]) => {
    const identity = parseJson(key.slice(2));
    if (key.startsWith('v:')) return equal(identity, live);
    return isObject(identity) && Object.entries(identity).every(([name, value]) => equal(value, field(live, name)));
  });
  return found?.[1];
}

function covers(fields: unknown, path: readonly Step[]): boolean {
  let node = fields;
  for (const [depth, step] of path.entries()) {
    if (!isObject(node)) return false;
    // An empty node above the path is an atomic value, which has one owner all the way down.
    if (depth > 0 && Object.keys(node).length === 0) return true;
    node = typeof step === 'string' ? field(node, `f:${step}`) : itemNode(node, step);
  }
  return node !== undefined;
}

/** The field managers that set the value at this path. What admission injects has none. */
export function managersOf(live: KubeObject, path: readonly Step[]): string[] {
  return (live.metadata.managedFields ?? [])
    .filter(({ fieldsV1 }) => covers(fieldsV1, path))
    .map(({ manager = '' }) => manager);
}
