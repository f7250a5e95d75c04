import { copy, isObject } from '@operators/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CARRIED, convert } from './conversion.ts';
import { hyperConvergedCrd } from './crd.ts';
import { V1, v1Schema } from './v1.ts';
import { specOf } from './v1beta1.ts';

const V1BETA1 = 'hco.kubevirt.io/v1beta1';
const resource = (spec, apiVersion = V1BETA1, metadata = {}) => ({
  apiVersion,
  kind: 'HyperConverged',
  metadata: { name: 'a', ...metadata },
  spec,
});

const PATTERN_FILLERS = ['1', '02:00:00:00:00:01', '2026-01-02T03:04:05Z'];

/** Any value that a schema of the CRD allows, so that a field added later is covered without a thought. */
function valuesOf(schema) {
  if (schema.enum) return fc.constantFrom(...schema.enum.filter((value) => value !== null));
  if (schema.pattern)
    return fc.constantFrom(...PATTERN_FILLERS.filter((text) => new RegExp(schema.pattern).test(text)));
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, field]) => [name, valuesOf(field)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  if (isObject(schema.additionalProperties))
    return fc.dictionary(fc.constantFrom('a', 'b.c/d'), valuesOf(schema.additionalProperties));
  if (schema.items) return fc.array(valuesOf(schema.items), { maxLength: schema.maxItems ?? 2 });
  return (
    { boolean: fc.boolean(), integer: fc.integer({ min: 10, max: 99 }), object: fc.constant({}) }[schema.type] ??
    fc.constantFrom('x', 'y')
  );
}

/** Without the groups that hold nothing, which mean the same as none. */
function meaning(spec) {
  const groups = ['infra', 'workloads', 'obsoleteCPUs'];
  return Object.fromEntries(
    Object.entries(spec).filter(([key, value]) => !groups.includes(key) || Object.keys(value).length > 0),
  );
}

test('v1beta1 to v1 and back loses nothing', async () => {
  const { schema } = hyperConvergedCrd().spec.versions.find(({ name }) => name === 'v1beta1');
  const v1Spec = v1Schema().shape.spec;
  const property = fc.property(valuesOf(schema.openAPIV3Schema.properties.spec), (given) => {
    const stored = resource(copy(specOf({ spec: copy(given) })), V1BETA1, { annotations: { mine: 'kept' } });
    const v1 = convert(stored, V1);
    // The API server prunes and defaults the v1 object before it comes back.
    const back = convert({ ...v1, spec: copy(v1Spec.parse(v1.spec)) }, V1BETA1);
    const { applicationAwareConfig: quota = specOf({ spec: { applicationAwareConfig: {} } }).applicationAwareConfig } =
      stored.spec;
    expect(back.metadata).toEqual(stored.metadata);
    expect(meaning(convert(v1, V1BETA1).spec)).toEqual(meaning(stored.spec));
    expect(meaning(back.spec)).toEqual(meaning({ ...stored.spec, applicationAwareConfig: quota }));
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});

test('v1 lists only the gates that differ from their defaults, and has no empty group', () => {
  const v1 = convert(resource(specOf({ spec: { featureGates: { videoConfig: false, alignCPUs: true } } })), V1);
  expect(v1.spec.featureGates).toEqual([
    { name: 'alignCPUs', state: 'Enabled' },
    { name: 'videoConfig', state: 'Disabled' },
  ]);
  expect(Object.keys(v1.spec).sort()).toEqual([
    'deployment',
    'featureGates',
    'security',
    'virtualization',
    'workloadSources',
  ]);
  expect(v1.metadata).toEqual({ name: 'a' });
});

test('an edit in v1 wins over what the annotation carries', () => {
  const v1 = convert(
    resource({ tuningPolicy: 'highBurst', mediatedDevicesConfiguration: { mediatedDevicesTypes: ['old'] } }),
    V1,
  );
  v1.spec.virtualization = {
    tuningPolicy: 'annotation',
    mediatedDevicesConfiguration: { mediatedDeviceTypes: ['new'] },
  };
  const { tuningPolicy, mediatedDevicesConfiguration } = convert(v1, V1BETA1).spec;
  expect([tuningPolicy, mediatedDevicesConfiguration]).toEqual(['annotation', { mediatedDeviceTypes: ['new'] }]);
});

test.each(['[]', '{"tuningPolicy":7}', 'nonsense'])('a damaged annotation is named: %s', (text) => {
  expect(() => convert(resource({}, V1, { annotations: { [CARRIED]: text } }), V1BETA1)).toThrow(CARRIED);
});
