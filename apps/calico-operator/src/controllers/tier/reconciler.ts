/**
 * Makes the tier `calico-system` and the add-ons' policies in it. Outside the v3 CRD mode these go through Calico's
 * API server, so they have a controller of their own: while that server is slow or down, no add-on is held up.
 */
import { controllerOf, defineReconciler, hasLasted, isTrue } from '@operators/core';
import type { Pass, Reconciler, StartupContext } from '@operators/core';
import { API_SERVER_NAMES, APIServer } from '../../api/api-server.ts';
import { CalicoNetworkPolicy, Tier, V3 } from '../../api/calico.ts';
import { TigeraStatus } from '../../api/tigera-status.ts';
import { isActive } from '../../common/active.ts';
import { type AddonKind, resourceOf } from '../../common/addon.ts';
import type { Datastore } from '../../common/datastore.ts';
import { isCalicoApiAvailable } from '../../common/network-policy.ts';
import { POLICY } from '../../common/policy.ts';
import { deleteStatus, publishStatus } from '../../common/status/publish.ts';
import { availableUnless, progressing } from '../../common/status/verdict.ts';
import { API_AWAITED, awaitedInV3Mode, hasTier, misrouting, readTierUse, watchesPolicies } from '../../common/tier.ts';
import { INSTALLATION, managedObjects } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, PAUSED } from '../../names.ts';
import { gather } from './gather.ts';
import { render } from './render/index.ts';

const TIERS = 'tiers';
const SILENCE_MS = 20_000;
const WATCH_OPENS_MS = 1500;

/** A status that exists must not go on saying that all is well. */
async function reportWait(pass: Pass, awaited: string): Promise<false> {
  if (await pass.view.get(TigeraStatus, { name: TIERS }))
    await publishStatus(pass, TIERS, progressing([`waiting for ${awaited}`]), pass.resource.metadata.generation);
  return false;
}

/** A pass goes ahead when Calico's API server answers and the tier exists or is to be made. */
async function admitWhenApiIsUp(pass: Pass, datastore: Datastore): Promise<boolean> {
  const { view } = pass;
  const server = await resourceOf(view, { for: { type: APIServer }, names: API_SERVER_NAMES });
  const misrouted = await misrouting(view, datastore);
  const apiIsUp = !misrouted && (await isCalicoApiAvailable(view));
  const answers = apiIsUp && (await view.serves(Tier));
  if (answers && (await hasTier(view, datastore))) return true;
  // A new tier makes Calico end its open watches of policies. One that is still opening stays deaf to that tier.
  if (answers && isTrue(server, 'Ready')) return hasLasted(pass, 'the tier is missing', WATCH_OPENS_MS);
  // On a busy cluster, discovery may time out behind the lists of a start-up, and that is no news about the tier.
  if (server && apiIsUp && !answers && !hasLasted(pass, "Calico's API is silent", SILENCE_MS)) return false;
  if (server) return reportWait(pass, misrouted ?? API_AWAITED);
  await deleteStatus(pass, TIERS);
  return false;
}

async function admit(pass: Pass, config: Config): Promise<boolean> {
  const { view } = pass;
  const use = await readTierUse(view, config);
  if (!use || use.isHeld) return false;
  const { datastore } = use;
  // The pass will be refused too, and say why.
  if (!datastore) return (await view.get(TigeraStatus, { name: TIERS })) !== undefined;
  if (datastore.group !== V3) return admitWhenApiIsUp(pass, datastore);
  const awaited = (await misrouting(view, datastore)) ?? (await awaitedInV3Mode(view));
  return awaited === undefined || reportWait(pass, awaited);
}

export function tierReconciler(addons: readonly AddonKind[], { config }: StartupContext<Config>): Reconciler {
  return defineReconciler({
    name: 'tiers-controller',
    for: INSTALLATION,
    expects: [{ name: DEFAULT }],
    owns: [managedObjects(CalicoNetworkPolicy, config)],
    ownsWhile: (view) => watchesPolicies(view, config),
    policy: POLICY,
    pauseAnnotation: PAUSED,
    needsCluster: true,
    admit: async (pass) => (await isActive(pass)) && admit(pass, config),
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
