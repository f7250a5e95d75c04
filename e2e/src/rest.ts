/** What must hold between steps: `diff` is empty, `status` is clear, and the operators only renew their leases. */
import { Audit } from '@operators/testing';
import { expect } from 'vitest';
import { cli, type Operator, OPERATORS } from './operators.ts';
import { isRenewal } from './renewals.ts';

/** The silence that is awaited. It must then last while `diff` and `status` run. */
const QUIET_MS = 3000;

/** Absent on a cluster that someone else runs. */
const audit = process.env.E2E_AUDIT_LOG === undefined ? undefined : new Audit(process.env.E2E_AUDIT_LOG);

/** The operators that have a resource to look after. */
export const deployed: Set<Operator> = new Set();

export const HAS_AUDIT: boolean = audit !== undefined;

const accountOf = ({ namespace, deployment }: Operator): string => `system:serviceaccount:${namespace}:${deployment}`;

/** What the operators have sent since then, other than to renew a lease or a watch: `verb path code account`. */
export function requestsSince(time: number, operators: readonly Operator[] = OPERATORS): string[] {
  const accounts = operators.map(accountOf);
  const all = (audit?.requests(0, { leases: true }) ?? []).filter(({ user }) => accounts.includes(user));
  return all
    .filter((request) => request.time >= time && !isRenewal(request, all))
    .map(({ verb, path, code, user }) => `${verb} ${path} ${code} ${user}`);
}

/** Shows that the log does record this operator, so that its silence there means something. */
export function expectAudited(operator: Operator): void {
  if (HAS_AUDIT) expect(requestsSince(0, [operator])).not.toEqual([]);
}

async function complaints(operator: Operator): Promise<string[]> {
  // Each exits with 0 only when it has nothing to object to.
  const results = await Promise.allSettled([cli(operator, 'diff'), cli(operator, 'status')]);
  return results.flatMap((result) => (result.status === 'rejected' ? String(result.reason) : []));
}

async function unrest(): Promise<string[]> {
  const quietFrom = Date.now() - QUIET_MS;
  const recent = requestsSince(quietFrom);
  if (recent.length > 0) return recent;
  return [...(await Promise.all([...deployed].map(complaints))).flat(), ...requestsSince(quietFrom)];
}

export async function expectAtRest(): Promise<void> {
  await expect.poll(unrest).toEqual([]);
}
