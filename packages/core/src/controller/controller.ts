import { ClusterWriter, type Term } from '../apply/writer.ts';
import type { Cache } from '../cache/cache.ts';
import type { Informer } from '../cache/informer.ts';
import type { Transition } from '../cache/store.ts';
import { TrackedView } from '../cache/tracked-view.ts';
import { deservesRetry, OperatorError, StaleView, toError } from '../errors.ts';
import { localHost } from '../input/host.ts';
import { equal } from '../object/json.ts';
import { keyOf, refOf } from '../object/meta.ts';
import type { KubeObject, Locator } from '../object/types.ts';
import { Queue } from '../queue/queue.ts';
import type { Backoff } from '../time/backoff.ts';
import type { PassTools, Trigger } from '../apply/pass.ts';
import type { Reconciler } from './reconciler.ts';
import { type PassResult, ResourceRunner } from './runner.ts';

export interface ControllerOptions extends Pick<PassTools, 'namespace' | 'events' | 'metrics' | 'log' | 'clock'> {
  cache: Cache;
  fieldManager: string;
  term: Term;
}

interface Tracked {
  runner: ResourceRunner;
  view?: TrackedView;
  cancelWake?: (() => void) | undefined;
  lastComplaint?: string;
  /** The pass that runs now, with the changes to its resource's status that came meanwhile. */
  running?: { since: number; heard: Transition<KubeObject>[] } | undefined;
}

/** A conflict is over at once. Anything else may last, and each try costs writes. */
const AFTER_CONFLICT: Backoff = { firstMs: 5, maxMs: 20_000 };
const AFTER_FAULT: Backoff = { firstMs: 250, maxMs: 20_000 };

function triggerOf({ before, after }: Transition<KubeObject>): Trigger {
  const object = after ?? before;
  return object
    ? { cause: before ? (after ? 'changed' : 'deleted') : 'created', ref: refOf(object) }
    : { cause: 'api' };
}

/** Without a status subresource, the generation moves with the status. */
function isStatusOnly({ before, after }: Transition<KubeObject>): boolean {
  const rest = ({ metadata, ...object }: KubeObject): unknown => ({
    ...object,
    status: null,
    metadata: { ...metadata, resourceVersion: null, generation: null, managedFields: null },
  });
  return before !== undefined && after !== undefined && equal(rest(before), rest(after));
}

function intentOf(resource: KubeObject | undefined): unknown {
  return [resource?.metadata.uid, resource?.spec, resource?.metadata.annotations];
}

function locate(key: string): Locator {
  const [name = '', namespace] = key.split('/').reverse();
  return { name, namespace };
}

/** Runs one reconciler for one term of leadership: it turns changes into passes, and failures into retries. */
export class Controller {
  readonly #reconciler: Reconciler;
  readonly #options: ControllerOptions;
  readonly #queue: Queue<Trigger>;
  readonly #primary: Informer;
  readonly #tracked = new Map<string, Tracked>();
  readonly #releases: (() => void)[] = [];

  constructor(reconciler: Reconciler, options: ControllerOptions) {
    this.#reconciler = reconciler;
    this.#options = options;
    this.#queue = new Queue<Trigger>({
      work: (...job) => this.#work(...job),
      retry: { cause: 'retry' },
      backoff: (error) => (error instanceof StaleView ? AFTER_CONFLICT : AFTER_FAULT),
    });

    const { informer, release } = options.cache.follow(reconciler.for, (transition) => {
      const object = transition.after ?? transition.before;
      for (const key of object ? [keyOf(object.metadata)] : this.#keys()) this.#changed(key, transition);
    });
    this.#primary = informer;
    this.#releases.push(release);
    for (const watch of reconciler.watches ?? []) {
      const followed = options.cache.follow(watch, (transition) => {
        if ((transition.after ?? transition.before) && watch.triggers?.(transition))
          for (const key of this.#keys()) this.#changed(key, transition);
      });
      this.#releases.push(followed.release);
    }
    this.trigger({ cause: 'start' });
  }

  /** Asks for a pass over every resource. */
  trigger(trigger: Trigger): void {
    for (const key of this.#keys()) this.#add(key, trigger);
  }

  /** Every time that passes remember or asked to be woken at is off now, so they start over as after a restart. */
  clockJumped(): void {
    for (const tracked of this.#tracked.values())
      tracked.runner = new ResourceRunner(this.#reconciler, this.#options.fieldManager);
    this.trigger({ cause: 'timer' });
  }

  /** The passes that run now, and when each began, by `performance.now()`. */
  running(): { pass: string; since: number }[] {
    return [...this.#tracked].flatMap(([key, { running }]) =>
      running ? [{ pass: `${this.#reconciler.name} ${key}`, since: running.since }] : [],
    );
  }

  /** Resolves when no pass runs or waits for its turn. */
  idle(): Promise<void> {
    return this.#queue.idle();
  }

  async stop(): Promise<void> {
    await this.#queue.stop();
    for (const key of [...this.#tracked.keys()]) this.#forget(key);
    for (const release of this.#releases) release();
  }

  #keys(): string[] {
    return [...(this.#reconciler.expects ?? []), ...this.#primary.store.list().map(({ metadata }) => metadata)].map(
      keyOf,
    );
  }

  /**
   * A failing pass reports a new error each time, to a status that it or another controller reads. So a change of
   * status does not cut a backoff short, and a pass's write of its own resource's status starts nothing.
   */
  #changed(key: string, transition: Transition<KubeObject>): void {
    const patient = isStatusOnly(transition);
    const running = this.#tracked.get(key)?.running;
    // The event can come before the answer to the write, so whose it was is known only when the pass ends.
    const own = transition.after?.metadata.uid === this.#primary.store.get(key)?.metadata.uid;
    if (patient && own && running) running.heard.push(transition);
    else this.#add(key, triggerOf(transition), patient);
  }

  #add(key: string, trigger: Trigger, patient = false): void {
    const { metrics } = this.#options;
    const labels = { controller: this.#reconciler.name, name: this.#reconciler.name };
    this.#queue.add(key, trigger, { patient });
    metrics.queueAdds.inc(labels);
    metrics.queueDepth.set(labels, this.#queue.depth);
  }

  #forget(key: string): void {
    const tracked = this.#tracked.get(key);
    tracked?.cancelWake?.();
    tracked?.view?.release();
    this.#tracked.delete(key);
  }

  async #work(key: string, triggers: Trigger[], waitedMs: number): Promise<void> {
    const { metrics, clock, fieldManager, term } = this.#options;
    const { name, expects = [] } = this.#reconciler;
    metrics.queueDepth.set({ controller: name, name }, this.#queue.depth);
    const tracked = this.#tracked.get(key) ?? { runner: new ResourceRunner(this.#reconciler, fieldManager) };
    this.#tracked.set(key, tracked);

    metrics.waitSeconds.observe({ controller: name, name }, waitedMs / 1000);
    metrics.activeWorkers.inc({ controller: name });
    const stopTimer = metrics.passSeconds.startTimer({ controller: name });
    const { errors, wakeAt } = await this.#pass(key, tracked, triggers);
    metrics.workSeconds.observe({ controller: name, name }, stopTimer());
    metrics.activeWorkers.dec({ controller: name });
    if (term.signal.aborted) return;
    tracked.cancelWake?.();
    // A failing pass that asks for another at once must not get round its backoff.
    const patient = wakeAt !== undefined && wakeAt <= clock.now();
    tracked.cancelWake =
      wakeAt === undefined
        ? undefined
        : clock.after(wakeAt - clock.now(), () => this.#add(key, { cause: 'timer' }, patient));

    const faults = errors.filter((error) => !(error instanceof StaleView));
    this.#complain(key, tracked, faults);
    const result =
      faults.length > 0 ? 'error' : errors.length > 0 ? 'requeue' : wakeAt === undefined ? 'success' : 'requeue_after';
    metrics.passes.inc({ controller: name, result });
    if (faults.length > 0) metrics.passErrors.inc({ controller: name });

    const retry = faults.find(deservesRetry) ?? errors.find(deservesRetry);
    if (retry) {
      metrics.queueRetries.inc({ controller: name, name });
      throw retry;
    }
    if (!this.#primary.store.get(key) && !expects.some((at) => keyOf(at) === key)) this.#forget(key);
  }

  async #pass(key: string, tracked: Tracked, triggers: Trigger[]): Promise<PassResult> {
    const { cache, term, namespace, events, metrics, clock } = this.#options;
    const { name, for: primary } = this.#reconciler;
    const view = new TrackedView(cache, (transition) => this.#changed(key, transition));
    const heard: Transition<KubeObject>[] = [];
    tracked.running = { since: performance.now(), heard };
    try {
      if (await view.serves(primary.type)) await this.#primary.ready();
      const resource = this.#primary.store.get(key);
      view.trustsMisses = resource !== undefined && resource.status === undefined;
      const log = this.#options.log.child({ controller: name, resource: key });
      log.debug({ triggers }, 'pass');
      const writer = new ClusterWriter(cache, view, term, async () => {
        // An old view of the resource would prune what a newer one asked for.
        if (!equal(intentOf(await view.fetch(primary.type, locate(key))), intentOf(resource)))
          throw new StaleView('the resource is newer than this pass knew');
      });
      const tools = { namespace, triggers, view, writer, events, metrics, log, clock };
      return await tracked.runner.run({ ...tools, mode: 'live', at: locate(key), host: localHost }, resource);
    } catch (error) {
      return { errors: [toError(error)], wakeAt: undefined };
    } finally {
      tracked.running = undefined;
      for (const transition of heard)
        if (transition.after && !view.hasWritten(transition.after)) this.#changed(key, transition);
      view.settle();
      tracked.view?.release();
      tracked.view = view;
    }
  }

  /** Says a thing once, however many retries find it again. */
  #complain(key: string, tracked: Tracked, faults: Error[]): void {
    const complaint = faults.map(({ message }) => message).join('\n');
    if (complaint === (tracked.lastComplaint ?? '')) return;
    tracked.lastComplaint = complaint;
    const log = this.#options.log.child({ controller: this.#reconciler.name, resource: key });
    if (faults.length === 0) log.info('recovered');
    for (const fault of faults) {
      const bug = fault instanceof TypeError || fault instanceof RangeError || fault instanceof ReferenceError;
      if (fault instanceof OperatorError) log.warn({ reason: fault.reason }, fault.message);
      else log.error(bug ? { stack: fault.stack } : {}, fault.message);
    }
  }
}
