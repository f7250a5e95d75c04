/**
 * Prints the `FieldNames` against which users' patches are read.
 *
 *   node packages/core/src/patch/print-field-names.ts Deployment Service     built-in kinds, from @kubernetes/client-node
 *   node packages/core/src/patch/print-field-names.ts kubevirt.crd.yaml      the spec of each CRD's stored version
 */
import { readFileSync } from 'node:fs';
import * as models from '@kubernetes/client-node';
import { parse } from 'yaml';

interface Schema {
  properties?: Record<string, Schema>;
  items?: Schema;
  additionalProperties?: Schema | boolean;
  'x-kubernetes-preserve-unknown-fields'?: boolean;
}
interface Crd {
  spec: { names: { kind: string }; versions: { storage: boolean; schema: { openAPIV3Schema: Schema } }[] };
}
type Models = Record<string, { attributeTypeMap?: { baseName: string; type: string }[] } | undefined>;

function modelSchema(type: string): Schema {
  const [, item] = /^Array<(.*)>$/.exec(type) ?? [];
  if (item) return { items: modelSchema(item) };
  const fields = (models as unknown as Models)[type]?.attributeTypeMap;
  if (!fields) return {};
  const schemaOf = (name: string, of: string): Schema =>
    ['status', 'managedFields'].includes(name) ? {} : modelSchema(of);
  return { properties: Object.fromEntries(fields.map(({ baseName, type }) => [baseName, schemaOf(baseName, type)])) };
}

function read(argument: string): [string, Schema] {
  if (!argument.endsWith('.yaml')) return [argument, modelSchema(`V1${argument}`)];
  const { names, versions } = (parse(readFileSync(argument, 'utf8')) as Crd).spec;
  const spec = versions.find(({ storage }) => storage)?.schema.openAPIV3Schema.properties?.spec ?? {};
  return [names.kind, { properties: { apiVersion: {}, kind: {}, metadata: {}, spec } }];
}

const table = new Map<string, string>();

/** Adds the type and returns its name, or nothing if any key goes. Types with the same fields share an entry. */
function add(schema: Schema, name: string, isKind = false): string | undefined {
  if (schema.items) return add(schema.items, name);
  const { additionalProperties: values, properties = typeof values === 'object' ? { '*': values } : {} } = schema;
  const fields = Object.entries(properties).map(([key, child]) => {
    const type = add(child, key === '*' ? `${name}Value` : key);
    return type ? `${key}:${type}` : key;
  });
  const text = fields.join(' ');
  if (text === '' || text === '*' || schema['x-kubernetes-preserve-unknown-fields']) return undefined;
  const twin = isKind ? undefined : [...table].find(([, other]) => other === text)?.[0];
  let free = name;
  for (let count = 2; table.has(free); count++) free = `${name}${count}`;
  if (!twin) table.set(free, text);
  return twin ?? free;
}

const kinds = process.argv.slice(2).map(read);
for (const [kind, schema] of kinds) add(schema, kind, true);
process.stdout
  .write(`/** Printed by packages/core/src/patch/print-field-names.ts for ${kinds.map(([kind]) => kind).join(', ')}. */
import type { FieldNames } from '@operators/core';

export const PATCHABLE_FIELDS: FieldNames = ${JSON.stringify(Object.fromEntries(table), null, 2)};
`);
