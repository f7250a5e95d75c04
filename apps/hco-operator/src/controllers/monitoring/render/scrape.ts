/** What Prometheus needs to scrape one of our two processes. */
import { hash } from 'node:crypto';
import { scrapeEndpoint, ServiceMonitor } from '@operators/apis';
import { type Component, Secret, secretData, Service, typeMeta } from '@operators/core';
import type { Config } from '../../../config.ts';
import { labelsFor, METRICS_PORT, MONITORING } from '../../../names.ts';
import type { ScrapeFacts } from '../gather.ts';

const PORT_NAME = 'http-metrics';

/** `app` is the `app` label and the start of the Service's name. `pods` is the pods' usual `name` label. */
export function scrapeComponent(config: Config, app: string, pods: string, facts: ScrapeFacts): Component {
  const { secret, token, owner } = facts;
  const namespace = config.OPERATOR_NAMESPACE;
  const labels = labelsFor(config, MONITORING, app);
  const metadata = { name: `${app}-operator-metrics`, namespace, labels };
  const endpoint = scrapeEndpoint(PORT_NAME, secret.name);
  const objects = [
    {
      ...typeMeta(Service),
      metadata,
      spec: {
        selector: { name: config.OPERATOR_NAME || pods },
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
  return { name: MONITORING, objects, owner, controls: false };
}
