/** The parts of RBAC rules that depend on what a release of Calico can do. */
import { equal, type PolicyRule } from '@operators/core';
import type { Ability, Line } from '../../release.ts';
import type { Choice } from '../installation/choice.ts';
import { releaseOf } from '../installation/versions.ts';

export interface Access {
  /** The API groups in which Calico stores its resources. */
  calico: string;
  /** The resources of `policy.networking.k8s.io` that it reads. */
  networkPolicies: string;
  /** The names that IPAM's settings have in those groups. */
  ipamConfigs: string;
  has: (ability: Ability) => boolean;
  /** The words, or none if the release lacks the ability. */
  given: (ability: Ability, words: string) => string;
  rulesFor: (ability: Ability, ...rules: PolicyRule[]) => PolicyRule[];
}

function accessOf({ abilities }: Line): Access {
  const has = (ability: Ability): boolean => abilities.includes(ability);
  const given = (ability: Ability, words: string): string => (has(ability) ? words : '');
  return {
    calico: `crd.projectcalico.org ${given('v3 CRDs', 'projectcalico.org')}`,
    networkPolicies: `adminnetworkpolicies baselineadminnetworkpolicies ${given('ClusterNetworkPolicy', 'clusternetworkpolicies')}`,
    ipamConfigs: `ipamconfigs ${given('v3 CRDs', 'ipamconfigurations')}`,
    has,
    given,
    rulesFor: (ability, ...rules) => (has(ability) ? rules : []),
  };
}

/** A role's rules for the release. During an upgrade they also serve the pods that are still of the one before. */
export function rulesOfRelease(
  { release, upgrade }: Pick<Choice, 'release' | 'upgrade'>,
  rulesOf: (access: Access) => PolicyRule[],
): PolicyRule[] {
  const rules = rulesOf(accessOf(release.line));
  const earlier = upgrade && releaseOf(upgrade.from);
  if (!earlier) return rules;
  return [...rules, ...rulesOf(accessOf(earlier.line)).filter((old) => !rules.some((rule) => equal(rule, old)))];
}
