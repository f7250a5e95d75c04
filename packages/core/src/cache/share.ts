/** Thousands of objects of one kind differ in little but their names, so the cache holds their common parts once. */
import { isList, type JsonObject } from '../object/json.ts';

/** Among fewer objects than this, there is too little to gain. */
export const WORTH_SHARING_FROM = 100;

const isNode = (value: unknown): value is JsonObject => typeof value === 'object' && value !== null;

/** Replaces, in place, each part of `value` that equals the same part of `like` by that part. The JSON stays the same. */
export function share<T>(value: T, like: unknown): T {
  // Equal texts are separate copies until one takes the other's place.
  if (value === like) return like as T;
  if (!isNode(value) || !isNode(like) || isList(value) !== isList(like)) return value;
  const node: JsonObject = value;
  const keys = Object.keys(node);
  let same = keys.length === Object.keys(like).length;
  for (const key of keys) {
    if (!Object.hasOwn(like, key)) same = false;
    else if ((node[key] = share(node[key], like[key])) !== like[key]) same = false;
  }
  return same ? (like as T) : value;
}
