/** A Helm chart, made from what an operator's `manifests` command prints. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CustomResourceDefinition } from '@operators/core';
import type { KubeObject } from '@operators/testing';
import { stringify } from 'yaml';
import { type App, defaultsOf, folderOf, manifestsOf } from '../images/apps.ts';
import type { Files } from '../images/layer.ts';
import { imageName, type Naming, platformArgs } from '../images/naming.ts';
import { designOf } from './designs.ts';
import { dataTemplate, fileNameOf, IMAGE, NAMESPACE, templateOf } from './template.ts';
import { valuesFiles } from './values.ts';

export interface ChartOptions extends Naming {
  /** Default: the version in the app's package.json. */
  version?: string;
}

/** A CRD with its stored version alone, and a schema that takes anything. */
function outlineOf({ apiVersion, kind, metadata, spec }: KubeObject): KubeObject {
  const { group, names, scope, versions } = spec as CustomResourceDefinition['spec'];
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const stored = versions
    .filter(({ storage }) => storage)
    .map(({ name }) => ({ name, served: true, storage: true, schema }));
  return { apiVersion, kind, metadata: { name: metadata.name }, spec: { group, names, scope, versions: stored } };
}

async function writtenTemplates(folder: string): Promise<Record<string, string>> {
  const path = join(import.meta.dirname, 'templates', folder);
  const read = async (name: string): Promise<[string, string]> => [name, await readFile(join(path, name), 'utf8')];
  return Object.fromEntries(await Promise.all((await readdir(path)).map(read)));
}

async function templatesOf(app: App, repository: string, naming: Naming): Promise<Record<string, string>> {
  const args = ['--namespace', NAMESPACE, '--image', IMAGE, ...platformArgs(naming)];
  const objects = await manifestsOf(app, args);
  const isOwnNamespace = ({ kind, metadata }: KubeObject) => kind === 'Namespace' && metadata.name === NAMESPACE;
  const { folder, facts } = designOf(app);
  const templates: Record<string, string> = {
    ...(await writtenTemplates('common')),
    ...(await writtenTemplates(folder)),
    '_facts.tpl': dataTemplate('operator.facts', {
      repository,
      deployment: objects.find(({ kind }) => kind === 'Deployment')?.metadata.name,
      crds: objects.filter(({ kind }) => kind === 'CustomResourceDefinition').map(outlineOf),
      // Helm owns no namespace, so the labels that `manifests` puts on it are left to the user.
      namespaceLabels: objects.find(isOwnNamespace)?.metadata.labels,
      ...facts,
    }),
  };
  const add = (object: KubeObject, template: string): void => {
    const file = fileNameOf(object);
    if (file in templates) throw new Error(`Two objects of ${app.name} would share the template ${file}.`);
    templates[file] = template;
  };
  for (const object of objects) if (!isOwnNamespace(object)) add(object, templateOf(object));

  const always = new Set(objects.map(fileNameOf));
  for (const [value, { flag }] of Object.entries(app.extras ?? {})) {
    for (const object of await manifestsOf(app, [...args, flag])) {
      if (!always.has(fileNameOf(object))) add(object, templateOf(object, `.Values.${value}`));
    }
  }
  return templates;
}

export async function chartOf(app: App, { version, ...naming }: ChartOptions = {}): Promise<Files> {
  const { repository, tag } = imageName(app, defaultsOf(await manifestsOf(app)), naming);
  const own = JSON.parse(await readFile(join(folderOf(app), 'package.json'), 'utf8')) as { version: string };
  const texts: Record<string, string> = {
    'Chart.yaml': stringify({
      apiVersion: 'v2',
      type: 'application',
      name: app.name,
      description: app.description,
      version: version ?? own.version,
      appVersion: tag,
    }),
    ...valuesFiles(app, repository),
  };
  for (const [name, template] of Object.entries(await templatesOf(app, repository, naming)))
    texts[`templates/${name}`] = template;
  return Object.fromEntries(Object.entries(texts).map(([path, content]) => [path, { content }]));
}
