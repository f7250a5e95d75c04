/** Reads what the steps of an upgrade wait for, beside the rollouts of the Installation's own workloads. */
import {
  controllerOf,
  DaemonSet,
  Deployment,
  describe,
  isTerminating,
  leavingPod,
  refOf,
  workloadHealth,
} from '@operators/core';
import type { ReadPass, View } from '@operators/core';
import { ImageSet } from '../../api/image-set.ts';
import type { Installation } from '../../api/installation.ts';
import { crdHold } from '../../common/crds.ts';
import { readChoice } from '../../common/installation/choice.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { imageOf, releaseOfImage } from '../../common/installation/running.ts';
import { linesEntered } from '../../common/installation/versions.ts';
import { isCalicoApiAvailable, TIER } from '../../common/network-policy.ts';
import { selectsByLabel } from '../../common/manifest/marks.ts';
import { readLabelledNodes } from '../../common/manifest/presence.ts';
import { readOldApiNamespace } from '../../common/old-api-server.ts';
import { plainPolicyName, readPlainPolicies } from '../../common/plain-policies.ts';
import { API_SERVER, GOLDMANE, inSystem, NODE, PREFIX, SYSTEM, WEBHOOKS, WHISKER } from '../../names.ts';
import type { Release } from '../../release.ts';

export type UpgradeWaits = Record<'crds' | 'typha' | 'addons' | 'removals', string | undefined>;

/** Nothing would ever move an add-on that has no resource behind it, so it is left out. */
async function addonWorkloads(view: View): Promise<Deployment[]> {
  const found = await Promise.all(
    [API_SERVER, WEBHOOKS, GOLDMANE, WHISKER].map((name) => view.get(Deployment, inSystem(name))),
  );
  return found
    .filter((live) => live !== undefined)
    .filter((live) => !isTerminating(live) && controllerOf(live)?.apiVersion.startsWith(`${PREFIX}/`));
}

async function laggingAddon(view: View, version: string): Promise<string | undefined> {
  const sets = await view.list({ type: ImageSet });
  for (const live of await addonWorkloads(view)) {
    const ref = refOf(live);
    if (releaseOfImage(imageOf(live), sets, version) !== version) return `${describe(ref)} to be updated`;
    if (workloadHealth(ref, live).state !== 'ready') return `${describe(ref)} to roll out`;
  }
  return undefined;
}

/** The tier's policies are made through Calico's API. Without it the old ones stay on guard, and hold nothing up. */
async function unreplacedPolicy(view: View, { line }: Release): Promise<string | undefined> {
  if (line.policies !== 'tier' || !(await isCalicoApiAvailable(view))) return undefined;
  const addons = (await addonWorkloads(view)).map(({ metadata }) => metadata.name);
  if (!addons.includes(API_SERVER)) return undefined;
  const left = await readPlainPolicies(view);
  const name = addons.map(plainPolicyName).find((one) => left.includes(one));
  return (
    name &&
    `a policy in tier ${TIER} to replace NetworkPolicy ${SYSTEM}/${name}, which takes the role of this operator's manifests`
  );
}

export async function readUpgradeWaits(
  pass: ReadPass<Installation>,
  { release, upgrade, datastore }: ResolvedInstallation,
  typha: Deployment | undefined,
  managesCrds: boolean,
): Promise<UpgradeWaits | undefined> {
  if (!upgrade) return undefined;
  const { from, moved } = upgrade;
  const oldNamespace = await readOldApiNamespace(pass.view);
  return {
    // The line runs on these CRDs already, and a security fix must not wait for them.
    crds: linesEntered(from, release).length > 0 ? await crdHold(pass, { release, datastore }, managesCrds) : undefined,
    // kube-controllers renames stored policies, which an old Typha must not serve.
    typha: moved.typha && moved.node && !moved.controllers ? await leavingPod(pass, typha) : undefined,
    addons: await laggingAddon(pass.view, release.version),
    removals: oldNamespace
      ? `the APIServer to leave ${describe(refOf(oldNamespace))}`
      : await unreplacedPolicy(pass.view, release),
  };
}

/** A paused Installation is judged by its pods alone, which may be ready with two releases among them. */
export async function haltedUpgrade({ view, resource }: ReadPass<Installation>): Promise<string[]> {
  // A refused choice is reported as an error.
  const choice = await readChoice(view, resource).catch(() => undefined);
  if (choice?.isMoving) {
    const isBare = !choice.hasManifest && selectsByLabel(await view.get(DaemonSet, inSystem(NODE), selectsByLabel));
    const harm = isBare ? `, whose DaemonSet has gone: a node that has not moved has no ${NODE} until then` : '';
    const moved = (await readLabelledNodes(view)).length;
    return [
      `the end of the pause, to finish the move from the classic manifest${harm} (nodes with its label: ${moved})`,
    ];
  }
  if (!choice?.upgrade || !Object.values(choice.upgrade.moved).includes(true)) return [];
  return [`the end of the pause, to finish the move from ${choice.upgrade.from} to ${choice.release.version}`];
}
