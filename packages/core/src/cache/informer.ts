import type { Client } from '../client/client.ts';
import { ApiError, hasCode } from '../client/errors.ts';
import { inScope } from '../client/scope.ts';
import { toError } from '../errors.ts';
import { equal } from '../object/json.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';
import type { Logger } from '../telemetry/log.ts';
import { backoffDelay } from '../time/backoff.ts';
import { sleep } from '../time/clock.ts';
import { Store, type Transition } from './store.ts';
import { describeWatch, type Watch } from './watch.ts';

/** Called for each change, and with neither side set when the informer recovers from a failed list. */
export type Listener<T> = (transition: Transition<T>) => void;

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
}

type State = { is: 'listing' } | { is: 'failed'; error: Error } | { is: 'synced' };

/** The cap bounds how long a repair waits once the API server is back. */
const RECONNECT = { firstMs: 200, maxMs: 10_000 };
/** Without pings, only the end of a watch shows that its link still works. */
const WATCH_SECONDS = { pinged: 600, unpinged: 20 };

const withoutVersion = (object: KubeObject): object => ({
  ...object,
  metadata: { ...object.metadata, resourceVersion: '' },
});

/** Keeps a {@link Store} equal to the cluster: one list, then a watch that resumes where it broke. */
export class Informer<T extends KubeObject = KubeObject> {
  readonly watch: Watch<T>;
  readonly store: Store<T>;
  /** Settles once `stop` has taken effect. */
  readonly done: Promise<void>;
  readonly #options: InformerOptions;
  readonly #stop = new AbortController();
  readonly #listeners = new Set<Listener<KubeObject>>();
  #state: State = { is: 'listing' };
  #stateChange = Promise.withResolvers<undefined>();
  #listedAt: number | undefined;
  #brokenAt: number | undefined;
  #failures = 0;

  constructor(watch: Watch<T>, options: InformerOptions) {
    this.watch = watch;
    this.#options = options;
    this.store = new Store(({ before, after }) => {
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

  get listeners(): number {
    return this.#listeners.size;
  }

  /** Resolves when the store has been filled. Rejects while the list fails, though the informer keeps trying. */
  async ready(): Promise<void> {
    while (this.#state.is === 'listing') await this.#stateChange.promise;
    if (this.#state.is === 'failed') throw this.#state.error;
  }

  subscribe(listener: Listener<T>): () => void {
    const own: Listener<KubeObject> = (transition) => listener(transition as Transition<T>);
    this.#listeners.add(own);
    return () => this.#listeners.delete(own);
  }

  /** Takes what a request of ours returned, so that reads need not wait for the watch. */
  observe(object: T, source: 'written' | 'confirmed'): void {
    if (inScope(this.watch, object)) this.store[source](this.#trim(object));
    else this.store.removed(object, object.metadata.resourceVersion);
  }

  stop(): void {
    this.#stop.abort();
    if (this.#state.is === 'listing') this.#enter({ is: 'failed', error: new Error('the cache has stopped') });
  }

  #trim(object: T): T {
    const { apiVersion, kind, metadata } = object;
    const sent = this.watch.metadataOnly ? ({ apiVersion, kind, metadata } as T) : object;
    return this.watch.trim ? this.watch.trim(sent) : sent;
  }

  #emit(transition: Transition<T>): void {
    for (const listener of [...this.#listeners]) {
      try {
        listener(transition);
      } catch (error) {
        this.#options.log.error({ err: error, watch: describeWatch(this.watch) }, 'a watch listener failed');
      }
    }
  }

  #enter(state: State): void {
    const recovered = this.#state.is === 'failed' && state.is === 'synced';
    this.#state = state;
    this.#stateChange.resolve(undefined);
    this.#stateChange = Promise.withResolvers();
    if (recovered) this.#emit({});
  }

  async #run(): Promise<void> {
    const { signal } = this.#stop;
    const { once, resyncMs = 3_600_000 } = this.#options;
    while (!signal.aborted) {
      try {
        if (this.#listedAt === undefined || performance.now() - this.#listedAt > resyncMs) await this.#list();
        if (once) return;
        await this.#follow(resyncMs);
      } catch (error) {
        await this.#recover(toError(error));
      }
    }
  }

  async #list(): Promise<void> {
    const { client, discovery } = this.#options;
    const { signal } = this.#stop;
    if (discovery && !(await discovery.serves(this.watch.type))) {
      this.#brokenAt = undefined;
      this.store.replace([], undefined);
      // Whoever still waits for the list learns that there is nothing; later readers wait for the next one.
      if (this.#state.is === 'listing') this.#enter({ is: 'synced' });
      await discovery.whenServed(this.watch.type, signal);
      signal.throwIfAborted();
      this.#enter({ is: 'listing' });
    }
    const { items, resourceVersion } = await client.list(this.watch.type, { ...this.watch, signal });
    this.#listedAt = performance.now();
    this.store.replace(items, resourceVersion);
    this.#enter({ is: 'synced' });
  }

  async #follow(resyncMs: number): Promise<void> {
    const { client } = this.#options;
    const longest = Math.min(resyncMs / 1000, client.transport.pings ? WATCH_SECONDS.pinged : WATCH_SECONDS.unpinged);
    const seconds = Math.ceil(longest * (1 - Math.random() / 2));
    const events = await client.watch(this.watch.type, {
      ...this.watch,
      resourceVersion: this.store.position ?? '',
      seconds,
      signal: this.#stop.signal,
    });
    const openedAt = performance.now();
    this.#brokenAt = undefined;
    try {
      for await (const { type, object } of events) {
        if (type === 'BOOKMARK') this.store.position = object.metadata.resourceVersion;
        else this.store.watched(this.#trim(object), type === 'DELETED');
      }
    } finally {
      if (performance.now() - openedAt > 900) this.#failures = 0;
    }
    // A server that hangs up at once must not make us spin.
    if (performance.now() - openedAt <= 900) await sleep(backoffDelay(RECONNECT, ++this.#failures), this.#stop.signal);
  }

  async #recover(error: Error): Promise<void> {
    const { signal } = this.#stop;
    if (signal.aborted) return;
    const { log, discovery } = this.#options;
    const expired =
      hasCode(error, 410) || (error instanceof ApiError && error.causes.includes('ResourceVersionTooLarge'));
    const withdrawn = hasCode(error, 404) || (hasCode(error, 503) && this.watch.type.aggregated === true);
    if (expired || withdrawn) this.#listedAt = undefined;
    if (withdrawn) discovery?.forget(this.watch.type);
    if (this.#state.is !== 'synced') this.#enter({ is: 'failed', error });

    this.#brokenAt ??= performance.now();
    // One broken watch is routine; a run of them is worth one line.
    const level = ++this.#failures === 3 ? 'warn' : 'debug';
    log[level]({ watch: describeWatch(this.watch), error: error.message }, 'watch interrupted; retrying');
    if (expired && this.#failures === 1) return;
    const asked = error instanceof ApiError ? (error.retryAfterMs ?? 0) : 0;
    await sleep(asked + backoffDelay(RECONNECT, this.#failures), signal);
  }
}
