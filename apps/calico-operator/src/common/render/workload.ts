import { DaemonSet, Deployment, envVars, typeMeta } from '@operators/core';
import type { Container, PodSpec, PodTemplateSpec, StringMap, Workload } from '@operators/core';
import type { WorkloadOverride } from '../../api/overrides.ts';
import { inSystem } from '../../names.ts';
import type { EffectiveSpec } from '../installation/defaults.ts';
import { withOverride } from './overrides.ts';

interface Definition<T extends Workload> {
  /** The name of the workload and of its service account. It is also the `k8s-app` label that selects its pods. */
  name: string;
  /** Labels of its pods that select them in place of that one. */
  selector?: StringMap;
  metadata?: PodTemplateSpec['metadata'];
  pod: PodSpec;
  /** The workload's spec, without the selector and the template. */
  spec?: Partial<T['spec']>;
  override: WorkloadOverride | undefined;
}

const sortedByName = <T extends { name: string }>(list: T[] | undefined): T[] | undefined =>
  list?.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));

/** Lists are in the Go operator's order, because any difference in a template restarts its pods. */
function template(installation: EffectiveSpec, { name, metadata, pod }: Definition<Workload>): PodTemplateSpec {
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

function specOf<T extends Workload>(installation: EffectiveSpec, definition: Definition<T>) {
  const { name, spec, selector: matchLabels = { 'k8s-app': name } } = definition;
  return { ...spec, selector: { matchLabels }, template: template(installation, definition) };
}

/** A Deployment in Calico's namespace, with the Installation's pull secrets and ciphers, and the user's override. */
export function deployment(installation: EffectiveSpec, definition: Definition<Deployment>): Deployment {
  const { name, selector, override } = definition;
  const metadata = { ...inSystem(name), labels: { 'k8s-app': name, 'app.kubernetes.io/name': name, ...selector } };
  return withOverride({ ...typeMeta(Deployment), metadata, spec: specOf(installation, definition) }, override);
}

/** A DaemonSet, made in the same way as a {@link deployment}. */
export function daemonSet(installation: EffectiveSpec, definition: Definition<DaemonSet>): DaemonSet {
  const { name, override } = definition;
  const spec = specOf(installation, definition);
  return withOverride({ ...typeMeta(DaemonSet), metadata: inSystem(name), spec }, override);
}
