/** What became of calico-node's pods, by a watch's record. */
import { conditionOf, type LiveObject, type Pod } from '@operators/testing';
import type { History } from '../src/calico-upgrade/history.ts';

export const isNodePod = ({ metadata }: LiveObject): boolean => metadata.labels?.['k8s-app'] === 'calico-node';

export const isUp = (pod: LiveObject): boolean =>
  !pod.metadata.deletionTimestamp && conditionOf(pod, 'Ready')?.status === 'True';

export function mtuOf({ spec }: Pod): number {
  const env = spec.containers[0]?.env as { name: string; value?: string }[] | undefined;
  return Number(env?.find(({ name }) => name === 'FELIX_VXLANMTU')?.value);
}

export interface Turnover {
  /** The MTU of each pod that a node got, oldest first. */
  started: Record<string, number[]>;
  /** The nodes without a ready pod, at the moment when there were most. */
  mostDown: string[];
}

export function turnoverOf({ start, changes }: History, nodes: readonly string[]): Turnover {
  const pods = new Map((start.filter(isNodePod) as Pod[]).map((pod) => [pod.metadata.uid, pod]));
  const turnover: Turnover = { started: Object.fromEntries(nodes.map((node) => [node, []])), mostDown: [] };
  for (const { type, object } of changes) {
    const pod = object as Pod;
    if (!isNodePod(pod) || pod.spec.nodeName === undefined) continue;
    if (!pods.has(pod.metadata.uid)) turnover.started[pod.spec.nodeName]?.push(mtuOf(pod));
    if (type === 'DELETED') pods.delete(pod.metadata.uid);
    else pods.set(pod.metadata.uid, pod);
    const up = new Set([...pods.values()].filter(isUp).map(({ spec }) => spec.nodeName));
    const down = nodes.filter((node) => !up.has(node));
    if (down.length > turnover.mostDown.length) turnover.mostDown = down;
  }
  return turnover;
}
