import { Groups } from '../object/groups.ts';
import { equal } from '../object/json.ts';
import { byKey, isNewer, keyOf } from '../object/meta.ts';
import type { KubeObject } from '../object/types.ts';
import { share, WORTH_SHARING_FROM } from './share.ts';
import { type Index, type Topic, valueIn } from './topics.ts';

/** `before` alone is a deletion, `after` alone a creation. */
export interface Transition<T> {
  before?: T | undefined;
  after?: T | undefined;
}

/** A list or GET that is under way. */
export interface Read {
  /** The keys of which the store has had news since the read began. */
  readonly overtaken: Set<string>;
  end(): void;
}

/** Where the key is, or belongs, among objects in the order of their keys. */
function placeOf(key: string, sorted: readonly KubeObject[]): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyOf((sorted[middle] as KubeObject).metadata) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The newest known state of each object in one scope. Watch events and the answers to our writes may be late, so they
 * only ever move an object forwards. A read wins over whatever was held before it began, whatever the versions say,
 * because a restore of etcd takes them backwards.
 */
export class Store<T extends KubeObject> {
  readonly #objects = new Map<string, T>();
  /** Objects that we know to be gone before the watch has said so, by UID, with the last version seen. */
  readonly #gone = new Map<string | undefined, { key: string; upTo: string | undefined }>();
  readonly #notify: (transition: Transition<KubeObject>) => void;
  readonly #reads = new Set<Read>();
  /** The keys of the objects, in each index that has been asked for. */
  readonly #indexes = new Map<Index, Groups<string>>();
  #sorted: T[] | undefined;
  #latest: T | undefined;
  /** The watch has reported everything up to this version. */
  position: string | undefined;

  constructor(notify: (transition: Transition<T>) => void) {
    this.#notify = notify as (transition: Transition<KubeObject>) => void;
  }

  get size(): number {
    return this.#objects.size;
  }

  get(key: string): T | undefined {
    return this.#objects.get(key);
  }

  list(): T[] {
    return [...this.#objects.values()];
  }

  /** By key. A pass may list thousands of objects of which one has changed, so the order is kept from call to call. */
  sorted(): T[] {
    this.#sorted ??= this.list().sort(byKey);
    return [...this.#sorted];
  }

  select({ index, value }: Topic): T[] {
    let keys = this.#indexes.get(index);
    if (!keys) {
      this.#indexes.set(index, (keys = new Groups()));
      for (const [key, object] of this.#objects) keys.add(valueIn(index, object), key);
    }
    return keys.get(value).flatMap((key) => this.#objects.get(key) ?? []);
  }

  /** Call it before the request is sent, and end the read once its answer has been taken. */
  beginRead(): Read {
    const read: Read = { overtaken: new Set(), end: () => this.#reads.delete(read) };
    this.#reads.add(read);
    return read;
  }

  /** Takes a fresh list. Only what we learnt during its `read` can be newer; without one, anything can. */
  replace(items: readonly T[], version: string | undefined, read?: Read): void {
    const listed = new Map(items.map((item) => [keyOf(item.metadata), item]));
    // A list from before our position means that the cluster was restored, perhaps during the read.
    const rewound = version === undefined || isNewer(this.position, version);
    const mayBeNewer = (key: string): boolean => !rewound && (read?.overtaken.has(key) ?? true);
    this.position = version;
    for (const [uid, { key }] of this.#gone)
      if (!mayBeNewer(key) || listed.get(key)?.metadata.uid !== uid) this.#gone.delete(uid);
    for (const key of new Set([...this.#objects.keys(), ...listed.keys()])) {
      const [held, item] = [this.#objects.get(key), listed.get(key)];
      if (mayBeNewer(key) && isNewer(held?.metadata.resourceVersion, version)) continue;
      const after = item && !this.#isGone(item) ? item : undefined;
      if (!equal(held, after)) this.#set(key, after);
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
    this.#overtake(key);
    const held = this.#objects.get(key);
    if (held && !isNewer(held.metadata.resourceVersion, object.metadata.resourceVersion)) this.#set(key, undefined);
  }

  /** Takes the answer to one of our writes, unless the watch has passed it and so knows better. */
  written(object: T): void {
    if (isNewer(object.metadata.resourceVersion, this.position)) this.#advance(object);
  }

  /** Takes an object from a read that nothing overtook, even one that the watch has passed: its event may be lost. */
  confirmed(object: T): void {
    const key = keyOf(object.metadata);
    this.#gone.delete(object.metadata.uid);
    if (!equal(this.#objects.get(key), object)) this.#set(key, object);
  }

  /** This object is gone. With `upTo`, it only left the scope at that version, and may come back. */
  removed(object: T, upTo?: string): void {
    const { uid } = object.metadata;
    const key = keyOf(object.metadata);
    const held = this.#objects.get(key);
    if (!held || held.metadata.uid !== uid || (upTo && isNewer(held.metadata.resourceVersion, upTo))) return;
    this.#gone.set(uid, { key, upTo });
    this.#set(key, undefined);
  }

  #isGone({ metadata }: T): boolean {
    const gone = this.#gone.get(metadata.uid);
    return gone !== undefined && !(gone.upTo && isNewer(metadata.resourceVersion, gone.upTo));
  }

  #advance(object: T): void {
    const key = keyOf(object.metadata);
    const held = this.#objects.get(key);
    if (this.#isGone(object)) return;
    if (!held || isNewer(object.metadata.resourceVersion, held.metadata.resourceVersion)) this.#set(key, object);
  }

  #overtake(key: string): void {
    for (const { overtaken } of this.#reads) overtaken.add(key);
  }

  #set(key: string, after: T | undefined): void {
    const before = this.#objects.get(key);
    this.#overtake(key);
    for (const [index, keys] of this.#indexes) {
      keys.delete(valueIn(index, before), key);
      keys.add(valueIn(index, after), key);
    }
    if (after && this.#objects.size >= WORTH_SHARING_FROM) this.#latest = share(share(after, before), this.#latest);
    if (after) this.#objects.set(key, after);
    else this.#objects.delete(key);
    this.#sorted?.splice(placeOf(key, this.#sorted), Number(before !== undefined), ...(after ? [after] : []));
    if (before && after && before.metadata.uid !== after.metadata.uid) {
      this.#notify({ before });
      this.#notify({ after });
    } else this.#notify({ before, after });
  }
}
