/** The release that is installed: its versions and its images. */

export const CALICO_VERSION = 'v3.32.1';
/** The release of tigera/operator that this one stands in for. */
export const UPSTREAM_VERSION = 'v1.42.4';

export const REGISTRY = 'quay.io';
/** The name of the ImageSet that pins this release to digests. */
export const IMAGE_SET = `calico-${CALICO_VERSION}`;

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
export const OPERATOR_IMAGE = `localhost/calico-operator:${UPSTREAM_VERSION}`;
