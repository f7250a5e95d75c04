import type { FieldChange } from '../merge/describe.ts';
import type { RuleTable } from '../merge/rules.ts';
import type { KubeObject, Locator, ObjectRef, ResourceType } from '../object/types.ts';
import type { Notice } from '../telemetry/events.ts';
import type { RolloutProgress } from './progress.ts';

/** How an edit is sent. A patch suits RBAC without `update`, and `status` a status subresource. */
export type Via = 'update' | 'patch' | 'status';

export interface Target<T extends KubeObject = KubeObject> extends Locator {
  type: ResourceType<T>;
}

export interface LiveObject {
  type: ResourceType;
  live: KubeObject;
}

/** An object that must not exist. */
export interface Removal extends Target {
  /** The object, if it has been read already. No watch is opened for it then. */
  live?: KubeObject;
  /** Default `Background`. */
  propagation?: 'Background' | 'Foreground' | undefined;
}

/** An edit to an object that is not ours. It takes no owner, label or record, and is written only if it changes something. */
export interface Amendment<T extends KubeObject = KubeObject> extends Target<T> {
  /** Edits a copy of the live object. */
  edit(this: void, object: T): void;
  /** Picks what `edit` reads and writes. A change to the rest then starts no pass, which suits a shared object. */
  part?(this: void, object: T): unknown;
  /** Default `update`. */
  via?: Via;
  /** Reads the object by a request, and opens no watch for it. That suits one edit to one of very many objects. */
  unwatched?: boolean;
  /** What to edit and create when the object is missing. Without it, a missing object is left missing. */
  otherwise?: NoInfer<T>;
  /** An edit that the server dropped is sent again only when the object, the edit or this has changed. */
  retryKey?: string | undefined;
  /** An event to record on the object whenever the edit has changed it. */
  notice?: Notice | undefined;
}

/** Infers `T` from `type`, for an amendment that stands in a list. */
export function amend<T extends KubeObject>(amendment: Amendment<T>): Amendment<T> {
  return amendment;
}

/** A Secret that an operand makes once it runs. Pods that wait for it are on their way, not failing. */
export interface ExpectedSecret {
  name: string;
  /** The names of workloads in the Secret's namespace. */
  madeBy: string;
  neededBy: readonly string[];
}

/** Objects that stand or fall together. Components are applied concurrently, as far as `needs` and `after` allow. */
export interface Component {
  name: string;
  /**
   * Their kinds must be in the reconciler's `owns`. One that was worked out from its own live state, as a certificate
   * is, carries that state's `resourceVersion` (empty if there was none), and is never written over another.
   */
  objects?: readonly KubeObject[];
  amend?: readonly Amendment[];
  /** Objects that must not exist, and that pruning would not find. */
  remove?: readonly Removal[];
  /** Skipped unless these were applied without a failure. A name that no component has is ignored. */
  needs?: readonly string[];
  /** Applied after these, however they fared. */
  after?: readonly string[];
  /** Why the component cannot be applied yet. Its objects are then neither written nor pruned. */
  waitingFor?: string | undefined;
  /** Why it could not be rendered. A pass treats this as `waitingFor`, and the `render` command fails with it. */
  fault?: Error | undefined;
  /** A gate that is asked once `needs` and `after` are through, with their results. Returns what it waits for. */
  gate?(this: void, earlier: readonly ComponentResult[]): string | undefined;
  /** The controller of its objects. Default: the resource. With `null` they have none, and outlive it. */
  owner?: KubeObject | null | undefined;
  /** With false, the owner only takes the objects with it when it goes: it neither controls nor waits for them. */
  controls?: boolean;
  /** Added to the reconciler's rules, for these objects. */
  rules?: RuleTable;
  /** An event to record on each of its objects that has been rewritten. */
  notice?: Notice | undefined;
  expectedSecrets?: readonly ExpectedSecret[];
  /** The step that it belongs to, which `inSteps` sets. */
  step?: string | undefined;
}

export type Action = 'create' | 'update' | 'recreate' | 'delete' | 'unchanged' | 'ignored' | 'waiting';

/** What happened to one object in one pass. */
export interface Change {
  action: Action;
  ref: ObjectRef;
  /** Empty for a prune. */
  component: string;
  /** `drift` when what we want is as it was, and someone else changed or deleted the object. */
  cause?: 'desired' | 'drift' | undefined;
  fields: readonly FieldChange[];
  /** The object as the pass left it. */
  live?: KubeObject | undefined;
  /** Set when `action` was tried and failed, unless `written`. Its message opens with the object's kind and name. */
  error?: Error | undefined;
  /** The write went through, and `error` is of what followed: a repair is contested until it has had time to be undone. */
  written?: true;
  /** With `waiting`: what for. */
  waitingFor?: string | undefined;
}

export interface ComponentResult {
  name: string;
  /** `skipped` when something that it needs failed. */
  state: 'applied' | 'waiting' | 'skipped' | 'failed';
  waitingFor?: string | undefined;
  /** What it was to hold. */
  desired: readonly KubeObject[];
  changes: readonly Change[];
  expectedSecrets?: readonly ExpectedSecret[] | undefined;
  step?: string | undefined;
  /** Set by `withCanary`, if it has settings or a rollout to finish. */
  rollout?: RolloutProgress | undefined;
  /** Objects that it writes beside the rendered ones, and that must not be pruned. */
  keeps?: readonly ObjectRef[];
}

/** The first step of `inSteps` that has not ended, in words such as `step 2 of 5 (server)`. */
export function currentStep(components: readonly ComponentResult[]): string | undefined {
  return components.find(({ step, state }) => step !== undefined && state !== 'applied')?.step;
}

export function isWrite({ action }: Change): boolean {
  return action === 'create' || action === 'update' || action === 'recreate' || action === 'delete';
}

/** An error that came after a write is for the status to report, and must not hide the write. */
export function asWritten(change: Change): Change {
  return change.written ? { ...change, error: undefined } : change;
}
