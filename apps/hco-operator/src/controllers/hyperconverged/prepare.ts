/** The writes to the HyperConverged that come before its operands are rendered. */
import { isRestoring, type Pass } from '@operators/core';
import { NetworkAddonsConfig } from '../../api/operands/network.ts';
import type { HyperConverged } from '../../api/v1beta1.ts';
import type { Context } from '../../common/context.ts';
import type { Config } from '../../config.ts';
import { ANNOTATIONS, FINALIZER, HCO_NAME } from '../../names.ts';
import { INITIALIZING, setOlmUpgradeable } from './olm.ts';
import { networkAddons } from './render/network-addons.ts';
import { reportInitial } from './status.ts';
import { patchedSpec, upgradeSteps } from './upgrade.ts';

/** Gives a new HyperConverged its label, its finalizer and its first status, even if it is created paused. */
export async function initialize(context: Context, pass: Pass<HyperConverged>): Promise<void> {
  const restored = isRestoring(pass.resource, [FINALIZER]);
  await context.self(pass.view);
  await setOlmUpgradeable(pass, context.config, INITIALIZING);
  // The pipeline would add the finalizer, at the cost of a second write.
  await pass.editResource(({ metadata }) => {
    metadata.labels = { app: HCO_NAME, ...metadata.labels };
    metadata.finalizers = [...new Set([...(metadata.finalizers ?? []), FINALIZER])];
  });
  if (!pass.resource.status?.conditions?.length) await reportInitial(context, pass, restored);
}

/** Saves what an upgrade changes in the HyperConverged, before any operand sees it. */
export async function prepare(config: Config, pass: Pass<HyperConverged>): Promise<void> {
  const steps = await upgradeSteps(config, pass);
  if (!steps) return;
  const network = await pass.view.get(NetworkAddonsConfig, networkAddons);
  await pass.editResource((resource) => {
    resource.spec = patchedSpec(resource.spec, steps);
    // Old releases deployed OVS unasked, and an upgrade must not take it away.
    if (network)
      resource.metadata.annotations = {
        [ANNOTATIONS.ovs]: String(Boolean(network.spec?.ovs)),
        ...resource.metadata.annotations,
      };
  });
}
