/** What sets v1.65 apart from v1.66, beside what golden/v1.65.yaml shows. */
import { crdLacks, renderResources } from '@operators/core';
import { expect, test } from 'vitest';
import { operandCrds } from '../../../api/operand-crds.ts';
import { cdiOperator } from '../../../operator.ts';
import { lineOf } from '../../../release.ts';

const apiVersion = 'cdi.kubevirt.io/v1beta1';

test("v1.65's CRDs lack the fields that v1.66 added, and no other", () => {
  const [older, newer] = ['v1.65.0', 'v1.66.0'].map((version) => operandCrds(lineOf(version)));
  const lacking = newer.flatMap((crd, index) =>
    crdLacks(older[index], crd)
      .filter((lack) => lack.startsWith('spec.'))
      .map((field) => `${crd.spec.names.kind} ${field}`),
  );
  expect(lacking).toEqual([
    'DataVolume spec.source.http.insecureSkipVerify',
    'DataVolume spec.source.vddk.certConfigMap',
    'DataImportCron spec.template.spec.source.http.insecureSkipVerify',
    'DataImportCron spec.template.spec.source.vddk.certConfigMap',
    'CDIConfig spec.webhookPvcRendering',
    'VolumeImportSource spec.source.http.insecureSkipVerify',
    'VolumeImportSource spec.source.vddk.certConfigMap',
  ]);
});

test.each([
  ['v1.65.0', {}, false],
  ['v1.65.0', { featureGates: ['WebhookPvcRendering'], webhookPvcRendering: 'Disabled' }, true],
  ['v1.66.0', {}, true],
  ['v1.66.0', { featureGates: ['WebhookPvcRendering'], webhookPvcRendering: 'Disabled' }, false],
])('under %s with the settings %j, whether there is a PVC webhook is %s', async (OPERATOR_VERSION, spec, expected) => {
  const cluster = [
    { apiVersion, kind: 'CDI', metadata: { name: 'cdi' }, spec: {} },
    { apiVersion, kind: 'CDIConfig', metadata: { name: 'config' }, spec },
  ];
  const objects = await renderResources(cdiOperator, cluster, { env: { OPERATOR_VERSION } });
  expect(objects.some(({ metadata }) => metadata.name === 'cdi-api-pvc-mutate')).toBe(expected);
});
