/** The releases of Calico that can be installed: their versions, what sets them apart, and their images. */
import { COMBINED, type Packing, SEPARATE, SEPARATE_WITH_WEBHOOKS } from './programs.ts';

/** What Calico's own pods do only in some releases, and need rights for. */
export type Ability =
  /** Storing resources in the group `projectcalico.org`, and moving them there. */
  | 'v3 CRDs'
  | 'ClusterNetworkPolicy'
  | 'KubeVirt'
  | 'status subresources'
  /** calico-node creates and updates the BGPConfiguration. */
  | 'BGP defaults'
  /** kube-controllers drops the tier from the stored names of policies. */
  | 'policy renaming'
  | 'HostQoSPolicy'
  /** kube-controllers watches IPReservations, and does not just list them. */
  | 'reservation watch'
  /** kube-controllers patches tiers. */
  | 'tier patches';

/** What has changed in calico-node's pod between the patches of a line. */
export interface NodeTraits {
  /** What `cni.specVersion: Auto` stands for. */
  cniVersion: string;
  /** Whether calico-node mounts the host's securityfs. */
  mountsSecurityFs: boolean;
}

/** What has changed in the add-ons. */
interface AddonTraits {
  /** Whether Whisker serves its page by HTTPS, with a pair of its own. */
  whiskerTls: boolean;
  /** The order of Whisker's policy in the tier, if it has one. */
  whiskerPolicyOrder: number | undefined;
  /** The label by which Calico's own policies select a namespace. */
  namespaceLabel: string;
  /** Whether the webhooks' pods are always told their port, and probed on it. */
  probesWebhooks: boolean;
  /** Whether the webhooks' policy lets konnectivity agents in on every platform. */
  admitsKonnectivity: boolean;
  /** Whether every write to Calico's API is sent to the webhooks' `/audit`. */
  auditsWrites: boolean;
  /** Whether the policy of kube-controllers lets it reach Calico Enterprise's manager. */
  reachesManager: boolean;
}

/** A field that a line cannot honour, or one value of it. A path passes through lists. */
export type Lack = string | { field: string; value: string };

/** The releases that share their first two numbers. Code asks a line for a trait, and never for its name. */
export interface Line extends NodeTraits, AddonTraits {
  /** Such as `v3.32`. */
  name: string;
  /** The patch that its objects were written for. The others get the same objects, with their own images. */
  newest: string;
  /** The release of tigera/operator that installs `newest`. */
  operator: string;
  /** The fields of an Installation that it cannot honour. */
  lacks: readonly Lack[];
  /** The same for the add-ons' resources, by kind. */
  addonsLack: Readonly<Record<string, readonly Lack[]>>;
  /** Whether it enforces AdminNetworkPolicy and BaselineAdminNetworkPolicy. */
  adminPolicies: boolean;
  /** Whether its Typha disconnects the calico-node of every earlier line. */
  dropsOlderClients: boolean;
  abilities: readonly Ability[];
  /** What the Go operator gave the patches before this one. They keep it, so that a takeover does not change their pods. */
  early?: NodeTraits & { before: string };
  /** Felix's `nftablesMode` under the Nftables dataplane. */
  nftablesMode: 'Enabled' | 'Auto';
  /** Whether pods off the host network are given the host's address of the API server, or only one of their own. */
  podEndpoint: 'host' | 'own';
  /** Whether pods are labelled with their name alone, or with whose they are too. */
  podLabels: 'name' | 'owner';
  /** What guards Calico's pods: Kubernetes NetworkPolicies for the add-ons, or Calico's policies in a tier. */
  policies: 'Kubernetes' | 'tier';
  /** Its images, and their commands and probes. */
  packing: Packing;
  /** Whether a new cluster stores Calico's resources in the group `projectcalico.org`. */
  prefersV3: boolean;
  /** Whether Deployments on the host network tolerate every taint, or only those of a node that is starting. */
  hostTolerations: 'all' | 'bootstrap';
  /** Whether calico-node mounts all of Calico's logs on the host, or only the CNI plugin's. */
  nodeLogs: 'cni' | 'all';
  /** Whether calico-node has a startup probe that the user did not ask for. */
  startupProbe: boolean;
  /** Whether pods on the host network are labelled so, and workloads are annotated with what the user overrides. */
  marksWorkloads: boolean;
  /** What Calico does while `clusterRoutingMode` is not set. */
  routing: 'BIRD' | 'FelixIPIPOnly';
  /** Whether Felix leaves kube-proxy's health port alone under BPF, unless the operator stops kube-proxy. */
  yieldsProxyPort: boolean;
}

const BEFORE_V3_33 = {
  lacks: [
    { field: 'spec.calicoNetwork.clusterRoutingMode', value: 'FelixIPIPOnly' },
    { field: 'spec.calicoNetwork.linuxPodInterfaceType', value: 'Netkit' },
    { field: 'spec.calicoNodeDaemonSet.spec.template.spec.initContainers.name', value: 'cni-plugins' },
  ],
  prefersV3: false,
  hostTolerations: 'all',
  nodeLogs: 'cni',
  startupProbe: false,
  marksWorkloads: false,
  routing: 'BIRD',
  yieldsProxyPort: false,
  whiskerTls: false,
  whiskerPolicyOrder: undefined,
  namespaceLabel: 'projectcalico.org/name',
  probesWebhooks: false,
  admitsKonnectivity: false,
  auditsWrites: true,
  reachesManager: true,
} satisfies Partial<Line>;

const V3_31: Line = {
  ...BEFORE_V3_33,
  name: 'v3.31',
  newest: 'v3.31.7',
  operator: 'v1.40.15',
  lacks: ['spec.calicoNetwork.clusterRoutingMode', ...BEFORE_V3_33.lacks],
  addonsLack: { APIServer: ['spec.calicoWebhooksDeployment'], Goldmane: ['spec.metricsPort'] },
  adminPolicies: true,
  dropsOlderClients: false,
  abilities: [],
  cniVersion: '1.0.0',
  mountsSecurityFs: true,
  early: { before: 'v3.31.7', cniVersion: '0.3.1', mountsSecurityFs: false },
  nftablesMode: 'Enabled',
  podEndpoint: 'host',
  podLabels: 'name',
  policies: 'Kubernetes',
  packing: SEPARATE,
};

const V3_32: Line = {
  ...BEFORE_V3_33,
  name: 'v3.32',
  newest: 'v3.32.1',
  operator: 'v1.42.4',
  addonsLack: {},
  adminPolicies: false,
  dropsOlderClients: true,
  abilities: ['v3 CRDs', 'ClusterNetworkPolicy', 'KubeVirt', 'status subresources', 'BGP defaults', 'policy renaming'],
  cniVersion: '0.3.1',
  mountsSecurityFs: false,
  nftablesMode: 'Auto',
  podEndpoint: 'own',
  podLabels: 'owner',
  policies: 'tier',
  packing: SEPARATE_WITH_WEBHOOKS,
};

const V3_33: Line = {
  name: 'v3.33',
  newest: 'v3.33.0',
  operator: 'v1.44.0',
  lacks: [{ field: 'spec.fipsMode', value: 'Enabled' }],
  addonsLack: {},
  adminPolicies: false,
  dropsOlderClients: false,
  abilities: [...V3_32.abilities, 'HostQoSPolicy', 'reservation watch', 'tier patches'],
  cniVersion: '1.0.0',
  mountsSecurityFs: true,
  nftablesMode: 'Auto',
  podEndpoint: 'own',
  podLabels: 'owner',
  policies: 'tier',
  packing: COMBINED,
  prefersV3: true,
  hostTolerations: 'bootstrap',
  nodeLogs: 'all',
  startupProbe: true,
  marksWorkloads: true,
  routing: 'FelixIPIPOnly',
  yieldsProxyPort: true,
  whiskerTls: true,
  whiskerPolicyOrder: 1,
  namespaceLabel: 'kubernetes.io/metadata.name',
  probesWebhooks: true,
  admitsKonnectivity: true,
  auditsWrites: false,
  reachesManager: false,
};

/** Oldest first. */
export const LINES: readonly Line[] = [V3_31, V3_32, V3_33];

export interface Release {
  /** Such as `v3.32.1`. */
  version: string;
  line: Line;
}

/** What an empty cluster gets unless its Installation names another. */
export const DEFAULT_RELEASE: Release = { version: V3_32.newest, line: V3_32 };
/** The release of tigera/operator that this one stands in for. */
export const UPSTREAM_VERSION: string = DEFAULT_RELEASE.line.operator;

export const REGISTRY = 'quay.io';

/** The image that `manifests` runs unless it is given another. */
export const OPERATOR_IMAGE: string = `localhost/calico-operator:${UPSTREAM_VERSION}`;
