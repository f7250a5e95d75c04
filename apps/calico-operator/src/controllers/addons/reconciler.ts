import { defineReconciler, isControlledBy, type Pass, type Reconciler, type Setting } from '@operators/core';
import type { AddonResource } from '../../api/addon.ts';
import { isActive } from '../../common/active.ts';
import { resourceOf } from '../../common/addon.ts';
import { POLICY, withStandardLabels } from '../../common/policy.ts';
import type { Config } from '../../config.ts';
import { DEFAULT, PAUSED } from '../../names.ts';
import type { Addon } from './addon.ts';
import { renewals } from './certificates.ts';
import { gather } from './gather.ts';
import { render } from './render/index.ts';
import { report, setVerdict } from './status.ts';
import { strandedRegistrations, tearDown } from './teardown.ts';
import { ownedKinds } from './watches.ts';

async function isChosen(pass: Pass<AddonResource>, addon: Addon): Promise<boolean> {
  const { kind, metadata } = pass.resource;
  const chosen = (await resourceOf(pass.view, addon))?.metadata.name ?? DEFAULT;
  if (chosen === metadata.name) return true;
  const message = `only the ${kind} named "${chosen}" is acted on; delete this one`;
  await setVerdict(pass, { state: 'Degraded', reason: 'InvalidConfigurationError', message });
  return false;
}

/** Until its resource exists, the controller holds one watch: that of the resource. */
export function addonReconciler(addon: Addon, { config }: Setting<Config>): Reconciler {
  return defineReconciler({
    name: `${addon.name}-controller`,
    for: addon.for,
    expects: [{ name: DEFAULT }],
    owns: ownedKinds(addon, config),
    policy: POLICY,
    pauseAnnotation: PAUSED,
    admit: async (pass) => (await isActive(pass)) && isChosen(pass, addon),
    perishables: (pass) =>
      Promise.resolve({
        value: undefined,
        components: [],
        async whenBlocked() {
          const stranded = await strandedRegistrations(pass, addon);
          if (stranded.length > 0) return stranded;
          // A pair that cannot be used is reported when a pass gets that far.
          return withStandardLabels(await renewals(pass, addon).catch(() => []), pass.resource, config);
        },
      }),
    gather: (pass) => gather(pass, addon, config),
    resolve: (_, facts) => facts,
    render: (facts) => render(addon, facts),
    prunes: (live, { resource }, { components }) =>
      isControlledBy(live, resource) && components.every(({ state }) => state === 'applied'),
    report: (pass, outcome) => report(pass, addon, outcome),
    stakes: () => Promise.resolve({ warnings: addon.stakes }),
    async absent(tools) {
      if ((await isActive(tools)) && !(await resourceOf(tools.view, addon))) await tearDown(tools, addon);
    },
  });
}
