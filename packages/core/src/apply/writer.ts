import type { Cache } from '../cache/cache.ts';
import type { TrackedView } from '../cache/tracked-view.ts';
import type { DeleteOptions, WriteOptions } from '../client/client.ts';
import { hasCode } from '../client/errors.ts';
import { StaleView } from '../errors.ts';
import { describe, refOf } from '../object/meta.ts';
import type { KubeObject, ManagedFieldsEntry, ResourceType } from '../object/types.ts';

/** One unbroken stretch of leadership. */
export interface Term {
  /** Aborts when the term ends. */
  signal: AbortSignal;
  /** Checked before each write, because a process that was suspended wakes before its timers fire. */
  holds(): boolean;
  /** The `resourceVersion` at which the last leader left the lease. */
  since?: string | undefined;
}

export interface UpdateOptions extends WriteOptions {
  /** Replaces the record of who set which field. By default the server keeps its own. */
  managedFields?: ManagedFieldsEntry[] | undefined;
}

/**
 * Every write of a pass goes through here, so that it stops with the lease, shows in the next read, and can be
 * previewed. A write that met a newer or missing object corrects the cache and throws {@link StaleView}.
 */
export interface Writer {
  create<T extends KubeObject>(type: ResourceType<T>, object: T, options?: WriteOptions): Promise<T>;
  update<T extends KubeObject>(type: ResourceType<T>, object: T, options?: UpdateOptions): Promise<T>;
  /** A merge patch that holds only if the object is still `live`. */
  patch<T extends KubeObject>(type: ResourceType<T>, live: T, patch: object, options?: WriteOptions): Promise<T>;
  /** Returns the object while it lingers. One that is gone already is no error. */
  delete<T extends KubeObject>(type: ResourceType<T>, live: T, options?: DeleteOptions): Promise<T | undefined>;
}

export class ClusterWriter implements Writer {
  /** Whether it has sent a write to the status subresource of any object. */
  wroteStatus = false;
  readonly #cache: Cache;
  readonly #view: TrackedView;
  readonly #term: Term;
  readonly #confirm: () => Promise<void>;
  #confirmed: Promise<void> | undefined;

  /** `confirm` runs once, before the first deletion, and throws if the reason for the pass no longer stands. */
  constructor(cache: Cache, view: TrackedView, term: Term, confirm: () => Promise<void>) {
    this.#confirm = confirm;
    this.#cache = cache;
    this.#view = view;
    this.#term = term;
  }

  create<T extends KubeObject>(type: ResourceType<T>, object: T, options?: WriteOptions): Promise<T> {
    return this.#send(type, object, options, [409], (sent) => this.#cache.client.create(type, object, sent));
  }

  update<T extends KubeObject>(
    type: ResourceType<T>,
    object: T,
    { managedFields, ...options }: UpdateOptions = {},
  ): Promise<T> {
    const body = { ...object, metadata: { ...object.metadata, managedFields } };
    return this.#send(type, object, options, [404, 409], (sent) => this.#cache.client.update(type, body, sent));
  }

  patch<T extends KubeObject>(
    type: ResourceType<T>,
    live: T,
    patch: { metadata?: object },
    options?: WriteOptions,
  ): Promise<T> {
    const body = { ...patch, metadata: { ...patch.metadata, resourceVersion: live.metadata.resourceVersion } };
    return this.#send(type, live, options, [404, 409], (sent) =>
      this.#cache.client.patch(type, live.metadata, body, sent),
    );
  }

  async delete<T extends KubeObject>(type: ResourceType<T>, live: T, options?: DeleteOptions): Promise<T | undefined> {
    await (this.#confirmed ??= this.#confirm());
    return this.#send(type, live, options, [409], (sent) => this.#cache.client.delete(type, live, sent));
  }

  async #send<T extends KubeObject, Answer extends T | undefined>(
    type: ResourceType<T>,
    object: T,
    options: DeleteOptions | undefined,
    staleCodes: number[],
    request: (options: DeleteOptions) => Promise<Answer>,
  ): Promise<Answer> {
    if (!this.#term.holds()) throw new StaleView('this process no longer leads');
    this.wroteStatus ||= options?.subresource === 'status';
    let answer: Answer;
    try {
      answer = await request({ ...options, signal: this.#term.signal });
    } catch (error) {
      if (options?.dryRun || !hasCode(error, ...staleCodes)) throw error;
      // RBAC may grant a write and no `get`; the watch then brings the news.
      const live =
        (await this.#cache.successorOf(type, object)) ??
        (await this.#view.fetch(type, object.metadata).catch(() => undefined));
      // An admission webhook can answer 404 or 409 too, and then the view was right.
      if (
        live?.metadata.resourceVersion === object.metadata.resourceVersion &&
        error.reason !== 'AlreadyExists' &&
        error.reason !== 'Conflict'
      )
        throw error;
      throw new StaleView(`${describe(refOf(object))} changed while it was being written`, error);
    }
    if (options?.dryRun) return answer;
    // The write that lifts the last finalizer is answered with the object, though it is gone.
    const gone =
      answer?.metadata.deletionTimestamp !== undefined &&
      !answer.metadata.finalizers?.length &&
      !LINGERS.has(type.kind);
    if (answer && !gone) this.#cache.written(type, answer);
    else this.#cache.deleted(type, object);
    this.#view.wrote(type, object.metadata, gone ? undefined : answer);
    return answer;
  }
}

/** These stay for a while after deletion, with no finalizer in their metadata. */
const LINGERS = new Set(['Pod', 'Namespace']);
