/** The Kubernetes NetworkPolicies that guard the add-ons under a release without Calico's own tier. */
import { hasCode, NetworkPolicy, type View } from '@operators/core';
import { API_SERVER, SYSTEM } from '../names.ts';
import { listIfAllowed } from './watches.ts';

export const plainPolicyName = (workload: string): string => (workload === API_SERVER ? 'allow-apiserver' : workload);

/** The names of all NetworkPolicies in Calico's namespace. A role that may not read them never made any. */
export async function readPlainPolicies(view: View): Promise<string[]> {
  const policies = await listIfAllowed(view, NetworkPolicy, SYSTEM).catch((error: unknown) => {
    if (hasCode(error, 403)) return [];
    throw error;
  });
  return policies.map(({ metadata }) => metadata.name);
}
