import { canonical, equal, field, isList, isObject } from '../object/json.ts';

/** The first of these that tells a list's items apart is its key. One volume may be mounted twice. */
const KEYS = ['mountPath', 'devicePath', 'name', 'containerPort', 'port'];

/** What Go's `omitempty` leaves out, so that stating it and not stating it are the same. */
export function isZero(value: unknown): boolean {
  if (isList(value)) return value.length === 0;
  return isObject(value) ? Object.values(value).every(isZero) : !value;
}

/** Whether `whole` is `part`, perhaps with more keys. */
export function contains(whole: unknown, part: unknown): boolean {
  if (part === null || part === undefined || (whole === undefined && isZero(part))) return true;
  if (isList(part))
    return (
      isList(whole) && whole.length === part.length && part.every((item) => whole.some((held) => contains(held, item)))
    );
  return isObject(part) ? Object.keys(part).every((key) => contains(field(whole, key), part[key])) : whole === part;
}

export class ListIdentity {
  readonly #wanted: readonly unknown[];
  readonly #key: string | undefined;

  constructor(wanted: readonly unknown[]) {
    this.#wanted = wanted;
    this.#key = KEYS.find(
      (key) => new Set(wanted.map((item) => field(item, key)).filter(Boolean)).size === wanted.length,
    );
  }

  label(item: unknown): string {
    const name = this.#key && field(item, this.#key);
    return typeof name === 'string' || typeof name === 'number' ? String(name) : canonical(item);
  }

  /** Whether `item` is, or has grown from, the item `stated`. */
  is(item: unknown, stated: unknown): boolean {
    const key = this.#key;
    return key && field(stated, key) !== undefined ? field(item, key) === field(stated, key) : contains(item, stated);
  }

  /** For each wanted item, the index of its counterpart in `others`, or -1. No counterpart is used twice. */
  pair(others: readonly unknown[]): number[] {
    const taken = new Set<number>();
    const take = (test: (other: unknown) => boolean): number => {
      const index = others.findIndex((other, at) => !taken.has(at) && test(other));
      if (index >= 0) taken.add(index);
      return index;
    };
    const pairs = this.#wanted.map((item) => (this.#key ? -1 : take((other) => equal(other, item))));
    // The most specific items choose first, or a vaguer one could take their only match.
    const rest = [...pairs.keys()].filter((index) => pairs[index] === -1);
    if (!this.#key) rest.sort((a, b) => canonical(this.#wanted[b]).length - canonical(this.#wanted[a]).length);
    for (const index of rest) pairs[index] = take((other) => this.is(other, this.#wanted[index]));
    return pairs;
  }
}
