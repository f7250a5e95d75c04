import { field, isList, isObject, type JsonObject } from '../object/json.ts';
import { PatchError } from './json-patch.ts';

const BY_NAME = [
  'containers',
  'initContainers',
  'ephemeralContainers',
  'env',
  'volumes',
  'imagePullSecrets',
  'resourceClaims',
  'schedulingGates',
  'webhooks',
  'matchConditions',
];

/** The lists that Kubernetes merges item by item in workloads, Services and webhook configurations. Others are replaced. */
const MERGE_KEYS: Record<string, string> = {
  ...Object.fromEntries(BY_NAME.map((list) => [list, 'name'])),
  volumeMounts: 'mountPath',
  volumeDevices: 'devicePath',
  hostAliases: 'ip',
  topologySpreadConstraints: 'topologyKey',
  ownerReferences: 'uid',
};

function mergeKey(list: string, parent: string): string | undefined {
  if (list === 'ports') return parent === 'spec' ? 'port' : 'containerPort';
  return field(MERGE_KEYS, list) as string | undefined;
}

function directive(value: unknown): unknown {
  const given = field(value, '$patch');
  if (given === undefined || given === 'delete' || given === 'replace' || given === 'merge') return given;
  throw new PatchError('$patch must be delete, replace or merge');
}

/** Items that the patch names come in its order; each of the others keeps its place before those that it preceded. */
function interleave(patched: unknown[], untouched: unknown[], position: (item: unknown) => number): unknown[] {
  const result: unknown[] = [];
  for (const item of patched) {
    while (untouched.length > 0 && position(untouched[0]) < position(item)) result.push(untouched.shift());
    result.push(item);
  }
  return [...result, ...untouched];
}

function mergeList(target: unknown[], patch: unknown[], name: string, key: string, order: unknown): unknown[] {
  const items = patch.filter((item) => directive(item) !== 'replace');
  if (items.length < patch.length) return items.map((item) => mergeObject({}, item, name));
  if (items.some((item) => field(item, key) === undefined))
    throw new PatchError(`each item of ${name} needs its ${key}`);

  const indexIn = (list: unknown[], item: unknown): number =>
    list.findIndex((other) => field(other, key) === field(item, key));
  const merged = [...target];
  for (const item of items) {
    const index = indexIn(merged, item);
    const kept = directive(item) === 'delete' ? [] : [mergeObject(merged[index], item, name)];
    merged.splice(index < 0 ? merged.length : index, 1, ...kept);
  }
  const named = isList(order) ? order : items;
  const patched = merged
    .filter((item) => indexIn(named, item) >= 0)
    .sort((a, b) => indexIn(named, a) - indexIn(named, b));
  return interleave(
    patched,
    merged.filter((item) => !patched.includes(item)),
    (item) => indexIn(target, item),
  );
}

function mergeObject(target: unknown, patch: unknown, name: string): JsonObject {
  if (!isObject(patch)) throw new PatchError(`${name || 'the patch'} must be an object`);
  const merged = new Map(isObject(target) && directive(patch) !== 'replace' ? Object.entries(target) : []);
  if (isList(patch.$retainKeys))
    for (const key of merged.keys()) if (!patch.$retainKeys.includes(key)) merged.delete(key);

  for (const [given, value] of Object.entries(patch)) {
    const [, instruction, key = given] = /^(\$\w+)(?:\/(.*))?$/.exec(given) ?? [];
    const held = merged.get(key);
    const by = mergeKey(key, name);
    if (instruction === '$deleteFromPrimitiveList' && isList(held) && isList(value))
      merged.set(
        key,
        held.filter((item) => !value.includes(item)),
      );
    else if (instruction === '$setElementOrder' && by && isList(held) && !(key in patch))
      merged.set(key, mergeList(held, [], key, by, value));
    else if (instruction) continue;
    else if (value === null || directive(value) === 'delete') merged.delete(key);
    else if (by && isList(value))
      merged.set(key, mergeList(isList(held) ? held : [], value, key, by, patch[`$setElementOrder/${key}`]));
    else merged.set(key, isObject(value) ? mergeObject(held, value, key) : value);
  }
  return Object.fromEntries(merged);
}

/** Applies a strategic merge patch, as `kubectl patch` does by default. Throws {@link PatchError}. */
export function strategicMergePatch(target: JsonObject, patch: unknown): JsonObject {
  return mergeObject(target, patch, '');
}
