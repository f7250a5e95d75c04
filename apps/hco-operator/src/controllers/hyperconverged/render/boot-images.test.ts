import { expect, test } from 'vitest';
import { specOf } from '../../../api/v1beta1.ts';
import { ARCHITECTURES, bootImages } from './boot-images.ts';

const template = (name, { url = 'docker://fedora', annotations, schedule = '' } = {}) => ({
  metadata: { name, annotations },
  spec: { managedDataSource: name, schedule, template: { spec: { source: { registry: { url } } } } },
});
const BUILT_IN = template('fedora', { annotations: { [ARCHITECTURES]: 'arm64,amd64' } });
const multiArch = { featureGates: { enableMultiArchBootImageImport: true } };

const images = (spec) =>
  bootImages({
    spec: specOf({ spec }),
    data: { bootImages: [BUILT_IN] },
    schedule: '1 2/12 * * *',
    nodes: { workloadArchitectures: ['amd64'] },
  });

test('built-in images take the schedule and the namespace, and are sorted in among the added ones', () => {
  expect(images({ commonBootImageNamespace: 'images', dataImportCronTemplates: [template('alma')] })).toMatchObject([
    { metadata: { name: 'alma' }, builtIn: false },
    {
      metadata: { name: 'fedora', namespace: 'images' },
      spec: { schedule: '1 2/12 * * *', importsToKeep: 1 },
      builtIn: true,
    },
  ]);
});

test('an entry of the same name replaces the spec, merges annotations, and inherits an empty schedule', () => {
  const [image] = images({
    dataImportCronTemplates: [template('fedora', { url: 'docker://mirror', annotations: { a: 'b' } })],
  });
  expect(image).toMatchObject({
    modified: true,
    metadata: { annotations: { a: 'b', [ARCHITECTURES]: 'arm64,amd64' } },
    spec: { schedule: '1 2/12 * * *' },
  });
  expect(image.spec.template.spec.source.registry.url).toBe('docker://mirror');
});

test('an annotation or the switch turns a built-in image off', () => {
  expect(
    images({
      dataImportCronTemplates: [
        { metadata: { name: 'fedora', annotations: { 'dataimportcrontemplate.kubevirt.io/enable': 'False' } } },
      ],
    }),
  ).toEqual([]);
  expect(images({ enableCommonBootImageImport: false })).toEqual([]);
});

test.each([
  ['the same source', { annotations: { [ARCHITECTURES]: 's390x' } }, ['amd64', 'arm64,amd64', false]],
  ['another source', { url: 'docker://mirror', annotations: { [ARCHITECTURES]: 's390x' } }, ['', 's390x', true]],
  ['another source of unknown architectures', { url: 'docker://mirror' }, [undefined, undefined, undefined]],
])("architectures are cut to the cluster's, for an override with %s", (_, override, expected) => {
  const [{ metadata, architectures, unsupported }] = images({
    ...multiArch,
    dataImportCronTemplates: [template('fedora', override)],
  });
  expect([metadata.annotations[ARCHITECTURES], architectures, unsupported]).toEqual(expected);
});

test('a name that is listed twice is an error', () => {
  expect(() => images({ dataImportCronTemplates: [template('a'), template('a')] })).toThrow(
    'spec.dataImportCronTemplates[1].metadata.name',
  );
});
