/** Reads objects so that nothing is lost: a field that nobody has taken by the end is an obstacle. */
import { equal, isList, isObject, type Problem } from '@operators/core';

/** For each key, the values that are the stock one or mean the same. The first is advised. `undefined` is absence. */
export type Stock = Record<string, readonly unknown[]>;

export const NO_PLACE = 'an Installation has no place for this; remove it';

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'object' && Object.keys(value).length === 0);

export class Findings {
  readonly obstacles: Problem[] = [];
  readonly notes: string[] = [];
  readonly opened: Fields[] = [];

  refuse(field: string, message: string): void {
    if (!this.obstacles.some((one) => equal(one, { field, message }))) this.obstacles.push({ field, message });
  }

  note(field: string, message: string): void {
    this.notes.push(`${field}: ${message}`);
  }

  /** `subject` names the whole object in messages. */
  open(subject: string, value: unknown): Fields {
    return new Fields(this, subject, '', value);
  }

  refuseUnread(): void {
    for (const fields of this.opened) for (const [key] of fields.takeRest()) fields.refuse(key, NO_PLACE);
  }
}

export class Fields {
  readonly #found: Findings;
  readonly #subject: string;
  readonly #path: string;
  readonly #unread: Map<string, unknown>;

  constructor(found: Findings, subject: string, path: string, value: unknown) {
    [this.#found, this.#subject, this.#path] = [found, subject, path];
    this.#unread = new Map(Object.entries(isObject(value) ? value : {}).filter(([, one]) => !isEmpty(one)));
    if (!isEmpty(value) && !isObject(value)) this.refuse('', 'must be an object');
    found.opened.push(this);
  }

  #pathTo(key: string): string {
    return [this.#path, key].filter(Boolean).join('.');
  }

  at(key = ''): string {
    return [this.#subject, this.#pathTo(key)].filter(Boolean).join(', ');
  }

  refuse(key: string, message: string): void {
    this.#found.refuse(this.at(key), message);
  }

  note(key: string, message: string): void {
    this.#found.note(this.at(key), message);
  }

  /** Refuses the whole, so that its parts are not listed as well. */
  reject(message: string): void {
    this.takeRest();
    this.refuse('', message);
  }

  peek(key: string): unknown {
    return this.#unread.get(key);
  }

  take(key: string): unknown {
    const value = this.peek(key);
    this.#unread.delete(key);
    return value;
  }

  takeRest(): [string, unknown][] {
    return [...this.#unread.keys()].map((key) => [key, this.take(key)]);
  }

  text(key: string): string | undefined {
    const value = this.take(key);
    if (value === undefined || typeof value === 'string') return value;
    this.refuse(key, 'must be a string');
    return undefined;
  }

  /** Takes a value, which is returned only if it is not a stock one. */
  unless(key: string, ...stock: unknown[]): unknown {
    const value = this.take(key);
    return stock.some((one) => equal(one, value)) ? undefined : value;
  }

  child(key: string): Fields {
    return new Fields(this.#found, this.#subject, this.#pathTo(key), this.take(key));
  }

  /** The entries of a list, each with the name that it has under `nameKey`. */
  list(key: string, nameKey = 'name'): [name: string, Fields][] {
    const value = this.take(key) ?? [];
    if (!isList(value)) this.refuse(key, 'must be a list');
    return (isList(value) ? value : []).map((entry, index) => {
      const { [nameKey]: given, ...rest } = isObject(entry) ? entry : {};
      const name = typeof given === 'string' ? given : '';
      const path = `${this.#pathTo(key)}[${name || index}]`;
      return [name, new Fields(this.#found, this.#subject, path, isObject(entry) ? rest : entry)];
    });
  }

  #differing(stock: Stock): [key: string, advised: unknown][] {
    return Object.entries(stock).flatMap(([key, values]): [string, unknown][] => {
      const value = this.take(key);
      return values.some((one) => equal(one, value)) ? [] : [[key, values[0]]];
    });
  }

  /** Any other value is an obstacle. */
  insist(stock: Stock): void {
    for (const [key, advised] of this.#differing(stock)) {
      const remedy = advised === undefined ? 'remove it' : `set it to ${JSON.stringify(advised)}`;
      this.refuse(key, `an Installation cannot change this; ${remedy}`);
    }
  }

  /** Any other value is dropped, with a note. */
  prefer(stock: Stock): void {
    for (const [key] of this.#differing(stock))
      this.note(key, 'differs from the stock manifest, and the operator uses its own setting');
  }
}

/** The object without what is undefined or empty, or `undefined` if nothing is left. It does not look deeper. */
export function compact<T extends object>(object: T): T | undefined {
  const entries = Object.entries(object).filter(([, value]) => !isEmpty(value));
  return entries.length > 0 ? (Object.fromEntries(entries) as T) : undefined;
}
