/** Pods cannot be networked, or even deleted, without the accounts of calico-node and the CNI plugin. A finalizer holds them. */
import {
  amend,
  type Amendment,
  ClusterRole,
  ClusterRoleBinding,
  type Component,
  isTerminating,
  type KubeObject,
  type PassTools,
  type ResourceType,
  ServiceAccount,
} from '@operators/core';
import type { Config } from './environment.ts';
import { CNI_PLUGIN, NODE, SYSTEM } from './names.ts';
import { PROTECTOR } from './render/rbac.ts';
import { made } from './watches.ts';

const KINDS: ResourceType[] = [ServiceAccount, ClusterRole, ClusterRoleBinding];
const NAMES = [NODE, CNI_PLUGIN];

const isProtected = ({ metadata }: KubeObject): boolean => metadata.finalizers?.includes(PROTECTOR) ?? false;

function setProtector({ metadata }: KubeObject, held: boolean): void {
  const others = metadata.finalizers?.filter((finalizer) => finalizer !== PROTECTOR) ?? [];
  metadata.finalizers = held ? [...others, PROTECTOR] : others;
}

async function labelledObjects(
  { view }: PassTools,
  config: Config,
): Promise<{ type: ResourceType; live: KubeObject }[]> {
  const all = await Promise.all(
    KINDS.map(async (type) => (await view.list(made(type, config))).map((live) => ({ type, live }))),
  );
  return all
    .flat()
    .filter(({ live: { metadata } }) => NAMES.includes(metadata.name) && (metadata.namespace ?? SYSTEM) === SYSTEM);
}

/** Puts a missing finalizer back, and lifts it from an object that was deleted by hand, so that it can be made again. */
export async function protectorUpkeep(tools: PassTools, config: Config, after: readonly string[]): Promise<Component> {
  const wrong = (await labelledObjects(tools, config)).filter(({ live }) => isProtected(live) === isTerminating(live));
  const amendments = wrong.map(
    ({
      type,
      live: {
        metadata: { name, namespace },
      },
    }): Amendment => amend({ type, name, namespace, edit: (object) => setProtector(object, !isTerminating(object)) }),
  );
  return { name: 'protector', after, amend: amendments };
}

/** It goes even from an object that is to be ignored, which nobody could delete otherwise. */
async function lift(tools: PassTools, type: ResourceType, live: KubeObject | undefined): Promise<void> {
  if (live && isProtected(live)) await tools.edit(type, live, (object) => setProtector(object, false));
}

/** Looks each object up by name, since one that an older operator made has no label. */
export async function liftProtectors(tools: PassTools): Promise<void> {
  for (const type of KINDS) {
    for (const name of NAMES)
      await lift(tools, type, await tools.view.owned(type, { name, namespace: type.namespaced ? SYSTEM : undefined }));
  }
}

/** For when the Installation's finalizers were removed by hand. */
export async function liftStrandedProtectors(tools: PassTools, config: Config): Promise<void> {
  for (const { type, live } of await labelledObjects(tools, config)) await lift(tools, type, live);
}
