import { equal, field, isObject, parseJson } from '../object/json.ts';
import type { KubeObject, ManagedFieldsEntry } from '../object/types.ts';
import type { Step } from './path.ts';

/** The key under which a node of `fieldsV1` holds this step. */
function keyFor(node: object, step: Step): string | undefined {
  if (typeof step === 'string') return `f:${step}`;
  return Object.keys(node).find((key) => {
    const identity = parseJson(key.slice(2));
    if (key.startsWith('v:')) return equal(identity, step.live);
    return (
      isObject(identity) && Object.entries(identity).every(([name, value]) => equal(value, field(step.live, name)))
    );
  });
}

export function covers(fields: unknown, path: readonly Step[]): boolean {
  let node = fields;
  for (const [depth, step] of path.entries()) {
    if (!isObject(node)) return false;
    // An empty node above the path is an atomic value, which has one owner all the way down.
    if (depth > 0 && Object.keys(node).length === 0) return true;
    node = field(node, keyFor(node, step) ?? '');
  }
  return node !== undefined;
}

/** The field managers that set the value at this path. What admission injects has none. */
export function managersOf(live: KubeObject, path: readonly Step[]): string[] {
  return (live.metadata.managedFields ?? [])
    .filter(({ fieldsV1 }) => covers(fieldsV1, path))
    .map(({ manager = '' }) => manager);
}

/** The node without the value at this path. It is `undefined` once it has no children, or it would own all below it. */
function without(node: unknown, [step, ...rest]: readonly Step[]): unknown {
  if (step === undefined || !isObject(node)) return undefined;
  const key = keyFor(node, step);
  const entries = Object.entries(node)
    .map(([name, child]) => [name, name === key ? without(child, rest) : child] as const)
    .filter(([, child]) => child !== undefined);
  return entries.some(([name]) => name !== '.') ? Object.fromEntries(entries) : undefined;
}

/**
 * The `managedFields` for a write that removes these paths; `undefined` if nobody owns them. Whoever restores an object
 * owns its defaults too. The server puts a default back as it was and leaves its owner, so it would look like drift for ever.
 * With `only`, every other manager keeps what it owns.
 */
export function disown(
  live: KubeObject,
  paths: readonly (readonly Step[])[],
  only?: string,
): ManagedFieldsEntry[] | undefined {
  const isMeant = (manager: string | undefined): boolean => only === undefined || manager === only;
  if (!paths.some((path) => managersOf(live, path).some(isMeant))) return undefined;
  return live.metadata.managedFields?.flatMap((entry) => {
    if (!isMeant(entry.manager)) return [entry];
    const fieldsV1 = paths.reduce<unknown>(
      (fields, path) => (covers(fields, path) ? without(fields, path) : fields),
      entry.fieldsV1,
    );
    return isObject(fieldsV1) ? [{ ...entry, fieldsV1 }] : [];
  });
}
