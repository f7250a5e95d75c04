/** The fields of the status that list things: related objects, boot images and nodes. Pure. */
import { equal, idOf, refOf, setConditions } from '@operators/core';
import type { Change, ObjectRef, Outcome, ReadPass } from '@operators/core';
import type { BootImageStatus, Status } from '../../api/status.ts';
import { HyperConverged } from '../../api/v1beta1.ts';
import { MONITORING } from '../../names.ts';
import type { Plan } from './plan.ts';
import { type BootImage, bootImages } from './render/boot-images.ts';
import { ssp } from './render/ssp.ts';
import { nonEmpty, omitEmpty } from './render/values.ts';

type Related = NonNullable<Status['relatedObjects']>[number];

export const relatedId = ({ apiVersion = '', kind = '', name = '', namespace }: Related): string =>
  idOf({ apiVersion, kind, name, namespace });

/** An object that the pass did not reach keeps its entry. */
function relatedObjects(
  refs: readonly ObjectRef[],
  changes: readonly Change[],
  before: readonly Related[] = [],
): Related[] {
  const reached = new Map(changes.map(({ ref, live }) => [idOf(ref), live]));
  return refs.flatMap((ref) => {
    if (!reached.has(idOf(ref))) return before.filter((entry) => relatedId(entry) === idOf(ref));
    const metadata = reached.get(idOf(ref))?.metadata;
    return metadata ? [{ ...ref, uid: metadata.uid, resourceVersion: metadata.resourceVersion }] : [];
  });
}

/** Every heartbeat of an operand moves its resource version, and that alone is not worth a write. */
export function isSameStatus(a: Status, b: Status = {}): boolean {
  const withoutVersions = (status: Status): Status => ({
    ...status,
    relatedObjects: status.relatedObjects?.map(({ resourceVersion, ...entry }) => entry),
  });
  return equal(withoutVersions(a), withoutVersions(b));
}

const NOT_DEPLOYED = {
  type: 'Deployed',
  status: false,
  reason: 'UnsupportedArchitectures',
  message: "No node that runs VMs has one of this image's architectures",
};

function bootImageStatuses(
  images: readonly BootImage[],
  before: readonly BootImageStatus[] | undefined,
  now: number,
): BootImageStatus[] {
  return images.map(({ metadata, spec, builtIn, modified, architectures, unsupported }) => {
    const earlier = before?.find((entry) => entry.metadata?.name === metadata?.name)?.status?.conditions;
    const conditions = unsupported ? setConditions(earlier, [NOT_DEPLOYED], now) : [];
    return {
      metadata,
      spec,
      status: omitEmpty({
        commonTemplate: builtIn,
        modified,
        originalSupportedArchitectures: architectures,
        conditions,
      }),
    } as BootImageStatus;
  });
}

/** A blocked pass has no plan, and leaves these fields as they are. */
export function inventory(
  { resource: { status }, clock }: ReadPass<HyperConverged>,
  { model: plan, components, changes }: Outcome<Plan>,
): Status {
  if (!plan) return {};
  const { nodes, schedule } = plan.model;
  const monitoring = components.find(({ name }) => name === MONITORING)?.desired.map(refOf) ?? [];
  const withSsp = plan.items.find(({ part }) => part === ssp);
  const images = withSsp?.object
    ? bootImageStatuses(bootImages(plan.model), status?.dataImportCronTemplates, clock.now())
    : [];
  return {
    dataImportCronTemplates: withSsp?.fault ? status?.dataImportCronTemplates : nonEmpty(images),
    dataImportSchedule: schedule,
    infrastructureHighlyAvailable: nodes.infraHighlyAvailable,
    nodeInfo: omitEmpty({
      controlPlaneArchitectures: nodes.controlPlaneArchitectures,
      workloadsArchitectures: nodes.workloadArchitectures,
    }),
    relatedObjects: relatedObjects(
      [...monitoring, ...plan.items.map(({ ref }) => ref)],
      changes,
      status?.relatedObjects,
    ),
  };
}
