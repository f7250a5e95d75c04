/** The releases of Calico that can be installed: their versions, what sets them apart, and their images. */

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
  | 'policy renaming';

/** What has changed in calico-node's pod between the patches of a line. */
export interface NodeTraits {
  /** What `cni.specVersion: Auto` stands for. */
  cniVersion: string;
  /** Whether calico-node mounts the host's securityfs. */
  mountsSecurityFs: boolean;
}

/** The releases that share their first two numbers. Code asks a line for a trait, and never for its name. */
export interface Line extends NodeTraits {
  /** Such as `v3.32`. */
  name: string;
  /** The patch that its objects were written for. The others get the same objects, with their own images. */
  newest: string;
  /** The release of tigera/operator that installs `newest`. */
  operator: string;
  /** The fields of an Installation that it has no use for. */
  lacks: readonly string[];
  /** The same for the add-ons' resources, by kind. */
  addonsLack: Readonly<Record<string, readonly string[]>>;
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
}

const V3_31: Line = {
  name: 'v3.31',
  newest: 'v3.31.7',
  operator: 'v1.40.15',
  lacks: ['spec.calicoNetwork.clusterRoutingMode'],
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
};

const V3_32: Line = {
  name: 'v3.32',
  newest: 'v3.32.1',
  operator: 'v1.42.4',
  lacks: ['spec.cni.specVersion'],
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
};

/** Oldest first. */
export const LINES: readonly Line[] = [V3_31, V3_32];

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

/** The images of calico-node, Typha, kube-controllers and the CSI driver. */
const WORKLOAD_IMAGES = ['node', 'cni', 'typha', 'kube-controllers', 'csi', 'node-driver-registrar'] as const;

export const WITH_FIPS_BUILD: readonly ImageName[] = [...WORKLOAD_IMAGES, 'apiserver'];

/** An ImageSet must hold these, whether or not this Installation runs them. */
export const CORE_IMAGES = [...WORKLOAD_IMAGES, 'pod2daemon-flexvol', 'key-cert-provisioner'] as const;

export const ADDON_IMAGES = ['apiserver', 'goldmane', 'whisker', 'whisker-backend'] as const;

/** The rest of the release, which an ImageSet may list though this operator runs none of it. */
export const OTHER_IMAGES = `cni-windows node-windows guardian webhooks envoy-gateway envoy-proxy envoy-ratelimit
  istio-install-cni istio-pilot istio-proxyv2 istio-ztunnel`.split(/\s+/);

/** `operator` is Tigera's own image, which a Job runs on OpenShift on AWS. */
export type ImageName = (typeof CORE_IMAGES)[number] | (typeof ADDON_IMAGES)[number] | 'operator';

/** The image that `manifests` runs unless it is given another. */
export const OPERATOR_IMAGE: string = `localhost/calico-operator:${UPSTREAM_VERSION}`;
