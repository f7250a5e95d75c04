/** Reads how far a move from the classic manifest has come. */
import type { DaemonSet, ReadPass } from '@operators/core';
import type { Installation } from '../../api/installation.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { type MovingNode, readMovingNodes } from '../../common/manifest/nodes.ts';
import { readLabelledNodes } from '../../common/manifest/presence.ts';

export interface MoveFacts {
  /** Empty once the manifest's DaemonSet has gone. */
  nodes: readonly MovingNode[];
  labelled: readonly string[];
  now: number;
  /** Set for `diff`, which shows where the move would end, and has no pods to wait for. */
  toTheEnd: boolean;
}

export async function readMove(
  pass: ReadPass<Installation>,
  { isMoving, manifest }: ResolvedInstallation,
  own: DaemonSet | undefined,
): Promise<MoveFacts | undefined> {
  if (!isMoving) return undefined;
  const { view, clock, finishesRollouts = false } = pass;
  const minReadyMs = (own?.spec?.minReadySeconds ?? 0) * 1000;
  const nodes = (manifest ? await readMovingNodes(view, manifest.node, own) : []).map((node) => {
    const readyAt = node.hasMoved && minReadyMs > 0 ? (node.readySince ?? 0) + minReadyMs : 0;
    if (readyAt <= clock.now()) return node;
    pass.wakeAt(readyAt);
    return { ...node, isReady: false };
  });
  return { nodes, labelled: await readLabelledNodes(view), now: clock.now(), toTheEnd: finishesRollouts };
}
