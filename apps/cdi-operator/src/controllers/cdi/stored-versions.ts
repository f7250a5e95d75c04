import { crdName, CustomResourceDefinition, isType, migrateStoredVersions } from '@operators/core';
import type { Outcome, PassTools } from '@operators/core';
import { ALPHA, CDI } from '../../api/cdi.ts';

const VERSION = 'v1beta1';

/** The installer's CRD serves the alpha version so that old resources can be applied. It goes once none is stored. */
async function retireAlpha(pass: PassTools): Promise<void> {
  const crd = await pass.view.get(CustomResourceDefinition, { name: crdName(CDI) });
  const migrated = crd && (await migrateStoredVersions(pass, crd, VERSION));
  if (!migrated?.spec.versions.some(({ name }) => name === ALPHA)) return;
  await pass.edit(CustomResourceDefinition, migrated, ({ spec }) => {
    spec.versions = spec.versions.filter(({ name }) => name !== ALPHA);
  });
}

/** Rewrites the objects that an earlier release stored in another version, so that a later pass can drop it. */
export async function migrateCrds(pass: PassTools, { changes }: Outcome): Promise<void> {
  await retireAlpha(pass);
  for (const { live, action } of changes) {
    if (live && action !== 'delete' && isType(live, CustomResourceDefinition))
      await migrateStoredVersions(pass, live, VERSION);
  }
}
