import {
  addOperandApis,
  type ControlPlane,
  FOREIGN_OPERANDS,
  type InstalledOperator,
  startHcoWebhook,
  startOperandStandIns,
} from '@operators/testing';

export interface DemoOperator {
  title: string;
  /** The nx project that builds the bundle. */
  project: string;
  /** Like `example`, a path from the workspace's root. */
  bundle: string;
  deployment: string;
  example?: string;
  /** The API path of the object whose `Available` condition tells that the installation works. */
  availableAt: string;
  /** Runs before any operator is installed. */
  prepare?: (plane: ControlPlane) => Promise<unknown>;
  /** Starts what must run beside the operator, before its example is applied. */
  accompany?: (plane: ControlPlane, installed: InstalledOperator, say: (line: string) => void) => Promise<void>;
  thingsToTry: { what: string; commands: string[] }[];
}

export const CDI: DemoOperator = {
  title: 'CDI',
  project: 'cdi-operator',
  bundle: 'apps/cdi-operator/dist/main.js',
  deployment: 'cdi-operator',
  // Its resource comes from HyperConverged, and a cluster takes only one.
  availableAt: '/apis/cdi.kubevirt.io/v1beta1/cdis/cdi-kubevirt-hyperconverged',
  thingsToTry: [
    {
      what: 'Delete a Deployment, and see it come back',
      commands: ['kubectl -n cdi delete deployment cdi-uploadproxy', 'node apps/cdi-operator/dist/main.js status'],
    },
  ],
};

export const CALICO: DemoOperator = {
  title: 'Calico',
  project: 'calico-operator',
  bundle: 'apps/calico-operator/dist/main.js',
  deployment: 'tigera-operator',
  example: 'apps/calico-operator/examples/installation.yaml',
  availableAt: '/apis/operator.tigera.io/v1/tigerastatuses/calico',
  thingsToTry: [
    {
      what: 'Preview a new MTU, without changing anything',
      commands: [
        "sed 's/calicoNetwork:/&\\n    mtu: 1400/' apps/calico-operator/examples/installation.yaml |",
        '  node apps/calico-operator/dist/main.js diff -f -',
      ],
    },
  ],
};

export const HCO: DemoOperator = {
  title: 'HyperConverged',
  project: 'hco-operator',
  bundle: 'apps/hco-operator/dist/main.js',
  deployment: 'hyperconverged-cluster-operator',
  example: 'apps/hco-operator/examples/hyperconverged.yaml',
  availableAt:
    '/apis/hco.kubevirt.io/v1beta1/namespaces/kubevirt-hyperconverged/hyperconvergeds/kubevirt-hyperconverged',
  prepare: (plane) => addOperandApis(plane),
  async accompany(plane, installed, say) {
    const standIns = startOperandStandIns(plane, { env: installed.env });
    plane.signal.addEventListener('abort', () => standIns.stop());
    await startHcoWebhook(plane, installed);
    say(`HyperConverged: CDI's operator is the real one. Stand-ins report for ${FOREIGN_OPERANDS.join(', ')}.`);
  },
  thingsToTry: [],
};

export const OPERATORS: DemoOperator[] = [CDI, CALICO, HCO];
