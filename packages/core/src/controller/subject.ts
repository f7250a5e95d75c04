import { ChangeSet } from '../apply/change-set.ts';
import type { ComponentResult, Via } from '../apply/component.ts';
import { StaleView, toError } from '../errors.ts';
import { equal } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';
import { isTrue } from '../status/conditions.ts';
import { logChanges } from './announce.ts';
import type { Outcome, Pass, PassTools } from './pass.ts';
import { isPaused, runPipeline } from './pipeline.ts';
import type { Reconciler } from './reconciler.ts';

/** The parts of a pass that say where it runs: on a cluster, in a preview, or on a file. */
export type Surroundings = Omit<PassTools, 'exists' | 'wakeAt' | 'edit' | 'apply' | 'since'>;

export interface PassResult {
  outcome?: Outcome | undefined;
  /** What the pass applied through `apply`, outside the usual place. */
  aside?: readonly ComponentResult[];
  /** Everything that went wrong, in the outcome or outside it. */
  errors: Error[];
  wakeAt: number | undefined;
}

/** One resource under one reconciler, with what is remembered from pass to pass. */
export class Subject {
  readonly #reconciler: Reconciler;
  readonly #changeSet: ChangeSet;
  #conditions = new Map<string, number>();

  constructor(reconciler: Reconciler, fieldManager: string) {
    this.#reconciler = reconciler;
    this.#changeSet = new ChangeSet(reconciler.policy, reconciler.owns, fieldManager);
  }

  async run(surroundings: Surroundings, resource: KubeObject | undefined): Promise<PassResult> {
    const reconciler = this.#reconciler;
    const result: PassResult = { errors: [], wakeAt: undefined };
    const pass = this.pass(surroundings, resource, result);
    const { paused, blocked } = surroundings.metrics;
    const labels = { controller: reconciler.name, name: surroundings.at.name };
    const resting = resource !== undefined && isPaused(reconciler, resource);
    if (resource) paused.set(labels, Number(resting));
    else for (const gauge of [paused, blocked]) gauge.remove(labels);
    try {
      if (resource) result.outcome = await runPipeline(reconciler, pass, this.#changeSet);
      else await reconciler.absent?.(pass);
    } catch (error) {
      result.errors.push(toError(error));
    }
    result.errors.unshift(...(result.outcome?.errors ?? []));
    const failed = result.errors.some((error) => !(error instanceof StaleView));
    if (resource) blocked.set(labels, Number(!resting && (failed || isTrue(pass.resource, 'Degraded'))));
    return result;
  }

  /** Builds a pass. Its wishes and stray failures are collected in `result`. */
  pass(
    surroundings: Surroundings,
    initial: KubeObject | undefined,
    result: PassResult = { errors: [], wakeAt: undefined },
  ): Pass {
    const { name, for: primary, statusSubresource = true } = this.#reconciler;
    const { writer, view, clock } = surroundings;
    const [before, conditions] = [this.#conditions, (this.#conditions = new Map<string, number>())];
    let resource = initial;

    const write = async (edit: (object: KubeObject) => void, via: Via): Promise<void> => {
      const read = pass.resource;
      try {
        resource = await pass.edit(primary.type, read, edit, via);
      } catch (error) {
        if (!(error instanceof StaleView)) throw error;
        // Another finalizer or label is no reason to start over; a new spec or status is.
        const now = await view.get(primary.type, read.metadata);
        const substance = ({ spec, status, metadata }: KubeObject): unknown => [
          spec,
          status,
          metadata.uid,
          metadata.deletionTimestamp,
          metadata.annotations,
        ];
        if (!now || !equal(substance(now), substance(read))) throw error;
        resource = await pass.edit(primary.type, now, edit, via);
      }
    };

    const pass: Pass = {
      ...surroundings,
      exists: initial !== undefined,
      get resource() {
        if (!resource) throw new Error('there is no resource: give each component an owner, or null');
        return resource;
      },
      wakeAt: (time) => {
        result.wakeAt = Math.min(result.wakeAt ?? Infinity, time);
      },
      since: (condition, holds) => {
        if (holds) conditions.set(condition, conditions.get(condition) ?? before.get(condition) ?? clock.now());
        return holds ? conditions.get(condition) : undefined;
      },
      edit: async (type, live, edit, via) => (await this.#changeSet.editor.edit(writer, type, live, edit, via)).live,
      editResource: (edit) => write(edit, 'update'),
      setStatus: async (status) => {
        if (equal(status, pass.resource.status)) return;
        await write((object) => Object.assign(object, { status }), statusSubresource ? 'status' : 'update');
      },
      apply: async (components) => {
        const results = await this.#changeSet.apply(pass, components);
        const changes = results.flatMap((component) => component.changes);
        logChanges(name, pass, changes);
        result.aside = [...(result.aside ?? []), ...results];
        result.errors.push(...changes.flatMap(({ error }) => error ?? []));
        return results;
      },
    };
    return pass;
  }
}
