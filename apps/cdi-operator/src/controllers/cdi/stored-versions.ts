import { applierOf, crdName, CustomResourceDefinition, isType, messageOf } from '@operators/core';
import { migrateStoredVersions, releaseVersions } from '@operators/core';
import type { Outcome, PassTools, Runtime } from '@operators/core';
import { ALPHA, CDI } from '../../api/cdi.ts';
import { OPERATOR } from '../../names.ts';

const VERSION = 'v1beta1';
const OWN_CRD = { name: crdName(CDI) };

/**
 * The installer's CRD serves the alpha version so that old files can be applied. It goes once none is stored, unless
 * the installer would put it back.
 */
async function retireAlpha(pass: PassTools): Promise<void> {
  const live = await pass.view.get(CustomResourceDefinition, OWN_CRD);
  let crd = live && (await migrateStoredVersions(pass, live, VERSION));
  if (!crd) return;
  if (applierOf(crd) === undefined && crd.spec.versions.some(({ name }) => name === ALPHA))
    crd = await pass.edit(CustomResourceDefinition, crd, ({ spec }) => {
      spec.versions = spec.versions.filter(({ name }) => name !== ALPHA);
    });
  await releaseVersions(pass.writer, crd, OPERATOR);
}

/** A predecessor may have retired the alpha version. Once this pod is ready, its claim stands in no installer's way. */
export async function releaseOwnCrd({ client, log }: Runtime<unknown>): Promise<void> {
  try {
    const crd = await client.get(CustomResourceDefinition, OWN_CRD, { timeoutMs: 2000 });
    if (crd) await releaseVersions(client, crd, OPERATOR);
  } catch (error) {
    log.debug({ error: messageOf(error) }, 'the claim on the CRD is left to the first pass');
  }
}

/** Rewrites the objects that an earlier release stored in another version, so that a later pass can drop it. */
export async function migrateCrds(pass: PassTools, { changes }: Outcome): Promise<void> {
  await retireAlpha(pass);
  for (const { live, action } of changes) {
    if (live && action !== 'delete' && isType(live, CustomResourceDefinition))
      await migrateStoredVersions(pass, live, VERSION);
  }
}
