import { canonical, parseJson } from '../object/json.ts';
import type { KubeObject } from '../object/types.ts';
import type { MergeRule } from './rules.ts';

/** The last-applied record of a desired object. It never holds the data of a Secret or a ConfigMap. */
export function recordOf(desired: KubeObject, { exact = [] }: MergeRule): string {
  const { name, namespace, labels, annotations } = desired.metadata;
  const fields = Object.entries(desired).filter(([key]) => key !== 'status' && !exact.includes(key));
  return canonical({ ...Object.fromEntries(fields), metadata: { name, namespace, labels, annotations } });
}

/** Ours have sorted keys. The Go operators' are in struct order, and their text says nothing about a change. */
export function isForeignRecord(text: string | undefined): boolean {
  const value = parseJson(text);
  return value !== undefined && canonical(value) !== text;
}
