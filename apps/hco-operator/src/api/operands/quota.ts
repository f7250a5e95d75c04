import type { NodePlacement, TlsSecurityProfile } from '@operators/apis';
import { customType, type KubeObject, type ResourceType } from '@operators/core';
import type { CertConfig, LabelSelector, PullPolicy, VersionedStatus } from './shared.ts';

interface QuotaSpec {
  certConfig?: CertConfig;
  imagePullPolicy?: PullPolicy;
  infra?: NodePlacement;
  priorityClass?: string;
  workload?: NodePlacement;
}

/** Managed Tenant Quota. */
export interface MTQ extends KubeObject {
  spec?: QuotaSpec;
  status?: VersionedStatus;
}
export const MTQ: ResourceType<MTQ> = customType('mtq.kubevirt.io/v1alpha1', 'MTQ', 'Cluster');

type VmiCalculator =
  'VmiPodUsage' | 'VirtualResources' | 'DedicatedVirtualResources' | 'IgnoreVmiCalculator' | 'GuestEffectiveResources';

/** Application Aware Quota. */
export interface AAQ extends KubeObject {
  spec?: QuotaSpec & {
    configuration?: {
      allowApplicationAwareClusterResourceQuota?: boolean;
      vmiCalculatorConfiguration?: { configName?: VmiCalculator };
    };
    namespaceSelector?: LabelSelector;
    tlsSecurityProfile?: TlsSecurityProfile;
  };
  status?: VersionedStatus;
}
export const AAQ: ResourceType<AAQ> = customType('aaq.kubevirt.io/v1alpha1', 'AAQ', 'Cluster');
