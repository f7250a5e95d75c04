/** Measures from outside, with the API server's audit log and the kernel as witnesses. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type OperatorProcess, waitFor } from '@operators/testing';
import { type Bench, withBench } from './bench.ts';
import { addNodes, addUnrelated, sendHeartbeats } from './crowd.ts';
import { type Figures, median } from './figures.ts';
import { addNodePods, recover } from './pods.ts';
import type { Subject } from './subjects.ts';
import { passesOf, usageOf } from './usage.ts';

export interface Sizes {
  idleSeconds: number;
  unrelated: number;
  nodes: number;
  pods: number;
}

const REPAIRS = 11;
/** Repairs that come faster than this look like a fight, and are slowed down on purpose. */
const BETWEEN_REPAIRS_MS = 1500;
const START_UP_MS = 8000;

async function installing(bench: Bench): Promise<Figures> {
  const [mark, began] = [bench.plane.audit.mark(), Date.now()];
  await bench.install();
  const requests = bench.requests(mark);
  const created = requests.filter(({ code, resource }) => code === 201 && resource !== 'events');
  return {
    'Install: seconds until every object exists': (Math.max(...created.map(({ time }) => time)) - began) / 1000,
    'Install: requests': requests.length,
    'Install: refused writes': bench.plane.audit.writes(mark).filter(({ code }) => code >= 400).length,
  };
}

async function resting(bench: Bench, { pid }: OperatorProcess, seconds: number): Promise<Figures> {
  const [mark, before] = [bench.plane.audit.mark(), usageOf(pid)];
  await sleep(seconds * 1000);
  return {
    [`At rest for ${seconds} s: requests`]: bench.requests(mark).length,
    [`At rest for ${seconds} s: CPU seconds`]: usageOf(pid).cpuSeconds - before.cpuSeconds,
    'Resident MiB': usageOf(pid).residentMiB,
  };
}

async function repairing(bench: Bench): Promise<Figures> {
  const mark = bench.plane.audit.mark();
  const times: number[] = [];
  while (times.length < REPAIRS) {
    times.push(await (await bench.damage())());
    await sleep(BETWEEN_REPAIRS_MS);
  }
  return {
    'Repair: median ms': median(times),
    'Repair: requests each': bench.requests(mark).length / REPAIRS,
  };
}

async function restarting(bench: Bench, unrelated: number): Promise<Figures> {
  await addUnrelated(bench.plane, unrelated, bench.installed.namespace);
  const repaired = await bench.damage();
  const { pid } = await bench.installed.start();
  const milliseconds = await repaired();
  await sleep(START_UP_MS);
  return {
    [`Restart among ${unrelated} unrelated objects: seconds to the first repair`]: milliseconds / 1000,
    [`Restart among ${unrelated} unrelated objects: resident MiB`]: usageOf(pid).residentMiB,
  };
}

/** With no controllers, so that no DaemonSet makes a pod for each Node. */
function atScale(subject: Subject, nodes: number): Promise<Figures> {
  return withBench(subject, { controllers: false, kubelet: false }, async (bench) => {
    await addNodes(bench.plane, nodes);
    const running = await bench.installed.start();
    await bench.install();
    await sleep(START_UP_MS);
    const before = await passesOf(running);
    if (before === 0) throw new Error('the metrics count no pass');
    await sendHeartbeats(bench.plane, nodes);
    await sleep(1000);
    return {
      [`With ${nodes} Nodes: resident MiB`]: usageOf(running.pid).residentMiB,
      [`With ${nodes} Nodes: passes after a heartbeat of each`]: (await passesOf(running)) - before,
    };
  });
}

/** A twentieth of the pods of a DaemonSet are failing, and recover one after another. */
function recovering(subject: Subject, daemonSet: string, pods: number): Promise<Figures> {
  return withBench(subject, { controllers: false, kubelet: false }, async (bench) => {
    const { plane } = bench;
    const running = await bench.installed.start();
    await bench.install();
    await running.stop();
    const failing = Math.ceil(pods / 20);
    await addNodePods(plane, daemonSet, pods, failing);
    const [started, { pid }] = [plane.audit.mark(), await bench.installed.start()];
    await waitFor('a list of pods', () => bench.requests(started).some(({ resource }) => resource === 'pods'));
    await sleep(START_UP_MS);

    const [mark, began] = [plane.audit.mark(), performance.now()];
    await recover(plane, daemonSet, pods, failing);
    const seconds = (performance.now() - began) / 1000;
    const statuses = bench.requests(mark).filter(({ subresource }) => subresource === 'status');
    const most = Math.max(
      ...Map.groupBy(statuses, ({ path }) => path)
        .values()
        .map(({ length }) => length),
    );
    return {
      [`With ${pods} pods: peak resident MiB`]: usageOf(pid).peakMiB,
      [`With ${pods} pods: status writes while ${failing} recover`]: statuses.length,
      [`With ${pods} pods: the most of those a second to one object`]: most / seconds,
    };
  });
}

export async function measure(subject: Subject, { idleSeconds, unrelated, nodes, pods }: Sizes): Promise<Figures> {
  const figures = await withBench(subject, {}, async (bench) => {
    const running = await bench.installed.start();
    await sleep(START_UP_MS);
    const live = {
      ...(await installing(bench)),
      ...(await resting(bench, running, idleSeconds)),
      ...(await repairing(bench)),
    };
    await running.stop();
    return { ...live, ...(await restarting(bench, unrelated)) };
  });
  return {
    ...figures,
    ...(subject.readsNodes && nodes > 0 && (await atScale(subject, nodes))),
    ...(subject.daemonSet !== undefined && pods > 0 && (await recovering(subject, subject.daemonSet, pods))),
  };
}
