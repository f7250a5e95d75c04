/** Kills the operator after each write of Calico's upgrade from one release line to the next. */
import { startCalicoApi, waitFor } from '@operators/testing';
import { record } from '../src/calico-upgrade/history.ts';
import { COLLECTIONS, judgeOrder, releaseOf, type Releases } from '../src/calico-upgrade/order.ts';
import { admitOnly, describeWrite, drawWrite, everyWrite, killAfterEach, killAtGate, outcomeOf } from './gate.ts';
import { putBack } from './put-back.ts';
import type { Goal, Rig } from './rig.ts';
import { type Run, type Scenario, secondsSince } from './scenario.ts';
import type { Objects } from './state.ts';

/** An operator that has sent nothing for this long is waiting for the cluster. */
const WAITING_MS = 300;

const reports = (rig: Rig, release: string): Goal => ({
  also: (objects) =>
    [...objects.values()].some((object) => object.path === rig.primary.path && releaseOf(object) === release)
      ? []
      : [`the Installation does not report ${release}`],
});

async function installOlder(rig: Rig, { from }: Releases): Promise<Objects> {
  await rig.reset();
  // An operator that finds no Installation makes the newest release's CRDs.
  await rig.create({ ...rig.primary.object.spec, version: from });
  await rig.run();
  await rig.converge(reports(rig, from));
  if ((await rig.objects()).has('APIServer default')) {
    await startCalicoApi(rig.plane);
    await waitFor(
      "Calico's API",
      async () => (await rig.plane.api.request('GET', '/apis/projectcalico.org/v3')).status === 200,
    );
    await rig.converge();
  }
  await rig.kill();
  return rig.objects();
}

/** Asks for the newer release while no operator runs. `body` takes it to the end, and the order is then judged. */
async function upgrade<T>(rig: Rig, releases: Releases, body: () => Promise<T>): Promise<T> {
  const recording = await record(rig.plane.api, COLLECTIONS);
  try {
    await rig.plane.api.patch(rig.primary.path, { spec: { version: releases.to } });
    const result = await body();
    const { faults } = judgeOrder(await recording.read(), releases);
    if (faults.length > 0) throw new Error(`The order was broken:\n  ${faults.join('\n  ')}`);
    rig.assertAllowed();
    return result;
  } finally {
    recording.stop();
  }
}

/**
 * Simulated pods roll out faster than the operator starts. So that the next process meets a rollout under way, the
 * pods made from now on stay unready until the returned function has seen it wait.
 */
async function holdNewPods(rig: Rig): Promise<() => Promise<void>> {
  const known = new Set((await rig.plane.api.list('/api/v1/pods')).map(({ metadata }) => metadata.uid));
  const release = rig.plane.kubelet.hold(({ metadata }) => !known.has(metadata.uid));
  return async () => {
    await waitFor('the operator to wait', () => rig.isSilentFor(WAITING_MS)).finally(release);
  };
}

/** One kill, after write `count`. Returns that write; nothing if this run needed fewer. */
async function killOnce(rig: Rig, count: number, goal: Goal): Promise<string | undefined> {
  let releasePods: (() => Promise<void>) | undefined;
  const gate = admitOnly(rig, count, { beforeLast: async () => void (releasePods = await holdNewPods(rig)) });
  await rig.run();
  const last = await killAtGate(rig, gate, goal);
  if (last) await rig.run();
  await releasePods?.();
  await rig.converge(goal);
  return last && describeWrite(last);
}

interface Reference {
  releases: Releases;
  before: Objects;
  goal: Goal;
  writes: number;
}

function afterUndisturbed(scenario: (run: Run, reference: Reference) => Promise<void>): Scenario {
  return async (run) => {
    const { rig, report } = run;
    const { releases } = rig.subject;
    if (!releases) {
      report('it has no releases to choose from');
      return;
    }
    const before = await installOlder(rig, releases);
    const since = Date.now();
    const end = reports(rig, releases.to);
    const state = await upgrade(rig, releases, () => rig.run().then(() => rig.converge(end)));
    const writes = rig.writes(since).length;
    report(`undisturbed: ${releases.from} to ${releases.to} in ${writes} writes and ${secondsSince(since)}`);
    await scenario(run, { releases, before, goal: { state }, writes });
  };
}

/** One upgrade for each write, with one kill in it. */
export const crashInRelease: Scenario = afterUndisturbed(async (run, { releases, before, goal, writes }) => {
  const { rig, sample, report } = run;
  // Statuses follow the CRDs at their own pace, so the drawn write may not come. The first one always does.
  for (const count of sample ? [drawWrite(run, writes), 1] : everyWrite(run, writes)) {
    await putBack(rig, before);
    const write = await upgrade(rig, releases, () => killOnce(rig, count, goal)).catch((cause: unknown) => {
      throw new Error(`release, killed after write ${count}: ${(cause as Error).message}`, { cause });
    });
    report(`release ${count}/${writes}: ${outcomeOf(write)}`);
    if (sample && write) return;
  }
});

/** One upgrade, with a kill after every write. */
export const relay: Scenario = afterUndisturbed(async ({ rig, report }, { releases, before, goal, writes }) => {
  await putBack(rig, before);
  const kills = await upgrade(rig, releases, () => killAfterEach(rig, 2 * writes, goal));
  report(`came to the same end, in order, through ${kills} kills`);
});
