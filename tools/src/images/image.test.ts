import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@operators/testing';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { requireProgram } from '../../bootstrap/programs.mjs';
import { selectApps } from './apps.ts';
import { buildImage } from './build.ts';
import { run } from './command.ts';
import { launcher } from './contents.ts';
import { layerOf } from './layer.ts';
import { writeArchive } from './oci.ts';
import { parseNaming } from './naming.ts';
import { push } from './push.ts';

const dir = mkdtempSync(join(tmpdir(), 'images-'));
afterAll(() => rmSync(dir, { recursive: true }));

const [CDI] = selectApps(['cdi']);
// The real one takes a download to make. The e2e suite runs it.
const runtime = { layer: await layerOf({ 'usr/bin/node': { content: 'node', executable: true } }), components: [] };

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
  for (const name of ['1.tar', '2.tar']) await writeArchive(await buildImage(CDI, runtime), join(dir, name));
  expect(readFileSync(join(dir, '1.tar')).equals(readFileSync(join(dir, '2.tar')))).toBe(true);
  const [{ RepoTags }] = JSON.parse(await run('tar', ['-xOf', join(dir, '1.tar'), 'manifest.json']));
  expect(RepoTags).toEqual([expect.stringMatching(/^localhost\/cdi-operator:v\d/)]);
});

it('pushes an image that a registry serves under the same digest, with its notices', async () => {
  const crane = await requireProgram('crane');
  const registry = `127.0.0.1:${await freePort()}`;
  const server = spawn(crane, ['registry', 'serve', '--address', registry], { stdio: 'ignore' });
  onTestFinished(() => void server.kill());
  await expect.poll(() => fetch(`http://${registry}/v2/`).then(({ status }) => status)).toBe(200);

  const image = await buildImage(CDI, runtime, { registry: `${registry}/team`, tag: 'one' });
  await push(image);
  const reference = `${registry}/team/cdi-operator:one`;
  expect((await run(crane, ['digest', reference])).trim()).toBe(image.digest);
  expect(await run(crane, ['validate', '--remote', reference])).toContain('PASS');
  expect(JSON.parse(await run(crane, ['config', reference])).config.User).toBe('65532:65532');

  await run(crane, ['export', reference, join(dir, 'root.tar')]);
  const notices = await run('tar', ['-xOf', join(dir, 'root.tar'), 'licenses/THIRD-PARTY']);
  expect(notices).toMatch(/^zod \S+ \(MIT\)\n\nMIT License/m);
  expect(image.sbom.components).toContainEqual(expect.objectContaining({ name: 'zod' }));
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
  expect(() => selectApps(['cni'])).toThrow(/"cni".*cdi-operator/);
});
