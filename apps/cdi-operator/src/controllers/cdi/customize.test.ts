import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { readCustomization } from './customize.ts';

const deployment = (args: string[]) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'cdi-apiserver', namespace: 'cdi' },
  spec: {
    selector: {},
    template: { metadata: {}, spec: { containers: [{ name: 'cdi-apiserver', image: 'a', args }] } },
  },
});
const patch = (text: string, rest = {}) => ({
  resourceType: '*',
  resourceName: '*',
  type: 'merge',
  patch: text,
  ...rest,
});
const apply = (given: object, live = deployment([])) =>
  readCustomization(given, new Map([['cdi-apiserver', live]])).customize(deployment(['-v=1']));

test('shorter patches apply first, and the resource keeps its order', () => {
  const patches = [patch('{"spec":{"replicas":100}}'), patch('{"spec":{"replicas":2}}')];
  const given = structuredClone(patches);
  expect(apply({ patches }).spec.replicas).toBe(100);
  expect(patches).toEqual(given);
});

test('type and name match whatever their case, and an object that nothing matches is untouched', () => {
  const text = '{"spec":{"paused":true}}';
  expect(
    apply({ patches: [patch(text, { resourceType: 'DEPLOYMENT', resourceName: 'CDI-APIServer' })] }).spec.paused,
  ).toBe(true);
  expect(apply({ patches: [patch(text, { resourceType: 'Service' })] })).toEqual(deployment(['-v=1']));
});

test('a JSON patch makes missing parents, and may remove what is not there', () => {
  const text = '[{"op":"add","path":"/metadata/labels/a~1b","value":"c"},{"op":"remove","path":"/spec/nothing"}]';
  expect(apply({ patches: [patch(text, { type: 'json' })] }).metadata.labels).toEqual({ 'a/b': 'c' });
});

test.each([
  [[], ['-a', '-b', '1']],
  [
    ['-b', '1', '-a'],
    ['-b', '1', '-a'],
  ],
  [
    ['-b', '2', '-a'],
    ['-a', '-b', '1'],
  ],
  [
    ['-b', '1'],
    ['-a', '-b', '1'],
  ],
])('with live arguments %j, flags become %j', (live, args) => {
  expect(apply({ flags: { api: { B: '1', a: '' } } }, deployment(live)).spec.template.spec.containers[0].args).toEqual(
    args,
  );
});

test('the identifier is the hash of the JSON that Go prints', () => {
  const given = { flags: { uploadProxy: {}, api: { 10: '<&>', 9: '' } }, patches: [patch('{}')] };
  const printed =
    '{"patches":[{"resourceName":"*","resourceType":"*","patch":"{}","type":"merge"}],' +
    '"flags":{"api":{"10":"\\u003c\\u0026\\u003e","9":""}}}';
  expect(apply(given).metadata.annotations).toEqual({ 'cdi.kubevirt.io/customizer-identifier': hash('sha1', printed) });
});

test.each([
  ['merge', '{"__proto__":{"polluted":true},"spec":{"__proto__":{"polluted":true}}}'],
  ['strategic', '{"__proto__":{"polluted":true},"constructor":{"prototype":{"polluted":true}}}'],
])('a %s patch that names __proto__ changes nothing else', (type, text) => {
  const patched = apply({ patches: [patch(text, { type })] });
  expect([{}.polluted, patched.polluted, patched.spec.polluted]).toEqual([undefined, undefined, undefined]);
  expect(patched.spec.template).toEqual(deployment(['-v=1']).spec.template);
});

const PLACE = 'spec.customizeComponents.patches';

test('every bad patch is named by its place in the resource', () => {
  const patches = [patch('{"a very long and broken one'), patch('{}'), patch('[]'), patch('{}', { type: '' })];
  for (const end of ['[0].patch', '[2].patch', '[3].type']) expect(() => apply({ patches })).toThrow(PLACE + end);
});

function outcomeOf(...patches: object[]) {
  const { customize, patchWarnings } = readCustomization({ patches }, new Map());
  const { spec } = customize(deployment([]));
  return { spec, warnings: patchWarnings().map(({ field, message }) => `${field.replace(PLACE, '')}: ${message}`) };
}

test('a malformed patch that matches no object is only warned of', () => {
  expect(
    outcomeOf(patch('{', { resourceType: 'DaemonSet', resourceName: 'x' }), patch('{"spec":{"replicas":2}}')),
  ).toEqual({
    spec: { ...deployment([]).spec, replicas: 2 },
    warnings: [
      '[0].patch: it is ignored, since no DaemonSet named x can be patched',
      '[0].patch: it is not valid JSON',
    ],
  });
});

test.each([
  ['json', '[{"op":"add","path":"/spec/Replicas","value":2}]', 2, []],
  ['merge', '{"SPEC":{"REPLICAS":2}}', 2, []],
  [
    'strategic',
    '{"spec":{"Replicas":2}}',
    1,
    ['[1].patch: spec.Replicas loses to the same field in its proper letter case'],
  ],
  [
    'merge',
    '{"spec":{"replicass":2}}',
    1,
    ['[1].patch: spec.replicass is ignored, since Deployment has no such field'],
  ],
])('after a replica count of 1, the %s patch %s leaves %d', (type, text, replicas, warnings) => {
  expect(outcomeOf(patch('{"spec":{"replicas":1}}'), patch(text, { type }))).toEqual({
    spec: { ...deployment([]).spec, replicas },
    warnings,
  });
});

test("fields in lists match in any letter case too, and a map's keys keep theirs", () => {
  const spec = { NodeSelector: { Name: 'a' }, containers: [{ name: 'cdi-apiserver', Env: [{ NAME: 'A' }] }] };
  const text = JSON.stringify({ spec: { template: { spec } } });
  expect(outcomeOf(patch(text, { type: 'strategic' })).spec.template.spec).toEqual({
    nodeSelector: { Name: 'a' },
    containers: [{ name: 'cdi-apiserver', image: 'a', args: [], env: [{ name: 'A' }] }],
  });
});

test('a replacement of a map that is not there is dropped, as by Kubernetes, and warned of', () => {
  const container = { name: 'cdi-apiserver', resources: { $patch: 'replace', limits: { cpu: '1' } } };
  const text = JSON.stringify({ spec: { template: { spec: { containers: [container] } } } });
  expect(outcomeOf(patch(text, { type: 'strategic' }))).toEqual({
    spec: deployment([]).spec,
    warnings: [
      '[0].patch: spec.template.spec.containers.resources is ignored, since there is nothing to replace; remove its $patch',
    ],
  });
});
