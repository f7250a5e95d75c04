/** The requests that an idle operator must make. */
import type { AuditedRequest } from '@operators/testing';

function watchOf({ user, path, time }: AuditedRequest): { subject: string; endsAt: number } {
  const { pathname, searchParams: query } = new URL(path, 'https://kubernetes');
  return {
    subject: [user, pathname, query.get('labelSelector'), query.get('fieldSelector')].join(' '),
    endsAt: time + Number(query.get('timeoutSeconds')) * 1000,
  };
}

/** How long after a watch has run out its successor may come, on a busy machine. */
const SUCCESSION_MS = 30_000;

/** Whether it renews a lease, or takes the place of a watch in `log` that has just run out. */
export function isRenewal(request: AuditedRequest, log: readonly AuditedRequest[]): boolean {
  const { resource, verb, code, time } = request;
  if (code !== 200) return false;
  if (verb !== 'watch') return resource === 'leases' && ['get', 'update'].includes(verb);
  const { subject } = watchOf(request);
  return log
    .filter((earlier) => earlier.verb === 'watch' && earlier.time < time)
    .map(watchOf)
    .some((earlier) => earlier.subject === subject && earlier.endsAt <= time && time < earlier.endsAt + SUCCESSION_MS);
}
