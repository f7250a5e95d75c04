import { expect, test } from 'vitest';
import { accountSubject, allow, binding, role } from '../../manifests/rbac.ts';
import { bindingsOf, grants } from './grants.ts';

const account = { name: 'operator', namespace: 'home' };
const self = [accountSubject('operator', 'home')];
const right = { verb: 'update', group: 'apps', resource: 'deployments', namespace: 'home', name: 'web' };
const rule = allow('update', 'apps', 'deployments');
const [wide, local, elsewhere] = [undefined, 'home', 'away'].map((namespace) => ({ name: 'x', namespace }));

test.each([
  ['a ClusterRole', true, [role(wide, [rule]), binding(wide, self)]],
  ['a Role', true, [role(local, [rule]), binding(local, [accountSubject('operator')])]],
  ['a ClusterRole bound here', true, [role(wide, [rule]), binding(local, self, { kind: 'ClusterRole' })]],
  ['wildcards', true, [role(wide, [allow('*', '*', '*')]), binding(wide, self)]],
  ['a group', true, [role(wide, [rule]), binding(wide, [{ kind: 'Group', name: 'system:serviceaccounts:home' }])]],
  [
    'a user',
    true,
    [role(wide, [rule]), binding(wide, [{ kind: 'User', name: 'system:serviceaccount:home:operator' }])],
  ],
  ['its name', true, [role(wide, [allow('update', 'apps', 'deployments', 'web')]), binding(wide, self)]],
  ['another name', false, [role(wide, [allow('update', 'apps', 'deployments', 'db')]), binding(wide, self)]],
  ['another verb', false, [role(wide, [allow('patch', 'apps', 'deployments')]), binding(wide, self)]],
  ['another namespace', false, [role(elsewhere, [rule]), binding(elsewhere, self)]],
  ["another namespace's account", false, [role(wide, [rule]), binding(wide, [accountSubject('operator', 'away')])]],
  ['a binding without its role', false, [role(local, [rule]), binding(wide, self)]],
])('%s gives the right: %s', (_, expected, objects) => {
  expect(bindingsOf(account, objects).some((one) => grants(one, objects, right))).toBe(expected);
});
