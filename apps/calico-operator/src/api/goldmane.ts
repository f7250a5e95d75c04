import { int32, optionalFields, type ResourceType } from '@operators/core';
import * as z from 'zod';
import { type AddonResource, resourceSchema, singlePodOverride } from './addon.ts';
import { ownType } from './own-type.ts';

const goldmaneSpec = () =>
  optionalFields({
    goldmaneDeployment: singlePodOverride(['goldmane-key-pair'], 'goldmane').describe(
      'Changes to Deployment goldmane.',
    ),
    metricsPort: int32.describe('The port on which Goldmane serves metrics. Default: 0, which is off.'),
  });

export const goldmaneSchema: z.ZodType = resourceSchema(
  'Runs Goldmane, which collects the flow logs of every node.',
  goldmaneSpec,
);
export type Goldmane = AddonResource<z.input<ReturnType<typeof goldmaneSpec>>>;
export const Goldmane: ResourceType<Goldmane> = ownType('Goldmane');
