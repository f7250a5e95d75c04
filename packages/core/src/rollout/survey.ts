/** Reads how each node stands. Pods and nodes are watched only while a rollout needs them. */
import type { View } from '../cache/view.ts';
import { findCondition } from '../object/conditions.ts';
import { equal } from '../object/json.ts';
import { type DaemonSet, Node, Pod } from '../object/kinds.ts';
import { controllerOf, identityOf, isTerminating } from '../object/meta.ts';
import type { StringMap } from '../object/types.ts';
import { essentialsOfPod } from '../status/pods.ts';
import { fits, placementOf } from './placement.ts';
import { certificatesOf, type Marks, templateOf } from './revision.ts';

export interface PodSummary extends Pod {
  node: string | undefined;
  owner: string | undefined;
  /** Absent while it is not ready. */
  readySince: number | undefined;
  restarts: number;
  /** Whether its init containers have run more than once. */
  hasStartedAgain: boolean;
}

/** One node that has a pod of the DaemonSet, or should have. */
export interface Slot {
  name: string;
  node: Node;
  /** Absent while it has none, or only one that is stopping. */
  pod: PodSummary | undefined;
  isStopping: boolean;
  isReachable: boolean;
  /** Whether its pod has been ready for `minReadySeconds`. */
  isReady: boolean;
  stamp: string | undefined;
  hasOldCertificates: boolean;
}

/** A preview may list pods that no cache has cut down, so this is asked of every pod again. */
function summarizePod(pod: Pod): PodSummary {
  if (pod.restarts !== undefined) return pod as PodSummary;
  const { spec, status, metadata } = pod;
  const essentials = essentialsOfPod(pod);
  const ready = findCondition(pod, 'Ready');
  const containers = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])];
  return {
    ...essentials,
    metadata: { ...essentials.metadata, annotations: metadata.annotations },
    // Until the scheduler binds it, the affinity that the controller gave it names its node.
    node: spec?.nodeName ?? placementOf(spec).terms?.[0]?.matchFields?.[0]?.values?.[0],
    owner: controllerOf(pod)?.uid,
    readySince: ready?.status === 'True' ? Date.parse(ready.lastTransitionTime ?? '') || 0 : undefined,
    hasStartedAgain: status?.initContainerStatuses?.some(({ restartCount }) => restartCount > 0) ?? false,
    restarts: containers.reduce((sum, { restartCount }) => sum + restartCount, 0),
  };
}

/** A DaemonSet's pod on each node, by the node's name. One that is stopping counts only where there is no other. */
export async function podsByNode(view: View, live: DaemonSet): Promise<Map<string | undefined, PodSummary>> {
  const { namespace, uid } = live.metadata;
  const labels = live.spec?.selector.matchLabels ?? {};
  const podOn = new Map<string | undefined, PodSummary>();
  for (const pod of (await view.list<Pod>({ type: Pod, namespace, labels, trim: summarizePod })).map(summarizePod))
    if (pod.owner === uid && !(isTerminating(pod) && podOn.has(pod.node))) podOn.set(pod.node, pod);
  return podOn;
}

/** A node that is merely not ready is still judged, as a bad change to its network can be the cause. */
const isSilent = (node: Node): boolean =>
  node.status !== undefined && findCondition(node, 'Ready')?.status === 'Unknown';

function summarizeNode(node: Node): Node {
  const identity = identityOf(node);
  return {
    ...identity,
    metadata: { ...identity.metadata, labels: node.metadata.labels },
    spec: { taints: node.spec?.taints },
    ...(isSilent(node) && { status: { conditions: [{ type: 'Ready', status: 'Unknown' }] } }),
  };
}

const NODES = { type: Node, trim: summarizeNode };

export const listNodes = (view: View): Promise<Node[]> => view.list(NODES);

function isReachable(node: Node): boolean {
  return !isSilent(node) && !node.spec?.taints?.some(({ key }) => key === 'node.kubernetes.io/unreachable');
}

export interface Survey {
  slots: Slot[];
  /** When the next pod will have been ready for long enough. */
  wakeAt: number;
}

interface Questions {
  marks: Marks;
  certificates: StringMap;
  /** The nodes that are between two pods, as far as we know. */
  awaited: ReadonlySet<string>;
  now: number;
}

/** The nodes that have a pod or should have. The controller says only how many lack one, so which is worked out here. */
function nodesOf(
  live: DaemonSet,
  nodes: readonly Node[],
  podOn: ReadonlyMap<string | undefined, Pod>,
  awaited: Questions['awaited'],
): Node[] {
  const placement = placementOf(templateOf(live).spec);
  const bare = nodes.filter((node) => !podOn.has(node.metadata.name));
  const { known = [], others = [] } = Object.groupBy(
    bare.filter((node) => fits(placement, node, true)),
    ({ metadata }) => (awaited.has(metadata.name) ? 'known' : 'others'),
  );
  const missing = (live.status?.desiredNumberScheduled ?? 0) - (nodes.length - bare.length) - known.length;
  const lacking = new Set([...known, ...others.slice(0, Math.max(0, missing))]);
  return nodes.filter((node) => podOn.has(node.metadata.name) || lacking.has(node));
}

export async function survey(
  view: View,
  live: DaemonSet,
  { marks, certificates, awaited, now }: Questions,
): Promise<Survey> {
  const [nodes, podOn] = await Promise.all([listNodes(view), podsByNode(view, live)]);

  // The cache holds the equal annotations of many pods once, so each set is compared once.
  const verdicts = new Map<StringMap | undefined, boolean>();
  const hasOld = (pod: PodSummary): boolean => {
    const verdict = verdicts.get(pod.metadata.annotations) ?? !equal(certificatesOf(pod, marks), certificates);
    verdicts.set(pod.metadata.annotations, verdict);
    return verdict;
  };
  const minReadyMs = (live.spec?.minReadySeconds ?? 0) * 1000;
  const result: Survey = { slots: [], wakeAt: Infinity };
  for (const node of nodesOf(live, nodes, podOn, awaited)) {
    const { name } = node.metadata;
    const found = podOn.get(name);
    const pod = found && !isTerminating(found) ? found : undefined;
    const readyAt = pod?.readySince === undefined ? Infinity : minReadyMs && pod.readySince + minReadyMs;
    if (readyAt > now) result.wakeAt = Math.min(result.wakeAt, readyAt);
    result.slots.push({
      name,
      node,
      pod,
      isStopping: found !== pod,
      isReachable: isReachable(node),
      isReady: readyAt <= now,
      stamp: pod?.metadata.annotations?.[marks.stamp],
      hasOldCertificates: pod !== undefined && hasOld(pod),
    });
  }
  return result;
}
