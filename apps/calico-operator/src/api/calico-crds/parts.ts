/** Parts that several of Calico's kinds share. Each is a function, so that no schema outlives the making of its CRD. */
import { atomic, openApi, optionalFields } from '@operators/core';
import * as z from 'zod';
import { checkedSince, gains } from './marks.ts';

function described<T extends z.ZodType>(schema: T, description: string | undefined): T {
  return description === undefined ? schema : schema.describe(description);
}

export const text = (description?: string): z.ZodString => described(z.string(), description);
export const flag = (description?: string): z.ZodBoolean => described(z.boolean(), description);
export const integer = (description?: string): z.ZodInt => described(z.int(), description);
export const texts = (description?: string): z.ZodArray => described(z.array(z.string()), description);

/** Unlike the SDK's `int32`, this has no range: Calico gives the format to unsigned numbers too, such as AS numbers. */
export const integer32 = (description?: string): z.ZodInt => openApi(integer(description), { format: 'int32' });

export const oneOf = (values: string[], description?: string): z.ZodType => described(z.enum(values), description);
export const toggle = (description?: string): z.ZodType => oneOf(['Enabled', 'Disabled'], description);

/** Calico's generator writes this where both a field and its type list values. A value must be in each list. */
export const inEach = (...lists: string[][]): { allOf: object[] } => ({ allOf: lists.map((list) => ({ enum: list })) });

/** `pattern` is in Go's syntax, which a `RegExp` would refuse or respell. */
export const matching = (pattern: string, description?: string): z.ZodString => openApi(text(description), { pattern });

/** One of `words`, in any case, or nothing. */
export const anyCaseOf = (words: string[], description?: string): z.ZodString =>
  matching(`^(?i)(${words.join('|')})?$`, description);

export const logLevel = (description: string): z.ZodString =>
  anyCaseOf(['Trace', 'Debug', 'Info', 'Warning', 'Error', 'Fatal'], description);

export const cidr = (description?: string): z.ZodString => openApi(text(description), { format: 'cidr' });
export const timestamp = (description?: string): z.ZodString => openApi(text(description), { format: 'date-time' });

export const numberOrName = (description?: string): z.ZodType => described(z.union([z.int(), z.string()]), description);

/** A port, a range of ports or a protocol. Calico's pattern for these lets everything through. */
export const numberOrText = (description?: string): z.ZodType => openApi(numberOrName(description), { pattern: '^.*' });

/** A list that holds no item twice, and that server-side apply merges. */
export const SET = { 'x-kubernetes-list-type': 'set' };
/** A list that server-side apply replaces whole. */
export const ATOMIC = { 'x-kubernetes-list-type': 'atomic' };

export const set = (list: z.ZodArray): z.ZodArray => openApi(list, SET);
export const atomicList = (item: z.ZodType): z.ZodArray => openApi(z.array(item), ATOMIC);

/** v3.33 gave many fields a limit or a list type, most of all to keep the cost of its rules within bounds. */
export function bounded<T extends z.ZodType>(field: T, keywords: Record<string, unknown>): T {
  return gains({ since: 'v3.33' }, field, keywords);
}

/** An expression in Calico's language of selectors. */
export const selector = (description: string): z.ZodString => bounded(text(description), { maxLength: 1024 });

/** Which of Felix and BIRD makes which routes. */
export const routeMaker = (description: string): z.ZodType =>
  gains({ since: 'v3.33' }, toggle(description), {
    enum: ['Enabled', 'Disabled', 'EnabledIPIPOnly', 'EnabledNoEncapOnly'],
  });

/** A list of strings that became a set in v3.32. */
export const textSet = (description?: string): z.ZodArray => checkedSince('v3.32', set(texts(description)));

/** An object that has exactly one of these fields. */
export const exactlyOne = (shape: z.ZodRawShape): z.ZodObject =>
  openApi(optionalFields(shape), { minProperties: 1, maxProperties: 1 });

/** An object of required fields and optional ones. */
export const fields = (required: z.ZodRawShape, optional: z.ZodRawShape): z.ZodObject =>
  optionalFields(optional).extend(required);

/** A whole object whose one field is an optional `spec`. */
export const resource = (description: string, spec: z.ZodType): z.ZodType =>
  optionalFields({ spec }).describe(description);

/** Kubernetes' label selector, with the list types that its newer releases declare. */
export function labelSelector(description: string): z.ZodType {
  const requirement = fields({ key: text(), operator: text() }, { values: atomicList(text()) });
  const terms = { matchExpressions: atomicList(requirement), matchLabels: z.record(z.string(), z.string()) };
  return atomic(optionalFields(terms)).describe(description);
}
