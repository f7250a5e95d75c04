/** CDI's steps, with a resource of its own. */
import { expect } from 'vitest';
import { expectReady } from '../actions.ts';
import { argsOf, get, kubectl } from '../kubectl.ts';
import { CDI } from '../operators.ts';
import { operandPods } from '../pods.ts';
import { deploy, installBare, upkeepSteps } from './operator.ts';
import { step } from './step.ts';

async function expectUpgrade(): Promise<void> {
  const deployment = { type: 'deployment', name: CDI.deployment, namespace: CDI.namespace };
  const version = async () => (await get(CDI.resource))?.status?.observedVersion;
  const next = `${String(await version()).replace(/\d+$/, (last) => String(Number(last) + 1))}-e2e`;
  const before = await operandPods(CDI);
  // There are no images of that version, so another setting makes its pods differ.
  await kubectl(['set', 'env', ...argsOf(deployment), `OPERATOR_VERSION=${next}`, 'VERBOSITY=2']);
  await expect.poll(version).toBe(next);
  await expectReady(CDI);
  expect(Object.values((await get(CDI.operand))?.metadata.labels ?? {})).toContain(next);
  await expect.poll(async () => (await operandPods(CDI)).filter((pod) => before.includes(pod))).toEqual([]);
}

export function cdiSteps(): void {
  step('runs as a confined pod', () => installBare(CDI));
  step('deploys its example', () => deploy(CDI));
  upkeepSteps(CDI);
  step('upgrades its operands to a new version', expectUpgrade);
}
