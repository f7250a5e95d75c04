import {
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  CustomResourceDefinition,
  DaemonSet,
  Deployment,
  hasCode,
  identityOf,
  Job,
  PodDisruptionBudget,
  Role,
  RoleBinding,
  Secret,
  Service,
  ServiceAccount,
} from '@operators/core';
import type { KubeObject, ResourceType, View, Watch } from '@operators/core';
import { Installation } from '../api/installation.ts';
import type { Config } from '../config.ts';
import { DEFAULT, MANAGED_BY, SYSTEM } from '../names.ts';
import { withMarks } from './crds/marks.ts';

export const namesOf = (type: ResourceType, namespace?: string): Watch => ({
  type,
  namespace,
  metadataOnly: true,
  trim: identityOf,
});

/** A watch that an older role forbids would be retried for ever, so it is asked for once before it is watched. */
const firstReads = new Map<ResourceType, Promise<unknown>>();
/** The role may have been widened since. */
const ASK_AGAIN_MS = 5 * 60_000;

/** The names of a kind's objects. Throws a 403 if the role does not allow that. */
export async function listIfAllowed(view: View, type: ResourceType, namespace?: string): Promise<KubeObject[]> {
  const firstRead =
    firstReads.get(type) ??
    view.fetchAll(type, { namespace, metadataOnly: true }).catch((error: unknown) => {
      if (!hasCode(error, 403)) return;
      setTimeout(() => firstReads.delete(type), ASK_AGAIN_MS).unref();
      throw error;
    });
  firstReads.set(type, firstRead);
  await firstRead;
  return view.list(namesOf(type, namespace));
}

export const CRD_NAMES: Watch = { type: CustomResourceDefinition, metadataOnly: true, trim: withMarks };
export const SYSTEM_DAEMON_SETS: Watch = namesOf(DaemonSet, 'kube-system');
export const INSTALLATION: Watch<Installation> = { type: Installation, name: DEFAULT };

export async function readCrdNames(view: View): Promise<ReadonlySet<string>> {
  return new Set((await view.list(CRD_NAMES)).map(({ metadata }) => metadata.name));
}

/** These are also made outside Calico's namespace. */
const KINDS_IN_ANY_NAMESPACE: readonly ResourceType[] = [ServiceAccount, Role, RoleBinding, Job];

/** The kinds that the Installation and the add-ons both make. */
export const SHARED_KINDS: readonly ResourceType[] = [
  ServiceAccount,
  Role,
  RoleBinding,
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  Deployment,
  PodDisruptionBudget,
  Secret,
  Service,
];

/**
 * The objects of one kind that any of the operator's controllers made; they share the watch. The Go operator sets the
 * same label, so its objects are found on a takeover.
 */
export function managedObjects<T extends KubeObject>(type: ResourceType<T>, { name }: Config): Watch<T> {
  return {
    type,
    // Calico's API server sends no event when an object loses the label that a watch selects.
    ...(!type.aggregated && { labels: { [MANAGED_BY]: name } }),
    ...(type.namespaced && !KINDS_IN_ANY_NAMESPACE.includes(type) && { namespace: SYSTEM }),
  };
}
