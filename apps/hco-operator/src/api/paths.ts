/** Edits of plain JSON by dotted path. The paths are ours, never a user's. */
import { field, isObject, type JsonObject, valueAt } from '@operators/core';

export function read(root: unknown, path: string): unknown {
  return valueAt(root, path.split('.'));
}

/** Sets a value, with the objects that lead to it. `undefined` sets nothing. */
export function put(root: JsonObject, path: string, value: unknown): void {
  if (value === undefined) return;
  const [step = '', ...rest] = path.split('.');
  const child = field(root, step);
  if (rest.length === 0) root[step] = value;
  else put(isObject(child) ? child : (root[step] = {}), rest.join('.'), value);
}

/** Removes a value and returns it. The objects that led to it go too, once they are empty. */
export function take(root: JsonObject, path: string): unknown {
  const [step = '', ...rest] = path.split('.');
  const child = field(root, step);
  const value = rest.length === 0 ? child : isObject(child) ? take(child, rest.join('.')) : undefined;
  if (rest.length === 0 || (isObject(child) && Object.keys(child).length === 0)) Reflect.deleteProperty(root, step);
  return value;
}
