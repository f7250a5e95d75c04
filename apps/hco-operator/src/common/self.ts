import { controllerOf, Deployment, identityOf, Pod, ReplicaSet } from '@operators/core';
import type { KubeObject, ResourceType, View, Watch } from '@operators/core';
import { ClusterServiceVersion } from '../api/kinds.ts';
import { type Config, isLocal } from '../config.ts';

/** The objects that this process runs as, each cut down to what a reference needs. */
export interface OwnObjects {
  pod?: KubeObject | undefined;
  deploymentName: string;
  /** OLM's ClusterServiceVersion. */
  csv?: KubeObject | undefined;
}

/** Follows the owners of our own pod. Outside a pod, the Deployment is the one named `usualName`. */
export async function findOwnObjects(view: View, config: Config, usualName: string): Promise<OwnObjects> {
  if (isLocal(config)) return { deploymentName: usualName };
  const fetch = async (type: ResourceType, name: string | undefined): Promise<KubeObject | undefined> =>
    name ? view.fetch(type, { name, namespace: config.OPERATOR_NAMESPACE }) : undefined;

  const pod = await fetch(Pod, config.POD_NAME);
  const replicaSet = pod && (await fetch(ReplicaSet, controllerOf(pod)?.name));
  const deploymentName = (replicaSet && controllerOf(replicaSet)?.name) ?? usualName;
  const deployment = await fetch(Deployment, deploymentName);
  const csv = deployment?.metadata.ownerReferences?.find(({ kind }) => kind === ClusterServiceVersion.kind);
  return {
    pod: pod && identityOf(pod),
    deploymentName,
    csv: csv && identityOf({ ...csv, metadata: { ...csv, namespace: config.OPERATOR_NAMESPACE } }),
  };
}

/** A watch on an object that is only named as an owner. Only its creation or deletion starts a pass. */
export function ownerWatch(type: ResourceType, name: string, namespace?: string): Watch {
  return { type, name, namespace, metadataOnly: true, trim: identityOf };
}
