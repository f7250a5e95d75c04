/** Moves Calico's API server out of the namespace that it had before v3.31, with no moment in which none answers. */
import {
  accountSubject,
  ClusterRoleBinding,
  Deployment,
  isType,
  Namespace,
  RoleBinding,
  workloadsOf,
} from '@operators/core';
import type { Component, ComponentResult, KubeObject } from '@operators/core';
import { API_SERVER, SYSTEM } from '../../../names.ts';
import { REGISTRATION } from './parts.ts';

function bindingBoth(object: KubeObject): KubeObject {
  if (!isType(object, ClusterRoleBinding) && !isType(object, RoleBinding)) return object;
  const { subjects = [] } = object;
  const isServers = subjects.some(({ name, namespace }) => name === API_SERVER && namespace === SYSTEM);
  return isServers ? { ...object, subjects: [...subjects, accountSubject(API_SERVER, API_SERVER)] } : object;
}

function replicaGate(earlier: readonly ComponentResult[]): string | undefined {
  const live = workloadsOf(earlier)[0]?.live;
  const isServing = live && isType(live, Deployment) && live.status?.readyReplicas;
  // On the host network the old pods hold the port, and the new ones may never start beside them.
  if (isServing || live?.spec?.template.spec?.hostNetwork) return undefined;
  return `a ready pod of Deployment ${SYSTEM}/${API_SERVER}, to take over from Namespace ${API_SERVER}`;
}

export function withCutover(components: readonly Component[], old: Namespace): Component[] {
  return [
    ...components.map((component) =>
      component.name === REGISTRATION
        ? { ...component, gate: replicaGate }
        : { ...component, objects: component.objects?.map(bindingBoth) },
    ),
    { name: 'old namespace', needs: [REGISTRATION], remove: [{ type: Namespace, name: API_SERVER, live: old }] },
  ];
}
