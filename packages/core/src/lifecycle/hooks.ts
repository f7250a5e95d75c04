import type { Watch } from '../cache/watch.ts';
import type { Objection, Outcome, OwnConditions, Pass } from '../apply/pass.ts';
import type { KubeObject } from '../object/types.ts';
import type { TeardownState } from './teardown.ts';

/** Where an operator steps into the lifecycle, in the order of a pass. Each is optional. */
export interface LifecycleHooks<R extends KubeObject, Model = unknown> {
  /** Runs once per process, and returns watches to open beside those of the owned kinds. */
  watchRegistrator?(this: void): readonly Watch[];
  /** Whether the installation has yet to be made. Default: until the resource has its finalizer or an observed version. */
  isCreating?(this: void, pass: Pass<R>): Promise<boolean>;
  /** Runs while creating, once nothing stands in the way. It may run again after a crash. */
  preCreate?(this: void, pass: Pass<R>): Promise<void>;
  /** An objection ends the pass, with nothing applied and no finalizer added. A refusal means phase `Error`. */
  sanityChecker?(this: void, pass: Pass<R>): Promise<Objection | undefined>;
  /** May edit the resource before it is rendered. */
  configUpdater?(this: void, pass: Pass<R>): Promise<void>;
  /** Work that needs the objects in place. A failure shows in `Degraded` and holds nothing up. Skipped in a blocked pass. */
  afterApply?(this: void, pass: Pass<R>, outcome: Outcome<Model>): Promise<void>;
  /** The operator's own conditions, which are set beside the lifecycle's. */
  conditions?: OwnConditions<R, Model>;
  /** Sees the installed resource once its status is written. */
  observe?(this: void, resource: R): void;
  /** Removes what garbage collection will not. Returns what `tearDown` gave, or whether it is through. */
  cleanUp?(this: void, pass: Pass<R>): Promise<TeardownState | boolean>;
}
