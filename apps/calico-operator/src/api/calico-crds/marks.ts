/** Marks that say how a schema differs between release lines and groups. One set of schemas then serves them all. */
import { isList, openApi } from '@operators/core';
import type * as z from 'zod';
import { type Edition, type Line, type Span, within } from './lines.ts';

/** A generated schema. Each mark on it has a symbol of its own for a key, so marks pile up and none is ever printed. */
export interface Node {
  [keyword: string]: unknown;
  [mark: symbol]: Mark;
  properties?: Record<string, Node>;
  items?: Node;
  additionalProperties?: Node;
}

/** What a node is in an edition: nothing, if that lacks the field. */
type Mark = (node: Node, edition: Edition) => Node | undefined;

function marked<T extends z.ZodType>(schema: T, mark: Mark): T {
  return openApi(schema, { [Symbol('mark')]: mark });
}

/** An optional field that exists only in these spans. */
export function onlyIn<T extends z.ZodType>(spans: readonly Span[], field: T): T {
  return marked(field, (node, edition) => (spans.some((span) => within(edition, span)) ? node : undefined));
}

/** An optional field that this line added. */
export function since<T extends z.ZodType>(first: Line, field: T): T {
  return onlyIn([{ since: first }], field);
}

/** An optional field that the next line dropped. */
export function until<T extends z.ZodType>(last: Line, field: T): T {
  return onlyIn([{ until: last }], field);
}

/**
 * Before `first`, the field had these keywords instead. One that is `undefined` it did not have. The outer of two marks
 * wins, so a later line's goes inside an earlier one's.
 */
export function changedIn<T extends z.ZodType>(first: Line, field: T, before: Record<string, unknown>): T {
  return marked(field, (node, edition) => (within(edition, { since: first }) ? node : { ...node, ...before }));
}

/** Within `span`, the field has these keywords, too or instead. One that is `undefined` it does not have. */
export function gains<T extends z.ZodType>(span: Span, field: T, keywords: Record<string, unknown>): T {
  return marked(field, (node, edition) => (within(edition, span) ? { ...node, ...keywords } : node));
}

const CHECKS = `default enum pattern minimum maximum maxLength minItems maxItems
  x-kubernetes-list-type x-kubernetes-map-type`.split(/\s+/);

/** Before `first`, the field had no default, bound, list type or string format. Its items and fields are not meant. */
export function checkedSince<T extends z.ZodType>(first: Line, field: T): T {
  const unchecked = Object.fromEntries(CHECKS.map((keyword) => [keyword, undefined]));
  return marked(field, (node, edition) =>
    within(edition, { since: first })
      ? node
      : { ...node, ...unchecked, ...(node.type !== 'integer' && { format: undefined }) },
  );
}

/** An entry of `x-kubernetes-validations`. */
export interface Rule {
  rule: string;
  message: string;
  reason?: 'FieldValueForbidden' | 'FieldValueInvalid' | 'FieldValueRequired';
}

/** Adds CEL rules within `span`, after any that the schema has. */
export function ruled<T extends z.ZodType>(span: Span, schema: T, ...rules: Rule[]): T {
  return marked(schema, (node, edition) => {
    const earlier = node['x-kubernetes-validations'];
    return within(edition, span)
      ? { ...node, 'x-kubernetes-validations': [...(isList(earlier) ? earlier : []), ...rules] }
      : node;
  });
}

/** The schema as `edition` has it, without marks. */
export function inEdition(edition: Edition, schema: Node | undefined): Node | undefined {
  let node = schema;
  for (const key of Object.getOwnPropertySymbols(schema ?? {})) node &&= schema?.[key]?.(node, edition);
  if (!node) return undefined;
  const fields = Object.entries(node.properties ?? {}).map(
    ([name, field]) => [name, inEdition(edition, field)] as const,
  );
  return defined(
    Object.entries({
      ...node,
      properties: node.properties && defined(fields),
      items: inEdition(edition, node.items),
      additionalProperties: inEdition(edition, node.additionalProperties),
    }),
  );
}

function defined(entries: (readonly [string, unknown])[]): Node {
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
