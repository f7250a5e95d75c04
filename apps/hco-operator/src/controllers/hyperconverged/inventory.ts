/** The lists in the status: related objects and boot images. Pure. */
import { type Change, equal, idOf, type ObjectRef, setConditions } from '@operators/core';
import type { BootImageStatus, Status } from '../../api/status.ts';
import type { BootImage } from './render/boot-images.ts';
import { omitEmpty } from './render/values.ts';

type Related = NonNullable<Status['relatedObjects']>[number];

export const relatedId = ({ apiVersion = '', kind = '', name = '', namespace }: Related): string =>
  idOf({ apiVersion, kind, name, namespace });

/** An object that the pass did not reach keeps its entry. */
export function relatedObjects(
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
export function saysTheSame(a: Status, b: Status = {}): boolean {
  const timeless = (status: Status): Status => ({
    ...status,
    relatedObjects: status.relatedObjects?.map(({ resourceVersion, ...entry }) => entry),
  });
  return equal(timeless(a), timeless(b));
}

const NOT_DEPLOYED = {
  type: 'Deployed',
  status: false,
  reason: 'UnsupportedArchitectures',
  message: "No node that runs VMs has one of this image's architectures",
};

export function bootImageStatuses(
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
