/** Parts of Kubernetes' own API that custom resources embed. */
import {
  atomic,
  dateTime,
  int32,
  int64,
  keyedList,
  optionalFields,
  quantity,
  stringMap,
  strings,
} from '@operators/core';
import * as z from 'zod';

const requirement = z.object({ key: z.string(), operator: z.string(), values: strings.optional() });

export const labelSelector = atomic(
  optionalFields({
    matchExpressions: z.array(requirement),
    matchLabels: stringMap,
  }),
).describe('Selects objects by their labels. Every term must hold.');

const nodeSelectorTerm = atomic(
  optionalFields({ matchExpressions: z.array(requirement), matchFields: z.array(requirement) }),
);

export const nodeSelectorTerms = atomic(z.object({ nodeSelectorTerms: z.array(nodeSelectorTerm) }));
export const preferredNodeTerms = z.array(z.object({ preference: nodeSelectorTerm, weight: int32 }));

export const nodeAffinity = optionalFields({
  preferredDuringSchedulingIgnoredDuringExecution: preferredNodeTerms,
  requiredDuringSchedulingIgnoredDuringExecution: nodeSelectorTerms,
});

const podAffinityTerm = optionalFields({
  labelSelector,
  matchLabelKeys: strings,
  mismatchLabelKeys: strings,
  namespaceSelector: labelSelector,
  namespaces: strings,
}).extend({ topologyKey: z.string() });

const podAffinity = optionalFields({
  preferredDuringSchedulingIgnoredDuringExecution: z.array(z.object({ podAffinityTerm, weight: int32 })),
  requiredDuringSchedulingIgnoredDuringExecution: z.array(podAffinityTerm),
});

export const affinity = optionalFields({ nodeAffinity, podAffinity, podAntiAffinity: podAffinity }).describe(
  "Where the pods may run, as in a pod's `affinity`.",
);

export const toleration = optionalFields({
  effect: z.string(),
  key: z.string(),
  operator: z.string(),
  tolerationSeconds: int64,
  value: z.string(),
});

export const nodePlacement = optionalFields({
  affinity,
  nodeSelector: stringMap.describe('Labels that a node must have to run the pods.'),
  tolerations: z.array(toleration).describe('Taints that the pods put up with.'),
});
export type NodePlacement = z.infer<typeof nodePlacement>;

export const resourceList = z.record(z.string(), quantity);

export const resourceRequirements = optionalFields({
  claims: keyedList(z.object({ name: z.string(), request: z.string().optional() }), 'name'),
  limits: resourceList.describe('The most that a container may use.'),
  requests: resourceList.describe('What is set aside for a container.'),
});

export const localObjectReference = atomic(z.object({ name: z.string().default('') }));

/** The condition of KubeVirt's operators, which carries a heartbeat. */
export const heartbeatCondition = optionalFields({
  lastHeartbeatTime: dateTime,
  lastTransitionTime: dateTime,
  message: z.string(),
  reason: z.string(),
}).extend({ status: z.string(), type: z.string() });

/** The status that the SDK's `defineLifecycle` writes. */
export const lifecycleStatus = optionalFields({
  conditions: z
    .array(heartbeatCondition)
    .describe('Available, Progressing, Degraded and Ready; Stalled and Paused while they hold.'),
  observedGeneration: int64.describe('The last generation whose rollout ended, or met an obstacle.'),
  observedVersion: z.string().describe('The version that has been rolled out.'),
  operatorVersion: z.string().describe('The version of the running operator.'),
  phase: z.string().describe('Deploying, Deployed, Upgrading, Deleting, Deleted or Error.'),
  targetVersion: z.string().describe('The version being rolled out.'),
}).describe('How the installation stands.');

/** Kubernetes' standard condition. */
export const standardCondition = z.object({
  lastTransitionTime: dateTime,
  message: z.string(),
  observedGeneration: int64.optional(),
  reason: z.string(),
  status: z.enum(['True', 'False', 'Unknown']),
  type: z.string(),
});
