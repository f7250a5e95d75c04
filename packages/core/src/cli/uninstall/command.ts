import { UsageError } from '../../errors.ts';
import { describe, keyOf, refOf } from '../../object/meta.ts';
import type { Operator } from '../../runtime/operator.ts';
import { type Inventory, takeInventory } from './inventory.ts';
import { awaitRemoval, deleteAll } from './removal.ts';
import { withLocalOperator } from './local-operator.ts';
import { wantedKinds } from '../resources.ts';
import type { Terminal } from '../terminal.ts';
import { asLines, type Paint, painter, printable } from '../text.ts';
import { type ClusterFlags, type ClusterSession, withSession } from '../session.ts';

export interface UninstallFlags extends ClusterFlags {
  yes?: boolean;
  dryRun?: boolean;
  /** Milliseconds. */
  timeout: number;
}

function printInventory({ resources, dependents, warnings }: Inventory, paint: Paint): string[] {
  const kinds = [...Map.groupBy(dependents, ({ type }) => type.kind)].sort(([a], [b]) => (a < b ? -1 : 1));
  return [
    paint('bold', 'This deletes:'),
    ...resources.map(({ live }) => `  ${describe(refOf(live))}`),
    ...kinds.map(([kind, items]) => `  ${kind} ${items.map(({ live }) => keyOf(live.metadata)).join(', ')}`),
    ...warnings.map((warning) => paint('yellow', `Warning: ${warning}`)),
  ];
}

function operatorRemoval({ operator, deployment, startup: { namespace } }: ClusterSession): string {
  const release = deployment?.metadata.annotations?.['meta.helm.sh/release-name'];
  if (release !== undefined) return `helm uninstall ${release} -n ${namespace}`;
  return `${operator.name} manifests -n ${namespace} --without-namespace | kubectl delete --ignore-not-found -f -`;
}

/** Returns 0 when nothing is left, and 1 when the user said no. */
export function uninstall(operator: Operator, flags: UninstallFlags, terminal: Terminal): Promise<number> {
  const say = (line: string): void => terminal.out(`${printable(line)}\n`);
  return withSession(operator, flags, terminal, async (cluster) => {
    const inventory = await takeInventory(cluster);
    const { resources, dependents, refusals } = inventory;
    if (resources.length + dependents.length === 0) {
      say(`There is no ${wantedKinds(operator, cluster.reconcilers)}, so nothing to uninstall.`);
      return 0;
    }
    if (refusals.length > 0) throw new UsageError(`nothing was deleted: ${printable(refusals.join('; '))}`);
    terminal.out(asLines(printInventory(inventory, painter(terminal))));
    if (flags.dryRun) return 0;
    if (!flags.yes && !/^y(es)?$/i.test((await terminal.ask?.('Delete all this? [y/N] '))?.trim() ?? '')) {
      terminal.err('Nothing was deleted. Answer y, or pass --yes.\n');
      return 1;
    }

    const deadline = Date.now() + flags.timeout;
    await deleteAll(cluster, resources, say);
    await withLocalOperator(cluster, say, (signal) =>
      awaitRemoval(cluster, [...resources, ...dependents], { deadline, signal }, say),
    );
    say(`Uninstalled. To remove the operator too: ${operatorRemoval(cluster)}`);
    return 0;
  });
}
