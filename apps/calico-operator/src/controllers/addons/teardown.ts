/**
 * An add-on's resource has no finalizer, so it can be deleted with no operator running, and the garbage collector takes
 * its objects. What is left to do is to let the Installation go once the pods have gone.
 */
import { controllerOf, Deployment, isTerminating, Namespace, tearDown } from '@operators/core';
import type { Component, KubeObject, PassTools, ReadTools, View } from '@operators/core';
import { deleteStatus } from '../../common/status/publish.ts';
import { findLive, workloadStage } from '../../common/teardown.ts';
import { inSystem, SYSTEM } from '../../names.ts';
import { type Addon, everyForm } from './addon.ts';
import { holdsInstallation, setInstallationFinalizer } from './finalizer.ts';

/** An object that was orphaned, or that someone else made, is not the add-on's to remove. */
const isControlledByKind =
  (addon: Addon) =>
  (live: KubeObject): boolean =>
    controllerOf(live)?.kind === addon.for.type.kind;

async function liveRegistrations(view: View, addon: Addon): ReturnType<typeof findLive> {
  const targets = await Promise.all(everyForm(addon).map(async (form) => (await form.registrations?.(view)) ?? []));
  return findLive(view, targets.flat(), isControlledByKind(addon));
}

/** If Calico's namespace goes though the add-on stays, its registrations would keep that deletion from finishing. */
export async function strandedRegistrations({ view }: ReadTools, addon: Addon): Promise<Component[]> {
  const namespace = await view.get(Namespace, { name: SYSTEM });
  if (namespace && !isTerminating(namespace)) return [];
  return [{ name: 'stranded', remove: await liveRegistrations(view, addon) }];
}

export async function removeAddon(tools: PassTools, addon: Addon): Promise<void> {
  const { view, metrics, namespace } = tools;
  const forms = everyForm(addon);
  for (const { name: secret } of forms.flatMap(({ pair, morePairs = [] }) => [pair, ...morePairs]))
    metrics.certificateExpiry.remove({ namespace, secret });
  const workloads = forms.map(({ workload }) => ({ type: Deployment, ...inSystem(workload) }));
  await deleteStatus(tools, addon.name);
  if (!(await holdsInstallation(tools, addon))) return;
  const { pending } = await tearDown(tools, [
    { name: 'registration', objects: () => liveRegistrations(view, addon), awaits: () => [] },
    workloadStage(view, addon.workload, workloads, isControlledByKind(addon)),
    { name: 'finalizer', prepare: () => setInstallationFinalizer(tools, addon, false) },
  ]);
  if (pending?.refusals[0]) throw pending.refusals[0];
}
