/** Archives whose bytes depend on their files' paths and contents alone. */
import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'fflate';
import { pack } from 'tar-stream';

export type Entry = { content: Uint8Array | string; executable?: boolean } | { linkTo: string };

/** By path from the root, without a leading slash. Folders are implied. */
export type Files = Record<string, Entry>;

export interface Layer {
  compressed: Uint8Array;
  /** The digest of the layer before compression. */
  diffId: string;
  /** Default: an OCI layer in gzip. */
  mediaType?: string;
}

export const digestOf = (content: Uint8Array | string): string => `sha256:${hash('sha256', content)}`;

function foldersOf(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === '.' ? [] : [...foldersOf(parent), parent];
}

/** Everything belongs to root, and nobody else may write. */
export function tar(files: Files): Promise<Buffer> {
  const archive = pack();
  const paths = new Set(Object.keys(files).flatMap((path) => [...foldersOf(path), path]));
  for (const name of [...paths].sort()) {
    const entry = files[name];
    const header = { name, mtime: new Date(0), uid: 0, gid: 0 };
    if (!entry) archive.entry({ ...header, name: `${name}/`, type: 'directory', mode: 0o755 });
    else if ('linkTo' in entry) archive.entry({ ...header, type: 'symlink', linkname: entry.linkTo, mode: 0o777 });
    else archive.entry({ ...header, mode: entry.executable ? 0o755 : 0o644 }, Buffer.from(entry.content));
  }
  archive.finalize();
  return buffer(archive);
}

/** Not `node:zlib`: its output differs between builds of Node, and the image's digest would follow. */
export const compress = (archive: Uint8Array): Uint8Array => gzipSync(archive, { level: 6, mtime: 0 });

export async function layerOf(files: Files): Promise<Layer> {
  const archive = await tar(files);
  return { compressed: compress(archive), diffId: digestOf(archive) };
}
