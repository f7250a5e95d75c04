/** The parts of RBAC rules that depend on what a release of Calico can do. */
import type { PolicyRule } from '@operators/core';
import type { Ability, Line } from '../../release.ts';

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

export function accessOf({ abilities }: Line): Access {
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
