/** Finds Node in an image's files without running it, as it may be for another architecture. */
import { createReadStream } from 'node:fs';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { extract } from 'tar-stream';

interface Found {
  /** Of the program itself, not of a link to it. */
  path: string;
  version: string | undefined;
}

/** As many as Linux follows. */
const MAX_LINKS = 40;

/** Node's inspector introduces itself with this text. */
const versionIn = (program: Buffer): string | undefined =>
  /node\.js\/v(\d+\.\d+\.\d+)/.exec(program.toString('latin1'))?.[1];

/** The first of `places` at which the tar archive has a program named `node`. */
export async function findNode(archive: string, places: readonly string[]): Promise<Found | undefined> {
  const links = new Map<string, string>();
  const versions = new Map<string, string | undefined>();
  let libraryVersion: string | undefined;
  const entries = extract();
  entries.on('entry', ({ name, type, linkname }, stream, next) => {
    const path = posix.resolve('/', name);
    if (linkname) links.set(path, posix.resolve(type === 'symlink' ? posix.dirname(path) : '/', linkname));
    if (type !== 'file' || !/\/(node(js)?[\d.-]*|libnode\.so[\d.]*)$/.test(path)) stream.on('end', next).resume();
    else
      buffer(stream).then((content) => {
        if (path.includes('/libnode.so')) libraryVersion = versionIn(content);
        else versions.set(path, versionIn(content));
        next();
      }, next);
  });
  await pipeline(createReadStream(archive), entries);

  for (let path of places) {
    for (let hops = 0; hops < MAX_LINKS; hops++) {
      const link = [...links].find(([from]) => `${path}/`.startsWith(`${from}/`));
      if (!link) break;
      path = posix.join(link[1], path.slice(link[0].length));
    }
    if (versions.has(path)) return { path, version: versions.get(path) ?? libraryVersion };
  }
  return undefined;
}
