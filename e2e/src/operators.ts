/** The operators under test, and where to look for each. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseObjects } from '@operators/testing';
import { execute, type Ref } from './kubectl.ts';

interface Images {
  operators: Partial<Record<string, { first: string; next: string }>>;
  /** One of the two, as the operands are real or not. */
  helper?: string;
  standIn?: string;
}

export interface Drift {
  target: Ref;
  patch: object;
  /** A JSONPath of what the patch changes. */
  path: string;
}

export interface Operator {
  name: string;
  namespace: string;
  /** Its service account has the same name. */
  deployment: string;
  lease: string;
  /** The command that upstream's Deployment calls. */
  command: string;
  /** The example's main resource. */
  resource: Ref;
  /** Its file in the app's `examples`. */
  example: string;
  /** What it makes and keeps without a resource, some time after it has taken its lease. */
  keeps: Ref[];
  /** Something that it deploys. */
  operand: Ref;
  /** Changes that it must undo. The first disturbs no pod. */
  drifts: [Drift, ...Drift[]];
  /** Where its operands' pods run. */
  operandNamespace: string;
  hostNetwork?: boolean;
  /** Matches the inventory of a cluster that has it, or another operator of its kind, already. */
  traces: RegExp;
}

if (process.env.E2E_IMAGES === undefined) throw new Error('Start the suite with "npm run e2e".');
export const IMAGES: Images = JSON.parse(process.env.E2E_IMAGES) as Images;
export const REAL_OPERANDS: boolean = IMAGES.standIn === undefined;

const misdirected = (namespace: string, name: string, label: string): Drift => ({
  target: { type: 'service', name, namespace },
  patch: { spec: { selector: { [label]: 'none' } } },
  path: '{.spec.selector}',
});

const misplaced = (target: Ref): Drift => ({
  target,
  patch: { spec: { template: { spec: { nodeSelector: { 'kubernetes.io/os': 'none' } } } } },
  path: '{.spec.template.spec.nodeSelector}',
});

const HYPERCONVERGED = 'kubevirt-hyperconverged';
const KUBE_CONTROLLERS = { type: 'deployment', name: 'calico-kube-controllers', namespace: 'calico-system' };
const UPLOAD_PROXY = { type: 'deployment', name: 'cdi-uploadproxy', namespace: 'cdi' };
const KUBEVIRT = { type: 'kubevirts.kubevirt.io', name: `kubevirt-${HYPERCONVERGED}`, namespace: HYPERCONVERGED };

export const CALICO: Operator = {
  name: 'calico-operator',
  namespace: 'tigera-operator',
  deployment: 'tigera-operator',
  lease: 'operator-lock',
  command: 'operator',
  resource: { type: 'installations.operator.tigera.io', name: 'default' },
  example: 'installation.yaml',
  keeps: [{ type: 'tigerastatus', name: 'network' }],
  operand: KUBE_CONTROLLERS,
  drifts: [misdirected('calico-system', 'calico-typha', 'k8s-app'), misplaced(KUBE_CONTROLLERS)],
  operandNamespace: 'calico-system',
  hostNetwork: true,
  traces: /calico|tigera/,
};

export const CDI: Operator = {
  name: 'cdi-operator',
  namespace: 'cdi',
  deployment: 'cdi-operator',
  lease: 'cdi-operator-leader-election-helper',
  command: 'cdi-operator',
  resource: { type: 'cdis.cdi.kubevirt.io', name: 'cdi' },
  example: 'cdi.yaml',
  keeps: [],
  operand: UPLOAD_PROXY,
  drifts: [misdirected('cdi', 'cdi-uploadproxy', 'cdi.kubevirt.io'), misplaced(UPLOAD_PROXY)],
  operandNamespace: 'cdi',
  traces: / cdi$|cdi\.kubevirt\.io/,
};

/** It outlasts HCO, for the sake of the other operators. */
export const HCO_PRIORITY_CLASS: Ref = { type: 'priorityclass', name: 'kubevirt-cluster-critical' };

export const HCO: Operator = {
  name: 'hco-operator',
  namespace: HYPERCONVERGED,
  deployment: 'hyperconverged-cluster-operator',
  lease: 'hyperconverged-cluster-operator-lock',
  command: 'hyperconverged-cluster-operator',
  resource: { type: 'hyperconvergeds.v1beta1.hco.kubevirt.io', name: HYPERCONVERGED, namespace: HYPERCONVERGED },
  example: 'hyperconverged.yaml',
  keeps: [
    HCO_PRIORITY_CLASS,
    { type: 'validatingadmissionpolicy', name: 'hyperconverged-namespace-policy' },
    { type: 'validatingadmissionpolicybinding', name: 'hyperconverged-namespace-policy-binding' },
  ],
  operand: KUBEVIRT,
  drifts: [
    { target: KUBEVIRT, patch: { spec: { uninstallStrategy: 'RemoveWorkloads' } }, path: '{.spec.uninstallStrategy}' },
  ],
  operandNamespace: HYPERCONVERGED,
  traces: /kubevirt/,
};

/** Calico is first, because the others' pods may need its network. */
export const OPERATORS: Operator[] = [CALICO, CDI, HCO].filter(({ name }) => name in IMAGES.operators);

export const HCO_CDI: Ref = { ...CDI.resource, name: `cdi-${HYPERCONVERGED}` };

/** CDI's resource once every operator is installed. */
export const CDI_IN_USE: Ref = OPERATORS.includes(HCO) ? HCO_CDI : CDI.resource;

const folderOf = ({ name }: Operator): string => join(import.meta.dirname, '../../apps', name);

export const cli = (operator: Operator, ...args: string[]): Promise<string> =>
  execute(process.execPath, [join(folderOf(operator), 'dist/main.js'), ...args]);

export const imageOf = ({ name }: Operator, which: 'first' | 'next'): string => IMAGES.operators[name]?.[which] ?? '';

export const manifestsOf = (operator: Operator, which: 'first' | 'next' = 'first'): Promise<string> =>
  cli(operator, 'manifests', '--image', imageOf(operator, which));

export function deploymentsIn(manifests: string): Ref[] {
  return parseObjects(manifests)
    .filter(({ kind }) => kind === 'Deployment')
    .map(({ metadata: { name = '', namespace } }) => ({ type: 'deployment', name, namespace }));
}

export const exampleOf = (operator: Operator, file = operator.example): string =>
  readFileSync(join(folderOf(operator), 'examples', file), 'utf8');
