import { SetupError } from '../../bootstrap/programs.mjs';
import { type App, defaultsOf, manifestsOf } from './apps.ts';
import { billOfMaterials, type Component } from './components.ts';
import { appContents, BUNDLE, HOME, NODE } from './contents.ts';
import { layerOf } from './layer.ts';
import { imageName, type Naming } from './naming.ts';
import { assemble, type Image, type ImageSpec } from './oci.ts';
import type { Runtime } from './runtime/runtime.ts';

const MAX_COMPRESSED_BYTES = 60e6;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** Gives the way to put an app's layer, which is the same on every architecture, on a runtime. */
export async function appImage(
  app: App,
  naming: Naming = {},
): Promise<{ on: (runtime: Runtime) => ImageSpec; libraries: Component[] }> {
  const defaults = defaultsOf(await manifestsOf(app));
  const { files, libraries } = await appContents(app);
  const layer = await layerOf(files);
  const on = ({ architecture, layers, env, base }: Runtime): ImageSpec => ({
    ...imageName(app, defaults, naming),
    architecture,
    layers: [...layers, layer],
    entrypoint: [NODE, BUNDLE],
    env,
    workingDir: HOME,
    labels: {
      'org.opencontainers.image.title': app.name,
      'org.opencontainers.image.description': app.description,
      'org.opencontainers.image.version': defaults.tag,
      'org.opencontainers.image.licenses': 'Apache-2.0',
      ...(base && {
        'org.opencontainers.image.base.name': base.name,
        'org.opencontainers.image.base.digest': base.digest,
      }),
    },
  });
  return { on, libraries };
}

export async function buildImage(
  app: App,
  runtimes: readonly Runtime[],
  naming?: Naming,
): Promise<Image & { sbom: object }> {
  const { on, libraries } = await appImage(app, naming);
  const image = assemble(...runtimes.map(on));
  // The size of another base is its user's choice.
  if (image.compressedBytes > MAX_COMPRESSED_BYTES && runtimes.every(({ base }) => !base)) {
    const size = megabytes(image.compressedBytes);
    throw new SetupError(`${app.name} would be ${size} compressed; the limit is ${megabytes(MAX_COMPRESSED_BYTES)}.`);
  }
  const components = [...runtimes.flatMap((runtime) => runtime.components), ...libraries];
  return { ...image, sbom: billOfMaterials(app.name, image.digest, components) };
}
