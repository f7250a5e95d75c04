/** What one CRD has and another lacks. Pure. */
import type { CustomResourceDefinition } from '../object/kinds.ts';
import { ENVELOPE, type OpenApiSchema, schemaAt, schemaOf, valuesOf } from './open-api.ts';

/** Only their presence is compared, since one rule or pattern can be written in many ways. */
const CHECKS = Object.entries({
  type: 'type',
  default: 'default',
  enum: 'list of values',
  pattern: 'pattern',
  format: 'format',
  minimum: 'minimum',
  maximum: 'maximum',
  minLength: 'least length',
  maxLength: 'greatest length',
  minItems: 'least number of items',
  maxItems: 'greatest number of items',
  'x-kubernetes-list-type': 'list type',
  'x-kubernetes-validations': 'rules',
} satisfies Partial<Record<keyof OpenApiSchema, string>>);

const NOTHING: OpenApiSchema = {};

/** Generators put a second list of values under `allOf`, and a value must then be in both. */
function flattened(schema: OpenApiSchema): OpenApiSchema {
  return (schema.allOf ?? []).reduce((all, part) => {
    const values = all.enum && part.enum ? all.enum.filter((value) => part.enum?.includes(value)) : undefined;
    return { ...part, ...all, ...(values && { enum: values }) };
  }, schema);
}

/** Each part of `schema`, with its path and the same part of `other`. */
function partsOf(
  schema: OpenApiSchema,
  other: OpenApiSchema,
  path: string,
): [path: string, part: OpenApiSchema, counterpart: OpenApiSchema | undefined][] {
  const parts: ReturnType<typeof partsOf> = Object.entries(schema.properties ?? {})
    .filter(([key]) => path !== '' || !ENVELOPE.includes(key))
    .map(([key, part]) => [path ? `${path}.${key}` : key, part, schemaAt(other, key)]);
  const values = valuesOf(schema);
  if (values) parts.push([`${path}.*`, values, valuesOf(other)]);
  if (schema.items) parts.push([`${path}[]`, schema.items, other.items]);
  return parts;
}

function checksLacking(live: OpenApiSchema, wanted: OpenApiSchema, path: string): string[] {
  const [has, wants] = [flattened(live), flattened(wanted)];
  const subject = path || 'the whole object';
  const values = (wants.enum ?? []).filter((value) => !has.enum?.includes(value));
  return [
    ...CHECKS.filter(([key]) => key in wants && !(key in has)).map(([, name]) => `the ${name} of ${subject}`),
    ...values.map((value) => `the value ${JSON.stringify(value)} of ${subject}`),
  ];
}

function schemaLacks(live: OpenApiSchema, wanted: OpenApiSchema): string[] {
  const [fields, checks]: [string[], string[]] = [[], []];
  const visit = (has: OpenApiSchema, wants: OpenApiSchema, path: string): void => {
    checks.push(...checksLacking(has, wants, path));
    for (const [inner, part, counterpart] of partsOf(wants, has, path)) {
      if (!counterpart && !/[\]*]$/.test(inner)) fields.push(inner);
      visit(counterpart ?? NOTHING, part, inner);
    }
  };
  visit(live, wanted, '');
  return [...fields, ...checks];
}

/**
 * What `wanted` has and `live` does not: served versions, subresources, fields, and then defaults, values and kinds of
 * check. Each is a phrase such as `spec.mtu` or `the default of spec.mtu`, and is the same whatever `live` is, so the
 * answers for several CRDs can be compared. Descriptions and printer columns do not count.
 */
export function crdLacks(live: CustomResourceDefinition, wanted: CustomResourceDefinition): string[] {
  const lacks = wanted.spec.versions
    .filter(({ served }) => served)
    .flatMap((version) => {
      const found = live.spec.versions.find(({ name, served }) => served && name === version.name);
      if (!found) return [`version ${version.name}`];
      const subresources = Object.keys(version.subresources ?? {}).filter(
        (key) => !(key in (found.subresources ?? {})),
      );
      return [
        ...subresources.map((key) => `the ${key} subresource`),
        ...schemaLacks(schemaOf(found), schemaOf(version)),
      ];
    });
  return [...new Set(lacks)];
}

function fieldsLacking(live: OpenApiSchema, wanted: OpenApiSchema, path: string): string[] {
  if (live['x-kubernetes-preserve-unknown-fields'] && !live.properties) return [];
  return partsOf(wanted, live, path).flatMap(([inner, part, counterpart]) =>
    counterpart ? fieldsLacking(counterpart, part, inner) : inner,
  );
}

/** The outermost fields that `wanted` stores and `live` drops, in the versions that both have. */
export function crdDrops(live: CustomResourceDefinition, wanted: CustomResourceDefinition): string[] {
  const fields = wanted.spec.versions.flatMap((version) => {
    const found = live.spec.versions.find(({ name }) => name === version.name);
    return found ? fieldsLacking(schemaOf(found), schemaOf(version), '') : [];
  });
  return [...new Set(fields)];
}

function keepsMore(live: OpenApiSchema, wanted: OpenApiSchema, path: string): boolean {
  const isOpen = wanted['x-kubernetes-preserve-unknown-fields'] === true;
  if (live['x-kubernetes-preserve-unknown-fields'] && (!isOpen || partsOf(wanted, live, path).length > 0)) return true;
  return partsOf(live, wanted, path).some(([inner, part, counterpart]) =>
    counterpart ? keepsMore(part, counterpart, inner) : !isOpen,
  );
}

/** Whether an object stored under `live` can have a field that `wanted` would prune. */
export function couldPrune(live: CustomResourceDefinition, wanted: CustomResourceDefinition): boolean {
  const stored = ({ spec }: CustomResourceDefinition): OpenApiSchema =>
    schemaOf(spec.versions.find(({ storage }) => storage));
  return keepsMore(stored(live), stored(wanted), '');
}
