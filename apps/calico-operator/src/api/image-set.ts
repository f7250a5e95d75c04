import { type KubeObject, optionalFields, type ResourceType } from '@operators/core';
import * as z from 'zod';
import { ownType } from './own-type.ts';

const spec = optionalFields({
  images: z.array(
    z.object({
      image: z.string().describe('The default name without a registry, such as calico/node.'),
      digest: z.string().describe('The digest to run, starting with sha256:.'),
    }),
  ),
});

export const imageSetSchema = optionalFields({ spec }).describe(
  'Pins every image of one Calico release to a digest. Its name is "calico-" and the version.',
);

export interface ImageSet extends KubeObject {
  spec?: z.input<typeof spec>;
}
export const ImageSet: ResourceType<ImageSet> = ownType('ImageSet');
