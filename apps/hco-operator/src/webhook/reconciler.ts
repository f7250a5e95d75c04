/** What the webhook process keeps in the cluster while it leads. */
import { ServiceMonitor } from '@operators/apis';
import { amend, ConfigMap, defineReconciler, isTerminating, Secret, Service } from '@operators/core';
import type { Amendment, Reconciler } from '@operators/core';
import { HyperConverged } from '../api/v1beta1.ts';
import type { Context } from '../common/context.ts';
import { applyPolicy } from '../controllers/hyperconverged/policy.ts';
import { gatherScrape } from '../controllers/monitoring/gather.ts';
import { scrapeComponent } from '../controllers/monitoring/render/scrape.ts';
import { OWN_CRD } from '../controllers/monitoring/watches.ts';
import { HCO_NAME, WEBHOOK } from '../names.ts';
import { defaultEvictionStrategy } from './mutate.ts';
import { type Serving, trustComponents } from './trust.ts';

/** Admission cannot fill this in: it depends on the first status, and the operator's own writes skip admission. */
function evictionDefault(namespace: string): Amendment {
  const edit = (resource: HyperConverged): void => {
    if (resource.spec && !isTerminating(resource)) resource.spec.evictionStrategy ??= defaultEvictionStrategy(resource);
  };
  return amend({ type: HyperConverged, name: HCO_NAME, namespace, edit });
}

export function webhookReconciler(context: Context, serving: Serving): Reconciler {
  const { config } = context;
  const namespace = config.OPERATOR_NAMESPACE;
  const owns = [Secret, ConfigMap, Service, ServiceMonitor].map((type) => ({
    type,
    namespace,
    labels: { app: WEBHOOK },
  }));
  return defineReconciler({
    name: 'webhook-wiring',
    for: OWN_CRD,
    owns,
    watches: owns,
    policy: applyPolicy(config),
    perishables: async (pass) => ({ value: undefined, components: await trustComponents(context, pass, serving) }),
    gather: (pass) => gatherScrape(context, pass, 'hco-webhook-bearer-auth'),
    render: (scrape) => [
      { name: 'eviction strategy', amend: [evictionDefault(namespace)] },
      ...(scrape ? [scrapeComponent(config, WEBHOOK, WEBHOOK, scrape)] : []),
    ],
    prunes: () => false,
    // The CRD's status and events are not ours to write. Failures are logged and retried.
    announce: () => [],
  });
}
