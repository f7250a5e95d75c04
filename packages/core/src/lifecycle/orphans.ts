import type { ReadPass } from '../apply/pass.ts';
import type { View } from '../cache/view.ts';
import { typeOwned, type Watch } from '../cache/watch.ts';
import { hasCode } from '../client/errors.ts';
import { isControlledBy } from '../object/meta.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';

/** A sole resource lists names, which takes the fewest requests. For one of many, that would bring all the others'. */
async function namesakes(
  view: View,
  type: ResourceType,
  objects: KubeObject[],
  oneOfMany = false,
): Promise<KubeObject[]> {
  try {
    if (oneOfMany)
      return (await Promise.all(objects.map(({ metadata }) => view.fetch(type, metadata)))).flatMap((one) => one ?? []);
  } catch (error) {
    // A role may grant `list` and no `get`.
    if (!hasCode(error, 403)) throw error;
  }
  return view.fetchAll(type, { namespace: objects[0]?.metadata.namespace, metadataOnly: true });
}

/**
 * The objects that already bear a name that the resource wants, and are not its own. They need not carry our labels, so
 * the API server is asked. Those found are watched until they go.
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
      const existing = await namesakes(view, type, objects, hasSiblings);
      const taken = existing.filter((object) => names.has(object.metadata.name) && !isControlledBy(object, resource));
      return Promise.all(taken.map(({ metadata }) => view.get(type, metadata)));
    }),
  );
  return found.flat().filter((object) => object !== undefined);
}
