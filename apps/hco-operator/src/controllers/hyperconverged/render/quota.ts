import { AAQ, MTQ } from '../../../api/operands/quota.ts';
import type { Spec } from '../../../api/v1beta1.ts';
import { HCO_NAME, PRIORITY_CLASS } from '../../../names.ts';
import type { Facts } from '../resolve.ts';
import { definePart, type Operand } from './operand.ts';
import { certConfig, omitEmpty, placement } from './values.ts';

function common(spec: Spec) {
  return {
    certConfig: certConfig(spec),
    imagePullPolicy: 'IfNotPresent' as const,
    infra: placement(spec.infra) ?? {},
    priorityClass: PRIORITY_CLASS,
    workload: placement(spec.workloads) ?? {},
  };
}

export function supportsMtq({ config, unserved }: Pick<Facts, 'config' | 'unserved'>): boolean {
  return config.MTQ_VERSION !== '' && !unserved.includes(MTQ);
}

export const managedTenantQuota: Operand = {
  supported: supportsMtq,
  enabled: ({ spec, nodes }) => spec.featureGates.enableManagedTenantQuota === true && nodes.infraHighlyAvailable,
  parts: [
    definePart({
      type: MTQ,
      name: `mtq-${HCO_NAME}`,
      component: 'multi-tenant',
      reports: { wanted: 'MTQ_VERSION', found: 'observedVersion' },
      render: ({ spec }) => ({ spec: common(spec) }),
    }),
  ],
};

export const applicationAwareQuota: Operand = {
  enabled: ({ spec }) => spec.enableApplicationAwareQuota,
  parts: [
    definePart({
      type: AAQ,
      name: `aaq-${HCO_NAME}`,
      component: 'quota-management',
      reports: { wanted: 'AAQ_VERSION', found: 'observedVersion' },
      render({ spec, tls }) {
        const {
          namespaceSelector,
          vmiCalcConfigName: configName = 'DedicatedVirtualResources',
          allowApplicationAwareClusterResourceQuota,
        } = spec.applicationAwareConfig ?? {};
        const configuration = omitEmpty({
          allowApplicationAwareClusterResourceQuota,
          vmiCalculatorConfiguration: { configName },
        });
        return { spec: { ...common(spec), configuration, namespaceSelector, tlsSecurityProfile: tls.profile } };
      },
    }),
  ],
};
