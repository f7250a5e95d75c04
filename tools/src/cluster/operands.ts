/** The operands' images: which the suite needs, and the folder of archives that `--operand-images` names. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type KubeObject, parseObjects } from '@operators/testing';
import { SetupError } from '../../bootstrap/programs.mjs';
import { type App, folderOf } from '../images/apps.ts';
import { run } from '../images/command.ts';
import { imagesIn } from './archive.ts';
import { type CalicoRun, objectsIn } from './calico-runs.ts';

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

/** Each set of resources that the app is given. */
async function inputsOf(app: App, calicoRun?: CalicoRun): Promise<KubeObject[][]> {
  const example = EXAMPLES[app.name];
  if (example === undefined) return [];
  const resources = parseObjects(await readFile(join(folderOf(app), 'examples', example), 'utf8'));
  if (!calicoRun) return [resources];
  const { versions, kinds } = calicoRun;
  return versions.map((version) =>
    resources
      .filter(({ kind = '' }) => kinds.includes(kind))
      .map((one) => (one.kind === 'Installation' ? { ...one, spec: { ...one.spec, version } } : one)),
  );
}

async function rendered(app: App, resources: KubeObject[]): Promise<KubeObject[]> {
  const input = resources.map((resource) => JSON.stringify(resource)).join('\n---\n');
  const render = [join(folderOf(app), 'dist/main.js'), 'render', '-f', '-'];
  return parseObjects(await run(process.execPath, render, { input }));
}

function imagesOf(objects: KubeObject[]): string[] {
  return objects
    .flatMap(({ spec }) => (spec as Workload | undefined)?.template?.spec ?? [])
    .flatMap(({ containers, initContainers = [] }) => [...initContainers, ...containers])
    .flatMap(({ image, env = [] }) => [
      image,
      // CDI's controller starts its workers from the images in these variables.
      ...env.flatMap(({ name, value }) => (name.endsWith('_IMAGE') ? (value ?? []) : [])),
    ]);
}

/** The apps must have been built. */
export async function neededImages(apps: readonly App[], calicoRun?: CalicoRun): Promise<string[]> {
  const ofApp = async (app: App) => Promise.all((await inputsOf(app, calicoRun)).map((one) => rendered(app, one)));
  const given = calicoRun ? await objectsIn(calicoRun) : [];
  return [...new Set(imagesOf([...given, ...(await Promise.all(apps.map(ofApp))).flat(2)]))].sort();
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
