import type { NodePlacement, TlsSecurityProfile } from '@operators/apis';
import { customType, type KubeObject, type ResourceType } from '@operators/core';
import type { Present, VersionedStatus } from './shared.ts';

export interface NetworkAddonsConfig extends KubeObject {
  spec?: {
    kubeMacPool?: { rangeEnd?: string; rangeStart?: string };
    kubeSecondaryDNS?: { domain?: string; nameServerIP?: string };
    kubevirtIpamController?: { defaultNetworkNADNamespace?: string };
    linuxBridge?: Present;
    multus?: Present;
    ovs?: Present;
    placementConfiguration?: { infra?: NodePlacement; workloads?: NodePlacement };
    selfSignConfiguration?: {
      caOverlapInterval?: string;
      caRotateInterval?: string;
      certOverlapInterval?: string;
      certRotateInterval?: string;
    };
    tlsSecurityProfile?: TlsSecurityProfile;
  };
  status?: VersionedStatus;
}
export const NetworkAddonsConfig: ResourceType<NetworkAddonsConfig> = customType(
  'networkaddonsoperator.network.kubevirt.io/v1',
  'NetworkAddonsConfig',
  'Cluster',
);

export interface NetworkAttachmentDefinition extends KubeObject {
  spec?: { config?: string };
}
export const NetworkAttachmentDefinition: ResourceType<NetworkAttachmentDefinition> = customType(
  'k8s.cni.cncf.io/v1',
  'NetworkAttachmentDefinition',
  'Namespaced',
  { plural: 'network-attachment-definitions' },
);
