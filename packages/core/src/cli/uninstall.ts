import { UsageError } from '../errors.ts';
import { describe, keyOf, refOf } from '../object/meta.ts';
import type { Operator, Program } from '../runtime/operator.ts';
import { startOperator } from '../runtime/start.ts';
import { type Inventory, takeInventory } from '../uninstall/inventory.ts';
import { awaitRemoval, deleteAll, removeOwnWebhooks } from '../uninstall/removal.ts';
import { wantedKinds } from './resources.ts';
import type { Terminal } from './terminal.ts';
import { asLines, type Paint, painter, printable } from './text.ts';
import { type ClusterFlags, type Visit, visit } from './visit.ts';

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
    ...resources.map(({ object }) => `  ${describe(refOf(object))}`),
    ...kinds.map(([kind, items]) => `  ${kind} ${items.map(({ object }) => keyOf(object.metadata)).join(', ')}`),
    ...warnings.map((warning) => paint('yellow', `Warning: ${warning}`)),
  ];
}

/** Runs the operator's own teardown here. While the operator is deployed, this is a standby that competes for the lease. */
async function standIn(cluster: Visit, work: () => Promise<void>): Promise<void> {
  const { operator, deployment, setting } = cluster;
  const program: Program<unknown> = {
    flags: operator.flags,
    ports: () => ({ health: '0', metrics: '0' }),
    lease: (own) => deployment && operator.lease(own),
    reconcilers: (own) => operator.reconcilers(own),
  };
  const running = await startOperator(operator, {
    ...setting,
    program,
    env: cluster.env,
    connection: cluster.connection,
  });
  try {
    await work();
    await running.reconcile();
  } finally {
    await running.stop();
  }
}

/** Returns 0 when nothing is left, and 1 when the user said no. */
export function uninstall(operator: Operator, flags: UninstallFlags, terminal: Terminal): Promise<number> {
  const say = (line: string): void => terminal.out(`${printable(line)}\n`);
  return visit(operator, flags, terminal, async (cluster) => {
    const inventory = await takeInventory(cluster);
    const { resources, dependents, refusals } = inventory;
    if (resources.length === 0) {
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
    if (!cluster.deployment) await removeOwnWebhooks(cluster, say);
    await deleteAll(cluster, resources);
    await standIn(cluster, () => awaitRemoval(cluster, [...resources, ...dependents], deadline, say));
    const { namespace } = cluster.setting;
    say(
      `Uninstalled. To remove the operator too: ${operator.name} manifests -n ${namespace} | kubectl delete --ignore-not-found -f -`,
    );
    return 0;
  });
}
