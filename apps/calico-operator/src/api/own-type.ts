import { customType, type KubeObject, pluralOf, type ResourceType } from '@operators/core';
import { PREFIX } from '../names.ts';

/** A kind of the operator's own API. All of them are cluster-wide. */
export function ownType<T extends KubeObject>(kind: string): ResourceType<T> {
  return customType(`${PREFIX}/v1`, kind, 'Cluster', { plural: pluralOf(kind) });
}
