import type { Container, EnvVar, ObjectMeta, PodSpec, Probe, StringMap, Workload } from '@operators/core';
import { type ContainerOverride, type PodOverride, PROBES, type WorkloadOverride } from '../../api/overrides.ts';
import { PREFIX } from '../../names.ts';

const FORMER_NAMES: Record<string, string> = { 'mount-bpffs': 'ebpf-bootstrap' };

/** Adds the user's keys to ours. Ours win, and a user's key with the operator's prefix is dropped. */
function withUserKeys(ours: StringMap | undefined, theirs: StringMap = {}): StringMap | undefined {
  const allowed = Object.entries(theirs).filter(([key]) => !key.includes(PREFIX));
  return allowed.length === 0 ? ours : { ...Object.fromEntries(allowed), ...ours };
}

export function withMetadata<T extends Pick<ObjectMeta, 'labels' | 'annotations'>>(
  metadata: T,
  override: WorkloadOverride['metadata'],
): T {
  return {
    ...metadata,
    labels: withUserKeys(metadata.labels, override?.labels),
    annotations: withUserKeys(metadata.annotations, override?.annotations),
  };
}

/** The user's variables go last, where they can refer to ours. */
function withVariables(ours: EnvVar[] | undefined, theirs: EnvVar[] = []): EnvVar[] | undefined {
  if (theirs.length === 0) return ours;
  const kept = (ours ?? []).map((variable) => theirs.find(({ name }) => name === variable.name) ?? variable);
  return [...kept, ...theirs.filter((variable) => !kept.includes(variable))];
}

function withContainers(containers: Container[], overrides: readonly ContainerOverride[] = []): Container[] {
  return containers.map((container) => {
    const override = overrides.findLast(({ name }) => (FORMER_NAMES[name] ?? name) === container.name);
    const { resources = {}, env, ports = [] } = override ?? {};
    const probes = PROBES.flatMap((key): [string, Probe][] =>
      container[key] ? [[key, { ...container[key], ...override?.[key] }]] : [],
    );
    return {
      ...container,
      ...Object.fromEntries(probes),
      env: withVariables(container.env, env as EnvVar[] | undefined),
      ...(Object.keys(resources).length > 0 && { resources: resources as Container['resources'] }),
      ...(ports.length > 0 && { ports }),
    };
  });
}

function withPod(
  pod: PodSpec,
  { containers, initContainers, nodeSelector, priorityClassName, ...replaced }: PodOverride = {},
): PodSpec {
  return {
    ...pod,
    ...replaced,
    ...(priorityClassName && { priorityClassName }),
    nodeSelector: withUserKeys(pod.nodeSelector, nodeSelector),
    containers: withContainers(pod.containers, containers),
    initContainers: pod.initContainers && withContainers(pod.initContainers, initContainers),
  };
}

/** Labels, annotations, the node selector and variables are added to. Any other field is replaced. */
export function withOverride<T extends Workload>(workload: T, override: WorkloadOverride | undefined): T {
  if (!override || !workload.spec) return workload;
  const { template, strategy, ...replaced } = override.spec ?? {};
  const { metadata = {}, spec: pod } = workload.spec.template;
  return {
    ...workload,
    metadata: withMetadata(workload.metadata, override.metadata),
    spec: {
      ...workload.spec,
      ...replaced,
      ...(strategy?.rollingUpdate && { strategy: { type: 'RollingUpdate', rollingUpdate: strategy.rollingUpdate } }),
      template: { metadata: withMetadata(metadata, template?.metadata), spec: pod && withPod(pod, template?.spec) },
    },
  };
}

/** The kinds of change that the override makes to containers, in the Go operator's order. */
export function overriddenParts(override: WorkloadOverride | undefined): string[] {
  const parts = ['readinessProbe', 'livenessProbe', 'startupProbe', 'resources'] as const;
  const containers = override?.spec?.template?.spec?.containers ?? [];
  return [...new Set(containers.flatMap((container) => parts.filter((part) => container[part])))];
}
