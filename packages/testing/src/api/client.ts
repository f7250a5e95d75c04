import { addAbortSignal } from 'node:stream';
import { text } from 'node:stream/consumers';
import { applyObjects, type ApplyOptions } from './apply.ts';
import { type KubeObject, type LiveObject, parseObjects, type WatchEvent } from './objects.ts';
import { lines, type Transport } from './transport.ts';

const PATCH_TYPES = {
  merge: 'application/merge-patch+json',
  json: 'application/json-patch+json',
  strategic: 'application/strategic-merge-patch+json',
  apply: 'application/apply-patch+yaml',
};

export interface PatchOptions {
  /** The field manager. Default `test`. */
  manager?: string;
  /** Default `merge`. */
  type?: keyof typeof PATCH_TYPES;
}

export interface DeleteOptions {
  propagationPolicy?: 'Background' | 'Foreground' | 'Orphan';
  gracePeriodSeconds?: number;
  preconditions?: { uid?: string; resourceVersion?: string };
  dryRun?: ['All'];
}

export interface ApiResponse {
  status: number;
  /** Parsed if it is JSON, otherwise text. */
  body: unknown;
}

export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly body: unknown;

  constructor(method: string, path: string, { status, body }: ApiResponse) {
    super(`${method} ${path}: ${status} ${(body as { message?: string }).message ?? String(body)}`);
    this.status = status;
    this.body = body;
  }
}

/** A client addressed by API path. Every method but `request` throws an {@link ApiError} when refused. */
export class ApiClient {
  readonly #transport: Transport;
  readonly #headers: Record<string, string>;

  constructor(transport: Transport, token: string) {
    this.#transport = transport;
    // The server takes the default field manager's name from the user agent.
    this.#headers = { authorization: `Bearer ${token}`, accept: 'application/json, */*', 'user-agent': 'test' };
  }

  async request(method: string, path: string, body?: unknown, contentType?: string): Promise<ApiResponse> {
    const type = contentType ?? (method === 'PATCH' ? PATCH_TYPES.merge : 'application/json');
    const headers = { ...this.#headers, 'content-type': type };
    const response = await this.#transport.send(method, path, headers, JSON.stringify(body));
    const content = await text(response);
    const isJson = content !== '' && response.headers['content-type']?.includes('json');
    return { status: response.statusCode ?? 0, body: isJson ? JSON.parse(content) : content };
  }

  /** `undefined` if there is no such object. */
  get<T = LiveObject>(path: string): Promise<T | undefined> {
    return this.#call<T>('GET', path).catch(ignoreNotFound);
  }

  async list<T = LiveObject>(path: string): Promise<T[]> {
    return (await this.#call<{ items: T[] }>('GET', path)).items;
  }

  create<T = LiveObject>(collectionPath: string, object: object): Promise<T> {
    return this.#call('POST', collectionPath, object);
  }

  put<T = LiveObject>(path: string, object: object): Promise<T> {
    return this.#call('PUT', path, object);
  }

  patch<T = LiveObject>(path: string, patch: object, { manager, type = 'merge' }: PatchOptions = {}): Promise<T> {
    const target = manager === undefined ? path : withQuery(path, `fieldManager=${encodeURIComponent(manager)}`);
    return this.#call('PATCH', target, patch, PATCH_TYPES[type]);
  }

  /** Whether there was anything to delete. Does not wait for finalizers. */
  async delete(path: string, options: DeleteOptions = {}): Promise<boolean> {
    return (await this.#call('DELETE', path, options).catch(ignoreNotFound)) !== undefined;
  }

  /** Server-side apply, namespaces and CRDs first. Returns the stored objects in the order given. */
  apply(objects: string | KubeObject | KubeObject[], options: ApplyOptions = {}): Promise<LiveObject[]> {
    return applyObjects(this, typeof objects === 'string' ? parseObjects(objects) : [objects].flat(), options);
  }

  /** One watch, opening with an `ADDED` for each existing object unless the path names a resourceVersion. */
  async *watch<T = LiveObject>(collectionPath: string, signal?: AbortSignal): AsyncGenerator<WatchEvent<T>> {
    const path = withQuery(collectionPath, 'watch=true');
    const response = await this.#transport.send('GET', path, this.#headers);
    const status = response.statusCode ?? 0;
    if (status !== 200) throw new ApiError('GET', path, { status, body: await text(response) });
    if (signal) addAbortSignal(signal, response);
    for await (const line of lines(response)) yield JSON.parse(line) as WatchEvent<T>;
  }

  async #call<T>(method: string, path: string, body?: object, contentType?: string): Promise<T> {
    const response = await this.request(method, path, body, contentType);
    if (response.status >= 300) throw new ApiError(method, path, response);
    return response.body as T;
  }
}

function withQuery(path: string, query: string): string {
  return `${path}${path.includes('?') ? '&' : '?'}${query}`;
}

function ignoreNotFound(error: unknown): undefined {
  if (error instanceof ApiError && error.status === 404) return undefined;
  throw error;
}
