/** The operators under test, and where to look for each. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseObjects } from '@operators/testing';
import { execute, type Ref } from './kubectl.ts';

interface Images {
  operators: Partial<Record<string, { first: string; next: string }>>;
  standIn?: string;
}

export interface Operator {
  name: string;
  namespace: string;
  deployment: string;
  lease: string;
  /** The command that upstream's Deployment calls. */
  command: string;
  /** The example's main resource. */
  resource: Ref;
  /** Something that it deploys, and a change to that which it must undo. */
  operand: Ref;
  drift: { patch: object; path: string };
  /** Where its operands' pods run. */
  operandNamespace: string;
  hostNetwork?: boolean;
  /** Matches the inventory of a cluster that has it, or another operator of its kind, already. */
  traces: RegExp;
}

if (process.env.E2E_IMAGES === undefined) throw new Error('Start the suite with "npm run e2e".');
export const IMAGES: Images = JSON.parse(process.env.E2E_IMAGES) as Images;

const NOWHERE = { spec: { template: { spec: { nodeSelector: { 'kubernetes.io/os': 'none' } } } } };
const MISPLACED = { patch: NOWHERE, path: '{.spec.template.spec.nodeSelector}' };

export const CALICO: Operator = {
  name: 'calico-operator',
  namespace: 'tigera-operator',
  deployment: 'tigera-operator',
  lease: 'operator-lock',
  command: 'operator',
  resource: { type: 'installations.operator.tigera.io', name: 'default' },
  operand: { type: 'deployment', name: 'calico-kube-controllers', namespace: 'calico-system' },
  drift: MISPLACED,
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
  operand: { type: 'deployment', name: 'cdi-uploadproxy', namespace: 'cdi' },
  drift: MISPLACED,
  operandNamespace: 'cdi',
  traces: / cdi$|cdi\.kubevirt\.io/,
};

const HYPERCONVERGED = 'kubevirt-hyperconverged';

export const HCO: Operator = {
  name: 'hco-operator',
  namespace: HYPERCONVERGED,
  deployment: 'hyperconverged-cluster-operator',
  lease: 'hyperconverged-cluster-operator-lock',
  command: 'hyperconverged-cluster-operator',
  resource: { type: 'hyperconvergeds.v1beta1.hco.kubevirt.io', name: HYPERCONVERGED, namespace: HYPERCONVERGED },
  operand: { type: 'kubevirts.kubevirt.io', name: `kubevirt-${HYPERCONVERGED}`, namespace: HYPERCONVERGED },
  drift: { patch: { spec: { uninstallStrategy: 'RemoveWorkloads' } }, path: '{.spec.uninstallStrategy}' },
  operandNamespace: HYPERCONVERGED,
  traces: /kubevirt/,
};

/** Calico is first, because the others' pods may need its network. */
export const OPERATORS: Operator[] = [CALICO, CDI, HCO].filter(({ name }) => name in IMAGES.operators);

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

export function exampleOf(operator: Operator): string {
  const folder = join(folderOf(operator), 'examples');
  return readFileSync(join(folder, readdirSync(folder).sort()[0] ?? ''), 'utf8');
}
