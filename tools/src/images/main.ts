/** `npm run images`: one OCI archive per operator, with no container daemon. */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { architecturesOf } from '@operators/core';
import { SetupError } from '../../bootstrap/programs.mjs';
import { WORKSPACE } from '../workspace.ts';
import { buildBundles, printedManifests, selectApps } from './apps.ts';
import { buildImage, megabytes } from './build.ts';
import { script } from './command.ts';
import { DEFAULT_PLATFORM, NAMING_OPTIONS, parseNaming, platformArgs } from './naming.ts';
import { writeArchive, writeWhole } from './oci.ts';
import { push } from './push.ts';
import { baseRuntimes } from './runtime/base.ts';
import { ownRuntimes } from './runtime/runtime.ts';

const USAGE = `Usage: npm run images -- [operator...] [options]

  --registry HOST/PATH  name the images HOST/PATH/<name>-operator (default: localhost)
  --tag TAG             default: the version of the operator that each one replaces
  --platform LIST       such as linux/amd64,linux/arm64 (default: ${DEFAULT_PLATFORM})
  --base REFERENCE      build on this Node 24 image; linux/s390x and linux/ppc64le need one
  --push                push them to --registry, with the credentials of "docker login"`;

await script(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...NAMING_OPTIONS,
      base: { type: 'string' },
      push: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const apps = selectApps(positionals);
  const naming = parseNaming(values);
  if (values.push && naming.registry === undefined) throw new SetupError('--push needs --registry.');

  const architectures = architecturesOf(values.platform);
  const runtimes = await (values.base === undefined
    ? ownRuntimes(architectures)
    : baseRuntimes(values.base, architectures));
  await buildBundles(apps);
  for (const app of apps) {
    const image = await buildImage(app, runtimes, naming);
    const pinned = `${image.reference}@${image.digest}`;
    const stem = join('dist/images', app.name);
    await writeArchive(image, join(WORKSPACE, `${stem}.tar`));
    await writeWhole(join(WORKSPACE, `${stem}.cdx.json`), `${JSON.stringify(image.sbom, null, 2)}\n`);
    await writeWhole(join(WORKSPACE, `${stem}.ref`), `${pinned}\n`);
    const manifests = await printedManifests(app, ['--image', pinned, ...platformArgs(naming)]);
    await writeWhole(join(WORKSPACE, `${stem}.yaml`), manifests);
    if (values.push) await push(image);
    console.log(`${stem}.tar  ${megabytes(image.compressedBytes)}  ${values.push ? 'pushed ' : ''}${pinned}`);
  }
});
