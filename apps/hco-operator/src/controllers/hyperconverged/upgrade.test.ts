import { expect, test } from 'vitest';
import { builtInUpgradePatches } from './data/upgrade-patches.ts';
import { patchedSpec, stepsFrom } from './upgrade.ts';

const steps = (from, keepMtq = false) => stepsFrom(from, builtInUpgradePatches(), keepMtq);

test('a gate moves into the spec only where it differs from the default', () => {
  const featureGates = {
    enableCommonBootImageImport: false,
    deployVmConsoleProxy: false,
    nonRoot: true,
    alignCPUs: true,
  };
  expect(patchedSpec({ featureGates }, steps('1.14.0-rc.1'))).toEqual({
    enableCommonBootImageImport: false,
    featureGates: { alignCPUs: true },
  });
  expect(patchedSpec({ featureGates }, steps('1.15.0'))).toEqual({ featureGates });
});

test.each([true, false])('MTQ keeps its gate and its CRD: %s', (keep) => {
  const { featureGates } = patchedSpec({ featureGates: { enableManagedTenantQuota: true } }, steps('1.13.0', keep));
  const removed = steps('1.13.0', keep).removals.map(({ target }) => target.name);
  expect(['enableManagedTenantQuota' in featureGates, !removed.includes('mtqs.mtq.kubevirt.io')]).toEqual([keep, keep]);
});

test('a version that cannot be compared, and a patch that does not apply, are named', () => {
  expect(() => steps('latest')).toThrow('status.versions: cannot upgrade from "latest"');
  expect(() => patchedSpec({}, steps('1.10.1'))).toThrow('the upgrade patch for versions >=1.10.0 <1.11.0');
});
