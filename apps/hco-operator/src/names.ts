import type { KubeObject, StringMap } from '@operators/core';

/** The name of the one HyperConverged, and the value of the `app` label on everything that it stands for. */
export const HCO_NAME = 'kubevirt-hyperconverged';
export const OPERATOR = 'hyperconverged-cluster-operator';
export const WEBHOOK = 'hyperconverged-cluster-webhook';
export const PRIORITY_CLASS = 'kubevirt-cluster-critical';
export const FINALIZER = 'kubevirt.io/hyperconverged';
export const PART_OF = 'hyperconverged-cluster';

/** The component, and its label, of what Prometheus needs. It outlives the HyperConverged. */
export const MONITORING = 'monitoring';

export const HEALTH_PORT = 6060;
export const METRICS_PORT = 8443;
export const WEBHOOK_PORT = 4343;

export const COMPONENT_LABEL = 'app.kubernetes.io/component';
const MANAGED_BY_LABEL = 'app.kubernetes.io/managed-by';
const MANAGER = 'hco-operator';

export const ANNOTATIONS = {
  aie: 'hco.kubevirt.io/deployAIE',
  autopilot: 'platform.kubevirt.io/autopilot',
  ovs: 'deployOVS',
  passt: 'hco.kubevirt.io/deployPasstNetworkBinding',
  paused: 'hco.kubevirt.io/paused',
  record: 'hco.kubevirt.io/last-applied',
  renewCertificates: 'hco.kubevirt.io/renew-certificates',
  tuning: 'hco.kubevirt.io/tuningPolicy',
} as const;

export function labelsFor(config: { HCO_KV_IO_VERSION: string }, component: string, app: string = HCO_NAME): StringMap {
  return {
    app,
    [MANAGED_BY_LABEL]: MANAGER,
    'app.kubernetes.io/part-of': PART_OF,
    'app.kubernetes.io/version': config.HCO_KV_IO_VERSION,
    [COMPONENT_LABEL]: component,
  };
}

/** Only objects with this label are ever deleted. */
export function isOurs({ metadata }: KubeObject): boolean {
  return metadata.labels?.app === HCO_NAME;
}

/** For kinds that others make under our names too, where the `app` label is not proof enough. */
export function isManaged({ metadata }: KubeObject): boolean {
  return metadata.labels?.[MANAGED_BY_LABEL] === MANAGER;
}

export function accountUser(namespace: string, account: string): string {
  return `system:serviceaccount:${namespace}:${account}`;
}
