/** Raw disks of noise. A disk's bytes follow from its name, so every pod and the suite can make the same one. */
import { hash, createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';

const DISK_BYTES = 16 * 2 ** 20;

/** The server sends half of the disk of this name, and then nothing more. */
export const STALLED = 'stalled';

export interface Upload {
  url: string;
  ca: string;
  token: string;
  disk: string;
}

export const diskNamed = (name: string): Buffer =>
  createHash('shake128', { outputLength: DISK_BYTES }).update(name).digest();

/** CDI grows a disk to fill its volume, so zeros at the end are no part of it. */
export function describeDisk(disk: Buffer): string {
  const length = disk.findLastIndex((byte) => byte !== 0) + 1;
  return `${length} bytes with SHA-256 ${hash('sha256', disk.subarray(0, length))}`;
}

/** Serves each disk at `/<name>`. */
export const diskServer = (): Server =>
  createServer(({ url = '', method }, response) => {
    const name = url.slice(1);
    response.writeHead(200, { 'content-length': DISK_BYTES });
    if (name === STALLED && method === 'GET') response.write(diskNamed(name).subarray(0, DISK_BYTES / 2));
    else response.end(diskNamed(name));
  });

/** Returns the answer's code and text. */
export async function upload({ url, ca, token, disk }: Upload): Promise<string> {
  const sent = request(url, { method: 'POST', ca, headers: { authorization: `Bearer ${token}` } }).end(diskNamed(disk));
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  // A refusal comes before the disk is all sent, and the rest then fails.
  sent.on('error', () => undefined);
  return `${String(response.statusCode)} ${await text(response)}`;
}
