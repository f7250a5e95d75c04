import { DaemonSet, Deployment, envVars, typeMeta } from '@operators/core';
import type { Container, PodSpec, PodTemplateSpec, StringMap, Workload } from '@operators/core';
import type { WorkloadOverride } from '../../api/overrides.ts';
import { inSystem, PREFIX } from '../../names.ts';
import type { EffectiveSpec } from '../installation/defaults.ts';
import type { ResolvedInstallation } from '../installation/resolve.ts';
import { overriddenParts, withOverride } from './overrides.ts';
import { pullPolicy } from './pod.ts';

type Setting = Pick<ResolvedInstallation, 'spec' | 'release'>;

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
  const withPullPolicy = (container: Container): Container => ({
    imagePullPolicy: pullPolicy(installation),
    ...container,
  });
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

/** Applies the user's override, and then the marks that depend on it. */
function finished<T extends Workload>(workload: T, { release }: Setting, override: WorkloadOverride | undefined): T {
  const result = withOverride(workload, override);
  const { metadata, spec } = result;
  if (!release.line.marksWorkloads || !spec) return result;
  const parts = overriddenParts(override).join(',');
  const { metadata: ofPods, spec: pod } = spec.template;
  const labels = { ...ofPods?.labels, ...(pod?.hostNetwork && { [`${PREFIX}/host-networked`]: 'true' }) };
  return {
    ...result,
    metadata: parts
      ? { ...metadata, annotations: { ...metadata.annotations, [`${PREFIX}/custom-overrides`]: parts } }
      : metadata,
    spec: { ...spec, template: { ...spec.template, metadata: { ...ofPods, labels } } },
  };
}

/** A Deployment in Calico's namespace, with the Installation's pull settings and ciphers, and the user's override. */
export function deployment(installation: Setting, definition: Definition<Deployment>): Deployment {
  const { name, selector, override } = definition;
  const metadata = { ...inSystem(name), labels: { 'k8s-app': name, 'app.kubernetes.io/name': name, ...selector } };
  const spec = specOf(installation.spec, definition);
  return finished({ ...typeMeta(Deployment), metadata, spec }, installation, override);
}

/** A DaemonSet, made in the same way as a {@link deployment}. */
export function daemonSet(installation: Setting, definition: Definition<DaemonSet>): DaemonSet {
  const { name, override } = definition;
  const spec = specOf(installation.spec, definition);
  return finished({ ...typeMeta(DaemonSet), metadata: inSystem(name), spec }, installation, override);
}
