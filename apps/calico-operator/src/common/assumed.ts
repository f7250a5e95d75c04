/** `render` has no cluster, so placeholders stand for the objects without which a pass would be blocked. */
import { type KubeObject, type ObjectMeta, type ResourceType, typeMeta } from '@operators/core';

const ASSUMED = 'assumed';

/** An object that is taken to exist, though nothing is known of its content. */
export function assumed(type: ResourceType, metadata: ObjectMeta): KubeObject {
  return { ...typeMeta(type), metadata: { ...metadata, uid: ASSUMED } };
}

export function isAssumed(object: KubeObject | undefined): boolean {
  return object?.metadata.uid === ASSUMED;
}
