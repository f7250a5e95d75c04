/** An account with which a pipeline can run `diff` and `status`: it may read what the operator may, and write nothing. */
import { ClusterRole, ClusterRoleBinding, Deployment, Role, RoleBinding } from '../object/kinds.ts';
import { isType } from '../object/meta.ts';
import type { PolicyRule } from '../object/parts.ts';
import type { KubeObject } from '../object/types.ts';
import type { Install, ManifestOptions } from './install.ts';
import { accountSubject, allow, binding, READ, role, serviceAccount } from './rbac.ts';

/** What the commands read and an operator need not. */
const OWN_RULES = [
  allow(READ, '', 'events namespaces nodes pods serviceaccounts services'),
  allow(READ, 'apps', 'daemonsets deployments replicasets'),
  allow(READ, 'coordination.k8s.io', 'leases'),
  allow(READ, 'rbac.authorization.k8s.io', 'clusterrolebindings clusterroles rolebindings roles'),
];

/** Subresources are left out, as `get` on one such as `pods/exec` is more than a read. */
function reading({ resources = [], verbs, ...rule }: PolicyRule): PolicyRule[] {
  const kept = {
    resources: resources.filter((resource) => !resource.includes('/')),
    verbs: READ.split(' ').filter((verb) => verbs.includes(verb) || verbs.includes('*')),
  };
  return kept.resources.length > 0 && kept.verbs.length > 0 ? [{ ...rule, ...kept }] : [];
}

export function readerManifests(install: Install, options: ManifestOptions): KubeObject[] {
  const objects = install.manifests(options);
  const named = (name: string): KubeObject[] => objects.filter(({ metadata }) => metadata.name === name);
  const deployment = named(install.deployment).find((object) => isType(object, Deployment));
  const account = deployment?.spec?.template.spec?.serviceAccountName;
  const granted = objects
    .filter((object) => isType(object, RoleBinding) || isType(object, ClusterRoleBinding))
    .filter(({ subjects }) => subjects?.some(({ name }) => name === account));
  const rulesIn = (namespace: string | undefined): PolicyRule[] =>
    granted
      .filter(({ metadata }) => metadata.namespace === namespace)
      .flatMap(({ roleRef }) => named(roleRef.name).filter(({ kind }) => kind === roleRef.kind))
      .filter((object) => isType(object, Role) || isType(object, ClusterRole))
      .flatMap(({ rules = [] }) => rules.flatMap(reading));

  const name = `${install.deployment}-reader`;
  const namespaces = new Set([undefined, ...granted.map(({ metadata }) => metadata.namespace)]);
  return [
    serviceAccount({ name, namespace: options.namespace }),
    ...[...namespaces].flatMap((namespace) => [
      role({ name, namespace }, [...(namespace === undefined ? OWN_RULES : []), ...rulesIn(namespace)]),
      binding({ name, namespace }, [accountSubject(name, options.namespace)]),
    ]),
  ];
}
