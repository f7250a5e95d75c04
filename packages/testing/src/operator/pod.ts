/** What an operator's container would be given if its Deployment really ran. */
import type { LiveObject, Metadata } from '../api/objects.ts';
import type { ControlPlane } from '../plane/control-plane.ts';
import { waitFor } from '../wait.ts';

interface EnvVar {
  name: string;
  value?: string;
  valueFrom?: { fieldRef?: { fieldPath: string } };
}

export interface PodTemplate {
  metadata: Metadata;
  spec: { serviceAccountName?: string; nodeName?: string; containers: [{ args?: string[]; env?: EnvVar[] }] };
}

export interface Deployment extends LiveObject {
  spec: { replicas: number; selector: { matchLabels?: Record<string, string> }; template: PodTemplate };
}

/** One of the Deployment's pods, so that an operator can look itself up; a made-up one where none will come. */
export async function podOf(plane: ControlPlane, { metadata, spec }: Deployment): Promise<PodTemplate> {
  const { name, namespace = 'default' } = metadata;
  if (!plane.hasControllers || spec.replicas === 0) {
    return { ...spec.template, metadata: { ...spec.template.metadata, namespace, name: `${name}-0` } };
  }
  const selector = Object.entries(spec.selector.matchLabels ?? {}).map(([key, value]) => `${key}=${value}`);
  const path = `/api/v1/namespaces/${namespace}/pods?labelSelector=${encodeURIComponent(selector.join(','))}`;
  const pod = await waitFor(`a pod of Deployment ${namespace}/${name}`, async () =>
    (await plane.api.list<PodTemplate>(path)).find((each) => each.metadata.deletionTimestamp === undefined),
  );
  // The pod may belong to an earlier revision of the template.
  return { metadata: pod.metadata, spec: { ...spec.template.spec, nodeName: pod.spec.nodeName } };
}

/** The first container's variables and those every pod has. Of `valueFrom`, only the downward API is resolved. */
export function environmentOf(pod: PodTemplate): Record<string, string> {
  const env: Record<string, string> = {
    HOSTNAME: pod.metadata.name ?? '',
    // Service default/kubernetes. Operators copy it into their workloads; their own connection comes from KUBECONFIG.
    KUBERNETES_SERVICE_HOST: '10.96.0.1',
    KUBERNETES_SERVICE_PORT: '443',
  };
  for (const { name, value = '', valueFrom } of pod.spec.containers[0].env ?? []) {
    if (valueFrom?.fieldRef) env[name] = fieldOf(pod, valueFrom.fieldRef.fieldPath);
    else if (!valueFrom) env[name] = value;
  }
  return env;
}

function fieldOf(pod: PodTemplate, fieldPath: string): string {
  const [, path = '', key] = /^(.*?)(?:\['(.*)'\])?$/.exec(fieldPath) ?? [];
  const steps = key === undefined ? path.split('.') : [...path.split('.'), key];
  const value = steps.reduce<unknown>((parent, step) => (parent as Record<string, unknown> | undefined)?.[step], pod);
  return typeof value === 'string' ? value : '';
}
