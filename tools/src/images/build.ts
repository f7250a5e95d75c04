import { SetupError } from '../../bootstrap/programs.mjs';
import { type App, defaultsOf, manifestsOf } from './apps.ts';
import { billOfMaterials, type Component } from './components.ts';
import { appContents, BUNDLE, HOME, NODE } from './contents.ts';
import { layerOf } from './layer.ts';
import { imageName, type Naming } from './naming.ts';
import { assemble, type Image, type ImageSpec } from './oci.ts';
import type { Runtime } from './runtime.ts';

const MAX_COMPRESSED_BYTES = 60e6;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export async function imageSpec(
  app: App,
  runtime: Runtime,
  naming: Naming = {},
): Promise<ImageSpec & { components: Component[] }> {
  const defaults = defaultsOf(await manifestsOf(app));
  const { files, libraries } = await appContents(app);
  return {
    ...imageName(app, defaults, naming),
    layers: [runtime.layer, await layerOf(files)],
    entrypoint: [NODE, BUNDLE],
    workingDir: HOME,
    labels: {
      'org.opencontainers.image.title': app.name,
      'org.opencontainers.image.description': app.description,
      'org.opencontainers.image.version': defaults.tag,
      'org.opencontainers.image.licenses': 'Apache-2.0',
    },
    components: [...runtime.components, ...libraries],
  };
}

export async function buildImage(app: App, runtime: Runtime, naming?: Naming): Promise<Image & { sbom: object }> {
  const spec = await imageSpec(app, runtime, naming);
  const image = assemble(spec);
  if (image.compressedBytes > MAX_COMPRESSED_BYTES) {
    const size = megabytes(image.compressedBytes);
    throw new SetupError(`${app.name} would be ${size} compressed; the limit is ${megabytes(MAX_COMPRESSED_BYTES)}.`);
  }
  return { ...image, sbom: billOfMaterials(app.name, image.digest, spec.components) };
}
