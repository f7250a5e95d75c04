export const PREFIX = 'operator.tigera.io';
/** The command, and the field manager of its writes. */
export const PROGRAM = 'calico-operator';
export const OPERATOR = 'tigera-operator';
/** The namespace that Calico runs in, whichever one the operator has. */
export const SYSTEM = 'calico-system';
/** The name of the one resource of each kind that is acted on. */
export const DEFAULT = 'default';
export const OVERLAY = 'overlay';

export const NODE = 'calico-node';
export const CNI_PLUGIN = 'calico-cni-plugin';
export const TYPHA = 'calico-typha';
export const KUBE_CONTROLLERS = 'calico-kube-controllers';
export const API_SERVER = 'calico-apiserver';
export const WEBHOOKS = 'calico-webhooks';
export const WHISKER = 'whisker';
export const GOLDMANE = 'goldmane';
export const GOLDMANE_PORT = 7443;
export const CSI = 'csi-node-driver';
export const SECRETS_ROLE = 'tigera-operator-secrets';

export const MANAGED_BY = 'app.kubernetes.io/managed-by';
export const IGNORE = `unsupported.${PREFIX}/ignore`;
export const PAUSED = `${PREFIX}/paused`;
/** Holds a move from the classic manifest before the step that cannot be undone. */
export const KEEP_MANIFEST = `${PREFIX}/keep-manifest`;
export const RENEW = `${PREFIX}/renew-certificates`;

// The ConfigMaps that are read from the operator's namespace.
export const ENDPOINT_CONFIG = 'kubernetes-services-endpoint';
export const BIRD_TEMPLATES = 'bird-templates';
export const BGP_LAYOUT = 'bgp-layout';
export const TYPHA_CA = 'typha-ca';
export const USER_CONFIG_MAPS: readonly string[] = [ENDPOINT_CONFIG, BIRD_TEMPLATES, BGP_LAYOUT, TYPHA_CA];

/** The ConfigMap in Calico's namespace that says which operator runs Calico. */
export const ACTIVE_OPERATOR = 'active-operator';

/** The Service through which pods reach the API server. */
export const KUBERNETES_SERVICE = { name: 'kubernetes', namespace: 'default' };

export const inSystem = (name: string): { name: string; namespace: string } => ({ name, namespace: SYSTEM });
