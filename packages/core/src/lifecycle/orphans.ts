import type { View } from '../cache/view.ts';
import { typeOwned, type Watch } from '../cache/watch.ts';
import { isControlledBy } from '../object/meta.ts';
import type { KubeObject } from '../object/types.ts';

/**
 * The objects that already bear a name that `resource` wants, and are not its own. They need not carry our labels, so
 * this lists names, once per kind. Those found are watched until they go.
 */
export async function findOrphans(
  view: View,
  owns: readonly Watch[],
  resource: KubeObject,
  desired: readonly KubeObject[],
): Promise<KubeObject[]> {
  const groups = Map.groupBy(desired, ({ apiVersion, kind, metadata }) =>
    [apiVersion, kind, metadata.namespace].join(' '),
  );
  const found = await Promise.all(
    [...groups.values()].map(async (objects) => {
      const [first] = objects as [KubeObject];
      const type = typeOwned(owns, first);
      if (!type) return [];
      const names = new Set(objects.map(({ metadata }) => metadata.name));
      const existing = await view.fetchAll(type, { namespace: first.metadata.namespace, metadataOnly: true });
      const taken = existing.filter((object) => names.has(object.metadata.name) && !isControlledBy(object, resource));
      return Promise.all(taken.map(({ metadata }) => view.get(type, metadata)));
    }),
  );
  return found.flat().filter((object) => object !== undefined);
}
