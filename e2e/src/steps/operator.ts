/** What every operator goes through. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import {
  execIn,
  expectDeletionUndone,
  expectHealthy,
  expectReady,
  expectUndone,
  install,
  killLeader,
  scale,
} from '../actions.ts';
import { leaks, unpack } from '../bundle.ts';
import { inventory } from '../inventory.ts';
import { apply, get, list } from '../kubectl.ts';
import { cli, exampleOf, imageOf, type Operator } from '../operators.ts';
import { leaseHolder, operandPods, ownPods } from '../pods.ts';
import { deployed, expectAudited } from '../rest.ts';
import { step } from './step.ts';

/** What the cluster held when each operator ran and had no resource yet. */
export const bareInventory: Map<Operator, string[]> = new Map();

/** Its image answers to upstream's command, with no shell, no root and nothing to write to. */
async function expectConfined(operator: Operator): Promise<void> {
  expect(await execIn(operator, operator.command, '--help')).toContain('manifests');
  await expect(execIn(operator, 'sh', '-c', 'true')).rejects.toThrow(/not found/);
  expect(await execIn(operator, 'node', '--print', 'process.getuid()')).toMatch(/^[1-9]\d*$/m);
  await expect(execIn(operator, 'node', '--eval', 'fs.writeFileSync("/app/x", "")')).rejects.toThrow(/EROFS/);
}

export async function installBare(operator: Operator): Promise<void> {
  await install(operator, 'first');
  await expect.poll(() => leaseHolder(operator)).toBeDefined();
  await expectConfined(operator);
  for (const object of operator.keeps) await expect.poll(() => get(object)).toBeDefined();
  expectAudited(operator);
  // Listing every kind fails while an APIService comes or goes.
  bareInventory.set(operator, await vi.waitFor(inventory, { timeout: 300_000 }));
}

export async function deploy(operator: Operator, manifests = exampleOf(operator)): Promise<void> {
  // A webhook's Service answers a moment after its pod is Ready, but by then its certificate must be trusted.
  const answers: string[] = [];
  const attempt = async () => {
    answers.push(await apply(manifests, `--namespace=${operator.namespace}`).catch(String));
    return answers.at(-1);
  };
  await expect.poll(attempt).toMatch(/^(?!Error).*applied/s);
  expect(answers.filter((answer) => /x509|tls:/.test(answer))).toEqual([]);
  deployed.add(operator);
  await expectReady(operator);
  await expectHealthy(operator);
}

async function expectBundle(operator: Operator): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'bundle-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const archive = join(folder, 'bundle.tar.gz');
  await cli(operator, 'status', '--bundle', archive);
  const files = await unpack(archive);
  const logs = Object.keys(files).filter((file) =>
    file.startsWith(`logs/${operator.namespace}/${operator.deployment}`),
  );
  expect(logs.map((file) => files[file]).join('')).toContain('"msg":"leading"');
  expect(leaks(files, await list('secrets', '--all-namespaces'))).toEqual([]);
}

export function upkeepSteps(operator: Operator): void {
  step('writes a bundle with its logs and no secret', () => expectBundle(operator));

  step('undoes a change and a deletion', async () => {
    for (const drift of operator.drifts) await expectUndone(drift);
    await expectDeletionUndone(operator);
    await expectReady(operator);
  });

  step("goes on when its leader's pod is killed", async () => {
    // Two pods on one node cannot share its ports.
    if (!operator.hostNetwork) await scale(operator, 2);
    const killed = await killLeader(operator);
    await expect.poll(async () => (await leaseHolder(operator)) ?? killed).not.toBe(killed);
    await expectUndone(operator.drifts[0]);
    await scale(operator, 1);
    await expectReady(operator);
  });

  step("moves to a new image and leaves its operands' pods running", async () => {
    const leader = await leaseHolder(operator);
    const before = await operandPods(operator);
    await install(operator, 'next');
    await expect.poll(async () => (await leaseHolder(operator)) ?? leader).not.toBe(leader);
    const images = (await ownPods(operator)).map(({ spec }) => spec.containers[0]?.image);
    expect(new Set(images)).toEqual(new Set([imageOf(operator, 'next')]));
    // Once it has repaired something, the new leader has been over everything.
    await expectUndone(operator.drifts[0]);
    await expectReady(operator);
    await expect.poll(() => operandPods(operator)).toEqual(before);
    await expectHealthy(operator);
  });
}
