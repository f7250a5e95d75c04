import type { LiveObject } from '../../apply/component.ts';
import { isForUsers } from '../resources.ts';
import type { ClusterSession } from '../session.ts';
import { groupOf, idOf, isTerminating, refOf } from '../../object/meta.ts';
import type { KubeObject, ResourceType } from '../../object/types.ts';

/** What an uninstall takes, and at what cost. */
export interface Inventory {
  /** Those that depend on others come first. */
  resources: LiveObject[];
  /** What the resources own, and so what goes with them. */
  dependents: LiveObject[];
  warnings: string[];
  refusals: string[];
}

function distinct(items: LiveObject[]): LiveObject[] {
  return [...new Map(items.map((item) => [idOf(refOf(item.live)), item])).values()];
}

/** By kind and not by UID, so that what a deleted resource has yet to take with it is found too. */
function goingWith(kinds: readonly ResourceType[], items: readonly LiveObject[]): LiveObject[] {
  const goes = ({ metadata: { ownerReferences = [] } }: KubeObject, within: readonly KubeObject[]): boolean =>
    ownerReferences.length > 0 &&
    ownerReferences.every(
      ({ apiVersion, kind, uid }) =>
        kinds.some((type) => type.kind === kind && groupOf(type.apiVersion) === groupOf(apiVersion)) ||
        items.some(({ live }) => live.metadata.uid === uid && !within.includes(live) && goes(live, [...within, live])),
    );
  return items.filter(({ live }) => goes(live, [live]));
}

export async function takeInventory(session: ClusterSession): Promise<Inventory> {
  const { operator, reconcilers } = session;
  const view = session.view();
  const resources: LiveObject[] = [];
  const [warnings, refusals] = [new Set<string>(), new Set<string>()];
  const forUsers = reconcilers.filter((one) => isForUsers(operator, one));
  for (const reconciler of forUsers) {
    for (const live of await view.list(reconciler.for)) {
      resources.push({ type: reconciler.for.type, live });
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Released reconcilers have only this name.
      const impact = await (reconciler.deletionImpact?.(live, view) ?? reconciler.stakes?.(live, view));
      for (const warning of impact?.warnings ?? []) warnings.add(warning);
      // Once a deletion has been accepted, it cannot be taken back, and holding it up helps nobody.
      if (impact?.refusal !== undefined && !isTerminating(live)) refusals.add(impact.refusal);
    }
  }
  const managed: LiveObject[] = [];
  for (const watch of reconcilers.flatMap(({ owns }) => owns))
    managed.push(...(await view.list(watch)).map((live) => ({ type: watch.type, live })));
  const kinds = forUsers.map((one) => one.for.type);
  const dependents = distinct(goingWith(kinds, managed));
  return { resources: distinct(resources).reverse(), dependents, warnings: [...warnings], refusals: [...refusals] };
}
