import { expect } from 'vitest';
import type { ApiClient } from '../api/client.ts';

export interface Refusal {
  /** A resource rule of an admission policy. It holds for every version. */
  rule: { apiGroups: string[]; resources: string[]; operations: string[]; resourceNames?: string[] };
  message: string;
  /** Makes such a write as a dry run, which shows when the policy has taken effect. */
  probe: () => Promise<{ status: number }>;
}

/** Has the API server refuse some writes, as a policy or another operator's webhook would. Returns the release. */
export async function refuse(api: ApiClient, { rule, message, probe }: Refusal): Promise<() => Promise<void>> {
  const apiVersion = 'admissionregistration.k8s.io/v1';
  const metadata = { name: 'refusal' };
  const matchConstraints = { resourceRules: [{ apiVersions: ['*'], ...rule }] };
  await api.apply([
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicy',
      metadata,
      spec: { matchConstraints, validations: [{ expression: 'false', message }] },
    },
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicyBinding',
      metadata,
      spec: { policyName: metadata.name, validationActions: ['Deny'] },
    },
  ]);
  const status = async (): Promise<number> => (await probe()).status;
  await expect.poll(status).toBe(422);
  return async () => {
    await api.delete(`/apis/${apiVersion}/validatingadmissionpolicybindings/${metadata.name}`);
    // A released deletion may have happened by now, and its probe then finds nothing.
    await expect.poll(status).toSatisfy((code: number) => code < 300 || code === 404);
  };
}
