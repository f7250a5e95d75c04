/**
 * An add-on's resource has no finalizer, so it can be deleted with no operator running, and the garbage collector takes
 * its objects. What is left to do is to let the Installation go once the pods have gone.
 */
import {
  type Component,
  controllerOf,
  Deployment,
  isTerminating,
  type KubeObject,
  Namespace,
  type PassTools,
  type Target,
  type View,
} from '@operators/core';
import { withdraw } from '../../common/status/publish.ts';
import { lingeringPods } from '../../common/teardown.ts';
import { inSystem, SYSTEM } from '../../names.ts';
import type { Addon } from './addon.ts';
import { isHolding, setHolding } from './finalizer.ts';

/** An object that was orphaned, or that someone else made, is not the add-on's to remove. */
const isOf = (addon: Addon, live: KubeObject | undefined): boolean =>
  live !== undefined && controllerOf(live)?.kind === addon.for.type.kind;

async function removal(view: View, addon: Addon, name: string, targets: readonly Target[] = []): Promise<Component> {
  const lives = await Promise.all(targets.map((target) => view.get(target.type, target)));
  return { name, owner: null, remove: targets.filter((_, index) => isOf(addon, lives[index])) };
}

/** If Calico's namespace goes though the add-on stays, its registrations would keep that deletion from finishing. */
export async function strandedRegistrations({ view }: PassTools, addon: Addon): Promise<Component[]> {
  const namespace = await view.get(Namespace, { name: SYSTEM });
  return namespace && !isTerminating(namespace) ? [] : [await removal(view, addon, 'stranded', addon.registrations)];
}

/** True once the pods have gone, or are meant to stay. */
async function stop(tools: PassTools, addon: Addon): Promise<boolean> {
  const workload = { type: Deployment, ...inSystem(addon.workload) };
  const results = await tools.apply([
    await removal(tools.view, addon, 'registration', addon.registrations),
    { ...(await removal(tools.view, addon, addon.workload, [workload])), after: ['registration'] },
  ]);
  if (results.some(({ state }) => state === 'failed')) return false;
  const live = await tools.view.get(Deployment, workload);
  if (live && !isTerminating(live)) return true;
  return (await lingeringPods(tools, [addon.workload])).length === 0;
}

export async function tearDown(tools: PassTools, addon: Addon): Promise<void> {
  tools.metrics.certificateExpiry.remove({ namespace: tools.namespace, secret: addon.pair.name });
  await withdraw(tools, addon.name);
  if ((await isHolding(tools, addon)) && (await stop(tools, addon))) await setHolding(tools, addon, false);
}
