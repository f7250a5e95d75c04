/** The `images` command: what must be copied before a cluster can do without the internet. */
import * as z from 'zod';
import { UsageError } from '../errors.ts';
import { parseEnvironment } from '../input/validate.ts';
import { imagesIn } from '../manifests/images.ts';
import { imageMirror, MIRROR_VARIABLE, mirrored } from '../manifests/mirror.ts';
import type { Operator } from '../runtime/operator.ts';
import { environmentOf, isOwnDeployment } from './deployment.ts';
import { offlineStartup, renderInput, type RenderOptions } from './render.ts';
import { type FileFlags, type Input, readInput } from './resources.ts';

export interface ImagesFlags extends FileFlags, RenderOptions {
  image?: string;
  mirror?: string;
  withSource?: boolean;
}

/** The operator that is asked about. Flags count before its Deployment in the files, and that before `manifests`. */
interface Setting extends RenderOptions {
  image: string;
  /** Without any, every image that it can deploy is meant. */
  resources: Input | undefined;
}

function settingOf(operator: Operator, flags: ImagesFlags, input: Input | undefined): Setting {
  const objects = [...(input?.sources.keys() ?? [])];
  const deployment = objects.find((object) => isOwnDeployment(operator, object));
  const isAlone = deployment && !objects.some(({ kind }) => Object.hasOwn(operator.schemas, kind));
  return {
    image: flags.image ?? deployment?.spec?.template.spec?.containers[0]?.image ?? operator.install.image,
    namespace: deployment?.metadata.namespace ?? flags.namespace,
    env: { ...environmentOf(deployment), ...flags.env },
    resources: isAlone ? undefined : input,
  };
}

async function imagesOf(operator: Operator, setting: Setting, mirror: string | undefined): Promise<string[]> {
  const options = { ...setting, env: { ...setting.env, [MIRROR_VARIABLE]: mirror } };
  const operands = setting.resources
    ? imagesIn(await renderInput(operator, setting.resources, options))
    : ((await operator.images?.(offlineStartup(operator, options).startup.config)) ?? []);
  return [...new Set([mirrored(setting.image, mirror), ...operands])].filter(Boolean).sort();
}

/** A copy to a name with both would get no tag. It keeps its digest either way. */
const asDestination = (image: string): string => image.replace(/(?<=:\w[\w.-]*)@.*/, '');

/** One image a line; `withSource` puts before each the image that it is a copy of. */
export async function listImages(operator: Operator, flags: ImagesFlags): Promise<string[]> {
  const setting = settingOf(operator, flags, flags.filename && (await readInput(operator, flags)));
  const mirror =
    flags.mirror ?? parseEnvironment(z.object({ IMAGE_MIRROR: imageMirror }), setting.env ?? {}).IMAGE_MIRROR;
  if (flags.withSource && mirror === undefined) throw new UsageError('--with-source goes with --mirror');
  const pulled = await imagesOf(operator, setting, mirror);
  if (!flags.withSource) return pulled;
  return (await imagesOf(operator, setting, undefined)).flatMap((source) => {
    const copy = mirrored(source, mirror);
    return copy !== source && pulled.includes(copy) ? `${source} ${asDestination(copy)}` : [];
  });
}
