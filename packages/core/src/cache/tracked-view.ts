import { hasCode } from '../client/errors.ts';
import { inScope } from '../client/scope.ts';
import { equal } from '../object/json.ts';
import { byKey, idOf, keyOf, refTo } from '../object/meta.ts';
import type { KubeObject, Locator, ResourceType } from '../object/types.ts';
import type { Cache } from './cache.ts';
import type { Follower, Informer } from './informer.ts';
import type { Transition } from './store.ts';
import type { Topic } from './topics.ts';
import type { Selection, View } from './view.ts';
import { type Watch, watchId } from './watch.ts';

/** `isInput` when the change is to something that was read while `readsInputs` was set. */
export type ChangeListener = (transition: Transition<KubeObject>, isInput: boolean) => void;

type Concern = (transition: Transition<KubeObject>) => boolean;

/** What only a running pass needs. A view outlives its pass, once for every resource, so this is dropped. */
class Scratch {
  /** What is listened to already, and needs no second listener. */
  readonly followed = new Map<string, { informer: Informer; isInput: boolean }>();
  readonly apis = new Set<ResourceType>();
  /** Answers about objects that no watch holds. */
  readonly checked = new Map<string, Promise<KubeObject | undefined>>();
  readonly written = new Set<string>();
}

/** One thing that a pass has read. Each resource keeps a few, and as closures they would take five times the memory. */
class Interest implements Follower {
  readonly informer: Informer;
  readonly topic: Topic | undefined;
  readonly isInput: boolean;
  readonly #concerns: Concern | undefined;
  readonly #changed: ChangeListener;

  constructor(read: Pick<Interest, 'informer' | 'topic' | 'isInput'>, changed: ChangeListener, concerns?: Concern) {
    this.informer = read.informer;
    this.topic = read.topic;
    this.isInput = read.isInput;
    this.#changed = changed;
    this.#concerns = concerns;
  }

  hear(transition: Transition<KubeObject>): void {
    if (this.#concerns?.(transition) ?? true) this.#changed(transition, this.isInput);
  }
}

const keyIn = (type: ResourceType, at: Locator): string => (type.namespaced ? keyOf(at) : at.name);

const stateOf = ({ metadata }: KubeObject): string => [metadata.uid, metadata.resourceVersion].join();

function inPart(part: (object: never) => unknown): Concern {
  return ({ before, after }) => {
    try {
      return !before || !after || !equal(part(before as never), part(after as never));
    } catch {
      // The object has lost the shape that `part` expects, which is for a pass to meet.
      return true;
    }
  };
}

function topicOf(only: Selection): Topic | undefined {
  if ('controlledBy' in only) return { index: 'controller', value: only.controlledBy.metadata.uid ?? '' };
  const [keys, values] = [Object.keys(only.labels), Object.values(only.labels)];
  return keys.length > 0 ? { index: `labels ${keys.join()}`, value: values.join() } : undefined;
}

/** The view of one pass. It reports changes to what it read until it is released, when the next pass has ended. */
export class TrackedView implements View {
  /** Set on a first install: a miss in a watch of owned objects is taken at its word. */
  trustsMisses = false;
  /** Set for a pass that should not wait for a watch's first list: it asks for single objects meanwhile. */
  readsAhead = false;
  /** Whether what is read now has a bearing on what the pass renders. */
  readsInputs = true;
  readonly #cache: Cache;
  readonly #changed: ChangeListener;
  #interests: Interest[] = [];
  #apiReleases: (() => void)[] = [];
  #scratch: Scratch | undefined;
  #released = false;

  constructor(cache: Cache, changed: ChangeListener) {
    this.#cache = cache;
    this.#changed = changed;
  }

  /** Whether a change to an input would have been heard of by now. */
  get hearsInputs(): boolean {
    return this.#interests.every(({ isInput, informer }) => !isInput || informer.synced);
  }

  get #work(): Scratch {
    return (this.#scratch ??= new Scratch());
  }

  async serves(type: ResourceType): Promise<boolean> {
    if (type.builtIn) return true;
    const { discovery } = this.#cache;
    const served = await discovery.serves(type);
    if (!this.#work.apis.has(type) && !this.#released) {
      this.#work.apis.add(type);
      this.#apiReleases.push(discovery.subscribe(type, () => this.#changed({}, true)));
    }
    return served;
  }

  get<T extends KubeObject>(type: ResourceType<T>, at: Locator, part?: (object: T) => unknown): Promise<T | undefined> {
    const concerns = part && inPart(part);
    return this.#find(type, at, concerns, async () => {
      const key = keyIn(type, at);
      const named = { type, name: at.name, namespace: at.namespace };
      const informer = this.#follow(named, { index: 'key', value: key }, concerns);
      await informer.ready();
      return informer.store.get(key);
    });
  }

  owned<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> {
    const whenUnsure = (): Promise<T | undefined> | undefined =>
      this.#checked(type, at) ?? (this.trustsMisses ? undefined : this.fetch(type, at));
    return this.#find(type, at, undefined, whenUnsure);
  }

  async list<T extends KubeObject>(watch: Watch<T>, only?: Selection): Promise<T[]> {
    if (!(await this.serves(watch.type))) return [];
    const topic = only && topicOf(only);
    const informer = this.#follow(watch, topic);
    await informer.ready();
    const { store } = informer;
    return topic ? store.select(topic).sort(byKey) : store.sorted();
  }

  async fetch<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> {
    if (!(await this.serves(type))) return undefined;
    const answer = this.#cache.refresh(type, at);
    this.#work.checked.set(idOf(refTo(type, at)), answer);
    return answer;
  }

  async fetchAll<T extends KubeObject>(
    type: ResourceType<T>,
    scope?: Omit<Watch<T>, 'type' | 'triggers'>,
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
    this.#work.checked.set(idOf(refTo(type, at)), Promise.resolve(object));
    if (object) this.#work.written.add(stateOf(object));
  }

  /** Whether a write of this pass made this state of the object. */
  hasWritten(object: KubeObject): boolean {
    return this.#work.written.has(stateOf(object));
  }

  /** The pass is over: its one-off answers need not be kept, nor the room that its lists had to grow in. */
  settle(): void {
    this.#scratch = undefined;
    this.#interests = this.#interests.slice();
    this.#apiReleases = this.#apiReleases.slice();
  }

  release(): void {
    this.#released = true;
    for (const release of this.#apiReleases.splice(0)) release();
    for (const interest of this.#interests.splice(0)) {
      interest.informer.remove(interest);
      this.#cache.closeIfUnused(interest.informer);
    }
  }

  #checked<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> | undefined {
    return this.#work.checked.get(idOf(refTo(type, at))) as Promise<T | undefined> | undefined;
  }

  /** A watch without a label selector is sure of a miss; one with a selector is sure only of a hit. */
  async #find<T extends KubeObject>(
    type: ResourceType<T>,
    at: Locator,
    concerns: Concern | undefined,
    whenUnsure: () => Promise<T | undefined> | undefined,
  ): Promise<T | undefined> {
    if (!type.builtIn && !(await this.serves(type))) return undefined;
    const key = keyIn(type, at);
    for (const { watch } of this.#cache.informersOver(type, at)) {
      const informer = this.#follow(watch, { index: 'key', value: key }, concerns);
      if (this.readsAhead && informer.isInFirstList) {
        const live = await (this.#checked(type, at) ?? this.fetch(type, at));
        // The watch will bring no news of an object that it does not select.
        if (live && inScope(watch, live)) return live;
      }
      if (!informer.synced) await informer.ready();
      const found = informer.store.get(key);
      if (found ?? !watch.labels) return found;
    }
    return whenUnsure();
  }

  /** Without a topic, every object of the watch is read. */
  #follow<T extends KubeObject>(watch: Watch<T>, topic?: Topic, concerns?: Concern): Informer<T> {
    if (this.#released) throw new Error('this pass is over');
    const id = `${watchId(watch)} ${topic?.index ?? ''} ${topic?.value ?? ''}`;
    const known = this.#work.followed.get(id);
    const isInput = this.readsInputs;
    if (known && (known.isInput || !isInput)) return known.informer as Informer<T>;
    const informer = this.#cache.open(watch);
    const interest = new Interest({ informer, topic, isInput }, this.#changed, concerns);
    informer.add(interest);
    this.#interests.push(interest);
    if (!concerns) this.#work.followed.set(id, { informer, isInput });
    return informer;
  }
}
