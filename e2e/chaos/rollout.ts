/** Kills the operator after each write of a guarded rollout of calico-node. */
import { conditionOf, type Pod } from '@operators/testing';
import { record } from '../src/calico-upgrade/history.ts';
import { type Course, COURSES, MAX_UNAVAILABLE, MTU, NODES } from './courses.ts';
import { killAfterEach } from './gate.ts';
import { isNodePod, mtuOf, turnoverOf } from './node-pods.ts';
import { putBack } from './put-back.ts';
import type { Goal, Rig } from './rig.ts';
import { type Scenario, secondsSince } from './scenario.ts';
import { type Pace, withSlowPods } from './slow-pods.ts';
import { differences, objectOf, type Objects } from './state.ts';

const PODS = '/api/v1/namespaces/calico-system/pods';
/** A killed run takes its pods one at a time, and so stores and reports more steps than an undisturbed one. */
const MOST_KILLS = 10 * NODES.length;

const placeOf = ({ spec }: Pod): number => NODES.indexOf(spec.nodeName ?? '');

async function install(rig: Rig): Promise<Objects> {
  await rig.reset();
  const present = (await rig.plane.api.list('/api/v1/nodes')).map(({ metadata }) => metadata.name);
  for (const node of NODES) if (!present.includes(node)) await rig.plane.addNode(node);
  const { spec } = rig.primary.object;
  await rig.create({
    ...spec,
    calicoNetwork: { ...(spec?.calicoNetwork as object), mtu: MTU.before },
    kubeletVolumePluginPath: 'None',
    nodeUpdateStrategy: { rollingUpdate: { maxUnavailable: MAX_UNAVAILABLE } },
    rollout: { canary: { soak: '3s' } },
  });
  await rig.run();
  await rig.converge();
  await rig.kill();
  return rig.objects();
}

function endOf(rig: Rig, { end }: Course): Goal {
  return {
    halted: end.reason !== undefined,
    async first() {
      const installation = await rig.plane.api.get(rig.primary.path);
      const { status, reason, message, observedGeneration } =
        conditionOf(installation, end.reason ? 'Degraded' : 'Ready') ?? {};
      const isCurrent = observedGeneration === installation?.metadata.generation;
      return isCurrent && status === 'True' && reason === (end.reason ?? reason)
        ? []
        : [`the Installation does not report ${end.reason ?? 'Ready'}: ${message ?? ''}`];
    },
    also(objects) {
      const { config } = objectOf(objects, 'ConfigMap calico-system/cni-config').data as { config: string };
      const mtu = (JSON.parse(config) as { plugins: { mtu?: number }[] }).plugins[0]?.mtu;
      return differences(end.mtu, mtu, 'the MTU in cni-config');
    },
  };
}

/** Plays the nodes and the person while `body` runs. */
async function play<T>(rig: Rig, course: Course, body: () => Promise<T>): Promise<T> {
  const { api, kubelet } = rig.plane;
  const isEditDue = (pod: Pod): boolean => placeOf(pod) === course.editAt && mtuOf(pod) === course.mtu;
  const isBroken = (pod: Pod): boolean => isNodePod(pod) && placeOf(pod) === course.breaksAt && mtuOf(pod) === MTU.bad;
  const pace: Pace = {
    isSlow: (pod) => isNodePod(pod) && (placeOf(pod) < course.slow || isEditDue(pod)) && !isBroken(pod),
    async admit(met) {
      if (met.some(isEditDue)) await api.patch(rig.primary.path, { spec: { calicoNetwork: { mtu: MTU.second } } });
      return met;
    },
  };
  const mend = kubelet.fail(isBroken, 'CrashLoopBackOff');
  return withSlowPods(rig, pace, body).finally(mend);
}

/** Makes the change while no operator runs. `body` takes it to the end, and every change of a pod is then judged. */
async function follow<T>(rig: Rig, course: Course, body: () => Promise<T>): Promise<{ result: T; mostDown: number }> {
  const { api } = rig.plane;
  const recording = await record(api, [PODS]);
  try {
    await api.patch(rig.primary.path, { spec: { calicoNetwork: { mtu: course.mtu }, rollout: course.rollout } });
    // The record is read before the broken pods are mended.
    const [outcome, history] = await play(rig, course, async () => {
      const [settled] = await Promise.allSettled([body()]);
      await rig.kill();
      return [settled, await recording.read()] as const;
    });
    const { started, mostDown } = turnoverOf(history, NODES);
    const faults = [
      ...(outcome.status === 'rejected' ? [(outcome.reason as Error).message] : []),
      ...(mostDown.length > MAX_UNAVAILABLE ? [`These were down at once: ${mostDown.join(', ')}`] : []),
      ...NODES.flatMap((node, place) =>
        differences(course.pods(place).join(), started[node]?.join(), `The MTUs of the new pods on ${node}`),
      ),
    ];
    if (outcome.status === 'rejected' || faults.length > 0) throw new Error(faults.slice(0, 12).join('\n'));
    rig.assertAllowed();
    return { result: outcome.value, mostDown: mostDown.length };
  } finally {
    recording.stop();
  }
}

/** Each course twice: undisturbed, and with a kill after every write. */
export const rollout: Scenario = async ({ rig, report }) => {
  if (rig.subject.name !== 'calico') {
    report('it is tried on calico alone');
    return;
  }
  const before = await install(rig);
  for (const course of COURSES) {
    const run = async <T>(how: string, body: () => Promise<T>): Promise<T> => {
      await putBack(rig, before);
      const since = Date.now();
      const { result, mostDown } = await follow(rig, course, body).catch((cause: unknown) => {
        throw new Error(`${course.name}, ${how}: ${(cause as Error).message}`, { cause });
      });
      const count = typeof result === 'number' ? `${result} kills` : `${rig.writes(since).length} writes`;
      report(`${course.name}, ${how}: ${count} in ${secondsSince(since)}, with at most ${mostDown} down`);
      return result;
    };
    const end = endOf(rig, course);
    const state = await run('undisturbed', () => rig.run().then(() => rig.converge({ ...end, timeoutMs: 180_000 })));
    await run('killed after each write', () => killAfterEach(rig, MOST_KILLS, { ...end, state }));
  }
};
