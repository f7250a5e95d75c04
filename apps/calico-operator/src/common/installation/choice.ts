/** Reads which release is to run, and how far the cluster has come towards it. Nothing of this is remembered. */
import { crdName, DaemonSet, Deployment, hasCode, InvalidInput, messageOf, toError, someOf } from '@operators/core';
import type { View } from '@operators/core';
import { ADMIN_POLICIES } from '../../api/calico.ts';
import { ImageSet } from '../../api/image-set.ts';
import { Installation } from '../../api/installation.ts';
import { inSystem, KUBE_CONTROLLERS, NODE, OVERLAY, TYPHA } from '../../names.ts';
import { LINES, type Release } from '../../release.ts';
import { MIGRATION_ERROR, UNNAMED_RELEASE } from '../manifest/obstacles.ts';
import { hasTracesOfMove, readManifestNode } from '../manifest/presence.ts';
import { readCrdNames } from '../watches.ts';
import { withOverlay } from './overlay.ts';
import { imageOf, type ReleaseEvidence, releaseOfImage, releaseOfManifest, runningRelease } from './running.ts';
import { chooseRelease, nearestLine, VERSION_FIELD } from './versions.ts';

/** A move from one release to another, which lasts until `status.calicoVersion` says the new one. */
export interface Upgrade {
  from: string;
  /** Whether the template of each has the new image. */
  moved: Record<'node' | 'typha' | 'controllers', boolean>;
}

export interface Choice {
  /** `undefined` in an empty cluster. */
  running: string | undefined;
  release: Release;
  upgrade: Upgrade | undefined;
  /** Whether the cluster is moving from the classic manifest. It stays on the release that it runs until that is over. */
  isMoving?: boolean;
  /** Whether that manifest's DaemonSet is still there. */
  hasManifest?: boolean;
}

/** The add-ons and Calico's own policies move together with kube-controllers. */
export function awaitsUpgrade({ upgrade, hasManifest = false }: Pick<Choice, 'upgrade' | 'hasManifest'>): boolean {
  return hasManifest || (upgrade !== undefined && !Object.values(upgrade.moved).every(Boolean));
}

async function readControllersImage(view: View): Promise<string | undefined> {
  return imageOf(await view.get(Deployment, inSystem(KUBE_CONTROLLERS), imageOf));
}

async function readEvidence(view: View, resource: Installation | undefined): Promise<ReleaseEvidence> {
  // Older releases lack the label of our watches, so the workloads are read by name.
  const [node, typha, imageSets, overlay] = await Promise.all([
    view.get(DaemonSet, inSystem(NODE), imageOf),
    view.get(Deployment, inSystem(TYPHA), imageOf),
    view.list({ type: ImageSet }),
    view.get(Installation, { name: OVERLAY }),
  ]);
  const { version } = withOverlay(resource?.spec, resource && overlay?.spec);
  const chosen = version === '' ? undefined : version;
  const reported = resource?.status?.calicoVersion;
  // Until ours exists, the manifest's calico-node is all there is to go by.
  const manifest = !node && imageOf(await readManifestNode(view));
  if (manifest)
    return { node: undefined, typha: undefined, reported: releaseOfManifest(manifest, imageSets), chosen, imageSets };
  const evidence = { node: imageOf(node), typha: imageOf(typha), reported, chosen, imageSets };
  const isAsReported = [evidence.node, evidence.typha].every(
    (image) => releaseOfImage(image, imageSets, reported ?? '') === reported,
  );
  if (isAsReported) return evidence;
  return { ...evidence, controllers: await readControllersImage(view) };
}

export async function readRunning(view: View, resource: Installation | undefined): Promise<string | undefined> {
  return runningRelease(await readEvidence(view, resource));
}

/** A policy that is no longer enforced opens the traffic that it denied, so in an upgrade, not knowing of any is not enough. */
async function requireNoAdminPolicy(view: View, { version }: Release, isUpgrade: boolean): Promise<void> {
  const refusal = (message: string): InvalidInput => new InvalidInput({ field: VERSION_FIELD, message });
  const crds = await readCrdNames(view);
  const names: string[] = [];
  for (const type of ADMIN_POLICIES.filter((one) => crds.has(crdName(one)))) {
    const policies = await view.list({ type, metadataOnly: true }).catch((error: unknown) => {
      if (!hasCode(toError(error).cause ?? error, 403)) throw error;
      if (!isUpgrade) return [];
      throw refusal(
        `Calico ${version} enforces no ${type.kind}, and the operator cannot tell whether there is one (${messageOf(error)}); let it list and watch ${crdName(type)}, as its own manifests do`,
      );
    });
    names.push(...policies.map(({ metadata }) => `${type.kind} ${metadata.name}`));
  }
  if (names.length === 0) return;
  const some = someOf(names);
  const enforcing = LINES.findLast(({ adminPolicies }) => adminPolicies)?.newest ?? '';
  throw refusal(
    isUpgrade
      ? `Calico ${version} would stop enforcing ${some}; rewrite each as a GlobalNetworkPolicy and delete it, then make it a ClusterNetworkPolicy after the upgrade if you wish`
      : `no release is named, and the default, ${version}, would not enforce ${some}; set ${enforcing}, which does, or ${version} to do without`,
  );
}

/** Throws, with the remedy, if the choice is refused or the running release is to be left alone. */
export async function readChoice(view: View, resource: Installation | undefined): Promise<Choice> {
  const evidence = await readEvidence(view, resource);
  const { node, typha, reported, chosen, imageSets } = evidence;
  const running = runningRelease(evidence);
  const release = chooseRelease(chosen, running);
  const { version, line } = release;
  const manifest = await readManifestNode(view);
  if (manifest && !running) throw new InvalidInput(UNNAMED_RELEASE, MIGRATION_ERROR);
  if (manifest ?? (resource && (await hasTracesOfMove(view, resource.status?.calicoVersion !== undefined)))) {
    const staying = running ? chooseRelease(undefined, running) : release;
    return { running, release: staying, upgrade: undefined, isMoving: true, hasManifest: manifest !== undefined };
  }
  // A restore that lacks the workloads and the status looks like an empty cluster, but for its policies.
  if (resource && !running && !chosen && !line.adminPolicies) await requireNoAdminPolicy(view, release, false);
  if (running === undefined || (running === version && reported === version))
    return { running, release, upgrade: undefined };
  if (!line.adminPolicies && nearestLine(running).adminPolicies) await requireNoAdminPolicy(view, release, true);

  const releaseIn = (image: string | undefined): string | undefined => releaseOfImage(image, imageSets, version);
  const controllers = releaseIn(await readControllersImage(view));
  // A restore loses the status, and kube-controllers, which moves last, then shows where the upgrade began.
  const from = running === version ? (reported ?? controllers) : running;
  if (from === undefined || from === version) return { running, release, upgrade: undefined };
  const moved = {
    node: releaseIn(node) === version,
    typha: releaseIn(typha) === version,
    controllers: controllers === version,
  };
  return { running, release, upgrade: { from, moved } };
}
