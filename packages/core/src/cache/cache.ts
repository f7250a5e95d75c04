import { setMaxListeners } from 'node:events';
import type { Client } from '../client/client.ts';
import { scopeQuery } from '../client/scope.ts';
import { APIService, CustomResourceDefinition } from '../object/kinds.ts';
import { describe, identityOf, isNewer, keyOf, refOf } from '../object/meta.ts';
import type { KubeObject, Locator, ResourceType } from '../object/types.ts';
import { findCondition } from '../object/conditions.ts';
import { sleep } from '../time/clock.ts';
import { Discovery } from './discovery.ts';
import { Informer, type InformerOptions, type Listener } from './informer.ts';
import type { Store } from './store.ts';
import type { Topic } from './topics.ts';
import { describeWatch, type Watch, watchId } from './watch.ts';

/** A ping is answered in milliseconds; one that takes longer than this says that events are late too. */
const SLOW_PING_MS = 1000;
const EVENT_WAIT_MS = 50;
const CRD_NAMES: Watch = { type: CustomResourceDefinition, metadataOnly: true, trim: identityOf };

/** The informers of one process. Each is shared, and lives as long as someone listens to it. */
export class Cache {
  readonly client: Client;
  readonly discovery: Discovery;
  readonly #options: InformerOptions;
  readonly #informers = new Map<string, Informer>();
  /** Every read asks for these, and they change only when a watch starts or stops. */
  #byType = new WeakMap<ResourceType, Informer[]>();
  /** The one that discovery goes by. If it is not shared, it is none of the others, since a role may forbid it. */
  #crds: Informer | undefined;
  readonly #stop = new AbortController();

  constructor(options: Omit<InformerOptions, 'discovery'>) {
    this.client = options.client;
    this.discovery = new Discovery(options, {
      isKnownDown: (name) =>
        this.#of(APIService).some(({ store }) => findCondition(store.get(name), 'Available')?.status === 'False'),
      watchCrds: () => this.#watchCrds(),
    });
    this.#options = { ...options, discovery: this.discovery };
    setMaxListeners(0, this.#stop.signal);
  }

  /** Starts the watch, or joins it. `release` stops it once nobody else listens. */
  follow<T extends KubeObject>(
    watch: Watch<T>,
    listener: Listener<T>,
    topic?: Topic,
  ): { informer: Informer<T>; release: () => void } {
    const informer = this.open(watch);
    const unsubscribe = informer.subscribe(listener, topic);
    const release = (): void => {
      unsubscribe();
      this.closeIfUnused(informer);
    };
    return { informer, release };
  }

  /** The watch's informer, which is started if need be. Whoever stops listening to it calls `closeIfUnused`. */
  open<T extends KubeObject>(watch: Watch<T>): Informer<T> {
    return (this.#informers.get(watchId(watch)) as Informer<T> | undefined) ?? this.#start(watch);
  }

  closeIfUnused(informer: Informer): void {
    const id = watchId(informer.watch);
    if (informer.listeners > 0 || this.#informers.get(id) !== informer) return;
    informer.stop();
    this.#informers.delete(id);
    this.#byType = new WeakMap();
  }

  /**
   * The running informers that hold this object whole, if it has the labels that they ask for. Wider ones come first,
   * so that a watch on the name is dropped once they hold the object.
   */
  informersOver<T extends KubeObject>(type: ResourceType<T>, { name, namespace }: Locator): Informer<T>[] {
    return this.#of(type).filter(
      ({ watch }) =>
        !watch.trim &&
        !watch.metadataOnly &&
        (watch.name ?? name) === name &&
        (!type.namespaced || (watch.namespace ?? namespace) === namespace),
    );
  }

  /** Makes the answer to a write visible to the next read. */
  written<T extends KubeObject>(type: ResourceType<T>, object: T): void {
    for (const informer of this.#of(type)) informer.observe(object, 'written');
  }

  deleted<T extends KubeObject>(type: ResourceType<T>, object: T): void {
    for (const informer of this.#of(type)) informer.store.removed(object);
  }

  /** A newer state of the object, if a watch that holds it brings one soon. That spares the request for it. */
  async successorOf<T extends KubeObject>(type: ResourceType<T>, { metadata }: T): Promise<T | undefined> {
    const key = keyOf(metadata);
    const informer = this.#of(type).find(({ store }) => store.get(key));
    const newer = (): T | undefined => {
      const held = informer?.store.get(key);
      return isNewer(held?.metadata.resourceVersion, metadata.resourceVersion) ? held : undefined;
    };
    if (!informer || newer()) return newer();
    const arrived = new AbortController();
    const unsubscribe = informer.subscribe(() => newer() && arrived.abort(), { index: 'key', value: key });
    await sleep(EVENT_WAIT_MS, arrived.signal);
    unsubscribe();
    return newer();
  }

  /** Reads one object from the API server, and corrects every informer that is behind. */
  async refresh<T extends KubeObject>(type: ResourceType<T>, at: Locator): Promise<T | undefined> {
    const key = keyOf(type.namespaced ? at : { name: at.name });
    const reads = this.#of(type).map((informer) => ({ informer, read: informer.store.beginRead() }));
    try {
      const live = await this.client.get(type, at, { signal: this.#stop.signal });
      // An informer that learnt something during the read is left to its watch.
      const informers = reads.filter(({ read }) => !read.overtaken.has(key)).map(({ informer }) => informer);
      const isAhead = ({ store }: Informer<T>): boolean =>
        isNewer(store.get(key)?.metadata.resourceVersion, live?.metadata.resourceVersion);
      if (live && !type.aggregated && informers.some(isAhead))
        this.listAgain(`the version of ${describe(refOf(live))} went backwards`);
      for (const informer of informers) {
        const held = informer.store.get(key);
        if (live) informer.observe(live, 'confirmed');
        else if (held) informer.store.removed(held, held.metadata.resourceVersion);
      }
      return live;
    } finally {
      for (const { read } of reads) read.end();
    }
  }

  /** The cluster may have been restored, which no watch reports. Until each has listed again, its readers wait. */
  listAgain(cause: string): void {
    this.#options.log.info({ cause }, 'listing everything again');
    for (const informer of this.#all()) informer.listAgain();
  }

  /** How long each watch has been cut off from the cluster, in milliseconds. */
  staleness(): { watch: string; resource: string; ms: number }[] {
    const { silentMs } = this.client.transport;
    return [...this.#informers.values()].map(({ watch, staleMs }) => ({
      watch: describeWatch(watch),
      resource: watch.type.plural,
      ms: Math.max(staleMs, silentMs > SLOW_PING_MS ? silentMs : 0),
    }));
  }

  async stop(): Promise<void> {
    this.#stop.abort();
    const informers = [...this.#all()];
    for (const informer of informers) informer.stop();
    this.discovery.stop();
    await Promise.all(informers.map(({ done }) => done));
  }

  /** Listing CRDs is costly for the API server, so a running watch of the metadata of all of them is shared. */
  #watchCrds(): Store<KubeObject> {
    const running = this.#of(CustomResourceDefinition).find(
      ({ watch }) => watch.metadataOnly && Object.keys(scopeQuery(watch)).length === 0,
    );
    this.#crds = running ?? this.#newInformer(CRD_NAMES);
    // A listener keeps it open.
    this.#crds.subscribe(() => undefined);
    return this.#crds.store;
  }

  #all(): Set<Informer> {
    return new Set([...this.#informers.values(), ...(this.#crds ? [this.#crds] : [])]);
  }

  #newInformer<T extends KubeObject>(watch: Watch<T>): Informer<T> {
    const onChange: Listener<KubeObject> = ({ before, after }) => {
      const name = (after ?? before)?.metadata.name;
      if (name && informer === this.#crds) this.discovery.crdChanged(name, after !== undefined);
      if (name && watch.type.kind === APIService.kind) this.discovery.apiServiceChanged(name, !before);
    };
    const informer: Informer<T> = new Informer(watch, { ...this.#options, onChange });
    if (this.#stop.signal.aborted) informer.stop();
    return informer;
  }

  #start<T extends KubeObject>(watch: Watch<T>): Informer<T> {
    const informer = this.#newInformer(watch);
    this.#informers.set(watchId(watch), informer);
    this.#byType = new WeakMap();
    return informer;
  }

  #of<T extends KubeObject>(wanted: ResourceType<T>): Informer<T>[] {
    let informers = this.#byType.get(wanted);
    if (!informers) {
      const all = [...this.#informers.values()].filter(
        ({ watch: { type } }) => type.plural === wanted.plural && type.apiVersion === wanted.apiVersion,
      );
      informers = all.sort((a, b) => Number(Boolean(a.watch.name)) - Number(Boolean(b.watch.name)));
      this.#byType.set(wanted, informers);
    }
    return informers as Informer<T>[];
  }
}
