/** Each patch goes through `kubectl patch --local` and through ours. The results must be the same. */
import { spawnSync } from 'node:child_process';
import { findProgram } from '@operators/testing';
import { expect, test } from 'vitest';
import { PatchError, strategicMergePatch } from '../src/index.ts';

const env = (...names: string[]) => names.map((name) => ({ name, value: name }));
const named = (...names: string[]) => names.map((name) => ({ name }));
const gone = (name: string) => ({ name, $patch: 'delete' });
const dns = ['TCP', 'UDP'].map((protocol) => ({ containerPort: 53, protocol }));
const holding = (containers: object[]) => ({ spec: { template: { spec: { containers } } } });
const deployment = (containers: object[]) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'web' },
  ...holding(containers),
});

function kubectl(target: object, patch: object) {
  const args = ['patch', '--local', '-f', '-', '-o', 'json', '-p', JSON.stringify(patch)];
  const input = JSON.stringify(target);
  return spawnSync(findProgram('kubectl'), args, { input, encoding: 'utf8', env: { KUBECONFIG: '/dev/null' } });
}

const limits = { resources: { limits: { cpu: '1' } } };
/** A container and its patch. Each is named for its case, so that one run of kubectl serves all. */
const CASES: Record<string, [object, object]> = {
  'one port twice, in a new list': [{}, { ports: dns }],
  'one port twice, in an old list': [{ ports: [{ containerPort: 80 }] }, { ports: dns }],
  'the deletion of a port that is there twice': [{ ports: dns }, { ports: [{ containerPort: 53, $patch: 'delete' }] }],
  'a deletion after an addition': [{ env: env('a', 'b') }, { env: [{ name: 'a', value: 'new' }, gone('a')] }],
  'a deletion late in a list': [{ env: env('a', 'b', 'c') }, { env: [...env('c', 'd'), gone('b')] }],
  'a deletion from no list': [{}, { env: [...env('a'), gone('b')] }],
  'a replaced list': [{ env: env('a') }, { env: [...env('c', 'b'), { $patch: 'replace' }] }],
  'a deleted map': [limits, { resources: { $patch: 'delete' } }],
  'a deleted map that is not there': [{}, { resources: { $patch: 'delete' } }],
  'a replaced map': [limits, { resources: { $patch: 'replace', requests: { cpu: '2' } } }],
  'a replaced map that is not there': [{}, { resources: { $patch: 'replace', requests: { cpu: '2' } } }],
  'null, old and new': [limits, { resources: { limits: null, requests: { cpu: null, memory: '1' } } }],
  'retained keys': [limits, { resources: { $retainKeys: ['requests'], requests: { cpu: '2' } } }],
  'an order alone': [{ env: env('a', 'b', 'c') }, { '$setElementOrder/env': named('c', 'a') }],
  'an order with a deletion and an addition': [
    { env: env('a', 'b', 'c') },
    { '$setElementOrder/env': named('d', 'c'), env: [...env('d'), gone('a')] },
  ],
  'a deleted argument': [{ args: ['-a', '-b'] }, { '$deleteFromPrimitiveList/args': ['-a'] }],
};

test('a strategic patch gives what kubectl gives', () => {
  const side = (index: 0 | 1) => Object.entries(CASES).map(([name, pair]) => ({ name, ...pair[index] }));
  const [target, patch] = [deployment(side(0)), holding(side(1))];
  const before = structuredClone([target, patch]);
  expect(strategicMergePatch(target, patch)).toEqual(JSON.parse(kubectl(target, patch).stdout));
  expect([target, patch]).toEqual(before);
});

test.each([
  ['an unknown directive', { resources: { $patch: 'merge' } }],
  ['an item without its key', { env: [{ value: 'a' }] }],
  ['a key that is set but not retained', { resources: { $retainKeys: ['limits'], requests: {} } }],
  ['an order that contradicts the patch', { '$setElementOrder/env': named('b', 'a'), env: env('a', 'b') }],
])('a strategic patch with %s is refused, as by kubectl', (_, fields) => {
  const [target, patch] = [deployment([{ name: 'c', env: env('a'), ...limits }]), holding([{ name: 'c', ...fields }])];
  expect(kubectl(target, patch).status).toBe(1);
  expect(() => strategicMergePatch(target, patch)).toThrow(PatchError);
});
