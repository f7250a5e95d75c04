import { expect, test } from 'vitest';
import { appliedDeployment, checkDefinitions } from './stated.ts';

const inputOf = (object) => ({ name: 'all', sources: new Map([[object, 'a.yaml']]) });
const deployment = (spec) => ({ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'op' }, spec });
const withEnv = (env) => deployment({ template: { spec: { containers: [{ name: 'op', env }] } } });
const apply = (stated, live?) => appliedDeployment(inputOf(stated), stated, live, { clientSide: true });

test.each([
  ['spec.template.spec.containers[0].env[0].value: expected string', withEnv([{ name: 'VERBOSITY', value: 3 }])],
  ['spec.template.spec.containers[0].env: expected array', withEnv({ A: 'b' })],
  ['spec.template: is required', deployment({ replicas: 2 })],
])('a Deployment is refused with %s', async (problem, stated) => {
  await expect(apply(stated)).rejects.toThrow(`a.yaml: Deployment op: ${problem}`);
});

test('a part of a Deployment is enough beside a live one', async () => {
  const live = withEnv([{ name: 'A', value: 'b' }]);
  expect((await apply(deployment({ replicas: 2 }), live)).spec).toEqual({ ...live.spec, replicas: 2 });
});

test('a CRD needs its spec', async () => {
  const crd = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata: { name: 'a.b.c' } };
  await expect(checkDefinitions(inputOf(crd))).rejects.toThrow(
    'a.yaml: CustomResourceDefinition a.b.c: spec: is required',
  );
});
