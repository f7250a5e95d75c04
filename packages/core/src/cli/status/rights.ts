/** Whether the operator may do its work. One that may not cannot say so in a status either. */
import { isWrite } from '../../apply/component.ts';
import type { View } from '../../cache/view.ts';
import { hasCode } from '../../client/errors.ts';
import { joinMessages } from '../../object/conditions.ts';
import {
  ClusterRole,
  ClusterRoleBinding,
  Lease,
  Role,
  RoleBinding,
  ServiceAccount,
  SubjectAccessReview,
} from '../../object/kinds.ts';
import { describe, groupOf, idOf, keyOf, refOf, refTo, typeMeta } from '../../object/meta.ts';
import type { KubeObject, Locator, ResourceType } from '../../object/types.ts';
import type { DryRunPass } from '../dry-run/dry-run.ts';
import type { ClusterSession } from '../session.ts';
import { type Account, bindingsOf, grants, groupsOf, type Right, userOf } from './grants.ts';
import type { Onlooker } from './onlooker.ts';
import { kubectl } from './remedies.ts';
import type { Blocker } from './report.ts';

const REASON = 'OperatorForbidden';
/** Each review is a request, and a lost binding takes hundreds of rights with it. */
const MOST_REVIEWS = 5;

function rightsTo(verbs: string, type: ResourceType, { namespace, name }: Partial<Locator>): Right[] {
  const place = { namespace: type.namespaced ? namespace : undefined, name };
  return verbs.split(' ').map((verb) => ({ verb, group: groupOf(type.apiVersion), resource: type.plural, ...place }));
}

/** Only what is in use now counts, as upstream's roles are narrower than ours and are enough. */
async function neededRights(session: ClusterSession, view: View, passes: readonly DryRunPass[]): Promise<Right[]> {
  const { operator, startup, reconcilers } = session;
  const lease = operator.lease(startup)?.name;
  const watches = [
    ...reconcilers.map((one) => one.for),
    ...passes.flatMap(({ reconciler }) => [...reconciler.owns, ...(reconciler.watches ?? [])]),
  ];
  const served = await Promise.all(watches.map(({ type }) => view.serves(type).catch(() => false)));
  const writes = passes.flatMap(({ reconciler, components }) =>
    components.flatMap(({ changes, desired }) =>
      changes.filter(isWrite).flatMap(({ action, ref }) => {
        const type = reconciler.owns.find(
          ({ type }) => type.kind === ref.kind && type.apiVersion === ref.apiVersion,
        )?.type;
        // An edit of someone else's object may go by another verb.
        if (!type || (action === 'update' && !desired.some((one) => idOf(refOf(one)) === idOf(ref)))) return [];
        if (action === 'create') return rightsTo(action, type, { namespace: ref.namespace });
        return rightsTo(action === 'recreate' ? 'delete' : action, type, ref);
      }),
    ),
  );
  return [
    ...watches.filter((_, index) => served[index]).flatMap((watch) => rightsTo('list watch', watch.type, watch)),
    ...(lease === undefined ? [] : rightsTo('get update', Lease, { name: lease, namespace: startup.namespace })),
    ...writes,
  ];
}

/** The account's bindings and their roles, or `undefined` if some cannot be read. */
async function liveRbac(
  onlooker: Onlooker,
  account: Account,
  needed: readonly Right[],
): Promise<KubeObject[] | undefined> {
  const namespaces = new Set(needed.flatMap(({ namespace }) => namespace ?? []));
  const lists = await Promise.all([
    onlooker.list(ClusterRoleBinding),
    ...[...namespaces].map((namespace) => onlooker.list(RoleBinding, { namespace })),
  ]);
  const bindings = bindingsOf(
    account,
    lists.flatMap((list): KubeObject[] => list ?? []),
  );
  const roles = await Promise.all(
    bindings.map(({ roleRef: { kind, name }, metadata: { namespace } }) =>
      kind === Role.kind ? onlooker.get(Role, { name, namespace }) : onlooker.get(ClusterRole, { name }),
    ),
  );
  if (lists.includes(undefined) || roles.includes(undefined)) return undefined;
  return [...bindings, ...roles.flatMap((role) => role ?? [])];
}

/** Another authorizer may allow what RBAC does not. A user who may not ask must go by RBAC. */
async function isAllowedOtherwise({ client }: Onlooker, account: Account, right: Right): Promise<boolean> {
  const spec = { user: userOf(account), groups: groupsOf(account), resourceAttributes: right };
  try {
    const review = { ...typeMeta(SubjectAccessReview), metadata: { name: '' }, spec };
    return (await client.create(SubjectAccessReview, review)).status?.allowed === true;
  } catch (error) {
    if (hasCode(error, 403)) return false;
    throw error;
  }
}

function inWords({ verb, group, resource, namespace }: Right): string {
  return `${verb} ${resource}${group && `.${group}`}${namespace ? ` in ${namespace}` : ''}`;
}

/** Sets what `manifests` prints against what is there. */
async function explainLack(
  { operator: { name: program, install } }: ClusterSession,
  onlooker: Onlooker,
  account: Account,
  right: Right,
): Promise<{ cause?: string; remedy: string }> {
  const shipped = install.manifests({ namespace: account.namespace, image: install.image });
  const binding = bindingsOf(account, shipped).find((one) => grants(one, shipped, right));
  if (!binding) return { remedy: `Grant that to ${userOf(account)} with a role and a binding` };
  const { roleRef, metadata } = binding;
  const [ref, subject] = [refOf(binding), ` --serviceaccount=${account.namespace}:${account.name}`];
  const roleType: ResourceType = roleRef.kind === Role.kind ? Role : ClusterRole;
  const role = refTo(roleType, { name: roleRef.name, namespace: metadata.namespace });
  const [live, liveRole] = await Promise.all([
    onlooker.get<KubeObject>(metadata.namespace ? RoleBinding : ClusterRoleBinding, metadata),
    onlooker.get(roleType, role),
  ]);
  if (liveRole && !live) {
    const place = ref.namespace ? ` -n ${ref.namespace}` : '';
    const create = `kubectl create ${ref.kind.toLowerCase()} ${ref.name}${place} --${role.kind.toLowerCase()}=${role.name}`;
    return { cause: `${describe(ref)} is missing`, remedy: `Make it again with \`${create}${subject}\`` };
  }
  if (live && bindingsOf(account, [live]).length === 0)
    return {
      cause: `${describe(ref)} does not name the operator`,
      remedy: `Add it with ${kubectl('set subject', ref, subject)}`,
    };
  // Applying the manifests would also replace the Deployment, with its image and settings.
  return {
    cause: `${describe(role)} ${liveRole ? 'lacks a rule' : 'is missing'}`,
    remedy: `Restore its rights with \`${program} manifests -n ${account.namespace} --only-rbac | kubectl auth reconcile -f -\``,
  };
}

/** `passes` are those whose writes the running operator would make. */
export async function missingRights(
  session: ClusterSession,
  { view, onlooker }: { view: View; onlooker: Onlooker },
  passes: readonly DryRunPass[],
): Promise<Blocker | undefined> {
  const { deployment, startup } = session;
  if (!deployment) return undefined;
  const account = {
    name: deployment.spec?.template.spec?.serviceAccountName ?? 'default',
    namespace: startup.namespace,
  };
  if ((await onlooker.get(ServiceAccount, account)) === null)
    return {
      reason: REASON,
      message: `The operator's ${describe(refTo(ServiceAccount, account))} is missing`,
      remedy: `Run \`kubectl create serviceaccount ${account.name} -n ${account.namespace}\`, then ${kubectl('rollout restart', refOf(deployment))} for a new token`,
    };

  const needed = await neededRights(session, view, passes);
  const live = await liveRbac(onlooker, account, needed);
  if (!live) return undefined;
  // An operator may bind a role to itself in a namespace that it makes.
  const planned = passes.flatMap(({ components }) => components.flatMap(({ desired }) => desired));
  const bindings = bindingsOf(account, [...live, ...planned]);
  const awaited = bindings.filter(({ roleRef }) => !live.some(({ metadata }) => metadata.name === roleRef.name));
  const roles = await Promise.all(awaited.map(({ roleRef: { name } }) => onlooker.get(ClusterRole, { name })));
  if (roles.includes(undefined)) return undefined;
  const all = [...live, ...planned, ...roles.flatMap((role) => role ?? [])];
  const lacking = needed.filter((right) => !bindings.some((binding) => grants(binding, all, right)));

  for (const right of lacking.slice(0, MOST_REVIEWS)) {
    if (await isAllowedOtherwise(onlooker, account, right)) continue;
    const { cause, remedy } = await explainLack(session, onlooker, account, right);
    const lack = `The operator's ServiceAccount ${keyOf(account)} may not ${joinMessages(lacking.map(inWords))}`;
    return { reason: REASON, message: cause ? `${cause}. ${lack}` : lack, remedy };
  }
  return undefined;
}
