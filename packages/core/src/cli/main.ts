import { Command, CommanderError, type Option } from 'commander';
import { ApiError, ConnectionError } from '../client/errors.ts';
import { OperatorError, toError, UsageError } from '../errors.ts';
import type { Operator } from '../runtime/operator.ts';
import { addClusterCommands } from './cluster-commands.ts';
import {
  collectVariable,
  filenameOption,
  goStyle,
  mirrorOption,
  parseImage,
  parseNamespace,
  recursiveOption,
} from './flags.ts';
import { type ImagesFlags, listImages } from './images.ts';
import { addManifestsCommand } from './manifests.ts';
import { toYaml } from './output.ts';
import { renderInput, type RenderOptions } from './render.ts';
import { type FileFlags, readInput } from './resources.ts';
import { runCommand } from './run.ts';
import { processTerminal, type Terminal } from './terminal.ts';
import { asLines } from './text.ts';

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
  addManifestsCommand(root, operator, terminal);
  const offline = (command: string, purpose: string, files: Option): Command =>
    root
      .command(command)
      .description(purpose)
      .addOption(files)
      .addOption(recursiveOption())
      .option('-n, --namespace <name>', "the operator's namespace", parseNamespace, install.namespace)
      .option(
        '-e, --env <NAME=value>',
        'change a variable of the environment in `manifests`; may be repeated',
        collectVariable,
      );
  offline(
    'render',
    'print what a resource would deploy, with no cluster',
    filenameOption('YAML or JSON').makeOptionMandatory(),
  ).action(async (flags: FileFlags & RenderOptions) =>
    terminal.out(await toYaml(await renderInput(operator, await readInput(operator, flags), flags))),
  );
  if (operator.images)
    offline(
      'images',
      'list every image that can be pulled, or with -f those that the resources need',
      filenameOption('resources'),
    )
      .option('--image <reference>', "the operator's image; default: that of its Deployment", parseImage)
      .addOption(mirrorOption())
      .option('--with-source', 'with --mirror, print what to copy: each image, and then its name in the mirror')
      .action(async (flags: ImagesFlags) => terminal.out(asLines(await listImages(operator, flags))));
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
