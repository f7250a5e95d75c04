/**
 * Makes the tier `calico-system` and the add-ons' policies in it. These go through Calico's API server, so they have a
 * controller of their own: while that server is slow or down, no add-on is held up.
 */
import { controllerOf, defineReconciler, hasLasted, isTrue } from '@operators/core';
import type { Pass, Reconciler, StartupContext } from '@operators/core';
import { API_SERVER_NAMES, APIServer } from '../../api/api-server.ts';
import { CalicoNetworkPolicy, Tier, V3_API_SERVICE } from '../../api/calico.ts';
import { TigeraStatus } from '../../api/tigera-status.ts';
import { isActive } from '../../common/active.ts';
import { type AddonKind, resourceOf } from '../../common/addon.ts';
import { hasTier, isCalicoApiAvailable, isTierDue, usesTier } from '../../common/network-policy.ts';
import { POLICY } from '../../common/policy.ts';
import { deleteStatus, publishStatus } from '../../common/status/publish.ts';
import { availableUnless, progressing } from '../../common/status/verdict.ts';
import { INSTALLATION, managedObjects } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, PAUSED } from '../../names.ts';
import { gather } from './gather.ts';
import { render } from './render/index.ts';

const TIERS = 'tiers';
const SILENCE_MS = 20_000;
const WATCH_OPENS_MS = 1500;

/** A pass goes ahead when Calico's API answers and the tier exists or is to be made. If not, this updates status. */
async function admitWhenApiIsUp(pass: Pass): Promise<boolean> {
  const { view } = pass;
  const server = await resourceOf(view, { for: { type: APIServer }, names: API_SERVER_NAMES });
  const apiIsUp = await isCalicoApiAvailable(view);
  const answers = apiIsUp && (await view.serves(Tier));
  if (answers && (await hasTier(view))) return true;
  // A new tier makes Calico end its open watches of policies. One that is still opening stays deaf to that tier.
  if (answers && isTrue(server, 'Ready')) return hasLasted(pass, 'the tier is missing', WATCH_OPENS_MS);
  // On a busy cluster, discovery may time out behind the lists of a start-up, and that is no news about the tier.
  if (server && apiIsUp && !answers && !hasLasted(pass, "Calico's API is silent", SILENCE_MS)) return false;
  if (!server) await deleteStatus(pass, TIERS);
  else if (await view.get(TigeraStatus, { name: TIERS })) {
    const verdict = progressing([`waiting for APIService ${V3_API_SERVICE} to be available`]);
    await publishStatus(pass, TIERS, verdict, pass.resource.metadata.generation);
  }
  return false;
}

export function tierReconciler(addons: readonly AddonKind[], { config }: StartupContext<Config>): Reconciler {
  return defineReconciler({
    name: 'tiers-controller',
    for: INSTALLATION,
    expects: [{ name: DEFAULT }],
    owns: [managedObjects(CalicoNetworkPolicy, config)],
    ownsWhile: usesTier,
    policy: POLICY,
    pauseAnnotation: PAUSED,
    needsCluster: true,
    admit: async (pass) => (await isActive(pass)) && (await isTierDue(pass.view)) && admitWhenApiIsUp(pass),
    gather: (pass) => gather(pass, addons, config),
    render,
    prunes: (live) => addons.some((addon) => addon.for.type.kind === controllerOf(live)?.kind),
    report: (pass, { errors }) =>
      publishStatus(pass, TIERS, availableUnless(errors), pass.resource.metadata.generation),
    async absent(tools) {
      if (await isActive(tools)) await deleteStatus(tools, TIERS);
    },
  });
}
