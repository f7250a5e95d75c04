import type { RequestOptions } from 'node:https';
import { KubeConfig } from '@kubernetes/client-node/dist/config.js';
import type { User } from '@kubernetes/client-node/dist/config_types.js';
import { UsageError } from '../errors.ts';
import type { Credentials, Identity } from './credentials.ts';

/** A user's `auth-provider`, such as `oidc`, is the Kubernetes client's work. */
export function authProvider(server: URL, user: User): Credentials {
  const config = new KubeConfig();
  config.loadFromClusterAndUser(
    { name: server.host, server: server.href, skipTLSVerify: false },
    { name: user.name, authProvider: user.authProvider as unknown },
  );
  let asking: Promise<Identity> | undefined;
  const ask = async (): Promise<Identity> => {
    const options: RequestOptions = {};
    await config.applyToHTTPSOptions(options);
    const authorization = (options.headers as Record<string, string> | undefined)?.Authorization;
    // The library would go on as nobody.
    if (authorization === undefined) throw new UsageError(`the auth-provider of user "${user.name}" gave no token`);
    return { headers: { authorization } };
  };
  // A refresh token may be good for one use, so requests share a call.
  return { current: () => (asking ??= ask().finally(() => (asking = undefined))), refresh: () => false };
}
