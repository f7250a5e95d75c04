/** The Go operators decode a patched object into a struct, which takes a field's name in any letter case. */
import { equal, field, isList, isObject, type JsonObject } from '../object/json.ts';

/**
 * The fields of each kind, and of each type within it, separated by spaces. `name:type` has fields of its own, or is a
 * list of such items; `*` stands for a map's keys. Below a bare name, anything goes.
 */
export type FieldNames = Readonly<Record<string, string>>;

export interface MatchOptions {
  /** Of two spellings the later wins. With this, that is the later in the alphabet, as after a strategic patch. */
  sorted?: boolean;
  /** Keys that match no field stay, for an API server that may know more of them. */
  keepUnknown?: boolean;
}

export interface MatchedFields {
  object: JsonObject;
  /** The paths of the keys that match no field. */
  unknown: string[];
  /** The paths of the keys that lost to another spelling. */
  overridden: string[];
}

/** A second spelling is decoded over what the first left, and a list's items by their position. */
function overlay(under: unknown, over: unknown): unknown {
  if (isList(under) && isList(over)) return over.map((item, index) => overlay(under[index], item));
  if (!isObject(under) || !isObject(over)) return over;
  const laid = Object.entries(over).map(([key, value]) => [key, overlay(field(under, key), value)] as const);
  return Object.fromEntries([...Object.entries(under), ...laid]);
}

/** By lower-case name, each field's own spelling and its type. */
function fieldsOf(text: string): Map<string, string[]> {
  return new Map(text.split(' ').map((entry) => [entry.replace(/:.*/, '').toLowerCase(), entry.split(':')]));
}

/** Respells an object's keys as the fields of its kind, and says which had no effect. The object is not changed. */
export function matchFields(
  object: object,
  kind: string,
  names: FieldNames,
  options: MatchOptions = {},
): MatchedFields {
  const [unknown, overridden]: [string[], string[]] = [[], []];

  function match(value: unknown, type: string | undefined, path: string): unknown {
    const text = type === undefined ? undefined : field(names, type);
    if (typeof text !== 'string') return value;
    if (isList(value)) return value.map((item, index) => match(item, type, `${path}[${index}]`));
    if (!isObject(value)) return value;

    const fields = fieldsOf(text);
    const anyKey = fields.get('*');
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    // The keys take their places first, so that they keep their order.
    const result = new Map<string, unknown>(entries.map(([key]) => [key, undefined]));
    if (options.sorted) entries.sort(([a], [b]) => (a < b ? -1 : 1));
    const respelt: { name: string; at: string; item: unknown }[] = [];
    for (const [key, given] of entries) {
      const at = path === '' ? key : `${path}.${key}`;
      const [name, itemType]: (string | undefined)[] = anyKey
        ? [key, anyKey[1]]
        : (fields.get(key.toLowerCase()) ?? []);
      if (name === undefined) {
        unknown.push(at);
        if (options.keepUnknown) result.set(key, given);
        continue;
      }
      const item = match(given, itemType, at);
      result.set(name, overlay(result.get(name), item));
      if (name !== key) respelt.push({ name, at, item });
    }
    for (const { name, at, item } of respelt)
      if (!equal(overlay(result.get(name), item), result.get(name))) overridden.push(at);
    return Object.fromEntries([...result].filter(([, item]) => item !== undefined));
  }

  return { object: match(object, kind, '') as JsonObject, unknown, overridden };
}
