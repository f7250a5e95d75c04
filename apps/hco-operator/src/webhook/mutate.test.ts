import { expect, test, vi } from 'vitest';
import { FINALIZER } from '../names.ts';
import { mutate } from './mutate.ts';

const mutated = (version, operation, fields, warn) =>
  mutate({ operation, warn, object: { apiVersion: `hco.kubevirt.io/${version}`, metadata: {}, ...fields } }).spec;

test('fills in only what is absent', () => {
  const annotations = { 'cdi.kubevirt.io/storage.bind.immediate.requested': 'true' };
  const spec = {
    dataImportCronTemplates: [{ spec: { importsToKeep: 0 } }, {}],
    mediatedDevicesConfiguration: { nodeMediatedDeviceTypes: [{ mediatedDevicesTypes: ['a'] }] },
  };
  expect(mutated('v1beta1', 'UPDATE', { spec, status: { infrastructureHighlyAvailable: false } })).toEqual({
    dataImportCronTemplates: [
      { metadata: { annotations }, spec: { importsToKeep: 0, retentionPolicy: 'None' } },
      { metadata: { annotations } },
    ],
    mediatedDevicesConfiguration: {
      nodeMediatedDeviceTypes: [{ mediatedDevicesTypes: ['a'], mediatedDeviceTypes: ['a'] }],
    },
    evictionStrategy: 'None',
  });
});

test('in v1 it uses the groups, and drops highBurst with a warning', () => {
  const warn = vi.fn();
  expect(mutated('v1', 'CREATE', { spec: { virtualization: { tuningPolicy: 'highBurst' } } }, warn)).toEqual({
    virtualization: { ksmConfiguration: {} },
  });
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('spec.virtualization.tuningPolicy is dropped'));
});

test('a restored resource does not get KSM back', () => {
  expect(mutated('v1beta1', 'CREATE', { metadata: { finalizers: [FINALIZER] }, spec: {} })).toEqual({});
});
