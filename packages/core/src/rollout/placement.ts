/** Which nodes a DaemonSet's controller gives a pod. It acts on this at once, whatever the update strategy. */
import type { PodSpec, Toleration } from '../object/parts.ts';
import type { DaemonSet, Deployment, Node } from '../object/kinds.ts';

type Taint = NonNullable<NonNullable<Node['spec']>['taints']>[number];

interface Requirement {
  key: string;
  operator: string;
  values?: string[] | undefined;
}

export type Placement = Pick<PodSpec, 'nodeSelector' | 'tolerations'> & {
  terms?: { matchExpressions?: Requirement[] | undefined; matchFields?: Requirement[] | undefined }[] | undefined;
};

export function placementOf({ nodeSelector, tolerations, affinity }: Partial<PodSpec> = {}): Placement {
  const terms = affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  return { nodeSelector, tolerations, terms };
}

function meets({ operator, values = [] }: Requirement, value: string | undefined): boolean {
  if (value === undefined) return operator === 'NotIn' || operator === 'DoesNotExist';
  if (operator === 'In' || operator === 'NotIn') return values.includes(value) === (operator === 'In');
  if (operator === 'Gt') return Number(value) > Number(values[0]);
  if (operator === 'Lt') return Number(value) < Number(values[0]);
  return operator === 'Exists';
}

function tolerates({ key, operator, value = '', effect }: Toleration, taint: Taint): boolean {
  const isMeant = (!key || key === taint.key) && (!effect || effect === taint.effect);
  return isMeant && (operator === 'Exists' || value === (taint.value ?? ''));
}

/** Whether the node's pod stays, or with `isNew`, whether a node without one gets one. */
export function fits({ nodeSelector = {}, tolerations = [], terms }: Placement, node: Node, isNew = false): boolean {
  const { name, labels = {} } = node.metadata;
  const inTerm = ({ matchExpressions = [], matchFields = [] }: NonNullable<typeof terms>[number]): boolean =>
    matchExpressions.length + matchFields.length > 0 &&
    matchExpressions.every((one) => meets(one, Object.hasOwn(labels, one.key) ? labels[one.key] : undefined)) &&
    matchFields.every((one) => meets(one, name));
  // The controller adds tolerations of its own for the taints that tell of a node's condition.
  const taints = (node.spec?.taints ?? []).filter(
    ({ key, effect }) =>
      !key.startsWith('node.kubernetes.io/') && (effect === 'NoExecute' || (isNew && effect === 'NoSchedule')),
  );
  return (
    Object.entries(nodeSelector).every(([key, value]) => labels[key] === value) &&
    (terms?.some(inTerm) ?? true) &&
    taints.every((taint) => tolerations.some((toleration) => tolerates(toleration, taint)))
  );
}

/** Whether the workload's placement admits the node. A taint may spare a pod that is there already. */
export function runsOn(workload: DaemonSet | Deployment, node: Node, hasPod = false): boolean {
  return fits(placementOf(workload.spec?.template.spec), node, !hasPod);
}
