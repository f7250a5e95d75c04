/** What a move from the classic manifest writes on nodes and on the manifest's workloads, and how it is undone. Pure. */
import { copy, isObject, parseJson } from '@operators/core';
import type { DaemonSet, Deployment, KubeObject, Locator, PodSpec, Workload } from '@operators/core';
import { CNI_PLUGIN, KUBE_CONTROLLERS, NODE, PREFIX, TYPHA } from '../../names.ts';

export const MANIFEST_NAMESPACE = 'kube-system';
export const inManifest = (name: string): Locator => ({ name, namespace: MANIFEST_NAMESPACE });
/** The manifest's service accounts. Its ClusterRoles and bindings have their names, as do the operator's. */
export const ACCOUNTS: readonly string[] = [NODE, CNI_PLUGIN, KUBE_CONTROLLERS];
/** Some installers run this beside the manifest, and it would undo any scaling of ours. */
export const TYPHA_AUTOSCALER = `${TYPHA}-horizontal-autoscaler`;

export const MOVE_LABEL = 'projectcalico.org/operator-node-migration';
/** On a node that runs the operator's calico-node. */
export const MOVED = 'migrated';
/** On the other nodes, in a move that the Go operator began. */
export const NOT_MOVED = 'pre-operator';
/** On a workload of the manifest's: the fields that the move has changed, as they were. */
const BEFORE = `${PREFIX}/before-migration`;

interface Before {
  affinity?: PodSpec['affinity'];
  updateStrategy?: NonNullable<DaemonSet['spec']>['updateStrategy'];
  replicas?: number;
}

function beforeOf({ metadata }: KubeObject): Before | undefined {
  const before = parseJson(metadata.annotations?.[BEFORE]);
  return isObject(before) ? before : undefined;
}

function remember(object: KubeObject, before: Before): void {
  object.metadata.annotations = { ...object.metadata.annotations, [BEFORE]: JSON.stringify(before) };
}

/** Whether the DaemonSet's pods are placed by the label, as ours are during the move. */
export function selectsByLabel(daemonSet: DaemonSet | undefined): boolean {
  return daemonSet?.spec?.template.spec?.nodeSelector?.[MOVE_LABEL] !== undefined;
}

/** Whether the manifest's DaemonSet keeps off the nodes that have moved. */
export function isConfined(daemonSet: DaemonSet): boolean {
  const required =
    daemonSet.spec?.template.spec?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  const byAffinity = required?.nodeSelectorTerms.every(({ matchExpressions = [] }) =>
    matchExpressions.some(({ key }) => key === MOVE_LABEL),
  );
  return selectsByLabel(daemonSet) || byAffinity === true;
}

/**
 * Keeps the manifest's DaemonSet off the nodes that have moved, and restarts none of its pods. A selector would need a
 * label on every other node, and cost a pod wherever the DaemonSet's controller saw that label late.
 */
export function confine(daemonSet: DaemonSet): void {
  const { spec } = daemonSet;
  const pod = spec?.template.spec;
  if (!spec || !pod || selectsByLabel(daemonSet)) return;
  const before = beforeOf(daemonSet) ?? { affinity: pod.affinity, updateStrategy: spec.updateStrategy };
  remember(daemonSet, before);
  const { nodeAffinity } = before.affinity ?? {};
  const terms = nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? [{}];
  const nodeSelectorTerms = terms.map((term) => ({
    ...term,
    matchExpressions: [...(term.matchExpressions ?? []), { key: MOVE_LABEL, operator: 'NotIn', values: [MOVED] }],
  }));
  pod.affinity = {
    ...before.affinity,
    nodeAffinity: { ...nodeAffinity, requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } },
  };
  spec.updateStrategy = { ...spec.updateStrategy, type: 'OnDelete' };
}

export function scale(deployment: Deployment, replicas: number): void {
  if (!deployment.spec || deployment.spec.replicas === replicas) return;
  remember(deployment, beforeOf(deployment) ?? { replicas: deployment.spec.replicas });
  deployment.spec.replicas = replicas;
}

/** Undoes `confine` or `scale`, and the Go operator's selector. */
export function putBack(workload: Workload): void {
  const before = beforeOf(workload);
  const { metadata, spec } = workload;
  const pod = spec?.template.spec;
  if (pod?.nodeSelector) Reflect.deleteProperty(pod.nodeSelector, MOVE_LABEL);
  if (!before || !spec || !pod) return;
  Reflect.deleteProperty(metadata.annotations ?? {}, BEFORE);
  const { affinity, ...fields } = before;
  if (fields.replicas === undefined) pod.affinity = affinity;
  Object.assign(spec, fields);
}

export function asItWas<T extends Workload>(workload: T): T {
  const draft = copy(workload);
  putBack(draft);
  return copy(draft);
}
