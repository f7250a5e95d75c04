import type { Readable } from 'node:stream';
import { toError } from '../errors.ts';
import { typeMeta } from '../object/meta.ts';
import type { KubeObject, Locator, ResourceType } from '../object/types.ts';
import { sleep } from '../time/clock.ts';
import { unlessAborted } from './abort.ts';
import type { Identity } from './credentials.ts';
import type { Connection } from './types.ts';
import { ApiError, ConnectionError, hasCode } from './errors.ts';
import { Ceiling, type RequestLimits } from './ceiling.ts';
import { FIRST_PAGE, nextLimit, readPage } from './pages.ts';
import { ReadScheduler } from './read-scheduler.ts';
import { retryDelay } from './retry.ts';
import { collectionPath, objectPath, type Scope, scopeQuery } from './scope.ts';
import { Transport } from './transport.ts';
import { warnOnce } from './warnings.ts';

export interface ClientOptions {
  /** The name under which the API server records our writes. */
  fieldManager: string;
  /** Called once per answer, with code 0 when none came. */
  onResponse?: (method: string, code: number) => void;
  /** Called once for each distinct warning from the API server, such as that of a deprecated field. */
  onWarning?: (text: string) => void;
  limits?: Partial<RequestLimits> | undefined;
  /** Called once per request, with how long the limits held it back. */
  onWait?: (method: string, ms: number) => void;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
  /** For the request and its repeats together, once the limits let it go. Default 30 s. */
  timeoutMs?: number;
  /** Passes by the limits. It is for the lease, which must not be lost to a backlog. */
  unlimited?: boolean;
  query?: Record<string, string>;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface WriteOptions extends Pick<CallOptions, 'signal' | 'timeoutMs' | 'unlimited'> {
  /** Have the server check the write, and store nothing. */
  dryRun?: boolean | undefined;
  subresource?: 'status' | undefined;
}

export interface DeleteOptions extends WriteOptions {
  /** Default `Background`. */
  propagation?: 'Background' | 'Foreground' | 'Orphan' | undefined;
  /** Deletes the object only if it is still as it was read. */
  ifUnchanged?: boolean;
}

export interface ListOptions<T> extends Scope {
  /** Have the server send `metadata` alone. */
  metadataOnly?: boolean | undefined;
  /** Cuts each object down as it arrives, so that a long list is never held whole. */
  trim?: ((object: T) => T) | undefined;
  signal?: AbortSignal | undefined;
}

export interface WatchEvent<T> {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK';
  object: T;
}

interface Opened {
  body: Readable;
  release: () => void;
}

const ANSWER_MS = 30_000;

const asMetadata = (kind: string): Record<string, string> => ({
  accept: `application/json;as=${kind};g=meta.k8s.io;v=v1,application/json`,
});

async function textOf(chunks: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const chunk of chunks) text += chunk;
  return text;
}

/** Kubernetes' REST API in plain JSON: what is sent and received is never reshaped, so no field is lost. */
export class Client {
  readonly transport: Transport;
  readonly #connection: Connection;
  readonly #options: ClientOptions;
  readonly #reads = new ReadScheduler();
  readonly #warn = warnOnce((text) => this.#options.onWarning?.(text));
  /** Counts the calls of `close`, so that a request that it cut does not connect again. */
  #closes = 0;
  readonly #ceiling: Ceiling;

  constructor(connection: Connection, options: ClientOptions) {
    this.transport = new Transport(connection);
    this.#connection = connection;
    this.#options = options;
    this.#ceiling = new Ceiling(options.limits);
  }

  /** `undefined` when the object does not exist. */
  async get<T extends KubeObject>(type: ResourceType<T>, at: Locator, options?: CallOptions): Promise<T | undefined> {
    try {
      return await this.#reads.run(type, () => this.call<T>('GET', objectPath(type, at), options));
    } catch (error) {
      if (hasCode(error, 404)) return undefined;
      throw error;
    }
  }

  /** Every page of a list. */
  async list<T extends KubeObject>(
    type: ResourceType<T>,
    options: ListOptions<T> = {},
  ): Promise<{ items: T[]; resourceVersion: string }> {
    const { metadataOnly, trim = (object: T): T => object, signal } = options;
    const items: T[] = [];
    const take = (item: object): void => void items.push(trim(Object.assign(item as T, typeMeta(type))));
    for (let next: Record<string, string> = { limit: String(FIRST_PAGE) }; ;) {
      const began = performance.now();
      const page = await this.#reads.runList(type, () =>
        this.#read('GET', collectionPath(type, options.namespace), (chunks) => readPage(chunks, take), {
          query: { ...scopeQuery(options), ...next },
          headers: metadataOnly ? asMetadata('PartialObjectMetadataList') : {},
          signal,
        }),
      );
      if (!page.metadata.continue) return { items, resourceVersion: page.metadata.resourceVersion };
      next = { limit: String(nextLimit(page, performance.now() - began)), continue: page.metadata.continue };
    }
  }

  /** Resolves once the server has accepted the watch. The events end when the server ends it, after `seconds`. */
  async watch<T extends KubeObject>(
    type: ResourceType<T>,
    options: ListOptions<T> & { resourceVersion: string; seconds: number },
  ): Promise<AsyncIterable<WatchEvent<T>>> {
    const { resourceVersion, seconds, metadataOnly, signal } = options;
    const { body, release } = await this.#reads.run(type, () =>
      this.#open('GET', collectionPath(type, options.namespace), {
        query: {
          ...scopeQuery(options),
          watch: 'true',
          allowWatchBookmarks: 'true',
          resourceVersion,
          timeoutSeconds: String(seconds),
        },
        headers: metadataOnly ? asMetadata('PartialObjectMetadata') : {},
        timeoutMs: (seconds + 5) * 1000,
        signal,
      }),
    );
    return this.#events(type, body, release);
  }

  create<T extends KubeObject>(type: ResourceType<T>, object: T, options: WriteOptions = {}): Promise<T> {
    return this.#write('POST', collectionPath(type, object.metadata.namespace), object, options);
  }

  /** Replaces the object. Its `resourceVersion` makes the write fail if someone else came first. */
  update<T extends KubeObject>(type: ResourceType<T>, object: T, options: WriteOptions = {}): Promise<T> {
    return this.#write('PUT', objectPath(type, object.metadata), object, options);
  }

  /** An RFC 7386 merge patch. */
  patch<T extends KubeObject>(
    type: ResourceType<T>,
    at: Locator,
    patch: object,
    options: WriteOptions = {},
  ): Promise<T> {
    return this.#write('PATCH', objectPath(type, at), patch, options);
  }

  /** Deletes this very object, never a later one of its name. Returns it while it lingers, terminating. */
  async delete<T extends KubeObject>(
    type: ResourceType<T>,
    object: T,
    options: DeleteOptions = {},
  ): Promise<T | undefined> {
    const { uid, resourceVersion } = object.metadata;
    const body = {
      preconditions: { uid, ...(options.ifUnchanged && { resourceVersion }) },
      propagationPolicy: options.propagation ?? 'Background',
      ...(options.dryRun && { dryRun: ['All'] }),
    };
    try {
      const answer = await this.call<T>('DELETE', objectPath(type, object.metadata), { ...options, body });
      return answer.kind === type.kind && answer.metadata.deletionTimestamp ? answer : undefined;
    } catch (error) {
      if (hasCode(error, 404)) return undefined;
      throw error;
    }
  }

  /** Any request whose answer is JSON. */
  async call<T>(method: string, path: string, options: CallOptions = {}): Promise<T> {
    const answer = await this.text(method, path, options);
    try {
      return JSON.parse(answer) as T;
    } catch (error) {
      throw this.#broken(error);
    }
  }

  /** Any request whose answer is text, such as a pod's log. */
  text(method: string, path: string, options: CallOptions = {}): Promise<string> {
    return this.#read(method, path, textOf, options);
  }

  close(): void {
    this.#closes++;
    this.transport.close();
  }

  async #read<T>(
    method: string,
    path: string,
    read: (chunks: AsyncIterable<string>) => Promise<T>,
    options: CallOptions,
  ): Promise<T> {
    const { body, release } = await this.#open(method, path, options);
    try {
      return await read(body.setEncoding('utf8'));
    } catch (error) {
      throw this.#broken(error);
    } finally {
      release();
    }
  }

  #write<T>(method: string, path: string, body: object, options: WriteOptions): Promise<T> {
    return this.call(method, options.subresource ? `${path}/${options.subresource}` : path, {
      ...options,
      body,
      query: { fieldManager: this.#options.fieldManager, ...(options.dryRun && { dryRun: 'All' }) },
      headers: method === 'PATCH' ? { 'content-type': 'application/merge-patch+json' } : {},
    });
  }

  /** A parser's message quotes its input, which may be a Secret. */
  #broken(error: unknown): ConnectionError {
    const cause = error instanceof SyntaxError ? new Error('its answer was cut short, or is not JSON') : toError(error);
    return new ConnectionError(this.#connection.server.origin, cause);
  }

  async *#events<T extends KubeObject>(
    type: ResourceType<T>,
    body: Readable,
    release: () => void,
  ): AsyncIterable<WatchEvent<T>> {
    let pending = '';
    try {
      for await (const chunk of body.setEncoding('utf8')) {
        const lines = (chunk as string).split('\n');
        lines[0] = pending + (lines[0] ?? '');
        pending = lines.pop() ?? '';
        for (const line of lines.filter(Boolean)) {
          const event = JSON.parse(line) as WatchEvent<T> | { type: 'ERROR'; object: { code: number } };
          if (event.type === 'ERROR') throw new ApiError(event.object.code, event.object);
          Object.assign(event.object, typeMeta(type));
          yield event;
        }
      }
    } catch (error) {
      throw error instanceof ApiError ? error : this.#broken(error);
    } finally {
      release();
    }
  }

  /** Sends a request, and again while that is safe and its deadline allows. */
  async #open(method: string, path: string, options: CallOptions): Promise<Opened> {
    const { signal, timeoutMs } = options;
    const lasting = options.query?.watch !== undefined;
    const callersDeadline = timeoutMs !== undefined && !lasting;
    let until = performance.now() + (callersDeadline ? timeoutMs : ANSWER_MS);
    const left = (): number => Math.max(0, until - performance.now());
    const closes = this.#closes;
    let refreshed = false;
    for (let failures = 1; ; failures++) {
      const askedAt = performance.now();
      const identity = await this.#identity(signal, callersDeadline ? left() : undefined);
      // A login may wait for a person, so its time counts only against a deadline that the caller has set.
      if (!callersDeadline) until += performance.now() - askedAt;
      try {
        const send = (waitedMs: number): Promise<Opened> => {
          if (!options.unlimited) this.#options.onWait?.(method, waitedMs);
          until += waitedMs;
          return this.#attempt(method, path, lasting ? options : { ...options, timeoutMs: left() }, identity);
        };
        return await (options.unlimited ? send(0) : this.#ceiling.run(send, signal));
      } catch (error) {
        if (hasCode(error, 401) && !refreshed && this.#connection.credentials.refresh(identity)) {
          refreshed = true;
          continue;
        }
        const delay = retryDelay(error, lasting ? 'WATCH' : method, failures);
        if (delay === undefined || delay >= left()) throw error;
        await sleep(delay, signal);
        if (closes !== this.#closes) throw error;
      }
    }
  }

  async #identity(signal: AbortSignal | undefined, timeoutMs: number | undefined): Promise<Identity> {
    const identity = this.#connection.credentials.current();
    if (!(identity instanceof Promise)) return identity;
    const late = new AbortController();
    const giveUp = (): void => late.abort(this.#broken(new Error('no credentials came in time')));
    const timer = timeoutMs === undefined ? undefined : setTimeout(giveUp, timeoutMs);
    const waiting = unlessAborted(identity, late.signal);
    return (signal ? unlessAborted(waiting, signal) : waiting).finally(() => clearTimeout(timer));
  }

  async #attempt(method: string, path: string, options: CallOptions, identity: Identity): Promise<Opened> {
    const { server } = this.#connection;
    const { signal, timeoutMs = ANSWER_MS } = options;
    const lasting = options.query?.watch !== undefined;
    signal?.throwIfAborted();

    const request = new AbortController();
    const abort = (): void => request.abort(signal?.reason);
    const allow = (ms: number): NodeJS.Timeout =>
      setTimeout(() => request.abort(new Error(`no answer within ${Math.round(ms / 100) / 10} s`)), ms);
    const deadline = allow(timeoutMs);
    // A watch lasts for minutes, but other reads queue behind one that has not opened.
    const opening = lasting ? allow(ANSWER_MS) : undefined;
    signal?.addEventListener('abort', abort);
    const release = (): void => {
      clearTimeout(deadline);
      signal?.removeEventListener('abort', abort);
    };

    const query = new URLSearchParams(options.query).toString();
    const headers = {
      accept: 'application/json',
      'user-agent': this.#options.fieldManager,
      ...(options.body !== undefined && { 'content-type': 'application/json' }),
      ...this.#connection.headers,
      ...options.headers,
      ...identity.headers,
    };
    let answered = 0;
    try {
      const { code, retryAfter, warning, body } = await this.transport.send(
        {
          method,
          path: server.pathname.replace(/\/$/, '') + path + (query && `?${query}`),
          headers,
          body: options.body === undefined ? undefined : JSON.stringify(options.body),
          signal: request.signal,
          lasting,
        },
        identity,
      );
      answered = code;
      if (warning !== undefined) this.#warn(warning);
      if (code >= 200 && code < 300) return { body, release };
      throw ApiError.fromBody(code, await textOf(body.setEncoding('utf8')), retryAfter);
    } catch (error) {
      release();
      throw error instanceof ApiError ? error : this.#broken(error);
    } finally {
      clearTimeout(opening);
      this.#options.onResponse?.(method, answered);
    }
  }
}
