import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { UsageError } from '../errors.ts';
import { tokenFile } from './credentials.ts';
import { fromKubeconfig } from './kubeconfig.ts';
import type { Connection } from './types.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';

/** The namespace of the pod that this process runs in, if it runs in one. */
export function podNamespace(): string | undefined {
  const file = join(SERVICE_ACCOUNT, 'namespace');
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
}

/** Takes the first of: the `--kubeconfig` flag, `KUBECONFIG`, the pod's service account, `~/.kube/config`. */
export async function findConnection(env: Environment, kubeconfig?: string, context?: string): Promise<Connection> {
  if (kubeconfig) return fromKubeconfig([kubeconfig], context);
  if (env.KUBECONFIG) return fromKubeconfig(env.KUBECONFIG.split(delimiter).filter(Boolean), context);

  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  if (host && port && existsSync(join(SERVICE_ACCOUNT, 'token'))) {
    return {
      server: new URL(`https://${host.includes(':') ? `[${host}]` : host}:${port}`),
      ca: readFileSync(join(SERVICE_ACCOUNT, 'ca.crt')),
      credentials: tokenFile(join(SERVICE_ACCOUNT, 'token')),
    };
  }

  const home = join(env.HOME ?? homedir(), '.kube', 'config');
  if (existsSync(home)) return fromKubeconfig([home], context);
  throw new UsageError(`no cluster to talk to: set KUBECONFIG, pass --kubeconfig, or create ${home}`);
}
