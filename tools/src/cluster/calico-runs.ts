/** The runs that stand alone: each takes the real Calico through one story, in place of the suite. */
import { readFile } from 'node:fs/promises';
import { type KubeObject, parseObjects } from '@operators/testing';
import { SetupError } from '../../bootstrap/programs.mjs';

export interface CalicoRun {
  /** Its flag, and its file in `e2e/src`. */
  name: string;
  /** The releases that it runs, in order. */
  versions: string[];
  /** Which of the quick start's resources it installs. */
  kinds: string[];
  /** The user's file that it applies. */
  file?: string;
  /** Whether the API server must serve MutatingAdmissionPolicy. */
  mutatingPolicies?: boolean;
}

export const CALICO_UPGRADE: CalicoRun = {
  name: 'calico-upgrade',
  versions: ['v3.31.7', 'v3.32.1'],
  kinds: ['Installation', 'APIServer'],
};

export const CALICO_V3: CalicoRun = {
  name: 'calico-v3',
  versions: ['v3.33.0'],
  kinds: ['Installation', 'APIServer', 'Goldmane', 'Whisker'],
  mutatingPolicies: true,
};

interface NodePod {
  template?: { spec?: { containers?: { image?: string; env?: { name: string }[] }[] } };
}

export async function objectsIn({ name, file }: Pick<CalicoRun, 'name' | 'file'>): Promise<KubeObject[]> {
  try {
    return file === undefined ? [] : parseObjects(await readFile(file, 'utf8'));
  } catch (error) {
    throw new SetupError(`--${name}: ${file ?? ''} cannot be read as YAML: ${(error as Error).message}`);
  }
}

/** The move from the manifest in `file`, on the release that it names. */
export async function manifestRun(file: string): Promise<CalicoRun> {
  const run = { name: 'calico-manifest', file, kinds: ['Installation'] };
  const objects = await objectsIn(run);
  const find = (kind: string, name: string) => objects.find((one) => one.kind === kind && one.metadata.name === name);
  const node = (find('DaemonSet', 'calico-node')?.spec as NodePod | undefined)?.template?.spec?.containers?.[0];
  const version = /:(v\d+\.\d+\.\d+)$/.exec(node?.image ?? '')?.[1];
  const config = find('ConfigMap', 'calico-config') as { data?: Record<string, string> } | undefined;
  const refusal = (problem: string) =>
    new SetupError(`--${run.name}: ${file} ${problem}. Give manifests/calico-vxlan.yaml of a Calico release.`);
  if (version === undefined) throw refusal("has no DaemonSet calico-node with a release's tag");
  if (config?.data?.calico_backend !== 'vxlan') throw refusal('does not choose the backend vxlan');
  // The nodes share their host's kernel.
  if (node?.env?.some(({ name }) => name.toUpperCase() === 'FELIX_BPFENABLED')) throw refusal('sets FELIX_BPFENABLED');
  return { ...run, versions: [version] };
}

/** A DatastoreMigration, whose CRD is in `file`. */
export async function datastoreRun(file: string): Promise<CalicoRun> {
  const run = { ...CALICO_V3, name: 'calico-datastore', file, kinds: ['Installation', 'APIServer'] };
  const crd = 'datastoremigrations.migration.projectcalico.org';
  if ((await objectsIn(run)).some(({ metadata }) => metadata.name === crd)) return run;
  throw new SetupError(`--${run.name}: ${file} lacks the CRD ${crd}. Give its file in Calico's manifests folder.`);
}
