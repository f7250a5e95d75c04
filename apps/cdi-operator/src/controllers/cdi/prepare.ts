import { CDIConfig } from '@operators/apis';
import type { Pass } from '@operators/core';
import type { CDI } from '../../api/cdi.ts';

const AUTHORITY = 'cdi.kubevirt.io/configAuthority';

/**
 * The controller copies `spec.config` into the CDIConfig only once this annotation is there. An older installation
 * kept its settings in the CDIConfig alone, so those move into the resource first, or they would be wiped.
 */
export async function prepare(pass: Pass<CDI>): Promise<void> {
  const { view, resource } = pass;
  if (resource.metadata.annotations?.[AUTHORITY] !== undefined || !(await view.serves(CDIConfig))) return;
  const configs = resource.spec.config ? undefined : await view.list({ type: CDIConfig });
  if (configs && configs.length !== 1) return;

  const inherited = configs?.[0]?.spec ?? {};
  await pass.editResource(({ metadata, spec }) => {
    metadata.annotations = { ...metadata.annotations, [AUTHORITY]: '' };
    if (Object.keys(inherited).length > 0) spec.config = inherited;
  });
}
