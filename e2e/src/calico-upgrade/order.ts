/** The order that an upgrade of Calico must keep, judged after every single change that the cluster took. */
import { conditionOf, type LiveObject } from '@operators/testing';
import { isRolledOut } from '../rolled-out.ts';
import type { History } from './history.ts';

export interface Releases {
  from: string;
  to: string;
}

/** The collections whose history is judged. */
export const COLLECTIONS: readonly string[] = [
  '/api/v1/namespaces/calico-system/pods',
  '/apis/apps/v1/namespaces/calico-system/daemonsets',
  '/apis/apps/v1/namespaces/calico-system/deployments',
  '/apis/apiextensions.k8s.io/v1/customresourcedefinitions',
  '/apis/operator.tigera.io/v1/installations',
];

const NODE = 'calico-node';
const TYPHA = 'calico-typha';
const VERSION = 'status.calicoVersion';

type Cluster = readonly LiveObject[];

interface PodSpec {
  containers: { image: string }[];
}

const isWorkload = ({ kind }: LiveObject): boolean => kind === 'DaemonSet' || kind === 'Deployment';

/** The release that a pod runs, a workload's template names, or the Installation reports. */
export function releaseOf({ kind, spec, status }: LiveObject): unknown {
  if (kind === 'Installation') return status?.calicoVersion;
  const pod = (spec?.template as { spec: PodSpec } | undefined)?.spec ?? (spec as Partial<PodSpec> | undefined);
  return pod?.containers?.[0]?.image.replace(/.*:/, '');
}

const podsOf = (cluster: Cluster, name: string): LiveObject[] =>
  cluster.filter(({ kind, metadata }) => kind === 'Pod' && metadata.labels?.['k8s-app'] === name);

/** The workloads that must have rolled out before this object moves to the new release. */
function predecessors({ kind, metadata: { name } }: LiveObject, cluster: Cluster): LiveObject[] {
  const workloads = cluster.filter(isWorkload);
  if (kind === 'Installation') return workloads;
  const names = name === NODE ? [] : name === TYPHA ? [NODE] : [NODE, TYPHA];
  return workloads.filter(({ metadata }) => names.includes(metadata.name));
}

/** What must hold at every moment. A pod that is being deleted still runs, but no longer counts as ready. */
function standingFaults(cluster: Cluster, nodes: number, { from, to }: Releases): string[] {
  const runs = (name: string, release: string) => podsOf(cluster, name).some((pod) => releaseOf(pod) === release);
  const ready = podsOf(cluster, NODE).filter(
    (pod) => pod.metadata.deletionTimestamp === undefined && conditionOf(pod, 'Ready')?.status === 'True',
  ).length;
  return [
    ...(ready < nodes - 1 ? [`only ${ready} of ${nodes} ${NODE} pods were ready`] : []),
    ...(runs(TYPHA, to) && runs(NODE, from) ? [`a Typha of ${to} ran beside a ${NODE} of ${from}`] : []),
  ];
}

export interface Verdict {
  /** What went to the new release, in order. */
  moves: string[];
  faults: string[];
}

export function judgeOrder({ start, changes }: History, releases: Releases): Verdict {
  const objects = new Map(start.map((object) => [object.metadata.uid, object]));
  const nodes = podsOf(start, NODE).length;
  const isNew = (object: LiveObject): boolean => releaseOf(object) === releases.to;
  const [moves, faults]: [string[], string[]] = [[], []];

  for (const { type, object } of changes) {
    const { uid, name, generation } = object.metadata;
    const before = objects.get(uid);
    if (type === 'DELETED') objects.delete(uid);
    else objects.set(uid, object);
    const cluster = [...objects.values()];
    faults.push(...standingFaults(cluster, nodes, releases));

    if (object.kind === 'CustomResourceDefinition') {
      if (moves.length > 0 && generation !== before?.metadata.generation) faults.push(`CRD ${name} came after ${NODE}`);
    } else if (object.kind !== 'Pod' && isNew(object) !== (before !== undefined && isNew(before))) {
      const what = object.kind === 'Installation' ? VERSION : name;
      moves.push(what);
      if (!isNew(object)) faults.push(`${what} went back`);
      for (const { metadata } of predecessors(object, cluster).filter((one) => !isNew(one) || !isRolledOut(one)))
        faults.push(`${what} moved before ${metadata.name} had rolled out`);
    }
  }

  const expected = [...start.filter(isWorkload).map(({ metadata }) => metadata.name), NODE, TYPHA, VERSION];
  faults.push(...expected.filter((what) => !moves.includes(what)).map((what) => `${what} never moved`));
  return { moves, faults: [...new Set(faults)] };
}
