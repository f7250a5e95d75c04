/** Whatever the operator renders has a pod behind it. The golden files hold every operand. */
import { readFileSync } from 'node:fs';
import { deadEnds, parseObjects } from '@operators/testing';
import { expect, test } from 'vitest';

const golden = (...names) =>
  names.flatMap((name) => parseObjects(readFileSync(new URL(`golden/${name}.yaml`, import.meta.url), 'utf8')));
const everything = golden('manifests-options', 'dense-openshift');

test('on OpenShift and off it, nothing leads nowhere', () => {
  expect(deadEnds(everything)).toEqual([]);
  expect(deadEnds(golden('manifests-options', 'dense'))).toEqual([]);
});

test.each([
  ['virt-artifacts-server', ['ConsoleCLIDownload', 'Route', 'Service']],
  ['kubevirt-aie-webhook', ['MutatingWebhookConfiguration', 'Service']],
  ['kubevirt-apiserver-proxy', ['ConsolePlugin', 'Service']],
  ['hyperconverged-cluster-operator', ['Service', 'ServiceMonitor']],
  ['hyperconverged-cluster-webhook', ['MutatingWebhookConfiguration', 'Service', 'ValidatingWebhookConfiguration']],
])('Deployment %s is what stands behind %j', (name, kinds) => {
  const others = everything.filter(({ kind, metadata }) => kind !== 'Deployment' || metadata.name !== name);
  expect(
    deadEnds(others)
      .map((end) => end.split(' ')[0])
      .sort(),
  ).toEqual(kinds);
});
