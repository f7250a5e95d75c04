/**
 * The phases of an installation, and the conditions that go with each. Everything here is pure.
 *
 * A new resource goes from `Deploying` to `Deployed`, and each new version takes it through `Upgrading` and back. One
 * that may not install is in `Error`. Deletion takes it through `Deleting` to `Deleted`.
 */
import { reasonOf } from '../errors.ts';
import { type Condition, joinMessages, setConditions, type Statement } from '../object/conditions.ts';
import { RESTORING } from '../object/restored.ts';
import type { KubeObject } from '../object/types.ts';
import type { RolloutState } from '../status/rollout.ts';
import { type Pause, withSummary } from '../status/summary.ts';
import type { Notice } from '../telemetry/events.ts';
import { versionStep } from './versions.ts';

export interface LifecycleStatus {
  /** `Deploying`, `Deployed`, `Upgrading`, `Deleting`, `Deleted` or `Error`. */
  phase?: string | undefined;
  conditions?: Condition[] | undefined;
  operatorVersion?: string | undefined;
  targetVersion?: string | undefined;
  observedVersion?: string | undefined;
  /** The last generation whose rollout ended, or met an obstacle. */
  observedGeneration?: number | undefined;
}

export interface LifecycleResource extends KubeObject {
  status?: LifecycleStatus | undefined;
}

export interface Cause {
  reason: string;
  message: string;
}

/** A change of status, and the event that tells of it. What it leaves out stays as it is. */
export interface StatusChange {
  fields?: Omit<LifecycleStatus, 'conditions'>;
  /** By type. */
  conditions?: Record<string, Omit<Statement, 'type'>>;
  notice?: Notice | undefined;
  /** Without it, condition `Paused` goes. */
  pause?: Pause | undefined;
}

const yes = (cause?: Cause): Omit<Statement, 'type'> => ({ status: true, ...cause });
const no = (cause?: Cause): Omit<Statement, 'type'> => ({ status: false, ...cause });

export function changedStatus(status: LifecycleStatus | undefined, change: StatusChange, now: number): LifecycleStatus {
  const statements = Object.entries(change.conditions ?? {}).map(([type, says]) => ({ type, ...says }));
  const conditions = setConditions(status?.conditions, statements, now, { heartbeat: true });
  return {
    ...status,
    ...change.fields,
    conditions: withSummary(conditions, now, { heartbeat: true, pause: change.pause }),
  };
}

/** The resource may not install. */
export function refused(message: string): StatusChange {
  const cause = { reason: 'ConfigError', message };
  return {
    fields: { phase: 'Error' },
    conditions: { Available: no(), Progressing: no(), Degraded: yes(cause) },
    notice: { type: 'Warning', ...cause },
  };
}

/** The install cannot begin yet. It is `stuck` if only a person can change that. */
export function held(cause: Cause, stuck = false): StatusChange {
  return {
    conditions: { Available: no(), Progressing: yes(cause), Degraded: stuck ? yes(cause) : no() },
    notice: cause.reason === RESTORING ? undefined : { type: 'Warning', ...cause },
  };
}

/** What an admitted resource says before anything is applied: that an install or an upgrade has begun, if one has. */
export function beforeApply(
  { phase, observedVersion, conditions }: LifecycleStatus = {},
  version: string,
): StatusChange {
  const versions = { operatorVersion: version, targetVersion: version };
  // A status that came back with its resource keeps its phase, and only ends the wait for the restore.
  if (phase && conditions?.some(({ reason }) => reason === RESTORING))
    return { fields: versions, conditions: { Progressing: yes() } };
  if (phase === 'Deploying' || phase === 'Upgrading') return { fields: versions };
  if (phase !== 'Deployed' && !observedVersion) {
    const cause = { reason: 'DeployStarted', message: 'Started Deployment' };
    return {
      fields: { ...versions, phase: 'Deploying' },
      conditions: { Available: no(), Progressing: yes(cause), Degraded: no() },
      notice: { type: 'Normal', ...cause },
    };
  }
  if (versionStep(observedVersion, version) !== 'upgrade') return { fields: versions };
  const cause = { reason: 'UpgradeStarted', message: `Started upgrade to version ${version}` };
  return {
    fields: { ...versions, phase: 'Upgrading' },
    conditions: { Available: yes(), Progressing: yes(), Degraded: yes(cause) },
    notice: { type: 'Normal', ...cause },
  };
}

function degraded(reason: string, messages: readonly string[]): StatusChange {
  const cause = { reason, message: joinMessages(messages) };
  return { conditions: { Degraded: yes(cause) }, notice: { type: 'Warning', ...cause } };
}

function deployed(phase: string | undefined, version: string): StatusChange {
  const cause = { reason: 'DeployCompleted', message: 'Deployment Completed' };
  return {
    fields: { phase: 'Deployed', observedVersion: version },
    conditions: { Available: yes(cause), Progressing: no(), Degraded: no() },
    notice: phase === 'Deployed' ? undefined : { type: 'Normal', ...cause },
  };
}

/** An install or an upgrade is expected to take time. Once it is deployed, an overdue workload is a fault. */
function underWay(phase: string | undefined, delay: Cause | undefined): StatusChange {
  if (phase === 'Deploying') return { conditions: { Available: no(delay), Degraded: no() } };
  if (phase === 'Upgrading') return { conditions: { Progressing: yes(delay), Degraded: no() } };
  return delay ? { conditions: { Degraded: yes(delay) } } : {};
}

/** What a resource says once its components have been applied. */
export function afterApply({ phase }: LifecycleStatus = {}, version: string, rollout: RolloutState): StatusChange {
  switch (rollout.state) {
    case 'ready':
      return deployed(phase, version);
    case 'failed': {
      const messages = rollout.errors.map(({ message }) => message);
      return degraded(reasonOf(rollout.errors[0], 'ReconcileFailed'), messages);
    }
    case 'failing':
      return degraded('WorkloadFailing', rollout.messages);
    case 'progressing': {
      const message = joinMessages([...rollout.waits, ...rollout.workloads]);
      return underWay(phase, rollout.overdue ? { reason: 'WorkloadNotReady', message } : undefined);
    }
  }
}

/** What a paused resource says of the workloads as they stand. No install or upgrade ends meanwhile. */
export function whilePaused(status: LifecycleStatus | undefined, version: string, rollout: RolloutState): StatusChange {
  return rollout.state === 'ready' ? { conditions: { Degraded: no() } } : afterApply(status, version, rollout);
}

/** The clean-up has waited for these for longer than is usual. */
export function uninstalling(awaited: readonly string[]): StatusChange {
  const cause = { reason: 'Uninstalling', message: `Waiting for the deletion of ${joinMessages(awaited)}` };
  return { conditions: { Available: no(cause), Progressing: yes(cause), Degraded: no() } };
}
