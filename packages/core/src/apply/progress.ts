/** What a guarded rollout says of itself. Status, metrics and the commands all read it. */
import type { ObjectRef } from '../object/types.ts';

export type RolloutPhase =
  | 'Canary'
  | 'Soaking'
  | 'AwaitingApproval'
  | 'AwaitingWindow'
  | 'Batches'
  /** What is wanted is the last good revision again. */
  | 'Reverting'
  | 'Renewing'
  | 'Halted'
  | 'RollingBack'
  | 'RolledBack'
  | 'Complete';

export type RolloutRequest = 'approve' | 'retry' | 'abort';

export interface NodeProgress {
  name: string;
  /** `earlier` is that of an edit which a later one overtook. Absent while the node has no pod. */
  revision?: 'new' | 'old' | 'earlier' | undefined;
  state: 'ready' | 'soaking' | 'unready' | 'failed' | 'skipped';
  note?: string | undefined;
}

export interface RolloutProgress {
  daemonSet: ObjectRef;
  phase: RolloutPhase;
  /** What its pods are annotated with. */
  revision: string | undefined;
  message: string;
  /** Why it has stopped, if it has. */
  failure?: Error | undefined;
  /** What is wrong with its settings in this cluster. */
  refusal?: Error | undefined;
  /** Whether no pod was ready when it began. */
  wasDown: boolean;
  /** Absent once it is complete, as pods are then no longer watched. */
  counts?: Record<'updated' | 'pending' | 'skipped', number> | undefined;
  /** Set once a rollout has brought the revision that is wanted: how many nodes it left to Kubernetes. */
  skipped?: number | undefined;
  /** What a person may ask for now, with the annotation that asks for it. */
  requests: Partial<Record<RolloutRequest, string>>;
  /** These two cost time with thousands of nodes, and only the commands ask. */
  nodes(this: void): NodeProgress[];
  stages(this: void): string[];
}

export function isUnderWay(progress: RolloutProgress | undefined): progress is RolloutProgress {
  return progress !== undefined && progress.phase !== 'Complete';
}
