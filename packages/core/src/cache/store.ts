import { isNewer, keyOf } from '../object/meta.ts';
import type { KubeObject } from '../object/types.ts';

/** `before` alone is a deletion, `after` alone a creation. */
export interface Transition<T> {
  before?: T | undefined;
  after?: T | undefined;
}

/**
 * The newest known state of each object in one scope. It has two sources, a watch and the answers to our own
 * requests, and either may be late: nothing here ever moves backwards.
 */
export class Store<T extends KubeObject> {
  readonly #objects = new Map<string, T>();
  /** Objects that we know to be gone before the watch has said so, by UID, with the last version seen. */
  readonly #gone = new Map<string | undefined, string | undefined>();
  readonly #notify: (transition: Transition<KubeObject>) => void;
  /** The watch has reported everything up to this version. */
  position: string | undefined;

  constructor(notify: (transition: Transition<T>) => void) {
    this.#notify = notify as (transition: Transition<KubeObject>) => void;
  }

  get(key: string): T | undefined {
    return this.#objects.get(key);
  }

  list(): T[] {
    return [...this.#objects.values()];
  }

  /** Takes a fresh list. Whatever is newer than the list stays. */
  replace(items: readonly T[], version: string | undefined): void {
    const listed = new Map(items.map((item) => [keyOf(item.metadata), item]));
    // A list from before our position means that the cluster was restored from a backup: it is the truth.
    const rewound = version === undefined || isNewer(this.position, version);
    this.position = version;
    for (const uid of this.#gone.keys())
      if (rewound || !items.some(({ metadata }) => metadata.uid === uid)) this.#gone.delete(uid);
    for (const [key, held] of this.#objects) {
      if (!listed.has(key) && (rewound || !isNewer(held.metadata.resourceVersion, version))) this.#set(key, undefined);
    }
    for (const [key, item] of listed) {
      if (rewound) this.#set(key, item);
      else this.#advance(item);
    }
  }

  /** Takes one event from the watch. */
  watched(object: T, deleted: boolean): void {
    const key = keyOf(object.metadata);
    this.position = object.metadata.resourceVersion;
    if (!deleted) {
      this.#advance(object);
      return;
    }
    this.#gone.delete(object.metadata.uid);
    const held = this.#objects.get(key);
    if (held && !isNewer(held.metadata.resourceVersion, object.metadata.resourceVersion)) this.#set(key, undefined);
  }

  /** Takes the answer to one of our writes, unless the watch has passed it and so knows better. */
  written(object: T): void {
    if (isNewer(object.metadata.resourceVersion, this.position)) this.#advance(object);
  }

  /** Takes an object that was just read, even one that the watch has passed: its event may have been lost. */
  confirmed(object: T): void {
    this.#gone.delete(object.metadata.uid);
    this.#advance(object);
  }

  /** This object is gone. With `upTo`, it only left the scope at that version, and may come back. */
  removed(object: T, upTo?: string): void {
    const { uid } = object.metadata;
    const key = keyOf(object.metadata);
    const held = this.#objects.get(key);
    if (!held || held.metadata.uid !== uid || (upTo && isNewer(held.metadata.resourceVersion, upTo))) return;
    this.#gone.set(uid, upTo);
    this.#set(key, undefined);
  }

  #advance(object: T): void {
    const { uid, resourceVersion } = object.metadata;
    const key = keyOf(object.metadata);
    const upTo = this.#gone.get(uid);
    if (this.#gone.has(uid) && !(upTo && isNewer(resourceVersion, upTo))) return;
    const held = this.#objects.get(key);
    if (!held || isNewer(resourceVersion, held.metadata.resourceVersion)) this.#set(key, object);
  }

  #set(key: string, after: T | undefined): void {
    const before = this.#objects.get(key);
    if (after) this.#objects.set(key, after);
    else this.#objects.delete(key);
    if (before && after && before.metadata.uid !== after.metadata.uid) {
      this.#notify({ before });
      this.#notify({ after });
    } else this.#notify({ before, after });
  }
}
