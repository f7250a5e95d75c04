import { isTerminating, Namespace, OperatorError, Postponed, RoleBinding } from '@operators/core';
import type { Pass, ReadPass, View } from '@operators/core';
import type { AddonResource } from '../../api/addon.ts';
import { Installation } from '../../api/installation.ts';
import { awaitsUpgrade } from '../../common/installation/choice.ts';
import { requireNone } from '../../common/validation/rules.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, inSystem, PAUSED, SECRETS_ROLE, SYSTEM } from '../../names.ts';
import { type Addon, formOf, NOT_READY } from './addon.ts';
import { setInstallationFinalizer } from './finalizer.ts';
import { readInstallationForAddon } from './gather.ts';

async function requireRunningInstallation({ view, resource }: ReadPass): Promise<void> {
  const live = await view.get(Installation, { name: DEFAULT });
  if (live && isTerminating(live)) {
    throw new OperatorError(
      'ResourceNotFound',
      `the Installation is being deleted; delete this ${resource.kind} too, so that the uninstall can finish`,
    );
  }
  if (live?.metadata.annotations?.[PAUSED] === 'true')
    throw new OperatorError('Paused', `Only certificates are maintained while the Installation has ${PAUSED}`);
}

/** The Installation's first pass makes the namespace and the right to write Secrets there, and ends with a status. */
async function requireNamespace(view: View, installation: Installation): Promise<void> {
  const namespace = await view.get(Namespace, { name: SYSTEM });
  const ready = installation.status?.conditions && namespace && !isTerminating(namespace);
  if (!ready || !(await view.get(RoleBinding, inSystem(SECRETS_ROLE))))
    throw new OperatorError(NOT_READY, `waiting for the Installation to set up Namespace ${SYSTEM}`);
}

/**
 * Puts the add-on's finalizer on the Installation before any pod is made. The checks come first, so that an add-on
 * that cannot be installed never holds up an uninstall.
 */
export async function prepare(pass: Pass<AddonResource>, addon: Addon, config: Config): Promise<void> {
  requireNone(addon.problems(pass.resource));
  await requireRunningInstallation(pass);
  const installation = await readInstallationForAddon(pass, config);
  if (installation.isMoving) throw new Postponed(NOT_READY, 'waiting for the move from the classic manifest to end');
  if (installation.hasManifest)
    throw new Postponed(NOT_READY, 'waiting for the nodes to move from the classic manifest');
  if (awaitsUpgrade(installation))
    throw new Postponed(NOT_READY, `waiting for calico-node and Typha to move to ${installation.release.version}`);
  await formOf(addon, installation).read(pass, installation);
  await requireNamespace(pass.view, installation.resource);
  await setInstallationFinalizer(pass, addon, true);
}
