/** How every controller's objects are labelled and written. */
import { type ApplyPolicy, type Component, isWorkload, type KubeObject, type StringMap } from '@operators/core';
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
