import {
  Deployment,
  InvalidInput,
  isTerminating,
  Namespace,
  OperatorError,
  type Pass,
  type PassTools,
  RoleBinding,
  StaleView,
} from '@operators/core';
import type { AddonResource } from '../../api/addon.ts';
import { Installation } from '../../api/installation.ts';
import { readInstallation } from '../../common/installation/read.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, inSystem, PAUSED, SECRETS_ROLE, SYSTEM } from '../../names.ts';
import type { Addon, Inputs } from './addon.ts';
import { syncCertificates } from './certificates.ts';
import { clusterDomain } from './domain.ts';
import { setHolding } from './finalizer.ts';

/** The reason of an error that passes by itself, and so is progress. */
export const NOT_READY = 'ResourceNotReady';

export interface Facts extends Inputs {
  live: Deployment | undefined;
}

async function usableInstallation(pass: Pass, config: Config): Promise<ResolvedInstallation> {
  const live = await pass.view.get(Installation, { name: DEFAULT });
  if (live && isTerminating(live)) {
    throw new OperatorError(
      'ResourceNotFound',
      `the Installation is being deleted; delete this ${pass.resource.kind} too, so that the uninstall can finish`,
    );
  }
  if (live?.metadata.annotations?.[PAUSED] === 'true' && pass.mode !== 'render')
    throw new OperatorError('Paused', `Only certificates are maintained while the Installation has ${PAUSED}`);
  return readInstallation(pass, config).catch((error: unknown) => {
    if (!live || !(error instanceof OperatorError) || error instanceof StaleView) throw error;
    // Its fields must not be mistaken for the add-on's.
    throw new OperatorError(error.reason, `Installation ${DEFAULT}: ${error.message}`, { retry: error.retry });
  });
}

/** The Installation's first pass makes the namespace and the right to write Secrets there, and ends with a status. */
async function requireGroundwork({ view, mode }: PassTools, { resource }: ResolvedInstallation): Promise<void> {
  if (mode === 'render') return;
  const namespace = await view.get(Namespace, { name: SYSTEM });
  const laid = resource.status?.conditions && namespace && !isTerminating(namespace);
  if (!laid || !(await view.get(RoleBinding, inSystem(SECRETS_ROLE))))
    throw new OperatorError(NOT_READY, `waiting for the Installation to set up Namespace ${SYSTEM}`);
}

/** The finalizer and the key come last, when nothing stands in the way. */
export async function gather(pass: Pass<AddonResource>, addon: Addon, config: Config): Promise<Facts> {
  const { resource } = pass;
  const problems = addon.problems(resource);
  if (problems.length > 0) throw new InvalidInput(problems);
  const installation = await usableInstallation(pass, config);
  const own = await addon.read(pass);
  await requireGroundwork(pass, installation);
  await setHolding(pass, addon, true);
  const domain = await clusterDomain(pass, addon);
  const live = await pass.view.owned(Deployment, inSystem(addon.workload));
  const certificates = await syncCertificates(pass, addon, domain, installation.spec.certificateManagement);
  return { resource, installation, own, domain, live, ...certificates };
}
