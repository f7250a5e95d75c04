import { defineReconciler, ifControlled } from '@operators/core';
import type { Objection, ReadPass, Reconciler, StartupContext } from '@operators/core';
import { isActive } from '../../common/active.ts';
import { resourceOf } from '../../common/addon.ts';
import { FROM_IMAGE } from '../../common/certificates/bundle.ts';
import { POLICY, withStandardLabels } from '../../common/policy.ts';
import { managedObjects, SHARED_KINDS } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, PAUSED } from '../../names.ts';
import { type Addon, everyForm } from './addon.ts';
import { renewals } from './certificates.ts';
import { isInstallationRestoring } from './finalizer.ts';
import { gather } from './gather.ts';
import { prepare } from './prepare.ts';
import { render } from './render/index.ts';
import { ignoredSettings, report } from './status.ts';
import { removeAddon, strandedRegistrations } from './teardown.ts';

async function checkName({ view, resource }: ReadPass, addon: Addon): Promise<Objection | undefined> {
  const chosen = (await resourceOf(view, addon))?.metadata.name ?? DEFAULT;
  if (chosen === resource.metadata.name) return undefined;
  return { refuse: `only the ${resource.kind} named "${chosen}" is acted on; delete this one` };
}

/** Until its resource exists, the controller holds one watch: that of the resource. */
export function addonReconciler(addon: Addon, { config }: StartupContext<Config>): Reconciler {
  return defineReconciler({
    name: `${addon.name}-controller`,
    for: addon.for,
    expects: [{ name: DEFAULT }],
    // The Secret of the add-on's key pair is not among these: it is watched by name from when it is first read.
    owns: [...SHARED_KINDS.map((type) => managedObjects(type, config)), ...(addon.owns ?? [])],
    policy: POLICY,
    fromImage: FROM_IMAGE,
    pauseAnnotation: PAUSED,
    restore: { isUnderWay: isInstallationRestoring },
    repairsFirst: true,
    admit: isActive,
    sanityChecker: (pass) => checkName(pass, addon),
    perishables: (pass) =>
      Promise.resolve({
        value: undefined,
        components: [],
        async whenBlocked() {
          const stranded = await strandedRegistrations(pass, addon);
          if (stranded.length > 0) return stranded;
          // A pair that cannot be used is reported when a pass gets that far.
          const renewed = await Promise.all(everyForm(addon).map((form) => renewals(pass, form).catch(() => [])));
          return withStandardLabels(renewed.flat(), pass.resource, config);
        },
      }),
    prepare: (pass) => prepare(pass, addon, config),
    gather: (pass) => gather(pass, addon, config),
    render: (facts) => render(addon, facts),
    prunes: ifControlled((_live, _pass, { components }) => components.every(({ state }) => state === 'applied')),
    warnings: (inputs) => ignoredSettings(addon, inputs),
    report: (pass, outcome) => report(pass, addon, outcome),
    deletionImpact: async (_resource, view) => ({ warnings: await addon.deletionWarnings(view) }),
    async absent(tools) {
      if ((await isActive(tools)) && !(await resourceOf(tools.view, addon))) await removeAddon(tools, addon);
    },
  });
}
