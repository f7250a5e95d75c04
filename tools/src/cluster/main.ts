/** `npm run e2e`: builds the images, gets a cluster, and runs the suite in `e2e/` on it. */
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { requirePrograms, SetupError } from '../../bootstrap/programs.mjs';
import { buildBundles, selectApps } from '../images/apps.ts';
import { script } from '../images/command.ts';
import { parseNaming } from '../images/naming.ts';
import { WORKSPACE } from '../workspace.ts';
import { givenCluster } from './given.ts';
import { suiteImages } from './images.ts';
import { kindCluster } from './kind.ts';
import { localNode } from './local/provider.ts';
import type { Provider } from './provider.ts';

const USAGE = `Usage: npm run e2e -- [operator...] [options]

Runs on a new kind cluster, unless one of the first two is given.

  --local               on a real node in namespaces of its own; needs root, and implies --stand-ins
  --kubeconfig FILE     on that cluster, which must not have those operators or their operands
  --registry HOST/PATH  with --kubeconfig: push the images there, for its nodes to pull
  --stand-ins           run a stand-in image in place of every operand's`;

const OPTIONS = {
  local: { type: 'boolean', default: false },
  kubeconfig: { type: 'string' },
  registry: { type: 'string' },
  'stand-ins': { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h' },
} as const;

const SUITE = [
  process.execPath,
  join(WORKSPACE, 'node_modules/vitest/vitest.mjs'),
  'run',
  '--config=e2e/suite.config.js',
];

function choose(options: { local: boolean; kubeconfig?: string; registry?: string; ownNetwork: boolean }): Provider {
  const { local, kubeconfig, registry, ownNetwork } = options;
  if (kubeconfig === undefined) {
    if (registry !== undefined) throw new SetupError('--registry needs --kubeconfig.');
    return local ? localNode() : kindCluster({ ownNetwork });
  }
  if (local) throw new SetupError('Give --local or --kubeconfig, not both.');
  // npm runs a script in the workspace's root, wherever it was called.
  return givenCluster(resolve(process.env.INIT_CWD ?? '', kubeconfig), { canPush: registry !== undefined });
}

async function main(signal: AbortSignal): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  // HCO drives CDI.
  const apps = selectApps(positionals.flatMap((name) => (name.startsWith('hco') ? [name, 'cdi'] : name)));
  const standIns = values.local || values['stand-ins'];
  const { registry } = parseNaming(values);
  const provider = choose({ ...values, ownNetwork: standIns || !apps.some(({ name }) => name === 'calico-operator') });
  await provider.check();
  const bin = await requirePrograms('kubectl');
  await buildBundles(apps);
  const { all, names } = await suiteImages(apps, { registry, standIns });
  signal.throwIfAborted();

  console.log(`Running on ${provider.title}.`);
  const passed = await provider.lend(async (cluster) => {
    for (const image of all) await cluster.load(image);
    return cluster.run(SUITE, { E2E_IMAGES: JSON.stringify(names), E2E_KUBECTL: join(bin, 'kubectl') });
  }, signal);
  console.log(`The suite ${passed ? 'passed' : 'failed'} on ${provider.title}.`);
  if (standIns) console.log("The operators ran from their images; the operands' pods ran a STAND-IN image.");
  if ('hco-operator' in names.operators) console.log('KubeVirt and the network add-ons were simulated by the suite.');
  process.exitCode = passed ? 0 : 1;
}

const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interruption.abort());

await script(() =>
  main(interruption.signal).catch((error: unknown) => {
    if (!interruption.signal.aborted) throw error;
    console.error('Interrupted.');
    process.exitCode = 130;
  }),
);
