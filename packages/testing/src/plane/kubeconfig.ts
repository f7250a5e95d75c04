import { writeFileSync } from 'node:fs';

/** One context. `cluster` and `user` hold a kubeconfig's own fields. */
export interface KubeconfigContext {
  name: string;
  cluster: object;
  user: object;
  namespace: string;
}

/** A cluster whose CA is embedded. */
export function trusting(server: string, ca: string): object {
  return { server, 'certificate-authority-data': Buffer.from(ca).toString('base64') };
}

export function writeKubeconfig(path: string, { name, cluster, user, namespace }: KubeconfigContext): void {
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'embedded', cluster }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: 'embedded', user: name, namespace } }],
    'current-context': name,
  };
  writeFileSync(path, JSON.stringify(config, null, 2), { mode: 0o600 });
}
