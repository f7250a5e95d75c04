/** Refuses a HyperConverged in another namespace, even while the webhook is down. */
import { typeMeta, ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding } from '@operators/core';
import type { KubeObject } from '@operators/core';
import { HyperConverged } from '../../../api/v1beta1.ts';
import { clusterWide, type Origin } from '../../../names.ts';

export const NAMESPACE_POLICY = 'hyperconverged-namespace-policy';

export function namespacePolicy(origin: Origin): KubeObject[] {
  const rule = {
    apiGroups: ['hco.kubevirt.io'],
    apiVersions: ['v1', 'v1beta1'],
    operations: ['CREATE'],
    resources: [HyperConverged.plural],
    scope: 'Namespaced',
  };
  const validation = {
    expression: `request.namespace == '${origin.namespace}'`,
    message: `a HyperConverged belongs in namespace ${origin.namespace}`,
  };
  return [
    {
      ...typeMeta(ValidatingAdmissionPolicy),
      metadata: clusterWide(origin, NAMESPACE_POLICY, 'deployment'),
      spec: { failurePolicy: 'Fail', matchConstraints: { resourceRules: [rule] }, validations: [validation] },
    },
    {
      ...typeMeta(ValidatingAdmissionPolicyBinding),
      metadata: clusterWide(origin, `${NAMESPACE_POLICY}-binding`, 'deployment'),
      spec: { policyName: NAMESPACE_POLICY, validationActions: ['Deny'] },
    },
  ];
}
