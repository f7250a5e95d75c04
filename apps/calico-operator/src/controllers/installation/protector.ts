/**
 * Pods cannot be networked, or even deleted, without the accounts of calico-node and the CNI plugin. A finalizer
 * holds those. Callbacks cannot keep it, because they do not run while a pass is blocked.
 */
import {
  ClusterRole,
  ClusterRoleBinding,
  hasFinalizer,
  isTerminating,
  ServiceAccount,
  setFinalizer,
} from '@operators/core';
import type { Component, KubeObject, PassTools, ReadTools, ResourceType, Target } from '@operators/core';
import { CNI_PLUGIN, NODE, SYSTEM } from '../../names.ts';
import { PROTECTOR, RBAC } from './render/rbac.ts';

const KINDS: ResourceType[] = [ServiceAccount, ClusterRole, ClusterRoleBinding];
const TARGETS: Target[] = KINDS.flatMap((type) =>
  [NODE, CNI_PLUGIN].map((name) => ({ type, name, namespace: type.namespaced ? SYSTEM : undefined })),
);

const protectUnlessDeleted = (object: KubeObject): void => setFinalizer(object, PROTECTOR, !isTerminating(object));

/** Each object is looked up by name, since it may have lost its labels. */
async function existing({ view }: ReadTools): Promise<{ target: Target; live: KubeObject }[]> {
  const lives = await Promise.all(TARGETS.map((target) => view.owned(target.type, target)));
  return TARGETS.flatMap((target, index) => (lives[index] ? [{ target, live: lives[index] }] : []));
}

/**
 * `release` lifts the finalizer from an object that was deleted by hand, so that it can be made again. `restore` puts
 * it back where it is missing, which an update of the rendered object would not.
 */
export async function protectorComponents(tools: ReadTools): Promise<Record<'release' | 'restore', Component>> {
  const wrong = (await existing(tools)).filter(({ live }) => hasFinalizer(live, PROTECTOR) === isTerminating(live));
  const amendments = (deleted: boolean): Component['amend'] =>
    wrong
      .filter(({ live }) => isTerminating(live) === deleted)
      .map(({ target }) => ({ ...target, edit: protectUnlessDeleted }));
  return {
    release: { name: 'release-protector', amend: amendments(true) },
    restore: { name: 'restore-protector', after: [RBAC], amend: amendments(false) },
  };
}

/** The finalizer is removed even from an object with the ignore annotation, which nobody could delete otherwise. */
export async function removeProtectors(tools: PassTools): Promise<void> {
  for (const { target, live } of await existing(tools)) {
    if (hasFinalizer(live, PROTECTOR))
      await tools.edit(target.type, live, (object) => setFinalizer(object, PROTECTOR, false));
  }
}
