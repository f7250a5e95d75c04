import type { Pass } from './pass.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';

/**
 * | State | When | `desired` | `current` |
 * |---|---|---|---|
 * | `PRE_CREATE` | before a create; edits to `desired` are sent | yes | |
 * | `POST_CREATE`, `POST_UPDATE` | after the write | yes | the server's answer |
 * | `POST_READ` | on every pass, before merging; either may be edited | yes | live |
 * | `PRE_UPDATE` | only if a write follows; edits to `current` are sent | yes | merged |
 * | `PRE_DELETE`, `POST_DELETE` | around a prune | | live |
 * | `OPERATOR_DELETE` | once per object, when the resource is deleted | yes | live, if there |
 */
export type CallbackState =
  | 'PRE_CREATE'
  | 'POST_CREATE'
  | 'POST_READ'
  | 'PRE_UPDATE'
  | 'POST_UPDATE'
  | 'PRE_DELETE'
  | 'POST_DELETE'
  | 'OPERATOR_DELETE';

export interface CallbackArguments<T extends KubeObject = KubeObject> {
  state: CallbackState;
  desired?: T | undefined;
  current?: T | undefined;
  /** The resource, the install namespace, the logger, events, and the means to read and write. */
  pass: Pass;
}

export type Callback<T extends KubeObject = KubeObject> = (args: CallbackArguments<T>) => void | Promise<void>;

/**
 * Code to run around the writes of one kind, or of all. Those of the kind run first, each group in the order of
 * registration. The first that throws stops the rest and fails that object.
 */
export class Callbacks {
  readonly #byKind = new Map<string, Callback[]>();
  readonly #forAll: Callback[] = [];

  on<T extends KubeObject>({ kind }: ResourceType<T>, callback: Callback<T>): this {
    this.#byKind.set(kind, [...(this.#byKind.get(kind) ?? []), callback as Callback]);
    return this;
  }

  onAll(callback: Callback): this {
    this.#forAll.push(callback);
    return this;
  }

  has(kind: string): boolean {
    return this.#forAll.length > 0 || this.#byKind.has(kind);
  }

  async run(kind: string, args: CallbackArguments): Promise<void> {
    for (const callback of [...(this.#byKind.get(kind) ?? []), ...this.#forAll]) await callback(args);
  }
}
