/** The webhook makes its CA as soon as it starts, which may be before a restore has brought the old one back. */
import { crdName, CustomResourceDefinition, hasLasted, parseCertificates, RESTORE_PATIENCE_MS } from '@operators/core';
import type { ReadTools, Target } from '@operators/core';
import { HyperConverged } from '../api/v1beta1.ts';
import { OPERATOR } from '../names.ts';

/** Whether the CRD trusts a CA of this Secret although we have not written to it since it was created. */
function isRestored({ metadata, spec }: CustomResourceDefinition, signer: string): boolean {
  const { managedFields = [], creationTimestamp = '' } = metadata;
  const bundle = Buffer.from(spec.conversion?.webhook?.clientConfig?.caBundle ?? '', 'base64').toString();
  return (
    parseCertificates(bundle).some(({ commonName }) => commonName.includes(`_${signer}@`)) &&
    !managedFields.some(({ manager, time = '' }) => manager === OPERATOR && time >= creationTimestamp)
  );
}

/** Whether to wait for some of `stored`, the objects that hold the CA `signer` and what it has signed. */
export async function awaitsRestore(tools: ReadTools, signer: string, stored: readonly Target[]): Promise<boolean> {
  const { view } = tools;
  const lives = await Promise.all(stored.map((target) => view.owned(target.type, target)));
  const missing = stored.filter((_, index) => !lives[index]).map(({ name }) => name);
  const crd = missing.length > 0 && (await view.get(CustomResourceDefinition, { name: crdName(HyperConverged) }));
  if (!crd || !isRestored(crd, signer) || hasLasted(tools, `the restore lacks ${missing.join()}`, RESTORE_PATIENCE_MS))
    return false;
  tools.log.info({ missing }, 'waiting for a restore to bring the certificates back');
  return true;
}
