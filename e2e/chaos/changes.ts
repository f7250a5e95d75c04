/** What an administrator asks for. */
import type { Rig } from './rig.ts';
import { specWith } from './specs.ts';
import { certificateOf, objectOf, type Objects } from './state.ts';

/** Names what has not happened yet. */
type Pending = (objects: Objects) => string[];

/** Asks for new certificates, if the operator issues any. */
export async function renew(rig: Rig): Promise<Pending> {
  const { certificates } = rig.subject;
  if (!certificates) return () => [];
  const before = await rig.objects();
  const annotations = { [certificates.renewal]: String(Date.now()) };
  await rig.plane.api.patch(rig.primary.path, { metadata: { annotations } });
  return (objects) =>
    Object.keys(certificates.trustedBy)
      .map((name) => `Secret ${name}`)
      .filter((id) => certificateOf(objects.get(id)) === certificateOf(before.get(id)))
      .map((id) => `${id} was not renewed`);
}

/** Sets the example's spec, with or without the edit that changes the subject's workload, and asks for a renewal. */
export async function editAndRenew(rig: Rig, edited = true): Promise<Pending> {
  const { id, edit } = rig.subject.workload;
  const version = objectOf(await rig.objects(), id).metadata.resourceVersion;
  const spec = specWith(rig, edited ? [edit] : []);
  if (!(await rig.setSpec(spec))) throw new Error(`The API server refused ${JSON.stringify(spec)}`);
  const unrenewed = await renew(rig);
  return (objects) => [
    ...unrenewed(objects),
    ...(objects.get(id)?.metadata.resourceVersion === version ? [`${id} has not changed`] : []),
  ];
}
