import { dataVolumeImpact } from '@operators/apis';
import {
  type DeletionImpact,
  Deployment,
  isControlledBy,
  type LiveObject,
  type Pass,
  Pod,
  type ResourceType,
  Service,
  tearDown,
  type TeardownState,
  type View,
} from '@operators/core';
import type { CDI } from '../../api/cdi.ts';
import { COMPONENT, CONTROLLER } from '../../names.ts';

const WORKERS = { [COMPONENT]: ['importer', 'cdi-upload-server', 'cdi-clone-source'] };

export async function deletionImpact({ metadata, spec }: CDI, view: View): Promise<DeletionImpact> {
  const impact = await dataVolumeImpact(view, spec.uninstallStrategy);
  if (metadata.labels?.['app.kubernetes.io/managed-by'] !== 'hco-operator') return impact;
  const returns = 'A HyperConverged made this CDI, and makes it again while it exists';
  return { ...impact, warnings: [...impact.warnings, returns] };
}

/** Worker pods and their Services live in users' namespaces and are not ours, so garbage collection would leave them. */
async function workers(view: View): Promise<LiveObject[]> {
  const lists = ([Pod, Service] as ResourceType[]).map(async (type) =>
    (await view.fetchAll(type, { labels: WORKERS, metadataOnly: true })).map((live) => ({ type, live })),
  );
  return (await Promise.all(lists)).flat();
}

/** The controller goes first, or it would make its workers again. */
export async function cleanUp(pass: Pass<CDI>): Promise<TeardownState> {
  const { view, namespace, resource } = pass;
  const controller = await view.get(Deployment, { name: CONTROLLER, namespace });
  return tearDown(pass, [
    {
      name: 'controller',
      objects: () =>
        controller && isControlledBy(controller, resource) ? [{ type: Deployment, live: controller }] : [],
      propagation: 'Foreground',
      giveUpAfterMs: 60_000,
    },
    { name: 'workers', objects: () => workers(view), awaits: () => [] },
  ]);
}
