/**
 * Deletes the old group's CRDs from a new cluster that turns out to be in v3 mode. Left there, they would send
 * tigera/operator and calicoctl to the wrong group.
 */
import { applierOf, crdName, CustomResourceDefinition, hasCode, isTerminating } from '@operators/core';
import type { ResourceType } from '@operators/core';
import { markedAge } from '../../common/crds/marks.ts';
import { type CrdTools, refusalOf, type Upkeep } from './upkeep.ts';

/** Deleting a CRD deletes its objects, so nothing that was read earlier is trusted. */
export async function removeUnusedCrd(tools: CrdTools, type: ResourceType, line: string): Promise<Upkeep> {
  const { view, writer, log } = tools;
  const live = await view.fetch(CustomResourceDefinition, { name: crdName(type) });
  if (!live || isTerminating(live)) return { live: undefined };
  const applier = applierOf(live);
  if (applier !== undefined || markedAge(live, line) === undefined) {
    const why = `${applier ?? 'someone else'} has written it; delete it yourself`;
    return { live, hold: { why, objects: [], isFinal: true } };
  }
  try {
    const objects = await view.fetchAll(type, { metadataOnly: true });
    if (objects.length > 0) return { live, hold: { why: 'it has objects now', objects: objects.slice(0, 1) } };
    await writer.delete(CustomResourceDefinition, live, { ifUnchanged: true });
  } catch (error) {
    if (!hasCode(error, 403, 422)) throw error;
    return { live, hold: refusalOf('delete', error) };
  }
  log.info(`CRD ${live.metadata.name} was unused, and was deleted`);
  return { live: undefined };
}
