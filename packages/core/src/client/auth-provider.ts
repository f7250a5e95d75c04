import type { RequestOptions } from 'node:https';
import { KubeConfig } from '@kubernetes/client-node/dist/config.js';
import type { User } from '@kubernetes/client-node/dist/config_types.js';
import { UsageError } from '../errors.ts';
import { mergePatch } from '../object/json.ts';
import type { Credentials, Identity } from './credentials.ts';

/** A user's `auth-provider`, such as `oidc`, is the Kubernetes client's work. */
export function authProvider(server: URL, user: User): Credentials {
  // A refresh token may be good for one use, and only kubectl saves the next.
  const authProvider: unknown = mergePatch(user.authProvider, { config: { 'refresh-token': null } });
  const config = new KubeConfig();
  config.loadFromClusterAndUser(
    { name: server.host, server: server.href, skipTLSVerify: false },
    { name: user.name, authProvider },
  );
  let asking: Promise<Identity> | undefined;
  const ask = async (): Promise<Identity> => {
    const options: RequestOptions = {};
    // The library's errors may quote the token.
    await config.applyToHTTPSOptions(options).catch(() => undefined);
    const authorization = (options.headers as Record<string, string> | undefined)?.Authorization;
    if (authorization !== undefined) return { headers: { authorization } };
    throw new UsageError(
      `the auth-provider of user "${user.name}" has no valid token; run kubectl once to renew it, or use an exec plugin`,
    );
  };
  // A provider may run a program, so requests share a call.
  return { current: () => (asking ??= ask().finally(() => (asking = undefined))), refresh: () => false };
}
