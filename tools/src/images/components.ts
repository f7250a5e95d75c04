/** Other people's work in an image: its licence notices, and its bill of materials. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Files } from './layer.ts';

export interface Component {
  name: string;
  version: string;
  /** An SPDX expression. Debian's packages have none, only their notices. */
  license?: string;
  purl: string;
  /** Default: `library`. */
  type?: 'container';
}

export interface Library extends Component {
  notice: string;
}

interface Metafile {
  outputs: Record<string, { inputs: Record<string, { bytesInOutput: number }> }>;
}

async function readLibrary(folder: string): Promise<Library> {
  const manifest = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')) as Component;
  const { name, version, license } = manifest;
  if (typeof license !== 'string') throw new Error(`${folder}/package.json names no licence.`);
  const names = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice|copying|copyright)/i.test(file)).sort();
  const texts = await Promise.all(names.map((file) => readFile(join(folder, file), 'utf8')));
  const notice = [`${name} ${version} (${license})`, ...texts.map((text) => text.trim())].join('\n\n');
  return { name, version, license, purl: `pkg:npm/${name.replace('@', '%40')}@${version}`, notice };
}

/** The licence notices of those libraries, as one text. */
export function noticesOf(libraries: readonly Library[]): string {
  return libraries.map(({ notice }) => `${notice}\n`).join(`\n${'-'.repeat(80)}\n\n`);
}

/** The npm packages with code in a bundle, from esbuild's account of it. Its paths start at `root`. */
export async function bundledLibraries(metafile: string, root: string): Promise<Library[]> {
  const { outputs } = JSON.parse(await readFile(metafile, 'utf8')) as Metafile;
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const libraries = await Promise.all([...new Set(folders)].map((folder) => readLibrary(join(root, folder))));
  const byPurl = new Map(libraries.map((library) => [library.purl, library]));
  return [...byPurl.values()].sort((a, b) => (a.purl < b.purl ? -1 : 1));
}

/** The libraries are bundled past recognition, so each leaves the file by which scanners know an npm package. */
export function packageFiles(libraries: readonly Component[]): Files {
  return Object.fromEntries(
    libraries.map(({ name, version, license }) => [
      `usr/share/bundled/node_modules/${name}@${version}/package.json`,
      { content: JSON.stringify({ name, version, license }) },
    ]),
  );
}

/** A CycloneDX document. */
export function billOfMaterials(name: string, digest: string, components: readonly Component[]): object {
  const uuid = digest.slice(-32).replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
  return {
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    serialNumber: `urn:uuid:${uuid}`,
    version: 1,
    metadata: { component: { type: 'container', name, version: digest } },
    components: components.map(({ type = 'library', name, version, license, purl }) => ({
      type,
      name,
      version,
      purl,
      ...(license !== undefined && { licenses: [{ expression: license }] }),
    })),
  };
}
