import type { Amendment } from '@operators/core';
import { hasRole, ROLES, SlimNode } from '../../../common/nodes.ts';

const LABEL_VALUE = 'set-to-allow-kubevirt-deployment';

/** A hosted control plane has no nodes, and KubeVirt's operator runs only on nodes labelled as the control plane. */
export function hostedNodeLabels(nodes: readonly SlimNode[]): Amendment[] {
  const hasOldLabel = ({ metadata }: SlimNode): boolean => metadata.labels?.[ROLES.controlPlane] === LABEL_VALUE;
  const isPureWorker = (node: SlimNode): boolean =>
    hasRole(node, 'worker') && !hasRole(node, 'master') && (hasOldLabel(node) || !hasRole(node, 'controlPlane'));
  const edit: Amendment['edit'] = ({ metadata }) => {
    metadata.labels = { ...metadata.labels, [ROLES.kubevirtControlPlane]: LABEL_VALUE };
    Reflect.deleteProperty(metadata.labels, ROLES.controlPlane);
  };
  return nodes
    .filter(
      (node) =>
        isPureWorker(node) && (hasOldLabel(node) || node.metadata.labels?.[ROLES.kubevirtControlPlane] !== LABEL_VALUE),
    )
    .map(({ metadata: { name } }) => ({ type: SlimNode, name, via: 'patch', edit }));
}
