export const CALICO_VERSION = 'v3.32.1';
/** The release of tigera/operator that this one stands in for. */
export const UPSTREAM_VERSION = 'v1.42.4';

export const PREFIX = 'operator.tigera.io';
export const API_VERSION = `${PREFIX}/v1`;
export const OPERATOR = 'tigera-operator';
/** Where Calico runs, wherever the operator does. */
export const SYSTEM = 'calico-system';
/** The name of the one resource of each kind that is acted on. */
export const DEFAULT = 'default';
export const OVERLAY = 'overlay';

export const NODE = 'calico-node';
export const CNI_PLUGIN = 'calico-cni-plugin';
export const TYPHA = 'calico-typha';
export const KUBE_CONTROLLERS = 'calico-kube-controllers';
export const CSI = 'csi-node-driver';
export const SECRETS_ROLE = 'tigera-operator-secrets';

export const MANAGED_BY = 'app.kubernetes.io/managed-by';
export const IGNORE = `unsupported.${PREFIX}/ignore`;
export const PAUSED = `${PREFIX}/paused`;
export const RENEW = `${PREFIX}/renew-certificates`;
