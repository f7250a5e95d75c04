import { Command, CommanderError, Option } from 'commander';
import { ApiError, ConnectionError } from '../client/errors.ts';
import { OperatorError, toError, UsageError } from '../errors.ts';
import type { ManifestOptions } from '../manifests/install.ts';
import { architecturesOf, onArchitectures } from '../manifests/platform.ts';
import { readerManifests } from '../manifests/reader.ts';
import { Role } from '../object/kinds.ts';
import type { Operator } from '../runtime/operator.ts';
import { addClusterCommands } from './cluster-commands.ts';
import {
  addFlags,
  collectVariable,
  filenameOption,
  goStyle,
  parseImage,
  parseNamespace,
  recursiveOption,
} from './flags.ts';
import { toYaml } from './output.ts';
import { renderInput, type RenderOptions } from './render.ts';
import { type FileFlags, readInput } from './resources.ts';
import { runCommand } from './run.ts';
import { processTerminal, type Terminal } from './terminal.ts';

interface ManifestFlags extends ManifestOptions {
  /** Its architectures. */
  platform?: string[];
  withoutNamespace?: boolean;
  onlyRbac?: boolean;
  reader?: boolean;
}

function commands(operator: Operator, terminal: Terminal): Command {
  const { name, description, version, install } = operator;
  const root = new Command(name)
    .description(description)
    .exitOverride()
    .configureOutput({
      writeOut: terminal.out,
      writeErr: terminal.err,
      // A suggestion would come on a line of its own.
      outputError: (text, write) => write(text.replace(/\n(?=.)/g, ' ')),
    });
  if (!operator.flags?.some((flag) => flag.name === 'version')) root.version(version, '--version');

  runCommand(
    root.command('run', { isDefault: true }).description('run the operator (the default)'),
    operator,
    operator,
    terminal,
  );
  for (const [command, program] of Object.entries(operator.programs ?? {})) {
    runCommand(root.command(command).description(program.description), operator, program, terminal);
  }
  const manifests = root
    .command('manifests')
    .description('print the YAML that installs the operator')
    .option('-n, --namespace <name>', 'the namespace to install into', parseNamespace, install.namespace)
    .option('--image <reference>', "the operator's image", parseImage, install.image)
    .addOption(
      new Option('--platform <list>', 'what the image is for, such as linux/amd64; its pods get that node affinity')
        .argParser(architecturesOf)
        .conflicts(['onlyRbac', 'reader']),
    )
    .option('--without-namespace', 'leave the Namespace out, as deleting it would delete all that is in it')
    .option('--only-rbac', 'print only the roles and their bindings, for `kubectl auth reconcile`')
    .option('--reader', 'print instead a read-only account with which a pipeline can run diff and status');
  const installFlags = addFlags(manifests, install.flags);
  manifests.action(async ({ namespace, image, platform, withoutNamespace, onlyRbac, reader }: ManifestFlags) => {
    const options = { namespace, image, flags: installFlags() };
    const objects = reader ? readerManifests(install, options) : install.manifests(options);
    const wanted = objects
      .filter(({ kind }) => !withoutNamespace || kind !== 'Namespace')
      .filter(({ apiVersion }) => !onlyRbac || apiVersion === Role.apiVersion)
      .map((object) => (platform ? onArchitectures(object, image, platform) : object));
    terminal.out(await toYaml(wanted));
  });
  root
    .command('render')
    .description('print what a resource would deploy, with no cluster')
    .addOption(filenameOption('YAML or JSON').makeOptionMandatory())
    .addOption(recursiveOption())
    .option('-n, --namespace <name>', "the operator's namespace", parseNamespace, install.namespace)
    .option(
      '-e, --env <NAME=value>',
      'change a variable of the environment in `manifests`; may be repeated',
      collectVariable,
    )
    .action(async (flags: FileFlags & RenderOptions) =>
      terminal.out(await toYaml(await renderInput(operator, await readInput(operator, flags), flags))),
    );
  addClusterCommands(root, operator, terminal);
  return root;
}

/** Runs one command line, and returns its exit code. An error is 2, save that a process that cannot start gives Go's 1. */
export async function runCli(operator: Operator, args: readonly string[], terminal: Terminal): Promise<number> {
  const root = commands(operator, terminal);
  const isProgram = (name: string): boolean => name === 'run' || Object.hasOwn(operator.programs ?? {}, name);
  let failure = 2;
  root.hook('preAction', (_, command) => {
    if (isProgram(command.name())) failure = 1;
  });
  try {
    const [first = '-'] = args;
    if (!first.startsWith('-') && first !== 'help' && !root.commands.some((command) => command.name() === first)) {
      throw new UsageError(
        `no command is named ${JSON.stringify(first)}; use ${root.commands.map((command) => command.name()).join(', ')}`,
      );
    }
    await root.parseAsync(first.startsWith('-') || isProgram(first) ? goStyle(args) : args, { from: 'user' });
    return terminal.exitCode;
  } catch (thrown) {
    if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? 0 : 2;
    const error = toError(thrown);
    const expected = [UsageError, OperatorError, ApiError, ConnectionError].some((kind) => error instanceof kind);
    terminal.err(`error: ${expected ? error.message : (error.stack ?? error.message)}\n`);
    return failure;
  }
}

/** How long anything that is still open may keep the process alive. */
const LINGER_MS = 100;

/** `process.exit` deadlocks if a compiler thread is waiting for a garbage collection, so the event loop runs out first. */
function exit(code: number): void {
  process.exitCode ??= code;
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

/** The whole of an app's `main.ts`. */
export function main(operator: Operator): void {
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => exit(0));
  void runCli(operator, process.argv.slice(2), processTerminal()).then((code) =>
    process.stdout.write('', () => exit(code)),
  );
}
