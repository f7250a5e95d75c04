import type { LiveObject } from '@operators/testing';

/** The tests' own judgement, apart from the SDK's. It is true of anything that is not a workload. */
export function isRolledOut({ kind, metadata, spec, status = {} }: LiveObject): boolean {
  if (kind !== 'Deployment' && kind !== 'DaemonSet') return true;
  const counts =
    kind === 'Deployment'
      ? [spec?.replicas, status.replicas, status.updatedReplicas, status.readyReplicas]
      : [status.desiredNumberScheduled, status.updatedNumberScheduled, status.numberAvailable];
  return status.observedGeneration === metadata.generation && new Set(counts.map((count) => count ?? 0)).size === 1;
}
