import { expect, test } from 'vitest';
import { RESTORE } from './restore.ts';

test.each([
  [['IPPool', 'PodDisruptionBudget'], undefined, 300_000],
  [['IPPool'], [{ cidr: '10.0.0.0/16' }], undefined],
  [['IPPool', 'Secret'], undefined, undefined],
  [['DaemonSet'], undefined, undefined],
])('a restore that lacks %j, with the pools %j, is awaited for %s ms', (kinds, ipPools, patienceMs) => {
  const missing = kinds.map((kind) => ({ kind }));
  expect(RESTORE.patienceMs(missing, { spec: { calicoNetwork: { ipPools } } })).toBe(patienceMs);
});
