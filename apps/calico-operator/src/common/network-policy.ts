/** The parts of the policies in Calico's own tier, `calico-system`. */
import { isIP } from 'node:net';
import { APIService, InvalidInput, isTrue, type KubeObject, typeMeta, type View } from '@operators/core';
import { CalicoNetworkPolicy, Tier, V3_API_SERVICE } from '../api/calico.ts';
import { Installation } from '../api/installation.ts';
import type { Endpoint } from '../config.ts';
import { DEFAULT, KUBERNETES_SERVICE, SYSTEM } from '../names.ts';
import { awaitsUpgrade, readChoice, readRunning } from './installation/choice.ts';
import type { EffectiveSpec } from './installation/defaults.ts';
import { releaseOf } from './installation/versions.ts';

export const TIER = SYSTEM;

/** A refused choice is left for the pass to report, so the running release decides then. */
async function readTierUse(view: View): Promise<'unused' | 'held' | 'due'> {
  const resource = await view.get(Installation, { name: DEFAULT });
  if (!resource) return 'unused';
  const { release, upgrade } = await readChoice(view, resource).catch(async (error: unknown) => {
    if (!(error instanceof InvalidInput)) throw error;
    return { release: releaseOf((await readRunning(view, resource)) ?? ''), upgrade: undefined };
  });
  if (release?.line.policies !== 'tier') return 'unused';
  return awaitsUpgrade({ upgrade }) ? 'held' : 'due';
}

/** Whether the release has the tier. If not, the operator's role may forbid it even to read Calico's policies. */
export async function usesTier(view: View): Promise<boolean> {
  return (await readTierUse(view)) !== 'unused';
}

/** Whether the release has the tier, and no upgrade holds its policies back. */
export async function isTierDue(view: View): Promise<boolean> {
  return (await readTierUse(view)) === 'due';
}

/** Whether Calico's API server answers. Nothing is asked of it to find out. */
export async function isCalicoApiAvailable(view: View): Promise<boolean> {
  return isTrue(await view.get(APIService, { name: V3_API_SERVICE }), 'Available');
}

export async function hasTier(view: View): Promise<boolean> {
  return (await isCalicoApiAvailable(view)) && (await view.get(Tier, { name: TIER })) !== undefined;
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

export function dnsRules(spec: EffectiveSpec): object[] {
  const { namespace, selector } = dnsServers(spec);
  const to = (port: number): object => ({ namespaceSelector: namespaceNamed(namespace), selector, ports: [port] });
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
  spec: { selector: string; order?: number; ingress?: object[]; egress: object[] },
): KubeObject {
  return tierPolicy(name, { ...spec, types: ['Ingress', 'Egress'] });
}

export const podsOf = (app: string): string => `k8s-app == '${app}'`;
export const namespaceNamed = (name: string): string => `projectcalico.org/name == '${name}'`;
