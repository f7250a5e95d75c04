import { CDIConfig } from '@operators/apis';
import { amend, ConfigMap, Secret } from '@operators/core';
import type { Component, KubeObject, OwnerReference, Target } from '@operators/core';
import { StorageProfile } from '../../../api/operand-crds.ts';
import { CLAIM, CONFIG, RELATED, SIGNING_KEY } from '../../../names.ts';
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

/** The operands give what they make an owner only at its creation, so an orphaned or restored object would outlive us. */
function adopt({ metadata }: KubeObject, owner: OwnerReference): void {
  const isEarlierLife = ({ kind, name, uid }: OwnerReference): boolean =>
    kind === owner.kind && name === owner.name && uid !== owner.uid;
  if ((metadata.ownerReferences ?? []).every(isEarlierLife)) metadata.ownerReferences = [owner];
}

export function housekeeping({ namespace, installerLabels, owner, storageProfiles }: Model): Component {
  const labelAndAdopt = (object: KubeObject): void => {
    object.metadata.labels = { ...object.metadata.labels, ...RELATED, ...installerLabels };
    adopt(object, owner);
  };
  const settings = [
    { type: CDIConfig, name: CONFIG },
    // A profile with settings may be a user's own, and nothing tells it from one that the controller made.
    ...storageProfiles
      .filter(({ spec }) => Object.keys(spec ?? {}).length === 0)
      .map(({ metadata: { name } }) => ({ type: StorageProfile, name })),
  ];
  return {
    name: 'housekeeping',
    amend: [
      ...related(namespace).map((target) => amend({ ...target, edit: labelAndAdopt })),
      ...settings.map((target) => amend<KubeObject>({ ...target, edit: (object) => adopt(object, owner) })),
    ],
    remove: retired(namespace),
  };
}
