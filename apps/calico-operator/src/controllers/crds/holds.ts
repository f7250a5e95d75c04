/** Watches what could end a hold, so that a held CRD costs no requests until then. */
import { ClusterRole, ClusterRoleBinding, identityOf } from '@operators/core';
import type { KubeObject, ResourceType, View } from '@operators/core';
import type { Hold } from './upkeep.ts';

/** `revision` makes every change count. */
const withRevision = (object: KubeObject): KubeObject => ({
  ...identityOf(object),
  revision: object.metadata.resourceVersion,
});

export const versionsOf = (objects: readonly KubeObject[]): string =>
  objects.map(({ metadata }) => metadata.resourceVersion).join();

/** Changes when an object that the hold names does, or with none, when anyone's rights do. */
export async function stateBehind(view: View, type: ResourceType, { objects }: Hold): Promise<string> {
  const scopes =
    objects.length > 0
      ? objects.map(({ metadata: { name, namespace } }) => ({ type, name, namespace }))
      : [{ type: ClusterRole as ResourceType }, { type: ClusterRoleBinding }];
  const lists = scopes.map((scope) => view.list({ ...scope, metadataOnly: true, trim: withRevision }));
  return versionsOf((await Promise.all(lists)).flat());
}
