import { type Outcome, type Pass, reasonOf } from '@operators/core';
import type { AddonResource } from '../../api/addon.ts';
import { publish, resourceConditions, together } from '../../common/status/publish.ts';
import { judge, progressing, type Verdict } from '../../common/status/verdict.ts';
import type { Addon } from './addon.ts';
import { type Facts, NOT_READY } from './gather.ts';

/** Says the verdict in the resource alone. */
export function setVerdict(pass: Pass<AddonResource>, verdict: Verdict): Promise<void> {
  const { metadata, status } = pass.resource;
  return pass.setStatus({
    conditions: resourceConditions(status?.conditions, verdict, metadata.generation, pass.clock.now()),
    observedGeneration: metadata.generation,
    ...(verdict.state === 'Available' && { state: 'Ready' }),
  });
}

export async function report(pass: Pass<AddonResource>, addon: Addon, outcome: Outcome<Facts>): Promise<void> {
  const { model, blocked, components, errors } = outcome;
  const { generation } = pass.resource.metadata;
  const warnings = [model?.pair.warning ?? [], (await addon.warnings?.(pass.view)) ?? []].flat();
  const verdict =
    blocked && errors.length === 1 && reasonOf(blocked, '') === NOT_READY
      ? progressing([blocked.message])
      : await judge(pass, { name: addon.name, generation, components, errors, warnings });
  await together(setVerdict(pass, verdict), publish(pass, addon.name, verdict, generation));
}
