import { accountSubject, allow, binding, crdName, groupOf, MANAGE, READ, role, serviceAccount } from '@operators/core';
import type { KubeObject } from '@operators/core';
import { ADMISSION } from '../api/admission.ts';
import { calicoCrdTypes } from '../api/calico-crds/index.ts';
import { EDITIONS } from '../api/calico-crds/lines.ts';
import { STORAGE } from '../api/calico.ts';
import { OWN_KINDS } from '../api/crds.ts';
import { grant } from '../common/render/objects.ts';
import { admissionObjects } from '../controllers/admission/render.ts';
import { API_SERVER, OPERATOR, PREFIX, SECRETS_ROLE } from '../names.ts';

const RBAC = 'rbac.authorization.k8s.io';
const POLICY_KINDS = `mutatingadmissionpolicies mutatingadmissionpolicybindings validatingadmissionpolicies
  validatingadmissionpolicybindings`;
const POLICY_NAMES = [...new Set(admissionObjects(`${ADMISSION}/v1`).map(({ metadata }) => metadata.name))];
const CALICO_TYPES = EDITIONS.flatMap(({ line, group }) => calicoCrdTypes(line, group));
const MANAGED_CRDS = [...OWN_KINDS.map(({ type }) => type), ...CALICO_TYPES].map(crdName);
const STORAGE_CRDS = CALICO_TYPES.filter(({ apiVersion }) => apiVersion === STORAGE).map(crdName);

/** Calico's namespace comes and goes with the Installation, so what is done there cannot be granted by a Role. */
const CLUSTER_RULES = [
  allow(`${READ} update`, PREFIX, 'installations'),
  allow('update', PREFIX, 'installations/status installations/finalizers tigerastatuses/status'),
  allow('update', PREFIX, 'apiservers/status goldmanes/status whiskers/status'),
  allow('update', PREFIX, 'apiservers/finalizers goldmanes/finalizers whiskers/finalizers'),
  allow('delete', PREFIX, 'installations apiservers goldmanes whiskers'),
  allow(READ, PREFIX, 'imagesets apiservers goldmanes whiskers'),
  allow('list watch', PREFIX, 'gatewayapis istios managementclusterconnections'),
  allow(`${READ} create delete`, PREFIX, 'tigerastatuses'),

  allow(`${READ} create`, 'apiextensions.k8s.io', 'customresourcedefinitions'),
  allow('update', 'apiextensions.k8s.io', 'customresourcedefinitions', [...new Set(MANAGED_CRDS)].join(' ')),
  // A new cluster that gets the v3 CRD mode loses the empty CRDs that were made before its mode was known.
  allow('delete', 'apiextensions.k8s.io', 'customresourcedefinitions', [...new Set(STORAGE_CRDS)].join(' ')),
  // Stored objects are checked before their CRD is replaced, and one that holds it back is watched.
  ...[...Map.groupBy(CALICO_TYPES, ({ apiVersion }) => groupOf(apiVersion))].map(([group, types]) =>
    allow('list watch', group, [...new Set(types.map(({ plural }) => plural))].join(' ')),
  ),

  allow(`${READ} create`, '', 'namespaces'),
  allow('update delete', '', 'namespaces', 'calico-system'),
  allow('delete', '', 'namespaces', API_SERVER),
  allow(MANAGE, '', 'configmaps serviceaccounts services'),
  allow(`${READ} create`, '', 'resourcequotas'),
  allow('update delete', '', 'resourcequotas', 'calico-critical-pods'),
  allow(READ, '', 'secrets'),
  allow('list watch', '', 'nodes pods'),
  // The move from the classic manifest labels each node.
  allow('get patch', '', 'nodes'),
  // A guarded rollout replaces calico-node's pods itself.
  allow('delete', '', 'pods'),
  allow('create update', '', 'events'),
  allow(MANAGE, 'apps', 'daemonsets deployments'),
  allow('patch', 'apps', 'daemonsets', 'kube-proxy'),
  allow(MANAGE, 'policy', 'poddisruptionbudgets'),
  allow(`${READ} create`, 'networking.k8s.io', 'networkpolicies'),
  allow('update delete', 'networking.k8s.io', 'networkpolicies', 'allow-apiserver goldmane whisker'),
  allow(`${READ} create`, 'storage.k8s.io', 'csidrivers'),
  allow('update delete', 'storage.k8s.io', 'csidrivers', 'csi.tigera.io'),
  allow(READ, 'batch', 'jobs'),
  allow(MANAGE, RBAC, 'clusterroles clusterrolebindings roles rolebindings'),
  // Calico's pods need rights that the operator has no use for itself.
  allow('bind escalate', RBAC, 'clusterroles roles'),
  allow('list watch create', 'apiregistration.k8s.io', 'apiservices'),
  allow('update delete', 'apiregistration.k8s.io', 'apiservices', 'v3.projectcalico.org'),
  allow(`${READ} create`, ADMISSION, `validatingwebhookconfigurations ${POLICY_KINDS}`),
  allow('update delete', ADMISSION, 'validatingwebhookconfigurations', 'api.projectcalico.org'),
  allow('update delete', ADMISSION, POLICY_KINDS, POLICY_NAMES.join(' ')),
  allow('list watch', 'certificates.k8s.io', 'certificatesigningrequests'),
  allow('list watch', 'discovery.k8s.io', 'endpointslices'),

  allow(`${READ} create patch`, 'crd.projectcalico.org projectcalico.org', 'felixconfigurations bgpconfigurations'),
  allow(READ, 'crd.projectcalico.org projectcalico.org', 'clusterinformations kubecontrollersconfigurations'),
  allow(`${READ} create patch delete`, 'crd.projectcalico.org projectcalico.org', 'ippools'),
  allow(READ, 'projectcalico.org', 'tiers tier.networkpolicies tier.globalnetworkpolicies'),
  allow('create', 'projectcalico.org', 'tiers'),
  allow('update', 'projectcalico.org', 'tiers', 'calico-system'),
  allow(MANAGE, 'projectcalico.org', 'networkpolicies globalnetworkpolicies'),
  allow(MANAGE, 'projectcalico.org', 'tier.networkpolicies tier.globalnetworkpolicies', 'calico-system.*'),
  allow('list watch', 'migration.projectcalico.org', 'datastoremigrations'),

  allow(READ, 'config.openshift.io', 'infrastructures networks'),
  allow('patch', 'config.openshift.io', 'networks', 'cluster'),
  allow('use', 'security.openshift.io', 'securitycontextconstraints', 'hostaccess'),
];

const LOCAL_RULES = [
  allow(`${READ} create update`, 'coordination.k8s.io', 'leases'),
  allow('create update delete', 'batch', 'jobs'),
];

export function operatorRbac(namespace: string): KubeObject[] {
  const labels = { 'k8s-app': OPERATOR };
  const operator = accountSubject(OPERATOR, namespace);
  const local = { name: OPERATOR, namespace, labels };
  return [
    serviceAccount(local),
    ...grant({ name: OPERATOR, labels }, CLUSTER_RULES, operator),
    ...grant(local, LOCAL_RULES, operator),
    // Secrets can be written only where this role is bound: here, and by the operator in Calico's namespace.
    role({ name: SECRETS_ROLE, labels }, [allow('create update delete', '', 'secrets')]),
    binding({ name: SECRETS_ROLE, namespace, labels }, [operator], { kind: 'ClusterRole' }),
  ];
}
