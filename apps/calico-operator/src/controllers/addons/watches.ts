import {
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  Deployment,
  PodDisruptionBudget,
  type ResourceType,
  Role,
  RoleBinding,
  Secret,
  Service,
  ServiceAccount,
  type Watch,
} from '@operators/core';
import { made } from '../../common/watches.ts';
import type { Config } from '../../config.ts';
import type { Addon } from './addon.ts';

/** The Installation's controller watches these already, so they cost nothing more. */
const KINDS: readonly ResourceType[] = [
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  Deployment,
  PodDisruptionBudget,
  Role,
  RoleBinding,
  Secret,
  Service,
  ServiceAccount,
];

/** The Secret of the add-on's key pair is not among these: it is watched by name from when it is first read. */
export function ownedKinds({ owns = [] }: Addon, config: Config): Watch[] {
  return [...KINDS.map((type) => made(type, config)), ...owns];
}
