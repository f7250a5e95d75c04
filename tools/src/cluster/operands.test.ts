import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { APPS, selectApps } from '../images/apps.ts';
import { digestOf, layerOf, tar } from '../images/layer.ts';
import { assemble } from '../images/oci.ts';
import { CALICO_UPGRADE, manifestRun } from './calico-runs.ts';
import { neededImages, readArchives, requireImages } from './operands.ts';
import { parseOptions } from './options.ts';

const NAME = 'registry.example/calico/node:v1';
const layer = await layerOf({ program: { content: 'x'.repeat(5000) } });
const { layout } = assemble({ repository: 'registry.example/calico/node', tag: 'v1', layers: [layer], entrypoint: [] });
const { 'manifest.json': dockerManifest, ...oci } = layout;
const [descriptor] = JSON.parse(layout['index.json'].content).manifests;
const [{ Config, Layers }] = JSON.parse(dockerManifest.content);

const json = (value) => ({ content: JSON.stringify(value) });
const hexOf = (path) => path.slice(-64);
const indexed = (...manifests) => ({ ...oci, 'index.json': json({ manifests }) });
const without = (files, path) => Object.fromEntries(Object.entries(files).filter(([each]) => each !== path));

function forPlatforms(...manifests) {
  const list = json({ manifests });
  const digest = digestOf(list.content);
  return { ...indexed({ digest, annotations: descriptor.annotations }), [`blobs/sha256/${hexOf(digest)}`]: list };
}

const ARM = { digest: digestOf('not in the archive'), platform: { os: 'linux', architecture: 'arm64' } };
const CRANE = {
  [`sha256:${hexOf(Config)}`]: layout[Config],
  [`${hexOf(Layers[0])}.tar.gz`]: layout[Layers[0]],
  'manifest.json': json([
    { Config: `sha256:${hexOf(Config)}`, RepoTags: [NAME], Layers: [`${hexOf(Layers[0])}.tar.gz`] },
  ]),
};

let folder;
beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), 'operand images '))));
afterEach(() => rm(folder, { recursive: true }));

async function read(archive) {
  await writeFile(join(folder, 'node.tar'), Buffer.isBuffer(archive) ? archive : await tar(archive));
  return readArchives(folder);
}

it.each([
  ['docker save', layout],
  ['ctr export, with one platform of several', forPlatforms(ARM, descriptor)],
  [
    "skopeo's oci-archive",
    indexed({ digest: descriptor.digest, annotations: { 'org.opencontainers.image.ref.name': NAME } }),
  ],
  ['crane pull', CRANE],
])('finds the image in the layout of %s', async (_, files) => {
  await writeFile(join(folder, 'README'), 'Only .tar files count.');
  expect(await read(files)).toEqual({ folder, files: [join(folder, 'node.tar')], images: [NAME] });
});

it.each([
  ['is cut short', (await tar(layout)).subarray(0, 2100), /Unexpected end/],
  ['is empty', Buffer.alloc(0), /neither oci-layout nor manifest.json/],
  ['is text', Buffer.from('<html>'.repeat(200)), /Invalid tar header/],
  ['has a changed layer', { ...layout, [Layers[0]]: { content: 'other' } }, /does not match its checksum/],
  [
    "has a changed layer, in Docker's format",
    { ...CRANE, [`${hexOf(Layers[0])}.tar.gz`]: { content: '' } },
    /checksum/,
  ],
  ['lacks a layer', without(layout, Layers[0]), /lacks blobs/],
  ["lacks a layer, in Docker's format", without(CRANE, `${hexOf(Layers[0])}.tar.gz`), /lacks .*tar.gz/],
  ['has a broken index', { ...layout, 'index.json': { content: '{\n"a' } }, /index.json is not JSON/],
])('names an archive that %s, in one line', async (_, archive, cause) => {
  const { message } = await read(archive).catch((error) => error);
  expect(message).toMatch(/^--operand-images: .*\/node\.tar is damaged.*$/);
  expect(message).toMatch(cause);
});

it('names the images that the folder lacks, or has only for another platform', async () => {
  const whole = await read(layout);
  requireImages(whole, [NAME]);
  expect(() => requireImages(whole, ['a:1', NAME, 'b:2'])).toThrow(`no .tar file in ${folder} holds a:1, b:2 for`);
  const foreign = await read(forPlatforms(ARM));
  expect(() => requireImages(foreign, [NAME])).toThrow(NAME);
});

it("needs the images of the operands' containers, and of the workers that CDI starts", async () => {
  const names = (await neededImages(APPS)).map((image) => /([^/]+):/.exec(image)[1]);
  expect(names).toEqual(expect.arrayContaining(['node', 'cni', 'whisker-backend', 'cdi-controller', 'cdi-cloner']));
  expect(new Set(names).size).toBe(names.length);
});

it("needs both releases of each image for Calico's upgrade", async () => {
  const images = await neededImages(selectApps(['calico']), CALICO_UPGRADE);
  const [from, to] = CALICO_UPGRADE.versions;
  const namesAt = (tag) => images.filter((image) => image.endsWith(`:${tag}`)).map((image) => image.split(':')[0]);
  expect(namesAt(from)).toEqual(expect.arrayContaining(['quay.io/calico/node', 'quay.io/calico/apiserver']));
  expect(namesAt(to)).toEqual(namesAt(from));
});

describe("Calico's manifest", () => {
  async function runOf({ image = 'example.test/node:v3.31.7', backend = 'vxlan', env = [] }) {
    const spec = { template: { spec: { containers: [{ image, env }] } } };
    const items = [
      { kind: 'ConfigMap', metadata: { name: 'calico-config' }, data: { calico_backend: backend } },
      { kind: 'DaemonSet', metadata: { name: 'calico-node' }, spec },
    ];
    await writeFile(join(folder, 'calico.yaml'), JSON.stringify({ kind: 'List', items }));
    return manifestRun(join(folder, 'calico.yaml'));
  }

  it("needs its own images, and the operator's of the same release", async () => {
    const images = await neededImages(selectApps(['calico']), await runOf({}));
    expect(images).toEqual(expect.arrayContaining(['example.test/node:v3.31.7', 'quay.io/calico/typha:v3.31.7']));
  });

  it('is refused if it is missing, names no release, or would not run VXLAN with iptables', async () => {
    await expect(manifestRun(join(folder, 'none'))).rejects.toThrow(/--calico-manifest: .*none cannot be read/);
    await expect(runOf({ image: 'node:master' })).rejects.toThrow("a release's tag");
    await expect(runOf({ backend: 'bird' })).rejects.toThrow('backend vxlan');
    await expect(runOf({ env: [{ name: 'FELIX_BpfEnabled' }] })).rejects.toThrow('sets FELIX_BPFENABLED');
  });
});

describe('the command', () => {
  function e2e(...args) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(import.meta.dirname, 'main.ts'), ...args], {
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: folder, FORCE_COLOR: undefined },
    });
    return { status, output: stdout + stderr };
  }

  it('names a missing folder, as seen from where npm was called, and starts nothing', () => {
    expect(e2e('--local', '--operand-images', 'none')).toEqual({
      status: 1,
      output: `--operand-images: ${folder}/none does not exist.\n`,
    });
  });

  it('names a damaged archive, and starts nothing', async () => {
    await writeFile(join(folder, 'cni.tar'), 'x'.repeat(600));
    expect(e2e('--local', '--operand-images', folder)).toEqual({
      status: 1,
      output: expect.stringMatching(/^--operand-images: .*\/cni\.tar is damaged[^\n]*\n$/),
    });
  });

  it("refuses a run of Calico's without the real Calico, or with another operator or run", async () => {
    await expect(parseOptions(['--calico-upgrade', '--local'])).rejects.toThrow('give --operand-images');
    await expect(parseOptions(['--calico-upgrade', '--stand-ins'])).rejects.toThrow('not both');
    await expect(parseOptions(['--calico-v3', 'cdi'])).rejects.toThrow('--calico-v3 runs no operator but calico');
    await expect(parseOptions(['--calico-v3', '--calico-manifest=a'])).rejects.toThrow('not both');
  });

  it('refuses real operands together with stand-ins', () => {
    expect(e2e('--stand-ins', '--operand-images', '.').output).toBe(
      'Give --operand-images or --stand-ins, not both.\n',
    );
  });
});
