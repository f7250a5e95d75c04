/** The add-ons' only dealings with Calico's API are here, so that its being slow or down holds up none of them. */
import {
  APIService,
  controllerOf,
  defineReconciler,
  isTrue,
  type Pass,
  type Reconciler,
  type Setting,
} from '@operators/core';
import { API_SERVER_NAMES, APIServer } from '../../api/api-server.ts';
import { CalicoNetworkPolicy, Tier, V3_API_SERVICE } from '../../api/calico.ts';
import { TigeraStatus } from '../../api/tigera-status.ts';
import { isActive } from '../../common/active.ts';
import { type AddonKind, resourceOf } from '../../common/addon.ts';
import { hasTier } from '../../common/network-policy.ts';
import { POLICY } from '../../common/policy.ts';
import { publish, withdraw } from '../../common/status/publish.ts';
import { available, degraded, progressing } from '../../common/status/verdict.ts';
import { INSTALLATION, made } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, PAUSED } from '../../names.ts';
import { gather } from './gather.ts';
import { render } from './render/index.ts';

const TIERS = 'tiers';

/** Whether the API answers, and the tier exists or is to be made. Nothing is asked of an API that is down. */
async function isDue(pass: Pass): Promise<boolean> {
  const { view } = pass;
  const server = await resourceOf(view, { for: { type: APIServer }, names: API_SERVER_NAMES });
  const answers = isTrue(await view.get(APIService, { name: V3_API_SERVICE }), 'Available');
  if (answers && (await view.serves(Tier)) && (isTrue(server, 'Ready') || (await hasTier(view)))) return true;
  if (!server) await withdraw(pass, TIERS);
  else if (await view.get(TigeraStatus, { name: TIERS })) {
    const verdict = progressing([`waiting for APIService ${V3_API_SERVICE} to be available`]);
    await publish(pass, TIERS, verdict, pass.resource.metadata.generation);
  }
  return false;
}

export function tierReconciler(addons: readonly AddonKind[], { config }: Setting<Config>): Reconciler {
  return defineReconciler({
    name: 'tiers-controller',
    for: INSTALLATION,
    expects: [{ name: DEFAULT }],
    owns: [made(CalicoNetworkPolicy, config)],
    policy: POLICY,
    pauseAnnotation: PAUSED,
    admit: async (pass) => (await isActive(pass)) && isDue(pass),
    gather: async (pass) => (pass.mode === 'render' ? undefined : gather(pass, addons, config)),
    resolve: (_, facts) => facts,
    render: (facts) => (facts ? render(facts) : []),
    prunes: (live) => addons.some((addon) => addon.for.type.kind === controllerOf(live)?.kind),
    report: (pass, { errors }) =>
      publish(pass, TIERS, degraded(errors) ?? available(), pass.resource.metadata.generation),
    async absent(tools) {
      if (await isActive(tools)) await withdraw(tools, TIERS);
    },
  });
}
