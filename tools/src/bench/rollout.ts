/** What a guarded rollout of calico-node costs, with Kubernetes' own DaemonSet controller and simulated pods. */
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { conditionOf, type OperatorProcess, parseObjects, waitFor } from '@operators/testing';
import { WORKSPACE } from '../workspace.ts';
import { type Bench, withBench } from './bench.ts';
import { addNodes, sendHeartbeats } from './crowd.ts';
import type { Figures } from './figures.ts';
import { CALICO_SUBJECT } from './subjects.ts';
import { passesOf, usageOf } from './usage.ts';

const INSTALLATIONS = '/apis/operator.tigera.io/v1/installations';
const INSTALLATION = `${INSTALLATIONS}/default`;
/** The same at every size, so that the batches grow in number, and a pass whose cost grows with the nodes shows. */
const MAX_UNAVAILABLE = 20;
const HOUR_MS = 3_600_000;
/** A status may be written a second after the one before it. */
const SETTLED_MS = 2000;

interface Cost {
  requests: number;
  cpuSeconds: number;
  passes: number;
}

async function costOf(bench: Bench, running: OperatorProcess, work: () => Promise<unknown>): Promise<Cost> {
  const [passes, mark, before] = [await passesOf(running), bench.plane.audit.mark(), usageOf(running.pid)];
  await work();
  return {
    requests: bench.requests(mark).length,
    cpuSeconds: usageOf(running.pid).cpuSeconds - before.cpuSeconds,
    passes: (await passesOf(running)) - passes,
  };
}

/** Waits until the Installation's `Ready`, as status and message, matches, and the operator has stopped writing. */
async function reported({ plane }: Bench, words: RegExp): Promise<void> {
  let said = '';
  const says = async (): Promise<boolean> => {
    const installation = await plane.api.get(INSTALLATION);
    const { status = '', message = '', observedGeneration } = conditionOf(installation, 'Ready') ?? {};
    said = `${status} ${message}`;
    return observedGeneration === installation?.metadata.generation && words.test(said);
  };
  await waitFor(String(words), says, { timeoutMs: HOUR_MS / 4 }).catch((cause: unknown) => {
    throw new Error(`The Installation did not come to say ${String(words)}. It says: ${said}`, { cause });
  });
  await plane.audit.settle(SETTLED_MS);
}

/** Returns a process that has not made the install, so that its peak memory is the rollout's. */
async function install(bench: Bench): Promise<OperatorProcess> {
  const [example] = parseObjects(await readFile(resolve(WORKSPACE, CALICO_SUBJECT.example ?? ''), 'utf8'));
  const spec = {
    ...example?.spec,
    // The CSI driver's pods would double the control plane's work, and are no part of the rollout.
    kubeletVolumePluginPath: 'None',
    nodeUpdateStrategy: { rollingUpdate: { maxUnavailable: MAX_UNAVAILABLE } },
    rollout: { canary: { soak: '1s', approval: 'Manual' } },
  };
  const first = await bench.installed.start();
  await bench.plane.api.create(INSTALLATIONS, { ...example, spec });
  await reported(bench, /^True/);
  await first.stop();
  const running = await bench.installed.start();
  await waitFor('a pass', async () => (await passesOf(running)) > 0);
  await bench.plane.audit.settle(SETTLED_MS);
  return running;
}

function laterWindow(): object {
  const inHours = (hours: number): string => new Date(Date.now() + hours * HOUR_MS).toISOString().slice(11, 16);
  return { start: inHours(12), end: inHours(13) };
}

/** A new MTU waits for a window, reaches the canary, waits for approval, and reaches the rest. */
export function measureRollout(nodes: number, idleSeconds: number): Promise<Figures> {
  return withBench(CALICO_SUBJECT, { nodes: 0 }, async (bench) => {
    const { plane } = bench;
    await addNodes(plane, nodes);
    const running = await install(bench);
    const step = (patch: object, words: RegExp): Promise<Cost> =>
      costOf(bench, running, () => plane.api.patch(INSTALLATION, patch).then(() => reported(bench, words)));
    const wait = (): Promise<Cost> =>
      costOf(bench, running, () => sendHeartbeats(plane, nodes).then(() => sleep(idleSeconds * 1000)));

    const mark = plane.audit.mark();
    const change = { calicoNetwork: { mtu: 1400 }, rollout: { windows: [laterWindow()] } };
    const start = await step({ spec: change }, /the next window opens/);
    const forWindow = await wait();
    const canary = await step({ spec: { rollout: { windows: null } } }, /the canary has passed/);
    const forApproval = await wait();
    const began = performance.now();
    const rest = await step({ metadata: { annotations: { 'rollout.tigera.io/approve': 'yes' } } }, /^True/);
    const seconds = (performance.now() - began - SETTLED_MS) / 1000;

    const deleted = plane.audit.writes(mark).filter(({ verb, resource }) => verb === 'delete' && resource === 'pods');
    const replaced = new Set(deleted.map(({ name }) => name)).size;
    if (replaced !== nodes) throw new Error(`The rollout replaced ${replaced} pods on ${nodes} nodes.`);
    const total = (what: keyof Cost): number => start[what] + canary[what] + rest[what];
    return {
      Requests: total('requests'),
      'Requests per node': total('requests') / nodes,
      'CPU seconds': total('cpuSeconds'),
      'CPU ms per node': (1000 * total('cpuSeconds')) / nodes,
      Passes: total('passes'),
      'Peak resident MiB': usageOf(running.pid).peakMiB,
      [`Seconds for the batches of ${MAX_UNAVAILABLE}`]: seconds,
      [`Waiting ${idleSeconds} s for a window, with a heartbeat of each node: requests`]: forWindow.requests,
      [`Waiting ${idleSeconds} s for approval, with a heartbeat of each node: requests`]: forApproval.requests,
    };
  });
}
