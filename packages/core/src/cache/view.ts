import { inScope, type Scope } from '../client/scope.ts';
import type { KubeObject, Locator, ResourceType } from '../object/types.ts';
import type { Watch } from './watch.ts';

/**
 * What a pass sees of the cluster. Whatever it reads, it watches: a change to the answer starts another pass, and a
 * watch that no pass reads any more is closed. Objects are shared with the cache, so never edit them.
 */
export interface View {
  /** Whether the cluster serves this API. An API that is not served has no objects. */
  serves(type: ResourceType): Promise<boolean>;
  /** One object: from a running watch that holds it, else from a new watch on its name. */
  get<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined>;
  /** The objects of a watch, sorted by namespace and name. */
  list<T extends KubeObject>(watch: Watch<T>): Promise<T[]>;
  /**
   * One object that the reconciler itself writes. It opens no watch: a miss in the watches of `owns` is checked with
   * one request, or with none on a first install, where the create that follows is the check.
   */
  owned<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined>;
  /** Asks the API server, on every call, and watches nothing: for what RBAC lets us read but not watch. */
  fetch<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined>;
  /** As `fetch`, for a list. */
  fetchAll<T extends KubeObject>(type: ResourceType<T>, scope?: Scope & { metadataOnly?: boolean }): Promise<T[]>;
}

/** A cluster with nothing but these objects, which serves their APIs, Kubernetes' own and `apis`. `render` runs against one. */
export function fixedView(objects: readonly KubeObject[], apis: readonly ResourceType[] = []): View {
  const all = <T extends KubeObject>(type: ResourceType<T>, scope: Scope = {}): T[] =>
    objects.filter(
      (object): object is T =>
        object.kind === type.kind && object.apiVersion === type.apiVersion && inScope(scope, object),
    );
  const one = <T extends KubeObject>(type: ResourceType<T>, { name, namespace }: Locator): Promise<T | undefined> =>
    Promise.resolve(all(type, { name, namespace })[0]);
  return {
    serves: (type) =>
      Promise.resolve(
        type.builtIn === true ||
          apis.some((api) => api.kind === type.kind && api.apiVersion === type.apiVersion) ||
          objects.some(({ apiVersion }) => apiVersion === type.apiVersion),
      ),
    get: one,
    owned: one,
    fetch: one,
    list: (watch) => Promise.resolve(all(watch.type, watch)),
    fetchAll: (type, scope) => Promise.resolve(all(type, scope)),
  };
}
