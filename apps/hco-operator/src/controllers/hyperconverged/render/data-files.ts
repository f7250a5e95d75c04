/** The operands that come from data files. */
import { ConfigMap, type KubeObject, type ResourceType } from '@operators/core';
import { ConsoleQuickStart, ImageStream } from '../../../api/operands/openshift.ts';
import type { Data } from '../data/files.ts';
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

export function imageStreamParts({ imageStreams }: Data, bootImageNamespace: string | undefined): Part[] {
  return imageStreams.map((stream) => ({
    ...fromFile(ImageStream, stream, bootImageNamespace === '' ? undefined : bootImageNamespace),
    when: ({ foreignStreams }) => !foreignStreams?.includes(stream.metadata.name),
  }));
}

export function shippedOperands(data: Data, bootImageNamespace: string | undefined): Operand[] {
  return [
    {
      name: 'quick starts',
      offered: onOpenShift,
      parts: data.quickStarts.map((object) => fromFile(ConsoleQuickStart, object)),
    },
    { name: 'dashboards', offered: onOpenShift, parts: data.dashboards.map((object) => fromFile(ConfigMap, object)) },
    {
      name: 'image streams',
      offered: onOpenShift,
      wanted: ({ spec }) => spec.enableCommonBootImageImport,
      parts: imageStreamParts(data, bootImageNamespace),
    },
  ];
}
