import { customType, int32, type KubeObject, optionalFields, type ResourceType, strings } from '@operators/core';
import * as z from 'zod';
import { localObjectReference, resourceRequirements } from '../kubernetes.ts';
import { tlsSecurityProfile } from '../tls.ts';

export const CDI_API = 'cdi.kubevirt.io/v1beta1';

const fraction = z
  .string()
  .regex(/^(0(?:\.\d{1,3})?|1)$/, 'must be a fraction from 0 to 1 in quotes, with at most three decimals');

export const filesystemOverhead = optionalFields({
  global: fraction.describe('For every storage class that has no value of its own.'),
  storageClass: z.record(z.string(), fraction).describe('By storage class.'),
}).describe('The share of a Filesystem volume that is left to the filesystem itself, from 0 to 1.');

const shared = {
  filesystemOverhead,
  imagePullSecrets: z.array(localObjectReference).describe("Secrets for pulling CDI's images."),
  importProxy: optionalFields({
    HTTPProxy: z.string().describe('The proxy for http URLs.'),
    HTTPSProxy: z.string().describe('The proxy for https URLs.'),
    noProxy: z.string().describe('Hosts and CIDRs that are reached directly, separated by commas.'),
    trustedCAProxy: z.string().describe("A ConfigMap in CDI's namespace with the proxy's CA bundle."),
  }).describe('The proxy that importers use.'),
  preallocation: z.boolean().describe('Whether disks are given all their space up front.'),
  scratchSpaceStorageClass: z.string().describe('The storage class of the temporary volumes that transfers use.'),
};

export const cdiConfigSpec = optionalFields({
  ...shared,
  dataVolumeTTLSeconds: int32.describe('No longer has any effect.'),
  featureGates: strings.describe('Optional features to turn on.'),
  insecureRegistries: strings.describe('Registries that are reached without TLS.'),
  logVerbosity: int32.describe("How much CDI's components log."),
  podResourceRequirements: resourceRequirements.describe('CPU and memory of the pods that import, upload and clone.'),
  tlsSecurityProfile,
  uploadProxyURLOverride: z.string().describe('The URL that clients should upload to, in place of the detected one.'),
  webhookPvcRendering: z.string().describe('Disabled removes the webhook that completes PVCs from storage profiles.'),
});

export const cdiConfigSchema = z
  .object({
    spec: cdiConfigSpec,
    status: optionalFields({
      ...shared,
      defaultPodResourceRequirements: resourceRequirements.describe('CPU and memory that worker pods get.'),
      uploadProxyCA: z.string().describe('The CA that signed the certificate at uploadProxyURL.'),
      uploadProxyURL: z.string().describe('Where clients upload to.'),
    }).optional(),
  })
  .describe("The settings that CDI's components work with. Change them through `spec.config` of the CDI resource.");

export type CDIConfig = KubeObject & z.infer<typeof cdiConfigSchema>;
export const CDIConfig: ResourceType<CDIConfig> = customType(CDI_API, 'CDIConfig', 'Cluster');
