import { dataVolumeImpact } from '@operators/apis';
import {
  CustomResourceDefinition,
  Deployment,
  isControlledBy,
  MutatingWebhookConfiguration,
  Pod,
  Service,
  tearDown,
  ValidatingWebhookConfiguration,
  withFinalizers,
} from '@operators/core';
import type { DeletionImpact, LiveObject, Pass, ResourceType, TeardownState, View, Watch } from '@operators/core';
import type { CDI } from '../../api/cdi.ts';
import { COMPONENT, CONTROLLER, PREFIX } from '../../names.ts';
import { holdersOf, isHeld, liftFinalizers } from './finalizers.ts';
import { ownedKinds } from './watches.ts';

/** Worker pods and their Services live in users' namespaces and are not ours, so garbage collection would leave them. */
const WORKERS: Watch[] = [Pod, Service].map((type) => ({
  type,
  labels: { [COMPONENT]: ['importer', 'cdi-upload-server', 'cdi-clone-source'] },
}));

export async function deletionImpact({ metadata, spec }: CDI, view: View): Promise<DeletionImpact> {
  const impact = await dataVolumeImpact(view, spec.uninstallStrategy);
  if (metadata.labels?.['app.kubernetes.io/managed-by'] !== 'hco-operator') return impact;
  const returns = 'A HyperConverged made this CDI, and makes it again while it exists';
  return { ...impact, warnings: [...impact.warnings, returns] };
}

/** Asks the API server, because a cache that lags must never be the reason for a deletion. */
async function fetchLive(view: View, watches: readonly Watch[]): Promise<LiveObject[]> {
  const lists = watches.map(async ({ type, labels }) =>
    (await view.fetchAll(type, { labels, metadataOnly: true })).map((live) => ({ type, live })),
  );
  return (await Promise.all(lists)).flat();
}

/** What garbage collection would take of these kinds. An object that has a second owner, or none, is to stay. */
async function collectable({ view, namespace, resource }: Pass<CDI>, ...types: ResourceType[]): Promise<LiveObject[]> {
  const watches = ownedKinds(namespace).filter(({ type }) => types.includes(type));
  const objects = await fetchLive(view, watches);
  return objects.filter(({ live }) => isControlledBy(live, resource) && live.metadata.ownerReferences?.length === 1);
}

/** A deletion in the foreground, which is HyperConverged's, waits for every object that the resource owns. */
async function heldDependents({ view, namespace, resource }: Pass<CDI>): Promise<string[]> {
  if (!resource.metadata.finalizers?.includes('foregroundDeletion')) return [];
  const lists = ownedKinds(namespace).map(async (watch) =>
    (await view.list(watch).catch(() => []))
      .filter((live) => isControlledBy(live, resource) && isHeld(live))
      .map((live) => withFinalizers({ type: watch.type, live })),
  );
  return (await Promise.all(lists)).flat();
}

/** `--cascade=orphan` leaves CDI running. The finalizer of that name stays until the owner references are gone. */
async function isOrphaning(pass: Pass<CDI>): Promise<boolean> {
  const { view, namespace, resource } = pass;
  if (resource.metadata.finalizers?.includes('orphan')) return true;
  const controller = await view.fetch(Deployment, { name: CONTROLLER, namespace });
  if (!controller || isControlledBy(controller, resource)) return false;
  return (await collectable(pass, CustomResourceDefinition)).length === 0;
}

/** Someone else's finalizer may guard the resource against a mistake, so the disks must last as long as it does. */
function isGuarded({ metadata }: CDI): boolean {
  return metadata.finalizers?.some((name) => name !== PREFIX && name !== 'foregroundDeletion') ?? false;
}

/** Whatever could hang is seen through here, while there is still a resource whose status can name the cause. */
export async function cleanUp(pass: Pass<CDI>): Promise<TeardownState | true> {
  if (await isOrphaning(pass)) return true;
  const { view, namespace } = pass;
  const controller = await view.get(Deployment, { name: CONTROLLER, namespace });
  const noWait = (): string[] => [];
  return tearDown(pass, [
    {
      // It goes first, or it would make its workers and set its finalizers again. A pod on a lost node never ends.
      name: 'controller',
      objects: () => (controller ? [{ type: Deployment, live: controller }] : []),
      propagation: 'Foreground',
      giveUpAfterMs: 60_000,
    },
    { name: 'workers', objects: () => fetchLive(view, WORKERS), awaits: noWait },
    {
      // While CDI's API server is down, they refuse every edit of a DataVolume, the lifting of a finalizer included.
      name: 'webhooks',
      objects: () => collectable(pass, ValidatingWebhookConfiguration, MutatingWebhookConfiguration),
      awaits: noWait,
    },
    {
      name: 'crds',
      prepare: () => liftFinalizers(view),
      objects: () => (isGuarded(pass.resource) ? [] : collectable(pass, CustomResourceDefinition)),
      awaits: async (crds) => (await Promise.all(crds.map(({ live }) => holdersOf(view, live.metadata.name)))).flat(),
    },
    { name: 'dependents', awaits: () => heldDependents(pass) },
  ]);
}
