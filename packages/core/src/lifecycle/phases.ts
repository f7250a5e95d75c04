/** The phases of an installation and the conditions that go with each. Pure. */
import type { KubeObject } from '../object/types.ts';
import { type Condition, setConditions, type Statement } from '../status/conditions.ts';
import { withSummary } from '../status/summary.ts';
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

/** A change of status, and the event that tells of it. */
export interface Step {
  fields?: Omit<LifecycleStatus, 'conditions'>;
  conditions: Statement[];
  notice?: Notice | undefined;
}

type Verdict = boolean | (Cause & { is: boolean });

/** Available, Progressing and Degraded, in that order. One left `undefined` stays as it is. */
function trio(...verdicts: [Verdict | undefined, Verdict | undefined, Verdict | undefined]): Statement[] {
  return ['Available', 'Progressing', 'Degraded'].flatMap((type, index) => {
    const verdict = verdicts[index];
    if (verdict === undefined) return [];
    return typeof verdict === 'boolean'
      ? { type, status: verdict }
      : { type, status: verdict.is, reason: verdict.reason, message: verdict.message };
  });
}

export function advance(
  status: LifecycleStatus | undefined,
  { fields, conditions }: Step,
  now: number,
): LifecycleStatus {
  const stated = setConditions(status?.conditions, conditions, now, { heartbeat: true });
  return { ...status, ...fields, conditions: withSummary(stated, now, { heartbeat: true }) };
}

export function refused(cause: Cause): Step {
  return {
    fields: { phase: 'Error' },
    conditions: trio(false, false, { ...cause, is: true }),
    notice: { type: 'Warning', ...cause },
  };
}

/** The install cannot begin yet. It is `stuck` if only a person can change that. */
export function held(cause: Cause, stuck: boolean): Step {
  return {
    conditions: trio(false, { ...cause, is: true }, stuck && { ...cause, is: true }),
    notice: { type: 'Warning', ...cause },
  };
}

/** The step that an admitted resource takes before anything is applied. */
export function entering(status: LifecycleStatus | undefined, version: string): Step {
  const { phase, observedVersion } = status ?? {};
  const versions = { operatorVersion: version, targetVersion: version };
  const begun = phase === 'Deploying' || phase === 'Deployed' || phase === 'Upgrading';
  if (!begun && !observedVersion) {
    const cause = { reason: 'DeployStarted', message: 'Started Deployment' };
    return {
      fields: { ...versions, phase: 'Deploying' },
      conditions: trio(false, { ...cause, is: true }, false),
      notice: { type: 'Normal', ...cause },
    };
  }
  if (phase !== 'Deploying' && phase !== 'Upgrading' && versionStep(observedVersion, version) === 'upgrade') {
    const cause = { reason: 'UpgradeStarted', message: `Started upgrade to version ${version}` };
    return {
      fields: { ...versions, phase: 'Upgrading' },
      conditions: trio(true, true, { ...cause, is: true }),
      notice: { type: 'Normal', ...cause },
    };
  }
  return { fields: versions, conditions: [] };
}

export interface Standing {
  /** Everything was applied, and every workload is rolled out. */
  ready: boolean;
  /** What will not pass by waiting. */
  fault?: Cause | undefined;
  /** What has been awaited for longer than is usual. */
  delay?: Cause | undefined;
}

/** The step that follows from a pass. */
export function concluding(
  status: LifecycleStatus | undefined,
  version: string,
  { ready, fault, delay }: Standing,
): Step {
  const phase = status?.phase;
  if (fault)
    return { conditions: trio(undefined, undefined, { ...fault, is: true }), notice: { type: 'Warning', ...fault } };
  if (ready) {
    const cause = { reason: 'DeployCompleted', message: 'Deployment Completed' };
    const notice = phase === 'Deployed' ? undefined : ({ type: 'Normal', ...cause } as const);
    return {
      fields: { phase: 'Deployed', observedVersion: version },
      conditions: trio({ ...cause, is: true }, false, false),
      notice,
    };
  }
  if (phase === 'Deploying') return { conditions: trio(delay ? { ...delay, is: false } : false, undefined, false) };
  if (phase === 'Upgrading') return { conditions: trio(undefined, delay ? { ...delay, is: true } : true, false) };
  return { conditions: trio(undefined, undefined, delay && { ...delay, is: true }) };
}
