/** Reads what the steps of an upgrade wait for, beside the rollouts of the Installation's own workloads. */
import { controllerOf, Deployment, describe, isTerminating, leavingPod, refOf, workloadHealth } from '@operators/core';
import type { ReadPass, View } from '@operators/core';
import { ImageSet } from '../../api/image-set.ts';
import type { Installation } from '../../api/installation.ts';
import { crdHold } from '../../common/crds.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { imageOf, releaseOfImage } from '../../common/installation/running.ts';
import { readOldApiNamespace } from '../../common/old-api-server.ts';
import { API_SERVER, GOLDMANE, inSystem, PREFIX, WHISKER } from '../../names.ts';

export type UpgradeWaits = Record<'crds' | 'typha' | 'addons' | 'removals', string | undefined>;

async function laggingAddon(view: View, version: string): Promise<string | undefined> {
  const sets = await view.list({ type: ImageSet });
  for (const name of [API_SERVER, GOLDMANE, WHISKER]) {
    const live = await view.get(Deployment, inSystem(name));
    // Nothing would ever move one that has no resource behind it.
    if (!live || isTerminating(live) || !controllerOf(live)?.apiVersion.startsWith(`${PREFIX}/`)) continue;
    const ref = refOf(live);
    if (releaseOfImage(imageOf(live), sets, version) !== version) return `${describe(ref)} to be updated`;
    if (workloadHealth(ref, live).state !== 'ready') return `${describe(ref)} to roll out`;
  }
  return undefined;
}

export async function readUpgradeWaits(
  pass: ReadPass<Installation>,
  { release, upgrade }: ResolvedInstallation,
  typha: Deployment | undefined,
  managesCrds: boolean,
): Promise<UpgradeWaits | undefined> {
  if (!upgrade) return undefined;
  const { moved } = upgrade;
  const oldNamespace = await readOldApiNamespace(pass.view);
  return {
    crds: await crdHold(pass, release, managesCrds),
    // kube-controllers renames stored policies, which an old Typha must not serve.
    typha: moved.typha && moved.node && !moved.controllers ? await leavingPod(pass, typha) : undefined,
    addons: await laggingAddon(pass.view, release.version),
    removals: oldNamespace && `the APIServer to leave ${describe(refOf(oldNamespace))}`,
  };
}
