import type { Pod } from '../object/kinds.ts';
import { isTerminating, keyOf } from '../object/meta.ts';

export interface Finding {
  /** False for what a starting pod also shows: waiting for a node, or running and not ready. */
  failing: boolean;
  message: string;
}

type ContainerStatus = NonNullable<NonNullable<Pod['status']>['containerStatuses']>[number];

const CANNOT_START = new Set([
  'CreateContainerConfigError',
  'CreateContainerError',
  'InvalidImageName',
  'ErrImageNeverPull',
  'RunContainerError',
]);
const KILLED = 137;

/** What {@link diagnosePod} reads. A DaemonSet has a pod on every node, so the rest is not kept. */
export function essentialsOfPod({ apiVersion, kind, metadata, status }: Pod): Pod {
  const { name, namespace, labels, uid, resourceVersion, creationTimestamp, deletionTimestamp } = metadata;
  const troubled = (all: ContainerStatus[] | undefined): ContainerStatus[] | undefined =>
    all?.filter(({ ready }) => !ready);
  return {
    apiVersion,
    kind,
    metadata: { name, namespace, labels, uid, resourceVersion, creationTimestamp, deletionTimestamp },
    status: {
      phase: status?.phase,
      reason: status?.reason,
      message: status?.message,
      conditions: status?.conditions?.filter(({ type, status }) => type === 'PodScheduled' && status === 'False'),
      initContainerStatuses: troubled(status?.initContainerStatuses),
      containerStatuses: troubled(status?.containerStatuses),
    },
  };
}

/** A pod that failed, as when its node shut down, stays until it is collected. Once a later pod lives, it is history. */
export function withoutReplaced(pods: readonly Pod[]): Pod[] {
  const hasFailed = ({ status }: Pod): boolean => status?.phase === 'Failed';
  const createdAt = ({ metadata }: Pod): string => metadata.creationTimestamp ?? '';
  const living = pods.filter((pod) => !hasFailed(pod));
  const latest = living.map(createdAt).sort().at(-1) ?? '';
  return pods.filter((pod) => !hasFailed(pod) || createdAt(pod) >= latest);
}

function containerFault({ state, lastState, image }: ContainerStatus): string | undefined {
  const { reason = '', message } = state?.waiting ?? {};
  const last = lastState?.terminated;
  if (reason === 'CrashLoopBackOff') {
    const hint =
      last?.reason === 'Error' && last.exitCode === KILLED ? ', which a failing liveness probe can cause' : '';
    return `is in CrashLoopBackOff${last ? ` (last ended with ${last.reason ?? 'no reason'}, exit code ${last.exitCode}${hint})` : ''}`;
  }
  // The kubelet alternates between these two; one wording keeps the status still.
  if (reason === 'ImagePullBackOff' || reason === 'ErrImagePull')
    return `cannot pull its image ${image} (ErrImagePull or ImagePullBackOff)`;
  if (CANNOT_START.has(reason)) return `cannot start: ${reason}${message ? `: ${message}` : ''}`;
  const ended = state?.terminated;
  return ended && ended.exitCode !== 0
    ? `ended with ${ended.reason ?? 'no reason'}, exit code ${ended.exitCode}`
    : undefined;
}

/** The first thing that is wrong with a pod, naming it and the container. */
export function diagnosePod(pod: Pod): Finding | undefined {
  if (isTerminating(pod)) return undefined;
  const {
    phase,
    reason,
    message,
    conditions = [],
    initContainerStatuses = [],
    containerStatuses = [],
  } = pod.status ?? {};
  const name = `pod ${keyOf(pod.metadata)}`;
  if (phase === 'Failed')
    return { failing: true, message: [`${name} has failed`, reason, message].filter(Boolean).join(': ') };

  for (const container of [...initContainerStatuses, ...containerStatuses]) {
    const fault = containerFault(container);
    if (fault) return { failing: true, message: `${name}, container ${container.name}, ${fault}` };
  }
  const unscheduled = conditions.find(({ type, status }) => type === 'PodScheduled' && status === 'False');
  if (unscheduled)
    return {
      failing: false,
      message: `${name} has no node: ${unscheduled.message ?? unscheduled.reason ?? 'unschedulable'}`,
    };
  const unready = containerStatuses.find(({ ready, state }) => !ready && state?.running);
  return unready && { failing: false, message: `${name}, container ${unready.name}, is running but not ready` };
}
