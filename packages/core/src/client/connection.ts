import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { UsageError } from '../errors.ts';
import { tokenFile } from './credentials.ts';
import { proxyFromEnvironment } from './proxy.ts';
import type { Connection, Environment } from './types.ts';

export type { Environment };

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';

/** The namespace of the pod that this process runs in, if it runs in one. */
export function podNamespace(): string | undefined {
  const file = join(SERVICE_ACCOUNT, 'namespace');
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
}

/** The connection of a pod, whose service account is mounted in `folder`. */
export function inCluster(env: Environment, folder: string = SERVICE_ACCOUNT): Connection | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  if (!host || !port || !existsSync(join(folder, 'token'))) return undefined;
  const server = new URL(`https://${host.includes(':') ? `[${host}]` : host}:${port}`);
  return {
    server,
    get ca() {
      return readFileSync(join(folder, 'ca.crt'));
    },
    proxyUrl: proxyFromEnvironment(server, env),
    credentials: tokenFile(join(folder, 'token')),
  };
}

/** Takes the first of: the `--kubeconfig` flag, `KUBECONFIG`, the pod's service account, `~/.kube/config`. */
export async function findConnection(env: Environment, kubeconfig?: string, context?: string): Promise<Connection> {
  const load = async (files: string[]): Promise<Connection> =>
    (await import('./kubeconfig.ts')).fromKubeconfig(files, env, context);
  if (kubeconfig) return load([kubeconfig]);
  if (env.KUBECONFIG) return load(env.KUBECONFIG.split(delimiter).filter(Boolean));

  const pod = inCluster(env);
  if (pod) return pod;

  const home = join(env.HOME ?? homedir(), '.kube', 'config');
  if (existsSync(home)) return load([home]);
  throw new UsageError(`no cluster to talk to: set KUBECONFIG, pass --kubeconfig, or create ${home}`);
}
