/** Schema parts that mean something of their own in a CRD. */
import * as z from 'zod';
import type { Problem } from '../errors.ts';
import { fieldPath } from '../input/validate.ts';
import { isList, isObject } from '../object/json.ts';
import { DURATION, parseDuration } from '../object/units.ts';

/** Adds keywords that zod has no word for, such as `x-kubernetes-validations`, to the generated schema. */
export function openApi<T extends z.ZodType>(schema: T, keywords: Record<string, unknown>): T {
  return schema.meta({ ...schema.meta(), openApi: { ...(schema.meta()?.openApi as object | undefined), ...keywords } });
}

/** An object that server-side apply replaces whole, and that has one owner, as a selector does. */
export function atomic<T extends z.ZodType>(schema: T): T {
  return openApi(schema, { 'x-kubernetes-map-type': 'atomic' });
}

/** A list that server-side apply merges item by item. `key` is a required field, which no two items may share. */
export function keyedList<T extends z.ZodType>(item: T, key: string): z.ZodArray<T> {
  return openApi(z.array(item), { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': [key] });
}

/** The values of a field that a Go program can decode. */
interface GoType {
  /** Completes "is not". */
  expected: string;
  accepts(value: unknown): boolean;
}

/**
 * One field that Go cannot decode keeps a Go program from listing the whole kind, so `keywords` make the API server
 * refuse it. `schema` itself stays as lenient as it is, since an object stored under another CRD must still be read.
 */
function decodedByGo<T extends z.ZodType>(schema: T, keywords: Record<string, unknown>, goType: GoType): T {
  return openApi(schema.meta({ goType }), keywords);
}

/** The API server takes `format: int32` for a comment, so the range is spelt out. */
function ranged<T extends z.ZodType>(schema: T, minimum: number, format?: string): T {
  const maximum = 2 ** 31 - 1;
  const expected = `a number from ${minimum} to ${maximum}`;
  const accepts = (value: unknown): boolean => typeof value !== 'number' || (value >= minimum && value <= maximum);
  return decodedByGo(schema, { ...(format && { format }), minimum, maximum }, { expected, accepts });
}

function patterned<T extends z.ZodType>(schema: T, pattern: RegExp, expected: string): T {
  const accepts = (value: unknown): boolean => typeof value !== 'string' || pattern.test(value);
  return decodedByGo(schema, { pattern: pattern.source }, { expected, accepts });
}

export const int32: z.ZodType<number, number> = ranged(z.int32(), -(2 ** 31), 'int32');
/** For counts, and for what Go holds in an unsigned integer. */
export const nonNegativeInt32: z.ZodType<number, number> = ranged(z.int(), 0, 'int32');
export const int64: z.ZodType<number, number> = openApi(z.int(), { format: 'int64' });
export const intOrString: z.ZodType<number | string, number | string> = ranged(
  z.union([z.int(), z.string()]),
  -(2 ** 31),
);
export const stringMap: z.ZodRecord<z.ZodString, z.ZodString> = z.record(z.string(), z.string());
export const strings: z.ZodArray<z.ZodString> = z.array(z.string());

/** The format checks the calendar, but lets lower case, any offset and trailing text through. Go does not. */
export const dateTime: z.ZodString = patterned(
  openApi(z.string(), { format: 'date-time' }),
  /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/,
  'a time such as 2006-01-02T15:04:05Z',
);

/** Go refuses a fraction in an exponent, and overflows or spins on a long one. */
const QUANTITY = /^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$/;
const A_QUANTITY = 'a quantity, such as 500m or 1Gi';

/** A quantity that must be written as text. */
export const quantityString: z.ZodString = patterned(z.string(), QUANTITY, A_QUANTITY);
export const quantity: z.ZodType<number | string, number | string> = patterned(
  z.union([z.int(), z.string().regex(QUANTITY, `must be ${A_QUANTITY}`)], `must be ${A_QUANTITY}`),
  QUANTITY,
  A_QUANTITY,
);

const A_DURATION = 'a duration such as 24h or 1h30m';

/**
 * CEL's `duration` is Go's own parser, and fails on more than 292 years. The API server does not excuse such a failure
 * in an unchanged value as it does other faults, so the rule does that itself.
 */
const DURATION_RULE = {
  rule: `oldSelf.hasValue() && oldSelf.value() == self || self.matches(r'${DURATION.source}') && duration(self) == duration(self)`,
  optionalOldSelf: true,
  message: `must be ${A_DURATION}, of at most 292 years; the largest unit is h`,
};

/** Go's `time.Duration`. Its rule needs Kubernetes 1.30, and within a list, one of type `map`. */
export const duration: z.ZodString = decodedByGo(
  z.string(),
  { 'x-kubernetes-validations': [DURATION_RULE] },
  { expected: A_DURATION, accepts: (value) => typeof value !== 'string' || parseDuration(value) !== undefined },
);

/** The fields of `value` that Go cannot decode. A CRD made from `schema` refuses them; another may have stored them. */
export function undecodableFields(schema: z.core.$ZodType, value: unknown, path: PropertyKey[] = []): Problem[] {
  const goType = z.globalRegistry.get(schema)?.goType as GoType | undefined;
  if (goType?.accepts(value) === false)
    return [{ field: fieldPath(path), message: `${JSON.stringify(value)} is not ${goType.expected}` }];

  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return undecodableFields(def.innerType, value, path);
  if (def.type === 'array' && isList(value))
    return value.flatMap((item, index) => undecodableFields(def.element, item, [...path, index]));
  if (!isObject(value) || (def.type !== 'object' && def.type !== 'record')) return [];
  const fields =
    def.type === 'object' ? Object.entries(def.shape) : Object.keys(value).map((key) => [key, def.valueType] as const);
  return fields.flatMap(([key, field]) => undecodableFields(field, value[key], [...path, key]));
}

/** An object whose content is not ours to check. The API server keeps all of it. */
export const anyObject: z.ZodType<Record<string, unknown>, Record<string, unknown>> = z.looseObject({});

/** An object in which every field is optional, as most in Kubernetes are. Fields with a default keep it. */
export function optionalFields<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<{
  [K in keyof Shape]: Shape[K] extends z.ZodDefault | z.ZodPrefault ? Shape[K] : z.ZodOptional<Shape[K]>;
}> {
  const optional = Object.entries(shape).map(([key, schema]) => [
    key,
    ['default', 'prefault', 'optional'].includes(schema._zod.def.type) ? schema : z.optional(schema),
  ]);
  return z.object(Object.fromEntries(optional)) as never;
}
