import type { Cache } from '../cache/cache.ts';
import type { View } from '../cache/view.ts';
import type { Watch } from '../cache/watch.ts';
import type { KubeObject, Locator, ResourceType } from '../object/types.ts';

/** A view that asks the API server every time and watches nothing: admission is rare, and must not judge by old news. */
export function directView({ client, discovery }: Cache, signal?: AbortSignal): View {
  const one = async <T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> =>
    (await discovery.serves(type)) ? client.get(type, at, { signal }) : undefined;
  const all = async <T extends KubeObject>(watch: Watch<T>): Promise<T[]> =>
    (await discovery.serves(watch.type)) ? (await client.list(watch.type, { ...watch, signal })).items : [];
  return {
    serves: (type) => discovery.serves(type),
    get: one,
    owned: one,
    fetch: one,
    list: all,
    fetchAll: (type, scope) => all({ ...scope, type }),
  };
}
