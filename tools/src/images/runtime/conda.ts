/** The runtime for amd64, from conda-forge's packages. */
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { requireProgram, SetupError } from '../../../bootstrap/programs.mjs';
import { run } from '../command.ts';
import { readTree } from '../contents.ts';
import { digestOf, type Entry } from '../layer.ts';
import lock from './conda.lock.json' with { type: 'json' };
import { CA_ROOTS, CACHE, type Contents, isProgram, merged, type Pin } from './packages.ts';

export interface CondaPin extends Pin {
  build: string;
}

/** What conda notes of an installed package. */
export interface Installed extends Omit<CondaPin, 'files'> {
  license: string;
  extracted_package_dir: string;
  files: string[];
}

export const GLIBC = '2.34';

/** Installs packages below `folder`, and returns their prefix. */
export async function createPrefix(folder: string, specs: readonly string[]): Promise<string> {
  const prefix = join(folder, 'prefix');
  const args = [
    ...['create', '--yes', '--quiet', '--platform', 'linux-64', '--override-channels', '-c', 'conda-forge'],
    // Some libraries hold their own location, which must be the one in the image.
    ...['--prefix', prefix, '--relocate-prefix', '/usr'],
    ...specs,
  ];
  // A package cache of its own: the licence texts are there, and a shared one may be cleaned.
  const env = { ...process.env, CONDA_PKGS_DIRS: join(folder, 'packages'), CONDA_OVERRIDE_GLIBC: GLIBC };
  await run(await requireProgram('micromamba'), args, { env });
  await rm(join(folder, 'packages/cache'), { recursive: true, force: true });
  return prefix;
}

async function install(pins: readonly CondaPin[]): Promise<string> {
  const folder = join(CACHE, `runtime-${digestOf(JSON.stringify(pins)).slice(-12)}`);
  const complete = join(folder, '.complete');
  if (!existsSync(complete)) {
    console.error("setup: installing the images' Node from conda-forge");
    await rm(folder, { recursive: true, force: true });
    await createPrefix(folder, ['--no-deps', ...pins.map(({ name, version, build }) => `${name}=${version}=${build}`)]);
    await writeFile(complete, '');
  }
  return join(folder, 'prefix');
}

async function take(pin: CondaPin, prefix: string): Promise<Contents> {
  const { name, version, build, sha256 } = pin;
  const record = `conda-meta/${name}-${version}-${build}.json`;
  const installed = JSON.parse(await readFile(join(prefix, record), 'utf8')) as Installed;
  if (installed.sha256 !== sha256) {
    throw new SetupError(`conda.lock.json: ${name} ${version} has the checksum ${installed.sha256}, not ${sha256}.`);
  }
  const notices = `licenses/runtime/${name}`;
  const files = await readTree(join(installed.extracted_package_dir, 'info/licenses'), notices);
  for (const path of installed.files.filter((file) => file.includes('share/licenses/'))) {
    files[`${notices}/${basename(path)}`] = { content: await readFile(join(prefix, path)) };
  }
  for (const [target, source = ''] of Object.entries(pin.files)) {
    files[target] = { content: await readFile(join(prefix, source)), executable: isProgram(target) };
  }
  const { license } = installed;
  // For scanners. Conda's own record holds this machine's paths.
  files[`opt/conda/envs/runtime/${record}`] = {
    content: JSON.stringify({ name, version, build, sha256, license, channel: 'conda-forge', subdir: 'linux-64' }),
  };
  const purl = `pkg:conda/${name}@${version}?build=${build}&channel=conda-forge`;
  return { files, components: [{ name, version, license, purl }] };
}

export async function condaContents(pins: readonly CondaPin[] = lock): Promise<Contents> {
  const prefix = await install(pins);
  const parts = await Promise.all(pins.map((pin) => take(pin, prefix)));
  const list = parts
    .flatMap(({ components }) => components)
    .map(({ name, version, license = '' }) => `${name} ${version}: ${license}\n`)
    .join('');
  const library = (name: string): Entry => ({
    linkTo: `/${pins.flatMap(({ files }) => Object.keys(files)).find((path) => path.includes(`/${name}.so`)) ?? ''}`,
  });
  return merged(parts, {
    // Syft and Grype skip conda's records in an image, but read the version in a file with one of these names.
    'usr/share/bundled/node': library('libnode'),
    'usr/share/bundled/openssl': library('libcrypto'),
    'etc/os-release': {
      content: 'ID=conda-forge\nNAME="conda-forge"\nPRETTY_NAME="Packages of conda-forge, on no distribution"\n',
    },
    // Where this build of OpenSSL looks for the roots.
    'usr/ssl/cert.pem': { linkTo: `/${CA_ROOTS}` },
    'licenses/runtime/README': {
      content: `These are conda-forge's builds. Its feedstock for each package names the source.\n\n${list}`,
    },
  });
}
