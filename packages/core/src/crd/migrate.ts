import { hasLasted, type PassTools } from '../apply/pass.ts';
import { messageOf, OperatorError, StaleView } from '../errors.ts';
import { CustomResourceDefinition } from '../object/kinds.ts';
import { describe, refOf } from '../object/meta.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';
import { storedType } from './crd.ts';

/** Each API server of a cluster must have switched to the new version before a rewrite means anything. */
const SWITCH_MS = 2000;

/** The API server refuses to drop a version that objects may be stored in, so those stay until they are migrated. */
export function keepStoredVersions(
  desired: CustomResourceDefinition,
  live: CustomResourceDefinition | undefined,
): CustomResourceDefinition {
  const stored = live?.status?.storedVersions ?? [];
  const wanted = desired.spec.versions.map(({ name }) => name);
  const old = live?.spec.versions.filter(({ name }) => stored.includes(name) && !wanted.includes(name)) ?? [];
  if (old.length === 0) return desired;
  const versions = [...desired.spec.versions, ...old.map((version) => ({ ...version, storage: false }))];
  return { ...desired, spec: { ...desired.spec, versions } };
}

async function rewrite({ writer }: PassTools, type: ResourceType, object: KubeObject): Promise<void> {
  try {
    await writer.update(type, object);
  } catch (error) {
    // Someone else has written or deleted it since the list, which does the same job.
    if (error instanceof StaleView) return;
    throw new OperatorError(
      'MigrationFailed',
      `${describe(refOf(object))} could not be stored as ${type.apiVersion}: ${messageOf(error)}`,
      { retry: true },
    );
  }
}

/**
 * Once `version` is the one stored, writes every object again and strikes the others from `status.storedVersions`.
 * Returns the CRD when no object is left in another version.
 */
export async function migrateStoredVersions(
  pass: PassTools,
  crd: CustomResourceDefinition,
  version: string,
): Promise<CustomResourceDefinition | undefined> {
  if (!crd.spec.versions.some(({ name, storage }) => name === version && storage)) return undefined;
  if ((crd.status?.storedVersions ?? []).every((name) => name === version)) return crd;

  if (!hasLasted(pass, `${crd.metadata.name} stores ${version}`, SWITCH_MS)) return undefined;
  const type = storedType(crd);
  if (!(await pass.view.serves(type))) return undefined;
  for (const object of await pass.view.fetchAll(type)) await rewrite(pass, type, object);
  return pass.edit(
    CustomResourceDefinition,
    crd,
    (edited) => (edited.status = { ...edited.status, storedVersions: [version] }),
    'status',
  );
}
