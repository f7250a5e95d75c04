/** Refuses a HyperConverged in another namespace, even while the webhook is down. */
import { typeMeta, ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding } from '@operators/core';
import type { KubeObject } from '@operators/core';
import { HyperConverged } from '../../../api/v1beta1.ts';
import type { Config } from '../../../config.ts';
import { labelsFor } from '../../../names.ts';

export const NAMESPACE_POLICY = 'hyperconverged-namespace-policy';

export function namespacePolicy(config: Config): KubeObject[] {
  const labels = labelsFor(config, 'deployment');
  const rule = {
    apiGroups: ['hco.kubevirt.io'],
    apiVersions: ['v1', 'v1beta1'],
    operations: ['CREATE'],
    resources: [HyperConverged.plural],
    scope: 'Namespaced',
  };
  const validation = {
    expression: `request.namespace == '${config.OPERATOR_NAMESPACE}'`,
    message: `a HyperConverged belongs in namespace ${config.OPERATOR_NAMESPACE}`,
  };
  return [
    {
      ...typeMeta(ValidatingAdmissionPolicy),
      metadata: { name: NAMESPACE_POLICY, labels },
      spec: { failurePolicy: 'Fail', matchConstraints: { resourceRules: [rule] }, validations: [validation] },
    },
    {
      ...typeMeta(ValidatingAdmissionPolicyBinding),
      metadata: { name: `${NAMESPACE_POLICY}-binding`, labels },
      spec: { policyName: NAMESPACE_POLICY, validationActions: ['Deny'] },
    },
  ];
}
