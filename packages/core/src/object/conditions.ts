import { field, isList, valueAt } from './json.ts';
import { timestamp } from './meta.ts';
import type { KubeObject } from './types.ts';
import { MOST_NAMED, someOf } from './words.ts';

export interface Condition {
  type: string;
  /** `True`, `False` or `Unknown`. */
  status: string;
  reason?: string;
  message?: string;
  observedGeneration?: number;
  lastTransitionTime?: string;
  lastHeartbeatTime?: string;
}

/** What a condition should say, without its times. */
export interface Statement {
  type: string;
  status: boolean | 'Unknown';
  reason?: string | undefined;
  message?: string | undefined;
  observedGeneration?: number | undefined;
}

export function conditionsOf(object: KubeObject | undefined): readonly Condition[] {
  const conditions = valueAt(object, ['status', 'conditions']);
  return isList(conditions) ? conditions.filter((one): one is Condition => typeof field(one, 'type') === 'string') : [];
}

export function findCondition(object: KubeObject | undefined, type: string): Condition | undefined {
  return conditionsOf(object).find((condition) => condition.type === type);
}

export function isTrue(object: KubeObject | undefined, type: string): boolean {
  return findCondition(object, type)?.status === 'True';
}

/**
 * Sets conditions in place, and adds new ones at the end. One that says what it said before keeps its times, so that
 * an unchanged status is not written. `lastTransitionTime` moves only with `status`.
 */
export function setConditions(
  current: readonly Condition[] | undefined,
  statements: readonly Statement[],
  now: number,
  options: { heartbeat?: boolean } = {},
): Condition[] {
  const conditions = new Map(current?.map((condition) => [condition.type, condition]));
  for (const { type, status: truth, reason, message, observedGeneration } of statements) {
    const status = truth === 'Unknown' ? truth : truth ? 'True' : 'False';
    const old = conditions.get(type);
    const sameWords = (old?.reason ?? '') === (reason ?? '') && (old?.message ?? '') === (message ?? '');
    if (old?.status === status && sameWords && old.observedGeneration === observedGeneration) continue;
    conditions.set(type, {
      type,
      status,
      ...(reason !== undefined && { reason }),
      ...(message !== undefined && { message }),
      ...(observedGeneration !== undefined && { observedGeneration }),
      lastTransitionTime: (old?.status === status ? old.lastTransitionTime : undefined) ?? timestamp(now),
      ...(options.heartbeat && { lastHeartbeatTime: timestamp(now) }),
    });
  }
  return [...conditions.values()];
}

/** Several messages as one, short enough for a condition. */
export function joinMessages(messages: readonly string[]): string {
  return someOf([...new Set(messages)], MOST_NAMED, '; ');
}
