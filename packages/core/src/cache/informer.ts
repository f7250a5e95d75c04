import type { Client } from '../client/client.ts';
import { ApiError, hasCode } from '../client/errors.ts';
import { FIRST_PAGE } from '../client/pages.ts';
import { inScope } from '../client/scope.ts';
import { toError } from '../errors.ts';
import { equal } from '../object/json.ts';
import { isNewer } from '../object/meta.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';
import type { Logger } from '../telemetry/log.ts';
import { backoffDelay } from '../time/backoff.ts';
import { sleep } from '../time/clock.ts';
import { share, WORTH_SHARING_FROM } from './share.ts';
import { Store, type Transition } from './store.ts';
import { Audience, type Topic } from './topics.ts';
import { describeWatch, type Watch } from './watch.ts';

/** Called for each change, and with neither side set when lists begin to be refused, or work again. */
export type Listener<T> = (transition: Transition<T>) => void;

/** With a topic, it hears only of objects that are in it, or were. */
export interface Follower {
  readonly topic?: Topic | undefined;
  hear(transition: Transition<KubeObject>): void;
}

export interface Availability {
  serves(type: ResourceType): Promise<boolean>;
  whenServed(type: ResourceType, signal: AbortSignal): Promise<void>;
  forget(type: ResourceType): void;
}

export interface InformerOptions {
  client: Client;
  log: Logger;
  /** Without it, the type is taken to be served. */
  discovery?: Availability;
  /** List once and never watch, for a command that only looks. */
  once?: boolean | undefined;
  /** How often to list again, in case an event was lost on the way. Default: one hour. */
  resyncMs?: number | undefined;
  /** Hears of every change before the listeners do, even of one that `trim` hides, and does not count as one. */
  onChange?: Listener<KubeObject>;
}

/** While a list is `due` or has `failed`, the informer pauses. A reader ends the pause, though not before `until`. */
type State = { is: 'listing' } | { is: 'synced' } | { is: 'due' } | { is: 'failed'; error: Error; until: number };

/** The cap bounds how long a repair waits once the API server is back. */
const RECONNECT = { firstMs: 200, maxMs: 10_000 };
/** How long a refused list answers for every reader. */
const REFUSAL_STANDS_MS = 1000;
/** One broken watch is routine; this many in a row are news. */
const PERSISTENT = 3;
/** Without pings, only the end of a watch shows that its link still works. */
const WATCH_SECONDS = { pinged: 600, unpinged: 20 };

const withoutVersion = (object: KubeObject): object => ({
  ...object,
  metadata: { ...object.metadata, resourceVersion: '' },
});

/**
 * Keeps a {@link Store} equal to the cluster: one list, then a watch that resumes where the server ended it. After an
 * error it lists again, since the server may have been restored meanwhile, and readers wait for that.
 */
export class Informer<T extends KubeObject = KubeObject> {
  readonly watch: Watch<T>;
  readonly store: Store<T>;
  /** Settles once `stop` has taken effect. */
  readonly done: Promise<void>;
  readonly #options: InformerOptions;
  readonly #stop = new AbortController();
  readonly #followers = new Audience<Follower>();
  readonly #long = Promise.withResolvers<undefined>();
  #state: State = { is: 'listing' };
  #stateChange = Promise.withResolvers<undefined>();
  /** Cuts short the list, watch or pause that is under way. */
  #step = new AbortController();
  #hasFailed = false;
  #listedAt: number | undefined;
  #brokenAt: number | undefined;
  #failures = 0;
  /** How many lists in a row the server has refused. */
  #refusals = 0;

  constructor(watch: Watch<T>, options: InformerOptions) {
    this.watch = watch;
    this.#options = options;
    this.store = new Store(({ before, after }) => {
      options.onChange?.({ before, after });
      if (watch.trim && before && after && equal(withoutVersion(before), withoutVersion(after))) return;
      this.#emit({ before, after });
    });
    this.done = this.#run();
  }

  /** How long the store has been cut off from the cluster; 0 while the watch runs. */
  get staleMs(): number {
    return this.#brokenAt === undefined ? 0 : performance.now() - this.#brokenAt;
  }

  get synced(): boolean {
    return this.#state.is === 'synced';
  }

  get isInFirstList(): boolean {
    return this.#state.is === 'listing' && this.store.position === undefined;
  }

  /** Resolves if a list fills its first page. */
  get provesLong(): Promise<void> {
    return this.#long.promise;
  }

  get listeners(): number {
    return this.#followers.size;
  }

  /** Resolves when the store has been filled. Rejects while the list fails, though the informer keeps trying. */
  async ready(): Promise<void> {
    const state = this.#state;
    if (state.is === 'due' || (state.is === 'failed' && performance.now() >= state.until)) this.listAgain();
    while (this.#state.is === 'listing') await this.#stateChange.promise;
    if (this.#state.is === 'failed') throw this.#state.error;
  }

  listAgain(): void {
    if (this.#stop.signal.aborted || (this.#options.once && this.synced)) return;
    this.#listedAt = undefined;
    this.#enter({ is: 'listing' });
    this.#step.abort();
  }

  /** With a topic, the listener hears only of objects that are in it, or were. */
  subscribe(listener: Listener<T>, topic?: Topic): () => void {
    let follower: Follower | undefined = { topic, hear: (transition) => listener(transition as Transition<T>) };
    this.add(follower);
    return () => {
      if (follower) this.remove(follower);
      follower = undefined;
    };
  }

  add(follower: Follower): void {
    this.#followers.add(follower, follower.topic);
  }

  /** Undoes one call of `add`. */
  remove(follower: Follower): void {
    this.#followers.delete(follower, follower.topic);
  }

  /** Takes what a request of ours returned, so that reads need not wait for the watch. */
  observe(object: T, source: 'written' | 'confirmed'): void {
    if (inScope(this.watch, object)) this.store[source](this.#trim(object));
    else this.store.removed(object, object.metadata.resourceVersion);
  }

  stop(): void {
    this.#stop.abort();
    this.#step.abort();
    if (!this.synced) this.#enter({ is: 'failed', error: new Error('the cache has stopped'), until: Infinity });
  }

  #trim(object: T): T {
    const { apiVersion, kind, metadata } = object;
    const sent = this.watch.metadataOnly ? ({ apiVersion, kind, metadata } as T) : object;
    return this.watch.trim ? this.watch.trim(sent) : sent;
  }

  /** Shrinks the objects of one list as they arrive, so that it is never held at its full size. */
  #compacting(): (object: KubeObject) => T {
    const { trim } = this.watch;
    let [count, previous]: [number, T?] = [0];
    return (object) => {
      if (++count === FIRST_PAGE) this.#long.resolve(undefined);
      return (previous = share(trim?.(object as T) ?? (object as T), count > WORTH_SHARING_FROM && previous));
    };
  }

  #emit(transition: Transition<T>): void {
    for (const follower of this.#followers.of(transition.before, transition.after)) {
      try {
        follower.hear(transition);
      } catch (error) {
        this.#options.log.error({ err: error, watch: describeWatch(this.watch) }, 'a watch listener failed');
      }
    }
  }

  #enter(state: State): void {
    const recovered = this.#hasFailed && state.is === 'synced';
    this.#hasFailed = state.is === 'failed' || (this.#hasFailed && !recovered);
    this.#state = state;
    this.#stateChange.resolve(undefined);
    this.#stateChange = Promise.withResolvers();
    if (recovered) this.#emit({});
  }

  async #run(): Promise<void> {
    const { once, resyncMs = 3_600_000 } = this.#options;
    while (!this.#stop.signal.aborted) {
      const { signal } = (this.#step = new AbortController());
      try {
        if (this.#listedAt === undefined || performance.now() - this.#listedAt > resyncMs) await this.#list(signal);
        if (once) return;
        await this.#follow(resyncMs, signal);
      } catch (error) {
        if (!signal.aborted) await this.#recover(toError(error), signal);
      }
    }
  }

  async #list(signal: AbortSignal): Promise<void> {
    const { client, discovery } = this.#options;
    this.#listedAt = undefined;
    if (discovery && !(await discovery.serves(this.watch.type))) {
      signal.throwIfAborted();
      this.#brokenAt = undefined;
      this.#refusals = 0;
      this.store.replace([], undefined);
      // Whoever still waits for the list learns that there is nothing; later readers wait for the next one.
      this.#enter({ is: 'synced' });
      await discovery.whenServed(this.watch.type, signal);
      signal.throwIfAborted();
      this.#enter({ is: 'listing' });
    }
    const read = this.store.beginRead();
    try {
      const { items, resourceVersion } = await client.list(this.watch.type, {
        ...this.watch,
        trim: this.#compacting(),
        signal,
      });
      signal.throwIfAborted();
      this.#listedAt = performance.now();
      this.#refusals = 0;
      this.store.replace(items, resourceVersion, read);
    } finally {
      read.end();
    }
    this.#enter({ is: 'synced' });
  }

  async #follow(resyncMs: number, signal: AbortSignal): Promise<void> {
    const { client } = this.#options;
    const longest = Math.min(resyncMs / 1000, client.transport.pings ? WATCH_SECONDS.pinged : WATCH_SECONDS.unpinged);
    const seconds = Math.ceil(longest * (1 - Math.random() / 2));
    const events = await client.watch(this.watch.type, {
      ...this.watch,
      resourceVersion: this.store.position ?? '',
      seconds,
      signal,
    });
    const openedAt = performance.now();
    this.#brokenAt = undefined;
    try {
      for await (const { type, object } of events) {
        signal.throwIfAborted();
        const version = object.metadata.resourceVersion;
        if (type === 'BOOKMARK') this.store.position = version;
        else if (isNewer(this.store.position, version) && !this.watch.type.aggregated)
          throw new Error('the watch went backwards');
        else this.store.watched(this.#trim(object), type === 'DELETED');
      }
    } finally {
      if (performance.now() - openedAt > 900) this.#failures = 0;
    }
    // A server that hangs up at once must not make us spin.
    if (performance.now() - openedAt <= 900) await sleep(backoffDelay(RECONNECT, ++this.#failures), signal);
  }

  #listFailed(error: Error, retryAfterMs: number): void {
    const refused = error instanceof ApiError;
    const until = performance.now() + (refused ? Math.max(retryAfterMs, REFUSAL_STANDS_MS) : 0);
    this.#enter({ is: 'failed', error, until });
    // Readers must not go on reporting that all is well from what the store held.
    if (refused && this.#refusals === PERSISTENT) this.#emit({});
  }

  async #recover(error: Error, signal: AbortSignal): Promise<void> {
    const { log, discovery } = this.#options;
    const withdrawn = hasCode(error, 404) || (hasCode(error, 503) && this.watch.type.aggregated === true);
    if (withdrawn) discovery?.forget(this.watch.type);
    const asked = (error instanceof ApiError && error.retryAfterMs) || 0;
    const watching = this.#listedAt !== undefined;
    const resumes = hasCode(error, 429) && this.#failures < PERSISTENT;
    if (!resumes) this.#listedAt = undefined;
    if (!watching && error instanceof ApiError) this.#refusals++;
    // What was held stands for the moment that discovery takes to see an API go.
    if (withdrawn && this.store.position !== undefined && this.#refusals < PERSISTENT) this.#enter({ is: 'synced' });
    else if (!watching) this.#listFailed(error, asked);
    else if (!resumes) this.#enter({ is: 'due' });

    this.#brokenAt ??= performance.now();
    const level = ++this.#failures === PERSISTENT ? 'warn' : 'debug';
    log[level]({ watch: describeWatch(this.watch), error: error.message }, 'watch interrupted; retrying');
    if (hasCode(error, 410) && this.#failures === 1) return;
    await sleep(asked + backoffDelay(RECONNECT, this.#failures), signal);
  }
}
