import { type Condition, setConditions, type Statement } from '../object/conditions.ts';

/** Reasons that no retry can cure: someone must edit the resource, or install another operator. */
const DEAD_ENDS = ['ConfigError', 'InvalidConfiguration', 'InvalidConfigurationError', 'DowngradeRefused'];

/**
 * Adds what generic tools look for, derived from `Available`, `Progressing` and `Degraded`: `Ready` and, only while
 * they hold, `Stalled` and `Paused`. kstatus, and so Flux, reads the first two.
 */
export function withSummary(
  conditions: readonly Condition[],
  now: number,
  options: { heartbeat?: boolean } = {},
): Condition[] {
  const find = (type: string, status: string): Condition | undefined =>
    conditions.find((condition) => condition.type === type && condition.status === status);
  const degraded = find('Degraded', 'True');
  const obstacle = degraded ?? find('Progressing', 'True') ?? find('Available', 'False');
  const { reason, message, observedGeneration } = obstacle ?? find('Available', 'True') ?? {};
  const words = { reason, message, observedGeneration };

  const statements: Statement[] = [{ ...words, type: 'Ready', status: !obstacle && !!find('Available', 'True') }];
  if (DEAD_ENDS.includes(degraded?.reason ?? '')) statements.push({ ...words, type: 'Stalled', status: true });
  if (degraded?.reason === 'Paused') statements.push({ ...words, type: 'Paused', status: true });
  const lapsed = ({ type }: Condition): boolean =>
    ['Stalled', 'Paused'].includes(type) && !statements.some((statement) => statement.type === type);
  return setConditions(
    conditions.filter((condition) => !lapsed(condition)),
    statements,
    now,
    options,
  );
}
