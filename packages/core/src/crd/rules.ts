/** Evaluates the CEL rules of a schema. Import it on demand, as it loads an interpreter. */
import { Environment, EvaluationError } from '@marcbachmann/cel-js';
import { isList, isObject } from '../object/json.ts';
import { withAddresses } from './addresses.ts';
import { type OpenApiSchema, schemaAt, type ValidationRule } from './open-api.ts';

/** The keys that CEL reserves, which Kubernetes spells with two underscores on either side. */
const RESERVED = new Set(
  'true false null in as break const continue else for function if import let loop package namespace return var void while'.split(
    ' ',
  ),
);
const ESCAPES: Readonly<Record<string, string>> = { __: 'underscores', '.': 'dot', '-': 'dash', '/': 'slash' };

function spellings(key: string): string[] {
  return [key, RESERVED.has(key) ? `__${key}__` : key.replace(/__|[./-]/g, (sign) => `__${ESCAPES[sign] ?? ''}__`)];
}

/** JSON has one kind of number and CEL has two, so the schema says which it is. */
function celValue(value: unknown, schema: OpenApiSchema = {}): unknown {
  if (typeof value === 'number') return schema.type !== 'number' && Number.isInteger(value) ? BigInt(value) : value;
  if (isList(value)) return value.map((item) => celValue(item, schema.items));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, item]) => {
    if (item === null) return [];
    const converted = celValue(item, schemaAt(schema, key));
    return (schema.properties ? spellings(key) : [key]).map((name) => [name, converted] as const);
  });
  return new Map(entries);
}

/** Gives the rules that a value breaks. */
export type RuleJudge = (value: unknown, schema: OpenApiSchema) => ValidationRule[];

/** Throws if one of `rules` uses a function that only the API server has, as passing it would be a guess. */
export function ruleJudge(rules: readonly ValidationRule[]): RuleJudge {
  const environment = withAddresses(
    new Environment({ enableOptionalTypes: true, homogeneousAggregateLiterals: false }),
  ).registerVariable('self', 'dyn');
  const programs = new Map<string, (context: { self: unknown }) => unknown>();
  // A rule about a change says nothing of an object that stays as it is.
  for (const { rule } of rules.filter((one) => !/\boldSelf\b/.test(one.rule))) {
    if (programs.has(rule)) continue;
    const { error } = environment.check(rule);
    if (error) throw new Error(`the rule ${rule} cannot be evaluated here: ${error.message}`, { cause: error });
    programs.set(rule, environment.parse(rule));
  }
  const holds = (rule: string, self: unknown): boolean => {
    try {
      return programs.get(rule)?.({ self }) !== false;
    } catch (error) {
      // The API server refuses an object for which a rule fails, as by reading a field that is not there.
      if (error instanceof EvaluationError) return false;
      throw error;
    }
  };
  return (value, schema) => {
    const own = schema['x-kubernetes-validations'] ?? [];
    const self = own.length > 0 ? celValue(value, schema) : undefined;
    return own.filter(({ rule }) => !holds(rule, self));
  };
}
