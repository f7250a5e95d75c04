/** What the webhook process keeps in the cluster while it leads. */
import { ServiceMonitor } from '@operators/apis';
import { ConfigMap, defineReconciler, Secret, Service } from '@operators/core';
import type { Reconciler } from '@operators/core';
import type { Context } from '../common/context.ts';
import { applyPolicy } from '../controllers/hyperconverged/policy.ts';
import { gatherScrape } from '../controllers/monitoring/gather.ts';
import { scrapeComponent } from '../controllers/monitoring/render/scrape.ts';
import { OWN_CRD } from '../controllers/monitoring/watches.ts';
import { WEBHOOK } from '../names.ts';
import { disownEvictionDefault, evictionDefault } from './eviction.ts';
import { type Serving, trustComponents } from './trust.ts';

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
    report: disownEvictionDefault,
    // The CRD's status and events are not ours to write. Failures are logged and retried.
    announce: () => [],
  });
}
