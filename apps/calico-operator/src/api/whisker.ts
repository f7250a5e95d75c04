import { optionalFields, type ResourceType } from '@operators/core';
import * as z from 'zod';
import { type AddonResource, resourceSchema, singlePodOverride } from './addon.ts';
import { ownType } from './own-type.ts';

const whiskerSpec = () =>
  optionalFields({
    notifications: z
      .string()
      .describe("Whether the page fetches Calico's news banner from the internet: Enabled (default) or Disabled."),
    whiskerDeployment: singlePodOverride(
      ['whisker-backend-key-pair', 'whisker-key-pair'],
      'whisker',
      'whisker-backend',
    ).describe('Changes to Deployment whisker.'),
  });

export const whiskerSchema: z.ZodType = resourceSchema(
  'Runs Whisker, a web page of the flow logs that Goldmane collects. It needs a Goldmane.',
  whiskerSpec,
);
export type Whisker = AddonResource<z.input<ReturnType<typeof whiskerSpec>>>;
export const Whisker: ResourceType<Whisker> = ownType('Whisker');
