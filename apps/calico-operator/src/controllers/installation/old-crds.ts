/** Finds the settings that were written and not stored, as happens under a CRD that is older than the field. */
import { copy, crdName, CustomResourceDefinition, field, findCondition, hasCode, hasLasted } from '@operators/core';
import { isObject, OperatorError } from '@operators/core';
import type { Amendment, Change, ReadPass, ResourceType } from '@operators/core';
import { type ApiGroup, STORAGE, storedKinds, V3 } from '../../api/calico.ts';
import type { Installation } from '../../api/installation.ts';
import type { PoolPlan } from '../../common/pools/plan.ts';
import { differingFields, readPool } from '../../common/pools/pool.ts';

function amendedIn(group: ApiGroup): ResourceType[] {
  const { FelixConfiguration, BGPConfiguration, IPPool } = storedKinds(group);
  return [FelixConfiguration, BGPConfiguration, IPPool];
}

const AMENDED: readonly ResourceType[] = [...amendedIn(STORAGE), ...amendedIn(V3)];
/** The API server goes on using a CRD's old schema for a moment after the update. */
const SCHEMA_LAG_MS = 2000;
const REMEDY = 'apply the CRDs of the release of Calico that is installed';

const dropped = (type: ResourceType, name: string, fields: readonly string[]): OperatorError =>
  new OperatorError(
    'ResourceUpdateError',
    `${type.kind} ${name} did not keep ${fields.join(', ')}, so CRD ${crdName(type)} is too old; ${REMEDY}`,
  );

/** An edit that would still add a field to the object that the server returned was pruned. */
export function droppedSettings(amendments: readonly Amendment[], changes: readonly Change[]): OperatorError[] {
  return amendments.flatMap(({ type, name, edit }) => {
    const { live, error, action } = changes.find(({ ref }) => ref.kind === type.kind && ref.name === name) ?? {};
    if (!live || error || action === 'ignored') return [];
    const wanted = copy(live);
    edit(wanted);
    const fields = Object.entries(isObject(wanted.spec) ? wanted.spec : {})
      .filter(([key, value]) => value !== undefined && field(live.spec, key) === undefined)
      .map(([key]) => `spec.${key}`);
    return fields.length > 0 ? dropped(type, name, fields) : [];
  });
}

/** A pool is compared by meaning, since a field that is left out has a default. */
export function droppedPoolSettings(
  { writes }: PoolPlan,
  changes: readonly Change[],
  group: ApiGroup,
): OperatorError[] {
  const { IPPool } = storedKinds(group);
  return writes.flatMap(({ pool: { settings } }) => {
    const { live, error, action } =
      changes.find(({ ref }) => ref.kind === IPPool.kind && ref.name === settings.name) ?? {};
    const stored = live && !error && action !== 'ignored' ? readPool(live) : undefined;
    const fields = stored ? differingFields(settings, stored.settings) : [];
    return fields.length > 0 && !fields.includes('cidr') ? dropped(IPPool, settings.name, fields) : [];
  });
}

/** The error of a change, naming the CRD if it was a schema that refused the write. */
export function namingCrd({ ref }: Change, error: Error, group: ApiGroup = STORAGE): Error {
  const type = amendedIn(group).find(({ apiVersion, kind }) => ref.apiVersion === apiVersion && ref.kind === kind);
  // An admission policy refuses with the same code.
  if (!type || !hasCode(error.cause, 422) || !/Unsupported value|Required value|Invalid value/.test(error.message))
    return error;
  return new OperatorError('ResourceUpdateError', `${error.message}; if CRD ${crdName(type)} is too old, ${REMEDY}`);
}

/**
 * Changes when a CRD that was found too old is updated, so that what it dropped is written again. These CRDs are
 * large, and are watched only while a message names them.
 */
export async function schemaState(pass: ReadPass<Installation>): Promise<string> {
  const said = ['Ready', 'Degraded'].map((type) => findCondition(pass.resource, type)?.message).join();
  const states: string[] = [];
  for (const name of AMENDED.map(crdName).filter((one) => said.includes(one))) {
    const [crd] = await pass.view.list({ type: CustomResourceDefinition, name, metadataOnly: true });
    const state = `${name} is at generation ${crd?.metadata.generation ?? 0}`;
    states.push(`${state} ${String(hasLasted(pass, state, SCHEMA_LAG_MS))}`);
  }
  return states.join();
}

export const namesOldCrd = (message: string): boolean => AMENDED.some((type) => message.includes(crdName(type)));
