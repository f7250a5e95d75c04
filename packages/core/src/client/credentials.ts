import { readFileSync } from 'node:fs';
import type { RequestOptions } from 'node:https';

export interface Identity {
  headers: Record<string, string>;
  cert?: string | Buffer | undefined;
  key?: string | Buffer | undefined;
}

export interface Credentials {
  current(): Identity | Promise<Identity>;
  /** The server refused the current identity. Returns whether another may be had. */
  refresh(): boolean;
}

export function fixed(identity: Identity): Credentials {
  return { current: () => identity, refresh: () => false };
}

/** The kubelet replaces a projected token well before it expires. */
const REREAD_MS = 60_000;

export function tokenFile(path: string, base: Identity = { headers: {} }): Credentials {
  let token = '';
  let readAt = -Infinity;
  return {
    current() {
      if (performance.now() - readAt > REREAD_MS) {
        token = readFileSync(path, 'utf8').trim();
        readAt = performance.now();
      }
      return { ...base, headers: { ...base.headers, authorization: `Bearer ${token}` } };
    },
    refresh() {
      readAt = -Infinity;
      return true;
    },
  };
}

/** Exec plugins and auth providers are the Kubernetes client's work. It is loaded only for a user that has one. */
export async function plugin(name: string, user: object, server: string, base: Identity): Promise<Credentials> {
  const { KubeConfig } = await import('@kubernetes/client-node/dist/config.js');
  const load = (): InstanceType<typeof KubeConfig> => {
    const config = new KubeConfig();
    config.loadFromString(
      JSON.stringify({
        'current-context': name,
        clusters: [{ name, cluster: { server } }],
        users: [{ name, user }],
        contexts: [{ name, context: { cluster: name, user: name } }],
      }),
    );
    return config;
  };
  let config = load();
  return {
    async current() {
      const options: RequestOptions = {};
      await config.applyToHTTPSOptions(options);
      const authorization = (options.headers as Record<string, string> | undefined)?.Authorization;
      return {
        headers: { ...base.headers, ...(authorization !== undefined && { authorization }) },
        cert: (options.cert as Identity['cert']) ?? base.cert,
        key: (options.key as Identity['key']) ?? base.key,
      };
    },
    refresh() {
      config = load();
      return true;
    },
  };
}
