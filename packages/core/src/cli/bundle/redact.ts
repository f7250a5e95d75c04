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
  /(?<![\w-])eyJ[\w-]+\.[\w-]+\.[\w-]*/g,
  /(?<=\b(Bearer|Basic) )[\w.~+/-]{8,}=*/g,
  /(?<=:\/\/)[^\s/"]+(?=@)/g,
];

function nodesIn(value: unknown): unknown[] {
  return [value, ...(isList(value) || isObject(value) ? Object.values(value).flatMap(nodesIn) : [])];
}

/** A pull secret's `auth` is `user:password` in base64. */
function credentialsIn(node: unknown): string[] {
  const auth = field(node, 'auth');
  const pair = typeof auth === 'string' ? Buffer.from(auth, 'base64').toString() : '';
  return [pair, pair.slice(pair.indexOf(':') + 1)];
}

/** A log puts a time before each line. PEM's boundaries stay, since a key that is not known is found by them. */
function linesOf(value: string): string[] {
  const lines = value.split(/[\r\n]/).map((line) => line.trim());
  return lines.filter((line) => !/^-----(BEGIN|END) [A-Z ]+-----$/.test(line));
}

/** A pull secret is JSON, and a log would show one of its passwords and not the whole. */
function valuesOf(secret: Secret): unknown[] {
  const keys = Object.keys(secret.data ?? {}).filter(
    (key) => secret.type !== 'kubernetes.io/service-account-token' || key !== 'namespace',
  );
  return keys.flatMap((key) => {
    const text = secretText(secret, key) ?? '';
    const nodes = nodesIn(parseJson(text));
    return [secret.data?.[key], text.trim(), ...nodes, ...nodes.flatMap(credentialsIn)];
  });
}

function secretVariables(objects: readonly KubeObject[]): unknown[] {
  const isSecret = (name: unknown): boolean => typeof name === 'string' && SECRET_VARIABLE.test(name);
  const variables = nodesIn(objects).flatMap((node) => field(node, 'env') ?? []);
  return variables.filter((variable) => isSecret(field(variable, 'name'))).map((variable) => field(variable, 'value'));
}

/** Each character is shifted out of the 30 bits after `SHORTEST` steps. */
const roll = (hash: number, code: number): number => ((hash << 5) ^ code) & (2 ** 30 - 1);

/** Masks all the values in one reading of a text, since a few dozen keys have thousands of lines. */
function masker(values: Iterable<string>): (text: string) => string {
  const byStart = Map.groupBy(values, (value) =>
    Array.from({ length: SHORTEST }, (_, index) => value.charCodeAt(index) & 31).reduce(roll, 0),
  );
  return (text) => {
    let [shown, done, hash] = ['', 0, 0];
    for (let index = 0; index < text.length; index++) {
      hash = roll(hash, text.charCodeAt(index) & 31);
      const candidates = byStart.get(hash);
      if (!candidates) continue;
      const start = index + 1 - SHORTEST;
      for (const value of candidates) {
        // One value may lie inside another, or overlap it.
        if (start < 0 || start + value.length <= done || !text.startsWith(value, start)) continue;
        if (start >= done) shown += text.slice(done, start) + MASK;
        done = start + value.length;
      }
    }
    return shown + text.slice(done);
  };
}

export interface Redactor {
  text(text: string): string;
  /** Each text in a value is redacted by itself, before a format can fold or escape it. */
  value<T>(value: T): T;
}

export function redactor(secrets: readonly Secret[], objects: readonly KubeObject[]): Redactor {
  const known = [...secrets.flatMap(valuesOf), ...secretVariables(objects)]
    .filter((value) => typeof value === 'string')
    .flatMap((value) => [value, ...linesOf(value)])
    .filter((value) => value.length >= SHORTEST)
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1)]);
  const maskKnown = masker(new Set(known));
  const text = (given: string): string =>
    LOOKS_SECRET.reduce((rest, one) => rest.replaceAll(one, MASK), maskKnown(given));
  return {
    text,
    value: <T>(value: T): T =>
      JSON.parse(JSON.stringify(value, (_, node: unknown) => (typeof node === 'string' ? text(node) : node))) as T,
  };
}
