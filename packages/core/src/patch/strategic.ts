/** Kubernetes' strategic merge patch. Its oddities are kept, since users' patches were written against them. */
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
  conditions: 'type',
};

const ORDER = '$setElementOrder/';
const WITHOUT = '$deleteFromPrimitiveList/';

/** A list, and how its items are told apart: by a key of theirs, or else by their value. */
interface List {
  name: string;
  key: string | undefined;
}

function listAt(name: string, parent: string): List {
  if (name === 'ports') return { name, key: parent === 'spec' ? 'port' : 'containerPort' };
  return { name, key: field(MERGE_KEYS, name) as string | undefined };
}

function identity({ name, key }: List, item: unknown): unknown {
  const id = key === undefined ? item : field(item, key);
  if (id === undefined) throw new PatchError(`each item of ${name} needs its ${key}`);
  return id;
}

function directive(value: unknown): 'delete' | 'replace' | undefined {
  const given = field(value, '$patch');
  if (given === undefined || given === 'delete' || given === 'replace') return given;
  throw new PatchError('$patch must be delete or replace');
}

/** A value with nothing to merge into is taken whole, less its nulls and whatever carries a `$patch`. */
function literal(value: unknown): unknown {
  const isData = (item: unknown): boolean => field(item, '$patch') === undefined;
  if (isList(value)) return value.filter(isData).map(literal);
  if (!isObject(value)) return value;
  if (!isData(value)) return undefined;
  const entries = Object.entries(value).filter(([, item]) => item !== null && isData(item));
  return Object.fromEntries(entries.map(([key, item]) => [key, literal(item)]));
}

/** Where each identity first appears. */
function positions(list: List, items: readonly unknown[]): Map<unknown, number> {
  return new Map(items.map((item, index) => [identity(list, item), index] as const).reverse());
}

/** Items that are `named` come in that order; each of the others stays ahead of those that it preceded `before`. */
function arrange(list: List, items: unknown[], named: unknown[], before: unknown[]): unknown[] {
  const [wanted, former] = [positions(list, named), positions(list, before)];
  const at = (order: Map<unknown, number>, item: unknown): number => order.get(identity(list, item)) ?? -1;
  const chosen = items.filter((item) => at(wanted, item) >= 0).sort((a, b) => at(wanted, a) - at(wanted, b));
  const others = items.filter((item) => at(wanted, item) < 0).sort((a, b) => at(former, a) - at(former, b));

  const result: unknown[] = [];
  let next = 0;
  for (const item of chosen) {
    while (next < others.length && at(former, others[next]) < at(former, item)) result.push(others[next++]);
    result.push(item);
  }
  return [...result, ...others.slice(next)];
}

/** The merged items, and the order in which a `$setElementOrder` takes the list to have been. */
function mergeList(list: List, target: unknown[], patch: unknown[]): { items: unknown[]; before: unknown[] } {
  if (list.name === 'finalizers')
    return { items: arrange(list, [...new Set([...target, ...patch])], patch, target), before: target };
  if (list.key === undefined) return { items: patch, before: target };

  // Deletions come first wherever they stand, and never touch what the same patch adds.
  const deleted = new Set(patch.filter((item) => directive(item) === 'delete').map((item) => identity(list, item)));
  const kept = target.filter((item) => !deleted.has(identity(list, item)));
  const given = patch.filter((item) => directive(item) === undefined);
  if (patch.some((item) => directive(item) === 'replace'))
    return { items: arrange(list, given, [], given), before: kept };

  const merged = [...kept];
  const places = positions(list, kept);
  for (const item of given) {
    const at = places.get(identity(list, item));
    if (at === undefined) places.set(identity(list, item), merged.push(item) - 1);
    else merged[at] = mergeObject(merged[at] as JsonObject, item as JsonObject, list.name);
  }
  // Kubernetes edits the list in place, so new items count as old ones as far as deletions made room for them.
  return { items: arrange(list, merged, given, kept), before: merged.slice(0, target.length) };
}

function mergeInOrder(list: List, held: unknown, patch: unknown, order: unknown): unknown[] | undefined {
  if (!isList(order) || !(held === undefined || isList(held)) || !(patch === undefined || isList(patch)))
    throw new PatchError(`${ORDER}${list.name} must be a list, and be about one`);
  const given = (patch ?? []).filter((item) => directive(item) === undefined);
  let found = 0;
  for (const item of order) if (found < given.length && identity(list, item) === identity(list, given[found])) found++;
  if (order.length > 0 && found < given.length)
    throw new PatchError(`${ORDER}${list.name} must name the patch's items, in the patch's order`);

  if (!held) return patch && arrange(list, literal(patch) as unknown[], order, []);
  const { items, before } = patch ? mergeList(list, held, patch) : { items: held, before: held };
  return arrange(list, items, order, before);
}

function retained(target: JsonObject, { $retainKeys: keys, ...patch }: JsonObject): [string, unknown][] {
  if (keys === undefined) return Object.entries(target);
  if (!isList(keys)) throw new PatchError('$retainKeys must be a list');
  const listed = new Set(keys);
  const isSet = (key: string): boolean => patch[key] !== null && !key.startsWith(ORDER) && !key.startsWith(WITHOUT);
  const stray = Object.keys(patch).find((key) => isSet(key) && !listed.has(key));
  if (stray !== undefined) throw new PatchError(`$retainKeys must list ${stray}, which the patch sets`);
  return Object.entries(target).filter(([key]) => listed.has(key));
}

function mergeValue(held: unknown, value: unknown, key: string, parent: string): unknown {
  if (isObject(held) && isObject(value)) return mergeObject(held, value, key);
  if (isList(held) && isList(value)) return mergeList(listAt(key, parent), held, value).items;
  return literal(value) ?? undefined;
}

function mergeObject(target: JsonObject, patch: JsonObject, name: string): JsonObject {
  // A deleted map is left empty. Only null removes its key.
  if (directive(patch) === 'delete') return {};
  if (directive(patch) === 'replace')
    return Object.fromEntries(Object.entries(patch).filter(([key]) => key !== '$patch'));

  const merged = new Map(retained(target, patch));
  for (const [key, value] of Object.entries(patch)) {
    if (!key.startsWith(ORDER)) continue;
    const list = listAt(key.slice(ORDER.length), name);
    merged.set(list.name, mergeInOrder(list, merged.get(list.name), field(patch, list.name), value));
  }
  for (const [key, value] of Object.entries(patch)) {
    if (key === '$retainKeys' || key.startsWith(ORDER) || Object.hasOwn(patch, ORDER + key)) continue;
    if (key.startsWith(WITHOUT)) {
      const [list, unwanted] = [key.slice(WITHOUT.length), new Set(isList(value) ? value : [])];
      const held = merged.get(list);
      if (isList(held))
        merged.set(
          list,
          held.filter((item) => !unwanted.has(item)),
        );
    } else merged.set(key, mergeValue(merged.get(key), value, key, name));
  }
  return Object.fromEntries([...merged].filter(([, value]) => value !== undefined));
}

/** Applies a strategic merge patch, as `kubectl patch` does by default. Throws {@link PatchError}. */
export function strategicMergePatch(target: JsonObject, patch: unknown): JsonObject {
  if (!isObject(patch)) throw new PatchError('the patch must be an object');
  return mergeObject(target, patch, '');
}

/** Where the patch replaces a map that the object did not have. Kubernetes then drops the replacement without a word. */
export function droppedReplacements(patch: unknown, result: unknown, path: readonly string[] = []): string[] {
  const { key } = listAt(path.at(-1) ?? '', path.at(-2) ?? '');
  if (isList(patch))
    return patch.flatMap((item) => {
      const merged = isList(result) && key ? result.find((one) => field(one, key) === field(item, key)) : undefined;
      return merged === undefined ? [] : droppedReplacements(item, merged, path);
    });
  if (!isObject(patch)) return [];
  if (result === undefined && patch.$patch === 'replace') return [path.join('.')];
  return Object.entries(patch).flatMap(([name, value]) =>
    droppedReplacements(value, field(result, name), [...path, name]),
  );
}
