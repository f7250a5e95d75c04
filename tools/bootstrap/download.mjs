import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { chmod, mkdir, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { runStep } from './system.mjs';

/**
 * Puts one program in `prefix/bin`. Nothing is unpacked or made executable before its published checksum matches.
 * With `TOOLS_MIRROR` set, `https://host/path` is fetched from `$TOOLS_MIRROR/host/path`.
 *
 * @param {import('./catalog.mjs').Download} download
 */
export async function installDownload({ url, checksums, program, member }, prefix, { env, log }) {
  const locate = (address) =>
    env.TOOLS_MIRROR ? `${env.TOOLS_MIRROR.replace(/\/$/, '')}/${address.replace('https://', '')}` : address;
  const name = basename(url);
  const expected = digestFor(name, await (await get(locate(checksums))).text());
  if (expected === undefined) throw new Error(`${locate(checksums)} has no checksum for ${name}`);

  const scratch = join(prefix, 'download');
  await mkdir(scratch, { recursive: true });
  const actual = await save(await get(locate(url)), join(scratch, name), log);
  if (actual !== expected) throw new Error(`${name} has the checksum ${actual}, not the published ${expected}`);

  if (member) await runStep('tar', ['-xf', name, member], { cwd: scratch, log });
  const target = join(prefix, 'bin', program);
  await mkdir(join(prefix, 'bin'), { recursive: true });
  await rename(join(scratch, member ?? name), target);
  await chmod(target, 0o755);
  await rm(scratch, { recursive: true });
}

async function get(url) {
  const response = await fetch(url).catch((error) => {
    throw new Error(`${url}: ${error.cause?.message || error.cause?.code || error.message}`, { cause: error });
  });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

function digestFor(name, listing) {
  for (const line of listing.split('\n')) {
    const [, digest, file = name] = /^([0-9a-f]{64})(?:\s+\*?(\S+))?$/.exec(line.trim()) ?? [];
    if (digest && file === name) return digest;
  }
  return undefined;
}

/** Returns the SHA-256 digest of what was written. */
async function save(response, path, log) {
  const hash = createHash('sha256');
  const mebibytes = (bytes) => Math.round(bytes / 2 ** 20);
  const total = Number(response.headers.get('content-length'));
  let received = 0;
  const progress = () =>
    log(`  ${basename(path)}: ${mebibytes(received)}${total ? ` of ${mebibytes(total)}` : ''} MiB`);
  async function* measure(chunks) {
    for await (const chunk of chunks) {
      hash.update(chunk);
      received += chunk.length;
      yield chunk;
    }
  }
  const ticker = setInterval(progress, 3000);
  await pipeline(response.body, measure, createWriteStream(path)).finally(() => clearInterval(ticker));
  return hash.digest('hex');
}
