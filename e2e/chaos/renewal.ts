import type { Rig } from './rig.ts';
import { certificateOf, type Objects } from './state.ts';

/** Asks for new certificates, if the operator issues any. Returns a check that names those still to come. */
export async function renew(rig: Rig): Promise<(objects: Objects) => string[]> {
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
