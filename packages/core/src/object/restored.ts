/** Tells a resource that has come back from a backup from one that is new. */
import { conditionsOf } from './conditions.ts';
import { valueAt } from './json.ts';
import type { KubeObject } from './types.ts';

/** The reason of `Progressing` while a resource waits for the rest of its backup. A restart resumes the wait by it. */
export const RESTORING = 'Restoring';

/** Velero labels whatever it restores, and the label stays. */
export function hasRestoreLabel({ metadata }: KubeObject): boolean {
  return metadata.labels?.['velero.io/restore-name'] !== undefined;
}

/**
 * Whether the finalizer came with the resource. One that an operator added has a field manager that did not set the
 * spec, and that is no older than the resource: Velero puts the old `managedFields` back.
 */
function wasCreatedWith({ metadata }: KubeObject, finalizer: string): boolean {
  const { finalizers = [], managedFields = [], creationTimestamp = '' } = metadata;
  const addedLater = managedFields.some(
    ({ fieldsV1, time = '' }) =>
      valueAt(fieldsV1, ['f:metadata', 'f:finalizers', `v:${JSON.stringify(finalizer)}`]) !== undefined &&
      valueAt(fieldsV1, ['f:spec']) === undefined &&
      time >= creationTimestamp,
  );
  return finalizers.includes(finalizer) && !addedLater;
}

/** Whether a resource was restored, and its operator, which sets `finalizers`, has yet to take it up again. */
export function isRestoring(resource: KubeObject, finalizers: readonly string[] = []): boolean {
  if (Object.keys(resource.status ?? {}).length === 0)
    return hasRestoreLabel(resource) || finalizers.some((finalizer) => wasCreatedWith(resource, finalizer));
  // A status that was restored with its resource speaks of a generation that the new one has not reached.
  const observed = Number(valueAt(resource, ['status', 'observedGeneration']));
  return (
    observed > (resource.metadata.generation ?? Infinity) ||
    conditionsOf(resource).some(({ type, reason }) => type === 'Progressing' && reason === RESTORING)
  );
}
