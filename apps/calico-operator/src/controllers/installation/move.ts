/** Decides the next step of a move from the classic manifest, from the live objects. */
import { describe, refOf, type Workload, workloadHealth } from '@operators/core';
import { isConfined, MOVE_LABEL, selectsByLabel } from '../../common/manifest/marks.ts';
import type { MovingNode } from '../../common/manifest/nodes.ts';
import type { ManifestInstall } from '../../common/manifest/read.ts';
import { KEEP_MANIFEST, NODE } from '../../names.ts';
import type { Facts } from './gather.ts';
import type { MoveFacts } from './move-facts.ts';

/** A node of this age has no traffic yet that a restart could disturb. */
const NEW_NODE_MS = 30_000;

export interface NodeStep {
  /** The nodes that get the label in this pass. */
  next: readonly string[];
  /** Absent once the manifest's DaemonSet can go. */
  waitingFor?: string | undefined;
  /** The node that is waited for. */
  awaited?: string | undefined;
}

/**
 * Both Typhas take the same port, of the `room` nodes that Typha may use. The manifest's keeps a pod for as long as a node relies on it, and on a lone
 * node it stops only after that node has moved.
 */
export function shareTypha(
  nodes: readonly MovingNode[],
  room: number,
  old: number,
  wanted: number,
): Record<'old' | 'own', number> {
  if (old === 0) return { old, own: wanted };
  if (nodes.length <= 1) return { old: nodes.every(({ hasMoved }) => hasMoved) ? 0 : old, own: wanted };
  const kept = Math.max(1, Math.min(old, room - wanted));
  return { old: kept, own: Math.max(1, Math.min(wanted, room - kept)) };
}

/** A percentage rounds down, to at least one node. */
function mostUnavailable({ spec }: Facts, nodes: number): number {
  const { maxUnavailable: most = 1 } = spec.nodeUpdateStrategy.rollingUpdate ?? {};
  return Math.max(1, typeof most === 'number' ? most : Math.floor((nodes * parseInt(most, 10)) / 100) || 0);
}

/** Whether its controller has yet to act on its spec. */
export function isUnseen({ metadata, status }: Workload): boolean {
  return (status?.observedGeneration ?? 0) < (metadata.generation ?? 0);
}

function unmet({ cluster }: Facts, { node, typha }: ManifestInstall, isLone: boolean): string | undefined {
  if (!isConfined(node) || isUnseen(node)) return `${describe(refOf(node))} to keep off the nodes that move`;
  const { liveNode, liveTypha } = cluster;
  if (!liveNode || !selectsByLabel(liveNode) || !liveTypha) return `the operator's ${NODE} and Typha to be made`;
  // An update takes moved nodes down by turns, and between two of them every pod looks ready.
  const { currentNumberScheduled = 0, updatedNumberScheduled = 0 } = liveNode.status ?? {};
  if (isUnseen(liveNode) || updatedNumberScheduled < currentNumberScheduled)
    return `${describe(refOf(liveNode))} to roll out`;
  // On a lone node, ours can start only once the manifest's has stopped.
  if ((isLone && typha) || workloadHealth(refOf(liveTypha), liveTypha).state === 'ready') return undefined;
  return `${describe(refOf(liveTypha))} to roll out`;
}

function nextNode(facts: Facts, { nodes }: MoveFacts): NodeStep {
  const unready = nodes.filter(({ hasMoved, isReady, suits }) => !isReady && suits[hasMoved ? 'operator' : 'manifest']);
  const node = nodes.find(({ hasMoved }) => !hasMoved);
  if (node && unready.length < mostUnavailable(facts, nodes.length))
    return { next: [node.name], awaited: node.name, waitingFor: `node ${node.name} to move` };
  const late = unready.find(({ hasMoved }) => hasMoved) ?? unready[0];
  if (!late) return { next: [] };
  const remedy = late.isUp ? '' : '; the node is not Ready, so repair it or delete its Node object';
  const whose = late.hasMoved ? "the operator's" : "the manifest's";
  return { next: [], awaited: late.name, waitingFor: `${whose} ${NODE} to be ready on node ${late.name}${remedy}` };
}

function stepOfNodes(facts: Facts, manifest: ManifestInstall, move: MoveFacts): NodeStep {
  const { nodes, now, toTheEnd } = move;
  const waitingFor = unmet(facts, manifest, nodes.length <= 1);
  if (waitingFor !== undefined) return { next: [], waitingFor };
  const stranded = nodes.find(({ suits }) => suits.manifest && !suits.operator)?.name;
  if (stranded !== undefined) {
    const fault = `spec.calicoNodeDaemonSet to admit node ${stranded}, which would be left with no ${NODE}`;
    return { next: [], awaited: stranded, waitingFor: fault };
  }
  const begunAt = facts.cluster.liveNode?.metadata.creationTimestamp ?? '';
  const hasJustJoined = ({ createdAt, isReady }: MovingNode): boolean =>
    createdAt > begunAt && (!isReady || now - Date.parse(createdAt) < NEW_NODE_MS);
  // Under the Go operator's selector, a node with no label has no pod.
  const atOnce = (node: MovingNode): boolean =>
    toTheEnd || hasJustJoined(node) || (selectsByLabel(manifest.node) && node.label === undefined);
  const next = nodes.filter((node) => !node.hasMoved && atOnce(node)).map(({ name }) => name);
  if (next.length > 0) return { next, awaited: next[0], waitingFor: `label ${MOVE_LABEL} to be set` };
  return toTheEnd ? { next } : nextNode(facts, move);
}

export function planNodes(facts: Facts, manifest: ManifestInstall, move: MoveFacts): NodeStep {
  const step = stepOfNodes(facts, manifest, move);
  if (step.waitingFor !== undefined || facts.resource.metadata.annotations?.[KEEP_MANIFEST] !== 'true') return step;
  return { ...step, waitingFor: `annotation ${KEEP_MANIFEST} to be removed, after which there is no way back` };
}

/** How far the nodes have come, for the status. */
export function countOfMoved(facts: Facts): string | undefined {
  const { manifest, move } = facts;
  if (!manifest || !move) return undefined;
  const moved = move.nodes.filter(({ hasMoved, isReady }) => hasMoved && isReady).length;
  const { awaited } = planNodes(facts, manifest, move);
  return `${moved} of ${move.nodes.length} nodes have moved${awaited ? `, and node ${awaited} is awaited` : ''}`;
}
