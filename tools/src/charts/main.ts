/** `npm run charts`: one Helm chart per operator, checked by `helm lint`. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { requireProgram } from '../../bootstrap/programs.mjs';
import { buildBundles, selectApps } from '../images/apps.ts';
import { run, script } from '../images/command.ts';
import { NAMING_OPTIONS, parseNaming } from '../images/naming.ts';
import { writeFolder } from '../images/oci.ts';
import { WORKSPACE } from '../workspace.ts';
import { chartOf } from './chart.ts';

const USAGE = `Usage: npm run charts -- [operator...] [options]

  --registry HOST/PATH     the default image is HOST/PATH/<name>-operator
  --tag TAG                the default image's tag
  --chart-version VERSION  default: the version in the app's package.json`;

await script(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...NAMING_OPTIONS,
      'chart-version': { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const apps = selectApps(positionals);
  const options = { ...parseNaming(values), version: values['chart-version'] };
  await buildBundles(apps);
  const helm = await requireProgram('helm');
  for (const app of apps) {
    const path = join('dist/charts', app.name);
    const folder = join(WORKSPACE, path);
    const chart = await chartOf(app, options);
    await rm(folder, { recursive: true, force: true });
    await writeFolder(chart, folder);
    await run(helm, ['lint', '--strict', folder]);
    console.log(`${path}  passes helm lint`);
  }
});
