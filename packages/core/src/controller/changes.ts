/** What a change in the cache means to a controller. */
import type { Trigger } from '../apply/pass.ts';
import type { Transition } from '../cache/store.ts';
import { equal, isObject } from '../object/json.ts';
import { Pod } from '../object/kinds.ts';
import { idOf, refOf } from '../object/meta.ts';
import type { KubeObject, ObjectRef } from '../object/types.ts';

export function triggerOf({ before, after }: Transition<KubeObject>): Trigger {
  const object = after ?? before;
  return object
    ? { cause: before ? (after ? 'changed' : 'deleted') : 'created', ref: refOf(object) }
    : { cause: 'api' };
}

/** Without a status subresource, the generation moves with the status. */
export function isStatusOnly({ before, after }: Transition<KubeObject>): boolean {
  const rest = ({ metadata, ...object }: KubeObject): unknown => ({
    ...object,
    status: null,
    metadata: { ...metadata, resourceVersion: null, generation: null, managedFields: null },
  });
  return before !== undefined && after !== undefined && equal(rest(before), rest(after));
}

/** Pods come and go by the hundred in a rollout. */
export function isOfPod({ before, after }: Transition<KubeObject>): boolean {
  return (after ?? before)?.kind === Pod.kind;
}

/** What has happened since a pass began, apart from pods and statuses: the edits of one object, or more than that. */
export type News = ObjectRef | 'more';

export function withNews(news: News | undefined, trigger: Trigger): News {
  if (news === 'more' || trigger.cause !== 'changed') return 'more';
  return !news || idOf(news) === idOf(trigger.ref) ? trigger.ref : 'more';
}

export function isEditOf(ref: ObjectRef, { before, after }: Transition<KubeObject>): boolean {
  return before !== undefined && after !== undefined && idOf(refOf(after)) === idOf(ref);
}

/** Whether the resource's status answers an older spec. */
export function hasUnseenEdit({ metadata, status }: KubeObject): boolean {
  const observed = isObject(status) ? status.observedGeneration : undefined;
  return typeof observed === 'number' && observed !== metadata.generation;
}
