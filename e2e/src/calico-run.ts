/** What the runs that stand alone share. Each takes the real Calico through one story, under the probe. */
import { parseObjects } from '@operators/testing';
import { afterEach, beforeAll, expect } from 'vitest';
import { expectHealthy, expectReady } from './actions.ts';
import { releaseOf } from './calico-upgrade/order.ts';
import { inventory, requireUnused } from './inventory.ts';
import { asList, get, list } from './kubectl.ts';
import { expectNewPodReached } from './new-pods.ts';
import { CALICO, exampleOf } from './operators.ts';
import { diagnosis, type Pod } from './pods.ts';
import { forTestNodes } from './steps/quick-start.ts';
import { step } from './steps/step.ts';
import { clientReaches, nodeNames, startTraffic, stopTraffic } from './traffic.ts';

/** As `tools/src/cluster/calico-runs.ts` describes it. */
interface Run {
  versions: string[];
  kinds: string[];
  file?: string;
}

export const RUN: Run = JSON.parse(process.env.E2E_CALICO_RUN ?? '') as Run;

export const V3 = 'projectcalico.org';

export function standAlone(): void {
  beforeAll(async () => requireUnused(await inventory()));
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') console.error(await diagnosis([CALICO]));
  });
}

export function quickStartAt(version: string): string {
  const resources = parseObjects(exampleOf(CALICO, 'quickstart.yaml'))
    .filter(({ kind = '' }) => RUN.kinds.includes(kind))
    .map((one) => (one.kind === 'Installation' ? { ...one, spec: { ...one.spec, version } } : one));
  return asList(resources.map(forTestNodes));
}

const calicoPods = (): Promise<Pod[]> => list<Pod>('pods', `--namespace=${CALICO.operandNamespace}`);

/** By the operator's word, the pods' images, and what calico-node itself writes in that group as it starts. */
export async function expectRunning(release: string, group = `crd.${V3}`): Promise<void> {
  await expect.poll(async () => (await get(CALICO.resource))?.status?.calicoVersion).toBe(release);
  await expectReady(CALICO);
  await expect.poll(async () => [...new Set((await calicoPods()).map(releaseOf))]).toEqual([release]);
  const information = await get({ type: `clusterinformations.${group}`, name: 'default' });
  expect(information?.spec?.calicoVersion).toBe(release);
  await expectHealthy(CALICO);
}

/** Calico's CRDs are those of one group, which no aggregated server stands in for, and every resource is Ready. */
export async function expectV3Mode(): Promise<void> {
  const groups = async () => new Set((await list('crds')).map(({ spec }) => String(spec?.group)));
  await expect.poll(groups).not.toContain(`crd.${V3}`);
  expect(await groups()).toContain(V3);
  expect((await get({ type: 'apiservice', name: `v3.${V3}` }))?.spec).not.toHaveProperty('service');
  const server = { type: 'deployment', name: 'calico-apiserver', namespace: CALICO.operandNamespace };
  await expect.poll(() => get(server)).toBeUndefined();
  for (const kind of RUN.kinds)
    await expectReady({ resource: { type: `${kind}.operator.tigera.io`, name: 'default' } });
}

export function connectStep(): void {
  step('connects pods on two nodes', async () => {
    await startTraffic();
    await expect.poll(() => clientReaches()).toBe(true);
  });
}

export function lastStep(): void {
  step('gives a new pod on each node a network', async () => {
    for (const node of await nodeNames()) await expectNewPodReached(node);
    await stopTraffic();
  });
}
