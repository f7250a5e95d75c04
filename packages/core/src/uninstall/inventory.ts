import { isForUsers } from '../cli/resources.ts';
import type { Visit } from '../cli/visit.ts';
import { idOf, refOf } from '../object/meta.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';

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

export async function takeInventory(visit: Visit): Promise<Inventory> {
  const { operator, reconcilers } = visit;
  const view = visit.view();
  const inventory: Inventory = { resources: [], dependents: [], warnings: [], refusals: [] };
  for (const reconciler of reconcilers.filter((one) => isForUsers(operator, one))) {
    for (const object of await view.list(reconciler.for)) {
      inventory.resources.push({ type: reconciler.for.type, object });
      const { warnings = [], refusal } = (await reconciler.stakes?.(object, view)) ?? {};
      inventory.warnings.push(...warnings);
      // Once a deletion has been accepted, it cannot be taken back, and holding it up helps nobody.
      if (refusal !== undefined && object.metadata.deletionTimestamp === undefined) inventory.refusals.push(refusal);
    }
  }
  const owners = new Set(inventory.resources.map(({ object }) => object.metadata.uid));
  for (const watch of reconcilers.flatMap(({ owns }) => owns)) {
    for (const object of await view.list(watch)) {
      const references = object.metadata.ownerReferences ?? [];
      if (references.length > 0 && references.every(({ uid }) => owners.has(uid)))
        inventory.dependents.push({ type: watch.type, object });
    }
  }
  return {
    resources: distinct(inventory.resources).reverse(),
    dependents: distinct(inventory.dependents),
    warnings: [...new Set(inventory.warnings)],
    refusals: [...new Set(inventory.refusals)],
  };
}
