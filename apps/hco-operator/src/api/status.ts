import { standardCondition } from '@operators/apis';
import { atomic, int64, optionalFields, strings } from '@operators/core';
import * as z from 'zod';
import { bootImageTemplate } from './hyperconverged.ts';

const text = z.string();

const bootImageStatus = bootImageTemplate.extend({
  status: optionalFields({
    commonTemplate: z.boolean().describe('It is built in.'),
    conditions: z.array(standardCondition),
    modified: z.boolean().describe('An entry in spec replaces the built-in one.'),
    originalSupportedArchitectures: text.describe("Its architectures, before they were cut to the cluster's."),
  }).optional(),
});
export type BootImageStatus = z.infer<typeof bootImageStatus>;

export const statusSchema = optionalFields({
  conditions: z
    .array(standardCondition)
    .describe(
      'ReconcileComplete, Available, Progressing, Degraded, Upgradeable and Ready; and, while they hold, TaintedConfiguration, Stalled and Paused.',
    ),
  dataImportCronTemplates: z.array(bootImageStatus).describe('The boot images in effect.'),
  dataImportSchedule: text.describe(
    'When the built-in boot images are refreshed. It differs between clusters, to spread the load.',
  ),
  infrastructureHighlyAvailable: z.boolean().describe('There are two workers or more.'),
  nodeInfo: optionalFields({ controlPlaneArchitectures: strings, workloadsArchitectures: strings }).describe(
    "The nodes' architectures.",
  ),
  observedGeneration: int64.describe('The generation that this status describes.'),
  relatedObjects: z
    .array(
      atomic(
        optionalFields({
          apiVersion: text,
          fieldPath: text,
          kind: text,
          name: text,
          namespace: text,
          resourceVersion: text,
          uid: text,
        }),
      ),
    )
    .describe('The objects that the operator keeps, as they were when this status was written.'),
  systemHealthStatus: text.describe('healthy, warning or error.'),
  versions: z
    .array(optionalFields({ name: text, version: text }))
    .describe('Entry operator is the version that has been rolled out.'),
}).describe('How the installation stands.');
export type Status = z.infer<typeof statusSchema>;
