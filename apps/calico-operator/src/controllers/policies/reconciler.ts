/**
 * Once the tier `calico-system` exists, Calico's own pods get only the traffic that they need. This
 * is a controller of its own, so that a slow or broken Calico API never holds up the network. It writes no status: a
 * refused write is in the log, and in an event on the Installation.
 */
import { defineReconciler, type Reconciler, type StartupContext } from '@operators/core';
import { CalicoNetworkPolicy } from '../../api/calico.ts';
import { isActive } from '../../common/active.ts';
import { POLICY } from '../../common/policy.ts';
import { hasTier, readTierUse, watchesPolicies } from '../../common/tier.ts';
import { INSTALLATION, managedObjects } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { PAUSED } from '../../names.ts';
import { gather } from './gather.ts';
import { render } from './render/index.ts';

export function policiesReconciler({ config }: StartupContext<Config>): Reconciler {
  return defineReconciler({
    name: 'network-policy-controller',
    for: INSTALLATION,
    owns: [managedObjects(CalicoNetworkPolicy, config)],
    ownsWhile: (view) => watchesPolicies(view, config),
    policy: POLICY,
    pauseAnnotation: PAUSED,
    async admit(pass) {
      const { datastore, isHeld } = (await readTierUse(pass.view, config)) ?? {};
      return datastore !== undefined && !isHeld && (await hasTier(pass.view, datastore)) && isActive(pass);
    },
    gather: (pass) => gather(pass, config),
    render,
  });
}
