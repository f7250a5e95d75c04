import type { Callbacks } from './callbacks.ts';
import type { RuleTable } from '../merge/rules.ts';
import { isObject, valueAt } from '../object/json.ts';
import type { KubeObject, StringMap } from '../object/types.ts';

/** Labels that are set beside what is rendered, and that are never recorded, so never removed. */
export interface Stamps {
  /** Kept on the object and on its pod template. */
  always?: StringMap;
  /** Set at creation, on the pod template too, and restored on the object when missing. */
  once?: StringMap;
  /** Set whenever the object is updated for another reason. */
  onUpdate?: StringMap;
}

/** How a reconciler's objects are written. */
export interface ApplyPolicy<R extends KubeObject = KubeObject> {
  /** The annotation that holds the last-applied record. */
  recordAnnotation: string;
  /** An existing object on which this annotation is `"true"` is neither updated nor deleted. */
  ignoreAnnotation?: string;
  /** Added to the default rules. */
  rules?: RuleTable;
  /** The field managers of the operator that this one replaces. What they own is not someone else's addition. */
  predecessors?: readonly string[];
  /** `resource` is undefined for what is applied while it is absent. */
  stamps?(this: void, object: KubeObject, resource: R | undefined): Stamps;
  callbacks?: Callbacks;
}

export function isIgnored({ ignoreAnnotation }: Pick<ApplyPolicy, 'ignoreAnnotation'>, live: KubeObject): boolean {
  return ignoreAnnotation !== undefined && live.metadata.annotations?.[ignoreAnnotation] === 'true';
}

export function withLabels<T extends KubeObject>(object: T, labels: StringMap = {}): T {
  if (Object.keys(labels).length === 0) return object;
  return { ...object, metadata: { ...object.metadata, labels: { ...object.metadata.labels, ...labels } } };
}

/** Labels an object and, if it is a workload, its pods. */
export function withLabelsThroughout<T extends KubeObject>(object: T, labels: StringMap = {}): T {
  const template = valueAt(object, ['spec', 'template']);
  const workload = object.apiVersion === 'apps/v1' && isObject(template);
  if (!workload || Object.keys(labels).length === 0) return withLabels(object, labels);
  return {
    ...withLabels(object, labels),
    spec: { ...(object.spec as object), template: withLabels({ metadata: {}, ...template } as KubeObject, labels) },
  };
}
