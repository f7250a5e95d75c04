/** `npm run e2e -- --calico-manifest FILE`: the real Calico moves from its classic manifest to the operator. */
import { readFileSync } from 'node:fs';
import { type KubeObject, parseObjects } from '@operators/testing';
import { expect } from 'vitest';
import { install } from './actions.ts';
import { connectStep, expectRunning, lastStep, RUN, standAlone } from './calico-run.ts';
import { apply, asList, get, kubectl, list, type Ref, remove, rolledOut } from './kubectl.ts';
import { networkRefusals, whileMakingPods } from './new-pods.ts';
import { CALICO } from './operators.ts';
import { deployed } from './rest.ts';
import { FELIX_GUARDS } from './steps/quick-start.ts';
import { step } from './steps/step.ts';

const [release = ''] = RUN.versions;
const LABEL = 'projectcalico.org/operator-node-migration';
const OLD_NODE: Ref = { type: 'daemonset', name: 'calico-node', namespace: 'kube-system' };
const NEW_NODE: Ref = { ...OLD_NODE, namespace: CALICO.operandNamespace };
const OLD_CONTROLLERS: Ref = { type: 'deployment', name: 'calico-kube-controllers', namespace: 'kube-system' };

interface NodePod {
  template: { spec: { containers: [{ env: object[] }] } };
}

const variablesOf = (daemonSet?: KubeObject): object[] =>
  (daemonSet?.spec as unknown as NodePod).template.spec.containers[0].env;

const nodeLabels = async () => (await list('nodes')).map(({ metadata }) => metadata.labels?.[LABEL]);
const readyPods = async (daemonSet: Ref) => (await get(daemonSet))?.status?.numberReady;

function createInstallation(annotations = {}): Promise<string> {
  const metadata = { name: CALICO.resource.name, annotations };
  return apply(asList([{ apiVersion: 'operator.tigera.io/v1', kind: 'Installation', metadata, spec: {} }]));
}

async function expectOnManifest(): Promise<void> {
  await expect.poll(nodeLabels).toEqual([undefined, undefined]);
  for (const workload of [OLD_NODE, OLD_CONTROLLERS]) await rolledOut(workload);
  expect(await readyPods(OLD_NODE)).toBe(2);
  expect((await get(OLD_CONTROLLERS))?.status?.readyReplicas).toBe(1);
  expect(await get(NEW_NODE)).toBeUndefined();
}

standAlone();

step(`installs Calico ${release} from the manifest`, async () => {
  const objects = parseObjects(readFileSync(RUN.file ?? '', 'utf8'));
  const node = objects.find(({ kind, metadata }) => kind === 'DaemonSet' && metadata.name === OLD_NODE.name);
  variablesOf(node).push(...FELIX_GUARDS);
  // Calico's guide applies it on the client's side.
  await kubectl(['apply', '--filename=-'], asList(objects));
  await expectOnManifest();
});

connectStep();

step('leaves it alone while there is no Installation', async () => {
  const before = await get(OLD_NODE);
  await install(CALICO, 'first');
  for (const object of CALICO.keeps) await expect.poll(() => get(object)).toBeDefined();
  expect((await get(OLD_NODE))?.metadata.generation).toBe(before?.metadata.generation);
  await expectOnManifest();
});

step('moves every node, stops before the last step, and takes the way back', async () => {
  await whileMakingPods(async () => {
    await createInstallation({ 'operator.tigera.io/keep-manifest': 'true' });
    await expect.poll(nodeLabels).toEqual(['migrated', 'migrated']);
    await expect.poll(() => readyPods(NEW_NODE)).toBe(2);
    expect(await readyPods(OLD_NODE)).toBe(0);
    await remove(CALICO.resource, '--wait=false');
    await expect.poll(() => get(CALICO.resource)).toBeUndefined();
    await expect.poll(() => get(NEW_NODE)).toBeUndefined();
    await expectOnManifest();
  });
  expect(await networkRefusals()).toEqual([]);
});

step('moves to the operator for good, with pods made throughout', async () => {
  await whileMakingPods(async () => {
    await createInstallation();
    deployed.add(CALICO);
    for (const workload of [OLD_NODE, OLD_CONTROLLERS]) await expect.poll(() => get(workload)).toBeUndefined();
    await expect.poll(nodeLabels).toEqual([undefined, undefined]);
    await expectRunning(release);
  });
  expect(await networkRefusals()).toEqual([]);
  expect(await readyPods(NEW_NODE)).toBe(2);
  expect(variablesOf(await get(NEW_NODE))).toEqual(expect.arrayContaining(FELIX_GUARDS));
});

lastStep();
