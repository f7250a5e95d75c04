import { isUnderWay } from '../apply/progress.ts';
import { ClusterWriter, type Term } from '../apply/writer.ts';
import type { Cache } from '../cache/cache.ts';
import type { Informer } from '../cache/informer.ts';
import type { Transition } from '../cache/store.ts';
import { type ChangeListener, TrackedView } from '../cache/tracked-view.ts';
import { deservesRetry, messageOf, StaleView, toError } from '../errors.ts';
import { localHost } from '../input/host.ts';
import { equal } from '../object/json.ts';
import { isNewer, keyOf } from '../object/meta.ts';
import type { KubeObject, Locator, ObjectRef } from '../object/types.ts';
import { type Patience, Queue } from '../queue/queue.ts';
import type { Logger } from '../telemetry/log.ts';
import type { Backoff } from '../time/backoff.ts';
import type { PassTools, Trigger } from '../apply/pass.ts';
import { catchUp } from './catch-up.ts';
import { hasUnseenEdit, isEditOf, isOfPod, isStatusOnly, type News, triggerOf, withNews } from './changes.ts';
import { complain } from './complain.ts';
import type { Reconciler } from './reconciler.ts';
import { isRepair } from './repairs.ts';
import { type PassEnvironment, type PassResult, ResourceRunner } from './runner.ts';

export interface ControllerOptions extends Pick<PassTools, 'namespace' | 'events' | 'metrics' | 'log' | 'clock'> {
  cache: Cache;
  fieldManager: string;
  term: Term;
}

interface Running {
  since: number;
  /** The changes that came meanwhile, and may be its own writes. */
  heard: { transition: Transition<KubeObject>; isInput: boolean }[];
  /** The object that is being put right, if this is a repair and no pass. */
  repairing?: ObjectRef | undefined;
}

interface Tracked {
  runner: ResourceRunner;
  view?: TrackedView;
  cancelWake?: (() => void) | undefined;
  lastComplaint?: string;
  /** Whether the last pass is to be tried again. */
  isFailing?: boolean;
  /** Whether anything that the last pass rendered from has changed since it began. */
  inputsChanged?: boolean;
  news: News | undefined;
  /** The pass or repair that runs now. */
  running?: Running | undefined;
}

/** A conflict is over at once. Anything else may last, and each try costs writes. */
const AFTER_CONFLICT: Backoff = { firstMs: 5, maxMs: 20_000 };
const AFTER_FAULT: Backoff = { firstMs: 250, maxMs: 20_000 };
/** While pods and statuses keep changing, a resource's own status follows them this often. */
const STATUS_INTERVAL_MS = 1000;

function inputsStand({ inputsChanged, view }: Tracked): boolean {
  return !inputsChanged && view?.hearsInputs === true;
}

function intentOf(resource: KubeObject | undefined): unknown {
  return [resource?.metadata.uid, resource?.spec, resource?.metadata.annotations];
}

/** What changed last is the likeliest to have changed while nobody was looking. */
function newestFirst(resources: KubeObject[]): KubeObject[] {
  return resources.sort((a, b) => (isNewer(a.metadata.resourceVersion, b.metadata.resourceVersion) ? -1 : 1));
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
  /** The resources that a list is bringing. */
  readonly #listed: KubeObject[] = [];

  constructor(reconciler: Reconciler, options: ControllerOptions) {
    this.#reconciler = reconciler;
    this.#options = options;
    this.#queue = new Queue<Trigger>({
      work: (...job) => this.#work(...job),
      retry: { cause: 'retry' },
      backoff: (error) => (error instanceof StaleView ? AFTER_CONFLICT : AFTER_FAULT),
      ...(reconciler.concurrency !== undefined && { concurrency: reconciler.concurrency }),
    });

    const { informer, release } = options.cache.follow(reconciler.for, (transition) => {
      const object = transition.after ?? transition.before;
      if (!object) this.trigger({ cause: 'api' });
      else if (!transition.before && !informer.synced) this.#found(object);
      else this.#changed(keyOf(object.metadata), transition);
    });
    this.#primary = informer;
    this.#releases.push(release);
    for (const watch of reconciler.watches ?? []) {
      const followed = options.cache.follow(watch, (transition) => {
        if ((transition.after ?? transition.before) && watch.triggers?.(transition))
          for (const key of this.#keys()) this.#changed(key, transition, { lane: 'backlog' });
      });
      this.#releases.push(followed.release);
    }
    this.trigger({ cause: 'start' });
    const { cache, term, log } = options;
    if (term.since !== undefined)
      catchUp(cache, informer, term.since, term.signal).catch((error: unknown) =>
        log.debug({ controller: reconciler.name, error: messageOf(error) }, 'edits are left to the list'),
      );
  }

  /** Asks for a pass over every resource. News of any one of them goes first. */
  trigger(trigger: Trigger): void {
    for (const key of this.#keys()) this.#add(key, trigger, { lane: 'backlog' });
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
    const present = newestFirst(this.#primary.store.list()).map(({ metadata }) => metadata);
    return [...(this.#reconciler.expects ?? []), ...present].map(keyOf);
  }

  /** A list reports all that it has found in one go, and these are queued together when it has. */
  #found(resource: KubeObject): void {
    if (this.#listed.push(resource) > 1) return;
    queueMicrotask(() => {
      for (const after of newestFirst(this.#listed.splice(0)))
        this.#add(keyOf(after.metadata), triggerOf({ after }), { lane: 'backlog' });
    });
  }

  /** It lives as long as the view, so it is made where it can hold on to nothing of the pass. */
  #listenerFor(key: string): ChangeListener {
    // News of no object, as when a watch works again, comes to all resources at once.
    return (transition, isInput) =>
      this.#changed(key, transition, { lane: (transition.after ?? transition.before) ? 'fresh' : 'backlog' }, isInput);
  }

  /**
   * A failing pass reports a new error each time, to a status that it or another controller reads. So a change of
   * status does not cut a backoff short, and a pass's write of its own resource's status starts nothing.
   */
  #changed(key: string, transition: Transition<KubeObject>, patience: Patience = {}, isInput = true): void {
    const running = this.#tracked.get(key)?.running;
    const patient = isStatusOnly(transition);
    const own = transition.after?.metadata.uid === this.#primary.store.get(key)?.metadata.uid;
    const mayBeOurs = running?.repairing ? !isInput && isEditOf(running.repairing, transition) : patient && own;
    // The event can come before the answer to the write, so whose it was is known only when the work ends.
    if (running && mayBeOurs) running.heard.push({ transition, isInput });
    else
      this.#add(key, triggerOf(transition), { ...patience, patient, routine: patient || isOfPod(transition) }, isInput);
  }

  #add(key: string, trigger: Trigger, patience: Patience, isInput = true): void {
    const { metrics } = this.#options;
    const labels = { controller: this.#reconciler.name, name: this.#reconciler.name };
    const tracked = this.#tracked.get(key);
    if (tracked && isInput) tracked.inputsChanged = true;
    if (tracked && !patience.routine) tracked.news = withNews(tracked.news, trigger);
    this.#queue.add(key, trigger, patience);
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
    const tracked: Tracked = this.#tracked.get(key) ?? {
      runner: new ResourceRunner(this.#reconciler, fieldManager),
      news: 'more',
    };
    this.#tracked.set(key, tracked);

    metrics.waitSeconds.observe({ controller: name, name }, waitedMs / 1000);
    if (await this.#repair(key, tracked, triggers)) return;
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
        : clock.after(wakeAt - clock.now(), () => this.#add(key, { cause: 'timer' }, { patient, lane: 'backlog' }));

    const faults = errors.filter((error) => !(error instanceof StaleView));
    // A thing is said once, however many retries find it again.
    const complaint = faults.map(({ message }) => message).join('\n');
    if (complaint !== (tracked.lastComplaint ?? '')) complain(this.#logFor(key), faults);
    tracked.lastComplaint = complaint;
    const result =
      faults.length > 0 ? 'error' : errors.length > 0 ? 'requeue' : wakeAt === undefined ? 'success' : 'requeue_after';
    metrics.passes.inc({ controller: name, result });
    if (faults.length > 0) metrics.passErrors.inc({ controller: name });

    const retry = faults.find(deservesRetry) ?? errors.find(deservesRetry);
    tracked.isFailing = retry !== undefined;
    if (retry) {
      metrics.queueRetries.inc({ controller: name, name });
      throw retry;
    }
    if (!this.#primary.store.get(key) && !expects.some((at) => keyOf(at) === key)) this.#forget(key);
  }

  #environment(key: string, view: TrackedView, triggers: Trigger[]): PassEnvironment & { writer: ClusterWriter } {
    const { cache, term, namespace, events, metrics, clock } = this.#options;
    const { store } = this.#primary;
    const [at, resource] = [locate(key), store.get(key)];
    const writer = new ClusterWriter(cache, view, term, async () => {
      // An old view of the resource would prune what a newer one asked for.
      if (!equal(intentOf(await view.fetch(this.#reconciler.for.type, at)), intentOf(resource)))
        throw new StaleView('the resource is newer than this pass knew');
    });
    const tools = { namespace, triggers, view, writer, events, metrics, log: this.#logFor(key), clock };
    // What the store holds ahead of its first list was read by name.
    const hasSiblings = this.#primary.isInFirstList || store.size > 1;
    return { ...tools, mode: 'live', at, host: localHost, hasSiblings };
  }

  #logFor(key: string): Logger {
    return this.#options.log.child({ controller: this.#reconciler.name, resource: key });
  }

  /** Ends a pass or a repair, and takes in the changes that were not its own writes. */
  #finish(key: string, tracked: Tracked, view: TrackedView): void {
    const heard = tracked.running?.heard ?? [];
    tracked.running = undefined;
    for (const { transition, isInput } of heard)
      if (transition.after && !view.hasWritten(transition.after)) this.#changed(key, transition, {}, isInput);
  }

  /** If the only news is an edit of one object, undoes it with no pass. Returns whether the pass has been put off. */
  async #repair(key: string, tracked: Tracked, triggers: Trigger[]): Promise<boolean> {
    const { news } = tracked;
    const resource = this.#primary.synced ? this.#primary.store.get(key) : undefined;
    if (!this.#reconciler.repairsFirst || !resource || !news || news === 'more' || !inputsStand(tracked)) return false;
    // The view of the last pass goes on listening.
    const view = new TrackedView(this.#options.cache, () => undefined);
    tracked.news = undefined;
    tracked.running = { since: performance.now(), heard: [], repairing: news };
    const mayWait = await tracked.runner.repair(this.#environment(key, view, triggers), resource, news).catch(toError);
    this.#finish(key, tracked, view);
    view.release();
    if (mayWait instanceof Error) complain(this.#logFor(key), [mayWait]);
    // The queue would take a repair for the end of a failure, and forget its backoff.
    if (mayWait !== true || tracked.isFailing) {
      tracked.news = 'more';
      return false;
    }
    this.#queue.rest(key, STATUS_INTERVAL_MS);
    for (const trigger of triggers) this.#queue.add(key, trigger, { routine: true });
    return true;
  }

  async #pass(key: string, tracked: Tracked, triggers: Trigger[]): Promise<PassResult> {
    const view = new TrackedView(this.#options.cache, this.#listenerFor(key));
    const { news } = tracked;
    tracked.inputsChanged = false;
    tracked.news = undefined;
    tracked.running = { since: performance.now(), heard: [] };
    try {
      const isAhead = this.#primary.isInFirstList && this.#primary.store.get(key) !== undefined;
      if ((await view.serves(this.#reconciler.for.type)) && !isAhead) await this.#primary.ready();
      const resource = this.#primary.store.get(key);
      const environment = this.#environment(key, view, triggers);
      view.trustsMisses = resource !== undefined && resource.status === undefined;
      view.readsAhead = environment.hasSiblings === true && resource !== undefined && hasUnseenEdit(resource);
      environment.log.debug({ triggers }, 'pass');
      const result = await tracked.runner.run(environment, resource, view);
      const now = this.#primary.store.get(key);
      const followedStatus = !news && (environment.writer.wroteStatus || (now !== undefined && view.hasWritten(now)));
      // A pass over thousands of pods must not run for each event of each.
      const followedPods = !news && result.outcome?.components.some(({ rollout }) => isUnderWay(rollout));
      // A workload's status takes several steps to follow the damage and its repair, and one pass can see them all.
      const repaired = news && result.outcome?.changes.some(isRepair);
      if (followedStatus || followedPods || repaired) this.#queue.rest(key, STATUS_INTERVAL_MS);
      return result;
    } catch (error) {
      // This view has not read what the kept rendering was made from.
      tracked.inputsChanged = true;
      return { errors: [toError(error)], wakeAt: undefined };
    } finally {
      this.#finish(key, tracked, view);
      view.settle();
      tracked.view?.release();
      tracked.view = view;
    }
  }
}
