/** Schema parts that mean something of their own in a CRD. */
import * as z from 'zod';

/** Adds keywords that zod has no word for, such as `x-kubernetes-validations`, to the generated schema. */
export function openApi<T extends z.ZodType>(schema: T, keywords: Record<string, unknown>): T {
  return schema.meta({ ...schema.meta(), openApi: { ...(schema.meta()?.openApi as object | undefined), ...keywords } });
}

export const int32: z.ZodType<number, number> = openApi(z.int32(), { format: 'int32' });
export const int64: z.ZodType<number, number> = openApi(z.int(), { format: 'int64' });
export const dateTime: z.ZodString = openApi(z.string(), { format: 'date-time' });
export const stringMap: z.ZodRecord<z.ZodString, z.ZodString> = z.record(z.string(), z.string());
export const strings: z.ZodArray<z.ZodString> = z.array(z.string());

export const intOrString: z.ZodType<number | string, number | string> = z.union([z.int(), z.string()]);

const QUANTITY = /^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$/;

export const quantity: z.ZodType<number | string, number | string> = openApi(
  z.union(
    [z.int(), z.string().regex(QUANTITY, 'must be a quantity, such as 500m or 1Gi')],
    'must be a quantity, such as 500m or 1Gi',
  ),
  { pattern: QUANTITY.source },
);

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
