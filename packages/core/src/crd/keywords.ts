/** Judges one value by the keywords of its own schema, as the API server does. Pure. */
import { isIP } from 'node:net';
import { canonical, equal, field, isList, isObject } from '../object/json.ts';
import type { OpenApiSchema } from './open-api.ts';

type Fault = string | false | undefined;

export function isCidr(text: string): boolean {
  const [, address = '', bits] = /^([^/%]+)\/(\d+)$/.exec(text) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(bits) <= (family === 4 ? 32 : 128);
}

const TYPES: Readonly<Partial<Record<string, [string, (value: unknown) => boolean]>>> = {
  string: ['a string', (value) => typeof value === 'string'],
  integer: ['an integer', Number.isInteger],
  number: ['a number', (value) => typeof value === 'number'],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
  array: ['a list', isList],
  object: ['an object', isObject],
};

/** The API server's formats let an IPv4 address have leading zeros. Formats that are not listed are not judged. */
const plain = (address: string): string => address.replace(/(^|\.)0+(?=\d+[./]|\d+$)/g, '$1');
const FORMATS: Readonly<Partial<Record<string, (text: string) => boolean>>> = {
  cidr: (text) => isCidr(plain(text)),
  ipv4: (text) => isIP(plain(text)) === 4,
  ipv6: (text) => isIP(text) === 6,
  'date-time': (text) =>
    /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/i.test(text) && Date.parse(text) > -Infinity,
};

/** Go turns case off with a flag inside the pattern, which JavaScript takes only outside it. */
function matches(pattern: string, text: string): boolean {
  const ignoresCase = /^\^?\(\?i\)/.test(pattern);
  return new RegExp(ignoresCase ? pattern.replace('(?i)', '') : pattern, ignoresCase ? 'i' : '').test(text);
}

export function typeFault(value: unknown, schema: OpenApiSchema): string | undefined {
  if (value === null && schema.nullable) return undefined;
  if (schema['x-kubernetes-int-or-string'])
    return typeof value === 'string' || Number.isInteger(value) ? undefined : 'must be an integer or a string';
  const [name, holds] = TYPES[schema.type ?? ''] ?? [];
  return holds?.(value) === false ? `must be ${name ?? ''}` : undefined;
}

function sizeFaults(size: number, unit: string, least = 0, most = Infinity): Fault[] {
  return [size < least && `must have at least ${least} ${unit}`, size > most && `must have at most ${most} ${unit}`];
}

function textFaults(text: string, { minLength, maxLength, pattern, format = '' }: OpenApiSchema): Fault[] {
  return [
    ...sizeFaults(Array.from(text).length, 'characters', minLength, maxLength),
    pattern !== undefined && !matches(pattern, text) && `must match ${pattern}`,
    FORMATS[format]?.(text) === false && `must have the format ${format}`,
  ];
}

function numberFaults(value: number, schema: OpenApiSchema): Fault[] {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
  return [
    exclusiveMinimum
      ? value <= minimum && `must be above ${minimum}`
      : value < minimum && `must be at least ${minimum}`,
    exclusiveMaximum ? value >= maximum && `must be below ${maximum}` : value > maximum && `must be at most ${maximum}`,
    multipleOf !== undefined && !Number.isInteger(value / multipleOf) && `must be a multiple of ${multipleOf}`,
  ];
}

function listFaults(items: readonly unknown[], schema: OpenApiSchema): Fault[] {
  const { 'x-kubernetes-list-type': type = 'atomic', 'x-kubernetes-list-map-keys': keys } = schema;
  const identities =
    type === 'atomic' ? [] : items.map((item) => canonical(keys?.map((key) => field(item, key)) ?? [item]));
  const seen = new Set<string>();
  const twice = identities.find((identity) => seen.size === seen.add(identity).size);
  return [
    ...sizeFaults(items.length, 'items', schema.minItems, schema.maxItems),
    twice !== undefined && `must not have ${twice.slice(1, -1)} twice`,
  ];
}

/** What is wrong with a value of the right type, apart from what is wrong with its parts. */
export function keywordFaults(value: unknown, schema: OpenApiSchema): string[] {
  const values = schema.enum;
  return [
    values?.some((allowed) => equal(allowed, value)) === false &&
      `must be one of ${values.map((allowed) => JSON.stringify(allowed)).join(', ')}`,
    ...(typeof value === 'string' ? textFaults(value, schema) : []),
    ...(typeof value === 'number' ? numberFaults(value, schema) : []),
    ...(isList(value) ? listFaults(value, schema) : []),
    ...(isObject(value)
      ? sizeFaults(Object.keys(value).length, 'fields', schema.minProperties, schema.maxProperties)
      : []),
  ].filter((fault) => typeof fault === 'string');
}
