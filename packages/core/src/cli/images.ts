/** The `images` command: what must be copied before a cluster can do without the internet. */
import { UsageError } from '../errors.ts';
import { imagesIn } from '../manifests/images.ts';
import { MIRROR_VARIABLE, mirrored } from '../manifests/mirror.ts';
import type { Operator } from '../runtime/operator.ts';
import { offlineStartup, renderInput, type RenderOptions } from './render.ts';
import { type FileFlags, type Input, readInput } from './resources.ts';

export interface ImagesFlags extends FileFlags, RenderOptions {
  image: string;
  mirror?: string;
  withSource?: boolean;
}

async function imagesOf(
  operator: Operator,
  input: Input | undefined,
  flags: ImagesFlags,
  mirror: string | undefined,
): Promise<string[]> {
  const options = { ...flags, env: { ...flags.env, [MIRROR_VARIABLE]: mirror } };
  const operands = input
    ? imagesIn(await renderInput(operator, input, options))
    : ((await operator.images?.(offlineStartup(operator, options).startup.config)) ?? []);
  return [...new Set([mirrored(flags.image, mirror), ...operands])].filter(Boolean).sort();
}

/** One image a line; `withSource` puts before each the image that it is a copy of. */
export async function listImages(operator: Operator, flags: ImagesFlags): Promise<string[]> {
  const { mirror, withSource, filename } = flags;
  if (flags.env?.[MIRROR_VARIABLE] !== undefined) throw new UsageError(`use --mirror in place of ${MIRROR_VARIABLE}`);
  if (withSource && mirror === undefined) throw new UsageError('--with-source goes with --mirror');
  const input = filename && (await readInput(operator, flags));
  const pulled = await imagesOf(operator, input, flags, mirror);
  if (!withSource) return pulled;
  return (await imagesOf(operator, input, flags, undefined)).flatMap((source) => {
    const copy = mirrored(source, mirror);
    return copy !== source && pulled.includes(copy) ? `${source} ${copy}` : [];
  });
}
