import { localObjectReference, nodeAffinity, resourceRequirements, standardCondition } from '@operators/apis';
import { int32, int64, nonNegativeInt32, openApi, optionalFields, quantity, stringMap, strings } from '@operators/core';
import { intOrString, rolloutSchema } from '@operators/core';
import type { Condition, KubeObject, ResourceType } from '@operators/core';
import * as z from 'zod';
import { calicoNetwork, ipPools, toggle } from './network.ts';
import {
  containerOverrides,
  dnsFields,
  metadataOverride,
  nodeContainers,
  probedContainers,
  rollingUpdate,
  tolerations,
  topologySpreadConstraints,
  workloadOverride,
} from './overrides.ts';
import { ownType } from './own-type.ts';

const NO_WINDOWS = 'Windows is not supported.';

const variant = z.enum(['Calico', 'CalicoEnterprise', 'TigeraSecureEnterprise']);
const provider = z.enum(['', 'EKS', 'GKE', 'AKS', 'OpenShift', 'DockerEnterprise', 'RKE2', 'TKG', 'Kind']);
export type Provider = Exclude<z.input<typeof provider>, ''>;

const cni = optionalFields({
  binDir: z.string().describe('The directory of CNI programs on each node.'),
  confDir: z.string().describe('The directory of CNI configuration on each node.'),
  installMode: z
    .enum(['All', 'CalicoOnly'])
    .describe(
      "CalicoOnly installs no CNI program but Calico's, for nodes that have portmap and the like. Default: All.",
    ),
  ipam: z
    .object({ type: z.enum(['Calico', 'HostLocal', 'AmazonVPC', 'AzureVNET']) })
    .describe("What hands out pods' addresses. Default: what belongs to the plugin."),
  specVersion: z
    .enum(['Auto', '0.3.1', '0.4.0', '1.0.0'])
    .describe(
      "The version of the CNI specification that Calico's plugin is called with. Default: Auto, the release's own.",
    ),
})
  .extend({ type: z.enum(['Calico', 'GKE', 'AmazonVPC', 'AzureVNET']) })
  .describe("The CNI plugin. Default: the cloud's own on EKS, GKE and AKS, otherwise Calico.");
export type Cni = z.input<typeof cni>;

const certificateManagement = z
  .object({
    caCert: openApi(z.string(), { format: 'byte' }).describe("The signer's CA certificate: PEM, in base64."),
    signerName: z.string().describe('The signer that the requests name.'),
    keyAlgorithm: z
      .enum([
        '',
        'RSAWithSize2048',
        'RSAWithSize4096',
        'RSAWithSize8192',
        'ECDSAWithCurve256',
        'ECDSAWithCurve384',
        'ECDSAWithCurve521',
      ])
      .optional(),
    signatureAlgorithm: z
      .enum([
        '',
        'SHA256WithRSA',
        'SHA384WithRSA',
        'SHA512WithRSA',
        'ECDSAWithSHA256',
        'ECDSAWithSHA384',
        'ECDSAWithSHA512',
      ])
      .optional(),
  })
  .describe('Pods get their certificates by CertificateSigningRequest, which you approve and sign.');
export type CertificateManagement = z.input<typeof certificateManagement>;

const cipherSuite = z.enum([
  'TLS_AES_256_GCM_SHA384',
  'TLS_CHACHA20_POLY1305_SHA256',
  'TLS_AES_128_GCM_SHA256',
  'TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384',
  'TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384',
  'TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256',
  'TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256',
  'TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256',
  'TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256',
  'TLS_RSA_WITH_AES_256_GCM_SHA384',
  'TLS_RSA_WITH_AES_128_GCM_SHA256',
  'TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA',
  'TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA',
  'TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA',
]);

const NODE_INIT = ['install-cni', 'hostpath-init', 'flexvol-driver', 'node-certs-key-cert-provisioner'] as const;

const workloads = {
  calicoNodeDaemonSet: workloadOverride({
    containers: nodeContainers,
    initContainers: containerOverrides(
      ...NODE_INIT,
      'cni-plugins',
      'ebpf-bootstrap',
      'mount-bpffs',
      'calico-node-prometheus-server-tls-key-cert-provisioner',
    ),
    ...dnsFields,
  }).describe('Changes to the DaemonSet calico-node.'),
  typhaDeployment: workloadOverride(
    {
      containers: probedContainers('calico-typha'),
      initContainers: containerOverrides('typha-certs-key-cert-provisioner'),
      terminationGracePeriodSeconds: int64.describe('How long Typha takes to shed its clients. Default: 300.'),
      topologySpreadConstraints,
    },
    {
      replicas: nonNegativeInt32.describe('A fixed number of pods. Default: scaled to the number of nodes.'),
      strategy: optionalFields({ rollingUpdate }),
    },
  ).describe('Changes to the Deployment calico-typha.'),
  calicoKubeControllersDeployment: workloadOverride({
    containers: probedContainers('calico-kube-controllers', 'es-calico-kube-controllers'),
  }).describe('Changes to the Deployment calico-kube-controllers.'),
  csiNodeDriverDaemonSet: workloadOverride({
    containers: probedContainers('calico-csi', 'csi-node-driver-registrar', 'csi-node-driver'),
  }).describe('Changes to the DaemonSet csi-node-driver.'),
  calicoNodeWindowsDaemonSet: workloadOverride({
    containers: probedContainers('calico-node-windows', 'node', 'felix', 'confd'),
    initContainers: containerOverrides(...NODE_INIT, 'calico-node-windows-prometheus-server-tls-key-cert-provisioner'),
  }).describe(NO_WINDOWS),
  calicoWindowsUpgradeDaemonSet: workloadOverride({
    containers: probedContainers('calico-windows-upgrade'),
  }).describe(NO_WINDOWS),
};

const budgetOverride = optionalFields({
  metadata: metadataOverride,
  spec: openApi(
    optionalFields({
      maxUnavailable: intOrString.describe('How many pods, or what percentage, may be evicted at once. Default: 1.'),
      minAvailable: intOrString.describe('How many pods, or what percentage, must stay. It replaces maxUnavailable.'),
      unhealthyPodEvictionPolicy: z
        .enum(['IfHealthyBudget', 'AlwaysAllow'])
        .describe('When a pod that is not ready may be evicted. Default: IfHealthyBudget.'),
    }),
    {
      'x-kubernetes-validations': [
        {
          rule: '!has(self.minAvailable) || !has(self.maxUnavailable)',
          message: 'minAvailable cannot go with maxUnavailable; keep one',
        },
      ],
    },
  ),
});
export type BudgetOverride = z.input<typeof budgetOverride>;

const hostPath = (path: string): z.ZodString =>
  z.string().max(1024).describe(`The directory of each node that calico-node sees as ${path}. Default: the same.`);

const spec = optionalFields({
  ...workloads,
  azure: z
    .object({ policyMode: z.enum(['Default', 'Manual']).default('Default') })
    .describe('AKS only. With policyMode Default, the namespace is labelled so that Azure Policy passes it over.'),
  calicoLibHostPath: hostPath('/var/lib/calico'),
  calicoNetwork,
  calicoRunHostPath: hostPath('/var/run/calico'),
  certificateManagement,
  cni,
  componentResources: z
    .array(
      z.object({
        componentName: z.enum(['Node', 'Typha', 'KubeControllers', 'NodeWindows', 'FelixWindows', 'ConfdWindows']),
        resourceRequirements,
      }),
    )
    .describe("The older way to set requests and limits. A workload's override wins over it."),
  controlPlaneNodeSelector: stringMap.describe('Labels that a node must have to run the control plane pods.'),
  controlPlaneReplicas: int32.describe("The number of pods of Calico's API server. Default: 2."),
  controlPlaneTolerations: tolerations.describe("Added to the control plane pods; they replace Typha's own."),
  fipsMode: toggle.describe('Run the FIPS builds of the images. Calico v3.33 has none.'),
  flexVolumePath: z.string().describe("The kubelet's directory of FlexVolume drivers, or None to install none."),
  imagePath: z.string().describe('Replaces "calico" in the name of every image.'),
  imagePrefix: z.string().describe('Goes before the last part of the name of every image.'),
  imagePullPolicy: z
    .enum(['Always', 'IfNotPresent', 'Never'])
    .describe('That of every container. Default: IfNotPresent.'),
  imagePullSecrets: z.array(localObjectReference).describe("Secrets in the operator's namespace to pull images with."),
  ipPools: ipPools.describe(
    "The older place of calicoNetwork.ipPools, read while that is absent. On OpenShift, the cluster's network replaces it.",
  ),
  kubeletVolumePluginPath: z.string().describe("The kubelet's root directory, or None to install no CSI driver."),
  kubernetesProvider: provider.describe('The platform. Default: detected, save AKS.'),
  logging: optionalFields({
    cni: optionalFields({
      logFileMaxAgeDays: nonNegativeInt32.describe('Default: 30.'),
      logFileMaxCount: nonNegativeInt32.describe('Default: 10.'),
      logFileMaxSize: quantity,
      logSeverity: z.enum(['Error', 'Warning', 'Info', 'Debug']).describe('Default: Info.'),
    }),
  }).describe('The log of the Calico CNI plugin on each node.'),
  networkPolicy: z
    .object({ managePolicies: toggle.default('Enabled') })
    .describe(
      "With managePolicies Disabled, the operator deletes the policies that guard Calico's pods, and makes none.",
    ),
  nodeMetricsPort: int32.describe('The port on which calico-node serves metrics. Default: off.'),
  nodeUpdateStrategy: optionalFields({ rollingUpdate, type: z.string() }).describe(
    'How calico-node is rolled out. The type must be RollingUpdate. Default: one node at a time.',
  ),
  nonPrivileged: z.string().describe('Calico has dropped this mode. Enabled is refused.'),
  proxy: optionalFields({ httpProxy: z.string(), httpsProxy: z.string(), noProxy: z.string() }).describe(
    'Not used by any workload of this operator.',
  ),
  registry: z.string().describe('The registry of every image. Default: quay.io.'),
  rollout: rolloutSchema.describe('Tries each change of calico-node on a canary first. Default: Kubernetes rolls it.'),
  serviceCIDRs: strings.describe('Not used by any workload of this operator.'),
  tlsCipherSuites: z.array(optionalFields({ name: cipherSuite })).describe("The ciphers that Calico's servers accept."),
  typhaAffinity: optionalFields({ nodeAffinity }).describe("The older way to place Typha's pods."),
  typhaMetricsPort: int32.describe('The port on which Typha serves metrics. Default: off.'),
  typhaPodDisruptionBudget: budgetOverride.describe('Changes to the PodDisruptionBudget calico-typha.'),
  variant: variant.describe('Only Calico is supported.'),
  version: z
    .string()
    .describe(
      'The release of Calico, such as v3.31.7. Default: the one that runs, so that Calico never moves unasked.',
    ),
  windowsNodes: optionalFields({
    cniBinDir: z.string(),
    cniConfigDir: z.string(),
    cniLogDir: z.string(),
    vxlanAdapter: z.string(),
    vxlanMACPrefix: z.string(),
  }).describe(NO_WINDOWS),
});
export type InstallationSpec = z.input<typeof spec>;

const status = optionalFields({
  calicoVersion: z.string().describe('The version of Calico that was last available.'),
  computed: spec.describe('The spec that was last available, with the overlay, defaults and detected values.'),
  conditions: z.array(standardCondition).describe('Ready, Progressing and Degraded.'),
  imageSet: z.string().describe('The ImageSet in use, if any.'),
  mtu: int32.describe('The MTU of the pod network, if it is known.'),
  observedGeneration: int64.describe('The generation that the conditions speak of.'),
  variant: variant.describe('Set once Calico has been available.'),
});

export const installationSchema = openApi(
  optionalFields({ spec: spec.describe('How Calico should run.'), status }).describe(
    'An installation of Calico. The one named "default" is acted on; one named "overlay" is laid over it.',
  ),
  {
    'x-kubernetes-validations': [
      {
        rule: "self.metadata.name in ['default', 'overlay', 'tigera-secure']",
        message: 'an Installation must be named "default", or "overlay" to be laid over that one',
      },
    ],
  },
);

export interface Installation extends KubeObject {
  spec?: InstallationSpec;
  status?: Omit<z.input<typeof status>, 'conditions'> & { conditions?: Condition[] };
}
export const Installation: ResourceType<Installation> = ownType('Installation');
