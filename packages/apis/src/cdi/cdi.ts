import { customType, duration, int32, optionalFields, stringMap } from '@operators/core';
import type { KubeObject, ResourceType } from '@operators/core';
import * as z from 'zod';
import { lifecycleStatus, nodePlacement } from '../kubernetes.ts';
import { CDI_API, cdiConfigSpec } from './config.ts';

const certificateTimes = optionalFields({
  duration: duration.describe('How long a certificate is valid, such as 24h.'),
  renewBefore: duration.describe('How long before its expiry it is replaced.'),
});

const patch = z.object({
  resourceType: z.string().min(1).describe('The kind to patch, in any case, or *.'),
  resourceName: z.string().min(1).describe('The name to patch, in any case, or *.'),
  type: z.string().describe('json, merge or strategic.'),
  patch: z.string().describe('The patch, as JSON text.'),
});

export const cdiSpec = optionalFields({
  certConfig: optionalFields({
    ca: certificateTimes.describe('The CAs. Default: valid for 48h, replaced after 24h.'),
    server: certificateTimes.describe('Serving certificates. Default: valid for 24h, replaced after 12h.'),
    client: certificateTimes.describe('Client certificates. Default: valid for 24h, replaced after 12h.'),
  }).describe("The lifetimes of CDI's certificates."),
  cloneStrategyOverride: z
    .enum(['copy', 'snapshot', 'csi-clone'])
    .describe('Clone this way, whatever storage profiles say.'),
  config: cdiConfigSpec.describe("Settings for CDI's components. They are copied to the CDIConfig."),
  customizeComponents: optionalFields({
    patches: z
      .array(patch)
      .describe('Patches to Deployments, Services, the APIService and webhook configurations, applied shortest first.'),
    flags: optionalFields({ api: stringMap, controller: stringMap, uploadProxy: stringMap }).describe(
      "Flags that replace all the arguments of a component's container.",
    ),
  }).describe('Changes to the deployed objects that no other field offers.'),
  imagePullPolicy: z.enum(['Always', 'IfNotPresent', 'Never']).describe("The pull policy of all CDI's images."),
  imageRegistry: z.string().describe('Replaces everything before the last path segment of each image.'),
  imageTag: z.string().describe('Replaces the tag or digest of each image.'),
  infra: nodePlacement
    .extend({
      apiServerReplicas: int32.optional().describe('Replicas of cdi-apiserver. Default: 1.'),
      deploymentReplicas: int32.optional().describe('Replicas of the controller, cdi-deployment. Default: 1.'),
      uploadProxyReplicas: int32.optional().describe('Replicas of cdi-uploadproxy. Default: 1.'),
    })
    .describe("Where CDI's own pods run, and how many."),
  priorityClass: z
    .string()
    .describe("The priority class of CDI's own pods, if it exists. Default: kubevirt-cluster-critical."),
  uninstallStrategy: z
    .enum(['RemoveWorkloads', 'BlockUninstallIfWorkloadsExist'])
    .describe(
      'Whether deleting this resource deletes every DataVolume (the default), or is refused while there are any.',
    ),
  workload: nodePlacement.describe('Where the pods that import, upload and clone run.'),
});
export type CdiSpec = z.infer<typeof cdiSpec>;

export const cdiSchema = z
  .object({
    spec: cdiSpec.describe('How CDI should be installed.'),
    status: lifecycleStatus.optional(),
  })
  .describe('An installation of the Containerized Data Importer. A cluster has at most one.');

export type CDI = KubeObject & z.infer<typeof cdiSchema>;
export const CDI: ResourceType<CDI> = customType(CDI_API, 'CDI', 'Cluster');
