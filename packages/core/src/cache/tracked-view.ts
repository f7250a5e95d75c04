import { hasCode } from '../client/errors.ts';
import type { Scope } from '../client/scope.ts';
import { idOf, keyOf, refTo } from '../object/meta.ts';
import type { KubeObject, Locator, ResourceType } from '../object/types.ts';
import type { Cache } from './cache.ts';
import type { Informer } from './informer.ts';
import type { Transition } from './store.ts';
import type { View } from './view.ts';
import { type Watch, watchId } from './watch.ts';

interface Reading {
  informer: Informer;
  /** The keys that were read, or `all` after a list. */
  keys: Set<string> | 'all';
  release: () => void;
}

const keyIn = (type: ResourceType, at: Locator): string => (type.namespaced ? keyOf(at) : at.name);

const stateOf = ({ metadata }: KubeObject): string => [metadata.uid, metadata.resourceVersion].join();

/** The view of one pass. It reports changes to what it read until it is released, when the next pass has ended. */
export class TrackedView implements View {
  /** Set on a first install: a miss in a watch of owned objects is taken at its word. */
  trustsMisses = false;
  readonly #cache: Cache;
  readonly #changed: (transition: Transition<KubeObject>) => void;
  readonly #readings = new Map<string, Reading>();
  readonly #apis = new Map<ResourceType, () => void>();
  /** Answers about objects that no watch holds, kept for the length of the pass. */
  readonly #checked = new Map<string, Promise<KubeObject | undefined>>();
  readonly #written = new Set<string>();
  #released = false;

  constructor(cache: Cache, changed: (transition: Transition<KubeObject>) => void) {
    this.#cache = cache;
    this.#changed = changed;
  }

  async serves(type: ResourceType): Promise<boolean> {
    if (type.builtIn) return true;
    const { discovery } = this.#cache;
    const served = await discovery.serves(type);
    if (!this.#apis.has(type) && !this.#released)
      this.#apis.set(
        type,
        discovery.subscribe(type, () => this.#changed({})),
      );
    return served;
  }

  get<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> {
    return this.#find(type, at, async () => {
      const key = keyIn(type, at);
      const { informer } = this.#read({ type, name: at.name, namespace: at.namespace }, key);
      await informer.ready();
      return informer.store.get(key) as T | undefined;
    });
  }

  owned<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> {
    return this.#find(type, at, () => {
      const checked = this.#checked.get(idOf(refTo(type, at))) as Promise<T | undefined> | undefined;
      return checked ?? (this.trustsMisses ? undefined : this.fetch(type, at));
    });
  }

  async list<T extends KubeObject>(watch: Watch<T>): Promise<T[]> {
    if (!(await this.serves(watch.type))) return [];
    const { informer } = this.#read(watch);
    await informer.ready();
    return (informer.store.list() as T[]).sort((a, b) => (keyOf(a.metadata) < keyOf(b.metadata) ? -1 : 1));
  }

  async fetch<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> {
    if (!(await this.serves(type))) return undefined;
    const answer = this.#cache.refresh(type, at);
    this.#checked.set(idOf(refTo(type, at)), answer);
    return answer;
  }

  async fetchAll<T extends KubeObject>(
    type: ResourceType<T>,
    scope?: Scope & { metadataOnly?: boolean },
  ): Promise<T[]> {
    try {
      return (await this.serves(type)) ? (await this.#cache.client.list(type, scope)).items : [];
    } catch (error) {
      // Its CRD has gone since discovery was asked.
      if (hasCode(error, 404)) return [];
      throw error;
    }
  }

  /** Takes the result of a write of this pass: the object as stored, or `undefined` once it is gone. */
  wrote(type: ResourceType, at: Locator, object: KubeObject | undefined): void {
    this.#checked.set(idOf(refTo(type, at)), Promise.resolve(object));
    if (object) this.#written.add(stateOf(object));
  }

  /** Whether a write of this pass made this state of the object. */
  hasWritten(object: KubeObject): boolean {
    return this.#written.has(stateOf(object));
  }

  /** The pass is over: its one-off answers need not be kept. */
  settle(): void {
    this.#checked.clear();
    this.#written.clear();
  }

  release(): void {
    this.#released = true;
    for (const { release } of this.#readings.values()) release();
    for (const unsubscribe of this.#apis.values()) unsubscribe();
  }

  /** A watch without a label selector is sure of a miss; one with a selector is sure only of a hit. */
  async #find<T extends KubeObject>(
    type: ResourceType<T>,
    at: Locator,
    whenUnsure: () => Promise<T | undefined> | undefined,
  ): Promise<T | undefined> {
    if (!type.builtIn && !(await this.serves(type))) return undefined;
    const key = keyIn(type, at);
    for (const { watch } of this.#cache.informersOver(type, at)) {
      const { informer } = this.#read(watch, key);
      if (!informer.synced) await informer.ready();
      const found = informer.store.get(key) as T | undefined;
      if (found ?? !watch.labels) return found;
    }
    return whenUnsure();
  }

  /** Without a key, every object of the watch is read. */
  #read(watch: Watch, key?: string): Reading {
    if (this.#released) throw new Error('this pass is over');
    const id = watchId(watch);
    const reading: Reading = this.#readings.get(id) ?? {
      keys: new Set(),
      ...this.#cache.follow(watch, (transition) => {
        const object = transition.after ?? transition.before;
        if (!object || reading.keys === 'all' || reading.keys.has(keyOf(object.metadata))) this.#changed(transition);
      }),
    };
    if (key === undefined) reading.keys = 'all';
    else if (reading.keys !== 'all') reading.keys.add(key);
    this.#readings.set(id, reading);
    return reading;
  }
}
