import type { ReadPass } from '../apply/pass.ts';
import { typeOwned, type Watch } from '../cache/watch.ts';
import { isControlledBy } from '../object/meta.ts';
import type { KubeObject } from '../object/types.ts';

/**
 * The objects that already bear a name that the resource wants, and are not its own. They need not carry our labels, so
 * the API server is asked. A sole resource lists names, once per kind, which takes the fewest requests. One of many asks
 * for each name, since its list would hold all the others' objects. Those found are watched until they go.
 */
export async function findOrphans(
  { view, resource, hasSiblings }: ReadPass,
  owns: readonly Watch[],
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
      const existing = hasSiblings
        ? (await Promise.all(objects.map(({ metadata }) => view.fetch(type, metadata)))).flatMap((one) => one ?? [])
        : await view.fetchAll(type, { namespace: first.metadata.namespace, metadataOnly: true });
      const taken = existing.filter((object) => names.has(object.metadata.name) && !isControlledBy(object, resource));
      return Promise.all(taken.map(({ metadata }) => view.get(type, metadata)));
    }),
  );
  return found.flat().filter((object) => object !== undefined);
}
