/** What Prometheus needs to scrape one of our two processes. */
import { hash } from 'node:crypto';
import { scrapeEndpoint, ServiceMonitor } from '@operators/apis';
import { type KubeObject, Secret, secretData, Service, typeMeta } from '@operators/core';
import { type Config, originOf } from '../../../config.ts';
import { labelsFor, METRICS_PORT, MONITORING } from '../../../names.ts';
import type { ScrapeFacts } from '../gather.ts';

const PORT_NAME = 'http-metrics';

interface ScrapeTarget {
  /** The value of the `app` label, and the start of the Service's name. */
  app: string;
  /** The `name` label of the pods, unless `OPERATOR_NAME` says otherwise. */
  pods: string;
}

export function scrapeObjects(config: Config, target: ScrapeTarget, { secret, token }: ScrapeFacts): KubeObject[] {
  const namespace = config.OPERATOR_NAMESPACE;
  const labels = labelsFor(originOf(config), MONITORING, target.app);
  const metadata = { name: `${target.app}-operator-metrics`, namespace, labels };
  const endpoint = scrapeEndpoint(PORT_NAME, secret.name);
  return [
    {
      ...typeMeta(Service),
      metadata,
      spec: {
        selector: { name: config.OPERATOR_NAME || target.pods },
        ports: [{ name: PORT_NAME, port: METRICS_PORT, targetPort: METRICS_PORT, protocol: 'TCP' }],
      },
    },
    {
      ...typeMeta(Secret),
      metadata: { ...secret, namespace, labels },
      type: 'Opaque',
      data: secretData({ token }),
    },
    {
      ...typeMeta(ServiceMonitor),
      // Prometheus reads the Secret again when the ServiceMonitor changes.
      metadata: { ...metadata, annotations: { 'hco.kubevirt.io/token-digest': hash('sha256', token).slice(0, 16) } },
      spec: { selector: { matchLabels: labels }, namespaceSelector: {}, endpoints: [endpoint] },
    },
  ];
}
