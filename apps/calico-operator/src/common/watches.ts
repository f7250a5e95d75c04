import {
  CustomResourceDefinition,
  DaemonSet,
  Job,
  type KubeObject,
  type ResourceType,
  Role,
  RoleBinding,
  ServiceAccount,
  type Watch,
} from '@operators/core';
import { Installation } from '../api/installation.ts';
import type { Config } from '../config.ts';
import { DEFAULT, MANAGED_BY, SYSTEM } from '../names.ts';

export function nameOnly({
  apiVersion,
  kind,
  metadata: { name, namespace, uid, resourceVersion },
}: KubeObject): KubeObject {
  return { apiVersion, kind, metadata: { name, namespace, uid, resourceVersion } };
}

const namesOf = (type: ResourceType, namespace?: string): Watch => ({
  type,
  namespace,
  metadataOnly: true,
  trim: nameOnly,
});

export const CRD_NAMES: Watch = namesOf(CustomResourceDefinition);
export const SYSTEM_DAEMON_SETS: Watch = namesOf(DaemonSet, 'kube-system');
export const INSTALLATION: Watch<Installation> = { type: Installation, name: DEFAULT };

/** These are also made outside Calico's namespace. */
export const ANYWHERE: readonly ResourceType[] = [ServiceAccount, Role, RoleBinding, Job];

/**
 * The objects of one kind that any of the operator's controllers made; they share the watch. The Go operator sets the
 * same label, so its objects are found on a takeover.
 */
export function made<T extends KubeObject>(type: ResourceType<T>, { name }: Config): Watch<T> {
  return {
    type,
    // Calico's API server sends no event when an object loses the label that a watch selects.
    ...(!type.aggregated && { labels: { [MANAGED_BY]: name } }),
    ...(type.namespaced && !ANYWHERE.includes(type) && { namespace: SYSTEM }),
  };
}
