/** The runtime for arm64, from Debian's packages. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readTree } from '../contents.ts';
import type { Files } from '../layer.ts';
import { type Deb, unpacked } from './deb.ts';
import lock from './debian.lock.json' with { type: 'json' };
import { CA_ROOTS, type Contents, isProgram, merged, type Pin } from './packages.ts';

export interface DebianLock {
  suite: string;
  /** When Debian's archive held all of these. */
  snapshot: string;
  packages: (Pin & Deb)[];
  /** Runs the image on amd64, to check it. It is not in the image. */
  emulator: Deb;
}

/** A source that ends in a slash stands for all the files of that folder, one after the other. */
async function contentOf(path: string): Promise<Buffer> {
  if (!path.endsWith('/')) return readFile(path);
  const entries = Object.entries(await readTree(path, '')).sort(([a], [b]) => (a < b ? -1 : 1));
  return Buffer.concat(entries.flatMap(([, entry]) => ('content' in entry ? Buffer.from(entry.content) : [])));
}

async function take(pin: Pin & Deb, { suite, snapshot }: DebianLock): Promise<Contents> {
  const { name, version } = pin;
  const folder = await unpacked(pin, snapshot);
  const control = await readFile(join(folder, 'control/control'), 'utf8');
  // Scanners read this, as they do in distroless images.
  const files: Files = { [`var/lib/dpkg/status.d/${name}`]: { content: control } };
  for (const [target, source = ''] of Object.entries(pin.files)) {
    files[target] = { content: await contentOf(join(folder, 'data', source)), executable: isProgram(target) };
  }
  const arch = /^Architecture: (.+)$/m.exec(control)?.[1] ?? '';
  const purl = `pkg:deb/debian/${encodeURIComponent(name)}@${encodeURIComponent(version)}?arch=${arch}&distro=${suite}`;
  return { files, components: [{ name, version, purl }] };
}

export async function debianContents(pinned: DebianLock = lock): Promise<Contents> {
  const parts: Contents[] = [];
  // One at a time, as the snapshot service limits its clients.
  for (const pin of pinned.packages) parts.push(await take(pin, pinned));
  const list = pinned.packages.map(({ name, version }) => `${name} ${version}\n`).join('');
  return merged(parts, {
    // Where this build of OpenSSL looks for the roots.
    'usr/lib/ssl/cert.pem': { linkTo: `/${CA_ROOTS}` },
    'licenses/runtime/README': {
      content: `These are Debian's builds. Its snapshot of ${pinned.snapshot} has their source.\n\n${list}`,
    },
  });
}

/** The path of qemu-user for arm64, which needs no library. */
export async function emulator({ emulator: deb, snapshot }: DebianLock = lock): Promise<string> {
  return join(await unpacked(deb, snapshot), 'data/usr/bin/qemu-aarch64');
}
