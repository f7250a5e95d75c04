import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { inScratch } from '../command.ts';
import { compress, digestOf, tar } from '../layer.ts';
import { unpacked } from './deb.ts';

function member(name, content) {
  const header = `${name.padEnd(48)}${String(content.length).padEnd(10)}\`\n`;
  return Buffer.concat([header, content, '\n'.repeat(content.length % 2)].map((part) => Buffer.from(part)));
}

it('takes from the snapshots what the mirror has dropped, and only with the pinned checksum', () =>
  inScratch(async (dir) => {
    const text = randomUUID();
    const bytes = Buffer.concat([
      Buffer.from('!<arch>\n'),
      member('debian-binary', 'odd'),
      member('data.tar.gz', compress(await tar({ file: { content: text } }))),
    ]);
    const kept = '/snapshot.debian.org/archive/debian/20260101T000000Z/pool/a.deb';
    const server = createServer(({ url }, response) =>
      url === kept ? response.end(bytes) : response.writeHead(404).end(),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const address = `http://127.0.0.1:${server.address().port}`;
    writeFileSync(join(dir, 'sources.list'), `deb ${address}/debian sid main\n`);
    writeFileSync(join(dir, 'apt.conf'), `Dir::Etc "${dir}";\n`);
    vi.stubEnv('APT_CONFIG', join(dir, 'apt.conf'));
    vi.stubEnv('TOOLS_MIRROR', address);

    const deb = { path: 'pool/a.deb', sha256: digestOf(bytes).slice(-64) };
    await expect(unpacked(deb, '20250101T000000Z')).rejects.toThrow(/pool\/a\.deb.*HTTP 404.*images:update/s);
    await expect(unpacked({ ...deb, sha256: '0'.repeat(64) }, '20260101T000000Z')).rejects.toThrow(
      `its checksum is ${deb.sha256}`,
    );
    const folder = await unpacked(deb, '20260101T000000Z');
    onTestFinished(() => rmSync(folder, { recursive: true }));
    expect(readFileSync(join(folder, 'data/file'), 'utf8')).toBe(text);
  }));
