/** The CRDs of CDI's own API. The operands serve them; the operator only installs them. */
import {
  DataVolume,
  CDI_API,
  CDIConfig,
  cdiConfigSchema,
  checkpoints,
  dataImportCronSchema,
  dataVolumeSchema,
  finalCheckpoint,
  heartbeatCondition,
  importSources,
  namespacedName,
  preallocation,
  priorityClassName,
  typedReference,
} from '@operators/apis';
import { AGE_COLUMN, customType, generateCrd, openApi, optionalFields, stringMap, strings } from '@operators/core';
import type { CrdDefinition, CrdVersion, CustomResourceDefinition, PrinterColumn, ResourceType } from '@operators/core';
import * as z from 'zod';
import type { Line } from '../release.ts';
import { withoutFields } from './without-fields.ts';

const FORKLIFT_API = 'forklift.cdi.kubevirt.io/v1beta1';

export const StorageProfile: ResourceType = customType(CDI_API, 'StorageProfile', 'Cluster');
export const ObjectTransfer: ResourceType = customType(CDI_API, 'ObjectTransfer', 'Cluster');

/** Kubernetes' own kind, in which a populator announces its sources. */
export const VolumePopulator: ResourceType = customType(
  'populator.storage.k8s.io/v1beta1',
  'VolumePopulator',
  'Cluster',
);

/** The kinds that a claim's `dataSourceRef` may name. */
export const POPULATOR_SOURCES = {
  import: customType(CDI_API, 'VolumeImportSource', 'Namespaced'),
  upload: customType(CDI_API, 'VolumeUploadSource', 'Namespaced'),
  clone: customType(CDI_API, 'VolumeCloneSource', 'Namespaced'),
  ovirt: customType(FORKLIFT_API, 'OvirtVolumePopulator', 'Namespaced'),
  openstack: customType(FORKLIFT_API, 'OpenstackVolumePopulator', 'Namespaced'),
} as const;

const text = z.string();
const conditions = z.array(heartbeatCondition);
const column = (name: string, field: string, type: PrinterColumn['type'] = 'string'): PrinterColumn => ({
  name,
  type,
  jsonPath: `.status.${field}`,
});

function resource(description: string, spec: z.ZodType, status?: z.ZodType): z.ZodType {
  return z.object({ spec, ...(status && { status: status.optional() }) }).describe(description);
}

type CrdOptions = Omit<CrdVersion, 'schema'> & Pick<CrdDefinition, 'shortNames' | 'categories'>;

function crd(type: ResourceType, schema: z.ZodType, options: CrdOptions = {}): CustomResourceDefinition {
  const { shortNames, categories, ...version } = options;
  return generateCrd({ type, shortNames, categories, versions: [{ schema, ...version }] });
}

function dataSource(): z.ZodType {
  const source = optionalFields({ dataSource: namespacedName, pvc: namespacedName, snapshot: namespacedName }).describe(
    'What the name stands for. Give one.',
  );
  return resource(
    'A stable name for a disk that DataVolumes can clone.',
    z.object({ source }),
    optionalFields({ conditions, source }),
  );
}

function storageProfile(): z.ZodType {
  const rule = "self.all(am, am in ['ReadWriteOnce', 'ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOncePod'])";
  const accessModes = openApi(strings.max(4), {
    'x-kubernetes-validations': [
      { rule, message: 'an access mode is ReadWriteOnce, ReadOnlyMany, ReadWriteMany or ReadWriteOncePod' },
    ],
  });
  const settings = {
    claimPropertySets: z
      .array(z.object({ accessModes, volumeMode: z.enum(['Block', 'Filesystem']) }))
      .max(8)
      .describe('The modes that work, best first.'),
    cloneStrategy: text.describe('copy, snapshot or csi-clone.'),
    dataImportCronSourceFormat: text.describe('Whether recurring imports are kept as pvc or as snapshot.'),
    snapshotClass: text.describe('The volume snapshot class to use.'),
  };
  const status = optionalFields({ ...settings, conditions, provisioner: text, storageClass: text });
  return resource('What CDI assumes of the storage class of the same name.', optionalFields(settings), status);
}

function objectTransfer(): z.ZodType {
  const spec = z.object({
    parentName: text.optional(),
    source: namespacedName.extend({
      apiVersion: text.optional(),
      kind: text,
      requiredAnnotations: stringMap.optional(),
    }),
    target: optionalFields({ name: text, namespace: text }),
  });
  return resource(
    'Moves a claim or a DataVolume to another name or namespace.',
    spec,
    optionalFields({ conditions, data: stringMap, phase: text }),
  );
}

function populatorSources(): CustomResourceDefinition[] {
  const contentType = text.describe('kubevirt for a disk image, or archive.');
  const forklift = (from: string, fields: z.ZodRawShape): z.ZodType => {
    const spec = z.object({
      ...fields,
      secretRef: text.describe('A Secret with the credentials.'),
      transferNetwork: text.optional(),
    });
    return resource(`Fills a claim from ${from}.`, spec, optionalFields({ progress: text }));
  };
  const imported = optionalFields({
    checkpoints,
    contentType,
    finalCheckpoint,
    preallocation,
    source: optionalFields(importSources),
    targetClaim: text,
  });
  const uploaded = optionalFields({ contentType, preallocation });
  const cloned = optionalFields({ preallocation, priorityClassName }).extend({ source: typedReference });
  const ovirt = forklift('a disk in oVirt', { diskId: text, engineUrl: text });
  const openstack = forklift('an image in OpenStack', { identityUrl: text, imageId: text });
  return [
    crd(POPULATOR_SOURCES.import, resource('Fills a claim from outside the cluster.', imported, z.object({}))),
    crd(POPULATOR_SOURCES.upload, resource('Fills a claim with an upload.', uploaded, z.object({}))),
    crd(POPULATOR_SOURCES.clone, resource('Fills a claim with a copy of another, or of a snapshot.', cloned)),
    crd(POPULATOR_SOURCES.ovirt, ovirt, { shortNames: ['ovvp', 'ovvps'] }),
    crd(POPULATOR_SOURCES.openstack, openstack, { shortNames: ['osvp', 'osvps'] }),
  ];
}

/** Only three have a status subresource. The operands write the others' status with the object, and would lose it. */
function generate(): CustomResourceDefinition[] {
  const phase = column('Phase', 'phase');
  const progress = [phase, column('Progress', 'progress'), column('Restarts', 'restartCount', 'integer'), AGE_COLUMN];
  const deprecationWarning = 'ObjectTransfer is deprecated, and cdi.kubevirt.io/v1 will not have it.';
  const categories = ['all'];
  return [
    crd(DataVolume, dataVolumeSchema, {
      shortNames: ['dv', 'dvs'],
      categories,
      statusSubresource: true,
      columns: progress,
    }),
    crd(customType(CDI_API, 'DataSource', 'Namespaced'), dataSource(), { shortNames: ['das'], categories }),
    crd(customType(CDI_API, 'DataImportCron', 'Namespaced'), dataImportCronSchema, {
      shortNames: ['dic', 'dics'],
      categories,
      columns: [column('Format', 'sourceFormat')],
    }),
    crd(CDIConfig, cdiConfigSchema),
    crd(StorageProfile, storageProfile(), { statusSubresource: true }),
    crd(ObjectTransfer, objectTransfer(), {
      shortNames: ['ot', 'ots'],
      statusSubresource: true,
      columns: [AGE_COLUMN, phase],
      deprecationWarning,
    }),
    ...populatorSources(),
  ];
}

const generated = new Map<Line, readonly CustomResourceDefinition[]>();

export function operandCrds(line: Line): readonly CustomResourceDefinition[] {
  const crds = generated.get(line) ?? generate().map((one) => withoutFields(one, line.lacks));
  generated.set(line, crds);
  return crds;
}
