/** What must hold during a move from the classic manifest and on its way back, judged after every single change. */
import { isDeepStrictEqual } from 'node:util';
import type { LiveObject, WatchEvent } from '@operators/testing';
import type { History } from '../../src/calico-upgrade/history.ts';
import { isNodePod, isUp, turnoverOf } from '../node-pods.ts';
import { appOf, CONTROLLERS, type Layout, namesOfNodes, NODE, NODES, OLD, OWN, PODS, TYPHA } from './cluster.ts';

/** The collections whose history is judged. */
export const COLLECTIONS: readonly string[] = [
  PODS,
  NODES,
  '/apis/apps/v1/daemonsets',
  '/apis/apps/v1/deployments',
  `/api/v1/namespaces/${OLD}/serviceaccounts`,
  `/api/v1/namespaces/${OLD}/services`,
  '/apis/rbac.authorization.k8s.io/v1/clusterroles',
  '/apis/rbac.authorization.k8s.io/v1/clusterrolebindings',
  '/apis/operator.tigera.io/v1/installations',
];

const LABEL = 'projectcalico.org/operator-node-migration';
/** Once to change sides, and once to lose the rule that placed it. */
const MOST_RESTARTS = 2;
/** What the manifest's calico-node and its CNI plugin need, beside Typha's pods. */
const RELIED_ON = /^((ClusterRole|ClusterRoleBinding|ServiceAccount) calico-(node|cni-plugin)|Service calico-typha)$/;

type Cluster = readonly LiveObject[];

interface Placement {
  nodeSelector?: Record<string, string>;
  affinity?: {
    nodeAffinity?: {
      requiredDuringSchedulingIgnoredDuringExecution?: {
        nodeSelectorTerms: { matchExpressions?: { key: string; operator: string; values: string[] }[] }[];
      };
    };
  };
}

const find = (cluster: Cluster, kind: string, name: string, namespace?: string): LiveObject | undefined =>
  cluster.find((one) => one.kind === kind && one.metadata.name === name && one.metadata.namespace === namespace);

const podsOf = (cluster: Cluster, app: string, namespace: string): LiveObject[] =>
  cluster.filter((one) => one.kind === 'Pod' && appOf(one) === app && one.metadata.namespace === namespace);

export const labelOf = (node: LiveObject | undefined): string | undefined => node?.metadata.labels?.[LABEL];
const hasMoved = (node: LiveObject | undefined): boolean => labelOf(node) === 'migrated';

/** Whether the DaemonSet's controller is told to put a pod there. Only the move's label differs between the nodes. */
function isGiven(daemonSet: LiveObject | undefined, node: LiveObject): boolean {
  if (!daemonSet) return false;
  const { nodeSelector, affinity } = (daemonSet.spec?.template as { spec: Placement }).spec;
  const terms = affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? [{}];
  const admits = terms.some(({ matchExpressions = [] }) =>
    matchExpressions.every(
      ({ key, operator, values }) => key !== LABEL || values.includes(labelOf(node) ?? '') === (operator === 'In'),
    ),
  );
  return admits && [undefined, labelOf(node)].includes(nodeSelector?.[LABEL]);
}

function faultsOfNode(cluster: Cluster, node: LiveObject, { typha }: Layout): (string | false)[] {
  const { name } = node.metadata;
  const runs = (side: string): boolean =>
    podsOf(cluster, NODE, side).some((pod) => pod.spec?.nodeName === name && isUp(pod));
  const given = [OLD, OWN].filter((side) => isGiven(find(cluster, 'DaemonSet', NODE, side), node));
  const lacksTypha = typha && !hasMoved(node) && runs(OLD) && !podsOf(cluster, TYPHA, OLD).some(isUp);
  return [
    given.length === 2 && `both DaemonSets selected ${name}`,
    given.length === 0 && `neither DaemonSet selected ${name}`,
    runs(OLD) && runs(OWN) && `both calico-nodes were ready on ${name}`,
    lacksTypha && `${name} ran the manifest's calico-node, and the manifest had no ready Typha`,
  ];
}

/** What must hold at every moment. */
function standingFaults(cluster: Cluster, layout: Layout): (string | false)[] {
  const onBothSides = (holds: (side: string) => unknown): boolean => [OLD, OWN].every(holds);
  return [
    ...cluster.filter(({ kind }) => kind === 'Node').flatMap((node) => faultsOfNode(cluster, node, layout)),
    onBothSides((side) => find(cluster, 'Deployment', CONTROLLERS, side)) && 'both kube-controllers had a Deployment',
    onBothSides((side) => podsOf(cluster, CONTROLLERS, side).some(isUp)) && 'both kube-controllers were ready',
  ];
}

/** What this change must not be, in the cluster as it stood before. `everMoved` names the nodes that have had the label. */
function changeFaults(
  cluster: Cluster,
  { type, object }: WatchEvent,
  everMoved: ReadonlySet<unknown>,
  { nodes }: Layout,
): (string | false)[] {
  const { kind = '', metadata, spec } = object;
  const before = cluster.find((one) => one.metadata.uid === metadata.uid);
  const isOldPod = kind === 'Pod' && isNodePod(object) && metadata.namespace === OLD;
  const ends = type === 'DELETED' || metadata.deletionTimestamp !== undefined;
  const moves = kind === 'Node' && hasMoved(object) && !hasMoved(before);
  const typhas = [OLD, OWN].map((side) => Number(find(cluster, 'Deployment', TYPHA, side)?.spec?.replicas ?? 0));
  const id = `${kind} ${metadata.name}`;
  return [
    isOldPod && ends && !everMoved.has(spec?.nodeName) && `${String(spec?.nodeName)} lost its pod before it had moved`,
    RELIED_ON.test(id) && podsOf(cluster, NODE, OLD).length > 0 && `${id} changed under the manifest's calico-node`,
    // A lone node has room for one Typha only after it has moved.
    moves &&
      nodes > 1 &&
      typhas.reduce((a, b) => a + b) > nodes &&
      `${metadata.name} moved while the Typhas wanted ${typhas.join(' and ')} of ${nodes} nodes`,
    kind === 'Installation' && !isDeepStrictEqual(before?.spec, spec) && 'the spec was written',
  ];
}

export interface Verdict {
  faults: string[];
  /** The most new calico-node pods that any node got. */
  restarts: number;
}

export function judgeMove(history: History, layout: Layout): Verdict {
  const live = new Map(history.start.map((object) => [object.metadata.uid, object]));
  const everMoved = new Set(history.start.filter(hasMoved).map(({ metadata }) => metadata.name));
  const faults: (string | false)[] = [];
  for (const change of history.changes) {
    const { type, object } = change;
    faults.push(...changeFaults([...live.values()], change, everMoved, layout));
    if (type === 'DELETED') live.delete(object.metadata.uid);
    else live.set(object.metadata.uid, object);
    if (hasMoved(object)) everMoved.add(object.metadata.name);
    faults.push(...standingFaults([...live.values()], layout));
  }
  const pods = {
    start: history.start.filter(({ kind }) => kind === 'Pod'),
    changes: history.changes.filter(({ object }) => object.kind === 'Pod'),
  };
  const { started, mostDown } = turnoverOf(pods, namesOfNodes(layout));
  faults.push(mostDown.length > 1 && `these were down at once: ${mostDown.join(', ')}`);
  for (const [node, { length }] of Object.entries(started))
    faults.push(length > MOST_RESTARTS && `${node} got ${length} new pods`);
  return {
    faults: [...new Set(faults)].filter((fault) => fault !== false),
    restarts: Math.max(...Object.values(started).map(({ length }) => length)),
  };
}
