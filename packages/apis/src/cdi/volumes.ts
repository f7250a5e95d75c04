/** What a disk is filled from, and the resources that ask for one. */
import { atomic, dateTime, int32, optionalFields, strings } from '@operators/core';
import * as z from 'zod';
import { heartbeatCondition, labelSelector, resourceList } from '../kubernetes.ts';

const text = z.string();
const secretRef = text.describe('A Secret with the credentials for the source.');
const certConfigMap = text.describe('A ConfigMap with the CA certificates of the source.');
const insecureSkipVerify = z.boolean().describe("Do not verify the source's certificate.");
const url = text.describe('Where the disk is.');

export const namespacedName = z.object({ name: text, namespace: text });
const referenceFields = { apiGroup: text.optional(), kind: text, name: text };
export const typedReference = atomic(z.object(referenceFields));

/** The sources outside the cluster. */
export const importSources = {
  blank: z.object({}).describe('An empty disk.'),
  gcs: optionalFields({ secretRef }).extend({ url }).describe('An object in Google Cloud Storage.'),
  http: optionalFields({
    certConfigMap,
    checksum: text.describe('The checksum that the download must have, as algorithm:hex.'),
    extraHeaders: strings.describe('More headers to send.'),
    insecureSkipVerify,
    secretExtraHeaders: strings.describe('Secrets that hold more headers to send.'),
    secretRef,
  })
    .extend({ url })
    .describe('A file on a web server.'),
  imageio: optionalFields({ certConfigMap, insecureSkipVerify, secretRef })
    .extend({ diskId: text, url })
    .describe('A disk in oVirt.'),
  registry: optionalFields({
    certConfigMap,
    imageStream: text.describe('An OpenShift image stream, in place of url.'),
    platform: optionalFields({ architecture: text }).describe('Which image of a multi-platform index to take.'),
    pullMethod: text.describe('pod (the default), or node to pull through the node.'),
    secretRef,
    url,
  }).describe('A disk in a container image.'),
  s3: optionalFields({ certConfigMap, secretRef }).extend({ url }).describe('An object in S3.'),
  vddk: optionalFields({
    backingFile: text,
    certConfigMap,
    extraArgs: text,
    initImageURL: text,
    secretRef,
    thumbprint: text,
    url,
    uuid: text,
  }).describe('A disk in VMware, read with its VDDK.'),
};

export const checkpoints = z
  .array(z.object({ current: text, previous: text }))
  .describe('The snapshots of an import in several stages.');
export const finalCheckpoint = z.boolean().describe('Whether the last checkpoint listed is the last there will be.');
export const preallocation = z.boolean().describe('Give the disk all its space up front.');
export const priorityClassName = text.describe('The priority class of the pods that fill the disk.');

const storage = optionalFields({
  accessModes: strings,
  dataSource: typedReference,
  dataSourceRef: z.object({ ...referenceFields, namespace: text.optional() }),
  resources: optionalFields({ limits: resourceList, requests: resourceList }),
  selector: labelSelector,
  storageClassName: text,
  volumeMode: text,
  volumeName: text,
});

export const dataVolumeSchema = z
  .object({
    spec: optionalFields({
      checkpoints,
      contentType: z.enum(['kubevirt', 'archive']).describe('A disk image (the default), or a tar archive to unpack.'),
      finalCheckpoint,
      preallocation,
      priorityClassName,
      pvc: storage
        .extend({ volumeAttributesClassName: text.optional() })
        .describe('The claim to create, exactly as given.'),
      serviceAccountName: text.describe('The service account of the pods that fill the disk.'),
      source: optionalFields({
        ...importSources,
        pvc: namespacedName.describe('A claim to clone.'),
        snapshot: namespacedName.describe('A volume snapshot to clone.'),
        upload: z.object({}).describe('A disk that a client will upload.'),
      }).describe('Where the data comes from. Give one.'),
      sourceRef: z
        .object({ kind: text, name: text, namespace: text.optional() })
        .describe('A DataSource, in place of source.'),
      storage: storage.describe('The claim to create, completed from the storage profile.'),
    }),
    status: optionalFields({
      claimName: text.describe('The claim that holds the disk.'),
      conditions: z.array(heartbeatCondition),
      phase: text,
      progress: text.describe('As a percentage, where that can be known.'),
      restartCount: int32.describe('How often the pod that fills the disk has restarted.'),
    }).optional(),
  })
  .describe('A persistent volume claim, and the data to fill it with.');

export const dataImportCronSpec = optionalFields({
  garbageCollect: text.describe('Outdated (the default) deletes old imports; Never keeps them.'),
  importsToKeep: int32.describe('How many imports outlive garbage collection.'),
  retentionPolicy: text.describe('All (the default) keeps the imports when this resource is deleted; None does not.'),
  serviceAccountName: text.min(1).describe('The service account that creates the DataVolumes.'),
}).extend({
  managedDataSource: text.describe('The DataSource that points at the newest import.'),
  schedule: text.describe('When to look for a new image, in cron format.'),
  template: optionalFields({ apiVersion: text, kind: text, metadata: z.object({}) })
    .extend(dataVolumeSchema.shape)
    .describe('The DataVolume to create for each new image.'),
});

export const dataImportCronSchema = z
  .object({
    spec: dataImportCronSpec,
    status: optionalFields({
      conditions: z.array(heartbeatCondition),
      currentImports: z.array(z.object({ DataVolumeName: text, Digest: text })).describe('The imports under way.'),
      lastExecutionTimestamp: dateTime.describe('When the source was last looked at.'),
      lastImportTimestamp: dateTime.describe('When an import last finished.'),
      lastImportedPVC: namespacedName,
      sourceFormat: text.describe('Whether imports are kept as claims or as snapshots.'),
    }).optional(),
  })
  .describe('Imports a disk image again whenever its source has a new one.');
