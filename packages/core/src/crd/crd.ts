import type * as z from 'zod';
import { CustomResourceDefinition } from '../object/kinds.ts';
import { crdName, typeMeta } from '../object/meta.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';
import { structuralSchema } from './schema.ts';

export interface PrinterColumn {
  name: string;
  type: 'string' | 'integer' | 'number' | 'boolean' | 'date';
  jsonPath: string;
  description?: string;
  /** Above 0, shown only with `-o wide`. */
  priority?: number;
}

export const AGE_COLUMN: PrinterColumn = { name: 'Age', type: 'date', jsonPath: '.metadata.creationTimestamp' };

export function conditionColumn(
  type: string,
  field: 'status' | 'reason' | 'message' = 'status',
  name: string = type,
): PrinterColumn {
  return {
    name,
    type: 'string',
    jsonPath: `.status.conditions[?(@.type=="${type}")].${field}`,
    ...(field === 'message' && { priority: 1 }),
  };
}

export interface CrdVersion {
  /** Default: the version of `type`. */
  name?: string;
  /** An object of the fields beside `metadata`: `spec` and `status`, as a rule. */
  schema: z.ZodType;
  statusSubresource?: boolean;
  columns?: readonly PrinterColumn[];
  /** What a field selector may name, such as `.spec.tier`. */
  selectableFields?: readonly string[];
  deprecationWarning?: string;
}

export interface CrdDefinition {
  /** Its version is the one stored. */
  type: ResourceType;
  /** Default: the kind in lower case. */
  singular?: string;
  shortNames?: readonly string[];
  categories?: readonly string[];
  versions: readonly CrdVersion[];
}

/** Describes a type that is not Kubernetes' own. The plural defaults to the kind in lower case, with an `s`. */
export function customType<T extends KubeObject = KubeObject>(
  apiVersion: string,
  kind: string,
  scope: 'Namespaced' | 'Cluster',
  options: { plural?: string; aggregated?: boolean } = {},
): ResourceType<T> {
  return { apiVersion, kind, plural: `${kind.toLowerCase()}s`, namespaced: scope === 'Namespaced', ...options };
}

/** The type that a CRD defines, in the version that is stored. */
export function storedType({ spec: { group, names, scope, versions } }: CustomResourceDefinition): ResourceType {
  const version = versions.find(({ storage }) => storage)?.name ?? '';
  return customType(`${group}/${version}`, names.kind, scope as 'Namespaced' | 'Cluster', { plural: names.plural });
}

export function generateCrd({
  type,
  singular,
  shortNames,
  categories,
  versions,
}: CrdDefinition): CustomResourceDefinition {
  const [group = '', stored = ''] = type.apiVersion.split('/');
  const { kind, plural } = type;
  const envelope = { apiVersion: { type: 'string' }, kind: { type: 'string' }, metadata: { type: 'object' } };
  return {
    ...typeMeta(CustomResourceDefinition),
    metadata: { name: crdName(type) },
    spec: {
      group,
      scope: type.namespaced ? 'Namespaced' : 'Cluster',
      names: {
        kind,
        listKind: `${kind}List`,
        plural,
        singular: singular ?? kind.toLowerCase(),
        ...(shortNames && { shortNames: [...shortNames] }),
        ...(categories && { categories: [...categories] }),
      },
      versions: versions.map(
        ({ name = stored, schema, statusSubresource, columns, selectableFields, deprecationWarning }) => {
          const root = structuralSchema(schema, kind);
          return {
            name,
            served: true,
            storage: name === stored,
            ...(deprecationWarning !== undefined && { deprecated: true, deprecationWarning }),
            ...(columns && { additionalPrinterColumns: [...columns] }),
            ...(selectableFields && { selectableFields: selectableFields.map((jsonPath) => ({ jsonPath })) }),
            ...(statusSubresource && { subresources: { status: {} } }),
            schema: {
              openAPIV3Schema: { ...root, properties: { ...envelope, ...(root.properties as object | undefined) } },
            },
          };
        },
      ),
    },
  };
}
