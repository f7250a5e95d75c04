/** What an image holds besides the runtime. */
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { WORKSPACE } from '../workspace.ts';
import { type App, folderOf } from './apps.ts';
import { bundledLibraries, type Library, noticesOf, packageFiles } from './components.ts';
import type { Files } from './layer.ts';

/** The working directory, where an operator looks for its data files. */
export const HOME = '/app';
export const NODE = '/usr/bin/node';
export const BUNDLE = `${HOME}/main.js`;

/** The files below a folder, placed below `target`. A missing folder holds none. */
export async function readTree(folder: string, target: string): Promise<Files> {
  const files: Files = {};
  for (const entry of existsSync(folder) ? await readdir(folder, { recursive: true, withFileTypes: true }) : []) {
    const path = join(entry.parentPath, entry.name);
    if (!entry.isDirectory()) files[join(target, relative(folder, path))] = { content: await readFile(path) };
  }
  return files;
}

/** A command that needs no shell: the kernel hands it to Node, and it becomes the bundle in the same process. */
export function launcher(bundle: string, args: readonly string[]): string {
  const argv = [bundle, ...args].map((arg) => JSON.stringify(arg)).join(', ');
  return `#!${NODE}\nprocess.argv.splice(1, 1, ${argv});\nrequire(process.argv[1]);\n`;
}

export async function appContents(app: App): Promise<{ files: Files; libraries: Library[] }> {
  const folder = folderOf(app);
  const libraries = await bundledLibraries(join(folder, 'dist/meta.json'), WORKSPACE);
  const files: Files = {
    ...(await readTree(join(folder, 'assets'), HOME.slice(1))),
    [BUNDLE.slice(1)]: { content: await readFile(join(folder, 'dist/main.js')) },
    ...packageFiles(libraries),
    'licenses/LICENSE': { content: await readFile(join(WORKSPACE, 'LICENSE')) },
    'licenses/THIRD-PARTY': { content: noticesOf(libraries) },
  };
  for (const [command, args] of Object.entries(app.commands)) {
    files[`usr/bin/${command}`] = { content: launcher(BUNDLE, args), executable: true };
  }
  return { files, libraries };
}
