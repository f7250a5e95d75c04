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

/** Calico v3.31 still obeys these old fields, so removing one without its successor would change the network. */
const SUCCESSORS: Readonly<Partial<Record<string, string>>> = {
  'IPPool spec.ipip': 'spec.ipipMode',
  'IPPool spec.nat-outgoing': 'spec.natOutgoing',
};

export interface Harmed {
  /** Its identity alone. */
  object: KubeObject;
  /** Names the object, its fields and what would become of them. */
  text: string;
}

function faultOf(kind: string, { field, effect, message }: Misfit): string {
  const successor = SUCCESSORS[`${kind} ${field}`];
  const text =
    effect === 'pruned'
      ? `${field} would be pruned${successor ? `, so move its meaning to ${successor}` : ''}`
      : `${field || 'it'} would be refused: ${message}`;
  return text.length > LONGEST_FAULT ? `${text.slice(0, LONGEST_FAULT)}…` : text;
}

/** A node's own FelixConfiguration inherits what it leaves out, so a new default there changes that node's dataplane. */
function overriddenIn({ kind, metadata, spec }: KubeObject, wanted: CustomResourceDefinition): string[] {
  if (kind !== FelixConfiguration.kind || metadata.name === DEFAULT) return [];
  const fields = valueAt(wanted.spec.versions[0]?.schema, ['openAPIV3Schema', 'properties', 'spec', 'properties']);
  return Object.entries(isObject(fields) ? fields : {}).flatMap(([name, schema]) => {
    const value = field(schema, 'default');
    if (value === undefined || !isObject(spec) || spec[name] !== undefined) return [];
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
    ...judge({ ...object, status: undefined }).map((misfit) => faultOf(object.kind, misfit)),
    ...overriddenIn(object, wanted),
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
