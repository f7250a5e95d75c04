/** Once Calico's API server has the tier `calico-system`, Calico's own pods get only the traffic that they need. */
import { isIP } from 'node:net';
import {
  APIService,
  defineReconciler,
  isTrue,
  type KubeObject,
  type Reconciler,
  type Setting,
  typeMeta,
  type View,
} from '@operators/core';
import { isActive } from './active.ts';
import { CalicoNetworkPolicy, KubeControllersConfiguration, Tier, V3_API_SERVICE } from '../api/calico.ts';
import type { Config, Endpoint } from '../config.ts';
import type { EffectiveSpec } from './installation/defaults.ts';
import { readInstallation } from './installation/read.ts';
import type { ResolvedInstallation } from './installation/resolve.ts';
import { DEFAULT, KUBE_CONTROLLERS, PAUSED, SYSTEM } from '../names.ts';
import { POLICY, withStandardLabels } from './policy.ts';
import { INSTALLATION, made } from './watches.ts';

export const TIER = SYSTEM;

/** False while Calico's API is missing or unavailable. Nothing is asked of that API to find out. */
export async function hasTier(view: View): Promise<boolean> {
  return (
    isTrue(await view.get(APIService, { name: V3_API_SERVICE }), 'Available') &&
    (await view.get(Tier, { name: TIER })) !== undefined
  );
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

export function dnsRules({ kubernetesProvider }: EffectiveSpec): object[] {
  const within = (namespace: string): string => `projectcalico.org/name == '${namespace}'`;
  if (kubernetesProvider !== 'OpenShift')
    return [
      allowTo(
        { namespaceSelector: within('kube-system'), selector: "k8s-app in { 'kube-dns', 'coredns' }", ports: [53] },
        'UDP',
      ),
    ];
  const servers = {
    namespaceSelector: within('openshift-dns'),
    selector: "dns.operator.openshift.io/daemonset-dns == 'default'",
    ports: [5353],
  };
  return [allowTo(servers, 'UDP'), allowTo(servers)];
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

function controllersPolicy({ spec, endpoints }: ResolvedInstallation, metricsPort: number | undefined): KubeObject {
  const prometheus = { namespaceSelector: "name == 'tigera-prometheus'", selector: "k8s-app == 'tigera-prometheus'" };
  return tierPolicy('kube-controller-access', {
    order: 1,
    selector: `k8s-app == '${KUBE_CONTROLLERS}'`,
    types: ['Egress', 'Ingress'],
    egress: [
      ...dnsRules(spec),
      allowTo({ ports: [443, 6443, 12388] }),
      ...endpointRules(endpoints.host),
      ...endpointRules(endpoints.pod),
    ],
    ingress: metricsPort ? [{ ...allowTo({ ports: [metricsPort] }), source: prometheus }] : undefined,
  });
}

/** It is a controller of its own, so that a slow or broken Calico API never holds up the network. */
export function networkPolicyReconciler({ config }: Setting<Config>): Reconciler {
  return defineReconciler({
    name: 'network-policy-controller',
    for: INSTALLATION,
    owns: [made(CalicoNetworkPolicy, config)],
    policy: POLICY,
    pauseAnnotation: PAUSED,
    admit: async (pass) => (await hasTier(pass.view)) && isActive(pass),
    gather: async (pass) => ({
      wanted: await hasTier(pass.view),
      installation: await readInstallation(pass, config),
      settings: await pass.view.get(KubeControllersConfiguration, { name: DEFAULT }),
    }),
    resolve: (_, facts) => facts,
    render({ wanted, installation, settings }) {
      const allowed = controllersPolicy(installation, settings?.spec?.prometheusMetricsPort);
      const denied = tierPolicy('default-deny', {
        selector: "k8s-app != 'calico-apiserver'",
        types: ['Ingress', 'Egress'],
      });
      const components = [
        { name: 'allowed', objects: [allowed] },
        { name: 'denied', needs: ['allowed'], objects: [denied] },
      ];
      return wanted ? withStandardLabels(components, installation.resource, config) : [];
    },
    // A refused write is in the log and in an event on the Installation.
    report: () => Promise.resolve(),
  });
}
