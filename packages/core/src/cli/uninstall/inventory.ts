import { isForUsers } from '../resources.ts';
import type { ClusterSession } from '../session.ts';
import { groupOf, idOf, isTerminating, refOf } from '../../object/meta.ts';
import type { KubeObject, ResourceType } from '../../object/types.ts';

export interface Item {
  type: ResourceType;
  object: KubeObject;
}

/** What an uninstall takes, and at what cost. */
export interface Inventory {
  /** Those that depend on others come first. */
  resources: Item[];
  /** What the resources own, and so what goes with them. */
  dependents: Item[];
  warnings: string[];
  refusals: string[];
}

function distinct(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [idOf(refOf(item.object)), item])).values()];
}

/** By kind and not by UID, so that what a deleted resource has yet to take with it is found too. */
function goingWith(kinds: readonly ResourceType[], items: readonly Item[]): Item[] {
  const goes = ({ metadata: { ownerReferences = [] } }: KubeObject, within: readonly KubeObject[]): boolean =>
    ownerReferences.length > 0 &&
    ownerReferences.every(
      ({ apiVersion, kind, uid }) =>
        kinds.some((type) => type.kind === kind && groupOf(type.apiVersion) === groupOf(apiVersion)) ||
        items.some(
          ({ object }) => object.metadata.uid === uid && !within.includes(object) && goes(object, [...within, object]),
        ),
    );
  return items.filter(({ object }) => goes(object, [object]));
}

export async function takeInventory(session: ClusterSession): Promise<Inventory> {
  const { operator, reconcilers } = session;
  const view = session.view();
  const inventory: Inventory = { resources: [], dependents: [], warnings: [], refusals: [] };
  const forUsers = reconcilers.filter((one) => isForUsers(operator, one));
  for (const reconciler of forUsers) {
    for (const object of await view.list(reconciler.for)) {
      inventory.resources.push({ type: reconciler.for.type, object });
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Released reconcilers have only this name.
      const impact = reconciler.deletionImpact?.(object, view) ?? reconciler.stakes?.(object, view);
      const { warnings = [], refusal } = (await impact) ?? {};
      inventory.warnings.push(...warnings);
      // Once a deletion has been accepted, it cannot be taken back, and holding it up helps nobody.
      if (refusal !== undefined && !isTerminating(object)) inventory.refusals.push(refusal);
    }
  }
  const managed: Item[] = [];
  for (const watch of reconcilers.flatMap(({ owns }) => owns))
    managed.push(...(await view.list(watch)).map((object) => ({ type: watch.type, object })));
  const kinds = forUsers.map((one) => one.for.type);
  inventory.dependents = goingWith(kinds, managed);
  return {
    resources: distinct(inventory.resources).reverse(),
    dependents: distinct(inventory.dependents),
    warnings: [...new Set(inventory.warnings)],
    refusals: [...new Set(inventory.refusals)],
  };
}
