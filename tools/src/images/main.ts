/** `npm run images`: one OCI archive per operator, with no container daemon. */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SetupError } from '../../bootstrap/programs.mjs';
import { WORKSPACE } from '../workspace.ts';
import { buildBundles, selectApps } from './apps.ts';
import { buildImage, megabytes } from './build.ts';
import { script } from './command.ts';
import { NAMING_OPTIONS, parseNaming } from './naming.ts';
import { writeArchive, writeWhole } from './oci.ts';
import { push } from './push.ts';
import { runtime } from './runtime.ts';

const USAGE = `Usage: npm run images -- [operator...] [options]

  --registry HOST/PATH  name the images HOST/PATH/<name>-operator (default: localhost)
  --tag TAG             default: the version of the operator that each one replaces
  --push                push them to --registry, with the credentials of "docker login"`;

await script(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...NAMING_OPTIONS,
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

  await buildBundles(apps);
  const shared = await runtime();
  for (const app of apps) {
    const image = await buildImage(app, shared, naming);
    const pinned = `${image.reference}@${image.digest}`;
    const stem = join('dist/images', app.name);
    await writeArchive(image, join(WORKSPACE, `${stem}.tar`));
    await writeWhole(join(WORKSPACE, `${stem}.cdx.json`), `${JSON.stringify(image.sbom, null, 2)}\n`);
    await writeWhole(join(WORKSPACE, `${stem}.ref`), `${pinned}\n`);
    if (values.push) await push(image);
    console.log(`${stem}.tar  ${megabytes(image.compressedBytes)}  ${values.push ? 'pushed ' : ''}${pinned}`);
  }
});
