import type { CustomResourceDefinition } from '@operators/core';

interface Schema {
  properties?: Record<string, Schema>;
}

/** Whether a dotted path is that of one of these fields, which are named by the ends of their paths. */
export function isAmong(path: string, fields: readonly string[]): boolean {
  return fields.some((field) => path.endsWith(`.${field}`));
}

function without(schema: Schema, fields: readonly string[], path: string): Schema {
  if (!schema.properties) return schema;
  const kept = Object.entries(schema.properties)
    .filter(([key]) => !isAmong(`${path}.${key}`, fields))
    .map(([key, part]) => [key, without(part, fields, `${path}.${key}`)] as const);
  return { ...schema, properties: Object.fromEntries(kept) };
}

/** The same CRD without these fields, so that nobody can set what the operands would ignore. */
export function withoutFields(crd: CustomResourceDefinition, fields: readonly string[]): CustomResourceDefinition {
  const versions = crd.spec.versions.map((version) => ({
    ...version,
    schema: { openAPIV3Schema: without(version.schema?.openAPIV3Schema ?? {}, fields, '') },
  }));
  return { ...crd, spec: { ...crd.spec, versions } };
}
