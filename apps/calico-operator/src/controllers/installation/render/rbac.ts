/** What Calico's own pods may do. */
import { accountSubject, allow, binding, MANAGE, READ, serviceAccount } from '@operators/core';
import type { Component, KubeObject, PolicyRule } from '@operators/core';
import { csrBinding, csrRole } from '../../../common/certificates/mounts.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import { afterNamespace } from '../../../common/render/namespace.ts';
import { grant } from '../../../common/render/objects.ts';
import { sccRules } from '../../../common/render/pod.ts';
import { CNI_PLUGIN, KUBE_CONTROLLERS, NODE, SYSTEM, TYPHA } from '../../../names.ts';

export const RBAC = 'rbac';
/** Holds the accounts of calico-node and the CNI plugin until the last pod that needs them has gone. */
export const PROTECTOR = 'tigera.io/cni-protector';

const CALICO = 'crd.projectcalico.org projectcalico.org';
const IPAM = 'get list create update delete';

/** What it takes to read Calico's datastore and feed Felix, as both calico-node and Typha do. */
const DATASTORE = [
  allow(READ, '', 'endpoints namespaces nodes pods services'),
  allow('list watch', '', 'serviceaccounts'),
  allow('patch update', '', 'nodes/status'),
  allow('patch', '', 'pods/status'),
  allow('list watch', 'discovery.k8s.io', 'endpointslices'),
  allow('list watch', 'networking.k8s.io', 'networkpolicies'),
  allow(
    'list watch',
    'policy.networking.k8s.io',
    'adminnetworkpolicies baselineadminnetworkpolicies clusternetworkpolicies',
  ),
  allow(READ, 'kubevirt.io', 'virtualmachineinstancemigrations'),
  allow(
    READ,
    CALICO,
    `bgpconfigurations bgpfilters bgppeers caliconodestatuses globalbgpconfigs globalfelixconfigs globalnetworkpolicies
     globalnetworksets hostendpoints ipreservations networkpolicies networksets stagedglobalnetworkpolicies
     stagedkubernetesnetworkpolicies stagednetworkpolicies`,
  ),
  allow(`${READ} create update`, CALICO, 'clusterinformations felixconfigurations ippools'),
  allow(`${READ} create`, CALICO, 'tiers'),
  allow(MANAGE, CALICO, 'blockaffinities ipamblocks'),
  allow(IPAM, CALICO, 'ipamhandles'),
];

const NODE_RULES = [
  ...DATASTORE,
  allow('get', '', 'configmaps'),
  allow('create', '', 'serviceaccounts/token', CNI_PLUGIN),
  allow('create update', CALICO, 'bgpconfigurations'),
  allow('update', CALICO, 'caliconodestatuses caliconodestatuses/status'),
  allow(IPAM, CALICO, 'ipamconfigs ipamconfigurations'),
];

const TYPHA_RULES = [...DATASTORE, allow('get', CALICO, 'ipamconfigurations')];

const CNI_RULES = [
  allow('get', '', 'namespaces nodes pods'),
  allow('patch', '', 'pods/status'),
  allow('get', 'kubevirt.io', 'virtualmachineinstances virtualmachines'),
  allow(
    IPAM,
    CALICO,
    'blockaffinities clusterinformations ipamblocks ipamconfigs ipamconfigurations ipamhandles ippools ipreservations',
  ),
];

const CONTROLLER_RULES = [
  allow(READ, '', 'endpoints namespaces nodes pods'),
  allow(`${READ} update`, '', 'services services/status'),
  allow('get', 'apps', 'daemonsets', NODE),
  allow(READ, 'apiextensions.k8s.io', 'customresourcedefinitions'),
  allow(READ, 'kubevirt.io', 'virtualmachineinstances virtualmachines'),
  allow(`${READ} create update patch`, 'migration.projectcalico.org', 'datastoremigrations datastoremigrations/status'),
  allow(
    MANAGE,
    CALICO,
    `blockaffinities globalnetworkpolicies hostendpoints ipamblocks ipamconfigs ipamconfigurations ipamhandles
     networkpolicies networksets stagedglobalnetworkpolicies stagednetworkpolicies`,
  ),
  allow(
    `${READ} create update`,
    CALICO,
    'clusterinformations kubecontrollersconfigurations kubecontrollersconfigurations/status tiers',
  ),
  allow('list watch update', CALICO, 'ippools ippools/status'),
  allow('list', CALICO, 'ipreservations'),
];

/** A service account in Calico's namespace, with a ClusterRole and a binding of the same name. */
function clusterAccount(name: string, rules: readonly PolicyRule[], finalizers?: string[]): KubeObject[] {
  return [
    serviceAccount({ name, namespace: SYSTEM, finalizers }),
    ...grant({ name, finalizers }, rules, accountSubject(name, SYSTEM)),
  ];
}

function platformBindings({ kubernetesProvider }: EffectiveSpec): KubeObject[] {
  const bind = (name: string, to: string, ...accounts: string[]): KubeObject[] => {
    const subjects = accounts.map((account) => accountSubject(account, SYSTEM));
    return [binding({ name }, subjects, { name: to })];
  };
  if (kubernetesProvider === 'DockerEnterprise') return bind('calico-cluster-admin', 'cluster-admin', NODE, CNI_PLUGIN);
  if (kubernetesProvider !== 'OpenShift') return [];
  return bind(`${KUBE_CONTROLLERS}-endpoint-controller`, 'system:controller:endpoint-controller', KUBE_CONTROLLERS);
}

export function rbacComponent(spec: EffectiveSpec): Component {
  const objects = [
    ...clusterAccount(TYPHA, [...TYPHA_RULES, ...sccRules(spec, 'nonroot-v2')]),
    ...clusterAccount(NODE, [...NODE_RULES, ...sccRules(spec, 'privileged')], [PROTECTOR]),
    ...clusterAccount(CNI_PLUGIN, CNI_RULES, [PROTECTOR]),
    ...clusterAccount(KUBE_CONTROLLERS, [...CONTROLLER_RULES, ...sccRules(spec, 'nonroot-v2')]),
    ...platformBindings(spec),
    ...(spec.certificateManagement ? [csrRole(), ...[NODE, TYPHA, KUBE_CONTROLLERS].map(csrBinding)] : []),
  ];
  return { name: RBAC, ...afterNamespace(), objects };
}
