/** How the operands' conditions become the HyperConverged's. Pure. */
import { type Condition, conditionsOf, field, findCondition, type KubeObject, type Statement } from '@operators/core';

/** What another operator says of its resource. */
export interface OperandReport {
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

export const COMPLETED: Cause = { reason: 'ReconcileCompleted', message: 'Reconcile completed successfully' };

/** For each type of condition: the status that means trouble, and the words for it. */
const UNHEALTHY = [
  { type: 'Available', status: false, reason: 'NotAvailable', words: 'is not available' },
  { type: 'Progressing', status: true, reason: 'Progressing', words: 'is progressing' },
  { type: 'Degraded', status: true, reason: 'Degraded', words: 'is degraded' },
  { type: 'Upgradeable', status: false, reason: 'NotUpgradeable', words: 'is not upgradeable' },
] as const;

function unhealthyConditionsOf({ kind, live }: OperandReport): Statement[] {
  if (conditionsOf(live).length === 0) {
    const cause = { reason: `${kind}Conditions`, message: `${kind} resource has no conditions` };
    return UNHEALTHY.filter(({ type }) => type !== 'Degraded').map(({ type, status }) => ({ type, status, ...cause }));
  }
  return UNHEALTHY.flatMap(({ type, status, reason, words }) => {
    const condition = findCondition(live, type);
    const statement = { type, status, reason: kind + reason };
    if (!condition) return type === 'Available' ? [{ ...statement, message: 'missing "Available" condition' }] : [];
    return condition.status === (status ? 'True' : 'False')
      ? [{ ...statement, message: `${kind} ${words}: ${condition.message ?? ''}` }]
      : [];
  });
}

/** The conditions that mean trouble, by type. When two operands set one type, the later one's is kept. */
export function unhealthyConditions(reports: readonly OperandReport[]): Map<string, Statement> {
  const found = new Map<string, Statement>();
  for (const statement of reports.flatMap(unhealthyConditionsOf)) {
    found.set(statement.type, statement);
    if (statement.type === 'Progressing' && !found.has('Upgradeable'))
      found.set('Upgradeable', { ...statement, type: 'Upgradeable', status: false });
  }
  return found;
}

/** The conditions that are unhealthy because another one is. The first row that holds gives the words. */
const IMPLIED = [
  { type: 'Available', by: 'Degraded', message: 'HCO is not available due to degraded components' },
  { type: 'Upgradeable', by: 'Degraded', message: 'HCO is not Upgradeable due to degraded components' },
  { type: 'Upgradeable', by: 'Progressing', message: 'HCO is not Upgradeable due to progressing components' },
];

/** Available, Progressing, Degraded and Upgradeable: those found unhealthy, those that follow, and the rest as healthy. */
export function aggregate(found: ReadonlyMap<string, Statement>): Statement[] {
  return UNHEALTHY.map(({ type, status }) => {
    const row = IMPLIED.find((row) => row.type === type && found.has(row.by));
    const implied = row && { type, status, reason: `HCO${row.by}`, message: row.message };
    return found.get(type) ?? implied ?? { type, status: !status, ...COMPLETED };
  });
}

/** A sentence for each operand that has not finished its upgrade, which says why. */
export function unfinishedUpgrades(reports: readonly OperandReport[]): string[] {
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

export function healthOf(conditions: readonly Condition[], upgrading: boolean): 'healthy' | 'warning' | 'error' {
  const is = (type: string): boolean =>
    conditions.some((condition) => condition.type === type && condition.status === 'True');
  if (is('Degraded') || (!upgrading && !is('Available'))) return 'error';
  return !is('ReconcileComplete') || (!upgrading && is('Progressing')) ? 'warning' : 'healthy';
}
