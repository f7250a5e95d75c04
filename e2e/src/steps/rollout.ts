/** Guarded rollouts of the real calico-node, on two nodes. */
import { conditionOf } from '@operators/testing';
import { expect } from 'vitest';
import { expectReady } from '../actions.ts';
import { podRef, runHelper, startHelper } from '../helper-pods.ts';
import { get, list, patch } from '../kubectl.ts';
import { CALICO } from '../operators.ts';
import type { Pod } from '../pods.ts';
import { clientReaches, POLICED_PORT, TRAFFIC } from '../traffic.ts';

const ROLLOUT = { canary: { soak: '15s' }, deadline: '90s', onFailure: 'RollBack' };
/** The init containers install the CNI configuration as usual, and then calico-node is killed at every start. */
const STARVED = [{ componentName: 'Node', resourceRequirements: { limits: { memory: '12Mi' } } }];

const ready = async (): Promise<string | undefined> => conditionOf(await get(CALICO.resource), 'Ready')?.message;

const reportedMtu = async (): Promise<number> => Number((await get(CALICO.resource))?.status?.mtu);

/** Each node's pod, with what shows whether it has been disturbed. */
async function nodePods(): Promise<{ node: string; uid: string; ready: unknown }[]> {
  const pods = await list<Pod>('pods', `--namespace=${CALICO.operandNamespace}`, '--selector=k8s-app=calico-node');
  return pods
    .map((pod) => ({ node: String(pod.spec.nodeName), uid: pod.metadata.uid, ready: conditionOf(pod, 'Ready') }))
    .sort((a, b) => (a.node < b.node ? -1 : 1));
}

const mtuOn = (nodeName: string, name: string): Promise<string> =>
  runHelper(podRef(TRAFFIC, `${name}-${nodeName}`), { args: ['mtu'], spec: { nodeName } });

export async function expectBadChangeUndone(): Promise<void> {
  const mtu = await reportedMtu();
  const [canary, other] = await nodePods();
  await patch(CALICO.resource, {
    spec: { rollout: ROLLOUT, componentResources: STARVED, calicoNetwork: { mtu: mtu - 100 } },
  });
  await expect.poll(ready).toMatch(/It was rolled back/);
  console.log(await ready());

  const nodeName = canary?.node ?? '';
  const [returned, untouched] = await nodePods();
  expect(await ready()).toContain(`node ${nodeName} `);
  expect(untouched).toEqual(other);
  expect(returned).toMatchObject({ ready: { status: 'True' } });
  expect(await mtuOn(nodeName, 'undone')).toBe(String(mtu));
  const options = { args: ['echo', String(POLICED_PORT)], spec: { nodeName } };
  const address = await startHelper(podRef(TRAFFIC, 'on-canary'), options);
  await expect.poll(() => clientReaches(address)).toBe(true);

  await patch(CALICO.resource, { spec: { componentResources: null, calicoNetwork: { mtu } } });
  await expectReady(CALICO);
  expect(await nodePods()).toEqual([returned, other]);
}

export async function expectGoodChangeRolledOut(): Promise<void> {
  const mtu = (await reportedMtu()) - 10;
  await patch(CALICO.resource, { spec: { calicoNetwork: { mtu } } });
  await expect.poll(ready).toMatch(/the canary on \S+ soaks/);
  await expectReady(CALICO);
  const pods = await nodePods();
  for (const { node } of pods) expect(await mtuOn(node, 'rolled')).toBe(String(mtu));
  await patch(CALICO.resource, { spec: { rollout: null } });
  await expectReady(CALICO);
  expect(await nodePods()).toEqual(pods);
}
