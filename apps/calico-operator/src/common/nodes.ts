import { identityOf, type KubeObject, Node, type View, type Watch } from '@operators/core';
import type { Provider } from '../api/installation.ts';
import { MOVE_LABEL } from './manifest/marks.ts';

/** All that is kept of a Node. A heartbeat changes none of it, and so starts no pass. */
export interface NodeSummary extends KubeObject {
  /** What the node counts as when Typha is scaled. */
  countsAs?: 'linux' | 'other' | undefined;
  /** The platform that the node's labels or provider ID point to. */
  provider?: Provider | undefined;
  addresses?: string[] | undefined;
  /** Whether it keeps off a pod that tolerates only {@link BOOTSTRAP_TAINTS}. */
  isReserved?: true | undefined;
  hasMoveLabel?: true | undefined;
}

function providerOf({ metadata: { labels = {} }, spec }: Node): Provider | undefined {
  const hasLabel = (prefix: string): boolean => Object.keys(labels).some((key) => key.startsWith(prefix));
  if (hasLabel('cloud.google.com/gke-')) return 'GKE';
  if (hasLabel('node-role.kubernetes.io/master') && hasLabel('com.docker.ucp')) return 'DockerEnterprise';
  return spec?.providerID?.startsWith('kind://') ? 'Kind' : undefined;
}

/** Those of a control plane, and of a node that is starting. */
export const BOOTSTRAP_TAINTS: readonly string[] =
  `node-role.kubernetes.io/master node-role.kubernetes.io/control-plane node.kubernetes.io/not-ready
  node.kubernetes.io/network-unavailable node.cloudprovider.kubernetes.io/uninitialized`.split(/\s+/);

/** Kubernetes' own taints come and go with a node's health, and would start a pass each time. */
const reserves = ({ key, effect }: { key: string; effect: string }): boolean =>
  effect !== 'PreferNoSchedule' && !key.startsWith('node.kubernetes.io/') && !BOOTSTRAP_TAINTS.includes(key);

function summarize(object: NodeSummary): NodeSummary {
  if ('countsAs' in object) return object;
  const node = object as Node;
  const { labels = {} } = node.metadata;
  const virtual = 'kubernetes.azure.com/cluster' in labels && labels.type === 'virtual-kubelet';
  const system = labels['kubernetes.io/os'] === 'linux' ? 'linux' : 'other';
  return {
    ...identityOf(node),
    countsAs: virtual || node.spec?.unschedulable ? undefined : system,
    provider: providerOf(node),
    ...(node.spec?.taints?.some(reserves) && { isReserved: true }),
    ...(MOVE_LABEL in labels && { hasMoveLabel: true }),
    addresses: node.status?.addresses?.filter(({ type }) => type.endsWith('IP')).map(({ address }) => address),
  };
}

export const NODES: Watch<NodeSummary> = { type: Node, trim: summarize };

/** `render` reads whole Nodes from a file, so each is summarized here if the cache has not done it. */
export async function listNodes(view: View): Promise<NodeSummary[]> {
  return (await view.list(NODES)).map(summarize);
}
