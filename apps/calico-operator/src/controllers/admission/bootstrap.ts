/** The part of `-bootstrap-crds` that creates the admission policies. Those that exist stay as they are. */
import { type Client, describe, hasCode, isType, refOf, type View } from '@operators/core';
import { servedMutatingPolicy } from '../../common/datastore.ts';
import { admissionObjects, UNSERVED } from './render.ts';
import { ADMISSION_TYPES } from '../../api/admission.ts';

export async function bootstrapAdmission(client: Client, view: View, say: (message: string) => void): Promise<void> {
  const mutating = await servedMutatingPolicy(view);
  if (!mutating) say(`Some admission policies are missing: ${UNSERVED}`);
  const objects = admissionObjects(mutating?.apiVersion);
  for (const type of ADMISSION_TYPES)
    for (const object of objects.filter((one) => isType(one, type))) {
      try {
        await client.create(type, object);
        say(`${describe(refOf(object))} was created`);
      } catch (error) {
        if (!hasCode(error, 403, 409)) throw error;
        if (hasCode(error, 403)) say(`${describe(refOf(object))} was not created: ${error.message}`);
      }
    }
}
