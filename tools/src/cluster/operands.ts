/** The operands' images: which the suite needs, and the folder of archives that `--operand-images` names. */
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseObjects } from '@operators/testing';
import { SetupError } from '../../bootstrap/programs.mjs';
import { type App, folderOf } from '../images/apps.ts';
import { run } from '../images/command.ts';
import { imagesIn } from './archive.ts';

/** The example that the suite gives each operator that runs pods. */
const EXAMPLES: Partial<Record<string, string>> = { 'calico-operator': 'quickstart.yaml', 'cdi-operator': 'cdi.yaml' };

interface Container {
  image: string;
  env?: { name: string; value?: string }[];
}

interface Workload {
  template?: { spec: { containers: Container[]; initContainers?: Container[] } };
}

export interface OperandArchives {
  folder: string;
  files: string[];
  /** The names of the images in them. */
  images: string[];
}

async function imagesOf(app: App): Promise<string[]> {
  const example = EXAMPLES[app.name];
  if (example === undefined) return [];
  const render = [join(folderOf(app), 'dist/main.js'), 'render', '-f', join(folderOf(app), 'examples', example)];
  const pods = parseObjects(await run(process.execPath, render)).flatMap(
    ({ spec }) => (spec as Workload | undefined)?.template?.spec ?? [],
  );
  return pods
    .flatMap(({ containers, initContainers = [] }) => [...initContainers, ...containers])
    .flatMap(({ image, env = [] }) => [
      image,
      // CDI's controller starts its workers from the images in these variables.
      ...env.flatMap(({ name, value }) => (name.endsWith('_IMAGE') ? (value ?? []) : [])),
    ]);
}

/** The apps must have been built. */
export async function neededImages(apps: readonly App[]): Promise<string[]> {
  return [...new Set((await Promise.all(apps.map(imagesOf))).flat())].sort();
}

export async function readArchives(folder: string): Promise<OperandArchives> {
  const names = await readdir(folder).catch((error: unknown) => {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const problem = { ENOENT: 'does not exist', ENOTDIR: 'is not a folder' }[code] ?? `cannot be read: ${message}`;
    throw new SetupError(`--operand-images: ${folder} ${problem}.`);
  });
  const files = names
    .filter((name) => name.endsWith('.tar'))
    .sort()
    .map((name) => join(folder, name));
  const images = [];
  for (const file of files) {
    const found = await imagesIn(file).catch((error: unknown) => {
      const { syscall, message } = error as NodeJS.ErrnoException;
      const problem = syscall ? 'cannot be read' : 'is damaged, or no image archive';
      throw new SetupError(`--operand-images: ${file} ${problem}: ${message}`);
    });
    images.push(...found);
  }
  return { folder, files, images };
}

export function requireImages({ folder, images }: OperandArchives, needed: readonly string[]): void {
  const lacking = needed.filter((image) => !images.includes(image));
  if (lacking.length === 0) return;
  throw new SetupError(`--operand-images: no .tar file in ${folder} holds ${lacking.join(', ')} for linux/amd64.`);
}
