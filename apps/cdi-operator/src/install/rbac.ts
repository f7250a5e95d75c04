import { SCRAPE_RULES } from '@operators/apis';
import { accountSubject, allow, binding, canonical, MANAGE, role, serviceAccount } from '@operators/core';
import type { KubeObject, PolicyRule } from '@operators/core';
import { OPERATOR, PREFIX } from '../names.ts';
import { SCC } from '../controllers/cdi/render/scc.ts';
import { GRANTED } from '../controllers/cdi/render/rbac.ts';
import { mutates, UPLOAD_API, WEBHOOK_NAMES } from '../controllers/cdi/render/webhooks.ts';

const RBAC = 'rbac.authorization.k8s.io';
const ADMISSION = 'admissionregistration.k8s.io';
const MUTATING = WEBHOOK_NAMES.filter(mutates);
const VALIDATING = WEBHOOK_NAMES.filter((name) => !mutates(name));

/** Creating and listing cannot be limited to names; changing can. */
function only(group: string, resource: string, names: string[]): PolicyRule[] {
  return [allow('create list watch', group, resource), allow('get update delete', group, resource, names.join(' '))];
}

const CLUSTER_RULES = [
  allow(MANAGE, RBAC, 'clusterroles clusterrolebindings'),
  allow(MANAGE, 'apiextensions.k8s.io', 'customresourcedefinitions'),
  allow('update', 'apiextensions.k8s.io', 'customresourcedefinitions/status'),
  allow(MANAGE, 'populator.storage.k8s.io', 'volumepopulators'),
  ...only(ADMISSION, 'validatingwebhookconfigurations', VALIDATING),
  // Earlier releases had the last one, and an upgrade prunes it.
  ...only(ADMISSION, 'mutatingwebhookconfigurations', [...MUTATING, 'cdi-api-dataimportcron-mutate']),
  ...only('apiregistration.k8s.io', 'apiservices', [UPLOAD_API, 'v1alpha1.upload.cdi.kubevirt.io']),
  ...only('security.openshift.io', 'securitycontextconstraints', [SCC]),
];

const LOCAL_RULES = [
  allow(MANAGE, RBAC, 'roles rolebindings'),
  allow(MANAGE, '', 'serviceaccounts configmaps secrets services'),
  allow(MANAGE, 'apps', 'deployments'),
  allow('update', 'apps', 'deployments/finalizers'),
  allow(MANAGE, 'route.openshift.io', 'routes'),
  allow('create update', 'route.openshift.io', 'routes/custom-host'),
  allow(MANAGE, 'monitoring.coreos.com', 'prometheusrules servicemonitors'),
];

const distinct = (rules: PolicyRule[]): PolicyRule[] => [
  ...new Map(rules.map((rule) => [canonical(rule), rule])).values(),
];

/** What the operator uses itself, and what it hands to the operands. */
export function operatorRbac(namespace: string): KubeObject[] {
  const labels = { [PREFIX]: '' };
  const subjects = [accountSubject(OPERATOR, namespace)];
  const clusterRole = `${OPERATOR}-cluster`;
  return [
    serviceAccount({ name: OPERATOR, namespace, labels }),
    role({ name: clusterRole, labels }, distinct([...CLUSTER_RULES, ...GRANTED.cluster])),
    binding({ name: OPERATOR, labels }, subjects, { name: clusterRole }),
    role({ name: OPERATOR, namespace, labels }, distinct([...LOCAL_RULES, ...GRANTED.local, ...SCRAPE_RULES])),
    binding({ name: OPERATOR, namespace, labels }, subjects),
  ];
}
