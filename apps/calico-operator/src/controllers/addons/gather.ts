import { Deployment, OperatorError, type ReadPass, StaleView } from '@operators/core';
import type { AddonResource } from '../../api/addon.ts';
import { Installation } from '../../api/installation.ts';
import { readInstallation } from '../../common/installation/read.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { lackedFields } from '../../common/installation/versions.ts';
import { requireNone } from '../../common/validation/rules.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, inSystem } from '../../names.ts';
import { type Addon, formOf, type Inputs } from './addon.ts';
import { syncCertificates } from './certificates.ts';
import { clusterDomain } from './domain.ts';

/**
 * Throws too if the add-on sets a field that the release lacks. An error of the Installation is prefixed with its name,
 * so that its fields are not mistaken for the add-on's.
 */
export async function readInstallationForAddon(
  pass: ReadPass<AddonResource>,
  config: Config,
): Promise<ResolvedInstallation> {
  const live = await pass.view.get(Installation, { name: DEFAULT });
  const installation = await readInstallation(pass, config).catch((error: unknown) => {
    if (!live || !(error instanceof OperatorError) || error instanceof StaleView) throw error;
    throw new OperatorError(error.reason, `Installation ${DEFAULT}: ${error.message}`, { retry: error.retry });
  });
  requireNone(lackedFields(pass.resource.spec, installation.release, pass.resource.kind));
  return installation;
}

export async function gather(pass: ReadPass<AddonResource>, addon: Addon, config: Config): Promise<Inputs> {
  const { resource } = pass;
  requireNone(addon.problems(resource));
  const installation = await readInstallationForAddon(pass, config);
  const form = formOf(addon, installation);
  const extra = await form.read(pass, installation);
  const domain = await clusterDomain(pass, form);
  const at = inSystem(form.workload);
  // v3.31's Go operator leaves no status on some resources, and no label of ours on their Deployments.
  const live = (await pass.view.owned(Deployment, at)) ?? (await pass.view.fetch(Deployment, at));
  const oldNamespace = installation.upgrade && (await form.readOldNamespace?.(pass.view));
  const certificates = await syncCertificates(pass, form, domain, installation);
  return { resource, installation, extra, domain, live, oldNamespace, ...certificates };
}
