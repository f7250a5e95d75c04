/** The images that the suite runs. */
import { join } from 'node:path';
import { build } from 'esbuild';
import type { App } from '../images/apps.ts';
import { appImage } from '../images/build.ts';
import { NODE } from '../images/contents.ts';
import { layerOf } from '../images/layer.ts';
import { assemble, type Image, type ImageSpec } from '../images/oci.ts';
import { type Runtime, runtime } from '../images/runtime/runtime.ts';
import { WORKSPACE } from '../workspace.ts';

export interface SuiteImages {
  all: Image[];
  /** What the suite reads from `E2E_IMAGES`. */
  names: { operators: Record<string, { first: string; next: string }>; helper?: string; standIn?: string };
}

/** Tagged by content, so that a node never runs what it kept from an earlier build. */
const tagged = (spec: ImageSpec): Image => assemble({ ...spec, tag: `e2e-${assemble(spec).digest.slice(-12)}` });

/** An image that runs one of the suite's own programs, from its folder in `e2e/src`. */
async function programSpec(name: string, shared: Runtime, registry = 'localhost'): Promise<ImageSpec> {
  const { outputFiles } = await build({
    absWorkingDir: WORKSPACE,
    entryPoints: [join(WORKSPACE, 'e2e/src', name, 'main.ts')],
    bundle: true,
    platform: 'node',
    write: false,
  });
  const layer = await layerOf({ 'main.js': { content: outputFiles.map(({ text }) => text).join('') } });
  const entrypoint = [NODE, '/main.js'];
  return { repository: `${registry}/e2e-${name}`, tag: '', layers: [...shared.layers, layer], entrypoint };
}

export async function suiteImages(
  apps: readonly App[],
  { registry, standIns }: { registry?: string; standIns: boolean },
): Promise<SuiteImages> {
  const shared = await runtime();
  const all: Image[] = [];
  const add = (spec: ImageSpec): string => {
    const image = tagged(spec);
    all.push(image);
    return image.reference;
  };
  const names: SuiteImages['names'] = { operators: {} };
  for (const app of apps) {
    const spec = (await appImage(app, { registry })).on(shared);
    // The same program under another digest, to upgrade to.
    names.operators[app.name] = { first: add(spec), next: add({ ...spec, labels: { ...spec.labels, e2e: 'next' } }) };
  }
  if (standIns) names.standIn = add(await programSpec('stand-in', shared, registry));
  else names.helper = add(await programSpec('helper', shared, registry));
  return { all, names };
}
