/** Parts and pieces of pods that several operands have. */
import {
  accountSubject,
  binding,
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  Role,
  RoleBinding,
  ServiceAccount,
} from '@operators/core';
import type { Affinity, EnvVar, PodSpec, PolicyRule, StringMap, Subject } from '@operators/core';
import { exactly } from '../../../api/operands/exact.ts';
import { type Constraints, SecurityContextConstraints } from '../../../api/operands/openshift.ts';
import { accountUser, COMPONENT_LABEL, HCO_NAME } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { definePart, onOpenShift, type Part } from './operand.ts';
import { placement } from './values.ts';

/** Asks OpenShift for a serving certificate, in the Secret that it names. */
export const SERVING_CERT = 'service.beta.openshift.io/serving-cert-secret-name';
export const INJECT_CA = 'service.beta.openshift.io/inject-cabundle';

export function account(name: string, component: string): Part {
  return definePart({ type: ServiceAccount, name, component, render: () => ({}) });
}

/** A ClusterRole, and its binding to one of our accounts. */
export function clusterAccess(
  name: string,
  component: string,
  accountName: string,
  rules: readonly PolicyRule[],
): Part[] {
  return [
    definePart({ type: ClusterRole, name, component, render: () => ({ rules: [...rules] }) }),
    {
      type: ClusterRoleBinding,
      name,
      component,
      render: ({ namespace }, metadata) => binding(metadata, [accountSubject(accountName, namespace)]),
    },
  ];
}

/** A Role, and its binding to everyone who has logged in. */
export function publicAccess(
  name: string,
  component: string,
  rules: readonly PolicyRule[],
  bound: Partial<Part>,
): Part[] {
  const everyone: Subject = { apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name: 'system:authenticated' };
  return [
    definePart({ type: Role, name, component, render: () => ({ rules: [...rules] }) }),
    {
      type: RoleBinding,
      name,
      component,
      render: (_, metadata) => binding(metadata, [everyone], { name }),
      ...bound,
    },
  ];
}

/** A ConfigMap that is its users' to edit. It only regains the keys that it loses. */
export function editableConfig(name: string, component: string, data: (model: Model) => StringMap): Part {
  return definePart({
    type: ConfigMap,
    name,
    component,
    rule: { keep: ['data.*', 'binaryData'] },
    render: (model) => ({ data: data(model) }),
  });
}

export const RUN_AS_ANY = { type: 'RunAsAny' } as const;

/** Lets the account of the same name run privileged pods with host paths, on OpenShift. */
export function privilegedConstraints(name: string, component: string, more: Constraints): Part {
  return definePart({
    type: SecurityContextConstraints,
    name,
    component,
    when: onOpenShift,
    render: ({ namespace }) => ({
      allowHostDirVolumePlugin: true,
      allowHostIPC: false,
      allowHostNetwork: false,
      allowHostPID: false,
      allowHostPorts: false,
      allowPrivilegedContainer: true,
      allowedCapabilities: null,
      defaultAddCapabilities: null,
      fsGroup: {},
      groups: null,
      priority: null,
      readOnlyRootFilesystem: false,
      requiredDropCapabilities: null,
      runAsUser: RUN_AS_ANY,
      seLinuxContext: RUN_AS_ANY,
      supplementalGroups: {},
      users: [accountUser(namespace, name)],
      volumes: ['*'],
      ...more,
    }),
  });
}

export function podsOf(component: string): StringMap {
  return { app: HCO_NAME, [COMPONENT_LABEL]: component };
}

/** Prefers different nodes for the pods of a component, where there is a choice. */
export function spread({ nodes }: Model, component: string): Affinity | undefined {
  if (!nodes.infraHighlyAvailable) return undefined;
  const labelSelector = { matchExpressions: [{ key: COMPONENT_LABEL, operator: 'In', values: [component] }] };
  return exactly<Affinity>()({
    podAntiAffinity: {
      preferredDuringSchedulingIgnoredDuringExecution: [
        { weight: 90, podAffinityTerm: { labelSelector, topologyKey: 'kubernetes.io/hostname' } },
      ],
    },
  });
}

export function daemonPlacement(model: Model, component: string): Partial<PodSpec> {
  return placement(model.spec.infra) ?? { affinity: spread(model, component) };
}

export function fromField(name: string, fieldPath: string): EnvVar {
  return { name, valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath } } };
}
