import type { NodePlacement } from '@operators/apis';
import { type KubeObject, Node, type ResourceType, type Watch } from '@operators/core';
import { admits, labelsRead, restricts } from '../api/node-selectors.ts';

export const ROLES = {
  worker: 'node-role.kubernetes.io/worker',
  controlPlane: 'node-role.kubernetes.io/control-plane',
  master: 'node-role.kubernetes.io/master',
  arbiter: 'node-role.kubernetes.io/arbiter',
  kubevirtControlPlane: 'node-role.kubevirt.io/control-plane',
} as const;

/** As much of a Node as is kept. */
export interface SlimNode extends KubeObject {
  status?: { nodeInfo?: { architecture?: string | undefined } };
}
export const SlimNode: ResourceType<SlimNode> = Node;

export interface NodeFacts {
  hasControlPlane: boolean;
  controlPlaneHighlyAvailable: boolean;
  infraHighlyAvailable: boolean;
  controlPlaneArchitectures: string[];
  workloadArchitectures: string[];
  defaultArchitecture: string | undefined;
}

function watchKeeping(extraLabels: readonly string[]): Watch<SlimNode> {
  const kept = new Set([...Object.values(ROLES), ...extraLabels]);
  return {
    type: SlimNode,
    trim: ({ apiVersion, kind, metadata: { name, uid, resourceVersion, labels = {} }, status }) => ({
      apiVersion,
      kind,
      metadata: {
        name,
        uid,
        resourceVersion,
        labels: Object.fromEntries(Object.entries(labels).filter(([key]) => kept.has(key))),
      },
      status: { nodeInfo: { architecture: status?.nodeInfo?.architecture } },
    }),
  };
}

/** Keeps only roles and architectures: KubeVirt puts hundreds of labels on a node, and a heartbeat must start no pass. */
export const NODES: Watch<SlimNode> = watchKeeping([]);

let lastWatch: { keys: string; watch: Watch<SlimNode> } | undefined;

/** As `NODES`, with the labels that a placement selects by. The same labels give the same watch. */
export function nodesFor(placement: NodePlacement | undefined): Watch<SlimNode> {
  const labels = labelsRead(placement);
  if (labels.length === 0) return NODES;
  const keys = JSON.stringify(labels);
  if (lastWatch?.keys !== keys) lastWatch = { keys, watch: watchKeeping(labels) };
  return lastWatch.watch;
}

export function hasRole({ metadata }: SlimNode, role: keyof typeof ROLES): boolean {
  return metadata.labels?.[ROLES[role]] !== undefined;
}

/** How many nodes have each architecture, in the order of the names. */
function countArchitectures(nodes: readonly SlimNode[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of nodes.map(({ status }) => status?.nodeInfo?.architecture ?? '').sort())
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

export function nodeFacts(nodes: readonly SlimNode[], workloads?: NodePlacement): NodeFacts {
  const workers = nodes.filter((node) => hasRole(node, 'worker'));
  const controlPlane = nodes.filter((node) => hasRole(node, 'controlPlane') || hasRole(node, 'master'));
  const arbiter = nodes.some((node) => hasRole(node, 'arbiter'));
  const counts = countArchitectures(
    restricts(workloads) ? nodes.filter(({ metadata }) => admits(workloads, metadata)) : workers,
  );
  const controlPlaneArchitectures = [...countArchitectures(controlPlane).keys()];
  const [first = ''] = controlPlaneArchitectures;
  return {
    hasControlPlane: controlPlane.length > 0,
    controlPlaneHighlyAvailable: controlPlane.length >= (arbiter ? 2 : 3),
    infraHighlyAvailable: workers.length >= 2,
    controlPlaneArchitectures,
    workloadArchitectures: [...counts.keys()],
    defaultArchitecture: counts.has(first) ? first : [...counts].sort(([, a], [, b]) => b - a)[0]?.[0],
  };
}
