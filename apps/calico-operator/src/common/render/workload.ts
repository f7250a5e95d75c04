import { DaemonSet, Deployment, envVars, typeMeta } from '@operators/core';
import type { Container, PodSpec, PodTemplateSpec } from '@operators/core';
import type { WorkloadOverride } from '../../api/overrides.ts';
import { inSystem } from '../../names.ts';
import type { EffectiveSpec } from '../installation/defaults.ts';
import { withOverride } from './overrides.ts';

export interface WorkloadDefinition<Spec> {
  /** The name of the workload and of its service account. It is also the `k8s-app` label that selects its pods. */
  name: string;
  metadata?: PodTemplateSpec['metadata'];
  pod: PodSpec;
  /** The workload's spec, without the selector and the template. */
  spec?: Partial<Spec>;
  override: WorkloadOverride | undefined;
}

const sortedByName = <T extends { name: string }>(list: T[] | undefined): T[] | undefined =>
  list?.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));

/** Lists are in the Go operator's order, because any difference in a template restarts its pods. */
function template(installation: EffectiveSpec, { name, metadata, pod }: WorkloadDefinition<unknown>): PodTemplateSpec {
  const ciphers = installation.tlsCipherSuites?.flatMap((suite) => suite.name ?? []) ?? [];
  const cipherVariables = envVars({ TLS_CIPHER_SUITES: ciphers.length > 0 ? ciphers.join(',') : undefined });
  const withPullPolicy = (container: Container): Container => ({ imagePullPolicy: 'IfNotPresent', ...container });
  return {
    metadata: { ...metadata, labels: { ...metadata?.labels, 'k8s-app': name } },
    spec: {
      serviceAccountName: name,
      imagePullSecrets: installation.imagePullSecrets?.length ? installation.imagePullSecrets : undefined,
      ...pod,
      nodeSelector: { ...pod.nodeSelector, 'kubernetes.io/os': 'linux' },
      initContainers: pod.initContainers?.length ? pod.initContainers.map(withPullPolicy) : undefined,
      containers: pod.containers.map((container) => ({
        ...withPullPolicy(container),
        env: [...(container.env ?? []), ...cipherVariables],
        volumeMounts: sortedByName(container.volumeMounts),
      })),
      volumes: sortedByName(pod.volumes),
    },
  };
}

function body<Spec>(installation: EffectiveSpec, definition: WorkloadDefinition<Spec>) {
  const { name, spec } = definition;
  return {
    metadata: inSystem(name),
    spec: { ...spec, selector: { matchLabels: { 'k8s-app': name } }, template: template(installation, definition) },
  };
}

/** A Deployment in Calico's namespace, with the Installation's pull secrets and ciphers, and the user's override. */
export function deployment(
  installation: EffectiveSpec,
  definition: WorkloadDefinition<NonNullable<Deployment['spec']>>,
): Deployment {
  const { metadata, spec } = body(installation, definition);
  const labels = { 'k8s-app': definition.name, 'app.kubernetes.io/name': definition.name };
  return withOverride<Deployment>(
    { ...typeMeta(Deployment), metadata: { ...metadata, labels }, spec },
    definition.override,
  );
}

/** A DaemonSet, made in the same way as a {@link deployment}. */
export function daemonSet(
  installation: EffectiveSpec,
  definition: WorkloadDefinition<NonNullable<DaemonSet['spec']>>,
): DaemonSet {
  return withOverride<DaemonSet>({ ...typeMeta(DaemonSet), ...body(installation, definition) }, definition.override);
}
