/** How the operands' conditions become the HyperConverged's. Pure. */
import {
  type Condition,
  conditionsOf,
  field,
  findCondition,
  type KubeObject,
  setConditions,
  type Statement,
  withSummary,
} from '@operators/core';

/** What another operator says of its resource. */
export interface Report {
  kind: string;
  live: KubeObject | undefined;
  /** The version that it must reach for an upgrade to end, if any, and the field of its status that tells. */
  wanted: string;
  versionField: string;
}

export interface Cause {
  reason: string;
  message: string;
}

export const TYPES = ['ReconcileComplete', 'Available', 'Progressing', 'Degraded', 'Upgradeable'] as const;
export const TAINTED = 'TaintedConfiguration';
export const UPGRADING = 'HCOUpgrading';
export const COMPLETED: Cause = { reason: 'ReconcileCompleted', message: 'Reconcile completed successfully' };

const initial = ['Unknown', false, true, false, 'Unknown'] as const;
export const INITIAL: readonly Statement[] = TYPES.map((type, index) => ({
  type,
  status: initial[index] ?? 'Unknown',
  reason: 'Init',
  message: 'Initializing HyperConverged cluster',
}));
export const UNKNOWN: readonly Statement[] = TYPES.map((type) => ({
  type,
  status: 'Unknown',
  reason: 'StatusUnknown',
  message: 'Unknown Status',
}));

/** The status that is bad news, for each type, and the words for it. */
const BAD_NEWS = [
  { type: 'Available', status: false, reason: 'NotAvailable', words: 'is not available' },
  { type: 'Progressing', status: true, reason: 'Progressing', words: 'is progressing' },
  { type: 'Degraded', status: true, reason: 'Degraded', words: 'is degraded' },
  { type: 'Upgradeable', status: false, reason: 'NotUpgradeable', words: 'is not upgradeable' },
] as const;

function complaintsOf({ kind, live }: Report): Statement[] {
  if (conditionsOf(live).length === 0) {
    const cause = { reason: `${kind}Conditions`, message: `${kind} resource has no conditions` };
    return BAD_NEWS.filter(({ type }) => type !== 'Degraded').map(({ type, status }) => ({ type, status, ...cause }));
  }
  return BAD_NEWS.flatMap(({ type, status, reason, words }) => {
    const condition = findCondition(live, type);
    const statement = { type, status, reason: kind + reason };
    if (!condition) return type === 'Available' ? [{ ...statement, message: 'missing "Available" condition' }] : [];
    return condition.status === (status ? 'True' : 'False')
      ? [{ ...statement, message: `${kind} ${words}: ${condition.message ?? ''}` }]
      : [];
  });
}

/** The bad news, by type. Of two operands, the later has the last word. */
export function complaints(reports: readonly Report[]): Map<string, Statement> {
  const found = new Map<string, Statement>();
  for (const statement of reports.flatMap(complaintsOf)) {
    found.set(statement.type, statement);
    if (statement.type === 'Progressing' && !found.has('Upgradeable'))
      found.set('Upgradeable', { ...statement, type: 'Upgradeable', status: false });
  }
  return found;
}

/** Available, Progressing, Degraded and Upgradeable: the complaints, what follows from them, and good news for the rest. */
export function aggregate(found: ReadonlyMap<string, Statement>): Statement[] {
  const because = (state: string, reason: string, what: string): Cause => ({
    reason,
    message: `HCO is not ${what} due to ${state} components`,
  });
  const implied: Record<string, Cause> = found.has('Degraded')
    ? {
        Available: because('degraded', 'HCODegraded', 'available'),
        Upgradeable: because('degraded', 'HCODegraded', 'Upgradeable'),
      }
    : found.has('Progressing')
      ? { Upgradeable: because('progressing', 'HCOProgressing', 'Upgradeable') }
      : {};
  return BAD_NEWS.map(
    ({ type, status }) =>
      found.get(type) ?? (implied[type] ? { type, status, ...implied[type] } : { type, status: !status, ...COMPLETED }),
  );
}

/** Why each operand that has not finished upgrading has not. */
export function laggards(reports: readonly Report[]): string[] {
  return reports.flatMap(({ kind, live, wanted, versionField }) => {
    const found = field(live?.status, versionField);
    if (wanted && found !== wanted)
      return [
        `${kind} reports ${typeof found === 'string' && found ? `version ${found}` : 'no version'}, and ${wanted} is wanted`,
      ];
    const missing = ['Available', 'Progressing', 'Degraded'].filter((type) => !findCondition(live, type));
    return missing.length > 0 ? [`${kind} does not report ${missing.join(', ')}`] : [];
  });
}

export type Health = 'healthy' | 'warning' | 'error';

export function healthOf(conditions: readonly Condition[], upgrading: boolean): Health {
  const is = (type: string): boolean =>
    conditions.some((condition) => condition.type === type && condition.status === 'True');
  if (is('Degraded') || (!upgrading && !is('Available'))) return 'error';
  return !is('ReconcileComplete') || (!upgrading && is('Progressing')) ? 'warning' : 'healthy';
}

/** The API server refuses a longer message, and with it the whole status. */
const LONGEST_MESSAGE = 4096;

/**
 * Sets conditions, and with them the summary that generic tools read. `obstacle` is what the summary should say in
 * place of the operands' news; the five standard conditions keep the words that people's scripts match.
 */
export function stated(
  resource: KubeObject,
  statements: readonly Statement[],
  now: number,
  obstacle?: Cause,
): Condition[] {
  const observedGeneration = resource.metadata.generation;
  const complete = (statement: Statement): Statement => ({
    ...statement,
    message: statement.message?.slice(0, LONGEST_MESSAGE),
    observedGeneration,
  });
  const conditions = setConditions(conditionsOf(resource), statements.map(complete), now);
  const summarised = withSummary(
    obstacle ? setConditions(conditions, [complete({ type: 'Degraded', status: true, ...obstacle })], now) : conditions,
    now,
  );
  const degraded = conditions.find(({ type }) => type === 'Degraded');
  return summarised.flatMap((condition) => (condition.type === 'Degraded' ? (degraded ?? []) : condition));
}
