/** Calico's steps. All but the first need the real programs. */
import { conditionOf, parseObjects } from '@operators/testing';
import { expect } from 'vitest';
import { certificateIn, expectReady, expectUndone, renewCertificates } from '../actions.ts';
import { podRef, runHelper, startHelper } from '../helper-pods.ts';
import { asList, get, list, patch, type Ref, remove } from '../kubectl.ts';
import { CALICO, exampleOf, REAL_OPERANDS } from '../operators.ts';
import { leaseHolder, operandPods, ownPods } from '../pods.ts';
import { expectAtRest, requestsSince } from '../rest.ts';
import { clientReaches, POLICED_PORT, SERVER, startTraffic, TRAFFIC } from '../traffic.ts';
import { deploy, installBare, upkeepSteps } from './operator.ts';
import { expectPoliciesBlock } from './policies.ts';
import { DEFAULT_POOL, forTestNodes } from './quick-start.ts';
import { expectBadChangeUndone, expectGoodChangeRolledOut } from './rollout.ts';
import { silentStep, step } from './step.ts';

const SYSTEM = 'calico-system';
const EXTRA_POOL = { name: 'extra', cidr: '192.168.128.0/24', encapsulation: 'VXLAN', assignmentMode: 'Manual' };
const RESOURCES = ['installation', 'apiserver', 'goldmane', 'whisker'];
const PAIRS = ['node-certs', 'typha-certs', 'calico-apiserver-certs', 'goldmane-key-pair', 'whisker-backend-key-pair'];

/** As Calico's own API server has it. */
const served = (plural: string, name: string, namespace?: string): Ref => ({
  type: `${plural}.v3.projectcalico.org`,
  name,
  namespace,
});

const nodesReady = async () => (await list('nodes')).map((node) => conditionOf(node, 'Ready')?.status === 'True');

const setNetwork = (calicoNetwork: object) => patch(CALICO.resource, { spec: { calicoNetwork } });

async function deployQuickStart(): Promise<void> {
  expect(await nodesReady()).not.toContain(true);
  await deploy(CALICO, asList(parseObjects(exampleOf(CALICO, 'quickstart.yaml')).map(forTestNodes)));
  await expect.poll(nodesReady).not.toContain(false);
}

async function expectTierKept(): Promise<void> {
  expect((await get(served('tiers', SYSTEM)))?.spec).toMatchObject({ order: 100 });
  const policies = await list('networkpolicies.v3.projectcalico.org', '-A', `--field-selector=spec.tier=${SYSTEM}`);
  const wanted = ['apiserver-access', 'cluster-dns', 'default-deny', 'goldmane', 'kube-controller-access', 'whisker'];
  expect(policies.map(({ metadata }) => metadata.name).sort()).toEqual(wanted.map((name) => `${SYSTEM}.${name}`));
  const target = served('networkpolicies', `${SYSTEM}.whisker`, SYSTEM);
  const start = Date.now();
  await expectUndone({ target, patch: { spec: { ingress: [{ action: 'Allow' }] } }, path: '{.spec.ingress}' });
  expect(Date.now() - start, "the repair must not wait for the watch's renewal").toBeLessThan(120_000);
}

async function expectPoolEdits(): Promise<void> {
  const pool = async () => (await get(served('ippools', EXTRA_POOL.name)))?.spec;
  await setNetwork({ ipPools: [DEFAULT_POOL, { ...EXTRA_POOL, natOutgoing: 'Disabled' }] });
  await expect.poll(pool).toMatchObject({ cidr: EXTRA_POOL.cidr, vxlanMode: 'Always' });
  await setNetwork({ ipPools: [DEFAULT_POOL, { ...EXTRA_POOL, natOutgoing: 'Enabled' }] });
  await expect.poll(pool).toMatchObject({ natOutgoing: true });

  const pod = podRef(TRAFFIC, 'in-extra-pool');
  const address = await startHelper(pod, {
    args: ['echo', String(POLICED_PORT)],
    annotations: { 'cni.projectcalico.org/ipv4pools': JSON.stringify([EXTRA_POOL.name]) },
    spec: { nodeName: (await get(SERVER))?.spec?.nodeName },
  });
  expect(address).toMatch(/^192\.168\.128\./);
  await setNetwork({ ipPools: [DEFAULT_POOL] });
  const report = async () => JSON.stringify((await get({ type: 'tigerastatus', name: 'ippools' }))?.status);
  await expect.poll(report).toContain(EXTRA_POOL.name);
  expect(await pool(), 'an unlisted pool in which a pod runs').toBeDefined();
  await expect.poll(() => clientReaches(address)).toBe(true);
  await remove(pod);
  await expect.poll(pool).toBeUndefined();
}

async function expectRenewal(): Promise<void> {
  const serials = () =>
    Promise.all(PAIRS.map(async (name) => (await certificateIn(CALICO.namespace, name)).serialNumber));
  const users = async () => (await operandPods(CALICO)).filter((name) => !/^(csi-node|calico-kube)/.test(name));
  const [oldSerials, oldPods] = [await serials(), await users()];
  for (const kind of RESOURCES) {
    await renewCertificates({ type: `${kind}.operator.tigera.io`, name: 'default' }, 'operator.tigera.io');
  }
  await expect.poll(async () => (await serials()).filter((serial) => oldSerials.includes(serial))).toEqual([]);
  await expect.poll(async () => (await users()).filter((pod) => oldPods.includes(pod))).toEqual([]);
}

async function expectMtuChange(): Promise<void> {
  const mtu = 1380;
  await setNetwork({ mtu });
  await expect.poll(async () => (await get(CALICO.resource))?.status?.mtu).toBe(mtu);
  await expectReady(CALICO);
  expect(await runHelper(podRef(TRAFFIC, 'new'), { args: ['mtu'] })).toBe(String(mtu));
}

async function expectIdleRestart(): Promise<void> {
  const [start, leader] = [Date.now(), await leaseHolder(CALICO)];
  for (const { metadata } of await ownPods(CALICO)) await remove({ type: 'pod', ...metadata });
  await expect.poll(async () => (await leaseHolder(CALICO)) ?? leader).not.toBe(leader);
  await expectAtRest();
  expect(requestsSince(start).filter((request) => !/^(get|list|watch) /.test(request))).toEqual([]);
}

export function calicoSteps(): void {
  step('runs as a confined pod', () => installBare(CALICO));
  if (REAL_OPERANDS) {
    step('deploys the quick start with VXLAN, and the nodes turn Ready', deployQuickStart);
    step('connects pods on two nodes', async () => {
      await startTraffic();
      await expect.poll(() => clientReaches()).toBe(true);
    });
    silentStep("blocks them by Kubernetes' policy, and by Calico's", expectPoliciesBlock);
    step("keeps its tier and policies in Calico's API server", expectTierKept);
    step('adds and edits a pool, and removes it only once its last pod has gone', expectPoolEdits);
    step('renews its certificates on request', expectRenewal);
    step('changes the MTU', expectMtuChange);
    step('undoes a change that breaks its canary, and leaves the other node alone', expectBadChangeUndone);
    step('rolls a good change out behind a canary', expectGoodChangeRolledOut);
    step('restarts, and writes nothing', expectIdleRestart);
  } else step('deploys its example', () => deploy(CALICO));
  upkeepSteps(CALICO);
}
