import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { CONTROL_PLANE, NODE, packagesWith } from './catalog.mjs';
import { ensurePrograms } from './toolchain.mjs';

const [ETCD, , KUBECTL] = CONTROL_PLANE;
const reporting = (version: string) => `#!/bin/sh\necho ${version}\n`;

let dir: string;
let mirror: string;
let published: Map<string, Buffer | string>;

beforeEach(async () => {
  dir = mkdtempSync(join(tmpdir(), 'toolchain-'));
  published = new Map();
  const server = createServer((request, response) => {
    const content = published.get(`https:/${request.url}`);
    response.writeHead(content ? 200 : 404).end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  mirror = `http://127.0.0.1:${server.address().port}`;
  return () => {
    server.close();
    rmSync(dir, { recursive: true });
  };
});

function script(path: string, content: string) {
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  writeFileSync(join(dir, path), content, { mode: 0o755 });
  return join(dir, path);
}

function publish(pkg, version: string) {
  const [{ url, checksums, member }] = pkg.downloads({ os: process.platform, arch: process.arch });
  if (member) script(`archive/${member}`, reporting(version));
  const content = member ? execFileSync('tar', ['-czf', '-', '-C', join(dir, 'archive'), member]) : reporting(version);
  const digest = createHash('sha256').update(content).digest('hex');
  published.set(url, content);
  published.set(checksums, member ? `${'0'.repeat(64)}  another.tar.gz\n${digest}  ${basename(url)}\n` : digest);
  return url;
}

const ensure = (packages, env = {}) =>
  ensurePrograms(packages, {
    toolsDir: join(dir, '.tools'),
    env: { PATH: `${dir}/first:${dir}/second`, TOOLS_MIRROR: mirror, ...env },
    log: () => {},
  });
const chosen = (program: string) => readlinkSync(join(dir, '.tools/bin', program));
const output = (program: string) => execFileSync(join(dir, '.tools/bin', program), { encoding: 'utf8' }).trim();

it('links Node 20 under a name of its own, beside the Node of the workspace', async () => {
  const [old, current] = [script('first/node', reporting('v20.1.0')), script('second/node', reporting('v24.1.0'))];
  await ensure([NODE, ...packagesWith(['node20'])]);
  expect([chosen('node'), chosen('node20')]).toEqual([current, old]);
});

it('prefers the setting, then the first suitable version on PATH', async () => {
  script('first/etcd', reporting('3.3.0'));
  const suitable = script('second/etcd', reporting('3.5.0'));
  await ensure([ETCD]);
  expect(chosen('etcd')).toBe(suitable);
  const asset = script('assets/etcd', reporting('3.3.0'));
  await ensure([ETCD], { KUBEBUILDER_ASSETS: join(dir, 'assets') });
  expect(chosen('etcd')).toBe(asset);
});

it('prefers conda-forge to a download', async () => {
  const packaged = script('packaged/node', reporting('v24.1.0'));
  script('first/mamba', `#!/bin/sh\n/bin/mkdir -p "$5/bin" && /bin/cp ${packaged} "$5/bin"\n`);
  publish(NODE, 'v24.2.0');
  await ensure([NODE]);
  expect(output('node')).toBe('v24.1.0');
});

it('downloads archives and bare programs when conda fails, and only once', async () => {
  script('first/conda', '#!/bin/sh\nexit 1\n');
  publish(NODE, 'v24.2.0');
  publish(KUBECTL, 'v1.34.3');
  await ensure([NODE, KUBECTL]);
  published.clear();
  await ensure([NODE, KUBECTL]);
  expect([output('node'), output('kubectl')]).toEqual(['v24.2.0', 'v1.34.3']);
});

it('keeps nothing of a download whose checksum differs', async () => {
  published.set(publish(KUBECTL, 'v1.34.3'), reporting('v1.34.4'));
  await expect(ensure([KUBECTL])).rejects.toThrow(/kubectl has the checksum \w+, not the published/);
  expect(existsSync(join(dir, '.tools/packages/kubernetes-client'))).toBe(false);
});

it('names everything that is missing, and why, in one message', async () => {
  await expect(ensure([NODE, ETCD])).rejects.toThrow(/Node 24.*no micromamba.*HTTP 404.*etcd 3\.4.*Put them on PATH/s);
});
