/** Kills the operator after each write of the move from Calico's classic manifest, and of its way back. */
import { conditionOf, type Pod, type ProxiedRequest, waitFor } from '@operators/testing';
import { record } from '../../src/calico-upgrade/history.ts';
import { killAfterEach } from '../gate.ts';
import { isNodePod, isUp } from '../node-pods.ts';
import type { Goal, Rig } from '../rig.ts';
import { type Run, type Scenario, secondsSince } from '../scenario.ts';
import { withSlowPods } from '../slow-pods.ts';
import { differences, type Objects, stateOf } from '../state.ts';
import { describeLayout, emptyCluster, installManifest, type Layout, OLD, OWN, paceOf } from './cluster.ts';
import { COLLECTIONS, judgeMove, labelOf } from './judge.ts';

/** Each process stores and reports the step that it finds, so a killed run makes more writes than an undisturbed one. */
const MOST_KILLS = 300;
const KEEP_MANIFEST = 'operator.tigera.io/keep-manifest';

/** A TigeraStatus is written together with the Installation's status, so the kill after that one stands for them all. */
const isSpared = ({ resource }: ProxiedRequest): boolean => resource === 'tigerastatuses';

export interface Course {
  name: string;
  layout: Layout;
  /** Takes a cluster that runs `manifest` to where the operator has the course before it, and says how that ends. */
  begin(rig: Rig, manifest: Objects): Promise<Goal>;
}

function endOfMove(rig: Rig): Goal {
  return {
    async first() {
      const installation = await rig.plane.api.get(rig.primary.path);
      const { status, message = '', observedGeneration } = conditionOf(installation, 'Ready') ?? {};
      const isReady = status === 'True' && observedGeneration === installation?.metadata.generation;
      return isReady ? [] : [`the Installation is not ready: ${message}`];
    },
    also: (objects) =>
      [...objects].flatMap(([id, object]) => {
        if (object.metadata.namespace === OLD && object.kind !== 'ConfigMap') return `${id} is left`;
        return labelOf(object) === undefined ? [] : `${id} has kept the move's label`;
      }),
  };
}

/** Starts the move, and stops the operator once its status has these words. */
async function moveUntil(rig: Rig, words: string): Promise<void> {
  const first = async (): Promise<string[]> => {
    const { conditions = [] } = (await rig.plane.api.get(rig.primary.path))?.status ?? {};
    const told = conditions.map(({ message }) => message).join('; ');
    return told.includes(words) ? [] : [`the Installation does not name ${words}: ${told}`];
  };
  await rig.run();
  await rig.converge({ halted: true, first });
  await rig.kill();
}

/** Moves as far as this node, where the operator's first calico-node crashes until the returned function is called. */
async function moveToFailure(rig: Rig, node: string): Promise<() => void> {
  let first: string | undefined;
  const crashes = (pod: Pod): boolean => {
    const { namespace, uid } = pod.metadata;
    return isNodePod(pod) && namespace === OWN && pod.spec.nodeName === node && (first ??= uid) === uid;
  };
  const mend = rig.plane.kubelet.fail(crashes, 'CrashLoopBackOff');
  await moveUntil(rig, `node ${node}`);
  return mend;
}

export const forward = (layout: Layout): Course => ({
  name: describeLayout(layout),
  layout,
  begin: (rig) => rig.create({}).then(() => endOfMove(rig)),
});

/** The nodes that have moved get a new pod, and no other may move meanwhile. */
export const edited = (layout: Layout, after: string): Course => ({
  name: `${describeLayout(layout)}, edited once ${after} has moved`,
  layout,
  async begin(rig) {
    await rig.create({});
    (await moveToFailure(rig, after))();
    const isMended = async (): Promise<boolean> =>
      (await rig.plane.api.list(`/api/v1/namespaces/${OWN}/pods`)).every(isUp);
    await waitFor(`the pod on ${after} to be ready`, isMended);
    await rig.setSpec({ nodeMetricsPort: 9091 });
    return endOfMove(rig);
  },
});

/** The Installation is deleted when the move is stuck at `failing`, or else just before its last step. */
export const back = (layout: Layout, failing?: string): Course => ({
  name: `${describeLayout(layout)}, from ${failing ? `a failure on ${failing}` : 'the last moment'}`,
  layout,
  async begin(rig, manifest) {
    const { api } = rig.plane;
    await rig.create({});
    await api.patch(rig.primary.path, { metadata: { annotations: { [KEEP_MANIFEST]: 'true' } } });
    await (failing ? moveToFailure(rig, failing) : moveUntil(rig, KEEP_MANIFEST));
    await rig.delete();
    const before = stateOf(manifest, rig.subject);
    return {
      removed: true,
      first: async () => ((await api.get(`/api/v1/namespaces/${OWN}`)) ? [`namespace ${OWN} is left`] : []),
      also: (objects) =>
        differences(before, stateOf(new Map([...objects].filter(([id]) => manifest.has(id))), rig.subject)),
    };
  },
});

/** `body` takes the course to its end, and every change on the way is then judged. */
async function follow<T>(rig: Rig, layout: Layout, body: () => Promise<T>): Promise<{ result: T; restarts: number }> {
  const recording = await record(rig.plane.api, COLLECTIONS);
  try {
    const [outcome] = await Promise.allSettled([withSlowPods(rig, paceOf(rig, layout), body)]);
    await rig.kill();
    const { faults, restarts } = judgeMove(await recording.read(), layout);
    if (outcome.status === 'rejected') faults.push((outcome.reason as Error).message);
    if (outcome.status === 'rejected' || faults.length > 0) throw new Error(faults.join('\n'));
    rig.assertAllowed();
    return { result: outcome.value, restarts };
  } finally {
    recording.stop();
  }
}

/** Each course twice: undisturbed, and with a kill after every write. */
export async function takeCourses({ rig, report }: Run, courses: readonly Course[]): Promise<void> {
  if (rig.subject.name !== 'calico') {
    report('it is tried on calico alone');
    return;
  }
  const empty = await emptyCluster(rig);
  for (const course of courses) {
    const run = async <T>(how: string, body: (end: Goal) => Promise<T>): Promise<T> => {
      const end = await course.begin(rig, await installManifest(rig, empty, course.layout));
      const since = Date.now();
      const { result, restarts } = await follow(rig, course.layout, () => body(end)).catch((cause: unknown) => {
        throw new Error(`${course.name}, ${how}: ${(cause as Error).message}`, { cause });
      });
      const count = typeof result === 'number' ? `${result} kills` : `${rig.writes(since).length} writes`;
      report(`${course.name}, ${how}: ${count} in ${secondsSince(since)}, with at most ${restarts} new pods a node`);
      return result;
    };
    const state = await run('undisturbed', (end) => rig.run().then(() => rig.converge({ ...end, timeoutMs: 180_000 })));
    await run('killed after each write', (end) => killAfterEach(rig, MOST_KILLS, { ...end, state }, { isSpared }));
  }
}

const LAYOUTS: readonly Layout[] = [1, 2, 3].flatMap((nodes) => [true, false].map((typha) => ({ nodes, typha })));

export const move: Scenario = (run) =>
  takeCourses(
    run,
    run.sample
      ? [forward({ nodes: 2, typha: true })]
      : [...LAYOUTS.map(forward), edited({ nodes: 3, typha: false }, 'node-1')],
  );

export const wayBack: Scenario = (run) =>
  takeCourses(run, [back({ nodes: 1, typha: true }), back({ nodes: 3, typha: true }, 'node-1')]);
