/** Measures an operator of many resources from outside. No controller runs, so the Deployments get no pods. */
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type ControlPlane,
  installOperator,
  type OperatorProcess,
  startControlPlane,
  waitFor,
} from '@operators/testing';
import { inBatches } from '../crowd.ts';
import { type Figures, median } from '../figures.ts';
import { passesOf, usageOf } from '../usage.ts';
import { BUNDLE, type Contestant } from './contestants.ts';

const NAME = 'app-operator';
const NAMESPACES = 100;
const EDITS = 300;
const RESTARTS = 3;
const PATIENCE = { timeoutMs: 900_000 };

const namespaceOf = (index: number): string => `team-${index % NAMESPACES}`;
const appsOf = (index: number): string => `/apis/bench.example.org/v1/namespaces/${namespaceOf(index)}/apps`;
const deploymentOf = (index: number): string =>
  `/apis/apps/v1/namespaces/${namespaceOf(index)}/deployments/app-${index}`;

interface Cost {
  passes: number;
  requests: number;
  cpuMs: number;
}

/** Resolves once no pass has ended for a second. A restart writes nothing, so the audit log cannot tell. */
async function atRest(running: OperatorProcess, leastPasses = 0): Promise<void> {
  let before = NaN;
  const isStill = async (): Promise<boolean> => {
    const [last, now] = [before, (before = await passesOf(running))];
    return now === last && now >= leastPasses;
  };
  await waitFor('the passes to end', isStill, { ...PATIENCE, intervalMs: 1000 });
}

async function costOf({ audit }: ControlPlane, running: OperatorProcess, work: () => Promise<void>): Promise<Cost> {
  const [mark, passes, { cpuSeconds }] = [audit.mark(), await passesOf(running), usageOf(running.pid)];
  await work();
  await audit.settle(500, PATIENCE.timeoutMs);
  await atRest(running);
  return {
    cpuMs: (usageOf(running.pid).cpuSeconds - cpuSeconds) * 1000,
    passes: (await passesOf(running)) - passes,
    requests: audit.requests(mark).length,
  };
}

/** Creates the Apps, and once they all have their Deployments, reports those ready. */
async function install({ api, audit }: ControlPlane, count: number): Promise<void> {
  const spec = { image: 'app:1', replicas: 1 };
  await inBatches(count, (index) =>
    api.create(appsOf(index), {
      apiVersion: 'bench.example.org/v1',
      kind: 'App',
      metadata: { name: `app-${index}` },
      spec,
    }),
  );
  await audit.settle(1000, PATIENCE.timeoutMs);
  const status = { observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 };
  await inBatches(count, (index) => api.patch(`${deploymentOf(index)}/status`, { status }));
}

async function requireAllReady({ api }: ControlPlane, count: number): Promise<void> {
  const apps = await api.list<{ status?: { readyReplicas?: number } }>('/apis/bench.example.org/v1/apps');
  const ready = apps.filter(({ status }) => status?.readyReplicas === 1).length;
  if (ready !== count) throw new Error(`Only ${ready} of ${count} Apps report their ready pod.`);
}

/** Returns the milliseconds until the App's Deployment has the new image. */
async function edit({ api }: ControlPlane, index: number, image: string): Promise<number> {
  await api.patch(`${appsOf(index)}/app-${index}`, { spec: { image } });
  const began = performance.now();
  const hasArrived = async (): Promise<boolean> =>
    JSON.stringify((await api.get<{ spec: object }>(deploymentOf(index)))?.spec).includes(`"${image}"`);
  await waitFor('an edit to arrive', hasArrived, { ...PATIENCE, intervalMs: 5 });
  return performance.now() - began;
}

/** One edit is made as the process starts, and one as soon as it has ended a pass, with its backlog before it. */
async function restarting(plane: ControlPlane, start: () => Promise<OperatorProcess>, count: number): Promise<Figures> {
  const mark = plane.audit.mark();
  let running = await start();
  await atRest(running, count);
  const figures = {
    'Restart: requests': plane.audit.requests(mark).length,
    'Restart: writes': plane.audit.writes(mark).filter(({ resource }) => resource !== 'events').length,
    'Restart: resident MiB': usageOf(running.pid).residentMiB,
  };
  const [first, later]: [number[], number[]] = [[], []];
  while (first.length < RESTARTS) {
    await running.stop();
    const started = (running = await start());
    const atStart = edit(plane, count - 1, `app:at-start-${first.length}`);
    await waitFor('a first pass', async () => (await passesOf(started)) > 0, PATIENCE);
    later.push(await edit(plane, Math.floor(count / 2) + first.length, `app:in-backlog-${first.length}`));
    first.push(await atStart);
  }
  await running.stop();
  return {
    ...figures,
    'Restart: ms until an edit made at the start arrives': median(first),
    'Restart: ms until an edit made in the backlog arrives': median(later),
  };
}

/** A lease is lost after 10 s without a renewal. */
function longestLeaseGap({ audit }: ControlPlane, mark: number): number {
  const renewals = audit
    .writes(mark, { leases: true })
    .filter(({ resource, code }) => resource === 'leases' && code < 300);
  const times = [...renewals.map(({ time }) => time), Date.now()];
  return Math.max(...times.map((time, index) => time - (times[index - 1] ?? time))) / 1000;
}

export async function measureSdk(contestant: Contestant, count: number): Promise<Figures> {
  const plane = await startControlPlane({ controllers: false, kubelet: false, nodes: 0 });
  try {
    const installed = await installOperator(plane, { bundle: BUNDLE, deployment: NAME });
    await inBatches(NAMESPACES, (index) =>
      plane.api.create('/api/v1/namespaces', { metadata: { name: namespaceOf(index) } }),
    );
    const start = (): Promise<OperatorProcess> => contestant.start(plane, installed);
    const [mark, running] = [plane.audit.mark(), await start()];
    await sleep(3000);

    const installing = await costOf(plane, running, () => install(plane, count));
    await requireAllReady(plane, count);
    const waits: number[] = [];
    const editing = await costOf(plane, running, async () => {
      while (waits.length < EDITS)
        waits.push(await edit(plane, (waits.length * 31) % count, `app:${waits.length + 2}`));
    });
    const figures = {
      'Install: requests per resource': installing.requests / count,
      'Install: CPU ms per resource': installing.cpuMs / count,
      'Edit: passes': editing.passes / EDITS,
      'Edit: requests': editing.requests / EDITS,
      'Edit: CPU ms': editing.cpuMs / EDITS,
      'Edit: median ms until it arrives': median(waits),
      'Resident MiB': usageOf(running.pid).residentMiB,
      'Peak resident MiB': usageOf(running.pid).peakMiB,
      'Lease: longest gap between renewals, s': longestLeaseGap(plane, mark),
    };
    await running.stop();
    return { ...figures, ...(await restarting(plane, start, count)) };
  } finally {
    await plane.stop();
  }
}
