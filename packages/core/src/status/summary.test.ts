import { expect, test } from 'vitest';
import { pauseOf, withSummary } from './summary.ts';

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

test('a pause leaves Ready true until it holds an edit back, and remembers that edit', () => {
  const next = (conditions, generation, observedGeneration) => {
    const resource = { metadata: { generation }, status: { conditions, observedGeneration } };
    return withSummary(conditions, 0, { pause: pauseOf(resource, 'held') });
  };
  const said = (conditions) => conditions.slice(3).map(({ type, status }) => `${type}=${status}`);
  const paused = next(withSummary(trio('True', 'False'), 0), 1, 1);
  expect(said(next(paused, 1, 1))).toEqual(['Ready=True', 'Paused=True']);
  expect(said(next(paused, 1, undefined))).toEqual(['Ready=False', 'Paused=True']);
  const edited = next(next(paused, 2, 1), 2, 2);
  expect(said(edited)).toEqual(['Ready=False', 'Paused=True']);
  expect(derived(edited)).toEqual(['Ready=True']);
});
