import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { SetupError } from '../../bootstrap/programs.mjs';
import { type App, selectApps } from '../images/apps.ts';
import { parseNaming } from '../images/naming.ts';
import { CALICO_UPGRADE } from './operands.ts';

export const USAGE = `Usage: npm run e2e -- [operator...] [options]

Runs on a new kind cluster, unless one of the first two is given.

  --local               on two real nodes in namespaces of their own; needs root, and pulls no image
  --kubeconfig FILE     on that cluster, which must not have those operators or their operands
  --registry HOST/PATH  with --kubeconfig: push the images there, for its nodes to pull
  --operand-images DIR  take the operands' images from the .tar archives in DIR
  --stand-ins           run a stand-in in place of every operand; implied by --local without --operand-images
  --calico-upgrade      only upgrade the real Calico from ${CALICO_UPGRADE.from} to ${CALICO_UPGRADE.to}, in place of the suite
  --list-images         only print the operands' images that the suite needs
  --check               only tell whether this machine can provide the cluster
  --run COMMAND         run that shell command against the new cluster, in place of the suite`;

const FLAGS = {
  local: { type: 'boolean', default: false },
  kubeconfig: { type: 'string' },
  registry: { type: 'string' },
  'operand-images': { type: 'string' },
  'stand-ins': { type: 'boolean', default: false },
  'calico-upgrade': { type: 'boolean', default: false },
  'list-images': { type: 'boolean', default: false },
  check: { type: 'boolean', default: false },
  run: { type: 'string' },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

const EXCLUSIVE = [
  ['local', 'kubeconfig'],
  ['operand-images', 'stand-ins'],
  ['operand-images', 'kubeconfig'],
  ['calico-upgrade', 'stand-ins'],
] as const;

export interface Options {
  apps: App[];
  local: boolean;
  kubeconfig: string | undefined;
  registry: string | undefined;
  operandImages: string | undefined;
  standIns: boolean;
  calicoUpgrade: boolean;
  listImages: boolean;
  check: boolean;
  command: string | undefined;
  help: boolean;
}

export function parseOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  for (const [one, other] of EXCLUSIVE) {
    if (values[one] && values[other]) throw new SetupError(`Give --${one} or --${other}, not both.`);
  }
  if (values.registry !== undefined && values.kubeconfig === undefined) {
    throw new SetupError('--registry needs --kubeconfig.');
  }
  const pathIn = (flag: 'kubeconfig' | 'operand-images'): string | undefined => {
    if (values[flag] === '') throw new SetupError(`--${flag}: the path is empty.`);
    // npm runs a script in the workspace's root, wherever it was called.
    return values[flag] && resolve(process.env.INIT_CWD ?? '', values[flag]);
  };
  const operandImages = pathIn('operand-images');
  const calicoUpgrade = values['calico-upgrade'];
  // HCO drives CDI.
  const names = positionals.flatMap((name) => (name.startsWith('hco') ? [name, 'cdi'] : name));
  const apps = selectApps(calicoUpgrade ? ['calico', ...names] : names);
  if (calicoUpgrade && apps.length > 1) throw new SetupError('--calico-upgrade runs no operator but calico.');
  if (calicoUpgrade && values.local && operandImages === undefined) {
    throw new SetupError('--calico-upgrade needs the real operands: with --local, give --operand-images.');
  }
  return {
    apps,
    local: values.local,
    kubeconfig: pathIn('kubeconfig'),
    registry: parseNaming(values).registry,
    operandImages,
    standIns: values['stand-ins'] || (values.local && operandImages === undefined),
    calicoUpgrade,
    listImages: values['list-images'],
    check: values.check,
    command: values.run,
    help: values.help,
  };
}
