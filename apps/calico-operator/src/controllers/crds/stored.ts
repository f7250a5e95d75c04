/** Finds the stored objects that a new CRD would harm. */
import {
  describe,
  field,
  identityOf,
  isObject,
  misfitsUnder,
  refOf,
  storedType,
  valueAt,
  someOf,
} from '@operators/core';
import type { CustomResourceDefinition, KubeObject, Misfit, View } from '@operators/core';
import { FelixConfiguration } from '../../api/calico.ts';
import { DEFAULT } from '../../names.ts';

const MOST_FIELDS = 5;
const LONGEST_FAULT = 240;

const POLICY_MIGRATION = ['spec', 'controllers', 'policyMigration'];

/** The running Calico still obeys these old fields, so removing one without its successor would change what it does. */
const REMEDIES: Readonly<Partial<Record<string, string>>> = {
  'IPPool spec.ipip': 'move its meaning to spec.ipipMode',
  'IPPool spec.nat-outgoing': 'move its meaning to spec.natOutgoing',
  [`KubeControllersConfiguration ${POLICY_MIGRATION.join('.')}`]:
    'remove it, and set spec.controllers.migration.policyNameMigrator once the CRD has that',
};

/** kube-controllers writes this itself in every cluster, and does the same without it. */
function losesNothing(object: KubeObject, { field, effect }: Misfit): boolean {
  const isOn = valueAt(object, [...POLICY_MIGRATION, 'enabled']) !== 'Disabled';
  return effect === 'pruned' && field === POLICY_MIGRATION.join('.') && isOn;
}

export interface Harmed {
  /** Its identity alone. */
  object: KubeObject;
  /** Names the object, its fields and what would become of them. */
  text: string;
}

function faultOf(kind: string, { field, effect, message }: Misfit): string {
  const remedy = REMEDIES[`${kind} ${field}`];
  const text =
    effect === 'pruned'
      ? `${field} would be pruned${remedy ? `, so ${remedy}` : ''}`
      : `${field || 'it'} would be refused: ${message}`;
  return text.length > LONGEST_FAULT ? `${text.slice(0, LONGEST_FAULT)}…` : text;
}

const specFields = ({ spec }: CustomResourceDefinition): unknown =>
  valueAt(spec.versions[0]?.schema, ['openAPIV3Schema', 'properties', 'spec', 'properties']);

/**
 * A node's own FelixConfiguration inherits what it leaves out, so a new default there changes that node's dataplane.
 * A field that the live CRD cannot store has nothing to inherit yet.
 */
function overriddenIn(
  { kind, metadata, spec }: KubeObject,
  live: CustomResourceDefinition,
  wanted: CustomResourceDefinition,
): string[] {
  if (kind !== FelixConfiguration.kind || metadata.name === DEFAULT) return [];
  const [before, fields] = [specFields(live), specFields(wanted)];
  return Object.entries(isObject(fields) ? fields : {}).flatMap(([name, schema]) => {
    const value = field(schema, 'default');
    if (value === undefined || !isObject(spec) || spec[name] !== undefined) return [];
    if (isObject(before) && before[name] === undefined) return [];
    return `spec.${name} would become ${JSON.stringify(value)}, so set it as in FelixConfiguration ${DEFAULT}`;
  });
}

export async function harmedObjects(
  view: View,
  live: CustomResourceDefinition,
  wanted: CustomResourceDefinition,
): Promise<Harmed[]> {
  const judge = await misfitsUnder(wanted);
  // Calico writes each status anew, and does so even on kinds whose CRD has none.
  const faultsOf = (object: KubeObject): string[] => [
    ...judge({ ...object, status: undefined })
      .filter((misfit) => !losesNothing(object, misfit))
      .map((misfit) => faultOf(object.kind, misfit)),
    ...overriddenIn(object, live, wanted),
  ];
  // A large cluster has a great many address blocks and handles, so only what does not fit is kept whole.
  const fitting = new WeakSet<KubeObject>();
  const trim = (object: KubeObject): KubeObject => {
    if (faultsOf(object).length > 0) return object;
    const identity = identityOf(object);
    fitting.add(identity);
    return identity;
  };
  return (await view.fetchAll(storedType(live), { trim })).flatMap((object) => {
    const faults = fitting.has(object) ? [] : faultsOf(object);
    if (faults.length === 0) return [];
    return { object: identityOf(object), text: `${describe(refOf(object))} (${someOf(faults, MOST_FIELDS, '; ')})` };
  });
}

export function describeHarm(harmed: readonly Harmed[]): string {
  const named = someOf(harmed.map(({ text }) => text));
  return `the new schema does not fit ${named}; correct or remove those fields, or delete the objects`;
}
