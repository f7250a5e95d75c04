import type { Change, Component, ComponentResult, Via } from '../apply/component.ts';
import type { Writer } from '../apply/writer.ts';
import type { View } from '../cache/view.ts';
import type { KubeObject, Locator, ObjectRef, ResourceType } from '../object/types.ts';
import type { Events } from '../telemetry/events.ts';
import type { Logger } from '../telemetry/log.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Clock } from '../time/clock.ts';

/** Why a pass runs. */
export type Trigger =
  { cause: 'start' | 'retry' | 'timer' | 'api' } | { cause: 'created' | 'changed' | 'deleted'; ref: ObjectRef };

/** What a pass works with, whether or not its resource exists. */
export interface PassTools {
  /** `preview` works out the writes and sends none. `render` has no cluster, and must give the same bytes every time. */
  readonly mode: 'live' | 'preview' | 'render';
  /** The resource that this pass is for. */
  readonly at: Locator;
  readonly exists: boolean;
  /** The namespace that the operator runs in. */
  readonly namespace: string;
  readonly triggers: readonly Trigger[];
  readonly view: View;
  readonly writer: Writer;
  readonly events: Events;
  readonly metrics: Metrics;
  readonly log: Logger;
  readonly clock: Clock;
  /** Asks for another pass at this time of `clock`. The earliest wish of a pass wins. */
  wakeAt(time: number): void;
  /** Edits a copy of a live object, writes it if that changed anything, and returns it as it now is. */
  edit<T extends KubeObject>(type: ResourceType<T>, live: T, edit: (object: T) => void, via?: Via): Promise<T>;
  /**
   * Applies components outside the usual place, as a teardown or an absent resource needs. Without a resource, give
   * each an `owner`, or `null`.
   */
  apply(components: readonly Component[]): Promise<readonly ComponentResult[]>;
  /**
   * When `condition` began to hold without a break, over passes; `undefined` while it does not hold. A condition that
   * a pass does not ask about is forgotten.
   */
  since(condition: string, holds: boolean): number | undefined;
}

/** One run of a reconciler for one resource. */
export interface Pass<R extends KubeObject = KubeObject> extends PassTools {
  /** The resource as it was last read or written. Never edit it in place. */
  readonly resource: R;
  /** Edits the resource's metadata or spec, if that changes anything. */
  editResource(edit: (resource: R) => void): Promise<void>;
  /** Replaces the status, if that changes anything. */
  setStatus(status: R['status']): Promise<void>;
}

/** What came of a pass. Conditions, events, logs and metrics are all derived from this. */
export interface Outcome<Model = unknown> {
  /** `undefined` when the pass was blocked. */
  model: Model | undefined;
  /** Why nothing but perishables was applied: bad input, a failed read, a pause. */
  blocked: Error | undefined;
  components: readonly ComponentResult[];
  /** Every object of every component that was reached, then the pruned ones. */
  changes: readonly Change[];
  /** `blocked`, then each failed object's error. */
  errors: readonly Error[];
}
