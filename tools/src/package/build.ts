/** What the npm package holds, besides the README and the licence, which npm adds. */
import { existsSync } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { bundle } from '../bundler.ts';
import { bundledLibraries, noticesOf } from '../images/components.ts';

const LAUNCHER = "#!/usr/bin/env node\nrequire('./main.js');\n";

/** Gives each command in the workspace's `bin` a folder, with the bundle and the data of the app of that name. */
export async function buildPackage(workspace: string): Promise<void> {
  const { bin } = JSON.parse(await readFile(join(workspace, 'package.json'), 'utf8')) as {
    bin: Record<string, string>;
  };
  await rm(join(workspace, 'dist/package'), { recursive: true, force: true });

  for (const [name, path] of Object.entries(bin)) {
    const [app, folder] = [join(workspace, 'apps', name), join(workspace, dirname(path))];
    await bundle(workspace, app, folder);
    await writeFile(join(workspace, path), LAUNCHER, { mode: 0o755 });
    for (const data of ['assets', 'examples']) {
      if (existsSync(join(app, data))) await cp(join(app, data), join(folder, data), { recursive: true });
    }
    const libraries = await bundledLibraries(join(folder, 'meta.json'), workspace);
    await writeFile(join(folder, 'THIRD-PARTY'), noticesOf(libraries));
    await rm(join(folder, 'meta.json'));
  }
}
