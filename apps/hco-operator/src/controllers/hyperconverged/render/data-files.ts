/** The operands that come from data files. */
import { ConfigMap, type KubeObject, type ResourceType } from '@operators/core';
import { ConsoleQuickStart, ImageStream } from '../../../api/operands/openshift.ts';
import type { DataFiles } from '../data/files.ts';
import { onOpenShift, type Operand, type Part } from './operand.ts';

function fromFile(
  type: ResourceType,
  { metadata: own, status, ...fields }: KubeObject,
  namespace = own.namespace,
): Part {
  return {
    type,
    name: own.name,
    namespace,
    component: 'compute',
    render: (_, metadata) => ({
      ...fields,
      metadata: { ...metadata, annotations: own.annotations, labels: { ...own.labels, ...metadata.labels } },
    }),
  };
}

export function imageStreamParts({ imageStreams }: DataFiles, bootImageNamespace: string | undefined): Part[] {
  return imageStreams.map((stream) => ({
    ...fromFile(ImageStream, stream, bootImageNamespace === '' ? undefined : bootImageNamespace),
    when: ({ foreignStreams }) => !foreignStreams?.includes(stream.metadata.name),
  }));
}

export function dataFileOperands(data: DataFiles, bootImageNamespace: string | undefined): Operand[] {
  return [
    { supported: onOpenShift, parts: data.quickStarts.map((object) => fromFile(ConsoleQuickStart, object)) },
    { supported: onOpenShift, parts: data.dashboards.map((object) => fromFile(ConfigMap, object)) },
    {
      supported: onOpenShift,
      enabled: ({ spec }) => spec.enableCommonBootImageImport,
      parts: imageStreamParts(data, bootImageNamespace),
    },
  ];
}
