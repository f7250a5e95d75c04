import { expect, test } from 'vitest';
import { aggregate, unhealthyConditions } from './operand-health.ts';

function report(kind, changes = {}) {
  const conditions = Object.entries({ Available: 'True', Progressing: 'False', Degraded: 'False', ...changes }).flatMap(
    ([type, status]) => (status ? [{ type, status }] : []),
  );
  return { kind, live: { status: { conditions } } };
}

const FINE = 'ReconcileCompleted';

test.each([
  ['all is well', [report('CDI')], [FINE, FINE, FINE, FINE]],
  ['one says nothing', [{ kind: 'CDI' }], ['CDIConditions', 'CDIConditions', FINE, 'CDIConditions']],
  ['one lacks Available', [report('CDI', { Available: undefined })], ['CDINotAvailable', FINE, FINE, FINE]],
  ['one progresses', [report('CDI', { Progressing: 'True' })], [FINE, 'CDIProgressing', FINE, 'CDIProgressing']],
  ['one is degraded', [report('CDI', { Degraded: 'True' })], ['HCODegraded', FINE, 'CDIDegraded', 'HCODegraded']],
  [
    'two are away',
    [report('CDI', { Available: 'False' }), report('SSP', { Available: 'False' })],
    ['SSPNotAvailable', FINE, FINE, FINE],
  ],
  [
    'one objects to upgrades and a later one progresses',
    [report('CDI', { Upgradeable: 'False' }), report('SSP', { Progressing: 'True' })],
    [FINE, 'SSPProgressing', FINE, 'CDINotUpgradeable'],
  ],
])('when %s', (_, reports, reasons) => {
  const statements = aggregate(unhealthyConditions(reports));
  expect(statements.map(({ reason }) => reason)).toEqual(reasons);
  const healthy = [true, false, false, true];
  expect(statements.map(({ status }) => status)).toEqual(
    reasons.map((reason, index) => (reason === FINE) === healthy[index]),
  );
});
