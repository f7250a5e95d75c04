/** Takes secrets out of whatever a bundle holds: those that the cluster knows, and those that look like one. Pure. */
import { field, isList, isObject, parseJson } from '../../object/json.ts';
import type { Secret } from '../../object/kinds.ts';
import { secretText } from '../../object/meta.ts';
import type { KubeObject } from '../../object/types.ts';

const MASK = '***';
/** A shorter value is found inside ordinary words, and masking those would leave nothing to read. */
const SHORTEST = 6;
const SECRET_VARIABLE = /PASSW|TOKEN$|SECRET$|CREDENTIALS?$|_KEY$/i;

const LOOKS_SECRET = [
  // A log's tail may hold only the start of a key.
  /-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(-----END [A-Z ]*PRIVATE KEY-----|$)/g,
  /\beyJ[\w-]+\.[\w-]+\.[\w-]*/g,
  /(?<=\b(Bearer|Basic) )[\w.~+/-]{8,}=*/g,
  /(?<=:\/\/)[^\s/"]+(?=@)/g,
];

function nodesIn(value: unknown): unknown[] {
  return [value, ...(isList(value) || isObject(value) ? Object.values(value).flatMap(nodesIn) : [])];
}

/** A pull secret is JSON, and a log would show one of its passwords and not the whole. */
function valuesOf(secret: Secret): unknown[] {
  const keys = Object.keys(secret.data ?? {}).filter(
    (key) => secret.type !== 'kubernetes.io/service-account-token' || key !== 'namespace',
  );
  return keys.flatMap((key) => {
    const text = secretText(secret, key) ?? '';
    return [secret.data?.[key], text.trim(), ...nodesIn(parseJson(text))];
  });
}

function secretVariables(objects: readonly KubeObject[]): unknown[] {
  const isSecret = (name: unknown): boolean => typeof name === 'string' && SECRET_VARIABLE.test(name);
  const variables = nodesIn(objects).flatMap((node) => field(node, 'env') ?? []);
  return variables.filter((variable) => isSecret(field(variable, 'name'))).map((variable) => field(variable, 'value'));
}

export interface Redactor {
  text(text: string): string;
  /** Each text in a value is redacted by itself, before a format can fold or escape it. */
  value<T>(value: T): T;
}

export function redactor(secrets: readonly Secret[], objects: readonly KubeObject[]): Redactor {
  const known = [...secrets.flatMap(valuesOf), ...secretVariables(objects)]
    .filter((value): value is string => typeof value === 'string' && value.length >= SHORTEST)
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1)]);
  // One value may lie inside another.
  const patterns = [...[...new Set(known)].sort((a, b) => b.length - a.length), ...LOOKS_SECRET];
  const text = (given: string): string => patterns.reduce<string>((rest, one) => rest.replaceAll(one, MASK), given);
  return {
    text,
    value: <T>(value: T): T =>
      JSON.parse(JSON.stringify(value, (_, node: unknown) => (typeof node === 'string' ? text(node) : node))) as T,
  };
}
