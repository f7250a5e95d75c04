import type * as z from 'zod';
import { globalRegistry } from 'zod';
import type { JsonObject } from '../object/json.ts';

type Schema = z.core.$ZodType;

/** The limits that a schema's checks declare. A limit on a length counts `unit`. */
function limits(schema: Schema, unit: 'Length' | 'Items' = 'Length'): JsonObject {
  const found: JsonObject = {};
  for (const check of schema._zod.def.checks ?? []) {
    const { def } = (check as z.core.$ZodChecks | z.core.$ZodCheckRegex)._zod;
    if (def.check === 'min_length') found[`min${unit}`] = def.minimum;
    if (def.check === 'max_length') found[`max${unit}`] = def.maximum;
    if (def.check === 'greater_than')
      Object.assign(found, { minimum: def.value }, !def.inclusive && { exclusiveMinimum: true });
    if (def.check === 'less_than')
      Object.assign(found, { maximum: def.value }, !def.inclusive && { exclusiveMaximum: true });
    if (def.check === 'string_format' && def.pattern) found.pattern = def.pattern.source;
  }
  return found;
}

function objectSchema({ shape, catchall }: z.core.$ZodObjectDef, path: string): JsonObject {
  const fields = Object.entries(shape);
  const required = fields.filter(([, field]) => field._zod.optin === undefined).map(([name]) => name);
  return {
    type: 'object',
    ...(fields.length > 0 && {
      properties: Object.fromEntries(fields.map(([name, field]) => [name, structuralSchema(field, `${path}.${name}`)])),
    }),
    ...(required.length > 0 && { required }),
    ...(catchall && catchall._zod.def.type !== 'never' && { 'x-kubernetes-preserve-unknown-fields': true }),
  };
}

function isInteger(schema: Schema): boolean {
  const formats = [schema._zod.def, ...(schema._zod.def.checks ?? []).map((check) => check._zod.def)] as {
    format?: string;
  }[];
  return formats.some(({ format }) => format?.includes('int'));
}

function isIntOrString(def: z.core.$ZodTypes['_zod']['def']): boolean {
  const types = def.type === 'union' ? def.options.map((option) => option._zod.def.type) : [];
  return types.sort().join() === 'number,string';
}

function shapeOf(schema: Schema, path: string): JsonObject {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'string':
      return { type: 'string', ...limits(schema) };
    case 'number':
      return { type: isInteger(schema) ? 'integer' : 'number', ...limits(schema) };
    case 'boolean':
      return { type: 'boolean' };
    case 'enum':
    case 'literal': {
      const values = [...(schema._zod.values ?? [])];
      return { type: typeof values[0] === 'number' ? 'integer' : typeof values[0], enum: values };
    }
    case 'array':
      return { type: 'array', items: structuralSchema(def.element, `${path}[]`), ...limits(schema, 'Items') };
    case 'record':
      return { type: 'object', additionalProperties: structuralSchema(def.valueType, `${path}.*`) };
    case 'object':
      return objectSchema(def, path);
    case 'optional':
    case 'readonly':
      return structuralSchema(def.innerType, path);
    case 'nullable':
      return { ...structuralSchema(def.innerType, path), nullable: true };
    case 'default':
    case 'prefault':
      return { ...structuralSchema(def.innerType, path), default: def.defaultValue };
    case 'pipe':
      return structuralSchema(def.in, path);
    case 'lazy':
      return structuralSchema(def.getter(), path);
    case 'unknown':
    case 'any':
      return { 'x-kubernetes-preserve-unknown-fields': true };
    default:
      if (!isIntOrString(def)) throw new Error(`${path}: a CRD cannot express a zod ${def.type}`);
      return { anyOf: [{ type: 'integer' }, { type: 'string' }], 'x-kubernetes-int-or-string': true };
  }
}

/**
 * The structural OpenAPI schema that a CRD needs. zod's own JSON Schema will not do: Kubernetes refuses its
 * `additionalProperties: false`, references and unions. Refinements stay in code, where they can name a remedy.
 */
export function structuralSchema(schema: Schema, path = ''): JsonObject {
  const { description, openApi } = globalRegistry.get(schema) ?? {};
  return {
    ...shapeOf(schema, path),
    ...(description !== undefined && { description }),
    ...(openApi as object | undefined),
  };
}
