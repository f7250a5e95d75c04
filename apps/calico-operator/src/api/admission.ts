/** The kinds of admission policies and their bindings. */
import { customType, pluralOf, ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding } from '@operators/core';
import type { ResourceType } from '@operators/core';

export const ADMISSION = 'admissionregistration.k8s.io';
/** The mutating kinds have the same fields in each. */
export const MUTATING_VERSIONS: readonly string[] = ['v1', 'v1beta1', 'v1alpha1'];

export interface PolicyTypes {
  policy: ResourceType;
  binding: ResourceType;
}

export const VALIDATING: PolicyTypes = { policy: ValidatingAdmissionPolicy, binding: ValidatingAdmissionPolicyBinding };

export function mutatingTypes(apiVersion: string): PolicyTypes {
  const named = (kind: string): ResourceType => customType(apiVersion, kind, 'Cluster', { plural: pluralOf(kind) });
  return { policy: named('MutatingAdmissionPolicy'), binding: named('MutatingAdmissionPolicyBinding') };
}

/** Newest version first. */
export const MUTATING_POLICIES: readonly ResourceType[] = MUTATING_VERSIONS.map(
  (version) => mutatingTypes(`${ADMISSION}/${version}`).policy,
);

/** Every kind, in every version. */
export const ADMISSION_TYPES: readonly ResourceType[] = [
  VALIDATING,
  ...MUTATING_VERSIONS.map((version) => mutatingTypes(`${ADMISSION}/${version}`)),
].flatMap(({ policy, binding }) => [policy, binding]);
