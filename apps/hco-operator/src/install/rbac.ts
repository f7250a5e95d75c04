/** The rights of both processes. Those over operands follow from the table of operands. */
import { SCRAPE_RULES } from '@operators/apis';
import { accountSubject, allow, binding, crdName, groupOf, MANAGE, READ, role, serviceAccount } from '@operators/core';
import type { KubeObject, PolicyRule, ResourceType, Target } from '@operators/core';
import { HyperConverged } from '../api/v1beta1.ts';
import { builtInUpgradePatches } from '../controllers/hyperconverged/data/upgrade-patches.ts';
import { RULES } from '../controllers/hyperconverged/policy.ts';
import { AIE_RULES } from '../controllers/hyperconverged/render/aie.ts';
import { ALL_PARTS, DATA_FILE_KINDS } from '../controllers/hyperconverged/render/index.ts';
import { WASP_RULES } from '../controllers/hyperconverged/render/wasp.ts';
import { targetOf } from '../controllers/hyperconverged/upgrade.ts';
import { NAMESPACE_POLICY } from '../controllers/monitoring/render/namespace-policy.ts';
import { MONITORING_KINDS } from '../controllers/monitoring/watches.ts';
import { OPERATOR } from '../names.ts';
import { MUTATING, VALIDATING } from '../webhook/registrations.ts';

const over = (verbs: string, { apiVersion, plural }: ResourceType, only?: Target[]): PolicyRule =>
  allow(verbs, groupOf(apiVersion), plural, only && [...new Set(only.map(({ name }) => name))].join(' '));

/** Outside its own namespace, the operator may change and delete only the names that it makes. */
function outsideRules(): PolicyRule[] {
  const policies = MONITORING_KINDS.filter(({ namespaced }) => !namespaced).map((type) => ({
    type,
    name: type.kind.endsWith('Binding') ? `${NAMESPACE_POLICY}-binding` : NAMESPACE_POLICY,
  }));
  const named = [...ALL_PARTS.filter(({ type, namespace }) => !type.namespaced || namespace), ...policies];
  const removals = builtInUpgradePatches().removals.map(({ target }) => targetOf(target));
  const byType = (objects: Target[]) => [...Map.groupBy(objects, ({ type }) => type)];
  return [
    ...byType(named).flatMap(([type, objects]) => [
      over(`${READ} create`, type),
      over(`${RULES[type.kind]?.via ?? 'update'} delete`, type, objects),
    ]),
    ...byType(removals).map(([type, objects]) => over(`${READ} delete`, type, objects)),
    ...DATA_FILE_KINDS.map((type) => over(MANAGE, type)),
  ];
}

function clusterRules(namespace: string): PolicyRule[] {
  return [
    allow(`${READ} update`, 'hco.kubevirt.io', 'hyperconvergeds'),
    allow('update', 'hco.kubevirt.io', 'hyperconvergeds/status hyperconvergeds/finalizers'),
    ...outsideRules(),
    allow(`${READ} patch`, '', 'nodes'),
    allow(`${READ} update`, '', 'namespaces', namespace),
    allow(READ, 'apiextensions.k8s.io', 'customresourcedefinitions'),
    allow('patch', 'apiextensions.k8s.io', 'customresourcedefinitions', crdName(HyperConverged)),
    allow(`${READ} update`, 'admissionregistration.k8s.io', 'validatingwebhookconfigurations', VALIDATING),
    allow('update', 'admissionregistration.k8s.io', 'mutatingwebhookconfigurations', MUTATING),
    allow('get', 'config.openshift.io', 'clusterversions dnses infrastructures networks'),
    allow(READ, 'config.openshift.io', 'apiservers ingresses'),
    allow('update', 'config.openshift.io', 'ingresses/status', 'cluster'),
    allow(`${READ} update`, 'operator.openshift.io', 'consoles', 'cluster'),
    allow(READ, 'operator.openshift.io', 'kubedeschedulers'),
    allow('get list create', 'monitoring.coreos.com', 'alertmanagers/api'),
    // RBAC lets the operator grant only the rights that it holds.
    ...AIE_RULES,
    ...WASP_RULES,
  ];
}

function namespaceRules(): PolicyRule[] {
  const local = [...ALL_PARTS.filter(({ namespace }) => !namespace).map(({ type }) => type), ...MONITORING_KINDS];
  return [
    ...[...new Set(local)]
      .filter((type) => type.namespaced && !DATA_FILE_KINDS.includes(type))
      .map((type) => over(MANAGE, type)),
    allow('create patch', '', 'events'),
    allow('get', 'apps', 'replicasets'),
    allow('get create update', 'coordination.k8s.io', 'leases'),
    allow('create update', 'route.openshift.io', 'routes/custom-host'),
    allow(`${READ} patch`, 'operators.coreos.com', 'clusterserviceversions'),
    allow(`${READ} update`, 'operators.coreos.com', 'operatorconditions'),
    // RBAC lets the operator grant only the rights that it holds.
    ...SCRAPE_RULES,
    allow('patch', '', 'configmaps', 'kubevirt-user-settings'),
  ];
}

export function operatorRbac(namespace: string): KubeObject[] {
  const cluster = { name: OPERATOR, labels: { name: OPERATOR } };
  const local = { ...cluster, namespace };
  const subjects = [accountSubject(OPERATOR, namespace)];
  return [
    serviceAccount(local),
    role(cluster, clusterRules(namespace)),
    binding(cluster, subjects),
    role(local, namespaceRules()),
    binding(local, subjects),
  ];
}
