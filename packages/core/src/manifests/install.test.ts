import { expect, test } from 'vitest';
import { plainInstall } from './install.ts';
import { allow } from './rbac.ts';

test.each([
  ['its own resources', allow('get', 'example.org', 'sites'), true],
  ['nodes alone', allow('get', '', 'nodes'), false],
])('with a cluster rule for %s, events are allowed everywhere only if it needs that', (_, rule, allowed) => {
  const at = { namespace: 'sites', image: 'image' };
  const crds = [{ spec: { group: 'example.org' } }];
  const objects = plainInstall({ ...at, name: 'sites', crds, rules: [], clusterRules: [rule] }).manifests(at);
  const { rules } = objects.find(({ kind }) => kind === 'ClusterRole');
  expect(rules.some(({ resources }) => resources.includes('events'))).toBe(allowed);
});
