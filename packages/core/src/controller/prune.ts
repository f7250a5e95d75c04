/** Decides which objects a pass may delete, and reads no more of the cache than that takes. */
import type { ComponentApplier } from '../apply/component-applier.ts';
import { type Change, type Component, currentStep } from '../apply/component.ts';
import type { Outcome, Pass } from '../apply/pass.ts';
import { isUnderWay } from '../apply/progress.ts';
import { idOf, isControlledBy, refOf } from '../object/meta.ts';
import type { KubeObject } from '../object/types.ts';
import type { Reconciler } from './reconciler.ts';

type Prunes<R extends KubeObject, Model> = (live: KubeObject, pass: Pass<R>, outcome: Outcome<Model>) => boolean;

const forControlledOnly = new WeakSet<object>();

/** Makes a `prunes` that is for the objects that the resource controls. A pass then neither reads nor hears of others. */
export function ifControlled<R extends KubeObject, Model>(prunes: Prunes<R, Model>): Prunes<R, Model> {
  const guarded: Prunes<R, Model> = (live, pass, outcome) =>
    isControlledBy(live, pass.resource) && prunes(live, pass, outcome);
  forControlledOnly.add(guarded);
  return guarded;
}

const byDefault = ifControlled((_live, _pass, { errors }) => errors.length === 0);

export function prune(
  reconciler: Reconciler,
  pass: Pass,
  applier: ComponentApplier,
  components: readonly Component[],
  outcome: Outcome,
): Promise<Change[]> {
  // What is no longer rendered may be in use until the last step, or a guarded rollout, has ended.
  if (currentStep(outcome.components) !== undefined || outcome.components.some(({ rollout }) => isUnderWay(rollout)))
    return Promise.resolve([]);
  const kept = outcome.components.flatMap(({ keeps = [] }) => keeps.map(idOf));
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called on the reconciler below.
  const { prunes = byDefault } = reconciler;
  const among = forControlledOnly.has(prunes) ? { controlledBy: pass.resource } : undefined;
  const prunable = (live: KubeObject): boolean =>
    !kept.includes(idOf(refOf(live))) && prunes.call(reconciler, live, pass, outcome);
  return applier.prune(pass, components, prunable, among);
}
