/** Reads which of the two calico-nodes each node runs. These watches are open only during a move. */
import { findCondition, identityOf, isTerminating, Node, podsByNode, runsOn } from '@operators/core';
import type { DaemonSet, View } from '@operators/core';
import { asItWas, MOVE_LABEL, MOVED } from './marks.ts';

export interface MovingNode {
  name: string;
  /** Its labels and taints. */
  node: Node;
  createdAt: string;
  /** Its value of the move's label. */
  label: string | undefined;
  hasMoved: boolean;
  /** Whether the kubelet says that it is ready. */
  isUp: boolean;
  /** Whether the calico-node that its label calls for is ready. */
  isReady: boolean;
  readySince: number | undefined;
  /** Whether each DaemonSet would put a pod here, if the label let it. */
  suits: Record<'manifest' | 'operator', boolean>;
}

function summarize(node: Node): Node {
  const { metadata, ...type } = identityOf(node);
  const { labels, creationTimestamp } = node.metadata;
  const ready = findCondition(node, 'Ready');
  return {
    ...type,
    metadata: { ...metadata, labels, creationTimestamp },
    spec: { taints: node.spec?.taints },
    status: { conditions: ready ? [{ type: ready.type, status: ready.status }] : [] },
  };
}

/** In the order of their names. A node that neither DaemonSet would use is left out, unless it has the label. */
export async function readMovingNodes(view: View, old: DaemonSet, own: DaemonSet | undefined): Promise<MovingNode[]> {
  const [nodes, oldPods, ownPods] = await Promise.all([
    view.list<Node>({ type: Node, trim: summarize }),
    podsByNode(view, old),
    own && podsByNode(view, own),
  ]);
  const unconfined = asItWas(old);
  return nodes.flatMap((node) => {
    const { name, labels, creationTimestamp: createdAt = '' } = node.metadata;
    const label = labels?.[MOVE_LABEL];
    const hasMoved = label === MOVED;
    const asMoved = { ...node, metadata: { ...node.metadata, labels: { ...labels, [MOVE_LABEL]: MOVED } } };
    const suits = {
      manifest: runsOn(unconfined, node, oldPods.has(name)),
      operator: own !== undefined && runsOn(own, asMoved, ownPods?.has(name)),
    };
    if (!suits.manifest && !suits.operator && label === undefined) return [];
    const pod = (hasMoved ? ownPods : oldPods)?.get(name);
    const isReady = pod?.readySince !== undefined && !isTerminating(pod);
    const isUp = findCondition(node, 'Ready')?.status === 'True';
    return { name, node, createdAt, label, hasMoved, isUp, isReady, readySince: pod?.readySince, suits };
  });
}
