import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { SetupError } from '../../bootstrap/programs.mjs';
import { type App, selectApps } from '../images/apps.ts';
import { parseNaming } from '../images/naming.ts';
import { CALICO_UPGRADE, CALICO_V3, type CalicoRun, datastoreRun, manifestRun } from './calico-runs.ts';

export const USAGE = `Usage: npm run e2e -- [operator...] [options]

Runs on a new kind cluster, unless one of the first two is given.

  --local               on two real nodes in namespaces of their own; needs root, and pulls no image
  --kubeconfig FILE     on that cluster, which must not have those operators or their operands
  --registry HOST/PATH  with --kubeconfig: push the images there, for its nodes to pull
  --operand-images DIR  take the operands' images from the .tar archives in DIR
  --stand-ins           run a stand-in in place of every operand; implied by --local without --operand-images
  --list-images         only print the operands' images that the suite needs
  --check               only tell whether this machine can provide the cluster
  --run COMMAND         run that shell command against the new cluster, in place of the suite

Each of these runs the real Calico alone, in place of the suite:

  --calico-upgrade         upgrade it from ${CALICO_UPGRADE.versions.join(' to ')}
  --calico-manifest FILE   install it from FILE, a release's calico-vxlan.yaml, and move it to the operator
  --calico-v3              install ${CALICO_V3.versions.join()} in v3 CRD mode
  --calico-datastore FILE  take it into that mode by a DatastoreMigration, whose CRD is in FILE`;

const FLAGS = {
  local: { type: 'boolean', default: false },
  kubeconfig: { type: 'string' },
  registry: { type: 'string' },
  'operand-images': { type: 'string' },
  'stand-ins': { type: 'boolean', default: false },
  'calico-upgrade': { type: 'boolean' },
  'calico-manifest': { type: 'string' },
  'calico-v3': { type: 'boolean' },
  'calico-datastore': { type: 'string' },
  'list-images': { type: 'boolean', default: false },
  check: { type: 'boolean', default: false },
  run: { type: 'string' },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

const RUNS = ['calico-upgrade', 'calico-manifest', 'calico-v3', 'calico-datastore'] as const;

const EXCLUSIVE = [
  ['local', 'kubeconfig'],
  ['operand-images', 'stand-ins'],
  ['operand-images', 'kubeconfig'],
  ...RUNS.flatMap((run, index) =>
    [...RUNS.slice(index + 1), 'stand-ins' as const].map((other) => [run, other] as const),
  ),
] as const;

export interface Options {
  apps: App[];
  local: boolean;
  kubeconfig: string | undefined;
  registry: string | undefined;
  operandImages: string | undefined;
  standIns: boolean;
  calicoRun: CalicoRun | undefined;
  listImages: boolean;
  check: boolean;
  command: string | undefined;
  help: boolean;
}

export async function parseOptions(args: string[]): Promise<Options> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  for (const [one, other] of EXCLUSIVE) {
    if (values[one] && values[other]) throw new SetupError(`Give --${one} or --${other}, not both.`);
  }
  if (values.registry !== undefined && values.kubeconfig === undefined) {
    throw new SetupError('--registry needs --kubeconfig.');
  }
  const pathIn = (
    flag: 'kubeconfig' | 'operand-images' | 'calico-manifest' | 'calico-datastore',
  ): string | undefined => {
    if (values[flag] === '') throw new SetupError(`--${flag}: the path is empty.`);
    // npm runs a script in the workspace's root, wherever it was called.
    return values[flag] && resolve(process.env.INIT_CWD ?? '', values[flag]);
  };
  const operandImages = pathIn('operand-images');
  const [manifest, migrationCrd] = [pathIn('calico-manifest'), pathIn('calico-datastore')];
  let calicoRun = [CALICO_UPGRADE, CALICO_V3].find(({ name }) => name in values);
  if (manifest !== undefined) calicoRun = await manifestRun(manifest);
  if (migrationCrd !== undefined) calicoRun = await datastoreRun(migrationCrd);
  // HCO drives CDI.
  const names = positionals.flatMap((name) => (name.startsWith('hco') ? [name, 'cdi'] : name));
  const apps = selectApps(calicoRun ? ['calico', ...names] : names);
  if (calicoRun && apps.length > 1) throw new SetupError(`--${calicoRun.name} runs no operator but calico.`);
  if (calicoRun && values.local && operandImages === undefined) {
    throw new SetupError(`--${calicoRun.name} needs the real operands: with --local, give --operand-images.`);
  }
  return {
    apps,
    local: values.local,
    kubeconfig: pathIn('kubeconfig'),
    registry: parseNaming(values).registry,
    operandImages,
    standIns: values['stand-ins'] || (values.local && operandImages === undefined),
    calicoRun,
    listImages: values['list-images'],
    check: values.check,
    command: values.run,
    help: values.help,
  };
}
