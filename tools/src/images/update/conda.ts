/** Pins conda-forge's newest Node, and what it loads. */
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { NODE } from '../contents.ts';
import { type CondaPin, createPrefix, GLIBC, type Installed } from '../runtime/conda.ts';
import { CA_ROOTS } from '../runtime/packages.ts';
import { librariesOf, withFiles } from './libraries.ts';

const SYSROOT = 'x86_64-conda-linux-gnu/sysroot';

export async function newestConda(version: string, scratch: string): Promise<CondaPin[]> {
  const prefix = await createPrefix(scratch, [`nodejs=${version}`, `sysroot_linux-64=${GLIBC}`, 'ca-certificates']);
  const records = (await readdir(join(prefix, 'conda-meta'))).filter((file) => file.endsWith('.json'));
  const packages = await Promise.all(
    records.map(async (file) => JSON.parse(await readFile(join(prefix, 'conda-meta', file), 'utf8')) as Installed),
  );
  const placesOf = (name: string): [string, string] =>
    existsSync(join(prefix, 'lib', name))
      ? [`usr/lib/${name}`, `lib/${name}`]
      : [`lib64/${name}`, `${SYSROOT}/lib64/${name}`];
  const libraries = await librariesOf(join(prefix, 'bin/node'), (name) => join(prefix, placesOf(name)[1]));
  const wanted = {
    ...Object.fromEntries(libraries.map(placesOf)),
    [NODE.slice(1)]: 'bin/node',
    [CA_ROOTS]: 'ssl/cacert.pem',
  };
  return withFiles(packages, wanted, ({ files }, source) => files.includes(source)).map(
    ({ pkg: { name, version, build, sha256 }, files }) => ({ name, version, build, sha256, files }),
  );
}
