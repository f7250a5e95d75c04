import { expect, test } from 'vitest';
import { withSummary } from './summary.ts';

const trio = (available, progressing, degraded) => [
  { type: 'Available', status: available },
  { type: 'Progressing', status: progressing },
  { type: 'Degraded', status: degraded ? 'True' : 'False', reason: degraded },
];
const derived = (conditions) =>
  withSummary(conditions, 0)
    .slice(3)
    .map(({ type, status }) => `${type}=${status}`);

test.each([
  [trio('True', 'False'), ['Ready=True']],
  [trio('True', 'True'), ['Ready=False']],
  [trio('Unknown', 'False'), ['Ready=False']],
  [trio('True', 'False', 'WorkloadFailing'), ['Ready=False']],
  [trio('True', 'False', 'InvalidConfiguration'), ['Ready=False', 'Stalled=True']],
  [trio('True', 'False', 'Paused'), ['Ready=False', 'Paused=True']],
])('%j', (conditions, expected) => {
  expect(derived(conditions)).toEqual(expected);
});

test('Stalled goes when its cause does, and an unchanged summary keeps its times', () => {
  const stalled = withSummary(trio('True', 'False', 'ConfigError'), 0);
  expect(withSummary(stalled, 60_000)).toEqual(stalled);
  expect(derived([...trio('True', 'False'), ...stalled.slice(3)])).toEqual(['Ready=True']);
});
