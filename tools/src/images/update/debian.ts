/** Pins the Node of Debian's suite, and what it loads. apt checks Debian's signature on the checksums. */
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { SetupError } from '../../../bootstrap/programs.mjs';
import { run } from '../command.ts';
import { NODE } from '../contents.ts';
import { aptMirror, type Deb, snapshotAt, unpacked } from '../runtime/deb.ts';
import type { DebianLock } from '../runtime/debian.ts';
import { CA_ROOTS } from '../runtime/packages.ts';
import { librariesOf, withFiles } from './libraries.ts';

const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';
const LIBRARIES = 'usr/lib/aarch64-linux-gnu';
const LOADER = 'ld-linux-aarch64.so.1';
/** A snapshot is taken some time after each index is made. */
const SNAPSHOT_LAG_MS = 12 * 3_600_000;

type Package = Deb & { name: string; version: string };

const stamp = (time: number): string => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');
const fieldOf = (text: string, name: string): string => new RegExp(`^${name}: (.+)$`, 'm').exec(text)?.[1] ?? '';

/** Asks an apt whose state is in `folder`, so that this machine's own is left alone. */
async function resolve(suite: string, folder: string): Promise<{ packages: Package[]; emulator: Deb; date: number }> {
  if (!existsSync(KEYRING)) throw new SetupError(`${KEYRING} is missing; install debian-archive-keyring.`);
  const archive = (await aptMirror()) ?? snapshotAt(stamp(Date.now()));
  const settings = [
    ...Object.entries({
      'Dir::Etc::sourcelist': join(folder, 'sources.list'),
      'Dir::Etc::sourceparts': '/dev/null',
      'Dir::State': folder,
      'Dir::State::status': '/dev/null',
      'Dir::Cache': folder,
      'APT::Architecture': 'arm64',
      'APT::Install-Recommends': 'false',
      'APT::Update::Error-Mode': 'any',
    }).map(([key, value]) => `${key} "${value}";`),
    ...['APT::Architectures', 'APT::Update::Post-Invoke', 'APT::Update::Post-Invoke-Success'].map(
      (key) => `#clear ${key};`,
    ),
    'APT::Architectures { "arm64"; "amd64"; };',
  ];
  await mkdir(join(folder, 'lists/partial'), { recursive: true });
  await writeFile(join(folder, 'apt.conf'), `${settings.join('\n')}\n`);
  await writeFile(
    join(folder, 'sources.list'),
    `deb [signed-by=${KEYRING} target=Packages] ${archive} ${suite} main\n`,
  );
  const apt = (program: string, ...args: string[]): Promise<string> =>
    run(program, ['-c', join(folder, 'apt.conf'), ...args], { env: { ...process.env, LC_ALL: 'C' } });
  const describe = async (...names: string[]): Promise<Package[]> =>
    (await apt('apt-cache', 'show', '--no-all-versions', ...names))
      .trim()
      .split('\n\n')
      .map((text) => ({
        name: fieldOf(text, 'Package'),
        version: fieldOf(text, 'Version'),
        path: fieldOf(text, 'Filename'),
        sha256: fieldOf(text, 'SHA256'),
      }));

  await apt('apt-get', 'update');
  const plan = await apt('apt-get', 'install', '--simulate', 'nodejs', 'ca-certificates', 'base-files');
  const [{ path, sha256 }] = (await describe('qemu-user:amd64')) as [Package];
  const release = (await readdir(join(folder, 'lists'))).find((file) => file.endsWith('InRelease')) ?? '';
  return {
    packages: await describe(...[...plan.matchAll(/^Inst (\S+)/gm)].map(([, name = '']) => name)),
    emulator: { path, sha256 },
    date: Date.parse(fieldOf(await readFile(join(folder, 'lists', release), 'utf8'), 'Date')),
  };
}

/** By path in the image, the path of each file below `root`, where all the packages are unpacked. */
async function runtimeFiles(root: string): Promise<Record<string, string>> {
  const libraries = await librariesOf(join(root, NODE), (name) => join(root, LIBRARIES, name));
  const library = await readFile(
    join(root, LIBRARIES, libraries.find((name) => name.startsWith('libnode.')) ?? ''),
    'latin1',
  );
  // Debian's Node reads some of its built-in modules from other packages as it starts.
  const modules = [...library.matchAll(/\0\/(usr\/share\/nodejs\/[\w./-]+\.c?js)(?=\0)/g)].map(([, path = '']) => path);
  const licences = await readdir(join(root, 'usr/share/common-licenses'));
  const asTheyAre = [
    ...[NODE.slice(1), 'etc/os-release', 'etc/debian_version', ...modules],
    ...libraries.filter((name) => name !== LOADER).map((name) => `${LIBRARIES}/${name}`),
    ...licences.map((name) => `usr/share/common-licenses/${name}`),
  ];
  return {
    ...Object.fromEntries(asTheyAre.sort().map((path) => [path, path])),
    [`lib/${LOADER}`]: `${LIBRARIES}/${LOADER}`,
    [CA_ROOTS]: 'usr/share/ca-certificates/mozilla/',
  };
}

export async function newestDebian(suite: string, scratch: string): Promise<DebianLock> {
  const { packages, emulator, date } = await resolve(suite, scratch);
  const snapshot = stamp(date + SNAPSHOT_LAG_MS);
  const root = join(realpathSync(scratch), 'root');
  const folders = new Map<Package, string>();
  for (const pkg of packages) {
    const data = join(await unpacked(pkg, snapshot), 'data');
    folders.set(pkg, data);
    await run('cp', ['-aT', data, root]);
  }
  // A link may lead from one package into another.
  const real = (path: string): string =>
    relative(root, realpathSync(join(root, path))) + (path.endsWith('/') ? '/' : '');
  const deal = (wanted: Record<string, string>) =>
    withFiles(
      packages,
      Object.fromEntries(Object.entries(wanted).map(([target, source]) => [target, real(source)])),
      (pkg, source) => lstatSync(join(folders.get(pkg) ?? '', source), { throwIfNoEntry: false }) !== undefined,
    );
  const wanted = await runtimeFiles(root);
  for (const { pkg } of deal(wanted))
    wanted[`licenses/runtime/${pkg.name}/copyright`] = `usr/share/doc/${pkg.name}/copyright`;
  return { suite, snapshot, packages: deal(wanted).map(({ pkg, files }) => ({ ...pkg, files })), emulator };
}
