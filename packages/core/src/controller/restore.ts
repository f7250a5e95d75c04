/**
 * A backup comes back one object at a time, and tools such as Velero skip an object that exists. Whatever the operator
 * made meanwhile, a CA or an IP pool, would take the place of the saved one. So a restored resource is not acted on
 * while that would create an object or restart a pod. Nothing says when a restore is over, or what the backup left
 * out, so the wait also ends once nothing that it awaits has arrived for a while.
 */
import type { Component } from '../apply/component.ts';
import { hasLasted, type Objection, type Pass } from '../apply/pass.ts';
import { plan } from '../apply/plan.ts';
import { isIgnored } from '../apply/policy.ts';
import { typeOwned } from '../cache/watch.ts';
import { inScope } from '../client/scope.ts';
import { messageOf, StaleView } from '../errors.ts';
import { matcher } from '../merge/path.ts';
import { ruleFor } from '../merge/rules.ts';
import { joinMessages } from '../object/conditions.ts';
import { describe, groupOf, idOf, isTerminating, isType, refOf, refTo } from '../object/meta.ts';
import { isRestoring, RESTORING } from '../object/restored.ts';
import type { KubeObject, ObjectRef, OwnerReference } from '../object/types.ts';
import { formatDuration } from '../object/units.ts';
import { isWorkload } from '../status/workloads.ts';
import type { Reconciler } from './reconciler.ts';

/** How long a restore may bring nothing before it counts as over. */
export const RESTORE_PATIENCE_MS = 30_000;

type Render = (mode: Pass['mode']) => Promise<Component[]>;

interface Awaited {
  missing: ObjectRef[];
  /** For the status. Empty when the restore is whole. */
  texts: string[];
}

/** The garbage collector deletes an object whose owner has another UID by now, so these cannot wait. */
async function renewOwners({ owns, watches = [], policy }: Reconciler, pass: Pass): Promise<void> {
  const { apiVersion, kind, metadata } = pass.resource;
  const { name, namespace, uid = '' } = metadata;
  const isStale = (owner: OwnerReference): boolean =>
    groupOf(owner.apiVersion) === groupOf(apiVersion) &&
    owner.kind === kind &&
    owner.name === name &&
    owner.uid !== uid;
  // A reference names no namespace, so one in another namespace means a namesake there.
  const hasStaleOwner = (live: KubeObject): boolean =>
    (namespace === undefined || live.metadata.namespace === namespace) &&
    (live.metadata.ownerReferences?.some(isStale) ?? false);
  const renew = (object: KubeObject): void => {
    for (const owner of object.metadata.ownerReferences?.filter(isStale) ?? []) owner.uid = uid;
  };
  const sweeps = [...new Set([...owns, ...watches])].map(async (watch) => {
    const stale = (await pass.view.list(watch)).filter(hasStaleOwner);
    const edits = stale.map(async (listed) => {
      // The watch may keep only a part of the object.
      const live = await pass.view.owned(watch.type, listed.metadata);
      if (live && !isTerminating(live) && !isIgnored(policy, live))
        await pass.edit(watch.type, live, renew, ruleFor(watch.type.kind, policy.rules).via);
    });
    await Promise.allSettled(edits);
  });
  // What fails here is met again, and reported, when the object is applied.
  await Promise.allSettled(sweeps);
}

async function missingObjects(
  { owns }: Reconciler,
  { view }: Pass,
  present: ReadonlyMap<string, KubeObject>,
  components: readonly Component[],
): Promise<ObjectRef[]> {
  const missing: ObjectRef[] = [];
  for (const object of components.flatMap(({ objects = [] }) => objects)) {
    const ref = refOf(object);
    const type = typeOwned(owns, object);
    // An object that no watch of `owns` would select is looked up by its name.
    const isListed = owns.some((watch) => isType(object, watch.type) && inScope(watch, object));
    if (!present.has(idOf(ref)) && (isListed || !type || !(await view.get(type, ref)))) missing.push(ref);
  }
  for (const amendment of components.flatMap(({ amend = [] }) => amend)) {
    if (amendment.otherwise && !(await view.get(amendment.type, amendment)))
      missing.push(refTo(amendment.type, amendment));
  }
  return missing;
}

/** A pod template of ours that would change was made from something that is not back yet, such as a user's ConfigMap. */
function wouldRestart(
  { policy, restore }: Reconciler,
  { resource }: Pass,
  desired: KubeObject,
  live: KubeObject,
): boolean {
  const planned = plan({
    desired,
    live,
    policy,
    owner: undefined,
    rule: ruleFor(desired.kind, policy.rules),
    stamps: policy.stamps?.(desired, resource) ?? {},
    builtIn: true,
    fieldManager: '',
  });
  const expected = matcher(restore?.expectedChanges);
  const differences =
    'differences' in planned ? planned.differences.filter(({ path }) => !expected.atOrAbove(path)) : [];
  // What we neither state nor stated before is the server's defaults.
  return differences.some((one) => one.path[1] === 'template' && (one.desired ?? one.recorded) !== undefined);
}

async function stillAwaited(reconciler: Reconciler, pass: Pass, render: Render): Promise<Awaited> {
  // Lists come from the cache, whereas asking for each missing object would cost a request in every pass.
  const lists = await Promise.all(reconciler.owns.map((watch) => pass.view.list(watch).catch(() => [])));
  const present = new Map(lists.flat().map((live) => [idOf(refOf(live)), live]));
  const missing = await missingObjects(reconciler, pass, present, await render('render'));
  // Naming them all would rewrite the status with each arrival.
  const byKind = [...Map.groupBy(missing, ({ kind }) => kind)];
  const texts = byKind.flatMap(([kind, refs]) => (missing.length > 5 ? `objects of kind ${kind}` : refs.map(describe)));
  if (missing.length > 0) return { missing, texts };

  // Templates may hold the hashes of certificates, which only a preview reads.
  const restarted = (await render('preview'))
    .flatMap(({ objects = [] }) => objects.filter(isWorkload))
    .filter((desired) => {
      const live = present.get(idOf(refOf(desired)));
      return live && wouldRestart(reconciler, pass, desired, live);
    });
  return { missing, texts: restarted.map((one) => `what the pods of ${describe(refOf(one))} were made from`) };
}

/** The objection to acting on a restored resource now, if there is one. */
export async function awaitRestore(reconciler: Reconciler, pass: Pass, render: Render): Promise<Objection | undefined> {
  const { restore, finalizers } = reconciler;
  if (!restore || pass.mode !== 'live') return undefined;
  if (!isRestoring(pass.resource, finalizers) && !(await restore.isUnderWay?.(pass))) return undefined;
  await renewOwners(reconciler, pass);
  const { missing, texts } = await stillAwaited(reconciler, pass, render).catch((error: unknown): Awaited => {
    if (error instanceof StaleView) throw error;
    return { missing: [], texts: [`what it depends on (${messageOf(error)})`] };
  });
  if (texts.length === 0) return undefined;

  const patienceMs = restore.patienceMs?.(missing, pass.resource) ?? RESTORE_PATIENCE_MS;
  const [awaited, patience] = [joinMessages(texts), formatDuration(patienceMs)];
  if (!hasLasted(pass, `the restore lacks ${missing.length} objects`, patienceMs))
    return {
      reason: RESTORING,
      wait: `Waiting for the rest of the backup, until nothing has come for ${patience}: ${awaited}`,
    };
  // A restore that is only known to be under way elsewhere has been given up on already.
  if (isRestoring(pass.resource, finalizers)) {
    const message = `Going on without what the restore has not brought back: ${awaited}`;
    pass.events.emit(pass.resource, { type: 'Warning', reason: 'RestoreIncomplete', message });
  }
  return undefined;
}
