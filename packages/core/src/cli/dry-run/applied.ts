/** Merges a user's object into the live one as `kubectl apply` does, on the client or on the server. Pure. */
import { InvalidInput, type Problem } from '../../errors.ts';
import { fieldPath } from '../../input/validate.ts';
import { canonical, equal, field, isList, isObject, type JsonObject, parseJson } from '../../object/json.ts';
import type { KubeObject } from '../../object/types.ts';
import { type ApplyFlags, belongsTo, fieldsOf, lastApplied, managerFor } from './appliers.ts';

/** A map or a list, as its parts by their names in `fieldsV1`. */
type Parts = Map<string, unknown>;

type Side = 'client' | 'server';

/** How a value divides into parts that are merged one by one. */
interface Shape {
  split(value: unknown): Parts;
  join(parts: Parts): unknown;
}

const MAP: Shape = {
  split: (value) => new Map(Object.entries(isObject(value) ? value : {}).map(([key, item]) => [`f:${key}`, item])),
  join: (parts) => Object.fromEntries([...parts].map(([name, item]) => [name.slice(2), item])),
};

function listShape(nameOf: (item: unknown) => string): Shape {
  return {
    split: (value) => new Map((isList(value) ? value : []).map((item) => [nameOf(item), item])),
    join: (parts) => [...parts.values()],
  };
}

/** `fieldsV1` names each item of a list that is merged by item, so no schema is needed. Other lists have no shape. */
function shapeOfList(fields: unknown): Shape | undefined {
  const names = Object.keys(isObject(fields) ? fields : {}).filter((name) => /^[kv]:/.test(name));
  if (names[0] === undefined) return undefined;
  if (names[0].startsWith('v:')) return listShape((item) => `v:${canonical(item)}`);
  const keys = Object.keys(parseJson(names[0].slice(2)) ?? {});
  // A port's protocol is the one key that has a default.
  const valueOf = (item: unknown, key: string): unknown => field(item, key) ?? (key === 'protocol' ? 'TCP' : undefined);
  return listShape((item) => `k:${canonical(Object.fromEntries(keys.map((key) => [key, valueOf(item, key)])))}`);
}

/**
 * A list takes the file's order, and an item that only the cluster has stays before those that it preceded. The server
 * also puts it before new items, and before any that the file moves back.
 */
function ordered(stated: Parts, live: Parts, side: Side): string[] {
  const places = new Map([...live.keys()].map((name, place) => [name, place]));
  const others = [...live.keys()].filter((name) => !stated.has(name)).reverse();
  const shared = [...stated.keys()].flatMap((name) => places.get(name) ?? []).reverse();
  const names: string[] = [];
  let reached = -1;
  for (const name of stated.keys()) {
    const next = shared.at(-1) ?? Infinity;
    reached = side === 'client' ? (places.get(name) ?? -1) : next < reached ? Infinity : next;
    while ((places.get(others.at(-1) ?? '') ?? Infinity) < reached) names.push(...others.splice(-1));
    names.push(name);
    if (places.has(name)) shared.pop();
  }
  return [...names, ...others.reverse()];
}

/** `merge` gives each part's new value, or `undefined` to remove it. */
function mergeParts(
  shape: Shape,
  values: { stated: unknown; live: unknown; side: Side },
  merge: (name: string, stated: unknown, live: unknown) => unknown,
): unknown {
  const [stated, live] = [shape.split(values.stated), shape.split(values.live)];
  const parts = ordered(stated, live, values.side).map(
    (name) => [name, merge(name, stated.get(name), live.get(name))] as const,
  );
  return shape.join(new Map(parts.filter(([, value]) => value !== undefined)));
}

/** `fields` is given for Kubernetes' own kinds alone: kubectl replaces the lists of any other kind whole. */
function onClient(stated: unknown, live: unknown, last: unknown, fields: unknown): unknown {
  if (stated === undefined) return last === undefined ? live : undefined;
  // A custom resource's patch leaves out a null that the last file had too.
  if (stated === null) return last === null && fields === undefined ? live : undefined;
  const shape = isObject(stated) ? MAP : isList(stated) ? shapeOfList(fields) : undefined;
  if (!shape) return stated;
  const before = shape.split(last);
  return mergeParts(shape, { stated, live, side: 'client' }, (name, one, other) =>
    onClient(one, other, before.get(name), fields && (field(fields, name) ?? {})),
  );
}

/** One place in an object: the nodes of `fieldsV1` that the applier, the others and all of them have there. */
interface Owners {
  path: string[];
  own: unknown;
  others: unknown;
  all: unknown;
}

function onServer(stated: unknown, live: unknown, { path, own, others, all }: Owners, conflicts: Problem[]): unknown {
  if (live === undefined) return stated;
  if (stated === undefined && own === undefined) return live;
  if (stated === undefined && others === undefined) return undefined;
  // A map that is owned with none of its fields is atomic, unless it is a `spec: {}`.
  const isWhole = path.length > 1 && equal(all, {}) && !equal(stated, {});
  const shape = isList(live) ? shapeOfList(all) : isObject(live) && !isWhole ? MAP : undefined;
  if (shape)
    return mergeParts(shape, { stated, live, side: 'server' }, (name, one, other) => {
      const inner = { own: field(own, name), others: field(others, name), all: field(all, name) };
      // To own one field of an item is not enough to keep the item.
      const isShared = equal(inner.others, {}) || field(inner.others, '.') !== undefined;
      if (name.startsWith('k:') && one === undefined && !isShared) inner.others = undefined;
      return onServer(one, other, { ...inner, path: [...path, name.slice(2)] }, conflicts);
    });
  if (stated === undefined) return live;
  if (others !== undefined && !equal(stated, live))
    conflicts.push({ field: fieldPath(path), message: 'another field manager owns it; --force-conflicts takes it' });
  return stated;
}

/** What a user's file can say of an object. The rest is the API server's, or the operator's. */
function settable({ status, metadata, ...rest }: JsonObject): JsonObject {
  const { labels, annotations = {}, finalizers, ownerReferences } = (metadata ?? {}) as JsonObject;
  return { ...rest, metadata: { labels, annotations, finalizers, ownerReferences } };
}

/** The result may hold nulls, and has no defaults yet. Throws {@link InvalidInput} where `--server-side` conflicts. */
export function asApplied<T extends KubeObject>(stated: T, live: T | undefined, flags: ApplyFlags, builtIn = false): T {
  if (!live) return stated;
  const entries = live.metadata.managedFields ?? [];
  const all = fieldsOf(entries);
  const manager = managerFor(stated, live, flags);
  const { status, ...current } = live;
  if (manager === undefined)
    return onClient(settable(stated), current, settable(lastApplied(live)), builtIn ? all : undefined) as T;

  const own = fieldsOf(entries.filter((entry) => belongsTo(manager, entry)));
  const others = fieldsOf(entries.filter((entry) => !belongsTo(manager, entry)));
  const conflicts: Problem[] = [];
  const merged = onServer(settable(stated), current, { path: [], own, others, all }, conflicts);
  if (flags.serverSide && !flags.forceConflicts && conflicts.length > 0) throw new InvalidInput(conflicts);
  return merged as T;
}
