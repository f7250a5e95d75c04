import type { Change, Component } from '../apply/component.ts';
import type { ApplyPolicy } from '../apply/policy.ts';
import type { View } from '../cache/view.ts';
import type { Watch } from '../cache/watch.ts';
import type { Pattern } from '../merge/rules.ts';
import type { KubeObject, Locator, ObjectRef } from '../object/types.ts';
import type { Notice } from '../telemetry/events.ts';
import type { Objection, Outcome, Pass, PassTools } from '../apply/pass.ts';
import type { GatherPass } from './read-only.ts';

/** What must be kept fresh whatever else is wrong: certificates, in the main. */
export interface Perishables<Value> {
  /** Handed to `render`: CA bundles, say. */
  value: Value;
  components: readonly Component[];
  /** Applied in place of the rendered components when the pass is blocked, to carry a new CA to those who trust it. */
  whenBlocked?: () => Promise<readonly Component[]> | readonly Component[];
}

/** What deleting a resource means for people's data and workloads. Each text is a sentence. */
export interface DeletionImpact {
  warnings: readonly string[];
  /** Why it must not be deleted now, and what would allow it. */
  refusal?: string | undefined;
}

/** How a resource that has come back from a backup waits for its objects. */
export interface RestorePolicy<R extends KubeObject = KubeObject> {
  /** Whether a restore is under way although the resource shows no sign of it. */
  isUnderWay?(pass: Pass<R>): Promise<boolean>;
  /** The parts of pod templates that a whole restore changes too, such as a Service's address. */
  expectedChanges?: readonly Pattern[];
  /** How long to wait for the next of these objects. Default: 30 s. */
  patienceMs?(missing: readonly ObjectRef[], resource: R): number | undefined;
}

/**
 * One kind of resource, and what it stands for. A pass runs:
 * `admit`, `sanityChecker`, finalizers, `perishables`, `prepare`, `gather`, `resolve`, `render`, apply, prune, `report`.
 * If a step from `prepare` to `render` throws, the pass is blocked: only perishables are applied, and `report` says why.
 */
export interface Reconciler<R extends KubeObject = KubeObject, Facts = unknown, Model = unknown, Fresh = unknown> {
  /** For logs and metrics. */
  name: string;
  /** The resources to reconcile. */
  for: Watch<R>;
  /** Default true. */
  statusSubresource?: boolean;
  /** Resources that get a pass at start-up even if they do not exist, for `absent`. */
  expects?: readonly Locator[];
  /** The kinds that `render` makes, each scoped to select our objects. Pruning looks here. */
  owns: readonly Watch[];
  /** The watches of `owns` are kept open only while this holds, as for kinds that the role may forbid otherwise. */
  ownsWhile?(this: void, view: View): Promise<boolean>;
  /** Opened at start-up, so that reads find them warm and share them. Anything else is watched when it is first read. */
  watches?: readonly Watch[];
  policy: ApplyPolicy<R>;
  /** Kept on the resource, and lifted when `finalize` is through. */
  finalizers?: readonly string[];
  /** While this annotation is `"true"` on the resource, its passes are blocked with reason `Paused`. */
  pauseAnnotation?: string;
  /** How many of its resources may have a pass at once. Default 4. */
  concurrency?: number;
  /**
   * Repairs an edited object from the last rendering, if nothing that was read for that rendering has changed. The
   * pass follows a second later. Set it only if the steps up to `render` go by nothing but watched reads and `wakeAt`.
   */
  repairsFirst?: boolean;
  /** Leaves it out of the `render` command, because only a running cluster can say whether its objects are due. */
  needsCluster?: boolean;
  /** Default: only if there is a `resolve` and no `prepare`, which is the shape of release 0.1. */
  gatherMayWrite?: boolean;
  /**
   * With this, a restored resource gets an objection before `sanityChecker` until its objects are back. `report` must
   * give the objection's reason to the condition `Progressing`.
   */
  restore?: RestorePolicy<R>;

  /** False ends the pass before anything is added to the resource: it is not ours to act on, or not yet. */
  admit?(pass: Pass<R>): Promise<boolean>;
  /** An objection ends the pass with nothing applied and no finalizer added, and goes to `report`. */
  sanityChecker?(pass: Pass<R>): Promise<Objection | undefined>;
  /** Must not depend on the resource being valid. */
  perishables?(pass: Pass<R>): Promise<Perishables<Fresh>>;
  /** Makes the writes that must come before the reads. It runs neither during a pause nor in the `render` command. */
  prepare?(pass: Pass<R>): Promise<void>;
  /** Reads what the cluster has to say. Default: the facts are the resource. */
  gather?(pass: GatherPass<R>): Promise<Facts>;
  /** Validates and fills defaults. Pure; throws `InvalidInput`. Default: the model is the facts. */
  resolve?(resource: R, facts: Facts): Model;
  /** Pure. */
  render(model: Model, fresh: Fresh): readonly Component[];
  /**
   * Whether to delete an object of `owns` that is no longer rendered. Never asked in a blocked pass.
   * Default: if the resource controls it, and nothing failed. Unless this comes from `ifControlled`, it is asked about
   * every object of `owns`, and a change to any of them starts a pass.
   */
  prunes?(live: KubeObject, pass: Pass<R>, outcome: Outcome<Model>): boolean;
  /** The annotations of pod templates that depend on the operator's image, and on what. `diff` cannot foresee them. */
  fromImage?: Readonly<Partial<Record<string, string>>>;
  /** What the model refuses without failing the pass. `report` tells the cluster; this tells `diff` and `status`. */
  faults?(model: Model): readonly Error[];
  /** What is accepted but has no effect, or will need attention. Asked after `render`, for `diff` to show. */
  warnings?(model: Model, view: View): readonly string[] | Promise<readonly string[]>;
  /** Writes the status. */
  report?(pass: Pass<R>, outcome: Outcome<Model>): Promise<void>;
  /** The events for a pass's writes and failures. Default: `CreateResourceSuccess` and its kin. */
  announce?(changes: readonly Change[], pass: Pass<R>): readonly Notice[];
  /** Runs while the resource is terminating and has one of `finalizers`. False: not through yet; a watch or `wakeAt` resumes it. */
  finalize?(pass: Pass<R>): Promise<boolean>;
  /** Asked by `uninstall` before it deletes anything. */
  deletionImpact?(resource: R, view: View): Promise<DeletionImpact>;
  /** @deprecated Use `deletionImpact`. */
  stakes?(resource: R, view: View): Promise<DeletionImpact>;
  /** Runs when the resource does not exist. */
  absent?(tools: PassTools): Promise<void>;
}

/** The steps of release 0.1, where `gather` was the only place to write. */
export interface FirstShape<R extends KubeObject, Facts, Model> {
  gather(pass: Pass<R>): Promise<Facts>;
  resolve(resource: R, facts: Facts): Model;
  prepare?: never;
  gatherMayWrite?: true;
}

type FirstReconciler<R extends KubeObject, Facts, Model, Fresh> = FirstShape<R, Facts, Model> &
  Omit<Reconciler<R, Facts, Model, Fresh>, 'gather' | 'resolve' | 'report'> &
  Required<Pick<Reconciler<R, Facts, Model, Fresh>, 'report'>>;

/** Infers the types that flow between a reconciler's steps. */
export function defineReconciler<R extends KubeObject, Facts, Model, Fresh = undefined>(
  reconciler: FirstReconciler<R, Facts, Model, Fresh>,
): NoInfer<FirstReconciler<R, Facts, Model, Fresh> & Reconciler<R, Facts, Model, Fresh>>;
export function defineReconciler<R extends KubeObject, Facts = R, Model = Facts, Fresh = undefined>(
  reconciler: Reconciler<R, Facts, Model, Fresh>,
): NoInfer<Reconciler<R, Facts, Model, Fresh>>;
export function defineReconciler(reconciler: Reconciler): Reconciler {
  return reconciler;
}
