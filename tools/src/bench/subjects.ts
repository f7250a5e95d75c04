import { addOperandApis, FOREIGN_OPERANDS } from '@operators/testing';
import { CALICO, CDI, type DemoOperator, HCO } from '../demo/operators.ts';

/** An object to damage, and the field of its spec that is changed. */
export interface Victim {
  path: string;
  field: string;
  value: unknown;
}

export interface Subject extends DemoOperator {
  victim: Victim;
  /** Also measure it in a cluster of many Nodes. */
  readsNodes?: boolean;
  /** The path of its DaemonSet, to also measure it with a pod on each of many nodes. */
  daemonSet?: string;
}

const scaled = (namespace: string, name: string): Victim => ({
  path: `/apis/apps/v1/namespaces/${namespace}/deployments/${name}`,
  field: 'replicas',
  value: 7,
});

export const CALICO_SUBJECT: Subject = {
  ...CALICO,
  victim: scaled('calico-system', 'calico-kube-controllers'),
  readsNodes: true,
  daemonSet: '/apis/apps/v1/namespaces/calico-system/daemonsets/calico-node',
};

export const SUBJECTS: Subject[] = [
  { ...CDI, example: 'apps/cdi-operator/examples/cdi.yaml', victim: scaled('cdi', 'cdi-uploadproxy') },
  CALICO_SUBJECT,
  {
    ...HCO,
    // Alone: nothing answers for its operands, so every request in the log is its own.
    prepare: (plane) => addOperandApis(plane, [...FOREIGN_OPERANDS, 'CDI']),
    victim: {
      path: '/apis/cdi.kubevirt.io/v1beta1/cdis/cdi-kubevirt-hyperconverged',
      field: 'uninstallStrategy',
      value: 'RemoveWorkloads',
    },
  },
];
