import {
  type Component,
  defineReconciler,
  isControlledBy,
  type Reconciler,
  Secret,
  type Setting,
} from '@operators/core';
import { activeAnnouncer } from '../../common/active.ts';
import { SECRETS, typhaRenewals } from './certificates.ts';
import { POLICY, withStandardLabels } from '../../common/policy.ts';
import { INSTALLATION } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, PAUSED } from '../../names.ts';
import { gather } from './gather.ts';
import { liftProtectors, protectorUpkeep } from './protector.ts';
import { render } from './render/index.ts';
import { resolve } from './resolve.ts';
import { isAside, report, reportAbsence } from './status.ts';
import { deletionWarnings, finalize, FINALIZERS } from './teardown.ts';
import { inputs, ownedKinds } from './watches.ts';

export function installationReconciler({ config, namespace, metrics }: Setting<Config>): Reconciler {
  const isActive = activeAnnouncer(metrics);
  return defineReconciler({
    name: 'tigera-installation-controller',
    for: INSTALLATION,
    expects: [{ name: DEFAULT }],
    owns: ownedKinds(config, namespace, SECRETS),
    watches: [...ownedKinds(config, namespace, SECRETS), ...inputs(config, namespace)],
    policy: POLICY,
    finalizers: FINALIZERS,
    pauseAnnotation: PAUSED,
    admit: isActive,
    async perishables(pass) {
      const { release, restore } = await protectorUpkeep(pass);
      const whenBlocked = async (): Promise<Component[]> =>
        withStandardLabels(await typhaRenewals(pass), pass.resource, config);
      return { value: restore, components: [release], whenBlocked };
    },
    gather: (pass) => gather(pass, config),
    resolve: (_, facts) => resolve(facts),
    // Not in a blocked pass: the accounts may then be those of a manifest install.
    render: (model, restore) => [...render(model), restore],
    prunes(live, { resource }, { components, changes }) {
      // A user's own pair may have been put into a Secret that was ours.
      if (live.kind === Secret.kind && live.metadata.namespace === namespace) return false;
      // What is no longer rendered may still be in use until the workloads have been updated.
      const applied = components.every(({ state, desired }) => state === 'applied' || desired.length === 0);
      return applied && changes.every((change) => !change.error || isAside(change)) && isControlledBy(live, resource);
    },
    report,
    stakes: (resource) => Promise.resolve({ warnings: deletionWarnings(resource) }),
    finalize: async (pass) => (await isActive(pass)) && finalize(pass),
    async absent(tools) {
      if (!(await isActive(tools))) return;
      // The Installation's finalizers may have been removed by hand.
      await liftProtectors(tools);
      await reportAbsence(tools);
    },
  });
}
