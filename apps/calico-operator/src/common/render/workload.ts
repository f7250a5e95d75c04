import { type Container, DaemonSet, Deployment, type PodSpec, type PodTemplateSpec, typeMeta } from '@operators/core';
import type { WorkloadOverride } from '../../api/overrides.ts';
import type { EffectiveSpec } from '../installation/defaults.ts';
import { SYSTEM } from '../../names.ts';
import { withOverride } from './overrides.ts';
import { variables } from './pod.ts';

export interface WorkloadDefinition<Spec> {
  /** Also that of its service account, and the value of `k8s-app`, by which its pods are selected. */
  name: string;
  metadata?: PodTemplateSpec['metadata'];
  pod: PodSpec;
  /** The fields beside the selector and the template. */
  spec?: Partial<Spec>;
  override: WorkloadOverride | undefined;
}

const byName = <T extends { name: string }>(list: T[] | undefined): T[] | undefined =>
  list?.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));

/** Lists are in the Go operator's order, because any difference in a template restarts its pods. */
function template(installation: EffectiveSpec, { name, metadata, pod }: WorkloadDefinition<unknown>): PodTemplateSpec {
  const ciphers = installation.tlsCipherSuites?.flatMap((suite) => suite.name ?? []) ?? [];
  const cipherVariables = variables({ TLS_CIPHER_SUITES: ciphers.length > 0 ? ciphers.join(',') : undefined });
  const pulled = (container: Container): Container => ({ imagePullPolicy: 'IfNotPresent', ...container });
  return {
    metadata: { ...metadata, labels: { ...metadata?.labels, 'k8s-app': name } },
    spec: {
      serviceAccountName: name,
      imagePullSecrets: installation.imagePullSecrets?.length ? installation.imagePullSecrets : undefined,
      ...pod,
      nodeSelector: { ...pod.nodeSelector, 'kubernetes.io/os': 'linux' },
      initContainers: pod.initContainers?.length ? pod.initContainers.map(pulled) : undefined,
      containers: pod.containers.map((container) => ({
        ...pulled(container),
        env: [...(container.env ?? []), ...cipherVariables],
        volumeMounts: byName(container.volumeMounts),
      })),
      volumes: byName(pod.volumes),
    },
  };
}

function body<Spec>(installation: EffectiveSpec, definition: WorkloadDefinition<Spec>) {
  const { name, spec } = definition;
  return {
    metadata: { name, namespace: SYSTEM },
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

/** As {@link deployment}. */
export function daemonSet(
  installation: EffectiveSpec,
  definition: WorkloadDefinition<NonNullable<DaemonSet['spec']>>,
): DaemonSet {
  return withOverride<DaemonSet>({ ...typeMeta(DaemonSet), ...body(installation, definition) }, definition.override);
}
