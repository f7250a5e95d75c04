/** Calico's own CRDs, by release line, such as `v3.32`, and by group. Importing this builds no schema. */
import type { CustomResourceDefinition, ResourceType } from '@operators/core';
import { STORAGE } from '../calico.ts';
import { typesOf } from './kinds.ts';
import { type Group, knownEdition } from './lines.ts';

/** Raised whenever a schema changes, so that an operator can tell a newer build's CRDs from an older one's. */
export const SCHEMA_REVISION = 1;

export function calicoCrdTypes(line: string, group: Group = STORAGE): ResourceType[] {
  return typesOf(knownEdition(line, group));
}

/** In the order of `calicoCrdTypes`. Each call makes them anew, so hold them no longer than they are needed. */
export async function calicoCrds(line: string, group: Group = STORAGE): Promise<CustomResourceDefinition[]> {
  const { generate } = await import('./generate.ts');
  return generate(knownEdition(line, group));
}
