/** The small objects that go with a workload. They are in Calico's namespace, unless the caller says where. */
import { binding, ConfigMap, PodDisruptionBudget, role, Service, typeMeta } from '@operators/core';
import type { KubeObject, ObjectMeta, PolicyRule, ServicePort, StringMap, Subject } from '@operators/core';
import type { BudgetOverride } from '../../api/installation.ts';
import { inSystem } from '../../names.ts';
import { withMetadata } from './overrides.ts';

export function configMap(name: string, data: StringMap): ConfigMap {
  return { ...typeMeta(ConfigMap), metadata: inSystem(name), data };
}

/** Lets one of the pods be evicted at a time, unless the user says otherwise. */
export function disruptionBudget(
  name: string,
  matchLabels: StringMap,
  override: BudgetOverride = {},
): PodDisruptionBudget {
  const limit = override.spec?.minAvailable === undefined ? { maxUnavailable: 1 } : {};
  const spec = { ...limit, ...override.spec, selector: { matchLabels } };
  return {
    ...typeMeta(PodDisruptionBudget),
    metadata: withMetadata<ObjectMeta>(inSystem(name), override.metadata),
    spec,
  };
}

export function tcp(port: number, targetPort: number | string = port): ServicePort {
  return { port, protocol: 'TCP', targetPort };
}

export function service(name: string, selector: StringMap, port: ServicePort): Service {
  return { ...typeMeta(Service), metadata: inSystem(name), spec: { selector, ports: [port] } };
}

/** A role, and a binding that gives it to one subject. Both are cluster-wide unless `at` has a namespace. */
export function grant(at: ObjectMeta, rules: readonly PolicyRule[], to: Subject, bindingName = at.name): KubeObject[] {
  return [role(at, rules), binding({ ...at, name: bindingName }, [to], { name: at.name })];
}
