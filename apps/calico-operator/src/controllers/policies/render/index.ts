import type { Component, KubeObject } from '@operators/core';
import type { ResolvedInstallation } from '../../../common/installation/resolve.ts';
import {
  allowTo,
  dnsRules,
  endpointRules,
  managesPolicies,
  namespaceNamed,
  podsOf,
  tierPolicy,
  withTierLabel,
} from '../../../common/network-policy.ts';
import { withStandardLabels } from '../../../common/policy.ts';
import { KUBE_CONTROLLERS, SYSTEM } from '../../../names.ts';
import type { Facts } from '../gather.ts';

function controllersPolicy(installation: ResolvedInstallation, metricsPort: number | undefined): KubeObject {
  const { endpoints, release } = installation;
  const manager = { namespaceSelector: namespaceNamed(SYSTEM, release.line), selector: podsOf('calico-manager') };
  const prometheus = { namespaceSelector: "name == 'tigera-prometheus'", selector: "k8s-app == 'tigera-prometheus'" };
  return tierPolicy('kube-controller-access', {
    order: 1,
    selector: podsOf(KUBE_CONTROLLERS),
    types: ['Egress', 'Ingress'],
    egress: [
      ...dnsRules(installation),
      allowTo({ ports: [443, 6443, 12388] }),
      ...(release.line.reachesManager ? [allowTo({ ...manager, ports: [9443] })] : []),
      ...endpointRules(endpoints.host),
      ...endpointRules(endpoints.pod),
    ],
    ingress: metricsPort ? [{ ...allowTo({ ports: [metricsPort] }), source: prometheus }] : undefined,
  });
}

export function render({ hasTier, installation, controllersMetricsPort }: Facts): Component[] {
  if (!hasTier || !managesPolicies(installation)) return [];
  const denied = tierPolicy('default-deny', {
    selector: "k8s-app != 'calico-apiserver'",
    types: ['Ingress', 'Egress'],
  });
  const components = [
    {
      name: 'allowed',
      objects: [withTierLabel(controllersPolicy(installation, controllersMetricsPort), installation)],
    },
    { name: 'denied', needs: ['allowed'], objects: [withTierLabel(denied, installation)] },
  ];
  return withStandardLabels(components, installation.resource, installation.operator);
}
