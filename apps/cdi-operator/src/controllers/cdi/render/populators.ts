import { type Component, groupOf, typeMeta } from '@operators/core';
import { RELATED } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { POPULATOR_SOURCES, VolumePopulator } from '../../../api/operand-crds.ts';

/** Tells the volume data source validator, where it runs, that someone will fill claims that name these kinds. */
export function populators({ serves, controllerReady }: Model): Component {
  const objects = Object.values(POPULATOR_SOURCES).map(({ apiVersion, kind }) => ({
    ...typeMeta(VolumePopulator),
    metadata: { name: kind.toLowerCase(), labels: RELATED },
    sourceKind: { group: groupOf(apiVersion), kind },
  }));
  return { name: 'populators', objects: serves.populators && controllerReady ? objects : [] };
}
