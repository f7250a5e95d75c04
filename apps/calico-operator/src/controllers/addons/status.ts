import { type Outcome, type Pass, reasonOf, standingOf } from '@operators/core';
import type { AddonResource } from '../../api/addon.ts';
import { announceVerdict, publishStatus, resourceConditions, settleAll } from '../../common/status/publish.ts';
import { heldBack, judge, progressing, type Verdict } from '../../common/status/verdict.ts';
import type { Addon, Inputs } from './addon.ts';
import { NOT_READY } from './prepare.ts';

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
  const warnings = [model?.pair.warning ?? [], (await addon.warnings?.(pass.view)) ?? []].flat();
  const verdict =
    heldBack(outcome) ??
    (blocked && errors.length === 1 && reasonOf(blocked, '') === NOT_READY
      ? progressing([blocked.message])
      : await judge(pass, {
          name: addon.name,
          generation,
          ...(await standingOf(outcome)),
          warnings,
          note: pause?.message,
        }));
  await settleAll(setVerdict(pass, verdict, outcome), publishStatus(pass, addon.name, verdict, generation));
}
