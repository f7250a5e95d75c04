import { expect, test } from 'vitest';
import { spreadProblems } from './pod.ts';

test('pods may be spread over a topology once as a demand and once as a wish', () => {
  const demand = { maxSkew: 3, topologyKey: 'rack', whenUnsatisfiable: 'DoNotSchedule' };
  const wish = { ...demand, maxSkew: 1, whenUnsatisfiable: 'ScheduleAnyway' };
  expect(spreadProblems('spread', [demand, wish, { ...demand, topologyKey: 'row' }])).toEqual([]);
  expect(spreadProblems('spread', [demand, wish, { ...demand, maxSkew: 2 }]).map(({ field }) => field)).toEqual([
    'spread[0].topologyKey',
    'spread[2].topologyKey',
  ]);
});
