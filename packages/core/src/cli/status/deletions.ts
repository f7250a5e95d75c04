/** What keeps an object that is being deleted from going. */
import { hasCode } from '../../client/errors.ts';
import { conditionsOf, findCondition, isTrue } from '../../object/conditions.ts';
import { APIService, Namespace } from '../../object/kinds.ts';
import { describe, isTerminating, keyOf, refOf } from '../../object/meta.ts';
import type { KubeObject } from '../../object/types.ts';
import type { Onlooker } from './onlooker.ts';
import { kubectl, liftFinalizers } from './remedies.ts';
import type { Blocker } from './report.ts';

/** Kubernetes lifts these itself, once what depends on the object has gone. */
const BUILT_IN = ['foregroundDeletion', 'orphan', 'customresourcecleanup.apiextensions.k8s.io'];
const REASON = 'StuckDeleting';

export function heldByFinalizers(live: KubeObject): Blocker | undefined {
  const holders = live.metadata.finalizers?.filter((one) => !BUILT_IN.includes(one)) ?? [];
  if (!isTerminating(live) || holders.length === 0) return undefined;
  const ref = refOf(live);
  const message = `${describe(ref)} is being deleted, and is held by ${holders.join(', ')}`;
  return { reason: REASON, message, remedy: liftFinalizers(ref) };
}

/** `resource` is as the namespace's controller writes it: `configmaps.` or `widgets.example.org`. */
async function firstHeld(onlooker: Onlooker, resource: string, namespace: string): Promise<KubeObject | undefined> {
  const [, plural = '', group = ''] = /^([^.]*)\.(.*)$/.exec(resource) ?? [];
  try {
    const api = group
      ? await onlooker.client.call<{ preferredVersion: { groupVersion: string } }>('GET', `/apis/${group}`)
      : undefined;
    const kind = resource.replace(/\.$/, '');
    const type = { apiVersion: api?.preferredVersion.groupVersion ?? 'v1', kind, plural, namespaced: true };
    const left = await onlooker.list(type, { namespace, metadataOnly: true });
    return left?.find(({ metadata }) => metadata.finalizers?.length);
  } catch (error) {
    if (hasCode(error, 403, 404, 503)) return undefined;
    throw error;
  }
}

async function holderOf(onlooker: Onlooker, namespace: Namespace): Promise<Omit<Blocker, 'reason'>> {
  const remaining = findCondition(namespace, 'NamespaceContentRemaining')?.message ?? '';
  for (const [, resource = ''] of remaining.matchAll(/(\S+) has \d+ resource instances/g)) {
    const held = await firstHeld(onlooker, resource, namespace.metadata.name);
    if (held)
      return {
        message: `${held.kind} ${keyOf(held.metadata)} is held by ${held.metadata.finalizers?.join(', ') ?? ''}`,
        remedy: liftFinalizers(refOf(held)),
      };
  }
  const services = isTrue(namespace, 'NamespaceDeletionDiscoveryFailure') ? await onlooker.list(APIService) : [];
  const silent = services?.find((service) => !isTrue(service, 'Available'));
  if (silent)
    return {
      message: `it cannot be emptied while ${describe(refOf(silent))} does not answer`,
      remedy: `Bring its server back or, if that is gone, run ${kubectl('delete', refOf(silent))}`,
    };
  const complaints = conditionsOf(namespace).filter(({ status }) => status === 'True');
  const ref = refOf(namespace);
  if (complaints.length > 0)
    return {
      message: complaints.map(({ message }) => message).join('; '),
      remedy: `Remove what is left in it, which ${kubectl('describe', ref)} names`,
    };
  const { finalizers = [] } = namespace.metadata;
  if (finalizers.length > 0) return { message: `it is held by ${finalizers.join(', ')}`, remedy: liftFinalizers(ref) };
  const others = namespace.spec?.finalizers?.filter((one) => one !== 'kubernetes') ?? [];
  if (others.length > 0)
    return {
      message: `it is held by ${others.join(', ')} in spec.finalizers`,
      remedy: `Have the controller that set the finalizer finish, or take it out through /api/v1/namespaces/${ref.name}/finalize`,
    };
  return {
    message: 'Kubernetes has yet to empty it',
    remedy: 'That takes seconds. If it stays so, check that kube-controller-manager runs',
  };
}

/** Nothing can be made in a namespace that is being deleted. */
export async function terminatingNamespaces(onlooker: Onlooker, names: Iterable<string>): Promise<Blocker[]> {
  const found = await Promise.all([...new Set(names)].map((name) => onlooker.get(Namespace, { name })));
  return Promise.all(
    found
      .flatMap((namespace) => (namespace && isTerminating(namespace) ? [namespace] : []))
      .map(async (namespace) => {
        const { message, remedy } = await holderOf(onlooker, namespace);
        return { reason: REASON, message: `${describe(refOf(namespace))} is Terminating: ${message}`, remedy };
      }),
  );
}
