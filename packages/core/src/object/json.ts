export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** Reads a key that is the object's own, so that `constructor` and `__proto__` are keys like any other. */
export function field(value: unknown, key: string): unknown {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function valueAt(value: unknown, path: readonly string[]): unknown {
  return path.reduce(field, value);
}

/** A deep copy as the API server would receive it: without `undefined`, and sharing no part with itself. */
export function copy<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);
}

/** Deep equality of JSON values. A key set to `undefined` counts as absent. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, i) => equal(item, b[i]));
  return !isList(b) && equalObjects(a as JsonObject, b as JsonObject);
}

/** This runs more than anything else, and with no optimiser, so it spares every call and allocation that it can. */
function equalObjects(a: JsonObject, b: JsonObject): boolean {
  for (const key in a) {
    const other = Object.hasOwn(b, key) ? b[key] : undefined;
    if (a[key] !== other && Object.hasOwn(a, key) && !equal(a[key], other)) return false;
  }
  for (const key in b) if (!Object.hasOwn(a, key) && Object.hasOwn(b, key) && b[key] !== undefined) return false;
  return true;
}

/** JSON with sorted keys: equal values give equal text. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, node: unknown) =>
    isObject(node) ? Object.fromEntries(Object.entries(node).sort(([a], [b]) => (a < b ? -1 : 1))) : node,
  );
}

/** `undefined` when the text is not JSON. */
export function parseJson(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** How deeply users' input may nest. The largest CRDs reach about 40 levels. */
export const DEEPEST = 100;

/** Measured on the text, so that nothing recursive ever meets a deep value. */
export function isDeeperThan(limit: number, json: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < json.length && depth <= limit; at++) {
    const character = json[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += Number(character === '\\');
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > limit;
}

/** Applies an RFC 7386 merge patch, and leaves both arguments as they are. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const merged = new Map(isObject(target) ? Object.entries(target) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else if (value !== undefined) merged.set(key, mergePatch(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

/** The RFC 7386 merge patch that turns `before` into `after`. */
export function mergePatchBetween(before: JsonObject, after: JsonObject): JsonObject {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return Object.fromEntries(
    keys.flatMap((key) => {
      const [from, to] = [field(before, key), field(after, key)];
      if (equal(from, to)) return [];
      return [[key, isObject(from) && isObject(to) ? mergePatchBetween(from, to) : (to ?? null)]];
    }),
  );
}
