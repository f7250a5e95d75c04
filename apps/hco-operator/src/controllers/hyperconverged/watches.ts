import type { ResourceType, Watch } from '@operators/core';
import type { Config } from '../../config.ts';
import { HCO_NAME } from '../../names.ts';
import { builtInParts, DATA_FILE_KINDS } from './render/index.ts';

/**
 * One watch for each kind of operand, and for each of `extraKinds`. Other operators' resources are selected by name,
 * and the rest by the label that the Go operator sets too.
 */
export function ownedKinds(config: Config, extraKinds: readonly ResourceType[] = []): Watch[] {
  const labels = { app: HCO_NAME };
  const scoped = (type: ResourceType, namespace = config.OPERATOR_NAMESPACE): Watch =>
    type.namespaced ? { type, namespace } : { type };
  const watches = [
    ...builtInParts(config).map(({ type, name, namespace, reports }) => ({
      ...scoped(type, namespace),
      ...(reports ? { name } : { labels }),
    })),
    ...extraKinds.map((type) => ({ ...scoped(type), labels })),
    ...DATA_FILE_KINDS.map((type) => ({ type, labels })),
  ];
  return [...new Map(watches.map((watch) => [watch.type, watch])).values()];
}
