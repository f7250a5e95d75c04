/** What lies under an operator's layer: Node, the libraries that it loads and the CA roots. */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from '../../../bootstrap/programs.mjs';
import type { Component } from '../components.ts';
import { compress, digestOf, type Files, type Layer, tar } from '../layer.ts';
import { USER, writeWhole } from '../oci.ts';
import { condaContents } from './conda.ts';
import { debianContents } from './debian.ts';
import { CACHE, type Contents } from './packages.ts';

export interface Runtime {
  architecture: string;
  layers: Layer[];
  components: Component[];
  env?: string[];
  /** The image that it comes from, if it is not ours. */
  base?: { name: string; digest: string };
}

const SOURCES: Partial<Record<string, () => Promise<Contents>>> = { amd64: condaContents, arm64: debianContents };

export const SYSTEM: Files = {
  'etc/passwd': { content: `root:x:0:0::/:/sbin/nologin\nnonroot:x:${USER}::/:/sbin/nologin\n` },
  'etc/group': { content: 'root:x:0:\nnonroot:x:65532:\n' },
  'etc/nsswitch.conf': { content: 'hosts: files dns\n' },
};

function sourceOf(architecture: string): () => Promise<Contents> {
  const source = SOURCES[architecture];
  if (source) return source;
  throw new SetupError(
    `--platform: no Node is pinned for linux/${architecture}. Name an image that has one with --base.`,
  );
}

/** One layer, from pinned packages. */
export async function runtime(architecture = 'amd64'): Promise<Runtime> {
  const { files, components } = await sourceOf(architecture)();
  const archive = await tar({ ...SYSTEM, ...files });
  // Compressing takes most of a build's time.
  const diffId = digestOf(archive);
  const cached = join(CACHE, `${diffId.slice(-64)}.tar.gz`);
  if (!existsSync(cached)) await writeWhole(cached, compress(archive));
  return { architecture, layers: [{ compressed: await readFile(cached), diffId }], components };
}

export function ownRuntimes(architectures: readonly string[]): Promise<Runtime[]> {
  // One that is missing is named before anything is downloaded.
  architectures.forEach(sourceOf);
  return Promise.all(architectures.map((architecture) => runtime(architecture)));
}
