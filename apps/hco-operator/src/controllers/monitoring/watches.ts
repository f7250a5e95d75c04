import { PrometheusRule, ServiceMonitor } from '@operators/apis';
import {
  crdName,
  CustomResourceDefinition,
  Role,
  RoleBinding,
  Secret,
  Service,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
} from '@operators/core';
import type { ResourceType, Watch } from '@operators/core';
import { PersesDashboard, PersesDatasource } from '../../api/kinds.ts';
import { HyperConverged } from '../../api/v1beta1.ts';
import { ownerWatch } from '../../common/self.ts';

export const MONITORING_KINDS: readonly ResourceType[] = [
  Role,
  RoleBinding,
  Service,
  Secret,
  PrometheusRule,
  ServiceMonitor,
  PersesDashboard,
  PersesDatasource,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
];

/** The owner of the namespace policy, which should last as long as a HyperConverged can be created. */
export const OWN_CRD: Watch = ownerWatch(CustomResourceDefinition, crdName(HyperConverged));
