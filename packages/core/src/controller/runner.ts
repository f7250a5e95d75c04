import { ComponentApplier } from '../apply/component-applier.ts';
import type { ComponentResult, Via } from '../apply/component.ts';
import { StaleView, toError } from '../errors.ts';
import { equal } from '../object/json.ts';
import type { KubeObject, ObjectRef } from '../object/types.ts';
import { isTrue } from '../object/conditions.ts';
import { announce, logChanges } from './announce.ts';
import type { Objection, Outcome, Pass, PassTools } from '../apply/pass.ts';
import { type InputTracker, isPaused, type Memory, runPipeline } from './pipeline.ts';
import type { Reconciler } from './reconciler.ts';
import { Repairs } from './repairs.ts';
import { measureRollouts } from './rollout-metrics.ts';
import { Wording } from './wording.ts';

/** The parts of a pass that say where it runs: on a cluster, in a preview, or on a file. */
export type PassEnvironment = Omit<PassTools, 'exists' | 'wakeAt' | 'edit' | 'apply' | 'since'>;

export interface PassResult {
  outcome?: Outcome | undefined;
  /** Why there is no outcome, if the resource was objected to. */
  objection?: Objection;
  /** What the pass applied through `apply`, outside the usual place. */
  extraResults?: readonly ComponentResult[];
  /** Everything that went wrong, in the outcome or outside it. */
  errors: Error[];
  wakeAt: number | undefined;
}

/** One resource under one reconciler, with what is remembered from pass to pass. */
export class ResourceRunner {
  readonly #reconciler: Reconciler;
  readonly #applier: ComponentApplier;
  readonly #memory: Memory;
  /** Most resources never have one, and thousands of empty maps add up. */
  #conditions: Map<string, number> | undefined;
  #hadRollouts = false;
  /** What callbacks and `announce` have asked of a repair. The next pass goes on from it. */
  #ofRepairs: PassResult | undefined;

  constructor(reconciler: Reconciler, fieldManager: string) {
    this.#reconciler = reconciler;
    this.#applier = new ComponentApplier(reconciler.policy, reconciler.owns, fieldManager);
    const repairs = reconciler.repairsFirst ? new Repairs() : undefined;
    this.#memory = { applier: this.#applier, wording: new Wording(), repairs };
  }

  async run(
    environment: PassEnvironment,
    resource: KubeObject | undefined,
    inputs?: InputTracker,
  ): Promise<PassResult> {
    const reconciler = this.#reconciler;
    const result = this.#ofRepairs ?? { errors: [], wakeAt: undefined };
    this.#ofRepairs = undefined;
    const pass = this.pass(environment, resource, result);
    const { paused, blocked } = environment.metrics;
    const { name, namespace } = environment.at;
    const labels = { controller: reconciler.name, name, ...(namespace !== undefined && { namespace }) };
    const isOnPause = resource !== undefined && isPaused(reconciler, resource);
    if (resource) paused.set(labels, Number(isOnPause));
    else for (const gauge of [paused, blocked]) gauge.remove(labels);
    try {
      const outcome = resource && (await runPipeline(reconciler, pass, this.#memory, inputs));
      if (outcome?.objection) result.objection = outcome.objection;
      else result.outcome = outcome;
      if (!resource) await reconciler.absent?.(pass);
    } catch (error) {
      result.errors.push(toError(error));
    }
    result.errors.unshift(...(result.outcome?.errors ?? []));
    const failed = result.errors.some((error) => !(error instanceof StaleView));
    if (resource) blocked.set(labels, Number(!isOnPause && (failed || isTrue(pass.resource, 'Degraded'))));
    const rollouts = result.outcome?.components.flatMap(({ rollout }) => rollout ?? []) ?? [];
    // A pass that was cut short has learnt nothing of them.
    if (rollouts.length > 0 || (this.#hadRollouts && result.errors.length === 0)) {
      measureRollouts(environment.metrics, labels, rollouts);
      this.#hadRollouts = rollouts.length > 0;
    }
    return result;
  }

  /**
   * Puts one object right from the last rendering, and says whether the next pass may wait. After a second repair it
   * may not, or a stream of edits would put it off for ever.
   */
  async repair(environment: PassEnvironment, resource: KubeObject, damaged: ObjectRef): Promise<boolean> {
    const { repairs } = this.#memory;
    if (!repairs) return false;
    const [conditions, isSecond] = [this.#conditions, repairs.awaitsPass];
    const result = (this.#ofRepairs ??= { errors: [], wakeAt: undefined });
    const pass = this.pass(environment, resource, result);
    this.#conditions = conditions;
    const written = await repairs.make(pass, this.#applier, damaged);
    if (written.length > 0) announce(this.#reconciler, pass, written);
    return written.length > 0 && !isSecond && result.wakeAt === undefined && result.errors.length === 0;
  }

  /** Builds a pass. Its wake-up time, and what it applies through `apply`, are collected in `result`. */
  pass(
    environment: PassEnvironment,
    initial: KubeObject | undefined,
    result: PassResult = { errors: [], wakeAt: undefined },
  ): Pass {
    const { name, for: primary, statusSubresource = true } = this.#reconciler;
    const { writer, view, clock } = environment;
    const before = this.#conditions;
    this.#conditions = undefined;
    let resource = initial;

    const write = async (edit: (object: KubeObject) => void, via: Via): Promise<void> => {
      const read = pass.resource;
      try {
        resource = await pass.edit(primary.type, read, edit, via);
      } catch (error) {
        if (!(error instanceof StaleView)) throw error;
        // Another finalizer or label is no reason to start over; a new spec or status is.
        const now = await view.get(primary.type, read.metadata);
        const essentials = ({ spec, status, metadata }: KubeObject): unknown => [
          spec,
          status,
          metadata.uid,
          metadata.deletionTimestamp,
          metadata.annotations,
        ];
        if (!now || !equal(essentials(now), essentials(read))) throw error;
        resource = await pass.edit(primary.type, now, edit, via);
      }
    };

    const pass: Pass = {
      ...environment,
      exists: initial !== undefined,
      get resource() {
        if (!resource) throw new Error('there is no resource: give each component an owner, or null');
        return resource;
      },
      wakeAt: (time) => {
        result.wakeAt = Math.min(result.wakeAt ?? Infinity, time);
      },
      since: (condition, holds) => {
        if (!holds) return undefined;
        const since = this.#conditions?.get(condition) ?? before?.get(condition) ?? clock.now();
        (this.#conditions ??= new Map()).set(condition, since);
        return since;
      },
      edit: async (type, live, edit, via) => (await this.#applier.editor.edit(writer, type, live, edit, via)).live,
      editResource: (edit) => write(edit, 'update'),
      setStatus: async (status) => {
        if (equal(status, pass.resource.status)) return;
        await write((object) => Object.assign(object, { status }), statusSubresource ? 'status' : 'update');
      },
      apply: async (components) => {
        const results = await this.#applier.apply(pass, components);
        const changes = results.flatMap((component) => component.changes);
        logChanges(name, pass, changes);
        result.extraResults = [...(result.extraResults ?? []), ...results];
        result.errors.push(...changes.flatMap(({ error }) => error ?? []));
        return results;
      },
    };
    return pass;
  }
}
