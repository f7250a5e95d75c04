import type { Change, Component, ComponentResult, Via } from './component.ts';
import type { Writer } from './writer.ts';
import type { View } from '../cache/view.ts';
import type { Host } from '../input/host.ts';
import type { Statement } from '../object/conditions.ts';
import type { KubeObject, Locator, ObjectRef, ResourceType } from '../object/types.ts';
import type { Events } from '../telemetry/events.ts';
import type { Logger } from '../telemetry/log.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Clock } from '../time/clock.ts';

/** Why a pass runs. */
export type Trigger =
  { cause: 'start' | 'retry' | 'timer' | 'api' } | { cause: 'created' | 'changed' | 'deleted'; ref: ObjectRef };

/** What a pass reads the cluster with, whether or not its resource exists. */
export interface ReadTools {
  /**
   * For the SDK's building blocks; a reconciler has no need to ask. `preview` sends no write, and `render` has no
   * cluster and must give the same bytes every time.
   */
  readonly mode: 'live' | 'preview' | 'render';
  /** Set for `diff`, which shows where a guarded rollout would end, and not its next move. */
  readonly finishesRollouts?: boolean;
  /** The resource that this pass is for. */
  readonly at: Locator;
  readonly exists: boolean;
  /** Whether the reconciler has other resources. The cost of a pass must then not grow with their number. */
  readonly hasSiblings?: boolean;
  /** The namespace that the operator runs in. */
  readonly namespace: string;
  readonly triggers: readonly Trigger[];
  readonly view: View;
  /** A command such as `diff` runs far from the operator's machine, has no host, and goes by what the cluster holds. */
  readonly host?: Host;
  readonly metrics: Metrics;
  readonly log: Logger;
  readonly clock: Clock;
  /** Asks for another pass at this time of `clock`. The earliest wish of a pass wins. */
  wakeAt(time: number): void;
  /**
   * When `condition` began to hold without a break, over passes; `undefined` while it does not hold. A condition that
   * a pass does not ask about is forgotten.
   */
  since(condition: string, holds: boolean): number | undefined;
}

/** What a pass reads and writes with, whether or not its resource exists. */
export interface PassTools extends ReadTools {
  readonly writer: Writer;
  readonly events: Events;
  /** Edits a copy of a live object, writes it if that changed anything, and returns it as it now is. */
  edit<T extends KubeObject>(type: ResourceType<T>, live: T, edit: (object: T) => void, via?: Via): Promise<T>;
  /**
   * Applies components outside the usual place, as a teardown or an absent resource needs. Without a resource, give
   * each an `owner`, or `null`.
   */
  apply(components: readonly Component[]): Promise<readonly ComponentResult[]>;
}

/** A pass, as far as it only reads. */
export interface ReadPass<R extends KubeObject = KubeObject> extends ReadTools {
  /** The resource as it was last read or written. Never edit it in place. */
  readonly resource: R;
}

/** One run of a reconciler for one resource. */
export interface Pass<R extends KubeObject = KubeObject> extends PassTools, ReadPass<R> {
  /** Edits the resource's metadata or spec, if that changes anything. */
  editResource(edit: (resource: R) => void): Promise<void>;
  /** Replaces the status, if that changes anything. That starts no pass: if one must follow, ask with `wakeAt`. */
  setStatus(status: R['status']): Promise<void>;
}

/**
 * `refuse` says that the resource is not wanted. `wait` is for now; it is `stuck` if only a person can end the wait.
 * Its `reason`, if it has one, is for the condition `Progressing`.
 */
export type Objection = { refuse: string } | { wait: string; stuck?: boolean; reason?: string };

/** What the health of a resource is judged by. */
export type Standing = Pick<Outcome, 'components' | 'errors'>;

/** What came of a pass. Conditions, events, logs and metrics are all derived from this. */
export interface Outcome<Model = unknown> {
  /** `undefined` when the pass was blocked. */
  model: Model | undefined;
  /** Why nothing but perishables was applied: bad input, a failed read, a pause. */
  blocked: Error | undefined;
  /** Set when `blocked` is a pause. `standingOf` calls `observe`. */
  pause?: { message: string; observe(this: void): Promise<Standing> } | undefined;
  /** Why the sanity check let nothing at all be applied. */
  objection?: Objection;
  components: readonly ComponentResult[];
  /** Every object of every component that was reached, then the pruned ones, then a repair that went first. */
  changes: readonly Change[];
  /** `blocked`, then each failed object's error. */
  errors: readonly Error[];
}

/** States the conditions that an operator has beside its standard ones. One that does not hold says `status: false`. */
export type OwnConditions<R extends KubeObject, Model> = (
  pass: Pass<R>,
  outcome: Outcome<Model>,
) => readonly Statement[];

/** Whether a condition that holds now has held for `ms`. If not, another pass comes then. A preview does not wait. */
export function hasLasted(pass: ReadTools, condition: string, ms: number): boolean {
  const due = (pass.since(condition, true) ?? 0) + ms;
  if (pass.mode !== 'live' || pass.clock.now() >= due) return true;
  pass.wakeAt(due);
  return false;
}
