import { type Outcome, type Pass, reasonOf, standingOf } from '@operators/core';
import type { AddonResource } from '../../api/addon.ts';
import { announceVerdict, publishStatus, resourceConditions, settleAll } from '../../common/status/publish.ts';
import { heldBack, judge, progressing, type Verdict } from '../../common/status/verdict.ts';
import { unusedProbes } from '../../common/validation/overrides.ts';
import { type Addon, formOf, type Inputs, NOT_READY } from './addon.ts';

export function ignoredSettings(addon: Addon, inputs: Inputs): string[] {
  const form = formOf(addon, inputs.installation);
  const [field, override] = form.override(inputs.resource);
  const containers = (override && form.render(inputs).deployment.spec?.template.spec?.containers) ?? [];
  return [...(addon.ignored?.(inputs) ?? []), ...unusedProbes(field, override, containers)];
}

/** Writes the verdict to the resource, and not to its TigeraStatus. */
async function setVerdict(pass: Pass<AddonResource>, verdict: Verdict, outcome: Outcome): Promise<void> {
  const { resource } = pass;
  await pass.setStatus({
    conditions: resourceConditions(pass, verdict, outcome),
    observedGeneration: resource.metadata.generation,
    ...(verdict.state === 'Available' && { state: 'Ready' }),
  });
  announceVerdict(pass, resource, verdict, outcome);
}

export async function report(pass: Pass<AddonResource>, addon: Addon, outcome: Outcome<Inputs>): Promise<void> {
  const { model, blocked, objection, pause, errors } = outcome;
  // The TigeraStatus speaks of the resource that is acted on, so a refused one leaves it alone.
  if (objection && 'refuse' in objection)
    return setVerdict(
      pass,
      { state: 'Degraded', reason: 'InvalidConfigurationError', message: objection.refuse },
      outcome,
    );
  const { generation } = pass.resource.metadata;
  const form = model ? formOf(addon, model.installation) : addon;
  const warnings = [
    ...(model ? [model.pair, ...model.morePairs].flatMap(({ warning }) => warning ?? []) : []),
    ...(model ? ignoredSettings(addon, model) : []),
    ...((await form.warnings?.(pass.view)) ?? []),
  ];
  const verdict =
    heldBack(outcome) ??
    (blocked && errors.length === 1 && reasonOf(blocked, '') === NOT_READY
      ? progressing([blocked.message])
      : await judge(pass, {
          name: addon.name,
          generation,
          ...(await standingOf(outcome)),
          warnings,
          note: pause?.message ?? (await form.note?.(pass.view)),
        }));
  await settleAll(setVerdict(pass, verdict, outcome), publishStatus(pass, addon.name, verdict, generation));
}
