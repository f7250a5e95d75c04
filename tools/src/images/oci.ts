import { mkdir, rename, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { digestOf, type Files, type Layer, tar } from './layer.ts';

const MEDIA = 'application/vnd.oci.image';
const PLATFORM = { architecture: 'amd64', os: 'linux' };

export const USER = '65532:65532';

export interface ImageSpec {
  repository: string;
  tag: string;
  layers: readonly Layer[];
  entrypoint: string[];
  workingDir?: string;
  labels?: Record<string, string>;
}

export interface Image {
  reference: string;
  digest: string;
  compressedBytes: number;
  /** An OCI image layout. */
  layout: Files;
}

export function assemble({ repository, tag, layers, entrypoint, workingDir = '/', labels = {} }: ImageSpec): Image {
  const layout: Files = {};
  const pathOf = (digest: string): string => `blobs/${digest.replace(':', '/')}`;
  const blob = (type: string, content: Uint8Array | string) => {
    const digest = digestOf(content);
    layout[pathOf(digest)] = { content };
    return { mediaType: `${MEDIA}.${type}`, digest, size: Buffer.byteLength(content) };
  };
  const settings = {
    ...PLATFORM,
    created: '1970-01-01T00:00:00Z',
    config: { User: USER, Env: ['PATH=/usr/bin'], Entrypoint: entrypoint, WorkingDir: workingDir, Labels: labels },
    rootfs: { type: 'layers', diff_ids: layers.map(({ diffId }) => diffId) },
  };
  const config = blob('config.v1+json', JSON.stringify(settings));
  const stored = layers.map(({ compressed }) => blob('layer.v1.tar+gzip', compressed));
  const manifest = blob(
    'manifest.v1+json',
    JSON.stringify({ schemaVersion: 2, mediaType: `${MEDIA}.manifest.v1+json`, config, layers: stored }),
  );

  const reference = `${repository}:${tag}`;
  const annotations = { 'io.containerd.image.name': reference, 'org.opencontainers.image.ref.name': tag };
  const documents = {
    'oci-layout': { imageLayoutVersion: '1.0.0' },
    'index.json': {
      schemaVersion: 2,
      mediaType: `${MEDIA}.index.v1+json`,
      manifests: [{ ...manifest, platform: PLATFORM, annotations }],
    },
    // Docker's classic image store reads this in place of the index.
    'manifest.json': [
      { Config: pathOf(config.digest), RepoTags: [reference], Layers: stored.map(({ digest }) => pathOf(digest)) },
    ],
  };
  for (const [path, document] of Object.entries(documents)) layout[path] = { content: JSON.stringify(document) };
  const compressedBytes = stored.reduce((sum, { size }) => sum + size, config.size);
  return { reference, digest: manifest.digest, compressedBytes, layout };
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
