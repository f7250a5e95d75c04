/** What the npm package holds, besides the README and the licence, which npm adds. */
import { existsSync } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { bundle, NODE_CHECK } from '../bundler.ts';
import { bundledLibraries, noticesOf } from '../images/components.ts';

/** Gives each command in the workspace's `bin` a folder, with the bundle and the data of the app of that name. */
export async function buildPackage(workspace: string): Promise<void> {
  const read = (file: string): Promise<string> => readFile(join(workspace, file), 'utf8');
  const { bin } = JSON.parse(await read('package.json')) as { bin: Record<string, string> };
  // The check comes again here, as a Node that cannot parse the bundle would never reach the one inside it.
  const launcher = `#!/usr/bin/env node\n${await read(NODE_CHECK)}require('./main.js');\n`;
  await rm(join(workspace, 'dist/package'), { recursive: true, force: true });

  for (const [name, path] of Object.entries(bin)) {
    const [app, folder] = [join(workspace, 'apps', name), join(workspace, dirname(path))];
    await bundle(workspace, app, folder);
    await writeFile(join(workspace, path), launcher, { mode: 0o755 });
    for (const data of ['assets', 'examples']) {
      if (existsSync(join(app, data))) await cp(join(app, data), join(folder, data), { recursive: true });
    }
    const libraries = await bundledLibraries(join(folder, 'meta.json'), workspace);
    await writeFile(join(folder, 'THIRD-PARTY'), noticesOf(libraries));
    await rm(join(folder, 'meta.json'));
  }
}
