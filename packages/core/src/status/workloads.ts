import type { ComponentResult, ExpectedSecret } from '../apply/component.ts';
import type { View } from '../cache/view.ts';
import { DaemonSet, Deployment, Pod, Secret } from '../object/kinds.ts';
import { describe, idOf, isTerminating, isType, keyOf, refOf } from '../object/meta.ts';
import type { KubeObject, ObjectRef } from '../object/types.ts';
import { findCondition } from '../object/conditions.ts';
import { diagnosePod, essentialsOfPod, withoutReplaced } from './pods.ts';

export type Workload = Deployment | DaemonSet;

export interface Health {
  ref: ObjectRef;
  /** `failing` will not pass by waiting. */
  state: 'ready' | 'progressing' | 'failing';
  /** Names the workload; empty when it is ready. */
  message: string;
  live?: Workload | undefined;
  /** Those of the workload's component. */
  expectedSecrets?: readonly ExpectedSecret[] | undefined;
}

export function isWorkload(object: KubeObject): object is Workload {
  return isType(object, Deployment) || isType(object, DaemonSet);
}

export function podCounts(live: Workload): Record<'wanted' | 'present' | 'updated' | 'ready', number> {
  if (isType(live, Deployment)) {
    const { replicas = 0, updatedReplicas = 0, readyReplicas = 0 } = live.status ?? {};
    return { wanted: live.spec?.replicas ?? 1, present: replicas, updated: updatedReplicas, ready: readyReplicas };
  }
  return {
    wanted: live.status?.desiredNumberScheduled ?? 0,
    present: live.status?.currentNumberScheduled ?? 0,
    updated: live.status?.updatedNumberScheduled ?? 0,
    ready: live.status?.numberAvailable ?? 0,
  };
}

/** Ready means that the newest template has been seen, and that every pod runs it and is ready. */
export function workloadHealth(ref: ObjectRef, live: Workload | undefined): Health {
  const verdict = (state: Health['state'], text: string): Health => ({
    ref,
    state,
    message: text && `${describe(ref)} ${text}`,
    live,
  });
  if (!live) return verdict('progressing', 'does not exist yet');
  if (isTerminating(live)) return verdict('progressing', 'is being deleted');
  if ((live.status?.observedGeneration ?? 0) < (live.metadata.generation ?? 0))
    return verdict('progressing', 'has an update that has not started');

  const { wanted, present, updated, ready } = podCounts(live);
  if (present === wanted && updated === wanted && ready === wanted) return verdict('ready', '');
  const [refused, progress] = [findCondition(live, 'ReplicaFailure'), findCondition(live, 'Progressing')];
  const stuck = refused?.status === 'True' ? refused : progress?.status === 'False' ? progress : undefined;
  if (stuck) return verdict('failing', `is stuck: ${stuck.reason ?? ''}: ${stuck.message ?? ''}`);
  if (updated < wanted) return verdict('progressing', `has ${updated} of ${wanted} pods up to date`);
  return verdict(
    'progressing',
    present > wanted ? `has ${present - wanted} old pods still running` : `has ${ready} of ${wanted} pods ready`,
  );
}

/** The health of each workload that the components hold, as the pass left it. One that was not reached counts as missing. */
export function workloadsOf(components: readonly ComponentResult[]): Health[] {
  return components.flatMap(({ desired, changes, expectedSecrets }) =>
    desired.filter(isWorkload).map((workload) => {
      const ref = refOf(workload);
      const live = changes.find((change) => idOf(change.ref) === idOf(ref))?.live;
      return { ...workloadHealth(ref, live), expectedSecrets };
    }),
  );
}

/**
 * Looks at the pods of a workload that is not ready, and names the first that fails. They are watched only meanwhile.
 * With `oneOfMany`, all the workloads of a namespace share one watch of its pods.
 */
export async function diagnose(view: View, health: Health, oneOfMany = false): Promise<Health> {
  const { ref, live, state } = health;
  const labels = live?.spec?.selector.matchLabels;
  if (state === 'ready' || !labels) return health;
  const watch = { type: Pod, namespace: ref.namespace, trim: essentialsOfPod };
  const pods = await (oneOfMany ? view.list(watch, { labels }) : view.list({ ...watch, labels }));
  const expected = health.expectedSecrets?.filter(({ neededBy }) => neededBy.includes(ref.name)) ?? [];
  // The kubelet goes on saying this for a while after the Secret has come, so the Secret itself is asked below.
  const findings = withoutReplaced(pods)
    .flatMap((pod) => diagnosePod(pod) ?? [])
    .filter(({ message }) => !expected.some(({ name }) => message.endsWith(`secret "${name}" not found`)));
  const fault = findings.find(({ failing }) => failing);
  if (fault) return { ...health, state: 'failing', message: `${describe(ref)}: ${fault.message}` };

  let message = findings[0] && state !== 'failing' ? `${describe(ref)}: ${findings[0].message}` : health.message;
  for (const { name, madeBy } of expected) {
    const at = { name, namespace: ref.namespace };
    if (!(await view.get(Secret, at)))
      message += `, and waits for Secret ${keyOf(at)}, which ${madeBy} makes when it starts`;
  }
  return { ...health, message };
}
