import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { requireProgram } from '../../bootstrap/programs.mjs';
import { imagesIn } from '../cluster/archive.ts';
import { selectApps } from './apps.ts';
import { buildImage } from './build.ts';
import { run } from './command.ts';
import { launcher } from './contents.ts';
import { layerOf } from './layer.ts';
import { assemble, writeArchive } from './oci.ts';
import { parseNaming } from './naming.ts';
import { push } from './push.ts';
import { serveRegistry } from './registry.ts';
import { baseRuntimes } from './runtime/base.ts';
import { ownRuntimes } from './runtime/runtime.ts';

const dir = mkdtempSync(join(tmpdir(), 'images-'));
vi.stubEnv('DOCKER_CONFIG', dir);
const { host: registry, stop } = await serveRegistry();
afterAll(() => {
  stop();
  rmSync(dir, { recursive: true });
});

const [CDI] = selectApps(['cdi']);
const CRANE = await requireProgram('crane');
const crane = (...args) => run(CRANE, args);
const ask = async (...args) => JSON.parse(await crane(...args));
// The real ones take a download to make. e2e/install/arm64.test.ts runs them.
const [amd64, arm64] = await Promise.all(
  ['amd64', 'arm64'].map(async (architecture) => ({
    architecture,
    layers: [await layerOf({ 'usr/bin/node': { content: architecture, executable: true } })],
    components: [],
  })),
);

it('makes the same layer whatever the order of its files, on any machine', async () => {
  const files = { 'b/file': { content: 'text' }, 'a/link': { linkTo: '/b/file' } };
  const layer = await layerOf(files);
  expect(await layerOf(Object.fromEntries(Object.entries(files).reverse()))).toEqual(layer);
  const listing = execFileSync('tar', ['-tvz', '--numeric-owner', '--utc'], { input: layer.compressed }).toString();
  expect(listing.replace(/ +/g, ' ').trim().split('\n')).toEqual([
    'drwxr-xr-x 0/0 0 1970-01-01 00:00 a/',
    'lrwxrwxrwx 0/0 0 1970-01-01 00:00 a/link -> /b/file',
    'drwxr-xr-x 0/0 0 1970-01-01 00:00 b/',
    '-rw-r--r-- 0/0 4 1970-01-01 00:00 b/file',
  ]);
  // The gzip header's time.
  expect([...layer.compressed.slice(4, 8)]).toEqual([0, 0, 0, 0]);
});

it('writes the same archive twice, under the name that manifests uses', async () => {
  for (const name of ['1.tar', '2.tar']) await writeArchive(await buildImage(CDI, [amd64, arm64]), join(dir, name));
  expect(readFileSync(join(dir, '1.tar')).equals(readFileSync(join(dir, '2.tar')))).toBe(true);
  const [{ RepoTags }] = JSON.parse(await run('tar', ['-xOf', join(dir, '1.tar'), 'manifest.json']));
  expect(RepoTags).toEqual([expect.stringMatching(/^localhost\/cdi-operator:v\d/)]);
  expect(await imagesIn(join(dir, '1.tar'))).toEqual(RepoTags);
});

it('pushes an image that a registry serves under the same digest, with its notices', async () => {
  const image = await buildImage(CDI, [amd64], { registry: `${registry}/team`, tag: 'one' });
  await push(image);
  const reference = `${registry}/team/cdi-operator:one`;
  expect((await crane('digest', reference)).trim()).toBe(image.digest);
  expect(await crane('validate', '--remote', reference)).toContain('PASS');
  expect((await ask('config', reference)).config.User).toBe('65532:65532');

  await crane('export', reference, join(dir, 'root.tar'));
  const notices = await run('tar', ['-xOf', join(dir, 'root.tar'), 'licenses/THIRD-PARTY']);
  expect(notices).toMatch(/^zod \S+ \(MIT\)\n\nMIT License/m);
  const { version } = image.sbom.components.find(({ name }) => name === 'zod');
  const record = `usr/share/bundled/node_modules/zod@${version}/package.json`;
  expect(JSON.parse(await run('tar', ['-xOf', join(dir, 'root.tar'), record]))).toMatchObject({ name: 'zod', version });
});

describe('on another base', () => {
  const program = (version) => ({ content: `\0node.js/v${version}\0`, executable: true });
  async function base(name, architectures, files, settings) {
    const specs = architectures.map(async (architecture) => ({
      ...{ repository: `${registry}/${name}`, tag: '1', architecture, entrypoint: [], ...settings },
      layers: [await layerOf({ ...files, architecture: { content: architecture } })],
    }));
    const image = assemble(...(await Promise.all(specs)));
    await push(image);
    return image.reference;
  }

  it("pushes an index that has the base's layers for each platform, and the same one of ours", async () => {
    const from = await base(
      'distroless',
      ['amd64', 'arm64', 's390x'],
      { 'nodejs/bin/node': program('24.21.0') },
      { entrypoint: ['/nodejs/bin/node'], env: ['PATH=/bin', 'SSL_CERT_FILE=/roots'] },
    );
    const image = await buildImage(CDI, await baseRuntimes(from, ['amd64', 's390x']), { registry, tag: 'based' });
    await push(image);
    expect((await crane('digest', image.reference)).trim()).toBe(image.digest);
    expect(await crane('validate', '--remote', image.reference)).toContain('PASS');
    const { manifests } = await ask('manifest', image.reference);
    expect(manifests.map(({ platform }) => platform.architecture)).toEqual(['amd64', 's390x']);

    const layersOf = async (reference, platform) => (await ask('manifest', '--platform', platform, reference)).layers;
    const [, ...ours] = await layersOf(image.reference, 'linux/amd64');
    expect(await layersOf(image.reference, 'linux/s390x')).toEqual([...(await layersOf(from, 'linux/s390x')), ...ours]);
    expect((await ask('config', '--platform=linux/s390x', image.reference)).config).toMatchObject({
      Env: ['PATH=/bin:/usr/bin', 'SSL_CERT_FILE=/roots'],
      Entrypoint: ['/usr/bin/node', '/app/main.js'],
    });
    await crane('export', '--platform=linux/s390x', image.reference, join(dir, 'based.tar'));
    expect(await run('tar', ['-tvf', join(dir, 'based.tar')])).toContain('usr/bin/node -> /nodejs/bin/node');
  });

  it('adds no link where the PATH leads to /usr/bin/node already', async () => {
    const files = {
      bin: { linkTo: 'usr/bin' },
      'usr/bin/node': { content: '' },
      'usr/lib/libnode.so.137': program('24.21.0'),
    };
    const [{ layers }] = await baseRuntimes(await base('shared', ['arm64'], files, { env: ['PATH=/bin'] }), ['arm64']);
    expect(layers).toHaveLength(1);
  });

  it.each([
    ['old', ['amd64'], { 'usr/bin/node': program('22.1.0') }, 'has Node 22.1.0, not 24'],
    ['faulty', ['amd64'], { 'usr/bin/node': program('24.18.0') }, 'rejects IPv6 addresses'],
    ['empty', ['amd64'], {}, 'has no node'],
    ['single', ['arm64'], {}, 'is for linux/arm64, not linux/amd64'],
    ['others', ['arm64', 's390x'], {}, 'for linux/amd64 cannot be pulled'],
  ])('refuses the base "%s"', async (name, architectures, files, message) => {
    await expect(baseRuntimes(await base(name, architectures, files), ['amd64'])).rejects.toThrow(message);
  });
});

it("answers to upstream's command, with that command's arguments after its own", async () => {
  writeFileSync(join(dir, 'main.js'), 'console.log(JSON.stringify(process.argv.slice(1)))');
  writeFileSync(join(dir, 'command'), launcher(join(dir, 'main.js'), ['webhook']));
  const argv = JSON.parse(await run(process.execPath, [join(dir, 'command'), '-flag=a b']));
  expect(argv).toEqual([join(dir, 'main.js'), 'webhook', '-flag=a b']);
});

it('names the option or operator that is wrong', () => {
  expect(parseNaming({ registry: 'registry.example:5000/team/' }).registry).toBe('registry.example:5000/team');
  for (const registry of ['team', 'https://registry.example', 'registry.example/Team', '--x.y']) {
    expect(() => parseNaming({ registry })).toThrow(/^--registry/);
  }
  expect(() => parseNaming({ tag: 'a:b' })).toThrow(/^--tag/);
  expect(() => parseNaming({ platform: 'arm64' })).toThrow(/^--platform/);
  expect(() => ownRuntimes(['amd64', 's390x'])).toThrow(/linux\/s390x.*--base/);
  expect(() => selectApps(['cni'])).toThrow(/"cni".*cdi-operator/);
});
