import type { IncomingHttpHeaders } from 'node:http';
import { WRITE_VERBS } from '../plane/audit.ts';

export interface ProxiedRequest {
  method: string;
  /** With the query. */
  path: string;
  query: URLSearchParams;
  /** As RBAC names it: `get`, `list`, `watch`, `create`, `update`, `patch`, `delete` or `deletecollection`. */
  verb: string;
  write: boolean;
  /** A delete may ask for it in its body. */
  dryRun: boolean;
  /** Absent, like the four fields after it, for paths such as discovery. */
  resource?: string;
  group?: string;
  namespace?: string;
  name?: string;
  subresource?: string;
  token?: string;
  httpVersion: string;
  body: Buffer;
  /** When it arrived, in milliseconds since the epoch. */
  time: number;
  /** What the client was told. Absent until then, and for good if its connection was reset. */
  status?: number;
}

interface Incoming {
  method?: string;
  url?: string;
  httpVersion: string;
  headers: IncomingHttpHeaders;
}

const RESOURCE_PATH =
  /^\/(?:api|apis\/(?<group>[^/]+))\/[^/]+(?:\/namespaces\/(?<namespace>[^/]+)(?!\/(?:status|finalize)$)(?=\/))?\/(?<resource>[^/]+)(?:\/(?<name>[^/]+))?(?:\/(?<subresource>.+))?$/;

export function describeRequest(incoming: Incoming, body: Buffer): ProxiedRequest {
  const { method = 'GET', url: path = '/', httpVersion, headers } = incoming;
  const [pathname = '', search] = path.split('?', 2);
  const query = new URLSearchParams(search);
  const { group, namespace, resource, name, subresource } = RESOURCE_PATH.exec(pathname)?.groups ?? {};
  const verb = verbOf(method, query, resource !== undefined && name === undefined);
  return {
    method,
    path,
    query,
    verb,
    write: WRITE_VERBS.has(verb),
    dryRun: query.has('dryRun') || (method === 'DELETE' && body.includes('"dryRun"')),
    resource,
    group: resource === undefined ? undefined : (group ?? ''),
    namespace,
    name: name === undefined ? undefined : decodeURIComponent(name),
    subresource,
    token: headers.authorization?.replace(/^Bearer /i, ''),
    httpVersion,
    body,
    time: Date.now(),
  };
}

function verbOf(method: string, query: URLSearchParams, isCollection: boolean): string {
  switch (method) {
    case 'POST':
      return 'create';
    case 'PUT':
      return 'update';
    case 'DELETE':
      return isCollection ? 'deletecollection' : 'delete';
    case 'GET':
      if (['true', '1'].includes(query.get('watch') ?? '')) return 'watch';
      return isCollection ? 'list' : 'get';
    default:
      return method.toLowerCase();
  }
}
