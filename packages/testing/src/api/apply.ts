import { waitFor } from '../wait.ts';
import type { ApiClient } from './client.ts';
import type { KubeObject, LiveObject } from './objects.ts';

export interface ApplyOptions {
  /** The field manager. Default `test`. */
  manager?: string;
  /** Take fields over from other managers. Default `false`. */
  force?: boolean;
  /** For namespaced objects that name none. Default `default`. */
  namespace?: string;
}

interface Resource {
  name: string;
  kind: string;
  namespaced: boolean;
}

interface CrdSpec {
  group: string;
  names: { kind: string };
  versions: { name: string; served: boolean }[];
}

const PREREQUISITES = new Set(['Namespace', 'CustomResourceDefinition']);

export async function applyObjects(
  api: ApiClient,
  objects: KubeObject[],
  { manager = 'test', force = false, namespace = 'default' }: ApplyOptions,
): Promise<LiveObject[]> {
  const stored: LiveObject[] = [];
  const applyOne = async ([index, object]: [number, KubeObject]) => {
    const path = await pathOf(api, object, namespace);
    stored[index] = await api.patch(`${path}?force=${force}`, object, { manager, type: 'apply' });
  };
  const entries = [...objects.entries()];
  const isPrerequisite = ([, { kind = '' }]: [number, KubeObject]) => PREREQUISITES.has(kind);

  await Promise.all(entries.filter(isPrerequisite).map(applyOne));
  for (const { kind, spec } of objects) {
    if (kind === 'CustomResourceDefinition') await untilServed(api, spec as unknown as CrdSpec);
  }
  for (const entry of entries) if (!isPrerequisite(entry)) await applyOne(entry);
  return stored;
}

/** The API path of an object, found through discovery. */
export async function pathOf(api: ApiClient, object: KubeObject, defaultNamespace = 'default'): Promise<string> {
  const { apiVersion, kind, metadata } = object;
  if (!apiVersion || !kind || !metadata.name) {
    throw new Error(`An object needs apiVersion, kind and metadata.name: ${JSON.stringify(object).slice(0, 200)}`);
  }
  const resource = await discover(api, apiVersion, kind);
  if (!resource) throw new Error(`The API server does not serve ${kind} in ${apiVersion}`);
  const scope = resource.namespaced ? `/namespaces/${metadata.namespace ?? defaultNamespace}` : '';
  return `${rootOf(apiVersion)}${scope}/${resource.name}/${encodeURIComponent(metadata.name)}`;
}

async function untilServed(api: ApiClient, { group, names, versions }: CrdSpec): Promise<void> {
  for (const { name } of versions.filter(({ served }) => served)) {
    await waitFor(`${names.kind} to be served`, () => discover(api, `${group}/${name}`, names.kind));
  }
}

/** Asks for one group version only, so an unavailable APIService elsewhere does not matter. */
async function discover(api: ApiClient, apiVersion: string, kind: string): Promise<Resource | undefined> {
  const list = await api.get<{ resources: Resource[] }>(rootOf(apiVersion));
  return list?.resources.find((resource) => resource.kind === kind && !resource.name.includes('/'));
}

function rootOf(apiVersion: string): string {
  return apiVersion.includes('/') ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
}
