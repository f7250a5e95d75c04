import { amend, type Amendment, type Component, isTerminating, NetworkPolicy, typeMeta } from '@operators/core';
import { APIServer } from '../../../api/api-server.ts';
import { Tier, V3 } from '../../../api/calico.ts';
import { managesPolicies, TIER, withTierLabel } from '../../../common/network-policy.ts';
import { withStandardLabels } from '../../../common/policy.ts';
import { inSystem, PAUSED } from '../../../names.ts';
import type { Facts, PresentAddon } from '../gather.ts';
import { dnsPolicies } from './dns.ts';

/** This is an amendment, so that Tiers are watched only once one is read. */
const SYSTEM_TIER: Amendment = amend({
  type: Tier,
  name: TIER,
  otherwise: { ...typeMeta(Tier), metadata: { name: TIER } },
  edit(tier) {
    tier.metadata.labels = { ...tier.metadata.labels, 'projectcalico.org/system-tier': 'true' };
    tier.spec = { ...(tier.spec as object | undefined), order: 100 };
  },
});

/** Why an add-on's policies are left as they are. Its own status has the details. */
function reasonToWait({ addon, resource }: PresentAddon): string | undefined {
  if (isTerminating(resource)) return `the ${resource.kind} to be deleted`;
  if (resource.metadata.annotations?.[PAUSED] === 'true') return `the ${resource.kind} to be resumed`;
  return addon.problems(resource).length > 0 ? `the ${resource.kind} to be corrected` : undefined;
}

export function render({ installation, present, hasTier, nodeLocalDns, plainPolicies }: Facts): Component[] {
  const { datastore, resource: root, operator } = installation;
  const server = datastore.group === V3 ? undefined : present.find(({ addon }) => addon.for.type === APIServer);
  const needs = hasTier ? [] : ['tier'];
  // These have no owner: users' policies may be in the tier, and nothing can be deleted once the API has gone.
  const shared = { owner: null, waitingFor: server && reasonToWait(server) };
  const common = [
    { ...shared, name: 'tier', amend: [SYSTEM_TIER] },
    { ...shared, ...dnsPolicies(installation, nodeLocalDns), needs },
  ];
  const policies = present.flatMap((one) => {
    const { addon, resource } = one;
    const wanted = managesPolicies(installation) ? addon.policies({ resource, installation }) : [];
    const objects = wanted.map((policy) => withTierLabel(policy, installation));
    const component = { name: `${addon.name} policy`, needs, owner: resource, waitingFor: reasonToWait(one), objects };
    const { name } = addon.plainPolicy;
    // An earlier release's policy goes only once this one guards the pods. It bears no label of ours.
    const remove = [{ type: NetworkPolicy, ...inSystem(name) }];
    const replaced = plainPolicies.includes(name)
      ? [{ name: `${addon.name} plain policy`, needs: [component.name], remove }]
      : [];
    return [...withStandardLabels([component], resource, operator), ...replaced];
  });
  return [...withStandardLabels(common, root, operator), ...policies];
}
