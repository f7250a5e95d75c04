import type { ApiClient, Fault, LiveObject, ProxiedRequest } from '@operators/testing';
import type { Objects } from './state.ts';

/** A write that changes the installation. */
export function isCounted({ write, resource = '', dryRun }: ProxiedRequest): boolean {
  return write && !dryRun && !/^(leases|events|\w+reviews)$/.test(resource);
}

const OBJECT_PATH = /^(\/api\/v1|\/apis\/[^/]+\/[^/]+)(?:\/namespaces\/[^/]+(?=\/[^/]+\/))?\/([^/]+)\/[^/]+$/;

export function objectPath({ path, verb, body, subresource }: ProxiedRequest): string {
  const [bare = ''] = path.split('?');
  if (verb !== 'create') return decodeURIComponent(subresource ? bare.slice(0, -subresource.length - 1) : bare);
  return `${bare}/${(JSON.parse(body.toString()) as LiveObject).metadata.name}`;
}

/** Watches the proxy, and so knows every object that the operator has written, with no list of kinds to keep up. */
export class Trail implements Fault {
  lastWrite: ProxiedRequest | undefined;
  /** When a write last arrived or landed. */
  activeAt = 0;
  readonly #paths = new Set<string>();
  readonly #created = new Set<string>();

  readonly onRequest = (request: ProxiedRequest): undefined => {
    if (!isCounted(request)) return;
    this.lastWrite = request;
    this.activeAt = Date.now();
    // A pod is its controller's, and has another name in every run.
    if (request.resource !== 'pods') this.note(objectPath(request));
  };

  readonly onLanded = (request: ProxiedRequest): undefined => {
    if (isCounted(request)) this.activeAt = Date.now();
    if (isCounted(request) && request.verb === 'create') this.#created.add(objectPath(request));
  };

  note(path: string): void {
    this.#paths.add(path);
  }

  created(path: string): boolean {
    return this.#created.has(path);
  }

  async read(api: ApiClient): Promise<Objects> {
    const collections = new Set([...this.#paths].map((path) => path.replace(OBJECT_PATH, '$1/$2')));
    const lists = [...collections].map(async (collection) => {
      const { status, body } = await api.request('GET', collection);
      // Gone with its CRD, or with the aggregated server.
      if (status === 404 || status === 503) return [];
      if (status !== 200) throw new Error(`GET ${collection}: ${status}`);
      const list = body as { apiVersion: string; kind: string; items: LiveObject[] };
      const kind = list.kind.replace(/List$/, '');
      return list.items.map((item) => {
        const { name, namespace } = item.metadata;
        const path = `${namespace ? collection.replace(/[^/]+$/, `namespaces/${namespace}/$&`) : collection}/${name}`;
        return [
          `${kind} ${namespace ? `${namespace}/` : ''}${name}`,
          { ...item, apiVersion: list.apiVersion, kind, path },
        ] as const;
      });
    });
    return new Map((await Promise.all(lists)).flat().filter(([, { path }]) => this.#paths.has(path)));
  }
}
