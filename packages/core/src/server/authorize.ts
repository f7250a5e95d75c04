import { hash } from 'node:crypto';
import type { Client } from '../client/client.ts';
import { SubjectAccessReview, TokenReview } from '../object/kinds.ts';
import { typeMeta } from '../object/meta.ts';

/** Decides about a bearer token, with the HTTP status to answer. */
export type Authorizer = (token: string, path: string) => 200 | 401 | 403 | Promise<200 | 401 | 403>;

const REMEMBER_MS = 60_000;
const MOST_REMEMBERED = 100;

/** Asks the API server who holds the token, and whether they may `get` the path. A yes is remembered for a minute. */
export function kubernetesAuthorizer(client: Client): Authorizer {
  const allowed = new Map<string, number>();
  return async (token, path) => {
    const key = hash('sha256', `${path} ${token}`);
    if (performance.now() < (allowed.get(key) ?? 0)) return 200;

    const metadata = { name: '' };
    const { status } = await client.create(TokenReview, { ...typeMeta(TokenReview), metadata, spec: { token } });
    if (!status?.authenticated || !status.user) return 401;
    const { username: user, uid, groups, extra } = status.user;
    const spec = { user, uid, groups, extra, nonResourceAttributes: { path, verb: 'get' } };
    const review = await client.create(SubjectAccessReview, { ...typeMeta(SubjectAccessReview), metadata, spec });
    if (!review.status?.allowed) return 403;

    if (allowed.size >= MOST_REMEMBERED) allowed.clear();
    allowed.set(key, performance.now() + REMEMBER_MS);
    return 200;
  };
}
