/** Finds the pods that run the operator's image, for the options of `manifests` that change them. */
import type { Container, PodSpec, PodTemplateSpec } from '../object/parts.ts';
import type { KubeObject } from '../object/types.ts';

interface Workload {
  template?: PodTemplateSpec;
  jobTemplate?: { spec?: Workload };
}

function podSpecOf({ kind, spec }: KubeObject): PodSpec | undefined {
  if (kind === 'Pod') return spec as PodSpec;
  const workload = spec as Workload | undefined;
  return (workload?.jobTemplate?.spec ?? workload)?.template?.spec;
}

/** The object, edited if its pods run the image. `edit` also gets the containers that do. */
export function editPodsOf(
  image: string,
  object: KubeObject,
  edit: (pod: PodSpec, containers: Container[]) => void,
): KubeObject {
  // Workloads may share parts, so each gets its own.
  const copy = structuredClone(object);
  const pod = podSpecOf(copy);
  const containers = [...(pod?.containers ?? []), ...(pod?.initContainers ?? [])].filter((one) => one.image === image);
  if (!pod || containers.length === 0) return object;
  edit(pod, containers);
  return copy;
}
