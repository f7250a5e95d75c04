/** The version of this release, and the versions and images of its operands. */

export const RELEASE = '1.18.1';
export const OPERATOR_IMAGE = `localhost/hco-operator:${RELEASE}`;

/** The server of virtctl's downloads. Upstream's environment does not name it. */
export const ARTIFACTS_SERVER_IMAGE = `quay.io/kubevirt/virt-artifacts-server:${RELEASE}-unstable`;

export const OPERAND_ENVIRONMENT: Readonly<Record<string, string>> = {
  HCO_KV_IO_VERSION: RELEASE,
  KUBEVIRT_VERSION: 'v1.8.4',
  CDI_VERSION: 'v1.66.0',
  NETWORK_ADDONS_VERSION: 'v0.102.0',
  SSP_VERSION: 'v0.25.0',
  AAQ_VERSION: 'v1.8.0',
  MIGRATION_OPERATOR_VERSION: 'v0.2.0',

  KVM_EMULATION: '',
  SMBIOS: 'Family: KubeVirt\nManufacturer: KubeVirt\nProduct: None',
  AMD64_MACHINETYPE: 'q35',
  ARM64_MACHINETYPE: 'virt',
  S390X_MACHINETYPE: 's390-ccw-virtio',

  AIE_WEBHOOK_IMAGE:
    'quay.io/kubevirt/kubevirt-aie-webhook@sha256:d5aafc2c9ea71fc03c92a5f73d1c612996a20cff59051e029f82774210ff457e',
  ARTIFACTS_SERVER_IMAGE,
  IOMMUFD_DEVICE_PLUGIN_IMAGE:
    'quay.io/kubevirt/iommufd-device-plugin@sha256:45b9a3e904b19e83592d4d9ee1029b04f4ed10013cce735cf03e42458eaf9db0',
  KV_CONSOLE_PLUGIN_IMAGE: '',
  KV_CONSOLE_PROXY_IMAGE: '',
  PASST_CNI_IMAGE:
    'quay.io/kubevirt/network-passt-binding-cni@sha256:a0bf3055453309691479b8cb36159e2769fc42e4e58826e847419dc28e7c2d58',
  PASST_SIDECAR_IMAGE:
    'quay.io/kubevirt/network-passt-binding@sha256:47f06f3c1482bc3fa13741ea7d483ba054b24441edbde12469581b48e3c71ca3',
  VIRTIOWIN_CONTAINER:
    'quay.io/kubevirt/virtio-container-disk@sha256:6b823946eb7493347a93d6daa16b4101a68e16a0ee1766e01ac3adf82e4b5838',
  WASP_AGENT_IMAGE:
    'quay.io/openshift-virtualization/wasp-agent@sha256:daaf1bd032a32a99ef8e5c9d7d40d6732713b0cbfe49952d6d2ce5fa38e78294',
};
