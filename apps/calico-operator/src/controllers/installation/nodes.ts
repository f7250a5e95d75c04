import type { NodeSummary } from '../../common/nodes.ts';

export interface NodeCount {
  schedulable: number;
  linux: number;
}

export function countNodes(nodes: readonly NodeSummary[]): NodeCount {
  const counted = nodes.map((node) => node.countsAs).filter(Boolean);
  return { schedulable: counted.length, linux: counted.filter((system) => system === 'linux').length };
}

/** One Typha serves 200 nodes, and all but the smallest clusters get spare ones. */
export function typhasFor(nodes: number): number {
  if (nodes <= 2) return 1;
  return nodes <= 4 ? 2 : Math.max(3, Math.floor(nodes / 200) + 2);
}
