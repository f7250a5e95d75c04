/** The small objects that go with a workload, all in Calico's namespace. */
import { ConfigMap, PodDisruptionBudget, type StringMap, typeMeta } from '@operators/core';
import { inSystem } from '../../names.ts';

export function configMap(name: string, data: StringMap): ConfigMap {
  return { ...typeMeta(ConfigMap), metadata: inSystem(name), data };
}

/** Lets one of the pods be evicted at a time. */
export function disruptionBudget(name: string, matchLabels: StringMap): PodDisruptionBudget {
  const spec = { maxUnavailable: 1, selector: { matchLabels } };
  return { ...typeMeta(PodDisruptionBudget), metadata: inSystem(name), spec };
}
