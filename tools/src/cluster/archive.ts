/** Reads an image archive, in the OCI or the Docker format, and checks that it is whole. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { extract } from 'tar-stream';

/** Indexes and manifests are far smaller. */
const MAX_DOCUMENT_BYTES = 2 ** 20;
/** Every tool names a layer or a configuration by its SHA-256, with or without a prefix and an extension. */
const NAMED_BY_DIGEST = /^(?:sha256:)?([\da-f]{64})(?:\.tar|\.tar\.gz|\.json)?$/;

interface Descriptor {
  digest: string;
  annotations?: Partial<Record<string, string>>;
  platform?: { os: string; architecture: string };
}

/** An OCI index has the first field, and an image's manifest the other two. */
interface Manifest {
  manifests?: Descriptor[];
  config?: Descriptor;
  layers?: Descriptor[];
}

/** The text of each file by its path; empty for a large one. */
type Contents = Map<string, string>;

async function readContents(file: string): Promise<Contents> {
  const contents: Contents = new Map();
  const entries = extract();
  entries.on('entry', ({ name, size = 0, type }, stream, next) => {
    const hash = createHash('sha256');
    const kept: Buffer[] = [];
    stream.on('error', () => undefined);
    stream.on('data', (chunk: Buffer) => {
      hash.update(chunk);
      if (size <= MAX_DOCUMENT_BYTES) kept.push(chunk);
    });
    stream.on('end', () => {
      contents.set(posix.normalize(name), Buffer.concat(kept).toString());
      const digest = type === 'file' ? NAMED_BY_DIGEST.exec(posix.basename(name))?.[1] : undefined;
      if (digest === undefined || digest === hash.digest('hex')) next();
      else entries.destroy(new Error(`${name} does not match its checksum`));
    });
  });
  await pipeline(createReadStream(file, { highWaterMark: 2 ** 20 }), entries);
  return contents;
}

function textAt(contents: Contents, path: string): string {
  const text = contents.get(posix.normalize(path));
  if (text === undefined) throw new Error(`it lacks ${path}`);
  return text;
}

function documentAt(contents: Contents, path: string): unknown {
  const text = textAt(contents, path);
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`its ${path} is not JSON`);
  }
}

const pathOf = ({ digest }: Descriptor): string => `blobs/${digest.replace(':', '/')}`;

/** An index may list more platforms than the archive holds. */
const runsHere = ({ platform }: Descriptor): boolean =>
  platform === undefined || (platform.os === 'linux' && platform.architecture === 'amd64');

/** Tells whether the descriptor leads to an image for the nodes, and throws if a part of that is missing. */
function holdsImage(contents: Contents, descriptor: Descriptor): boolean {
  if (!runsHere(descriptor)) return false;
  const { manifests, config, layers = [] } = documentAt(contents, pathOf(descriptor)) as Manifest;
  if (config === undefined) return manifests?.some((each) => holdsImage(contents, each)) ?? false;
  for (const layer of layers) textAt(contents, pathOf(layer));
  return isForNodes(contents, pathOf(config));
}

const isForNodes = (contents: Contents, config: string): boolean =>
  runsHere({ digest: '', platform: documentAt(contents, config) as Descriptor['platform'] });

function ociNames(contents: Contents): string[] {
  const { manifests = [] } = documentAt(contents, 'index.json') as Manifest;
  return manifests
    .filter((descriptor) => holdsImage(contents, descriptor))
    .flatMap(
      ({ annotations: named = {} }) =>
        named['io.containerd.image.name'] ?? named['org.opencontainers.image.ref.name'] ?? [],
    );
}

function dockerNames(contents: Contents): string[] {
  const images = documentAt(contents, 'manifest.json') as { Config: string; Layers: string[]; RepoTags?: string[] }[];
  for (const layer of images.flatMap(({ Layers }) => Layers)) textAt(contents, layer);
  return images.filter(({ Config }) => isForNodes(contents, Config)).flatMap(({ RepoTags }) => RepoTags ?? []);
}

/** The names that containerd gives the archive's `linux/amd64` images. An error's message says what is wrong with it. */
export async function imagesIn(file: string): Promise<string[]> {
  const contents = await readContents(file);
  if (contents.has('oci-layout')) return ociNames(contents);
  if (contents.has('manifest.json')) return dockerNames(contents);
  throw new Error('it has neither oci-layout nor manifest.json');
}
