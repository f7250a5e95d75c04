/** `npm run e2e -- --calico-upgrade`: the real Calico goes from one release line to the next, under the probe. */
import { isDeepStrictEqual } from 'node:util';
import { conditionOf, type KubeObject, type LiveObject, parseObjects } from '@operators/testing';
import { expect, onTestFinished } from 'vitest';
import { install } from './actions.ts';
import { connectStep, expectRunning, lastStep, quickStartAt, RUN, standAlone } from './calico-run.ts';
import { record } from './calico-upgrade/history.ts';
import { COLLECTIONS, judgeOrder } from './calico-upgrade/order.ts';
import { apply, asList, byPath, kubectl, list, patch } from './kubectl.ts';
import { CALICO, cli, manifestsOf } from './operators.ts';
import { deployed } from './rest.ts';
import { step } from './steps/step.ts';

const [from = '', to = ''] = RUN.versions;

const isCrd = ({ kind }: KubeObject): boolean => kind === 'CustomResourceDefinition';

/** The names of the CRDs that are missing, or are not the newest release's. */
async function outdatedCrds(): Promise<string[]> {
  const live = new Map((await list('crds')).map(({ metadata, spec }) => [metadata.name, spec?.versions]));
  return parseObjects(await cli(CALICO, 'run', '-print-calico-crds=all'))
    .filter(({ metadata: { name = '' }, spec }) => !isDeepStrictEqual(live.get(name), spec?.versions))
    .map(({ metadata: { name = '' } }) => name);
}

/** The steps that the Installation named, without the repeats. */
function stepsIn(objects: LiveObject[]): string[] {
  const conditions = objects
    .filter(({ kind }) => kind === 'Installation')
    .map((one) => conditionOf(one, 'Progressing'));
  return [...new Set(conditions.flatMap((one) => one?.message?.match(/step \d+ of \d+ \(.*?\)/) ?? []))];
}

standAlone();

step(`installs Calico ${from}, under its own CRDs`, async () => {
  // An operator that finds no Installation makes the newest release's CRDs.
  const crds = asList(parseObjects(await manifestsOf(CALICO)).filter(isCrd));
  await apply(crds);
  await kubectl(['wait', '--for=condition=Established', '--filename=-'], crds);
  await apply(quickStartAt(from));
  await install(CALICO, 'first');
  deployed.add(CALICO);
  await expectRunning(from);
  expect(await outdatedCrds()).toEqual(
    expect.arrayContaining([
      'clusternetworkpolicies.policy.networking.k8s.io',
      'kubecontrollersconfigurations.crd.projectcalico.org',
    ]),
  );
});

connectStep();

step(`upgrades to ${to} in order, with a calico-node ready throughout`, async () => {
  const recording = await record(byPath, COLLECTIONS);
  onTestFinished(() => recording.stop());
  await patch(CALICO.resource, { spec: { version: to } });
  await expectRunning(to);
  const history = await recording.read();
  const { moves, faults } = judgeOrder(history, { from, to });
  const steps = stepsIn(history.changes.map(({ object }) => object));
  console.log(
    `In ${history.changes.length} changes, these moved: ${moves.join(', ')}.\nStatus named ${steps.join(', ')}.`,
  );
  expect(faults).toEqual([]);
  const readyTyphas = history.changes
    .filter(({ object }) => object.kind === 'Deployment' && object.metadata.name === 'calico-typha')
    .map(({ object }) => Number(object.status?.readyReplicas ?? 0));
  expect(Math.min(...readyTyphas)).toBe(1);
  expect(steps).toContainEqual(expect.stringContaining('(calico-node)'));
  expect(await outdatedCrds()).toEqual([]);
});

lastStep();
