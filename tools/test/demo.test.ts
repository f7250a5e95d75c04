import { writeFileSync } from 'node:fs';
import { type ControlPlane, startControlPlane } from '@operators/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { bringUp, invitation } from '../src/demo/demo.ts';

let plane: ControlPlane;
beforeAll(async () => {
  plane = await startControlPlane({ controllers: false });
});
afterAll(() => plane.stop());

function row(deployment: string, available: object) {
  const example = plane.sandbox.newPath('example.json');
  const status = { conditions: [{ type: 'Available', ...available }] };
  writeFileSync(
    example,
    JSON.stringify({ apiVersion: 'demo.test/v1', kind: 'Toy', metadata: { name: 'toy' }, status }),
  );
  return {
    title: 'Toy',
    bundle: 'tools/test/idle-operator.mjs',
    deployment,
    example,
    availableAt: '/apis/demo.test/v1/toys/toy',
    prepare: () => plane.addApis([{ apiVersion: 'demo.test/v1', kind: 'Toy', plural: 'toys', namespaced: false }]),
    thingsToTry: [{ what: 'Look', commands: ['kubectl get toys'] }],
  };
}

it('reports an operator Available and says how to reach the cluster', async () => {
  const said: string[] = [];
  const running = await bringUp(plane, [row('idle', { status: 'True' })], { say: (line) => said.push(line) });
  expect(said.at(-1)).toMatch(/^Toy: Available/);
  expect(invitation(plane, running)).toContain(`export KUBECONFIG=${plane.kubeconfig}`);
});

it('gives the conditions of one that never becomes Available', async () => {
  const stuck = row('idle', { status: 'False', reason: 'Quota', message: 'no pods allowed' });
  await expect(bringUp(plane, [stuck], { say: () => {}, timeoutMs: 0 })).rejects.toThrow(
    'Available=False: Quota: no pods allowed',
  );
});

it('gives the log of one that exits', async () => {
  const doomed = row('doomed', { status: 'False' });
  await expect(bringUp(plane, [doomed], { say: () => {} })).rejects.toThrow(/operator exited.*a setting is missing/s);
});
