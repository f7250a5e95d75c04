/** A client and a server on different nodes, with the probe running between them. */
import { expect } from 'vitest';
import { execHelper, lastLine, namespaceNamed, podRef, serviceFor, startHelper } from './helper-pods.ts';
import type { Tally } from './helper/probe.ts';
import { apply, asList, list, type Ref, remove } from './kubectl.ts';

export const TRAFFIC = 'e2e-traffic';
export const SERVER: Ref = podRef(TRAFFIC, 'server');
const CLIENT = podRef(TRAFFIC, 'client');

/** The probe's port, which no step may block, and another for the policies. */
export const PROBED_PORT = 7000;
export const POLICED_PORT = 7001;

/** As of the last step; `undefined` while no probe runs. */
let previous: Tally | undefined;

export const nodeNames = async (): Promise<string[]> => (await list('nodes')).map(({ metadata }) => metadata.name);

export async function startTraffic(): Promise<void> {
  const [first, second] = await nodeNames();
  expect(second, "a second node's name").toBeDefined();
  await apply(asList([namespaceNamed(TRAFFIC), serviceFor(SERVER, POLICED_PORT)]));
  const ports = [PROBED_PORT, POLICED_PORT].map(String);
  const address = await startHelper(SERVER, { args: ['echo', ...ports], spec: { nodeName: first } });
  // The held connection is opened once, so the server must be listening by then.
  await expect.poll(() => execHelper(SERVER, ['reach', address, String(PROBED_PORT)])).toBe('true');
  await startHelper(CLIENT, { args: ['probe', address, String(PROBED_PORT)], spec: { nodeName: second } });
  await expect.poll(async () => (await tally()).heldBytes).toBeGreaterThan(0);
  previous = await tally();
}

const tally = async (): Promise<Tally> => JSON.parse(await lastLine(CLIENT)) as Tally;

/** By default it goes through cluster DNS and the server's Service. */
export async function clientReaches(host = `${SERVER.name}.${TRAFFIC}.svc`): Promise<boolean> {
  return JSON.parse(await execHelper(CLIENT, ['reach', host, String(POLICED_PORT)])) as boolean;
}

/** Checks that both kinds of connection still work, and says how many probes were lost since the last call. */
export async function probeReport(): Promise<string | undefined> {
  if (previous === undefined) return undefined;
  const [from, to] = [previous, await tally()];
  previous = to;
  expect(to.broken, 'why the held connection broke').toBeUndefined();
  await expect.poll(async () => (await tally()).heldBytes).toBeGreaterThan(to.heldBytes);
  await expect.poll(async () => (await tally()).answered).toBeGreaterThan(to.answered);
  const lost = to.lost - from.lost;
  return `${lost} of ${lost + to.answered - from.answered} probes lost`;
}

export async function stopTraffic(): Promise<void> {
  const { answered, lost, broken } = await tally();
  expect(broken, 'why the held connection broke').toBeUndefined();
  console.log(`In all, ${lost} of ${lost + answered} probes were lost. The held connection never broke.`);
  previous = undefined;
  await remove({ type: 'namespace', name: TRAFFIC });
}
