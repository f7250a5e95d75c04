import { hasCode } from '../client/errors.ts';
import { apiPath } from '../client/scope.ts';
import { crdName } from '../object/meta.ts';
import type { KubeObject, ResourceType } from '../object/types.ts';
import { sleep } from '../time/clock.ts';
import type { Availability, InformerOptions } from './informer.ts';
import type { Store } from './store.ts';

/** An API is served a moment after its CRD changes, and each API server of a cluster has its own moment. */
const RECHECK_AFTER_MS = [50, 150, 500, 2000, 5000];
const UNAVAILABLE_RECHECK_MS = 30_000;

interface Known {
  type: ResourceType;
  served: boolean;
  listeners: Set<() => void>;
  recheck?: AbortController;
}

const typeId = (type: ResourceType): string => `${type.apiVersion}/${type.plural}`;

const apiServiceOf = (type: ResourceType): string => type.apiVersion.split('/').reverse().join('.');

/** What the cache's watches know. */
export interface Lookout {
  /** Whether a watch shows this APIService as unavailable, and so will report its return. */
  isKnownDown(apiService: string): boolean;
  /** Keeps a watch of every CRD running from now on. The cache reports its changes to `crdChanged`. */
  watchCrds(): Pick<Store<KubeObject>, 'get'>;
}

/**
 * Knows which optional APIs the cluster serves, without polling: once one is found missing, it watches the names
 * of CRDs and asks again when the right one changes.
 */
export class Discovery implements Availability {
  readonly #options: Pick<InformerOptions, 'client' | 'once'>;
  readonly #stop = new AbortController();
  /** The plurals of each API version; `undefined` while an aggregated API is unavailable. */
  readonly #answers = new Map<string, Promise<Set<string> | undefined>>();
  /** What each API version last said. It stands while a question is only late or turned away. */
  readonly #lastSaid = new Map<string, Set<string> | undefined>();
  readonly #known = new Map<string, Known>();
  readonly #lookout: Lookout;
  #crds: ReturnType<Lookout['watchCrds']> | undefined;

  constructor({ client, once }: InformerOptions, lookout: Lookout) {
    this.#lookout = lookout;
    this.#options = { client, once };
  }

  async serves(type: ResourceType): Promise<boolean> {
    if (type.builtIn) return true;
    const answer = this.#ask(type);
    let plurals = await answer;
    // Nobody has followed this type, so its CRD may have come since its API version was asked about.
    if (!plurals?.has(type.plural) && !this.#known.has(typeId(type)) && this.#crds?.get(crdName(type))) {
      if (this.#answers.get(type.apiVersion) === answer) this.forget(type);
      plurals = await this.#ask(type);
    }
    const served = plurals?.has(type.plural) ?? false;
    const first = !this.#known.has(typeId(type));
    const known = this.#track(type, served);
    if (known.served !== served) {
      known.served = served;
      known.recheck?.abort();
      delete known.recheck;
      for (const listener of [...known.listeners]) listener();
    }
    if (!served && !this.#options.once) {
      // A watch that was running already has no news of the CRDs that it holds.
      const isNew = first || !this.#crds;
      const crds = (this.#crds ??= this.#lookout.watchCrds());
      if (isNew && crds.get(crdName(type))) this.#recheck(known);
      else if (!plurals && !known.recheck && !this.#lookout.isKnownDown(apiServiceOf(type)))
        this.#recheck(known, first ? RECHECK_AFTER_MS : [UNAVAILABLE_RECHECK_MS]);
    }
    return served;
  }

  /** Calls the listener whenever the answer of `serves` changes. Subscribe after a first call to `serves`. */
  subscribe(type: ResourceType, listener: () => void): () => void {
    const { listeners } = this.#track(type, false);
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  whenServed(type: ResourceType, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!signal.aborted && !this.#known.get(typeId(type))?.served) return;
        unsubscribe();
        signal.removeEventListener('abort', check);
        resolve();
      };
      const unsubscribe = this.subscribe(type, check);
      signal.addEventListener('abort', check);
      check();
    });
  }

  forget(type: ResourceType): void {
    this.#answers.delete(type.apiVersion);
  }

  /** Every change counts: a CRD is established by a change of status, however late. */
  crdChanged(name: string, exists: boolean): void {
    for (const known of this.#known.values())
      if (crdName(known.type) === name && known.served !== exists) this.#recheck(known);
  }

  /** An APIService of this name changed. `isFirstSight` when a watch has only just found it, as at each start. */
  apiServiceChanged(name: string, isFirstSight = false): void {
    const confirms = isFirstSight && !this.#lookout.isKnownDown(name);
    for (const known of this.#known.values()) {
      if (known.type.aggregated && apiServiceOf(known.type) === name && !(confirms && known.served))
        this.#recheck(known);
    }
  }

  stop(): void {
    this.#stop.abort();
    for (const known of this.#known.values()) known.recheck?.abort();
  }

  #track(type: ResourceType, served: boolean): Known {
    const known = this.#known.get(typeId(type)) ?? { type, served, listeners: new Set() };
    this.#known.set(typeId(type), known);
    return known;
  }

  #ask(type: ResourceType): Promise<Set<string> | undefined> {
    const { apiVersion, aggregated } = type;
    const cached = this.#answers.get(apiVersion);
    if (cached) return cached;
    const answer = this.#options.client
      .call<{ resources?: { name: string }[] }>('GET', apiPath(apiVersion), {
        signal: this.#stop.signal,
        timeoutMs: aggregated ? 2000 : 30_000,
      })
      .then(({ resources = [] }) => new Set(resources.map(({ name }) => name)))
      .catch((error: unknown) => {
        if (hasCode(error, 404)) return new Set<string>();
        if (aggregated && (hasCode(error, 503) || this.#lookout.isKnownDown(apiServiceOf(type)))) return undefined;
        if (aggregated && !hasCode(error, 401, 403)) return this.#lastSaid.get(apiVersion);
        this.#answers.delete(apiVersion);
        throw error;
      })
      .then((plurals) => {
        this.#lastSaid.set(apiVersion, plurals);
        return plurals;
      });
    this.#answers.set(apiVersion, answer);
    return answer;
  }

  /** Asks until the answer changes or the delays run out. A failed request starts the last delay again. */
  #recheck(known: Known, delays: readonly number[] = RECHECK_AFTER_MS): void {
    if (this.#stop.signal.aborted) return;
    known.recheck?.abort();
    const recheck = (known.recheck = new AbortController());
    const was = known.served;
    void (async () => {
      for (const [index, delay] of delays.entries()) {
        await sleep(delay, recheck.signal);
        if (recheck.signal.aborted) return;
        const last = index === delays.length - 1;
        if (last) delete known.recheck;
        this.forget(known.type);
        const served = await this.serves(known.type).catch(() => undefined);
        if (served === undefined && last) this.#recheck(known, [delay]);
        else if (served === !was) break;
      }
      if (known.recheck === recheck) delete known.recheck;
    })();
  }
}
