/** Thousands of objects of one kind differ in little but their names, so the cache holds their common parts once. */
import { isList, isObject, type JsonObject } from '../object/json.ts';

/** Among fewer objects than this, there is too little to gain. */
export const WORTH_SHARING_FROM = 100;

/** A watch's `trim` may return more than JSON, such as a date or a frozen part, and those are left alone. */
const isNode = (value: unknown): value is JsonObject =>
  (isList(value) || (isObject(value) && Object.getPrototypeOf(value) === Object.prototype)) && !Object.isFrozen(value);

/** Replaces, in place, each part of `value` that equals the same part of `like` by that part. The JSON stays the same. */
export function share<T>(value: T, like: unknown): T {
  // Equal texts are separate copies until one takes the other's place.
  if (value === like) return like as T;
  if (!isNode(value) || !isNode(like) || isList(value) !== isList(like)) return value;
  const node: JsonObject = value;
  const [keys, likeKeys] = [Object.keys(node), Object.keys(like)];
  let same = keys.length === likeKeys.length;
  let at = 0;
  for (const key of keys) {
    const isAligned = key === likeKeys[at++];
    if (isAligned || Object.hasOwn(like, key)) node[key] = share(node[key], like[key]);
    same &&= isAligned && node[key] === like[key];
  }
  return same ? (like as T) : value;
}
