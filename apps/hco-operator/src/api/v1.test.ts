import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { renderFile } from '@operators/core';
import { expect, onTestFinished, test } from 'vitest';
import { hcoOperator } from '../operator.ts';
import { V1 } from './v1.ts';

function render(spec) {
  const folder = mkdtempSync(join(tmpdir(), 'hco-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'v1.json');
  const metadata = { name: 'kubevirt-hyperconverged' };
  writeFileSync(file, JSON.stringify({ apiVersion: V1, kind: 'HyperConverged', metadata, spec }));
  return renderFile(hcoOperator, file);
}

test.each([
  [
    'spec.deployment.applicationAwareConfig.enabled: no such field',
    { deployment: { applicationAwareConfig: { enabled: true } } },
  ],
  ['spec.evictionStrategy: no such field', { evictionStrategy: 'None' }],
  ['spec.storage: expected object', { storage: 'fast' }],
  ['spec.featureGates: expected array', { featureGates: { alignCPUs: true } }],
  ['spec.featureGates[0].name: no such feature gate', { featureGates: [{ name: 'alignCpus' }] }],
  ['spec.featureGates[0].state: ', { featureGates: [{ name: 'alignCPUs', state: 'Off' }] }],
  ['spec.security.certConfig.ca.duration: "30d"', { security: { certConfig: { ca: { duration: '30d' } } } }],
  ['spec.networking.kubeSecondaryDNSNameServerIP: "::1"', { networking: { kubeSecondaryDNSNameServerIP: '::1' } }],
])('a v1 file is refused with %s', async (message, spec) => {
  await expect(render(spec)).rejects.toThrow(message);
});

test('a sound v1 file is converted', async () => {
  const objects = await render({ deployment: { applicationAwareConfig: { enable: true } } });
  expect(objects.map(({ kind }) => kind)).toContain('AAQ');
});
