import { mkdir, rename, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { digestOf, type Files, type Layer, tar } from './layer.ts';

const MEDIA = 'application/vnd.oci.image';
const INDEX = `${MEDIA}.index.v1+json`;
const MANIFEST = `${MEDIA}.manifest.v1+json`;

export const USER = '65532:65532';

export interface ImageSpec {
  repository: string;
  tag: string;
  /** Default: `amd64`. */
  architecture?: string;
  layers: readonly Layer[];
  entrypoint: string[];
  env?: string[];
  workingDir?: string;
  labels?: Record<string, string>;
}

export interface Image {
  reference: string;
  digest: string;
  /** The most that a node of any architecture pulls. */
  compressedBytes: number;
  /** An OCI image layout. */
  layout: Files;
}

export interface Descriptor {
  mediaType: string;
  digest: string;
  size: number;
}

export const pathOf = ({ digest }: Descriptor): string => `blobs/${digest.replace(':', '/')}`;

function store(layout: Files, mediaType: string, content: Uint8Array | string): Descriptor {
  const descriptor = { mediaType, digest: digestOf(content), size: Buffer.byteLength(content) };
  layout[pathOf(descriptor)] = { content };
  return descriptor;
}

function storeImage(layout: Files, spec: ImageSpec) {
  const { architecture = 'amd64', entrypoint, env = ['PATH=/usr/bin'], workingDir = '/', labels = {} } = spec;
  const platform = { architecture, os: 'linux' };
  const settings = {
    ...platform,
    created: '1970-01-01T00:00:00Z',
    config: { User: USER, Env: env, Entrypoint: entrypoint, WorkingDir: workingDir, Labels: labels },
    rootfs: { type: 'layers', diff_ids: spec.layers.map(({ diffId }) => diffId) },
  };
  const config = store(layout, `${MEDIA}.config.v1+json`, JSON.stringify(settings));
  const layers = spec.layers.map(({ compressed, mediaType = `${MEDIA}.layer.v1.tar+gzip` }) =>
    store(layout, mediaType, compressed),
  );
  const manifest = store(layout, MANIFEST, JSON.stringify({ schemaVersion: 2, mediaType: MANIFEST, config, layers }));
  return { manifest: { ...manifest, platform }, config, layers };
}

const indexOf = (manifests: object[]): string => JSON.stringify({ schemaVersion: 2, mediaType: INDEX, manifests });

/** One image, or an index if there are specs for several architectures. The first one names it. */
export function assemble(...specs: ImageSpec[]): Image {
  const layout: Files = {};
  const images = specs.map((spec) => storeImage(layout, spec));
  const [[spec], [first]] = [specs, images];
  if (!spec || !first) throw new Error('An image needs at least one architecture.');
  const top =
    images.length === 1 ? first.manifest : store(layout, INDEX, indexOf(images.map(({ manifest }) => manifest)));

  const reference = `${spec.repository}:${spec.tag}`;
  const annotations = { 'io.containerd.image.name': reference, 'org.opencontainers.image.ref.name': spec.tag };
  layout['oci-layout'] = { content: JSON.stringify({ imageLayoutVersion: '1.0.0' }) };
  layout['index.json'] = { content: indexOf([{ ...top, annotations }]) };
  // Docker's classic image store reads this in place of the index, and keeps one architecture under a name.
  layout['manifest.json'] = {
    content: JSON.stringify([
      { Config: pathOf(first.config), RepoTags: [reference], Layers: first.layers.map(pathOf) },
    ]),
  };
  const sizes = images.map(({ config, layers }) => layers.reduce((sum, { size }) => sum + size, config.size));
  return { reference, digest: top.digest, compressedBytes: Math.max(...sizes), layout };
}

/** Writes in one step, so that an interrupted build leaves no half of a file. */
export async function writeWhole(file: string, content: Uint8Array | string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, content);
  await rename(draft, file);
}

export async function writeArchive({ layout }: Image, file: string): Promise<void> {
  await writeWhole(file, await tar(layout));
}

export async function writeFolder(files: Files, folder: string): Promise<void> {
  for (const [name, entry] of Object.entries(files)) {
    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    if ('linkTo' in entry) await symlink(entry.linkTo, path);
    else await writeFile(path, entry.content, { mode: entry.executable ? 0o755 : 0o644 });
  }
}
