import type { NodePlacement, TlsSecurityProfile } from '@operators/apis';
import { customType, type KubeObject, type ResourceType } from '@operators/core';
import type { PullPolicy, VersionedStatus } from './shared.ts';

export interface MigController extends KubeObject {
  spec?: { imagePullPolicy?: PullPolicy; infra?: NodePlacement; tlsSecurityProfile?: TlsSecurityProfile };
  status?: VersionedStatus;
}
export const MigController: ResourceType<MigController> = customType(
  'migrations.kubevirt.io/v1alpha1',
  'MigController',
  'Namespaced',
);
