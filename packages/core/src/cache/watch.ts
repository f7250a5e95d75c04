import { type Scope, scopeQuery } from '../client/scope.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';
import type { Transition } from './store.ts';

/** Some objects of one type, to keep in the cache. Scope it so that memory does not grow with other people's. */
export interface Watch<T extends KubeObject = KubeObject> extends Scope {
  type: ResourceType<T>;
  /** Keep `metadata` alone. */
  metadataOnly?: boolean;
  /**
   * Cuts an object down to what is needed, `name`, `namespace`, `uid` and `resourceVersion` included. A change
   * to the rest starts no pass. Watches of one scope share an informer only if they share this very function.
   */
  trim?(this: void, object: T): T;
  /** In a reconciler's `watches`: which changes start a pass though no pass read the object. Default: none. */
  triggers?(this: void, transition: Transition<T>): boolean;
}

/** Infers `T` from `type`, for the functions of a watch that stands in a list. */
export function watch<T extends KubeObject>(definition: Watch<T>): Watch<T> {
  return definition;
}

const trimIds = new WeakMap<object, number>();
let trims = 0;

const ids = new WeakMap<Watch, string>();

export function watchId(watched: Watch): string {
  const known = ids.get(watched);
  if (known !== undefined) return known;
  const { type, namespace, metadataOnly, trim } = watched;
  if (trim && !trimIds.has(trim)) trimIds.set(trim, ++trims);
  const scope = [type.namespaced ? namespace : undefined, ...Object.values(scopeQuery(watched))];
  const id = [type.apiVersion, type.plural, ...scope, metadataOnly, trim && trimIds.get(trim)].join(' ');
  ids.set(watched, id);
  return id;
}

export function describeWatch(watched: Watch): string {
  const { type, namespace } = watched;
  const selectors = Object.values(scopeQuery(watched)).join(',');
  return `${type.plural}${namespace && type.namespaced ? ` in ${namespace}` : ''}${selectors && ` (${selectors})`}`;
}

/** The type of an object, among those of some watches. */
export function typeOwned(watches: readonly Watch[], { apiVersion, kind }: KubeObject): ResourceType | undefined {
  return watches.find(({ type }) => type.kind === kind && type.apiVersion === apiVersion)?.type;
}
