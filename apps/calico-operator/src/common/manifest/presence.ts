/** Finds a classic manifest's workloads. A running cluster that has none needs no watch for this. */
import { DaemonSet, Deployment, isTerminating, type View } from '@operators/core';
import { inSystem, KUBE_CONTROLLERS, NODE, TYPHA } from '../../names.ts';
import { listNodes } from '../nodes.ts';
import { namesOf, SYSTEM_DAEMON_SETS } from '../watches.ts';
import { inManifest, MANIFEST_NAMESPACE, selectsByLabel } from './marks.ts';

export async function readManifestNode(view: View): Promise<DaemonSet | undefined> {
  const names = await view.list(SYSTEM_DAEMON_SETS);
  const live = names.some(({ metadata }) => metadata.name === NODE) && (await view.get(DaemonSet, inManifest(NODE)));
  return live && !isTerminating(live) ? live : undefined;
}

/** The names of the nodes that have the move's label. */
export async function readLabelledNodes(view: View): Promise<string[]> {
  return (await listNodes(view)).filter(({ hasMoveLabel }) => hasMoveLabel).map(({ metadata }) => metadata.name);
}

/**
 * Whether a move has left something to finish, once the manifest's DaemonSet has gone. A label alone says so only until
 * Calico has been available, since a restore or a node's template can bring one back at any time.
 */
export async function hasTracesOfMove(view: View, wasAvailable: boolean): Promise<boolean> {
  const own = await view.get(DaemonSet, inSystem(NODE), selectsByLabel);
  if (selectsByLabel(own) || wasAvailable) return selectsByLabel(own);
  if ((await readLabelledNodes(view)).length > 0) return true;
  const deployments = own ? [] : await view.list(namesOf(Deployment, MANIFEST_NAMESPACE));
  return deployments.some(({ metadata }) => [TYPHA, KUBE_CONTROLLERS].includes(metadata.name));
}
