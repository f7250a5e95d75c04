/** The part of a workload that users may change. */
import { affinity, labelSelector, resourceRequirements, toleration } from '@operators/apis';
import { int32, intOrString, nonNegativeInt32, optionalFields, quantity, stringMap, strings } from '@operators/core';
import * as z from 'zod';

type Schema<T> = z.ZodType<T, T>;

export const metadataOverride = optionalFields({
  annotations: stringMap.describe('Annotations to add. Those that the operator sets stay as they are.'),
  labels: stringMap.describe('Labels to add. Those that the operator sets stay as they are.'),
});

const keySelector = z.object({ name: z.string(), key: z.string(), optional: z.boolean().optional() });

const envVar = z.object({
  name: z.string(),
  value: z.string().optional(),
  valueFrom: optionalFields({
    configMapKeyRef: keySelector,
    secretKeyRef: keySelector,
    fieldRef: z.object({ apiVersion: z.string().optional(), fieldPath: z.string() }),
    resourceFieldRef: optionalFields({ containerName: z.string(), divisor: quantity }).extend({ resource: z.string() }),
  }).optional(),
});

export const containerFields = {
  resources: resourceRequirements.describe('Replaces the requests and limits of the container.').optional(),
  env: z.array(envVar).describe('Variables to add. One that the operator sets too is replaced.').optional(),
};

function containersWith(names: string[], more: z.ZodRawShape = {}): Schema<ContainerOverride[]> {
  return z
    .array(z.object({ name: z.enum(names), ...containerFields, ...more }))
    .describe('Changes to containers, by name.');
}

export const containerOverrides = (...names: string[]): Schema<ContainerOverride[]> => containersWith(names);

const probeOverride = optionalFields({
  failureThreshold: int32.describe('How many failures in a row make the probe fail.'),
  initialDelaySeconds: int32.describe('How long after the start it first runs.'),
  periodSeconds: int32.describe('How often it runs.'),
  timeoutSeconds: int32.describe('How long it may take.'),
});
export type ProbeOverride = z.input<typeof probeOverride>;

export const probeFields = {
  livenessProbe: probeOverride.describe('Changes the timing of the liveness probe, if there is one.').optional(),
  readinessProbe: probeOverride.describe('Changes the timing of the readiness probe, if there is one.').optional(),
};

export const PROBES = ['livenessProbe', 'readinessProbe', 'startupProbe'] as const;

/** Changes to containers other than init containers, which have no probes. */
export const probedContainers = (...names: string[]): Schema<ContainerOverride[]> => containersWith(names, probeFields);

export const nodeContainers: Schema<ContainerOverride[]> = containersWith(['calico-node'], {
  ...probeFields,
  startupProbe: probeOverride
    .describe('Changes the timing of the startup probe, and adds it if there is none.')
    .optional(),
});

export const rollingUpdate = optionalFields({
  maxSurge: intOrString.describe('How many pods, or what percentage, may run beyond the wanted number.'),
  maxUnavailable: intOrString.describe('How many pods, or what percentage, may be down at once.'),
});

export const tolerations = z.array(toleration);

export const topologySpreadConstraints = z
  .array(
    optionalFields({
      labelSelector,
      matchLabelKeys: strings,
      minDomains: int32,
      nodeAffinityPolicy: z.string(),
      nodeTaintsPolicy: z.string(),
    }).extend({ maxSkew: int32, topologyKey: z.string(), whenUnsatisfiable: z.string() }),
  )
  .describe('How the pods are spread over the cluster.');

export const dnsFields = {
  dnsPolicy: z
    .enum(['', 'Default', 'ClusterFirst', 'ClusterFirstWithHostNet', 'None'])
    .describe("The pods' DNS policy. Default: the operator's own."),
  dnsConfig: optionalFields({
    nameservers: strings,
    options: z.array(optionalFields({ name: z.string(), value: z.string() })),
    searches: strings,
  }).describe("The pods' DNS settings. Default: the operator's own."),
};

/** The schema of an override: the fields that every workload accepts, plus those in `pod` and `spec`. */
export function workloadOverride(pod: z.ZodRawShape, spec: z.ZodRawShape = {}): Schema<WorkloadOverride> {
  const podSpec = optionalFields({
    ...pod,
    affinity,
    nodeSelector: stringMap.describe('More labels that a node must have.'),
    tolerations: tolerations.describe("Replaces the pods' tolerations."),
  });
  const workloadSpec = optionalFields({
    ...spec,
    minReadySeconds: nonNegativeInt32.describe('How long a new pod must be ready before it counts as available.'),
    template: optionalFields({ metadata: metadataOverride, spec: podSpec }),
  });
  return optionalFields({ metadata: metadataOverride, spec: workloadSpec });
}

export interface ContainerOverride extends Partial<Record<(typeof PROBES)[number], ProbeOverride>> {
  name: string;
  resources?: z.input<typeof resourceRequirements>;
  env?: z.input<typeof envVar>[];
  ports?: { name?: string; containerPort: number }[];
}

export interface PodOverride {
  affinity?: z.input<typeof affinity>;
  nodeSelector?: Record<string, string>;
  tolerations?: z.input<typeof tolerations>;
  containers?: ContainerOverride[];
  initContainers?: ContainerOverride[];
  dnsPolicy?: string;
  dnsConfig?: z.input<typeof dnsFields.dnsConfig>;
  priorityClassName?: string;
  terminationGracePeriodSeconds?: number;
  topologySpreadConstraints?: z.input<typeof topologySpreadConstraints>;
}

/** Every field that the override of any workload has. */
export interface WorkloadOverride {
  metadata?: z.input<typeof metadataOverride>;
  spec?: {
    replicas?: number;
    minReadySeconds?: number;
    strategy?: { rollingUpdate?: z.input<typeof rollingUpdate> };
    template?: { metadata?: z.input<typeof metadataOverride>; spec?: PodOverride };
  };
}
