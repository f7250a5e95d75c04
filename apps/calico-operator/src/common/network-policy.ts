/** The parts of the policies in Calico's own tier, `calico-system`. */
import { isIP } from 'node:net';
import { APIService, isTrue, type KubeObject, typeMeta, type View } from '@operators/core';
import { CalicoNetworkPolicy, V3, V3_API_SERVICE } from '../api/calico.ts';
import type { Endpoint } from '../config.ts';
import { KUBERNETES_SERVICE, SYSTEM } from '../names.ts';
import type { Line } from '../release.ts';
import type { EffectiveSpec } from './installation/defaults.ts';
import type { ResolvedInstallation } from './installation/resolve.ts';

export const TIER = SYSTEM;

/** Kubernetes gives this label to the local APIService that it keeps for a group of CRDs. */
export const AUTOMANAGED = 'kube-aggregator.kubernetes.io/automanaged';

export function isAggregated(registered: APIService | undefined): boolean {
  return registered !== undefined && registered.metadata.labels?.[AUTOMANAGED] !== 'true';
}

/** Whether Calico's API server answers, and not the v3 CRDs in its place. Nothing is asked of it to find out. */
export async function isCalicoApiAvailable(view: View): Promise<boolean> {
  const registered = await view.get(APIService, { name: V3_API_SERVICE });
  return isAggregated(registered) && isTrue(registered, 'Available');
}

export function managesPolicies({ spec }: Pick<ResolvedInstallation, 'spec'>): boolean {
  return spec.networkPolicy?.managePolicies !== 'Disabled';
}

/** In the v3 CRD mode an admission policy adds this label, but only to what is written once it is in force. */
export function withTierLabel(policy: KubeObject, { datastore }: ResolvedInstallation): KubeObject {
  if (datastore.group !== V3) return policy;
  const labels = { ...policy.metadata.labels, 'projectcalico.org/tier': TIER };
  return { ...policy, metadata: { ...policy.metadata, labels } };
}

/** A policy of the tier, in Calico's namespace. */
export function tierPolicy(name: string, spec: object): KubeObject {
  return {
    ...typeMeta(CalicoNetworkPolicy),
    metadata: { name: `${TIER}.${name}`, namespace: SYSTEM },
    spec: { tier: TIER, ...spec },
  };
}

export function allowTo(destination: object, protocol = 'TCP'): object {
  return { action: 'Allow', protocol, destination };
}

/** Where the cluster's DNS servers run. */
export function dnsServers({ kubernetesProvider }: EffectiveSpec): { namespace: string; selector: string } {
  return kubernetesProvider === 'OpenShift'
    ? { namespace: 'openshift-dns', selector: "dns.operator.openshift.io/daemonset-dns == 'default'" }
    : { namespace: 'kube-system', selector: "k8s-app in { 'kube-dns', 'coredns' }" };
}

export function dnsRules({ spec, release }: ResolvedInstallation): object[] {
  const { namespace, selector } = dnsServers(spec);
  const to = (port: number): object => ({
    namespaceSelector: namespaceNamed(namespace, release.line),
    selector,
    ports: [port],
  });
  return spec.kubernetesProvider === 'OpenShift'
    ? [allowTo(to(5353), 'UDP'), allowTo(to(5353))]
    : [allowTo(to(53), 'UDP')];
}

/** Open-source Calico cannot match a host name, so for one the port alone is allowed. */
export function endpointRules(endpoint: Endpoint | undefined): object[] {
  if (!endpoint || !/^\d+$/.test(endpoint.port)) return [];
  const family = isIP(endpoint.host);
  return [
    allowTo({
      ports: [Number(endpoint.port)],
      ...(family > 0 && { nets: [`${endpoint.host}/${family === 4 ? 32 : 128}`] }),
    }),
  ];
}

export const TO_KUBERNETES: object = allowTo({ services: KUBERNETES_SERVICE });

/**
 * A policy of Calico's tier. What the selected pods send or receive is denied unless a rule says otherwise. A rule must
 * not state an empty `source` or `destination`: Calico's API server drops them, which would look like drift.
 */
export function podPolicy(
  name: string,
  spec: { selector: string; order?: number | undefined; ingress?: object[]; egress: object[] },
): KubeObject {
  return tierPolicy(name, { ...spec, types: ['Ingress', 'Egress'] });
}

export const podsOf = (app: string): string => `k8s-app == '${app}'`;
export const namespaceNamed = (name: string, line: Line): string => `${line.namespaceLabel} == '${name}'`;
