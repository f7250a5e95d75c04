/** The add-ons' only dealings with Calico's API are here, so that its being slow or down holds up none of them. */
import {
  APIService,
  type Component,
  controllerOf,
  defineReconciler,
  isTerminating,
  isTrue,
  type Pass,
  type Reconciler,
  type Setting,
} from '@operators/core';
import { isActive } from '../../common/active.ts';
import { CalicoNetworkPolicy, Tier, V3_API_SERVICE } from '../../api/calico.ts';
import { TigeraStatus } from '../../api/tigera-status.ts';
import type { Config } from '../../config.ts';
import { readInstallation } from '../../common/installation/read.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { DEFAULT, PAUSED } from '../../names.ts';
import { hasTier } from '../../common/network-policy.ts';
import { POLICY, withStandardLabels } from '../../common/policy.ts';
import { publish, withdraw } from '../../common/status/publish.ts';
import { available, degraded, progressing } from '../../common/status/verdict.ts';
import { INSTALLATION, made } from '../../common/watches.ts';
import { type Addon, resourceOf } from '../addons/addon.ts';
import type { AddonResource } from '../../api/addons.ts';
import { apiServer } from '../addons/render/api-server.ts';
import { dnsPolicies, readNodeLocalDns, SYSTEM_TIER } from './render/dns.ts';

const TIERS = 'tiers';

interface Present {
  addon: Addon;
  resource: AddonResource;
}

interface Facts {
  installation: ResolvedInstallation;
  present: Present[];
  exists: boolean;
  nodeLocalDns: string[];
}

/** Whether the API answers, and the tier exists or is to be made. Nothing is asked of an API that is down. */
async function isDue(pass: Pass): Promise<boolean> {
  const { view } = pass;
  const server = await resourceOf(view, apiServer);
  const answers = isTrue(await view.get(APIService, { name: V3_API_SERVICE }), 'Available');
  if (answers && (await view.serves(Tier)) && (isTrue(server, 'Ready') || (await hasTier(view)))) return true;
  if (!server) await withdraw(pass, TIERS);
  else if (await view.get(TigeraStatus, { name: TIERS })) {
    const verdict = progressing([`waiting for APIService ${V3_API_SERVICE} to be available`]);
    await publish(pass, TIERS, verdict, pass.resource.metadata.generation);
  }
  return false;
}

/** Why an add-on's policies are left as they are. Its own status has the details. */
function heldBy({ addon, resource }: Present): string | undefined {
  if (isTerminating(resource)) return `the ${resource.kind} to be deleted`;
  if (resource.metadata.annotations?.[PAUSED] === 'true') return `the ${resource.kind} to be resumed`;
  return addon.problems(resource).length > 0 ? `the ${resource.kind} to be corrected` : undefined;
}

function render({ installation, present, exists, nodeLocalDns }: Facts): Component[] {
  const { spec, resource: root, operator } = installation;
  const server = present.find(({ addon }) => addon === apiServer);
  const needs = exists ? [] : ['tier'];
  // These have no owner: users' policies may be in the tier, and nothing can be deleted once the API has gone.
  const shared = { owner: null, waitingFor: server && heldBy(server) };
  const common = [
    { ...shared, name: 'tier', amend: [SYSTEM_TIER] },
    { ...shared, ...dnsPolicies(spec, nodeLocalDns), needs },
  ];
  const policies = present.flatMap((one) => {
    const { addon, resource } = one;
    const objects = [addon.policy({ resource, installation })];
    const component = { name: `${addon.name} policy`, needs, owner: resource, waitingFor: heldBy(one), objects };
    return withStandardLabels([component], resource, operator);
  });
  return [...withStandardLabels(common, root, operator), ...policies];
}

export function tierReconciler(addons: readonly Addon[], { config }: Setting<Config>): Reconciler {
  return defineReconciler({
    name: 'tiers-controller',
    for: INSTALLATION,
    expects: [{ name: DEFAULT }],
    owns: [made(CalicoNetworkPolicy, config)],
    policy: POLICY,
    pauseAnnotation: PAUSED,
    admit: async (pass) => (await isActive(pass)) && isDue(pass),
    async gather(pass): Promise<Facts | undefined> {
      const { view, mode } = pass;
      if (mode === 'render') return undefined;
      const installation = await readInstallation(pass, config);
      const resources = await Promise.all(addons.map((addon) => resourceOf(view, addon)));
      return {
        installation,
        present: addons.flatMap((addon, index) => (resources[index] ? { addon, resource: resources[index] } : [])),
        exists: await hasTier(view),
        nodeLocalDns: await readNodeLocalDns(view, installation.spec),
      };
    },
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
