import type { KubeObject, LiveObject } from '../api/objects.ts';
import type { Pod } from './pod-status.ts';

export function nodeObject(name: string, labels: Record<string, string>): KubeObject {
  const allLabels = {
    'kubernetes.io/hostname': name,
    'kubernetes.io/os': 'linux',
    'kubernetes.io/arch': 'amd64',
    'node-role.kubernetes.io/worker': '',
    ...labels,
  };
  return {
    metadata: { name, labels: allLabels },
    status: {
      conditions: [{ type: 'Ready', status: 'True', reason: 'KubeletReady' }],
      nodeInfo: { operatingSystem: allLabels['kubernetes.io/os'], architecture: allLabels['kubernetes.io/arch'] },
    },
  };
}

/** A DaemonSet's pod goes to the node it is meant for. Any other prefers its `nodeSelector`, but is never left out. */
export function chooseNode({ metadata, spec }: Pod, nodes: LiveObject[]): string | undefined {
  const required = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  const pinned = required?.nodeSelectorTerms[0]?.matchFields?.find(({ operator }) => operator === 'In')?.values[0];
  if (pinned !== undefined) return pinned;
  const selector = Object.entries(spec.nodeSelector ?? {});
  const matching = nodes.filter((node) => selector.every(([key, value]) => node.metadata.labels?.[key] === value));
  const candidates = matching.length > 0 ? matching : nodes;
  return candidates[Number.parseInt(metadata.uid.slice(0, 8), 16) % candidates.length]?.metadata.name;
}
