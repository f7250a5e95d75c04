/** `IMAGE_MIRROR` has every image pulled from one registry, under the path that it has in its own. */
import * as z from 'zod';
import type { KubeObject } from '../object/types.ts';
import { editPodsOf } from './own-pods.ts';

export const MIRROR_VARIABLE = 'IMAGE_MIRROR';

/** As container runtimes do, this takes a first part for a host only if it looks like one. */
const REGISTRY = /^(localhost|[^/]*[.:][^/]*)\//;
const MIRROR = /^(?=(localhost|[^/]*[.:][^/]*)(\/|$))([a-z\d.-]+|\[[\da-f:]+\])(:\d+)?(\/[a-z\d][a-z\d._-]*)*\/?$/;
export const MIRROR_FORM = 'must be a registry with an optional path, such as registry.example/mirror';

/** The variable, for an operator's `environment`. An empty one is not set. */
export const imageMirror: z.ZodType<string | undefined> = z
  .string()
  .refine((text) => text === '' || MIRROR.test(text), MIRROR_FORM)
  .optional()
  .transform((text) => (text ? text.replace(/\/$/, '') : undefined));

/** Where the mirror has the image. One that names the mirror already stays, as does an empty name. */
export function mirrored(image: string, mirror: string | undefined): string {
  if (mirror === undefined || image === '' || image.startsWith(`${mirror}/`)) return image;
  return `${mirror}/${image.replace(REGISTRY, '')}`;
}

/** The object, with the containers that run the operator's image told of the mirror. */
export function withMirror(object: KubeObject, image: string, mirror: string): KubeObject {
  return editPodsOf(image, object, (_, containers) => {
    for (const container of containers)
      container.env = [...(container.env ?? []), { name: MIRROR_VARIABLE, value: mirror }];
  });
}
