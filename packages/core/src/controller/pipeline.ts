import type { ComponentApplier } from '../apply/component-applier.ts';
import type { Component } from '../apply/component.ts';
import type { TrackedView } from '../cache/tracked-view.ts';
import { OperatorError, reasonOf, StaleView, toError } from '../errors.ts';
import { hasFinalizer, isTerminating, setFinalizer } from '../object/meta.ts';
import type { KubeObject } from '../object/types.ts';
import { announce } from './announce.ts';
import type { Outcome, Pass } from '../apply/pass.ts';
import { observe } from './pause.ts';
import { type GatherPass, hasFirstShape, readOnly } from './read-only.ts';
import type { Perishables, Reconciler } from './reconciler.ts';
import { prune } from './prune.ts';
import { asFound, type Repairs } from './repairs.ts';
import type { Wording } from './wording.ts';
import { awaitRestore } from './restore.ts';

/** What the passes over one resource hand on. */
export interface Memory {
  applier: ComponentApplier;
  wording: Wording;
  repairs: Repairs | undefined;
}

/** Is told which reads of a pass the rendering depends on. */
export type InputTracker = Pick<TrackedView, 'readsInputs'>;

async function gatherAndResolve<R extends KubeObject>(reconciler: Reconciler<R>, pass: Pass<R>): Promise<unknown> {
  const reader = (reconciler.gatherMayWrite ?? hasFirstShape(reconciler)) ? pass : readOnly(pass);
  const facts = reconciler.gather ? await reconciler.gather(reader as GatherPass<R>) : pass.resource;
  return reconciler.resolve ? reconciler.resolve(pass.resource, facts) : facts;
}

/** What a resource would deploy, with nothing written. Only in the mode `preview` does it have keys. */
export async function renderComponents<R extends KubeObject>(
  reconciler: Reconciler<R>,
  pass: Pass<R>,
  mode: Pass['mode'] = 'render',
): Promise<Component[]> {
  const rendering: Pass<R> = { ...pass, mode };
  const model = await gatherAndResolve(reconciler, rendering);
  const perishables = await reconciler.perishables?.(rendering);
  return [...(perishables?.components ?? []), ...reconciler.render(model, perishables?.value)];
}

export function isPaused({ pauseAnnotation }: Pick<Reconciler, 'pauseAnnotation'>, resource: KubeObject): boolean {
  return pauseAnnotation !== undefined && resource.metadata.annotations?.[pauseAnnotation] === 'true';
}

interface Desired {
  components: readonly Component[];
  model?: unknown;
  blocked?: Error;
}

async function desiredState(reconciler: Reconciler, pass: Pass): Promise<Desired> {
  let perishables: Perishables<unknown> | undefined;
  try {
    perishables = await reconciler.perishables?.(pass);
    if (isPaused(reconciler, pass.resource)) {
      throw new OperatorError(
        'Paused',
        `Only certificates are maintained until the annotation ${reconciler.pauseAnnotation ?? ''} is removed`,
      );
    }
    await reconciler.prepare?.(pass);
    const model = await gatherAndResolve(reconciler, pass);
    return { model, components: [...(perishables?.components ?? []), ...reconciler.render(model, perishables?.value)] };
  } catch (error) {
    if (error instanceof StaleView) throw error;
    return {
      blocked: toError(error),
      components: [...(perishables?.components ?? []), ...((await perishables?.whenBlocked?.()) ?? [])],
    };
  }
}

async function finalize(reconciler: Reconciler, pass: Pass): Promise<void> {
  const ours = (finalizer: string): boolean => reconciler.finalizers?.includes(finalizer) ?? false;
  if (!pass.resource.metadata.finalizers?.some(ours) || (await reconciler.finalize?.(pass)) === false) return;
  await pass.editResource(({ metadata }) => {
    metadata.finalizers = metadata.finalizers?.filter((finalizer) => !ours(finalizer));
  });
}

/** One pass over a resource that exists. Returns nothing if it is being deleted or was not admitted. */
export async function runPipeline(
  reconciler: Reconciler,
  pass: Pass,
  { applier, wording, repairs }: Memory,
  view: InputTracker = { readsInputs: true },
): Promise<Outcome | undefined> {
  const repaired = repairs?.handOver() ?? [];
  if (isTerminating(pass.resource)) {
    await finalize(reconciler, pass);
    return undefined;
  }
  if ((await reconciler.admit?.(pass)) === false) return undefined;
  const objection =
    (await awaitRestore(reconciler, pass, (mode) => renderComponents(reconciler, pass, mode))) ??
    (await reconciler.sanityChecker?.(pass));
  if (objection) {
    const objected = { objection, model: undefined, blocked: undefined, components: [], changes: [], errors: [] };
    await reconciler.report?.(pass, objected);
    return objected;
  }
  const missing = reconciler.finalizers?.filter((finalizer) => !hasFinalizer(pass.resource, finalizer)) ?? [];
  if (missing.length > 0)
    await pass.editResource((resource) => missing.forEach((one) => setFinalizer(resource, one, true)));

  const { components, model, blocked } = await desiredState(reconciler, pass);
  const pause =
    blocked && reasonOf(blocked, '') === 'Paused'
      ? { message: blocked.message, observe: () => observe(pass, () => renderComponents(reconciler, pass)) }
      : undefined;
  view.readsInputs = false;
  const results = await applier.apply(pass, components);
  const outcomeOf = (changes: Outcome['changes']): Outcome => {
    const errors = [blocked, ...changes.map(({ error }) => error)].filter((error) => error !== undefined);
    return { model, blocked, pause, components: results, changes, errors };
  };
  const applied = outcomeOf(results.flatMap(({ changes }) => changes));
  const pruned = blocked ? [] : await prune(reconciler, pass, applier, components, applied);
  const outcome = wording.steady(
    pass,
    outcomeOf([...applied.changes, ...pruned, ...asFound(repaired, applied.changes)]),
  );
  repairs?.keep(components, outcome);

  announce(reconciler, pass, outcome.changes.slice(0, outcome.changes.length - repaired.length));
  // A conflict says nothing about the installation. The next pass follows at once, and reports.
  if (outcome.errors.length > 0 && outcome.errors.every((error) => error instanceof StaleView)) return outcome;
  await reconciler.report?.(pass, {
    ...outcome,
    errors: outcome.errors.filter((error) => !(error instanceof StaleView)),
  });
  return outcome;
}
