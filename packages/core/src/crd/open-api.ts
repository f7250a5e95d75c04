/** A CRD's schema as the API server holds it. */
import type { CustomResourceDefinition } from '../object/kinds.ts';

export interface ValidationRule {
  rule: string;
  message?: string;
  fieldPath?: string;
}

export interface OpenApiSchema {
  type?: string;
  format?: string;
  default?: unknown;
  nullable?: boolean;
  enum?: unknown[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: boolean;
  exclusiveMaximum?: boolean;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  minProperties?: number;
  maxProperties?: number;
  required?: string[];
  properties?: Record<string, OpenApiSchema>;
  additionalProperties?: OpenApiSchema | boolean;
  items?: OpenApiSchema;
  allOf?: OpenApiSchema[];
  anyOf?: OpenApiSchema[];
  oneOf?: OpenApiSchema[];
  not?: OpenApiSchema;
  'x-kubernetes-embedded-resource'?: boolean;
  'x-kubernetes-int-or-string'?: boolean;
  'x-kubernetes-list-map-keys'?: string[];
  'x-kubernetes-list-type'?: string;
  'x-kubernetes-preserve-unknown-fields'?: boolean;
  'x-kubernetes-validations'?: ValidationRule[];
}

/** The fields of a resource that the API server keeps, whatever its schema says. */
export const ENVELOPE: readonly string[] = ['apiVersion', 'kind', 'metadata'];

type Version = CustomResourceDefinition['spec']['versions'][number];

export function schemaOf(version: Version | undefined): OpenApiSchema {
  return version?.schema?.openAPIV3Schema ?? {};
}

/** The schema of the values of a map. */
export function valuesOf({ additionalProperties }: OpenApiSchema): OpenApiSchema | undefined {
  if (additionalProperties === true) return { 'x-kubernetes-preserve-unknown-fields': true };
  return additionalProperties === false ? undefined : additionalProperties;
}

/** The schema of one key of an object; `undefined` if the key is unknown. */
export function schemaAt(schema: OpenApiSchema, key: string): OpenApiSchema | undefined {
  const { properties = {} } = schema;
  return Object.hasOwn(properties, key) ? properties[key] : valuesOf(schema);
}
