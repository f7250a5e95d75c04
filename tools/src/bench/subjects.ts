import { type DemoOperator, OPERATORS } from '../demo/operators.ts';

/** An object to damage, and the field of its spec that is changed. */
export interface Victim {
  path: string;
  field: string;
  value: unknown;
}

export interface Subject extends DemoOperator {
  victim: Victim;
  /** Whether its memory could grow with the cluster's Nodes. */
  readsNodes?: boolean;
}

const scaled = (namespace: string, name: string): Victim => ({
  path: `/apis/apps/v1/namespaces/${namespace}/deployments/${name}`,
  field: 'replicas',
  value: 7,
});

const ROWS: Record<string, Pick<Subject, 'victim' | 'readsNodes'>> = {
  'cdi-operator': { victim: scaled('cdi', 'cdi-uploadproxy') },
  'calico-operator': { victim: scaled('calico-system', 'calico-kube-controllers'), readsNodes: true },
  'hco-operator': {
    victim: {
      path: '/apis/cdi.kubevirt.io/v1beta1/cdis/cdi-kubevirt-hyperconverged',
      field: 'uninstallStrategy',
      value: 'RemoveWorkloads',
    },
    readsNodes: true,
  },
};

export const SUBJECTS: Subject[] = OPERATORS.flatMap((operator) => {
  const row = ROWS[operator.project];
  return row ? [{ ...operator, ...row }] : [];
});
