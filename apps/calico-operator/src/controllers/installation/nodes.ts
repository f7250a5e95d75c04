import { OperatorError } from '@operators/core';
import type { ClusterFacts } from './gather.ts';

/** One Typha serves 200 nodes, and all but the smallest clusters get spare ones. */
export function typhasFor(nodes: number): number {
  if (nodes <= 2) return 1;
  return nodes <= 4 ? 2 : Math.max(3, Math.floor(nodes / 200) + 2);
}

/** With too few nodes for the wanted number, Typha stays as it is. */
export function scaleTypha({ nodes, liveTypha }: ClusterFacts): { replicas?: number; problem?: OperatorError } {
  if (!nodes) return {};
  const wanted = typhasFor(nodes.filter(({ countsAs }) => countsAs).length);
  const linux = nodes.filter(({ countsAs }) => countsAs === 'linux').length;
  if (linux >= wanted) return { replicas: wanted };
  const message = `Typha needs ${wanted} schedulable Linux nodes and there are ${linux}; add or uncordon some, or set spec.typhaDeployment.spec.replicas`;
  return { replicas: liveTypha?.spec?.replicas, problem: new OperatorError('ResourceScalingError', message) };
}
