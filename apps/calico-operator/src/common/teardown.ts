/** The teardown stages that the Installation and the add-ons share. */
import { DaemonSet, Deployment, isTerminating, Pod } from '@operators/core';
import type { KubeObject, LiveObject, Target, TeardownStage, View } from '@operators/core';
import { SYSTEM } from '../names.ts';
import { namesOf } from './watches.ts';

/** A pod on a lost node never finishes, and must not hold the uninstall for ever. */
const PODS_GONE_MS = 5 * 60_000;

/** Those of the targets that exist and pass the test. */
export async function findLive(
  view: View,
  targets: readonly Target[],
  accepts: (live: KubeObject) => boolean,
): Promise<(Target & LiveObject)[]> {
  const lives = await Promise.all(targets.map((target) => view.get(target.type, target)));
  return targets.flatMap((target, index) =>
    lives[index] && accepts(lives[index]) ? { ...target, live: lives[index] } : [],
  );
}

/**
 * Deletes the targets that are ours, and waits for the pods of the workloads among them. A workload that was orphaned,
 * or is to be ignored, stays, and so its pods are not awaited.
 */
export function workloadStage(
  view: View,
  name: string,
  targets: readonly Target[],
  isOurs: (live: KubeObject) => boolean,
): TeardownStage {
  return {
    name,
    objects: () => findLive(view, targets, isOurs),
    async awaits() {
      const workloads = targets.filter(({ type }) => type === Deployment || type === DaemonSet);
      const staying = await findLive(view, workloads, (live) => !isTerminating(live));
      const going = workloads.map(({ name }) => name).filter((name) => !staying.some((one) => one.name === name));
      if (going.length === 0) return [];
      const pods = await view.list({ ...namesOf(Pod, SYSTEM), labels: { 'k8s-app': going } });
      return pods.length > 0 ? [`the pods of ${going.join(' and ')} to go`] : [];
    },
    giveUpAfterMs: PODS_GONE_MS,
  };
}
