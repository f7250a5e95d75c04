/** Parts and pieces of pods that several operands have. */
import {
  accountSubject,
  binding,
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  Role,
  RoleBinding,
  Service,
  ServiceAccount,
} from '@operators/core';
import type { Affinity, EnvVar, PodSpec, PolicyRule, ServicePort, StringMap, Subject } from '@operators/core';
import { exactly } from '../../../api/operands/exact.ts';
import { type Constraints, SecurityContextConstraints } from '../../../api/operands/openshift.ts';
import { accountUser, COMPONENT_LABEL, HCO_NAME } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { definePart, onOpenShift, type Part } from './operand.ts';
import { placement } from './values.ts';

const SERVING_CERT = 'service.beta.openshift.io/serving-cert-secret-name';
export const INJECT_CA = 'service.beta.openshift.io/inject-cabundle';

/** What an object is called, and the component that it is labelled with. */
type Named = Pick<Part, 'name' | 'component'>;

export function account(named: Named): Part {
  return definePart({ type: ServiceAccount, ...named, render: () => ({}) });
}

/** A ClusterRole, and its binding to one of our accounts. */
export function clusterAccess(named: Named, accountName: string, rules: readonly PolicyRule[]): Part[] {
  const bind: Part['render'] = ({ namespace }, metadata) => binding(metadata, [accountSubject(accountName, namespace)]);
  return [
    definePart({ type: ClusterRole, ...named, render: () => ({ rules: [...rules] }) }),
    { type: ClusterRoleBinding, ...named, render: bind },
  ];
}

/** A Role, and its binding to everyone who has logged in. */
export function publicAccess(role: Named, bound: Named, rules: readonly PolicyRule[]): Part[] {
  const everyone: Subject = { apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name: 'system:authenticated' };
  return [
    definePart({ type: Role, ...role, render: () => ({ rules: [...rules] }) }),
    { type: RoleBinding, ...bound, render: (_, metadata) => binding(metadata, [everyone], { name: role.name }) },
  ];
}

/** A Service with one port. OpenShift issues a serving certificate for it, into `tlsSecret`. */
export function service(named: Named, selector: StringMap, port: ServicePort, tlsSecret?: string): Part {
  return definePart({
    type: Service,
    ...named,
    render: ({ openShift }, metadata) => ({
      metadata: { ...metadata, annotations: openShift && tlsSecret ? { [SERVING_CERT]: tlsSecret } : undefined },
      spec: { selector, ports: [port] },
    }),
  });
}

export function configMap(named: Named, data: (model: Model) => StringMap): Part {
  return definePart({ type: ConfigMap, ...named, render: (model) => ({ data: data(model) }) });
}

/** A ConfigMap that is its users' to edit. It only regains the keys that it loses. */
export function editableConfig(named: Named, data: (model: Model) => StringMap): Part {
  return { ...configMap(named, data), rule: { keep: ['data.*', 'binaryData'] } };
}

export const RUN_AS_ANY = { type: 'RunAsAny' } as const;

/** Lets the account of the same name run privileged pods with host paths, on OpenShift. */
export function privilegedConstraints(named: Named, more: Constraints = {}): Part {
  return definePart({
    type: SecurityContextConstraints,
    ...named,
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
      users: [accountUser(namespace, named.name)],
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
