import { type Component, customType, groupOf, type ResourceType, typeMeta } from '@operators/core';
import { RELATED } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { POPULATOR_SOURCES } from './crds.ts';

export const VolumePopulator: ResourceType = customType(
  'populator.storage.k8s.io/v1beta1',
  'VolumePopulator',
  'Cluster',
);

/** Tells the volume data source validator, where it runs, that someone will fill claims that name these kinds. */
export function populators({ serves, controllerReady }: Model): Component {
  const objects = Object.values(POPULATOR_SOURCES).map(({ apiVersion, kind }) => ({
    ...typeMeta(VolumePopulator),
    metadata: { name: kind.toLowerCase(), labels: RELATED },
    sourceKind: { group: groupOf(apiVersion), kind },
  }));
  return { name: 'populators', objects: serves.populators && controllerReady ? objects : [] };
}
