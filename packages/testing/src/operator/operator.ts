import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type KubeObject, parseObjects } from '../api/objects.ts';
import type { ControlPlane, KubeconfigOptions } from '../plane/control-plane.ts';
import { freePort, LOOPBACK } from '../process/ports.ts';
import type { Daemon, Environment, RunResult } from '../process/sandbox.ts';
import { isWebhookConfiguration, relocate } from './manifests.ts';
import { type Deployment, environmentOf, podOf, type PodTemplate } from './pod.ts';

export const WORKSPACE: string = resolve(import.meta.dirname, '../../../..');

export interface InstallOptions {
  /** Absolute, or from the workspace's root: `apps/<name>-operator/dist/main.js`. */
  bundle: string;
  /** The name of the operator's own Deployment in its manifests. */
  deployment: string;
  /** Moves the manifests there. Default: where they put the Deployment. */
  namespace?: string;
  /** Applies nothing, and goes by the Deployment that kubectl or Helm has put there. */
  applied?: boolean;
  /** Leave the manifests' admission webhooks out, as no pod network leads to them. Default `true`. */
  removeWebhooks?: boolean;
  /** The Node that runs the bundle. Default: the one that runs the test. */
  node?: string;
}

export interface StartOptions extends KubeconfigOptions {
  /** Laid over the Deployment's environment. */
  env?: Environment;
  /** Added after the container's. */
  args?: string[];
  cwd?: string;
}

export interface CliOptions {
  env?: Environment;
  input?: string;
  cwd?: string;
}

export interface OperatorProcess extends Daemon {
  readonly metricsPort: number;
  readonly healthPort: number;
}

export interface InstalledOperator {
  /** The bundle's absolute path. */
  readonly bundle: string;
  readonly node: string;
  readonly namespace: string;
  readonly serviceAccount: string;
  /** What was applied. */
  readonly manifests: KubeObject[];
  /** The Deployment's environment, with the downward API resolved. */
  readonly env: Record<string, string>;
  /** The path of a kubeconfig with only the service account's rights. */
  readonly kubeconfig: string;
  /** Runs the operator as its pod would. Returns once it is spawned; each concurrent one has its own pod name. */
  start(options?: StartOptions): Promise<OperatorProcess>;
  /** Runs a command of the bundle as a person would: the administrator's kubeconfig and no other environment. */
  cli(args: string[], options?: CliOptions): Promise<RunResult>;
}

/** Applies what the bundle's `manifests` command prints, and makes the garbage collector see its CRDs. */
export async function installOperator(plane: ControlPlane, options: InstallOptions): Promise<InstalledOperator> {
  const bundle = resolve(WORKSPACE, options.bundle);
  if (!existsSync(bundle)) throw new Error(`${bundle} does not exist; \`npm run build\` makes it`);
  const { node = process.execPath } = options;
  const cli: InstalledOperator['cli'] = (args, { env, ...rest } = {}) =>
    plane.sandbox.run(node, [bundle, ...args], { ...rest, env: { KUBECONFIG: plane.kubeconfig, ...env } });

  const printed = await cli(['manifests']);
  if (printed.code !== 0) throw new Error(`${options.bundle} manifests failed: ${printed.stderr}`);
  const { manifests, namespace } = adapt(parseObjects(printed.stdout), options);
  if (!options.applied) await plane.api.apply(manifests, { namespace, force: true });
  const deployment = await plane.api.get<Deployment>(
    `/apis/apps/v1/namespaces/${namespace}/deployments/${options.deployment}`,
  );
  if (!deployment) throw new Error(`There is no Deployment ${namespace}/${options.deployment}`);
  await plane.restartControllers();

  const pod = await podOf(plane, deployment);
  const serviceAccount = pod.spec.serviceAccountName ?? 'default';
  const kubeconfig = await plane.kubeconfigFor(namespace, serviceAccount);
  const replicas = new Set<number>();

  async function start({ proxy, tokenFile, ...rest }: StartOptions = {}): Promise<OperatorProcess> {
    const isDirect = proxy === undefined && tokenFile === undefined;
    const config = isDirect ? kubeconfig : await plane.kubeconfigFor(namespace, serviceAccount, { proxy, tokenFile });
    // The lowest free number, so a restarted process has its predecessor's name, as a restarted container does.
    let replica = 0;
    while (replicas.has(replica)) replica++;
    replicas.add(replica);
    const name = `${pod.metadata.name ?? ''}${replica === 0 ? '' : `-${replica}`}`;
    const started = await runAs(
      { ...pod, metadata: { ...pod.metadata, name } },
      plane,
      { node, bundle },
      {
        ...rest,
        env: { KUBECONFIG: config, ...rest.env },
      },
    );
    void started.exited.then(() => replicas.delete(replica));
    return started;
  }

  return { bundle, node, namespace, serviceAccount, manifests, env: environmentOf(pod), kubeconfig, start, cli };
}

function adapt(printed: KubeObject[], { deployment, namespace, removeWebhooks = true }: InstallOptions) {
  const kept = printed.filter((object) => !(removeWebhooks && isWebhookConfiguration(object)));
  const index = kept.findIndex(({ kind, metadata }) => kind === 'Deployment' && metadata.name === deployment);
  if (index < 0) throw new Error(`The manifests hold no Deployment named ${deployment}`);
  const home = kept[index]?.metadata.namespace ?? namespace ?? 'default';
  return { manifests: relocate(kept, home, namespace ?? home), namespace: namespace ?? home };
}

async function runAs(
  pod: PodTemplate,
  plane: ControlPlane,
  { node, bundle }: Pick<InstalledOperator, 'node' | 'bundle'>,
  { env, args = [], cwd }: StartOptions,
): Promise<OperatorProcess> {
  const [metricsPort, healthPort] = await Promise.all([freePort(), freePort()]);
  const own = pod.spec.containers[0].args ?? [];
  const command = [
    ...[bundle, 'run', ...(own[0] === 'run' ? own.slice(1) : own)],
    ...['--metrics-bind-address', `${LOOPBACK}:${metricsPort}`],
    ...['--health-probe-bind-address', `${LOOPBACK}:${healthPort}`],
    ...args,
  ];
  const daemon = await plane.sandbox.start(pod.metadata.name ?? 'operator', node, command, {
    env: { ...environmentOf(pod), ...env },
    cwd,
  });
  return Object.assign(daemon, { metricsPort, healthPort });
}
