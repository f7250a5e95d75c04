/** `npm run e2e -- --calico-upgrade`: the real Calico goes from one release line to the next, under the probe. */
import { isDeepStrictEqual } from 'node:util';
import { conditionOf, type KubeObject, type LiveObject, parseObjects } from '@operators/testing';
import { afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { expectHealthy, expectReady, install } from './actions.ts';
import { record } from './calico-upgrade/history.ts';
import { COLLECTIONS, judgeOrder, releaseOf, type Releases } from './calico-upgrade/order.ts';
import { podRef, startHelper } from './helper-pods.ts';
import { inventory, requireUnused } from './inventory.ts';
import { apply, asList, byPath, get, kubectl, list, patch } from './kubectl.ts';
import { CALICO, cli, exampleOf, manifestsOf } from './operators.ts';
import { diagnosis, type Pod } from './pods.ts';
import { deployed } from './rest.ts';
import { forTestNodes } from './steps/quick-start.ts';
import { step } from './steps/step.ts';
import { clientReaches, POLICED_PORT, startTraffic, stopTraffic, TRAFFIC } from './traffic.ts';

const { from, to, kinds } = JSON.parse(process.env.E2E_CALICO_UPGRADE ?? '') as Releases & { kinds: string[] };

const isCrd = ({ kind }: KubeObject): boolean => kind === 'CustomResourceDefinition';
const calicoPods = (): Promise<Pod[]> => list<Pod>('pods', `--namespace=${CALICO.operandNamespace}`);

/** By the operator's word, the pods' images, and what calico-node itself writes as it starts. */
async function expectRunning(release: string): Promise<void> {
  await expect.poll(async () => (await get(CALICO.resource))?.status?.calicoVersion).toBe(release);
  await expectReady(CALICO);
  await expect.poll(async () => [...new Set((await calicoPods()).map(releaseOf))]).toEqual([release]);
  const information = await get({ type: 'clusterinformations.crd.projectcalico.org', name: 'default' });
  expect(information?.spec?.calicoVersion).toBe(release);
  await expectHealthy(CALICO);
}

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

beforeAll(async () => requireUnused(await inventory()));

afterEach(async ({ task }) => {
  if (task.result?.state === 'fail') console.error(await diagnosis([CALICO]));
});

step(`installs Calico ${from}, under its own CRDs`, async () => {
  // An operator that finds no Installation makes the newest release's CRDs.
  const crds = asList(parseObjects(await manifestsOf(CALICO)).filter(isCrd));
  await apply(crds);
  await kubectl(['wait', '--for=condition=Established', '--filename=-'], crds);
  const resources = parseObjects(exampleOf(CALICO, 'quickstart.yaml')).filter(({ kind = '' }) => kinds.includes(kind));
  await apply(asList(resources.map(forTestNodes)));
  await patch(CALICO.resource, { spec: { version: from } });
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

step('connects pods on two nodes', async () => {
  await startTraffic();
  await expect.poll(() => clientReaches()).toBe(true);
});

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

step('gives a new pod on each node a network', async () => {
  for (const { metadata } of await list('nodes')) {
    const options = { args: ['echo', String(POLICED_PORT)], spec: { nodeName: metadata.name } };
    const address = await startHelper(podRef(TRAFFIC, `new-on-${metadata.name}`), options);
    await expect.poll(() => clientReaches(address)).toBe(true);
  }
  await stopTraffic();
});
