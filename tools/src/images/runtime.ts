/** The layer that every image shares: Node, the libraries that it loads and the CA roots, from pinned packages. */
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { requireProgram, SetupError } from '../../bootstrap/programs.mjs';
import { WORKSPACE } from '../workspace.ts';
import { run } from './command.ts';
import type { Component } from './components.ts';
import { readTree } from './contents.ts';
import { compress, digestOf, type Files, type Layer, tar } from './layer.ts';
import { USER, writeWhole } from './oci.ts';
import lock from './runtime.lock.json' with { type: 'json' };

interface Pin {
  name: string;
  version: string;
  build: string;
  sha256: string;
  /** The package's path of each file that is taken, by its path in the image. */
  files: Partial<Record<string, string>>;
}

/** What conda notes of an installed package. */
interface Installed {
  sha256: string;
  license: string;
  extracted_package_dir: string;
  files: string[];
}

export interface Runtime {
  layer: Layer;
  components: Component[];
}

const PINS: readonly Pin[] = lock;
const CACHE = join(WORKSPACE, '.tools/images');

const SYSTEM: Files = {
  'etc/passwd': { content: `root:x:0:0::/:/sbin/nologin\nnonroot:x:${USER}::/:/sbin/nologin\n` },
  'etc/group': { content: 'root:x:0:\nnonroot:x:65532:\n' },
  'etc/nsswitch.conf': { content: 'hosts: files dns\n' },
  // Where this build of OpenSSL looks for the roots.
  'usr/ssl/cert.pem': { linkTo: '/etc/ssl/certs/ca-certificates.crt' },
};

async function install(): Promise<string> {
  const folder = join(CACHE, `runtime-${digestOf(JSON.stringify(PINS)).slice(-12)}`);
  const prefix = join(folder, 'prefix');
  const complete = join(folder, '.complete');
  if (existsSync(complete)) return prefix;
  const micromamba = await requireProgram('micromamba');
  console.error("setup: installing the images' Node from conda-forge");
  await rm(folder, { recursive: true, force: true });
  const args = [
    ...[
      'create',
      '--yes',
      '--quiet',
      '--no-deps',
      '--platform',
      'linux-64',
      '--override-channels',
      '-c',
      'conda-forge',
    ],
    // Some libraries hold their own location, which must be the one in the image.
    ...['--prefix', prefix, '--relocate-prefix', '/usr'],
    ...PINS.map(({ name, version, build }) => `${name}=${version}=${build}`),
  ];
  // A package cache of its own: the licence texts are there, and a shared one may be cleaned.
  const env = { ...process.env, CONDA_PKGS_DIRS: join(folder, 'packages'), CONDA_OVERRIDE_GLIBC: '2.34' };
  await run(micromamba, args, { env });
  await rm(join(folder, 'packages/cache'), { recursive: true, force: true });
  await writeFile(complete, '');
  return prefix;
}

async function take(pin: Pin, prefix: string): Promise<{ files: Files; component: Component }> {
  const { name, version, build, sha256 } = pin;
  const record = join(prefix, 'conda-meta', `${name}-${version}-${build}.json`);
  const installed = JSON.parse(await readFile(record, 'utf8')) as Installed;
  if (installed.sha256 !== sha256) {
    throw new SetupError(`runtime.lock.json: ${name} ${version} has the checksum ${installed.sha256}, not ${sha256}.`);
  }
  const notices = `licenses/runtime/${name}`;
  const files = await readTree(join(installed.extracted_package_dir, 'info/licenses'), notices);
  for (const path of installed.files.filter((file) => file.includes('share/licenses/'))) {
    files[`${notices}/${basename(path)}`] = { content: await readFile(join(prefix, path)) };
  }
  for (const [target, source = ''] of Object.entries(pin.files)) {
    files[target] = { content: await readFile(join(prefix, source)), executable: !target.startsWith('etc/') };
  }
  const purl = `pkg:conda/${name}@${version}?build=${build}&channel=conda-forge`;
  return { files, component: { name, version, license: installed.license, purl } };
}

export async function runtime(): Promise<Runtime> {
  const prefix = await install();
  const taken = await Promise.all(PINS.map((pin) => take(pin, prefix)));
  const components = taken.map(({ component }) => component);
  const list = components.map(({ name, version, license }) => `${name} ${version}: ${license}\n`).join('');
  const archive = await tar({
    ...SYSTEM,
    ...Object.fromEntries(taken.flatMap(({ files }) => Object.entries(files))),
    'licenses/runtime/README': {
      content: `These are conda-forge's builds. Its feedstock for each package names the source.\n\n${list}`,
    },
  });
  // Compressing takes most of a build's time.
  const diffId = digestOf(archive);
  const cached = join(CACHE, `${diffId.slice(-64)}.tar.gz`);
  if (!existsSync(cached)) await writeWhole(cached, compress(archive));
  return { layer: { compressed: await readFile(cached), diffId }, components };
}
