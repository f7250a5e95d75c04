/**
 * Pods cannot be networked, or even deleted, without the accounts of calico-node and the CNI plugin. A finalizer
 * holds those.
 */
import {
  ClusterRole,
  ClusterRoleBinding,
  type Component,
  isTerminating,
  type KubeObject,
  type PassTools,
  type ResourceType,
  ServiceAccount,
  type Target,
} from '@operators/core';
import { CNI_PLUGIN, NODE, SYSTEM } from '../../names.ts';
import { PROTECTOR, RBAC } from './render/rbac.ts';

const KINDS: ResourceType[] = [ServiceAccount, ClusterRole, ClusterRoleBinding];
const TARGETS: Target[] = KINDS.flatMap((type) =>
  [NODE, CNI_PLUGIN].map((name) => ({ type, name, namespace: type.namespaced ? SYSTEM : undefined })),
);

const isProtected = ({ metadata }: KubeObject): boolean => metadata.finalizers?.includes(PROTECTOR) ?? false;

function setProtector({ metadata }: KubeObject, held: boolean): void {
  const others = metadata.finalizers?.filter((finalizer) => finalizer !== PROTECTOR) ?? [];
  metadata.finalizers = held ? [...others, PROTECTOR] : others;
}

const protectUnlessDeleted = (object: KubeObject): void => setProtector(object, !isTerminating(object));

/** Each is looked up by name, since it may have lost its labels. */
async function existing({ view }: PassTools): Promise<{ target: Target; live: KubeObject }[]> {
  const lives = await Promise.all(TARGETS.map((target) => view.owned(target.type, target)));
  return TARGETS.flatMap((target, index) => (lives[index] ? [{ target, live: lives[index] }] : []));
}

/**
 * `release` lifts the finalizer from an object that was deleted by hand, so that it can be made again. `restore` puts
 * it back where it is missing, which an update of the rendered object would not.
 */
export async function protectorUpkeep(tools: PassTools): Promise<Record<'release' | 'restore', Component>> {
  const wrong = (await existing(tools)).filter(({ live }) => isProtected(live) === isTerminating(live));
  const amendments = (deleted: boolean): Component['amend'] =>
    wrong
      .filter(({ live }) => isTerminating(live) === deleted)
      .map(({ target }) => ({ ...target, edit: protectUnlessDeleted }));
  return {
    release: { name: 'release-protector', amend: amendments(true) },
    restore: { name: 'restore-protector', after: [RBAC], amend: amendments(false) },
  };
}

/** It goes even from an object that is to be ignored, which nobody could delete otherwise. */
export async function liftProtectors(tools: PassTools): Promise<void> {
  for (const { target, live } of await existing(tools)) {
    if (isProtected(live)) await tools.edit(target.type, live, (object) => setProtector(object, false));
  }
}
