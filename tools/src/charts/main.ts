/** `npm run charts`: one Helm chart per operator, checked by `helm lint`. */
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { requireProgram } from '../../bootstrap/programs.mjs';
import { buildBundles, selectApps } from '../images/apps.ts';
import { run, script } from '../images/command.ts';
import { DEFAULT_PLATFORM, NAMING_OPTIONS, parseNaming } from '../images/naming.ts';
import { writeFolder } from '../images/oci.ts';
import { WORKSPACE } from '../workspace.ts';
import { chartOf } from './chart.ts';

const USAGE = `Usage: npm run charts -- [operator...] [options]

  --registry HOST/PATH     the default image is HOST/PATH/<name>-operator
  --tag TAG                the default image's tag
  --platform LIST          what the image is for, and so where its pods may run; default: ${DEFAULT_PLATFORM}
  --chart-version VERSION  default: the version in the app's package.json
  --out FOLDER             default: dist/charts
  --no-build               use the bundles as they are`;

await script(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...NAMING_OPTIONS,
      'chart-version': { type: 'string' },
      out: { type: 'string', default: 'dist/charts' },
      'no-build': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const apps = selectApps(positionals);
  const options = { ...parseNaming(values), version: values['chart-version'] };
  if (!values['no-build']) await buildBundles(apps);
  const helm = await requireProgram('helm');
  for (const app of apps) {
    const path = join(values.out, app.name);
    const folder = resolve(WORKSPACE, path);
    const chart = await chartOf(app, options);
    await rm(folder, { recursive: true, force: true });
    await writeFolder(chart, folder);
    await run(helm, ['lint', '--strict', folder]);
    console.log(`${path}  passes helm lint`);
  }
});
