import type { NodePlacement, TlsSecurityProfile } from '@operators/apis';
import { customType, type KubeObject, type ResourceType } from '@operators/core';
import type { BootImageTemplate } from '../hyperconverged.ts';
import type { VersionedStatus } from './shared.ts';

/** Scheduling, Scale and Performance: the VM templates and boot images. */
export interface SSP extends KubeObject {
  spec?: {
    cluster?: { controlPlaneArchitectures?: string[]; workloadArchitectures?: string[] };
    commonTemplates: { dataImportCronTemplates?: BootImageTemplate[]; namespace: string };
    enableMultipleArchitectures?: boolean;
    templateValidator?: { placement?: NodePlacement; replicas?: number };
    tlsSecurityProfile?: TlsSecurityProfile;
    tokenGenerationService?: { enabled?: boolean };
  };
  status?: VersionedStatus;
}
export const SSP: ResourceType<SSP> = customType('ssp.kubevirt.io/v1beta3', 'SSP', 'Namespaced');
