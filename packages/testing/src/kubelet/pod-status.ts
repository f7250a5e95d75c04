import type { LiveObject } from '../api/objects.ts';

interface Container {
  name: string;
  image: string;
  restartPolicy?: string;
  env?: { valueFrom?: { secretKeyRef?: { name: string; optional?: boolean } } }[];
}

export interface Pod extends LiveObject {
  metadata: LiveObject['metadata'] & { namespace: string; deletionGracePeriodSeconds?: number };
  spec: {
    containers: Container[];
    initContainers?: Container[];
    volumes?: { secret?: { secretName: string; optional?: boolean } }[];
    nodeName?: string;
    nodeSelector?: Record<string, string>;
    affinity?: {
      nodeAffinity?: {
        requiredDuringSchedulingIgnoredDuringExecution?: {
          nodeSelectorTerms: { matchFields?: { operator: string; values: string[] }[] }[];
        };
      };
    };
  };
  status: NonNullable<LiveObject['status']> & { phase: string };
}

const waiting = (reason: string, message?: string) => ({ waiting: { reason, message } });
const terminated = (reason: string, exitCode: number) => ({ terminated: { reason, exitCode } });
const RUNNING = { running: {} };

const STATES = {
  Ready: { phase: 'Running', container: { state: RUNNING, started: true, ready: true } },
  Unready: { phase: 'Running', container: { state: RUNNING, started: true } },
  ContainerCreating: { phase: 'Pending', container: { state: waiting('ContainerCreating') } },
  ErrImagePull: { phase: 'Pending', container: { state: waiting('ErrImagePull', 'the image was not found') } },
  ImagePullBackOff: { phase: 'Pending', container: { state: waiting('ImagePullBackOff', 'Back-off pulling image') } },
  CreateContainerConfigError: { phase: 'Pending', container: { state: waiting('CreateContainerConfigError') } },
  CrashLoopBackOff: {
    phase: 'Running',
    container: {
      state: waiting('CrashLoopBackOff', 'back-off restarting failed container'),
      lastState: terminated('Error', 1),
      restartCount: 3,
    },
  },
  Failed: { phase: 'Failed', container: { state: terminated('Error', 1) } },
  Succeeded: { phase: 'Succeeded', container: { state: terminated('Completed', 0) } },
};

/** A named state, or fields of a pod's status to lay over an unready pod's. */
export type PodState = keyof typeof STATES | Record<string, unknown>;

export interface Report {
  state: PodState;
  /** The message of a container that waits. */
  why?: string;
}

/** The status that a kubelet would report, as a merge patch. */
export function podStatus(pod: Pod, { state, why }: Report): object {
  if (typeof state !== 'string') return { ...podStatus(pod, { state: 'Unready' }), ...state };
  const { phase, container: usual } = STATES[state];
  const container = why === undefined ? usual : { state: waiting(state, why) };
  const now = new Date().toISOString().replace(/\.\d+/, '');
  const statusOf = ({ name, image }: Container, fields: object) => ({
    name,
    image,
    imageID: image,
    ready: false,
    started: false,
    restartCount: 0,
    ...fields,
  });
  const condition = (type: string, holds: boolean) => ({
    type,
    status: holds ? 'True' : 'False',
    reason: holds ? undefined : 'ContainersNotReady',
    lastTransitionTime: now,
  });
  const initialised = { state: terminated('Completed', 0), ready: true };
  return {
    phase,
    // Clears what an earlier custom status left.
    reason: null,
    message: null,
    startTime: pod.status.startTime ?? now,
    conditions: [
      condition('PodScheduled', true),
      condition('Initialized', true),
      condition('ContainersReady', state === 'Ready'),
      condition('Ready', state === 'Ready'),
    ],
    initContainerStatuses: pod.spec.initContainers?.map((init) =>
      statusOf(init, init.restartPolicy === 'Always' ? container : initialised),
    ),
    containerStatuses: pod.spec.containers.map((each) => statusOf(each, container)),
  };
}
