/** The operators that are shipped, and what their bundles say of themselves. */
import { join } from 'node:path';
import { type KubeObject, parseObjects } from '@operators/testing';
import { SetupError } from '../../bootstrap/programs.mjs';
import { nx, WORKSPACE } from '../workspace.ts';
import { run } from './command.ts';

export interface App {
  /** Its folder in `apps`, its nx project, its image and its chart. */
  name: string;
  description: string;
  /** The commands that upstream's Deployments call, each with the arguments that it stands for. */
  commands: Record<string, string[]>;
  /** Flags of `manifests` that add objects, by the chart value that turns each on. */
  extras?: Record<string, { flag: string; description: string }>;
}

export const APPS: readonly App[] = [
  {
    name: 'calico-operator',
    description: 'Installs Calico, and keeps it right.',
    commands: { operator: [], 'calico-operator': [] },
  },
  {
    name: 'cdi-operator',
    description: 'Installs the Containerized Data Importer, and keeps it right.',
    commands: { 'cdi-operator': [] },
    extras: {
      networkPolicies: {
        flag: '--network-policies',
        description: "Lets CDI's traffic through a namespace that denies the rest.",
      },
    },
  },
  {
    name: 'hco-operator',
    description: 'Configures KubeVirt and its companions from one HyperConverged resource.',
    commands: {
      'hyperconverged-cluster-operator': [],
      'hyperconverged-cluster-webhook': ['webhook'],
      'hco-operator': [],
    },
  },
];

export const folderOf = ({ name }: App): string => join(WORKSPACE, 'apps', name);

/** The apps of those names, with or without `-operator`; all of them if there are no names. */
export function selectApps(names: readonly string[]): App[] {
  const answersTo = (app: App, name: string): boolean => [name, `${name}-operator`].includes(app.name);
  const unknown = names.find((name) => !APPS.some((app) => answersTo(app, name)));
  if (unknown !== undefined) {
    throw new SetupError(`No operator is named "${unknown}". They are ${APPS.map(({ name }) => name).join(', ')}.`);
  }
  return APPS.filter((app) => names.length === 0 || names.some((name) => answersTo(app, name)));
}

export async function buildBundles(apps: readonly App[]): Promise<void> {
  const projects = apps.map(({ name }) => name).join(',');
  if (!(await nx(['run-many', '-t', 'build', `--projects=${projects}`]))) {
    throw new SetupError('The build failed; see above.');
  }
}

export function printedManifests(app: App, args: string[]): Promise<string> {
  return run(process.execPath, [join(folderOf(app), 'dist/main.js'), 'manifests', ...args]);
}

export async function manifestsOf(app: App, args: string[] = []): Promise<KubeObject[]> {
  return parseObjects(await printedManifests(app, args));
}

export interface Defaults {
  namespace: string;
  repository: string;
  tag: string;
}

/** Where `manifests` installs, and which image, when told neither. */
export function defaultsOf(manifests: readonly KubeObject[]): Defaults {
  const deployment = manifests.find(({ kind }) => kind === 'Deployment');
  const template = deployment?.spec?.template as { spec: { containers: { image: string }[] } } | undefined;
  const [, repository, tag] = /^(.+):([\w.-]+)$/.exec(template?.spec.containers[0]?.image ?? '') ?? [];
  const namespace = deployment?.metadata.namespace;
  if (!namespace || !repository || !tag) throw new Error('The manifests have no Deployment with a tagged image.');
  return { namespace, repository, tag };
}
