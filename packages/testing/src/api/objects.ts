import { parseAllDocuments } from 'yaml';

export interface Metadata {
  name?: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  finalizers?: string[];
  deletionTimestamp?: string;
  [field: string]: unknown;
}

export interface Condition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
  observedGeneration?: number;
}

export interface KubeObject {
  apiVersion?: string;
  kind?: string;
  metadata: Metadata;
  spec?: Record<string, unknown>;
  status?: { conditions?: Condition[]; [field: string]: unknown };
  [field: string]: unknown;
}

/** An object as the API server returns it. */
export interface LiveObject extends KubeObject {
  metadata: Metadata & { name: string; uid: string; resourceVersion: string };
}

export interface WatchEvent<T = LiveObject> {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK' | 'ERROR';
  object: T;
}

export function conditionOf(object: KubeObject | undefined, type: string): Condition | undefined {
  return object?.status?.conditions?.find((condition) => condition.type === type);
}

/** The objects in a YAML stream, with any `List` opened. */
export function parseObjects(yaml: string): KubeObject[] {
  return parseAllDocuments(yaml).flatMap((document) => {
    if (document.errors[0]) throw document.errors[0];
    const object = document.toJS({ maxAliasCount: -1 }) as KubeObject | null;
    if (object === null) return [];
    return object.kind === 'List' ? (object.items as KubeObject[]) : [object];
  });
}

/** A status with each condition as a field of its own: `Degraded: 'True Reason: message'`, or `Degraded: 'False'`. */
export function summariseStatus(object: KubeObject | undefined): Record<string, unknown> {
  const { conditions = [], ...fields } = object?.status ?? {};
  const texts = conditions.map(
    ({ type, status, reason, message = '' }) => [type, reason ? `${status} ${reason}: ${message}` : status] as const,
  );
  return { ...fields, ...Object.fromEntries(texts) };
}
