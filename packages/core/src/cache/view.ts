import { inScope, type Scope } from '../client/scope.ts';
import { isControlledBy, isType } from '../object/meta.ts';
import type { KubeObject, Locator, ResourceType, StringMap } from '../object/types.ts';
import type { Watch } from './watch.ts';

/** Some of the objects of a watch. Many resources can each read their own from one watch, and hear of no others. */
export type Selection = { controlledBy: KubeObject } | { labels: StringMap };

export function isSelected(object: KubeObject, only: Selection | undefined): boolean {
  return !only || ('labels' in only ? inScope(only, object) : isControlledBy(object, only.controlledBy));
}

/**
 * What a pass sees of the cluster. Whatever it reads, it watches: a change to the answer starts another pass, and a
 * watch that no pass reads any more is closed. Objects are shared with the cache, so never edit them.
 */
export interface View {
  /** Whether the cluster serves this API. An API that is not served has no objects. */
  serves(type: ResourceType): Promise<boolean>;
  /**
   * One object: from a running watch that holds it, else from a new watch on its name. `part` picks what the reader
   * depends on, and then a change to the rest starts no pass.
   */
  get<T extends KubeObject>(type: ResourceType<T>, at: Locator, part?: (object: T) => unknown): Promise<T | undefined>;
  /** The objects of a watch, sorted by namespace and name. */
  list<T extends KubeObject>(watch: Watch<T>, only?: Selection): Promise<T[]>;
  /**
   * One object that the reconciler itself writes. It opens no watch: a miss in the watches of `owns` is checked with
   * one request, or with none on a first install, where the create that follows is the check.
   */
  owned<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined>;
  /** Asks the API server, on every call, and watches nothing: for what RBAC lets us read but not watch. */
  fetch<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined>;
  /** As `fetch`, for a list. `trim` saves memory, and a preview may return objects that it has not seen. */
  fetchAll<T extends KubeObject>(type: ResourceType<T>, scope?: Omit<Watch<T>, 'type' | 'triggers'>): Promise<T[]>;
}

/** A view that watches nothing, from the three ways to ask. */
export function unwatchedView(serves: View['serves'], get: View['get'], list: View['list']): View {
  return {
    serves,
    get,
    owned: get,
    fetch: get,
    list: async (watch, only) => (await list(watch)).filter((object) => isSelected(object, only)),
    fetchAll: (type, scope) => list({ ...scope, type }),
  };
}

/** A cluster with only these objects. It serves their APIs, Kubernetes' own and `apis`. `render` runs against one. */
export function fixedView(objects: readonly KubeObject[], apis: readonly ResourceType[] = []): View {
  const select = <T extends KubeObject>(type: ResourceType<T>, scope: Scope): T[] =>
    objects.filter((object): object is T => isType(object, type) && inScope(scope, object));
  const serves = ({ builtIn, apiVersion, kind }: ResourceType): boolean =>
    builtIn === true ||
    apis.some((api) => api.kind === kind && api.apiVersion === apiVersion) ||
    objects.some((object) => object.apiVersion === apiVersion);
  return unwatchedView(
    (type) => Promise.resolve(serves(type)),
    (type, { name, namespace }) => Promise.resolve(select(type, { name, namespace })[0]),
    (watch) => Promise.resolve(select(watch.type, watch)),
  );
}
