import { amend, type Component, ConfigMap, type KubeObject, Secret, type Target } from '@operators/core';
import { CLAIM, RELATED, SIGNING_KEY } from '../../../names.ts';
import type { Model } from '../resolve.ts';

/** Made by others, and labelled so that they are found with the rest of CDI. */
export function related(namespace: string): Target[] {
  return [
    { type: ConfigMap, name: CLAIM, namespace },
    { type: ConfigMap, name: 'cdi-controller-leader-election-helper', namespace },
    { type: Secret, name: SIGNING_KEY, namespace },
  ];
}

/** Left by old releases. */
export function retired(namespace: string): Target[] {
  return [{ type: ConfigMap, name: 'cdi-insecure-registries', namespace }];
}

export function housekeeping({ namespace, installerLabels }: Model): Component {
  const edit = ({ metadata }: KubeObject): void => {
    metadata.labels = { ...metadata.labels, ...RELATED, ...installerLabels };
  };
  return {
    name: 'housekeeping',
    amend: related(namespace).map((target) => amend({ ...target, edit })),
    remove: retired(namespace),
  };
}
