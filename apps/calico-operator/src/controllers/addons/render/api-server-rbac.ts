import { accountSubject, allow, binding, MANAGE, READ, serviceAccount } from '@operators/core';
import type { KubeObject } from '@operators/core';
import { V3 } from '../../../api/calico.ts';
import type { ResolvedInstallation } from '../../../common/installation/resolve.ts';
import { rulesOfRelease } from '../../../common/render/access.ts';
import { grant } from '../../../common/render/objects.ts';
import { sccRules } from '../../../common/render/pod.ts';
import { inSystem, SYSTEM } from '../../../names.ts';

const RBAC = 'rbac.authorization.k8s.io';
const ADMISSION = 'admissionregistration.k8s.io';
const GARBAGE_COLLECTOR = { apiGroup: RBAC, kind: 'User', name: 'system:kube-controller-manager' };

const STORED = `bgpconfigurations bgpfilters bgppeers blockaffinities caliconodestatuses clusterinformations
  felixconfigurations globalnetworkpolicies globalnetworksets hostendpoints ipamblocks ipamconfigs ippools ipreservations
  kubecontrollersconfigurations networkpolicies networksets stagedglobalnetworkpolicies stagedkubernetesnetworkpolicies
  stagednetworkpolicies tiers`;

export const PASSTHROUGH = 'calico-tiered-policy-passthrough';

/** The v3 CRD mode drops what serves aggregation, and keeps the rest as the Go operator does. */
export function apiServerRbac(account: string, installation: ResolvedInstallation): KubeObject[] {
  const { spec } = installation;
  const server = accountSubject(account, SYSTEM);
  const datastore = rulesOfRelease(installation, ({ calico, networkPolicies }) => [
    allow(READ, '', 'namespaces nodes pods serviceaccounts'),
    allow(READ, 'networking.k8s.io', 'networkpolicies'),
    allow(READ, 'policy.networking.k8s.io', networkPolicies),
    allow(READ, ADMISSION, 'validatingadmissionpolicies validatingadmissionpolicybindings'),
    allow(`${MANAGE} patch`, calico, STORED),
  ]);
  const authorization = [
    allow('list watch', '', 'configmaps', 'extension-apiserver-authentication'),
    allow(READ, RBAC, 'clusterrolebindings clusterroles rolebindings roles'),
    ...sccRules(spec, 'privileged'),
    ...(spec.kubernetesProvider === 'OpenShift' ? [allow(READ, 'config.openshift.io', 'infrastructures')] : []),
  ];
  const webhooks = [allow(READ, ADMISSION, 'mutatingwebhookconfigurations validatingwebhookconfigurations')];
  const toAggregate = (...objects: KubeObject[]): KubeObject[] => (installation.datastore.group === V3 ? [] : objects);
  return [
    ...toAggregate(serviceAccount(inSystem(account))),
    ...grant({ name: 'calico-crds' }, datastore, server, `${account}-access-calico-crds`),
    ...toAggregate(...grant({ name: 'calico-extension-apiserver-auth-access' }, authorization, server)),
    ...grant({ name: 'calico-webhook-reader' }, webhooks, server, `${account}-webhook-reader`),
    binding({ name: `${account}-delegate-auth` }, [server], { name: 'system:auth-delegator' }),
    ...toAggregate(
      binding({ name: `${account}-auth-reader`, namespace: 'kube-system' }, [server], {
        name: 'extension-apiserver-authentication-reader',
      }),
    ),
    // The garbage collector can see a tier's policies only if it can see the tier.
    ...grant({ name: 'calico-tier-getter' }, [allow('get', 'projectcalico.org', 'tiers')], GARBAGE_COLLECTOR),
    // Kubernetes lets every request for a policy through, and Calico's API server then authorizes it by tier.
    ...toAggregate(
      ...grant(
        { name: PASSTHROUGH },
        [allow(`${MANAGE} patch deletecollection`, 'projectcalico.org', 'globalnetworkpolicies networkpolicies')],
        { apiGroup: RBAC, kind: 'Group', name: 'system:authenticated' },
      ),
    ),
  ];
}
