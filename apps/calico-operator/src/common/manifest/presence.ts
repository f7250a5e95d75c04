/** Finds a classic manifest's workloads. In a cluster that has none, this opens no watch. */
import { DaemonSet, isTerminating, type View } from '@operators/core';
import { inSystem, NODE } from '../../names.ts';
import { listNodes } from '../nodes.ts';
import { SYSTEM_DAEMON_SETS } from '../watches.ts';
import { inManifest, selectsByLabel } from './marks.ts';

export async function readManifestNode(view: View): Promise<DaemonSet | undefined> {
  const names = await view.list(SYSTEM_DAEMON_SETS);
  const live = names.some(({ metadata }) => metadata.name === NODE) && (await view.get(DaemonSet, inManifest(NODE)));
  return live && !isTerminating(live) ? live : undefined;
}

/** The names of the nodes that have the move's label. */
export async function readLabelledNodes(view: View): Promise<string[]> {
  return (await listNodes(view)).filter(({ hasMoveLabel }) => hasMoveLabel).map(({ metadata }) => metadata.name);
}

/** Whether a move has left something to finish, once the manifest's DaemonSet has gone. */
export async function hasTracesOfMove(view: View): Promise<boolean> {
  const own = await view.get(DaemonSet, inSystem(NODE), selectsByLabel);
  return selectsByLabel(own) || (await readLabelledNodes(view)).length > 0;
}
