/** `npm run e2e`: builds the images, gets a cluster, and runs the suite in `e2e/` on it. */
import { join } from 'node:path';
import { requirePrograms } from '../../bootstrap/programs.mjs';
import type { App } from '../images/apps.ts';
import { run, script } from '../images/command.ts';
import { NX, WORKSPACE } from '../workspace.ts';
import { givenCluster } from './given.ts';
import { suiteImages } from './images.ts';
import { kindCluster } from './kind.ts';
import { localNodes } from './local/provider.ts';
import { neededImages, readArchives, requireImages } from './operands.ts';
import { type Options, parseOptions, USAGE } from './options.ts';
import type { Provider } from './provider.ts';

const SUITE = [
  process.execPath,
  join(WORKSPACE, 'node_modules/vitest/vitest.mjs'),
  'run',
  '--config=e2e/suite.config.js',
];

/** It shows nothing unless it fails, so that a list of images or a refusal stands alone. */
async function build(apps: readonly App[]): Promise<void> {
  await run(NX, ['run-many', '-t', 'build', `--projects=${apps.map(({ name }) => name).join(',')}`], {
    cwd: WORKSPACE,
  });
}

function choose(options: Options, archives: readonly string[]): Provider {
  const { local, kubeconfig, registry, standIns, apps, calicoRun } = options;
  if (kubeconfig !== undefined) return givenCluster(kubeconfig, { canPush: registry !== undefined });
  const ownNetwork = standIns || !apps.some(({ name }) => name === 'calico-operator');
  return (local ? localNodes : kindCluster)({ ownNetwork, archives, mutatingPolicies: calicoRun?.mutatingPolicies });
}

async function runSuite(options: Options, signal: AbortSignal): Promise<void> {
  const { apps, standIns, operandImages, command, calicoRun } = options;
  const archives = operandImages === undefined ? undefined : await readArchives(operandImages);
  const provider = choose(options, archives?.files ?? []);
  await provider.check();
  if (options.check) return;
  await build(apps);
  if (archives) requireImages(archives, await neededImages(apps, calicoRun));
  const bin = await requirePrograms('kubectl');
  const { all, names } = await suiteImages(apps, options);
  signal.throwIfAborted();

  console.log(`Running on ${provider.title}.`);
  const passed = await provider.lend(async (cluster) => {
    for (const image of all) await cluster.load(image);
    const env = {
      E2E_IMAGES: JSON.stringify(names),
      E2E_KUBECTL: join(bin, 'kubectl'),
      E2E_CALICO_RUN: calicoRun && JSON.stringify(calicoRun),
    };
    return cluster.run(command === undefined ? SUITE : ['/bin/sh', '-c', command], env);
  }, signal);
  process.exitCode = passed ? 0 : 1;
  if (command !== undefined) return;
  console.log(`The suite ${passed ? 'passed' : 'failed'} on ${provider.title}.`);
  if (standIns) console.log("The operands' pods ran a STAND-IN image, so no traffic and no disk was tested.");
  else console.log("The operands' pods ran the real programs.");
  if ('hco-operator' in names.operators) console.log('KubeVirt and the network add-ons were simulated by the suite.');
}

async function main(signal: AbortSignal): Promise<void> {
  const options = await parseOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else if (options.listImages) {
    await build(options.apps);
    for (const image of await neededImages(options.apps, options.calicoRun)) console.log(image);
  } else await runSuite(options, signal);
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
