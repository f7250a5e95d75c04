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
  | 'HostQoSPolicy';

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
  /** Its images, and their commands and probes. */
  packing: Packing;
  /** Whether a new cluster stores Calico's resources in the group `projectcalico.org`. */
  prefersV3: boolean;
  /** Whether Deployments on the host network tolerate every taint, or only those of a node that is starting. */
  hostTolerations: 'all' | 'bootstrap';
  /** Whether calico-node mounts all of Calico's logs on the host, or only the CNI plugin's. */
  nodeLogs: 'cni' | 'all';
  /** Whether Whisker serves HTTPS, and reaches its backend that way too. */
  whiskerTls: boolean;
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
  packing: SEPARATE,
  prefersV3: false,
  hostTolerations: 'all',
  nodeLogs: 'cni',
  whiskerTls: false,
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
  packing: SEPARATE_WITH_WEBHOOKS,
  prefersV3: false,
  hostTolerations: 'all',
  nodeLogs: 'cni',
  whiskerTls: false,
};

const V3_33: Line = {
  name: 'v3.33',
  newest: 'v3.33.0',
  operator: 'v1.44.0',
  lacks: [],
  addonsLack: {},
  adminPolicies: false,
  dropsOlderClients: false,
  abilities: [...V3_32.abilities, 'HostQoSPolicy'],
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
  whiskerTls: true,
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
