import type { Component, KubeObject } from '@operators/core';
import type { ResolvedInstallation } from '../../../common/installation/resolve.ts';
import { allowTo, dnsRules, endpointRules, podsOf, tierPolicy } from '../../../common/network-policy.ts';
import { withStandardLabels } from '../../../common/policy.ts';
import { KUBE_CONTROLLERS } from '../../../names.ts';
import type { Facts } from '../gather.ts';

function controllersPolicy({ spec, endpoints }: ResolvedInstallation, metricsPort: number | undefined): KubeObject {
  const prometheus = { namespaceSelector: "name == 'tigera-prometheus'", selector: "k8s-app == 'tigera-prometheus'" };
  return tierPolicy('kube-controller-access', {
    order: 1,
    selector: podsOf(KUBE_CONTROLLERS),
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

export function render({ hasTier, installation, controllersMetricsPort }: Facts): Component[] {
  if (!hasTier) return [];
  const denied = tierPolicy('default-deny', {
    selector: "k8s-app != 'calico-apiserver'",
    types: ['Ingress', 'Egress'],
  });
  const components = [
    { name: 'allowed', objects: [controllersPolicy(installation, controllersMetricsPort)] },
    { name: 'denied', needs: ['allowed'], objects: [denied] },
  ];
  return withStandardLabels(components, installation.resource, installation.operator);
}
