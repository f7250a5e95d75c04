import { defineReconciler, ifControlled, Secret, tearDown } from '@operators/core';
import type { Component, Reconciler, StartupContext } from '@operators/core';
import { reportingIsActive } from '../../common/active.ts';
import { FROM_IMAGE } from '../../common/certificates/bundle.ts';
import { POLICY, withStandardLabels } from '../../common/policy.ts';
import { INSTALLATION } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, PAUSED } from '../../names.ts';
import { blockedNode } from './canary.ts';
import { SECRETS, typhaRenewals } from './certificates.ts';
import { gather } from './gather.ts';
import { protectorComponents, removeProtectors } from './protector.ts';
import { MIGRATION_ACCESS } from './render/datastore-migration.ts';
import { render } from './render/index.ts';
import { resolve } from './resolve.ts';
import { RESTORE } from './restore.ts';
import { faults, hasOwnStatus, report, reportAbsence, warningsOf } from './status.ts';
import { deletionWarnings, finalize, FINALIZERS } from './teardown.ts';
import { inputWatches, ownedKinds } from './watches.ts';
import { labelRemoval, wayBack, wayBackWarnings } from './way-back.ts';

export function installationReconciler({ config, flags, namespace, metrics }: StartupContext<Config>): Reconciler {
  const isActive = reportingIsActive(metrics);
  const owns = ownedKinds(config, namespace, SECRETS);
  return defineReconciler({
    name: 'tigera-installation-controller',
    for: INSTALLATION,
    expects: [{ name: DEFAULT }],
    owns,
    watches: [...owns, ...inputWatches(config, namespace)],
    policy: POLICY,
    fromImage: FROM_IMAGE,
    finalizers: FINALIZERS,
    pauseAnnotation: PAUSED,
    restore: RESTORE,
    // The detected MTU is not watched, but no object that we own is rendered from it.
    repairsFirst: true,
    admit: isActive,
    async perishables(pass) {
      const { release, restore } = await protectorComponents(pass);
      const whenBlocked = async (): Promise<Component[]> => [
        ...withStandardLabels(await typhaRenewals(pass), pass.resource, config),
        blockedNode(pass.resource),
      ];
      return { value: restore, components: [release], whenBlocked };
    },
    gatherMayWrite: false,
    gather: (pass) => gather(pass, config, flags['manage-crds'] === true),
    resolve: (_, facts) => resolve(facts),
    // The protector is not restored in a blocked pass or during a move, since the accounts may then be a manifest's.
    render: (model, restore) => [...render(model), ...(model.manifest ? [] : [restore])],
    prunes: ifControlled((live, _, { components, changes }) => {
      // A user's own pair may have been put into a Secret that was ours.
      if (live.kind === Secret.kind && live.metadata.namespace === namespace) return false;
      if (live.metadata.name === MIGRATION_ACCESS) return true;
      // What is no longer rendered may still be in use until the workloads have been updated.
      const applied = components.every(({ state, desired }) => state === 'applied' || desired.length === 0);
      const failed = changes.some((change) => change.error && !hasOwnStatus(change));
      return applied && !failed;
    }),
    faults,
    warnings: warningsOf,
    report,
    deletionImpact: async (resource, view) => ({
      warnings: (await wayBackWarnings(view)) ?? (await deletionWarnings(resource, view)),
    }),
    finalize: async (pass) => (await isActive(pass)) && finalize(pass),
    async absent(tools) {
      if (!(await isActive(tools))) return;
      // The Installation's finalizers may have been removed by hand.
      await removeProtectors(tools);
      await reportAbsence(tools);
      const [refusal] = (await tearDown(tools, [...wayBack(tools), labelRemoval(tools)])).pending?.refusals ?? [];
      if (refusal) throw refusal;
    },
  });
}
