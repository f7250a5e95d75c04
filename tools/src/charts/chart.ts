/** A Helm chart, made from what an operator's `manifests` command prints. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { KubeObject } from '@operators/testing';
import { stringify } from 'yaml';
import { type App, defaultsOf, folderOf, manifestsOf } from '../images/apps.ts';
import type { Files } from '../images/layer.ts';
import { imageName, type Naming } from '../images/naming.ts';
import { fileNameOf, IMAGE, NAMESPACE, templateOf } from './template.ts';
import { valuesFiles } from './values.ts';

export interface ChartOptions extends Naming {
  /** Default: the version in the app's package.json. */
  version?: string;
}

/** Helm owns no namespace, so the labels that `manifests` puts on it are left to the user. */
function notes({ name }: App, namespace: KubeObject | undefined): string {
  const labels = Object.entries(namespace?.metadata.labels ?? {}).map(([key, value]) => `${key}=${value}`);
  const labelling = [
    'Helm does not label a namespace. Where Pod Security or network policies are enforced, run:',
    `  kubectl label --overwrite namespace {{ .Release.Namespace }} ${labels.join(' ').replaceAll(NAMESPACE, '{{ .Release.Namespace }}')}`,
    '',
  ];
  return [
    `${name} is installed. It deploys nothing until you create its custom resource.`,
    '',
    ...(labels.length > 0 ? labelling : []),
    'To remove everything, delete that resource first, and then uninstall the release.',
    'Uninstalling the release alone leaves the operands running, and always keeps the CRDs.',
    '',
  ].join('\n');
}

async function templatesOf(app: App): Promise<Record<string, string>> {
  const args = ['--namespace', NAMESPACE, '--image', IMAGE];
  const objects = await manifestsOf(app, args);
  const isOwnNamespace = ({ kind, metadata }: KubeObject) => kind === 'Namespace' && metadata.name === NAMESPACE;
  const templates: Record<string, string> = {
    '_helpers.tpl': await readFile(join(import.meta.dirname, 'templates/_helpers.tpl'), 'utf8'),
    'NOTES.txt': notes(app, objects.find(isOwnNamespace)),
  };
  const add = (object: KubeObject, template: string): void => {
    const file = fileNameOf(object);
    templates[file] = file in templates ? `${templates[file] ?? ''}---\n${template}` : template;
  };
  for (const object of objects) if (!isOwnNamespace(object)) add(object, templateOf(object));

  const always = new Set(objects.map(fileNameOf));
  for (const [value, { flag }] of Object.entries(app.extras ?? {})) {
    for (const object of await manifestsOf(app, [...args, flag])) {
      if (!always.has(fileNameOf(object))) add(object, `{{- if .Values.${value} }}\n${templateOf(object)}{{- end }}\n`);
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
  for (const [name, template] of Object.entries(await templatesOf(app))) texts[`templates/${name}`] = template;
  return Object.fromEntries(Object.entries(texts).map(([path, content]) => [path, { content }]));
}
