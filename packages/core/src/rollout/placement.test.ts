import { expect, test } from 'vitest';
import { fits } from './placement.ts';

const node = (...taints) => ({ metadata: { name: 'a', labels: { zone: 'z1', size: '8' } }, spec: { taints } });
const requiring = (key, operator, ...values) => ({ terms: [{ matchExpressions: [{ key, operator, values }] }] });

test.each([
  [{ nodeSelector: { zone: 'z1' } }, true],
  [{ nodeSelector: { zone: 'z1', rack: 'r1' } }, false],
  [requiring('zone', 'In', 'z0', 'z1'), true],
  [requiring('zone', 'NotIn', 'z1'), false],
  [requiring('rack', 'NotIn', 'r1'), true],
  [requiring('constructor', 'Exists'), false],
  [requiring('zone', 'DoesNotExist'), false],
  [requiring('size', 'Gt', '10'), false],
  [requiring('size', 'Lt', '10'), true],
  [{ terms: [{}] }, false],
  [{ terms: [{}, { matchFields: [{ key: 'metadata.name', operator: 'In', values: ['a'] }] }] }, true],
])('%j fits: %s', (placement, expected) => {
  expect(fits(placement, node())).toBe(expected);
});

test('a running pod leaves only for NoExecute, and a new one is kept off by NoSchedule too', () => {
  const tainted = (effect, key = 'gpu') => node({ key, value: 'yes', effect });
  expect([fits({}, tainted('NoSchedule')), fits({}, tainted('NoSchedule'), true)]).toEqual([true, false]);
  const stays = (toleration) => fits({ tolerations: [toleration] }, tainted('NoExecute'));
  const tolerations = [
    { operator: 'Exists' },
    { key: 'gpu', value: 'yes' },
    { key: 'gpu' },
    { operator: 'Exists', effect: 'NoSchedule' },
  ];
  expect(tolerations.map(stays)).toEqual([true, true, false, false]);
  expect(fits({}, tainted('NoExecute', 'node.kubernetes.io/not-ready'))).toBe(true);
});
