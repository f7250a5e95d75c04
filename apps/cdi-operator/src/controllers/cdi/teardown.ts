import type { CDI } from '@operators/apis';
import { Deployment, isControlledBy, isTerminating, type Pass, Pod, type ResourceType, Service } from '@operators/core';
import { COMPONENT, CONTROLLER } from '../../names.ts';

/** A pod on a lost node never finishes, and must not hold the uninstall for ever. */
const CONTROLLER_GONE_MS = 60_000;
const WORKERS = { [COMPONENT]: ['importer', 'cdi-upload-server', 'cdi-clone-source'] };

/**
 * Worker pods and their Services live in users' namespaces and are not owned by the resource, so garbage collection
 * would leave them. The controller goes first, or it would make them again.
 */
export async function removeWorkers(pass: Pass<CDI>): Promise<boolean> {
  const { view, writer, namespace, resource } = pass;
  const live = await view.get(Deployment, { name: CONTROLLER, namespace });
  const ours = live && isControlledBy(live, resource) ? live : undefined;
  const lingering =
    ours && !isTerminating(ours) ? await writer.delete(Deployment, ours, { propagation: 'Foreground' }) : ours;
  const since = pass.since('the controller lingers', lingering !== undefined);
  if (since !== undefined && pass.clock.now() < since + CONTROLLER_GONE_MS) {
    pass.wakeAt(since + CONTROLLER_GONE_MS);
    return false;
  }

  for (const type of [Pod, Service] as ResourceType[]) {
    const workers = await view.fetchAll(type, { labels: WORKERS, metadataOnly: true });
    for (const worker of workers.filter((one) => !isTerminating(one))) await writer.delete(type, worker);
  }
  return true;
}
