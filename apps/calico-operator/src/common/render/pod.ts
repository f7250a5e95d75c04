/** Parts that Calico's pods share. */
import {
  type Affinity,
  allow,
  type EnvVar,
  type PodSpec,
  type PolicyRule,
  type Probe,
  type ResourceRequirements,
  type SecurityContext,
  type Toleration,
} from '@operators/core';
import type { Endpoint } from '../../config.ts';
import type { Line, Release } from '../../release.ts';
import type { EffectiveSpec } from '../installation/defaults.ts';
import { BOOTSTRAP_TAINTS } from '../nodes.ts';

export function fieldVariable(name: string, fieldPath: string): EnvVar {
  return { name, valueFrom: { fieldRef: { fieldPath } } };
}

/** Variables to pass to `envVars`. */
export type Variables = Record<string, string | number | boolean | undefined>;

export function endpointVariables(endpoint: Endpoint | undefined): Variables {
  return { KUBERNETES_SERVICE_HOST: endpoint?.host, KUBERNETES_SERVICE_PORT: endpoint?.port };
}

/** Docker's proxy to the API server, which only the host network reaches. */
const DOCKER_PROXY = 'proxy.local';

interface Reach {
  spec: EffectiveSpec;
  endpoints: Record<'host' | 'pod', Endpoint | undefined>;
  release: Release;
}

/** How a pod off the host network reaches the API server, if not through its Service. */
export function podEndpoint({ spec, endpoints, release }: Reach): Endpoint | undefined {
  if (release.line.podEndpoint === 'own') return endpoints.pod;
  const unreachable = spec.kubernetesProvider === 'DockerEnterprise' && endpoints.host?.host === DOCKER_PROXY;
  return unreachable ? undefined : endpoints.host;
}

export const pullPolicy = (spec: EffectiveSpec): string => spec.imagePullPolicy ?? 'IfNotPresent';

export function nonRoot(runAsUser = 10001, runAsGroup = 10001): SecurityContext {
  return {
    allowPrivilegeEscalation: false,
    capabilities: { drop: ['ALL'] },
    privileged: false,
    runAsNonRoot: true,
    runAsUser,
    runAsGroup,
    seccompProfile: { type: 'RuntimeDefault' },
  };
}

export const PRIVILEGED: SecurityContext = {
  ...nonRoot(0, 0),
  allowPrivilegeEscalation: true,
  privileged: true,
  runAsNonRoot: false,
};

const PROBE: Probe = { timeoutSeconds: 10, failureThreshold: 3 };
export const liveness = (probe: Probe): Probe => ({ periodSeconds: 60, ...PROBE, ...probe });
export const readiness = (probe: Probe): Probe => ({ periodSeconds: 30, ...PROBE, ...probe });

export const TOLERATE_CRITICAL: Toleration = { key: 'CriticalAddonsOnly', operator: 'Exists' };
export const TOLERATE_ALL: Toleration[] = [
  TOLERATE_CRITICAL,
  { effect: 'NoSchedule', operator: 'Exists' },
  { effect: 'NoExecute', operator: 'Exists' },
];
/** Those of a Deployment on the host network, which must start before the pods' network does. */
export function hostTolerations(line: Line): Toleration[] {
  if (line.hostTolerations === 'all') return TOLERATE_ALL;
  return [TOLERATE_CRITICAL, ...BOOTSTRAP_TAINTS.map((key) => ({ key, operator: 'Exists', effect: 'NoSchedule' }))];
}

const TOLERATE_CONTROL_PLANE: Toleration[] = ['master', 'control-plane'].map((role) => ({
  key: `node-role.kubernetes.io/${role}`,
  effect: 'NoSchedule',
}));

/** GKE taints its ARM nodes, and Calico's images run there. */
export function platformTolerations({ kubernetesProvider }: EffectiveSpec): Toleration[] {
  return kubernetesProvider === 'GKE'
    ? [{ key: 'kubernetes.io/arch', operator: 'Equal', value: 'arm64', effect: 'NoSchedule' }]
    : [];
}

const VIRTUAL_NODES: Record<string, { key: string; values: string[] }> = {
  AKS: { key: 'type', values: ['virtual-kubelet'] },
  EKS: { key: 'eks.amazonaws.com/compute-type', values: ['fargate'] },
};

/** Keeps a DaemonSet off nodes that are no real machines. */
export function realNodesOnly({ kubernetesProvider }: EffectiveSpec): Affinity | undefined {
  const virtual = VIRTUAL_NODES[kubernetesProvider ?? ''];
  const nodeSelectorTerms = virtual && [{ matchExpressions: [{ ...virtual, operator: 'NotIn' }] }];
  return (
    nodeSelectorTerms && { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } }
  );
}

export function scrapeAnnotations(port: number | undefined): Record<string, string> {
  return port === undefined ? {} : { 'prometheus.io/scrape': 'true', 'prometheus.io/port': String(port) };
}

export function componentResources(
  spec: EffectiveSpec,
  name: 'Node' | 'Typha' | 'KubeControllers',
): ResourceRequirements | undefined {
  return spec.componentResources?.find(({ componentName }) => componentName === name)?.resourceRequirements as
    ResourceRequirements | undefined;
}

export function controlPlanePlacement(
  spec: EffectiveSpec,
  ...tolerated: NonNullable<PodSpec['tolerations']>
): Pick<PodSpec, 'nodeSelector' | 'tolerations'> {
  return {
    nodeSelector: spec.controlPlaneNodeSelector,
    tolerations: [
      ...(spec.controlPlaneTolerations ?? []),
      ...TOLERATE_CONTROL_PLANE,
      ...tolerated,
      ...platformTolerations(spec),
    ],
  };
}

/** The right to run under one of OpenShift's security context constraints. Other platforms need no rule. */
export function sccRules({ kubernetesProvider }: EffectiveSpec, constraint: 'privileged' | 'nonroot-v2'): PolicyRule[] {
  return kubernetesProvider === 'OpenShift'
    ? [allow('use', 'security.openshift.io', 'securitycontextconstraints', constraint)]
    : [];
}
