/** An object of the operator's own API that no pass reads is a mistake, and must not pass for "No changes". */
import { valueAt } from '../../object/json.ts';
import { CustomResourceDefinition } from '../../object/kinds.ts';
import { describe, groupOf, idOf, isType, refOf } from '../../object/meta.ts';
import { UsageError } from '../../errors.ts';
import type { Overlay } from '../dry-run/overlay.ts';
import { servedType } from '../dry-run/stored.ts';
import { type Input, isForUsers } from '../resources.ts';
import type { ClusterSession } from '../session.ts';

/** Throws for a kind that does not exist, and for a resource under a name or in a namespace that is not acted on. */
export async function checkUnread(session: ClusterSession, input: Input, overlay: Overlay): Promise<void> {
  const { operator, reconcilers, client, startup } = session;
  const own = reconcilers.filter((reconciler) => isForUsers(operator, reconciler)).map((one) => one.for.type);
  const crds = [...input.sources.keys(), ...overlay.objects].filter((one) => isType(one, CustomResourceDefinition));
  const unread = new Set(overlay.unread.map(({ object }) => idOf(refOf(object))));
  for (const [object, file] of input.sources) {
    const { apiVersion, kind, metadata } = object;
    const placed = { ...object, metadata: { namespace: startup.namespace, ...metadata } };
    if (!unread.has(idOf(refOf(placed))) || !own.some((type) => groupOf(type.apiVersion) === groupOf(apiVersion)))
      continue;
    const refuse = (problem: string): UsageError => new UsageError(`${file}: ${describe(refOf(object))}: ${problem}`);
    if (own.some((type) => type.kind === kind)) throw refuse('the operator would not act on it; check its name');
    const isDefined = crds.some(({ spec }) => valueAt(spec, ['names', 'kind']) === kind);
    if (!isDefined && !(await servedType(client, object))) throw refuse(`${apiVersion} has no such kind`);
  }
}
