/** What Calico's own pods may do. */
import { accountSubject, allow, binding, MANAGE, READ, serviceAccount } from '@operators/core';
import type { Component, KubeObject, PolicyRule } from '@operators/core';
import { csrBinding, csrRole } from '../../../common/certificates/mounts.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import type { ResolvedInstallation } from '../../../common/installation/resolve.ts';
import { type Access, rulesOfRelease } from '../../../common/render/access.ts';
import { afterNamespace } from '../../../common/render/namespace.ts';
import { grant } from '../../../common/render/objects.ts';
import { sccRules } from '../../../common/render/pod.ts';
import { CNI_PLUGIN, KUBE_CONTROLLERS, NODE, SYSTEM, TYPHA } from '../../../names.ts';

export const RBAC = 'rbac';
/** Holds the accounts of calico-node and the CNI plugin until the last pod that needs them has gone. */
export const PROTECTOR = 'tigera.io/cni-protector';

const IPAM = 'get list create update delete';

/** What it takes to read Calico's datastore and feed Felix, as both calico-node and Typha do. */
function datastoreRules({ calico, networkPolicies, given, rulesFor }: Access): PolicyRule[] {
  return [
    allow(READ, '', 'endpoints namespaces nodes pods services'),
    allow('list watch', '', 'serviceaccounts'),
    allow('patch update', '', 'nodes/status'),
    allow('patch', '', 'pods/status'),
    allow('list watch', 'discovery.k8s.io', 'endpointslices'),
    allow('list watch', 'networking.k8s.io', 'networkpolicies'),
    allow('list watch', 'policy.networking.k8s.io', networkPolicies),
    ...rulesFor('KubeVirt', allow(READ, 'kubevirt.io', 'virtualmachineinstancemigrations')),
    allow(
      READ,
      calico,
      `bgpconfigurations bgpfilters bgppeers caliconodestatuses globalbgpconfigs globalfelixconfigs globalnetworkpolicies
       globalnetworksets hostendpoints ${given('HostQoSPolicy', 'hostqospolicies')} ipreservations networkpolicies
       networksets stagedglobalnetworkpolicies stagedkubernetesnetworkpolicies stagednetworkpolicies`,
    ),
    allow(`${READ} create update`, calico, 'clusterinformations felixconfigurations ippools'),
    allow(`${READ} create`, calico, 'tiers'),
    allow(MANAGE, calico, 'blockaffinities ipamblocks'),
    allow(IPAM, calico, 'ipamhandles'),
  ];
}

function nodeRules(access: Access): PolicyRule[] {
  const { calico, ipamConfigs, given, rulesFor } = access;
  return [
    ...datastoreRules(access),
    allow('get', '', 'configmaps'),
    allow('create', '', 'serviceaccounts/token', CNI_PLUGIN),
    ...rulesFor('BGP defaults', allow('create update', calico, 'bgpconfigurations')),
    allow('update', calico, `caliconodestatuses ${given('status subresources', 'caliconodestatuses/status')}`),
    allow(IPAM, calico, ipamConfigs),
  ];
}

function typhaRules(access: Access): PolicyRule[] {
  const { calico, has } = access;
  return [...datastoreRules(access), allow('get', calico, has('v3 CRDs') ? 'ipamconfigurations' : 'ipamconfigs')];
}

function cniRules({ calico, ipamConfigs, rulesFor }: Access): PolicyRule[] {
  return [
    allow('get', '', 'namespaces nodes pods'),
    allow('patch', '', 'pods/status'),
    ...rulesFor('KubeVirt', allow('get', 'kubevirt.io', 'virtualmachineinstances virtualmachines')),
    allow(
      IPAM,
      calico,
      `blockaffinities clusterinformations ipamblocks ${ipamConfigs} ipamhandles ippools ipreservations`,
    ),
  ];
}

function controllerRules({ calico, ipamConfigs, has, given, rulesFor }: Access): PolicyRule[] {
  const renamed = (kinds: string): string => given('policy renaming', kinds);
  const status = given('status subresources', 'kubecontrollersconfigurations/status');
  return [
    allow(READ, '', 'endpoints namespaces nodes pods'),
    allow(`${READ} update`, '', 'services services/status'),
    ...rulesFor('policy renaming', allow('get', 'apps', 'daemonsets', NODE)),
    ...rulesFor('v3 CRDs', allow(READ, 'apiextensions.k8s.io', 'customresourcedefinitions')),
    ...rulesFor('KubeVirt', allow(READ, 'kubevirt.io', 'virtualmachineinstances virtualmachines')),
    ...rulesFor(
      'v3 CRDs',
      allow(
        `${READ} create update patch`,
        'migration.projectcalico.org',
        'datastoremigrations datastoremigrations/status',
      ),
    ),
    allow(
      MANAGE,
      calico,
      `blockaffinities ${renamed('globalnetworkpolicies')} hostendpoints ipamblocks ${ipamConfigs} ipamhandles
       ${renamed('networkpolicies')} networksets ${renamed('stagedglobalnetworkpolicies stagednetworkpolicies')}`,
    ),
    allow(
      `${READ} create update`,
      calico,
      `clusterinformations kubecontrollersconfigurations ${status} ${given('v3 CRDs', 'tiers')}`,
    ),
    ...(has('v3 CRDs')
      ? [allow('list watch update', calico, 'ippools ippools/status')]
      : [allow('create', calico, 'tiers'), allow('list watch', calico, 'ippools')]),
    allow(`list ${given('reservation watch', 'watch')}`, calico, 'ipreservations'),
    ...rulesFor('tier patches', allow('patch', calico, 'tiers')),
  ];
}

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

export function rbacComponent(installation: ResolvedInstallation): Component {
  const { spec } = installation;
  const objects = [
    ...clusterAccount(TYPHA, [...rulesOfRelease(installation, typhaRules), ...sccRules(spec, 'nonroot-v2')]),
    ...clusterAccount(NODE, [...rulesOfRelease(installation, nodeRules), ...sccRules(spec, 'privileged')], [PROTECTOR]),
    ...clusterAccount(CNI_PLUGIN, rulesOfRelease(installation, cniRules), [PROTECTOR]),
    ...clusterAccount(KUBE_CONTROLLERS, [
      ...rulesOfRelease(installation, controllerRules),
      ...sccRules(spec, 'nonroot-v2'),
    ]),
    ...platformBindings(spec),
    ...(spec.certificateManagement ? [csrRole(), ...[NODE, TYPHA, KUBE_CONTROLLERS].map(csrBinding)] : []),
  ];
  return { name: RBAC, ...afterNamespace(), objects };
}
