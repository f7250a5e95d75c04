/** Reads which API group holds Calico's data. Only a DatastoreMigration changes that in a cluster that has some. */
import { crdName, DaemonSet, Deployment, groupOf, hasCode, hasRestoreLabel } from '@operators/core';
import { InvalidInput, isTerminating, toError } from '@operators/core';
import type { KubeObject, ReadTools, ResourceType, View, Workload } from '@operators/core';
import { MUTATING_POLICIES } from '../api/admission.ts';
import { calicoCrdTypes } from '../api/calico-crds/index.ts';
import { type ApiGroup, GROUP_VARIABLE, STORAGE, storedKinds, V3 } from '../api/calico.ts';
import { Installation } from '../api/installation.ts';
import type { Config } from '../config.ts';
import { DEFAULT, inSystem, KUBE_CONTROLLERS, NODE, TYPHA } from '../names.ts';
import { type Line, LINES } from '../release.ts';
import { markedAge } from './crds/marks.ts';
import { type DatastoreMigration, hasMovedData, readMigration } from './datastore-migration.ts';
import { readManifestNode } from './manifest/presence.ts';
import { CRD_NAMES, listIfAllowed } from './watches.ts';

export interface Datastore {
  group: ApiGroup;
  migration: DatastoreMigration | undefined;
  /** Whether the old group has CRDs that the operator made before it knew the mode, and that hold nothing. */
  unused: boolean;
  warning?: string;
}

/** MutatingAdmissionPolicy in the newest version that the cluster serves, if it serves any. */
export async function servedMutatingPolicy(view: View): Promise<ResourceType | undefined> {
  for (const type of MUTATING_POLICIES) if (await view.serves(type)) return type;
  return undefined;
}

const groupNamed = (value: string | undefined): ApiGroup => (value === V3 ? V3 : STORAGE);

function groupOfPods(workload: Workload | undefined): ApiGroup | undefined {
  const containers = workload?.spec?.template.spec?.containers;
  const variables = containers?.flatMap(({ env = [] }) => env);
  return variables && groupNamed(variables.find(({ name }) => name === GROUP_VARIABLE)?.value);
}

/** By a majority of three, so that a hand edit of one workload is repaired and not followed. */
async function runningGroup(view: View): Promise<ApiGroup | undefined> {
  const read = async (type: ResourceType<Workload>, name: string): Promise<ApiGroup | undefined> =>
    groupOfPods(await view.get(type, inSystem(name), groupOfPods));
  const [node, typha] = await Promise.all([read(DaemonSet, NODE), read(Deployment, TYPHA)]);
  if (node === typha) return node;
  return node && typha ? read(Deployment, KUBE_CONTROLLERS) : (node ?? typha);
}

const crdsOf = (crds: readonly KubeObject[], group: ApiGroup): KubeObject[] =>
  crds.filter(({ metadata: { name } }) => name.slice(name.indexOf('.') + 1) === groupOf(group));

async function areUnused(view: View, crds: readonly KubeObject[], line: Line): Promise<boolean> {
  const present = crds.filter((crd) => !isTerminating(crd));
  if (!present.every((crd) => markedAge(crd, line.name))) return false;
  for (const type of calicoCrdTypes(line.name)) {
    if (!present.some(({ metadata }) => metadata.name === crdName(type))) continue;
    const isEmpty = await listIfAllowed(view, type).then(
      (objects) => objects.length === 0,
      (error: unknown) => {
        // What cannot be listed may hold anything.
        if (hasCode(toError(error).cause ?? error, 403)) return false;
        throw error;
      },
    );
    if (!isEmpty) return false;
  }
  return true;
}

/** A migration leaves the old group locked for good, which still shows after a restore or an uninstall. */
async function wasMigrated(view: View): Promise<boolean> {
  const isReady = async (group: ApiGroup): Promise<boolean | undefined> =>
    (await view.get(storedKinds(group).ClusterInformation, { name: DEFAULT }))?.spec?.datastoreReady;
  return (await isReady(STORAGE)) === false && (await isReady(V3)) === true;
}

/** A restored Installation comes before the data that goes with it. */
async function isFirstInstall(view: View): Promise<boolean> {
  const resource = await view.get(Installation, { name: DEFAULT });
  return !resource || !(hasRestoreLabel(resource) || resource.status?.calicoVersion);
}

/** Without the variable, Calico's programs go by the CRDs, and prefer the old group. */
async function groupOfManifest(view: View, node: DaemonSet): Promise<ApiGroup> {
  const isNamed = node.spec?.template.spec?.containers.some(({ env }) =>
    env?.some(({ name }) => name === GROUP_VARIABLE),
  );
  if (isNamed) return groupOfPods(node) ?? STORAGE;
  const crds = await view.list(CRD_NAMES);
  return crdsOf(crds, STORAGE).length === 0 && crdsOf(crds, V3).length > 0 ? V3 : STORAGE;
}

/** For a cluster in which the operator runs no Calico. */
async function byCrds(view: View, line: Line, asked?: ApiGroup): Promise<Pick<Datastore, 'group' | 'unused'>> {
  const crds = await view.list(CRD_NAMES);
  const [old, hasV3] = [crdsOf(crds, STORAGE), crdsOf(crds, V3).length > 0];
  const leansToV3 = asked
    ? asked === V3
    : hasV3 || (line.prefersV3 && (await isFirstInstall(view)) && (await servedMutatingPolicy(view)) !== undefined);
  if (!leansToV3 || old.length === 0) return { group: leansToV3 ? V3 : STORAGE, unused: false };
  const unused = await areUnused(view, old, line);
  return { group: asked ?? (unused || (hasV3 && (await wasMigrated(view))) ? V3 : STORAGE), unused };
}

function contradiction(group: ApiGroup, value: string): string {
  const remedy = group === V3 ? '' : ', and use a DatastoreMigration to move the data';
  return `the operator's variable ${GROUP_VARIABLE} is ${JSON.stringify(value)}, which has no effect, since this cluster keeps Calico's data in ${group}; remove the variable${remedy}`;
}

async function choose(view: View, { apiGroup }: Config, line: Line): Promise<Datastore> {
  const asked = apiGroup === undefined ? undefined : groupNamed(apiGroup);
  const [migration, running, manifest] = await Promise.all([
    readMigration(view),
    runningGroup(view),
    readManifestNode(view),
  ]);
  const group = hasMovedData(migration) ? V3 : (running ?? (manifest && (await groupOfManifest(view, manifest))));
  if (group && asked && asked !== group)
    return { group, migration, unused: false, warning: contradiction(group, apiGroup ?? '') };
  if (group) return { group, migration, unused: false };

  const chosen = await byCrds(view, line, asked);
  if (chosen.group === V3 && line.prefersV3 && !(await servedMutatingPolicy(view)))
    throw new InvalidInput({
      field: '',
      message: `the ${V3} CRD mode of Calico ${line.name} needs MutatingAdmissionPolicy, which this cluster does not serve; enable that API, then restart the operator`,
    });
  return { ...chosen, migration };
}

/** Throws, with the remedy, if the release or the cluster cannot have the mode. */
export async function readDatastore({ view }: Pick<ReadTools, 'view'>, config: Config, line: Line): Promise<Datastore> {
  const datastore = await choose(view, config, line);
  if (datastore.group === STORAGE || line.abilities.includes('v3 CRDs')) return datastore;
  const able = LINES.find(({ abilities }) => abilities.includes('v3 CRDs'))?.newest ?? '';
  throw new InvalidInput({
    field: 'spec.version',
    message: `Calico ${line.name} cannot keep its data in ${V3} CRDs, as this cluster does; use ${able}`,
  });
}
