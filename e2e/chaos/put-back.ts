import { isDeepStrictEqual } from 'node:util';
import { ApiError, type LiveObject, waitFor } from '@operators/testing';
import type { Rig } from './rig.ts';
import { annotationsAt, differences, type Objects, stateOf } from './state.ts';

/** Writes each object that has changed since, and the status of each that is not Kubernetes' own. */
async function restoreObject({ plane: { api }, subject }: Rig, saved: LiveObject & { path: string }): Promise<void> {
  const { path, ...object } = saved;
  const live = await api.get(path);
  if (live?.metadata.resourceVersion === object.metadata.resourceVersion) return;
  const over = (current?: LiveObject): object => ({
    ...object,
    metadata: { ...object.metadata, uid: current?.metadata.uid, resourceVersion: current?.metadata.resourceVersion },
  });
  const written = await (live ? api.put(path, over(live)) : api.create(path.replace(/\/[^/]+$/, ''), over()));
  // The generation has moved on, and neither a mark nor the status must look stale for that.
  const { generation } = written.metadata;
  const annotations = annotationsAt(object, subject, generation);
  if (!isDeepStrictEqual(annotations, object.metadata.annotations ?? {}))
    await api.patch(path, { metadata: { annotations } });
  if (!object.status || !object.apiVersion?.startsWith('operator.tigera.io/')) return;
  const conditions = object.status.conditions?.map((condition) => ({ ...condition, observedGeneration: generation }));
  await api.put(`${path}/status`, { ...written, status: { ...object.status, conditions } });
}

/** Stops the operator and undoes all that it did since `saved` was read, which is far quicker than a new install. */
export async function putBack(rig: Rig, saved: Objects): Promise<void> {
  await rig.kill();
  const added = [...(await rig.objects())].filter(([id]) => !saved.has(id));
  for (const [, { path, metadata }] of added.toReversed()) {
    // No operator is there to lift them. The garbage collector may have been quicker, so a 404 is no fault.
    if (metadata.finalizers) await rig.plane.api.request('PATCH', path, { metadata: { finalizers: null } });
    await rig.plane.api.delete(path);
  }
  const lostRace = (error: unknown): false => {
    if (error instanceof ApiError && error.status === 409) return false;
    throw error;
  };
  await Promise.all(
    [...saved].map(([id, object]) =>
      waitFor(`${id} to be put back`, () => restoreObject(rig, object).then(() => true, lostRace)),
    ),
  );
  const wanted = stateOf(saved, rig.subject);
  let left: string[] = [];
  const isBack = async () => (left = differences(wanted, stateOf(await rig.objects(), rig.subject))).length === 0;
  await waitFor('the earlier state', isBack, { intervalMs: 100 }).catch((cause: unknown) => {
    throw new Error(`It could not be put back:\n  ${left.slice(0, 12).join('\n  ')}`, { cause });
  });
}
