/** Keeps what exists with or without a HyperConverged: monitoring, the namespace policy and hosted nodes' labels. */
import type { StartupContext } from '@operators/core';
import { Context } from '../../common/context.ts';
import type { SubReconciler } from '../../common/sub-reconciler.ts';
import type { Config } from '../../config.ts';
import { gather } from './gather.ts';
import { createClusterGauges } from './metrics.ts';
import { render } from './render/index.ts';
import { hourlySilenceCheck } from './silence.ts';
import { MONITORING_KINDS, OWN_CRD } from './watches.ts';

export function monitoringReconciler(startup: StartupContext<Config>): SubReconciler {
  const context = Context.of(startup);
  const setGauges = createClusterGauges(startup.metrics);
  const keepSilence = hourlySilenceCheck(startup.config.KUBERNETES_SERVICE_TOKEN_PATH);
  return {
    owns: MONITORING_KINDS,
    watches: [OWN_CRD],
    async components(tools) {
      const facts = await gather(context, tools);
      setGauges(facts);
      if (facts.openShift) keepSilence(tools);
      return render(facts);
    },
  };
}
