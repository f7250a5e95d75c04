/** What of an object a CRD would prune or refuse, worked out before the CRD is applied. */
import type { Problem } from '../errors.ts';
import { fieldPath } from '../input/validate.ts';
import { field, isList, isObject } from '../object/json.ts';
import type { CustomResourceDefinition } from '../object/kinds.ts';
import type { KubeObject } from '../object/types.ts';
import { keywordFaults, typeFault } from './keywords.ts';
import { ENVELOPE, type OpenApiSchema, schemaAt, schemaOf, type ValidationRule, valuesOf } from './open-api.ts';
import type { RuleJudge } from './rules.ts';

/** `field` is empty when a rule is about the whole object. */
export interface Misfit extends Problem {
  /** A pruned field is no longer read, and is lost at the next write. A refused one is still read. */
  effect: 'pruned' | 'refused';
}

type Path = readonly (string | number)[];

const refused = (path: Path, message: string): Misfit => ({ field: fieldPath(path), effect: 'refused', message });

/** The value as the API server reads it: without unknown fields and stray nulls, and with defaults. */
function asRead(value: unknown, schema: OpenApiSchema, path: Path, pruned: Path[]): unknown {
  const { items, properties = {} } = schema;
  if (isList(value) && items)
    return value.map((item, index) => asRead(orDefault(item, items) ?? null, items, [...path, index], pruned));
  if (!isObject(value) || typeFault(value, schema)) return value;
  const isResource = path.length === 0 || schema['x-kubernetes-embedded-resource'];
  const entries = [...new Set([...Object.keys(value), ...Object.keys(properties)])].map((key) => {
    const [item, inner] = [field(value, key), schemaAt(schema, key)];
    if (isResource && ENVELOPE.includes(key)) return [key, item] as const;
    if (inner) return [key, asRead(orDefault(item, inner), inner, [...path, key], pruned)] as const;
    if (schema['x-kubernetes-preserve-unknown-fields']) return [key, item] as const;
    if (item !== null && item !== undefined) pruned.push([...path, key]);
    return [key, undefined] as const;
  });
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

function orDefault(value: unknown, schema: OpenApiSchema): unknown {
  return value === null && schema.nullable ? null : (value ?? schema.default);
}

function refusals(value: unknown, schema: OpenApiSchema, path: Path, broken: RuleJudge): Misfit[] {
  const wrongType = typeFault(value, schema);
  if (wrongType) return [refused(path, wrongType)];
  if (value === null) return [];
  const against = (other: OpenApiSchema): Misfit[] => refusals(value, other, path, broken);
  const fitting = (choices: readonly OpenApiSchema[]): number =>
    choices.filter((choice) => against(choice).length === 0).length;
  const { required = [], allOf = [], anyOf, oneOf, not } = schema;
  const fitsNoForm = (anyOf && fitting(anyOf) === 0) || (oneOf && fitting(oneOf) !== 1) || (not && fitting([not]) > 0);
  const parts = isList(value) ? [...value.entries()] : Object.entries(isObject(value) ? value : {});
  const absent = isObject(value) ? required.filter((key) => field(value, key) === undefined) : [];
  const found = [
    ...keywordFaults(value, schema).map((message) => refused(path, message)),
    ...absent.map((key) => refused([...path, key], 'is required')),
    ...allOf.flatMap(against),
    ...(fitsNoForm ? [refused(path, 'has none of the allowed forms')] : []),
    ...parts.flatMap(([step, part]) => {
      const inner = typeof step === 'number' ? schema.items : schemaAt(schema, step);
      return inner ? refusals(part, inner, [...path, step], broken) : [];
    }),
  ];
  // A rule takes the types and required fields below it for granted.
  if (found.length > 0) return found;
  return broken(value, schema).map(({ rule, message = `must satisfy ${rule}`, fieldPath: below = '' }) => {
    return { field: `${fieldPath(path)}${below}`.replace(/^\./, ''), effect: 'refused', message };
  });
}

function rulesIn(schema: OpenApiSchema | undefined): ValidationRule[] {
  if (!schema) return [];
  const parts = [...Object.values(schema.properties ?? {}), schema.items, valuesOf(schema)];
  return [...(schema['x-kubernetes-validations'] ?? []), ...parts.flatMap(rulesIn)];
}

/**
 * Gives a judge of objects in the version that `crd` stores. Of the formats, it knows `cidr`, `ipv4`, `ipv6` and
 * `date-time`; of Kubernetes' own CEL functions, those in addresses.ts. A rule with another makes this throw.
 */
export async function misfitsUnder(crd: CustomResourceDefinition): Promise<(object: KubeObject) => Misfit[]> {
  const schema = schemaOf(crd.spec.versions.find(({ storage }) => storage));
  const rules = rulesIn(schema);
  const broken: RuleJudge = rules.length > 0 ? (await import('./rules.ts')).ruleJudge(rules) : () => [];
  return (object) => {
    const pruned: Path[] = [];
    const read = asRead(object, schema, [], pruned);
    return [
      ...pruned.map((path): Misfit => ({ field: fieldPath(path), effect: 'pruned', message: 'is not a known field' })),
      ...refusals(read, schema, [], broken),
    ];
  };
}
