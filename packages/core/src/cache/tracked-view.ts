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

  async get<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> {
    if (!(await this.serves(type))) return undefined;
    const { found, certain } = await this.#search(type, at);
    return certain ? found : this.#lookUp({ type, name: at.name, namespace: at.namespace }, at);
  }

  async owned<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> {
    if (!(await this.serves(type))) return undefined;
    const { found, certain } = await this.#search(type, at);
    if (certain) return found;
    const checked = this.#checked.get(idOf(refTo(type, at))) as Promise<T | undefined> | undefined;
    return checked ?? (this.trustsMisses ? undefined : this.fetch(type, at));
  }

  async list<T extends KubeObject>(watch: Watch<T>): Promise<T[]> {
    if (!(await this.serves(watch.type))) return [];
    const { informer } = this.#read(watch, 'all');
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
    return (await this.serves(type)) ? (await this.#cache.client.list(type, scope)).items : [];
  }

  /** Takes the result of a write of this pass: the object as stored, or `undefined` once it is gone. */
  wrote(type: ResourceType, at: Locator, object: KubeObject | undefined): void {
    this.#checked.set(idOf(refTo(type, at)), Promise.resolve(object));
  }

  /** The pass is over: its one-off answers need not be kept. */
  settle(): void {
    this.#checked.clear();
  }

  release(): void {
    this.#released = true;
    for (const { release } of this.#readings.values()) release();
    for (const unsubscribe of this.#apis.values()) unsubscribe();
  }

  /** A watch without a label selector is sure of a miss; one with a selector is sure only of a hit. */
  async #search<T extends KubeObject>(
    type: ResourceType<T>,
    at: Locator,
  ): Promise<{ found?: T | undefined; certain: boolean }> {
    const watches = this.#cache.watchesOver(type, at);
    // Wider watches come first, so that a watch on the name is dropped once they hold the object.
    for (const watch of [...watches.filter(({ name }) => !name), ...watches.filter(({ name }) => name)]) {
      const found = await this.#lookUp(watch, at);
      if (found ?? !watch.labels) return { found, certain: true };
    }
    return { certain: false };
  }

  async #lookUp<T extends KubeObject>(watch: Watch<T>, at: Locator): Promise<T | undefined> {
    const key = watch.type.namespaced ? keyOf(at) : at.name;
    const { informer } = this.#read(watch, new Set([key]));
    await informer.ready();
    return informer.store.get(key) as T | undefined;
  }

  #read(watch: Watch, keys: Reading['keys']): Reading {
    if (this.#released) throw new Error('this pass is over');
    const id = watchId(watch);
    const known = this.#readings.get(id);
    if (known) {
      if (keys === 'all') known.keys = keys;
      else if (known.keys !== 'all') for (const key of keys) known.keys.add(key);
      return known;
    }
    const reading: Reading = {
      keys,
      ...this.#cache.follow(watch, (transition) => {
        const object = transition.after ?? transition.before;
        if (!object || reading.keys === 'all' || reading.keys.has(keyOf(object.metadata))) this.#changed(transition);
      }),
    };
    this.#readings.set(id, reading);
    return reading;
  }
}
