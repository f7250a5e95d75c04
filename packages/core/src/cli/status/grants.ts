/** Kubernetes' RBAC, worked out from roles and bindings, for a user who may read them and not ask for a review. Pure. */
import { ClusterRole, ClusterRoleBinding, Role, RoleBinding } from '../../object/kinds.ts';
import { isType } from '../../object/meta.ts';
import type { PolicyRule, Subject } from '../../object/parts.ts';
import type { KubeObject } from '../../object/types.ts';

export interface Account {
  name: string;
  namespace: string;
}

export interface Right {
  verb: string;
  group: string;
  resource: string;
  namespace?: string | undefined;
  name?: string | undefined;
}

export type Binding = RoleBinding | ClusterRoleBinding;

export const userOf = ({ namespace, name }: Account): string => `system:serviceaccount:${namespace}:${name}`;

export function groupsOf({ namespace }: Account): string[] {
  return ['system:authenticated', 'system:serviceaccounts', `system:serviceaccounts:${namespace}`];
}

export function bindingsOf(account: Account, objects: readonly KubeObject[]): Binding[] {
  const names = ({ kind, name, namespace }: Subject, home: string | undefined): boolean => {
    if (kind === 'Group') return groupsOf(account).includes(name);
    if (kind === 'User') return name === userOf(account);
    return name === account.name && (namespace ?? home) === account.namespace;
  };
  return objects
    .filter((object): object is Binding => isType(object, RoleBinding) || isType(object, ClusterRoleBinding))
    .filter(({ subjects, metadata }) => subjects?.some((subject) => names(subject, metadata.namespace)));
}

function covers(rule: PolicyRule, { verb, group, resource, name }: Right): boolean {
  const has = (list: readonly string[] | undefined, wanted: string): boolean =>
    list?.some((word) => word === '*' || word === wanted) ?? false;
  return (
    has(rule.verbs, verb) &&
    has(rule.apiGroups, group) &&
    has(rule.resources, resource) &&
    (!rule.resourceNames?.length || (name !== undefined && rule.resourceNames.includes(name)))
  );
}

/** Whether this binding, with its role among `objects`, gives the right to its subjects. */
export function grants(
  { roleRef, metadata: { namespace } }: Binding,
  objects: readonly KubeObject[],
  right: Right,
): boolean {
  if (namespace !== undefined && namespace !== right.namespace) return false;
  return objects.some(
    (role) =>
      role.kind === roleRef.kind &&
      role.metadata.name === roleRef.name &&
      (isType(role, ClusterRole) || (isType(role, Role) && role.metadata.namespace === namespace)) &&
      role.rules?.some((rule) => covers(rule, right)),
  );
}
