import { type Condition, findCondition, isTrue, setConditions, type Statement } from '../object/conditions.ts';
import { valueAt } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';

/** Reasons that no retry can cure: someone must edit the resource, or install another operator. */
const DEAD_ENDS = [
  'ConfigError',
  'InvalidConfiguration',
  'InvalidConfigurationError',
  'DowngradeRefused',
  'RolloutHalted',
  'RolledBack',
];

const WORK_PENDING = 'WorkPending';

export interface Pause {
  message: string;
  /** Whether the operator has work that must wait for the end of the pause. */
  holdsWork: boolean;
}

/**
 * A pause holds work back if the resource was not ready when it began, or has been edited since. Condition `Paused`
 * remembers that, so give this the resource as it was before the status is written.
 */
export function pauseOf(resource: KubeObject, message: string): Pause {
  // Under a CRD that drops this field, an edit cannot be ruled out.
  const edited = valueAt(resource, ['status', 'observedGeneration']) !== resource.metadata.generation;
  const paused = findCondition(resource, 'Paused');
  return { message, holdsWork: edited || (paused ? paused.reason === WORK_PENDING : !isTrue(resource, 'Ready')) };
}

/**
 * Adds what generic tools look for, derived from `Available`, `Progressing` and `Degraded`: `Ready` and, only while
 * they hold, `Stalled` and `Paused`. kstatus, and so Flux, reads the first two. A `pause` leaves `Ready` to follow
 * health, unless it holds work back.
 */
export function withSummary(
  conditions: readonly Condition[],
  now: number,
  { pause, ...options }: { heartbeat?: boolean; pause?: Pause | undefined } = {},
): Condition[] {
  const find = (type: string, status: string): Condition | undefined =>
    conditions.find((condition) => condition.type === type && condition.status === status);
  const degraded = find('Degraded', 'True');
  const obstacle = degraded ?? find('Progressing', 'True') ?? find('Available', 'False');
  const { reason, message, observedGeneration } = obstacle ?? find('Available', 'True') ?? {};
  const words = { reason, message, observedGeneration };

  const statements: Statement[] = [
    !obstacle && pause?.holdsWork
      ? { type: 'Ready', status: false, reason: 'Paused', message: pause.message, observedGeneration }
      : { ...words, type: 'Ready', status: !obstacle && !!find('Available', 'True') },
  ];
  if (DEAD_ENDS.includes(degraded?.reason ?? '')) statements.push({ ...words, type: 'Stalled', status: true });
  if (pause) {
    const cause = { reason: pause.holdsWork ? WORK_PENDING : 'Paused', message: pause.message };
    statements.push({ ...cause, type: 'Paused', status: true, observedGeneration });
  } else if (degraded?.reason === 'Paused') statements.push({ ...words, type: 'Paused', status: true });
  const lapsed = ({ type }: Condition): boolean =>
    ['Stalled', 'Paused'].includes(type) && !statements.some((statement) => statement.type === type);
  return setConditions(
    conditions.filter((condition) => !lapsed(condition)),
    statements,
    now,
    options,
  );
}
