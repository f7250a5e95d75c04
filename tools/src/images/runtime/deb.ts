/** Gets a pinned Debian package, and unpacks it with no Debian tool. */
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '@operators/core';
import { SetupError } from '../../../bootstrap/programs.mjs';
import { inScratch, run } from '../command.ts';
import { digestOf } from '../layer.ts';
import { CACHE } from './packages.ts';

export interface Deb {
  /** From the root of Debian's archive. */
  path: string;
  sha256: string;
}

/** Debian's archive as it was at a time, such as `20260131T120000Z`. */
export function snapshotAt(time: string): string {
  const mirror = process.env.TOOLS_MIRROR?.replace(/\/?$/, '/') ?? 'https://';
  return `${mirror}snapshot.debian.org/archive/debian/${time}/`;
}

/** The Debian mirror that this machine's apt is set to, if there is one. */
export async function aptMirror(): Promise<string | undefined> {
  const args = ['indextargets', '--no-release-info', '--format', '$(REPO_URI)', 'Component: main'];
  const sources = await run('apt-get', args).catch(() => '');
  return sources.split('\n').find((source) => source.endsWith('/debian/'));
}

async function fromMirror({ path }: Deb): Promise<Buffer> {
  const mirror = await aptMirror();
  if (mirror === undefined) throw new Error('this machine has none');
  return inScratch(async (folder) => {
    await run('/usr/lib/apt/apt-helper', ['download-file', mirror + path, join(folder, 'package.deb')]);
    return readFile(join(folder, 'package.deb'));
  });
}

async function fromSnapshot({ path }: Deb, time: string): Promise<Buffer> {
  const response = await fetch(snapshotAt(time) + path);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/** A mirror is quicker, but drops a file soon after a newer version comes out. The snapshots keep every one. */
async function download(deb: Deb, time: string): Promise<Buffer> {
  const reasons: string[] = [];
  for (const [source, get] of Object.entries({
    "apt's Debian mirror": fromMirror,
    "Debian's snapshots": fromSnapshot,
  })) {
    try {
      const bytes = await get(deb, time);
      const sha256 = digestOf(bytes).slice(-64);
      if (sha256 === deb.sha256) return bytes;
      reasons.push(`${source}: its checksum is ${sha256}, not ${deb.sha256}`);
    } catch (error) {
      reasons.push(`${source}: ${messageOf((error as Error).cause ?? error)}`);
    }
  }
  throw new SetupError(
    [
      `debian.lock.json: cannot get ${deb.path}.`,
      ...reasons.map((reason) => `  ${reason.replaceAll('\n', '\n    ')}`),
      'Pin what Debian has today with "npm run images:update -- --platform linux/arm64", or build with --base.',
    ].join('\n'),
  );
}

/** The members of an `ar` archive: after 8 bytes, each has a header of 60 and is padded to an even length. */
function* membersOf(archive: Buffer): Generator<[string, Buffer]> {
  for (let at = 8; at < archive.length;) {
    const header = archive.toString('latin1', at, (at += 60));
    const size = Number(header.slice(48, 58));
    yield [header.slice(0, 16), archive.subarray(at, at + size)];
    at += size + (size % 2);
  }
}

/** Returns a folder with the package's files in `data`, and its description in `control`. */
export async function unpacked(deb: Deb, snapshot: string): Promise<string> {
  const folder = join(CACHE, 'debian', deb.sha256);
  if (existsSync(folder)) return folder;
  const bytes = await download(deb, snapshot);
  await mkdir(join(CACHE, 'debian'), { recursive: true });
  const draft = await mkdtemp(`${folder}.`);
  try {
    for (const [name, content] of membersOf(bytes)) {
      const part = /^(control|data)\.tar/.exec(name)?.[1];
      if (part === undefined) continue;
      await mkdir(join(draft, part));
      await writeFile(join(draft, 'part.tar'), content);
      await run('tar', ['-xf', 'part.tar', '-C', part], { cwd: draft });
      await rm(join(draft, 'part.tar'));
    }
    // Another build may have been quicker.
    if (!existsSync(folder)) await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}
