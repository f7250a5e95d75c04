import { parseObjects } from '../api/objects.ts';
import { type LocalResponse, requestLocal } from '../local-request.ts';
import { routeService } from '../plane/aggregated.ts';
import type { ControlPlane } from '../plane/control-plane.ts';
import { freePort, LOOPBACK } from '../process/ports.ts';
import { waitFor } from '../wait.ts';
import { isWebhookConfiguration } from './manifests.ts';
import type { InstalledOperator, OperatorProcess, StartOptions } from './operator.ts';
import { type Deployment, environmentOf, podOf } from './pod.ts';

const DEPLOYMENT = 'hyperconverged-cluster-webhook';
const REGISTRATIONS = '/apis/admissionregistration.k8s.io/v1';

export interface WebhookProcess extends OperatorProcess {
  readonly port: number;
  /** What its readiness probe would get. Status 0 while nothing listens. */
  readiness(this: void): Promise<LocalResponse>;
}

/**
 * Runs the HyperConverged operator's `webhook` command as its pod would, behind a loopback URL. Like `kubectl rollout
 * status`, it waits for the readiness probe and nothing else, unless `wait` is false. After a stop, requests fail as
 * they would with the pod down, until it is started again. With `viaService` it is reached through its Service, and so
 * leaves the addresses in its registrations as they were applied.
 */
export async function startHcoWebhook(
  plane: ControlPlane,
  hco: InstalledOperator,
  options: Pick<StartOptions, 'env' | 'args' | 'proxy'> & { port?: number; wait?: boolean; viaService?: boolean } = {},
): Promise<WebhookProcess> {
  const { api } = plane;
  const { namespace } = hco;
  const registrations = parseObjects((await hco.cli(['manifests', '--namespace', namespace])).stdout).filter(
    isWebhookConfiguration,
  );
  for (const registration of registrations) {
    const collection = `${REGISTRATIONS}/${registration.kind?.toLowerCase() ?? ''}s`;
    const path = `${collection}/${registration.metadata.name ?? ''}`;
    if (!(await api.get(path))) await api.create(collection, registration);
  }

  const deployment = await waitFor(`Deployment ${DEPLOYMENT}`, () =>
    api.get<Deployment>(`/apis/apps/v1/namespaces/${namespace}/deployments/${DEPLOYMENT}`),
  );
  const port = options.port ?? (await freePort());
  const [metricsPort, healthPort] = await Promise.all([freePort(), freePort()]);
  const { proxy } = options;
  const kubeconfig = proxy ? await plane.kubeconfigFor(namespace, hco.serviceAccount, { proxy }) : hco.kubeconfig;
  if (options.viaService) await routeService(plane, { name: `${DEPLOYMENT}-service`, namespace, port: '4343' }, port);
  const args = [
    '--webhook-bind-address',
    `${LOOPBACK}:${port}`,
    ...(options.viaService ? [] : ['--webhook-url', `https://localhost:${port}`]),
    `--metrics-bind-address=${LOOPBACK}:${metricsPort}`,
    `--health-probe-bind-address=${LOOPBACK}:${healthPort}`,
    ...(options.args ?? []),
  ];
  const daemon = await plane.sandbox.start(DEPLOYMENT, hco.node, [hco.bundle, 'webhook', ...args], {
    env: { ...environmentOf(await podOf(plane, deployment)), KUBECONFIG: kubeconfig, ...options.env },
  });

  const readiness = (): Promise<LocalResponse> =>
    requestLocal(healthPort, '/readyz').catch(() => ({ status: 0, body: '' }));
  if (options.wait ?? true)
    await waitFor('the webhook to be ready', async () => {
      if (!daemon.running) throw new Error(`The webhook exited:\n${daemon.logs()}`);
      return (await readiness()).status === 200;
    });
  return Object.assign(daemon, { port, metricsPort, healthPort, readiness });
}
