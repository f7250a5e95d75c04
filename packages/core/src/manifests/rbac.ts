import { ClusterRole, ClusterRoleBinding, Role, RoleBinding, ServiceAccount } from '../object/kinds.ts';
import { typeMeta } from '../object/meta.ts';
import type { PolicyRule, Subject } from '../object/parts.ts';
import type { ObjectMeta } from '../object/types.ts';

/** The verbs that a watch needs. */
export const READ = 'get list watch';
/** The verbs that keeping an object needs. */
export const MANAGE = 'get list watch create update delete';

const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** One RBAC rule from space-separated words: `allow(READ, 'apps', 'deployments daemonsets')`. `''` is the core group. */
export function allow(verbs: string, group: string, resources: string, names?: string): PolicyRule {
  return {
    apiGroups: group ? words(group) : [''],
    resources: words(resources),
    verbs: words(verbs),
    ...(names !== undefined && { resourceNames: words(names) }),
  };
}

export function serviceAccount(metadata: ObjectMeta): ServiceAccount {
  return { ...typeMeta(ServiceAccount), metadata };
}

export function accountSubject(name: string, namespace?: string): Subject {
  return { kind: ServiceAccount.kind, name, ...(namespace !== undefined && { namespace }) };
}

/** A Role if `metadata` has a namespace, else a ClusterRole. */
export function role(metadata: ObjectMeta, rules: readonly PolicyRule[]): Role | ClusterRole {
  return { ...typeMeta(metadata.namespace === undefined ? ClusterRole : Role), metadata, rules: [...rules] };
}

/** A RoleBinding if `metadata` has a namespace, else a ClusterRoleBinding. By default it binds the role of its own name. */
export function binding(
  metadata: ObjectMeta,
  subjects: readonly Subject[],
  to: { name?: string; kind?: 'Role' | 'ClusterRole' } = {},
): RoleBinding | ClusterRoleBinding {
  const clusterWide = metadata.namespace === undefined;
  return {
    ...typeMeta(clusterWide ? ClusterRoleBinding : RoleBinding),
    metadata,
    roleRef: {
      apiGroup: 'rbac.authorization.k8s.io',
      kind: to.kind ?? (clusterWide ? 'ClusterRole' : 'Role'),
      name: to.name ?? metadata.name,
    },
    subjects: [...subjects],
  };
}
