import { type Command, Option } from 'commander';
import type { Operator } from '../runtime/operator.ts';
import type { DiffFlags } from './diff/command.ts';
import { collectVariable, filenameOption, parseNamespace, parseTimeout, recursiveOption } from './flags.ts';
import type { RolloutFlags } from './rollout.ts';
import type { ClusterFlags } from './session.ts';
import type { StatusFlags } from './status/command.ts';
import type { Terminal } from './terminal.ts';
import type { UninstallFlags } from './uninstall/command.ts';
import type { WaitFlags } from './wait.ts';

const REQUESTS = [
  ['approve', 'let it go on past the canary'],
  ['retry', 'try one that has stopped again, from the canary'],
  ['abort', 'stop it, and return the changed nodes to the last good state'],
] as const;

/** Adds the commands that look at a cluster. Each is loaded when it is used, so a running operator pays for none. */
export function addClusterCommands(root: Command, operator: Operator, terminal: Terminal): void {
  const connected = (name: string, description: string, parent = root): Command =>
    parent
      .command(name)
      .description(description)
      .option('--kubeconfig <file>', 'the cluster to talk to (default: $KUBECONFIG, then ~/.kube/config)')
      .option('--context <name>', 'the context in the kubeconfig')
      .option('-n, --namespace <name>', "the operator's namespace (default: where its Deployment is)", parseNamespace);
  const command = (name: string, description: string, parent = root): Command =>
    connected(name, description, parent).option(
      '-e, --env <NAME=value>',
      "change a variable of the operator's environment; may be repeated",
      collectVariable,
    );
  const output = (): Option =>
    new Option('-o, --output <format>', 'how to print').choices(['text', 'json']).default('text');
  const timeout = (): Option =>
    new Option('--timeout <duration>', 'how long to wait').argParser(parseTimeout).default(600_000, '10m');

  command('diff', 'show what a pass would change, and change nothing; exits 1 if there are changes')
    .addOption(filenameOption("an edited resource, or a new release's manifests"))
    .addOption(recursiveOption())
    .option(
      '--server-side',
      'merge the files as `kubectl apply --server-side` does (default: as each was last applied)',
    )
    .option('--field-manager <name>', 'who applies them server-side (default: kubectl)')
    .option('--force-conflicts', 'with --server-side, take fields that another manager owns')
    .addOption(
      new Option('--client-side', 'merge the files as a plain `kubectl apply` does').conflicts([
        'serverSide',
        'fieldManager',
      ]),
    )
    .option('--server-dry-run', 'also ask the API server whether it would take each write; needs the right to write')
    .addOption(output())
    .action(async (flags: DiffFlags) => {
      terminal.exitCode = await (await import('./diff/command.ts')).diff(operator, flags, terminal);
    });
  command('status', 'explain the installation and what blocks it; exits 1 if something does')
    .option('-w, --watch', 'print it again whenever it changes')
    .addOption(
      new Option('--bundle <file>', 'also write a .tar.gz for a bug report, with no secret').conflicts('watch'),
    )
    .addOption(output())
    .action(async (flags: StatusFlags) => {
      terminal.exitCode = await (await import('./status/command.ts')).status(operator, flags, terminal);
    });
  if (operator.guardsRollouts) {
    const rollout = root.command('rollout').description('show or steer a rollout that runs behind a canary');
    command('status', 'show how far it has come on each node; exits 1 if it has stopped', rollout)
      .option('--all', 'list every node, however many there are')
      .addOption(output())
      .action(async (flags: RolloutFlags) => {
        terminal.exitCode = await (await import('./rollout.ts')).rolloutStatus(operator, flags, terminal);
      });
    for (const [request, description] of REQUESTS) {
      command(request, description, rollout).action(async (flags: RolloutFlags) =>
        (await import('./rollout.ts')).requestOfRollout(operator, request, flags, terminal),
      );
    }
  }
  for (const [name, printer] of Object.entries(operator.printers ?? {})) {
    command(name, printer.description).action(async (flags: ClusterFlags) =>
      (await import('./printer.ts')).runPrinter(operator, printer, flags, terminal),
    );
  }
  connected('wait', "wait until each of the operator's own Deployments has a ready pod")
    .addOption(timeout())
    .action(async (flags: WaitFlags) => (await import('./wait.ts')).waitForOperator(operator, flags, terminal));
  command('uninstall', 'remove the installation, even if the operator is gone')
    .option('-y, --yes', 'do not ask')
    .option('--dry-run', 'only list what would go')
    .addOption(timeout())
    .action(async (flags: UninstallFlags) => {
      terminal.exitCode = await (await import('./uninstall/command.ts')).uninstall(operator, flags, terminal);
    });
}
