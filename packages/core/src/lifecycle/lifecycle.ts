import type { ApplyPolicy, Stamps } from '../apply/policy.ts';
import { typeOwned } from '../cache/watch.ts';
import { hasLasted, type Objection, type Outcome, type Pass } from '../apply/pass.ts';
import { hasUnseenEdit } from '../controller/changes.ts';
import { standingOf } from '../controller/pause.ts';
import { isPaused, renderComponents } from '../controller/pipeline.ts';
import { ifControlled } from '../controller/prune.ts';
import { hasFirstShape } from '../controller/read-only.ts';
import type { FirstShape, Reconciler } from '../controller/reconciler.ts';
import { InvalidInput, messageOf, OperatorError, StaleView, toError } from '../errors.ts';
import { copy, equal } from '../object/json.ts';
import { CustomResourceDefinition } from '../object/kinds.ts';
import { controllerOf, describe, hasFinalizer, isTerminating, refOf } from '../object/meta.ts';
import type { KubeObject, StringMap } from '../object/types.ts';
import { joinMessages } from '../object/conditions.ts';
import { judgeRollout } from '../status/rollout.ts';
import { pauseOf } from '../status/summary.ts';
import { workloadsOf } from '../status/workloads.ts';
import type { LifecycleHooks } from './hooks.ts';
import { findOrphans } from './orphans.ts';
import { afterApply, beforeApply, changedStatus, held, refused, uninstalling, whilePaused } from './phases.ts';
import type { LifecycleResource, StatusChange } from './phases.ts';
import { versionStep } from './versions.ts';

export interface LifecycleDefinition<R extends LifecycleResource, Facts, Model, Fresh> extends Pick<
  Reconciler<R, Facts, Model, Fresh>,
  | 'name'
  | 'for'
  | 'owns'
  | 'statusSubresource'
  | 'concurrency'
  | 'repairsFirst'
  | 'perishables'
  | 'prepare'
  | 'gather'
  | 'gatherMayWrite'
  | 'resolve'
  | 'render'
  | 'faults'
  | 'warnings'
  | 'deletionImpact'
  | 'stakes'
> {
  /** The version being installed. */
  version: string;
  /** The finalizer, and the prefix of `createVersion`, `updateVersion`, `lastAppliedConfiguration` and `paused`. */
  prefix: string;
  policy?: Omit<ApplyPolicy<R>, 'recordAnnotation' | 'stamps'>;
  /** Whether an object carries the version labels. One without is never pruned, and may predate the install. Default: all. */
  versioned?(this: void, object: KubeObject): boolean;
  /** Whether an object of ours that is no longer rendered may be deleted. Default: all. */
  prunable?(this: void, live: KubeObject): boolean;
  hooks?: LifecycleHooks<R, Model>;
}

type LifecycleReconciler<R extends KubeObject, Facts, Model, Fresh> = Reconciler<R, Facts, Model, Fresh> &
  Required<Pick<Reconciler<R, Facts, Model, Fresh>, 'report'>>;

/** How long a workload may be unready before status says so. Any less, and every repair would make it flap. */
const GRACE_MS = 3000;
const INSTALLER_LABELS = ['app.kubernetes.io/part-of', 'app.kubernetes.io/version'];

/** The labels that whoever installs a resource passes down to everything under it. */
export function installerLabels(resource: KubeObject | undefined): StringMap {
  return Object.fromEntries(
    Object.entries(resource?.metadata.labels ?? {}).filter(([key]) => INSTALLER_LABELS.includes(key)),
  );
}

function isRolledOut({ errors, components }: Outcome): boolean {
  return (
    errors.length === 0 &&
    components.every(({ state }) => state === 'applied') &&
    workloadsOf(components).every(({ state }) => state === 'ready')
  );
}

function answerTo(objection: Objection): StatusChange {
  if ('refuse' in objection) return refused(objection.refuse);
  return held({ reason: objection.reason ?? 'Waiting', message: objection.wait }, objection.stuck);
}

class Lifecycle<R extends LifecycleResource, Facts, Model, Fresh> {
  readonly reconciler: LifecycleReconciler<R, Facts, Model, Fresh>;
  readonly #definition: LifecycleDefinition<R, Facts, Model, Fresh>;
  readonly #hooks: LifecycleHooks<R, Model>;

  constructor(definition: LifecycleDefinition<R, Facts, Model, Fresh>) {
    const { prefix, policy, hooks = {} } = definition;
    this.#definition = definition;
    this.#hooks = hooks;
    this.reconciler = {
      ...definition,
      watches: hooks.watchRegistrator?.() ?? [],
      finalizers: [prefix],
      restore: {},
      pauseAnnotation: `${prefix}/paused`,
      policy: {
        ...policy,
        recordAnnotation: `${prefix}/lastAppliedConfiguration`,
        stamps: (object, resource) => this.#stamps(object, resource),
      },
      admit: (pass) => this.#admit(pass),
      sanityChecker: (pass) => this.#sanityCheck(pass),
      prepare: (pass) => this.#prepare(pass),
      gatherMayWrite: definition.gatherMayWrite ?? hasFirstShape(definition),
      prunes: ifControlled((live, pass, outcome) => this.#prunes(live, pass, outcome)),
      report: (pass, outcome) => this.#report(pass, outcome),
      finalize: (pass) => this.#finalize(pass),
    };
  }

  #versioned(object: KubeObject): boolean {
    return this.#definition.versioned?.(object) ?? true;
  }

  #stamps(object: KubeObject, resource: R | undefined): Stamps {
    const { prefix, version } = this.#definition;
    const always = installerLabels(resource);
    return this.#versioned(object)
      ? { always, once: { [`${prefix}/createVersion`]: version }, onUpdate: { [`${prefix}/updateVersion`]: version } }
      : { always };
  }

  /** With `conclusive`, the change is the answer to the spec as it now stands, and so moves `observedGeneration`. */
  async #setStatus(pass: Pass<R>, change: StatusChange, conclusive = false): Promise<void> {
    const { status: before, metadata } = pass.resource;
    const status = changedStatus(before, change, pass.clock.now());
    const changed = !equal(status, before);
    // Upstream's CRD drops `observedGeneration`, so its absence is no reason to write.
    const behind = hasUnseenEdit(pass.resource);
    if (!changed && !(conclusive && behind)) return;
    // Without a status subresource, this very write starts the next generation.
    const ownWrite = Number(this.#definition.statusSubresource === false);
    if (conclusive || !behind) status.observedGeneration = (metadata.generation ?? 0) + ownWrite;
    await pass.setStatus(status);
    if (changed && change.notice) pass.events.emit(pass.resource, change.notice);
  }

  /** Each step is safe to repeat, so a crash between the claim, the phase and the finalizer loses nothing. */
  async #admit(pass: Pass<R>): Promise<boolean> {
    const { isCreating, preCreate } = this.#hooks;
    const begun = hasFinalizer(pass.resource, this.#definition.prefix);
    const creating = (await isCreating?.(pass)) ?? (!begun && !pass.resource.status?.observedVersion);
    if (!creating) return true;
    const obstacle = begun ? undefined : await this.#obstacle(pass);
    await (obstacle ? this.#setStatus(pass, obstacle, true) : preCreate?.(pass));
    return !obstacle;
  }

  /** The phase is set before the finalizer, and only on a resource that may install. */
  async #sanityCheck(pass: Pass<R>): Promise<Objection | undefined> {
    const objection = await this.#hooks.sanityChecker?.(pass);
    const { status } = pass.resource;
    if (!objection && (!isPaused(this.reconciler, pass.resource) || !status?.phase))
      await this.#setStatus(pass, beforeApply(status, this.#definition.version));
    return objection;
  }

  /** What keeps a first install from starting: a resource that cannot be rendered, or objects in its way. */
  async #obstacle(pass: Pass<R>): Promise<StatusChange | undefined> {
    const { owns, prefix } = this.#definition;
    const desired = await this.#desired(pass).catch((error: unknown) => {
      if (error instanceof InvalidInput) return error;
      throw error;
    });
    if (desired instanceof InvalidInput) return refused(desired.message);
    const found = await findOrphans(
      pass,
      owns,
      desired.filter((object) => this.#versioned(object)),
    );
    // What an earlier resource was told to leave behind is adopted, with people's data in it.
    const orphans = found.filter(
      (one) =>
        isTerminating(one) ||
        controllerOf(one) !== undefined ||
        one.metadata.labels?.[`${prefix}/createVersion`] === undefined,
    );
    if (orphans.length === 0) return undefined;
    const staying = orphans.filter(
      (orphan) => !isTerminating(orphan) && controllerOf(orphan)?.kind !== pass.resource.kind,
    );
    const names = joinMessages((staying.length > 0 ? staying : orphans).map((orphan) => describe(refOf(orphan))));
    const caution = staying.some(({ kind }) => kind === CustomResourceDefinition.kind)
      ? `. Deleting a CRD deletes its objects; to have one adopted, label it ${prefix}/createVersion`
      : '';
    const message =
      staying.length > 0
        ? `Objects of the same names exist already; delete them to let the install start: ${names}${caution}`
        : `Waiting for the objects of an earlier install to be deleted: ${names}`;
    return held({ reason: 'OrphansExist', message }, staying.length > 0);
  }

  async #desired(pass: Pass<R>): Promise<KubeObject[]> {
    return (await renderComponents(this.reconciler, pass)).flatMap(({ objects = [] }) => objects);
  }

  async #prepare(pass: Pass<R>): Promise<void> {
    const { version } = this.#definition;
    const { phase, observedVersion = '' } = pass.resource.status ?? {};
    if (phase !== 'Deploying' && versionStep(observedVersion, version) === 'downgrade') {
      throw new OperatorError(
        'DowngradeRefused',
        `operator downgraded, will not reconcile: ${observedVersion} is installed, and this operator installs ${version}`,
      );
    }
    await this.#hooks.configUpdater?.(pass);
    await this.#definition.prepare?.(pass);
  }

  #prunes(live: KubeObject, { resource }: Pass<R>, outcome: Outcome<Model>): boolean {
    const { prefix, version, prunable } = this.#definition;
    const ours = live.metadata.labels?.[`${prefix}/createVersion`] !== undefined;
    if (!ours || !(prunable?.(live) ?? true) || !isRolledOut(outcome)) return false;
    // Deleting a CRD deletes people's data, and only a new version can mean that.
    const { phase, observedVersion } = resource.status ?? {};
    return (
      live.kind !== CustomResourceDefinition.kind ||
      (phase !== 'Deploying' && versionStep(observedVersion, version) !== 'none')
    );
  }

  async #report(pass: Pass<R>, outcome: Outcome<Model>): Promise<void> {
    if (outcome.objection) return this.#setStatus(pass, answerTo(outcome.objection), true);
    const hooks = this.#hooks;
    const failure = outcome.blocked
      ? undefined
      : await hooks.afterApply?.(pass, outcome).then(() => undefined, toError);
    if (failure instanceof StaleView) throw failure;

    const { components, errors } = await standingOf(outcome);
    const rollout = await judgeRollout(pass, {
      components,
      errors: failure ? [...errors, failure] : errors,
      graceMs: GRACE_MS,
    });
    const pause = outcome.pause && pauseOf(pass.resource, outcome.pause.message);
    const change = (pause ? whilePaused : afterApply)(pass.resource.status, this.#definition.version, rollout);
    const own = Object.fromEntries(hooks.conditions?.(pass, outcome).map((one) => [one.type, one]) ?? []);
    const conditions = { ...change.conditions, ...own };
    // A failed write has had its own event.
    const notice = outcome.changes.some(({ error }) => error) ? undefined : change.notice;
    const installed = pass.resource.status?.observedVersion;
    await this.#setStatus(
      pass,
      { ...change, conditions, notice, pause },
      rollout.state !== 'progressing' || rollout.overdue,
    );
    // Hooks and the claim may have work that waits for an install or an upgrade to end.
    if (pass.resource.status?.observedVersion !== installed) pass.wakeAt(pass.clock.now());
    hooks.observe?.(pass.resource);
    if (failure) throw failure;
  }

  async #finalize(pass: Pass<R>): Promise<boolean> {
    if (pass.resource.status?.phase === 'Deleted') return true;
    await this.#setStatus(pass, { fields: { phase: 'Deleting' } });
    const through = await this.#cleanUp(pass).catch(async (error: unknown) => {
      const Degraded = { status: true, reason: 'CleanUpFailed', message: messageOf(error) };
      if (!(error instanceof StaleView)) await this.#setStatus(pass, { conditions: { Degraded } });
      throw error;
    });
    if (!through) return false;
    await this.#runDeleteCallbacks(pass);
    await this.#setStatus(pass, { fields: { phase: 'Deleted' }, conditions: { Progressing: { status: false } } });
    return true;
  }

  async #cleanUp(pass: Pass<R>): Promise<boolean> {
    const state = (await this.#hooks.cleanUp?.(pass)) ?? true;
    if (typeof state === 'boolean') return state;
    if (!state.pending) return true;
    const { refusals, awaited } = state.pending;
    if (refusals.length > 0)
      throw new OperatorError('CleanUpFailed', joinMessages(refusals.map(messageOf)), { retry: true });
    if (hasLasted(pass, 'the clean-up waits', GRACE_MS)) await this.#setStatus(pass, uninstalling(awaited));
    return false;
  }

  async #runDeleteCallbacks(pass: Pass<R>): Promise<void> {
    const { owns, policy } = this.#definition;
    if (!policy?.callbacks) return;
    // Deletion must not depend on the resource being valid, so what it controls can stand in for what it wants.
    const desired = await this.#desired(pass).catch(async () =>
      (await Promise.all(owns.map((watch) => pass.view.list(watch, { controlledBy: pass.resource })))).flat(),
    );
    for (const object of desired) {
      const type = typeOwned(owns, object);
      if (!type || !policy.callbacks.has(type.kind)) continue;
      const current = await pass.view.owned(type, object.metadata);
      await policy.callbacks.run(type.kind, {
        state: 'OPERATOR_DELETE',
        desired: copy(object),
        current: copy(current),
        pass,
      });
    }
  }
}

/**
 * A reconciler for a versioned installation: phases and conditions, upgrades that wait for their rollout, a refused
 * downgrade, pruning, and a finalizer.
 */
export function defineLifecycle<R extends LifecycleResource, Facts, Model, Fresh = undefined>(
  definition: FirstShape<R, Facts, Model> & Omit<LifecycleDefinition<R, Facts, Model, Fresh>, 'gather' | 'resolve'>,
): NoInfer<Pick<FirstShape<R, Facts, Model>, 'gather' | 'resolve'> & LifecycleReconciler<R, Facts, Model, Fresh>>;
export function defineLifecycle<R extends LifecycleResource, Facts = R, Model = Facts, Fresh = undefined>(
  definition: LifecycleDefinition<R, Facts, Model, Fresh>,
): NoInfer<LifecycleReconciler<R, Facts, Model, Fresh>>;
export function defineLifecycle(
  definition: LifecycleDefinition<LifecycleResource, unknown, unknown, unknown>,
): Reconciler {
  return new Lifecycle(definition).reconciler;
}
