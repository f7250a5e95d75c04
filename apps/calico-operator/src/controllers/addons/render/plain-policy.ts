/** The Kubernetes NetworkPolicies that guard the add-ons under a release without Calico's own tier. */
import { amend, type Component, controllerReference, NetworkPolicy, typeMeta } from '@operators/core';
import type { AddonContext, AddonKind } from '../../../common/addon.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import { dnsServers, managesPolicies } from '../../../common/network-policy.ts';
import { inSystem } from '../../../names.ts';

type Spec = NonNullable<NetworkPolicy['spec']>;
type Selector = { matchLabels: Record<string, string> };

export const podsNamed = (name: string): Selector => ({ matchLabels: { 'app.kubernetes.io/name': name } });

/** Lets anyone reach one port of the pods, and no other. */
export function onlyPort(podSelector: Selector, port: number): Spec {
  return { podSelector, policyTypes: ['Ingress'], ingress: [{ ports: [{ protocol: 'TCP', port }] }] };
}

export function toDns(spec: EffectiveSpec): NonNullable<Spec['egress']>[number] {
  const namespaceSelector = { matchLabels: { 'projectcalico.org/name': dnsServers(spec).namespace } };
  const to = (matchLabels: Selector['matchLabels']) => [{ namespaceSelector, podSelector: { matchLabels } }];
  return spec.kubernetesProvider === 'OpenShift'
    ? { to: to({ 'dns.operator.openshift.io/daemonset-dns': 'default' }), ports: [{ protocol: 'UDP', port: 5353 }] }
    : { to: to({ 'k8s-app': 'kube-dns' }), ports: ['TCP', 'UDP'].map((protocol) => ({ protocol, port: 53 })) };
}

/**
 * This is an amendment, so that the kind is watched only under a release that needs it: not every role of the operator
 * allows that. Nor is an amendment pruned, so after an upgrade the policy stays until the tier's has replaced it.
 */
export function plainPolicy(
  { plainPolicy: wanted }: AddonKind,
  context: AddonContext,
): Pick<Component, 'amend' | 'remove'> {
  if (context.installation.release.line.policies !== 'Kubernetes') return {};
  const { resource } = context;
  const at = inSystem(wanted.name);
  if (!managesPolicies(context.installation)) return { remove: [{ type: NetworkPolicy, ...at }] };
  const edit = (policy: NetworkPolicy): void => {
    policy.spec = wanted.spec(context);
    if (!resource.metadata.uid) return;
    const others = policy.metadata.ownerReferences?.filter(({ controller }) => !controller) ?? [];
    policy.metadata.ownerReferences = [controllerReference(resource), ...others];
  };
  return {
    amend: [amend({ type: NetworkPolicy, ...at, otherwise: { ...typeMeta(NetworkPolicy), metadata: at }, edit })],
  };
}
