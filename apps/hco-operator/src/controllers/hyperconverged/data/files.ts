/** What the operator reads from its working directory, or from the files that came with it. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  ConfigMap,
  InvalidInput,
  isObject,
  keyOf,
  messageOf,
  mirrored,
  parseDocuments,
  readDocuments,
  replaceImages,
  UsageError,
  validate,
} from '@operators/core';
import type { KubeObject, ResourceType } from '@operators/core';
import * as z from 'zod';
import { type BootImageTemplate, bootImageTemplate } from '../../../api/hyperconverged.ts';
import type { Smbios } from '../../../api/operands/kubevirt.ts';
import { ConsoleQuickStart, ImageStream } from '../../../api/operands/openshift.ts';
import type { Config } from '../../../config.ts';
import { type UpgradePatches, upgradePatchesSchema } from './upgrade-patches.ts';

export interface DataFiles {
  quickStarts: KubeObject[];
  dashboards: KubeObject[];
  imageStreams: KubeObject[];
  bootImages: BootImageTemplate[];
  /** Without this file, the built-in patches hold. Only an upgrade parses those. */
  upgradePatches: UpgradePatches | undefined;
  smbios: Smbios | undefined;
}

/** The npm package has the data files here, beside the bundle. */
const PACKAGED = join(import.meta.dirname, 'assets');

/** Node 20.0 ignores the `recursive` option. */
function pathsBelow(folder: string): string[] {
  // A mounted ConfigMap holds each file a second time, in a folder whose name starts with two dots.
  const paths = readdirSync(folder).flatMap((name) => (name.startsWith('..') ? [] : join(folder, name)));
  return paths.flatMap((path) => (statSync(path, { throwIfNoEntry: false })?.isDirectory() ? pathsBelow(path) : path));
}

function yamlFiles(folder: string): string[] {
  try {
    return (existsSync(folder) ? pathsBelow(folder) : []).filter((path) => path.endsWith('.yaml')).sort();
  } catch (error) {
    throw new UsageError(`${folder}: ${messageOf(error)}`);
  }
}

async function readFile<T>(file: string, schema: z.ZodType<T>): Promise<T[]> {
  try {
    return (await readDocuments(file)).map((document) => validate(schema, document));
  } catch (error) {
    throw error instanceof InvalidInput ? new UsageError(`${file}: ${error.message}`) : error;
  }
}

async function readFolder<T extends BootImageTemplate | KubeObject>(
  folder: string,
  schema: z.ZodType<T | T[]>,
  identify: (item: T) => string,
): Promise<T[]> {
  const found = new Map<string, { file: string; item: T }>();
  for (const file of yamlFiles(folder)) {
    for (const item of (await readFile(file, schema)).flat() as T[]) {
      const earlier = found.get(identify(item));
      if (earlier) throw new UsageError(`${file}: ${identify(item)} is already defined in ${earlier.file}`);
      found.set(identify(item), { file, item });
    }
  }
  return [...found.values()].map(({ item }) => item);
}

function readObjects(folder: string, { apiVersion, kind, namespaced }: ResourceType): Promise<KubeObject[]> {
  const texts = z.record(z.string(), z.string()).optional();
  const named = z.object({ name: z.string().min(1), labels: texts, annotations: texts });
  const metadata = namespaced ? named.extend({ namespace: z.string().min(1) }) : named;
  const schema = z.looseObject({ apiVersion: z.literal(apiVersion), kind: z.literal(kind), metadata });
  return readFolder<KubeObject>(folder, schema, ({ metadata }) => keyOf(metadata));
}

function readBootImages(folder: string): Promise<BootImageTemplate[]> {
  const { metadata, spec } = bootImageTemplate.shape;
  const complete = z.object({ metadata: metadata.unwrap().extend({ name: z.string().min(1) }), spec: spec.unwrap() });
  return readFolder<BootImageTemplate>(folder, z.array(complete), ({ metadata }) => metadata?.name ?? '');
}

async function readUpgradePatches(file: string): Promise<UpgradePatches | undefined> {
  if (!existsSync(file)) return undefined;
  const [patches] = await readFile(file, upgradePatchesSchema);
  if (!patches) throw new UsageError(`${file}: is empty`);
  return patches;
}

const SMBIOS_FIELDS: string[] = ['family', 'manufacturer', 'product', 'sku', 'version'] satisfies (keyof Smbios)[];

/** Existing Deployments capitalise the keys. */
async function parseSmbios(text: string): Promise<Smbios | undefined> {
  if (!text) return undefined;
  const [document] = await parseDocuments(text, 'SMBIOS');
  if (!isObject(document)) throw new UsageError('SMBIOS: must be a YAML mapping, such as "Family: KubeVirt"');
  const entries = Object.entries(document).flatMap(([key, value]) => {
    if (!SMBIOS_FIELDS.includes(key.toLowerCase()) || value === null || value === '') return [];
    if (typeof value !== 'string') throw new UsageError(`SMBIOS: ${key}: must be text; put it in quotes`);
    return [[key.toLowerCase(), value] as const];
  });
  return Object.fromEntries(entries);
}

/** Throws `UsageError`, which names the file at fault. A folder that is in neither place holds nothing. */
export async function loadData(config: Config, directory = '.', packaged = PACKAGED): Promise<DataFiles> {
  const at = (path: string): string => resolve(existsSync(resolve(directory, path)) ? directory : packaged, path);
  const pulled = (image: string): string => mirrored(image, config.IMAGE_MIRROR);
  return {
    quickStarts: await readObjects(at(config.QUICK_START_FILES_LOCATION), ConsoleQuickStart),
    dashboards: await readObjects(at(config.DASHBOARD_FILES_LOCATION), ConfigMap),
    imageStreams: replaceImages(await readObjects(at('imageStreams'), ImageStream), pulled),
    bootImages: replaceImages(await readBootImages(at('dataImportCronTemplates')), pulled),
    upgradePatches: await readUpgradePatches(at('upgradePatches.json')),
    smbios: await parseSmbios(config.SMBIOS),
  };
}

const loaded = new WeakMap<Config, Promise<DataFiles>>();

/** The data files of the process with this configuration, which reads them once. */
export function dataFiles(config: Config): Promise<DataFiles> {
  const data = loaded.get(config) ?? loadData(config);
  loaded.set(config, data);
  return data;
}

/** As {@link loadData}, but a bundle in a clone finds its app's files too. The image will hold those. */
export function shippedData(config: Config): Promise<DataFiles> {
  return loadData(config, '.', existsSync(PACKAGED) ? PACKAGED : join(import.meta.dirname, '../assets'));
}
