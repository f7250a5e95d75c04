/** What Prometheus needs to scrape one of our two processes. */
import { hash } from 'node:crypto';
import { PrometheusRule, ServiceMonitor } from '@operators/apis';
import {
  allow,
  Deployment,
  type KubeObject,
  type PassTools,
  type PolicyRule,
  READ,
  Secret,
  secretData,
  secretText,
  Service,
  typeMeta,
  type View,
} from '@operators/core';
import type { Context } from '../../../common/context.ts';
import { ownerWatch } from '../../../common/self.ts';
import { labelsFor, METRICS_PORT } from '../../../names.ts';
import { originOf } from '../../hyperconverged/model.ts';

export const MONITORING = 'monitoring';
export const SCRAPE_RULES: readonly PolicyRule[] = [allow(READ, '', 'services endpoints pods')];
const PORT_NAME = 'http-metrics';

export async function hasMonitoring(view: View): Promise<boolean> {
  return (await view.serves(PrometheusRule)) && view.serves(ServiceMonitor);
}

/** Our own Deployment, as an owner. There is none when the process runs outside the cluster. */
export async function ownDeployment(context: Context, { view, namespace }: PassTools): Promise<KubeObject | null> {
  const { deploymentName } = await context.self(view);
  return (await view.list(ownerWatch(Deployment, deploymentName, namespace)))[0] ?? null;
}

export interface ScrapeTarget {
  /** The value of the `app` label, and the start of the Service's name. */
  app: string;
  /** The `name` label of the pods, unless `OPERATOR_NAME` says otherwise. */
  pods: string;
  secret: string;
}

export async function scrapeObjects(
  { config, token }: Context,
  tools: PassTools,
  target: ScrapeTarget,
): Promise<KubeObject[]> {
  const { namespace, view, mode } = tools;
  const labels = labelsFor(originOf(config), MONITORING, target.app);
  const metadata = { name: `${target.app}-operator-metrics`, namespace, labels };
  const secret = { name: target.secret, namespace, labels };
  const live = await view.owned(Secret, secret);
  const published = secretText(live, 'token');
  // Only the running process knows its token.
  const current = mode === 'live' ? token.publish(published) : (published ?? '');
  const endpoint = {
    port: PORT_NAME,
    scheme: 'https',
    authorization: { credentials: { name: target.secret, key: 'token' } },
    // Each process signs its own metrics certificate.
    tlsConfig: { insecureSkipVerify: true, ca: {}, cert: {} },
  };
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
      metadata: { ...secret, resourceVersion: live?.metadata.resourceVersion ?? '' },
      type: 'Opaque',
      data: secretData({ token: current }),
    },
    {
      ...typeMeta(ServiceMonitor),
      // Prometheus reads the Secret again when the ServiceMonitor changes.
      metadata: { ...metadata, annotations: { 'hco.kubevirt.io/token-digest': hash('sha256', current).slice(0, 16) } },
      spec: { selector: { matchLabels: labels }, namespaceSelector: {}, endpoints: [endpoint] },
    },
  ];
}
