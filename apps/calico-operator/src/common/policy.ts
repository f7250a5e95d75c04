/** How every controller's objects are labelled and written. */
import { isWorkload } from '@operators/core';
import type { ApplyPolicy, Component, Container, KubeObject, PodSpec, StringMap } from '@operators/core';
import { type ApiGroup, GROUP_VARIABLE, V3 } from '../api/calico.ts';
import type { Config } from '../config.ts';
import { IGNORE, MANAGED_BY, PREFIX } from '../names.ts';
import type { Line } from '../release.ts';

const alwaysOverwritten = { mutable: false };

export const POLICY: ApplyPolicy = {
  // The Go operator drops annotations with its prefix, so going back to it leaves no stale record.
  recordAnnotation: `${PREFIX}/last-applied-configuration`,
  ignoreAnnotation: IGNORE,
  predecessors: ['operator'],
  rules: {
    Secret: alwaysOverwritten,
    ConfigMap: alwaysOverwritten,
    // An added rule opens a hole, and the first rule that matches decides.
    NetworkPolicy: { exclusive: ['spec'], ordered: ['spec.ingress', 'spec.egress'] },
  },
};

const labelValue = (text: string): string =>
  text
    .replace(/[^\w.-]/g, '_')
    .slice(0, 63)
    .replace(/^[-_.]+|[-_.]+$/g, '');

function labelled(object: KubeObject, shared: StringMap, ofPods: StringMap): KubeObject {
  const withDefaults = (added: StringMap, own: StringMap = {}): StringMap => {
    const name = own['k8s-app'] ?? labelValue(object.metadata.name);
    return { 'k8s-app': name, 'app.kubernetes.io/name': name, ...added, ...own };
  };
  const metadata = { ...object.metadata, labels: withDefaults(shared, object.metadata.labels) };
  if (!isWorkload(object) || !object.spec) return { ...object, metadata };
  const { template } = object.spec;
  const pods = { ...template.metadata, labels: withDefaults(ofPods, template.metadata?.labels) };
  return { ...object, metadata, spec: { ...object.spec, template: { ...template, metadata: pods } } };
}

/**
 * Gives every object the labels that say whose it is, where it has no value of its own. Watches select by them. A pod
 * template gets as many as its release's Go operator gives it, since one more would restart the pods on a takeover.
 */
export function withStandardLabels(
  components: readonly Component[],
  owner: KubeObject,
  { name }: Pick<Config, 'name'>,
  line?: Line,
): Component[] {
  const shared = {
    'app.kubernetes.io/instance': owner.metadata.name,
    'app.kubernetes.io/component': `${owner.kind}.${PREFIX}`,
    'app.kubernetes.io/part-of': 'Calico',
    [MANAGED_BY]: name,
  };
  const ofPods = line?.podLabels === 'name' ? {} : shared;
  return components.map((component) => ({
    ...component,
    objects: component.objects?.map((object) => labelled(object, shared, ofPods)),
  }));
}

/** In the v3 CRD mode every container is told so, since one that guessed wrongly would find no data. */
export function withApiGroup(components: readonly Component[], group: ApiGroup): readonly Component[] {
  if (group !== V3) return components;
  const told = ({ env = [], ...container }: Container): Container => ({
    ...container,
    env: [...env.filter(({ name }) => name !== GROUP_VARIABLE), { name: GROUP_VARIABLE, value: group }],
  });
  return withPods(components, (pod) => ({
    ...pod,
    containers: pod.containers.map(told),
    ...(pod.initContainers && { initContainers: pod.initContainers.map(told) }),
  }));
}

/** Changes the pod of every workload in the components. */
export function withPods(components: readonly Component[], change: (pod: PodSpec) => PodSpec): Component[] {
  const changed = (object: KubeObject): KubeObject => {
    if (!isWorkload(object) || !object.spec?.template.spec) return object;
    const { template } = object.spec;
    return { ...object, spec: { ...object.spec, template: { ...template, spec: change(object.spec.template.spec) } } };
  };
  return components.map((component) => ({ ...component, objects: component.objects?.map(changed) }));
}
