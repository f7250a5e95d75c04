/** A stand-in for Calico's API server, behind the Service and the certificate that the operator makes for it. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { type ApiClient, ApiError } from '../api/client.ts';
import type { KubeObject } from '../api/objects.ts';
import { decodeBase64 } from '../chain.ts';
import { refusal, serveAggregated } from '../plane/aggregated.ts';
import type { ControlPlane } from '../plane/control-plane.ts';
import { type CalicoKind, KINDS, withoutEmpty } from './kinds.ts';
import { fromStorage, otherUid, STORAGE, toStorage, V3 } from './storage.ts';

const NAMESPACE = 'calico-system';
const ROUTE = /^\/apis\/projectcalico\.org\/v3((?:\/namespaces\/[^/]+)?\/(\w+)(\/[^/]+)?)$/;
const VERBS = ['create', 'delete', 'get', 'list', 'patch', 'update', 'watch'];

interface Call {
  api: ApiClient;
  type: CalicoKind;
  /** The path of the stored object or collection. */
  path: string;
  query: URLSearchParams;
}

const shown = ({ type }: Call, stored: KubeObject): KubeObject => type.withDefaults(fromStorage(stored));

/** The server selects by label itself, because the labels are in the stash. */
function isSelected({ query }: Call, { metadata: { labels = {} } }: KubeObject): boolean {
  const terms = (query.get('labelSelector') ?? '').matchAll(/([^,= ]+)(?:=([^,]*)| in \(([^)]*)\))?/g);
  return [...terms].every(
    ([, key = '', one, any = one]) => key in labels && (any?.split(',').includes(labels[key] ?? '') ?? true),
  );
}

function narrowed({ path, query }: Call): string {
  const passed = [...query].filter(([key]) => ['fieldSelector', 'resourceVersion', 'timeoutSeconds'].includes(key));
  return `${path}?${new URLSearchParams(passed).toString()}`;
}

async function stored({ api }: Call, method: string, path: string, body?: unknown): Promise<KubeObject> {
  const answer = await api.request(method, path, body);
  if (answer.status >= 300) throw new ApiError(method, path, answer);
  return answer.body as KubeObject;
}

async function list(call: Call): Promise<object> {
  const { metadata, items } = await stored(call, 'GET', narrowed(call));
  const selected = (items as KubeObject[]).map((item) => shown(call, item)).filter((item) => isSelected(call, item));
  return { apiVersion: V3, kind: `${call.type.kind}List`, metadata, items: selected };
}

/**
 * The server does not know what an object was before a change. So a watch with a selector, as every watch of policies
 * has, calls a change `ADDED`, and is silent when an object stops matching. It sends no bookmark, and no error code.
 */
async function watch(call: Call, response: ServerResponse): Promise<void> {
  const closed = new AbortController();
  response.once('close', () => closed.abort());
  response.writeHead(200, { 'content-type': 'application/json' }).flushHeaders();
  const send = (type: string, object: object): boolean => response.write(`${JSON.stringify({ type, object })}\n`);
  const selects = call.type.kind.endsWith('Policy') || [...call.query.keys()].some((key) => key.endsWith('Selector'));
  for await (const { type, object } of call.api.watch(narrowed(call), closed.signal)) {
    if (type === 'ERROR')
      send(type, { apiVersion: 'v1', kind: 'Status', metadata: {}, reason: 'InternalError', message: object.message });
    else if (isSelected(call, shown(call, object)))
      send(type === 'MODIFIED' && selects ? 'ADDED' : type, shown(call, object));
  }
}

/** A dry run stops short of the layer that defaults and validates. */
async function write(call: Call, sent: KubeObject, old?: KubeObject): Promise<KubeObject> {
  const { api, type, path, query } = call;
  const decoded = { ...sent, spec: withoutEmpty(sent.spec) as KubeObject['spec'] };
  if (query.has('dryRun')) return decoded;
  const object = type.withDefaults(decoded);
  const fault = (await type.faults(api, object, old)).find(Boolean);
  if (fault) throw refusal(422, 'Invalid', `${type.kind} "${sent.metadata.name ?? ''}" is invalid: ${fault}`);
  const target = `${path}?fieldManager=${query.get('fieldManager') ?? 'test'}`;
  return shown(call, await stored(call, old ? 'PUT' : 'POST', target, toStorage(object)));
}

function mergePatched(target: unknown, patch: unknown): unknown {
  if (typeof patch !== 'object' || patch === null || Array.isArray(patch)) return patch ?? undefined;
  const fields: Record<string, unknown> = { ...(target as object | undefined) };
  for (const [key, value] of Object.entries(patch)) fields[key] = mergePatched(fields[key], value);
  return JSON.parse(JSON.stringify(fields));
}

async function answer(api: ApiClient, request: IncomingMessage, response: ServerResponse): Promise<unknown> {
  const { pathname, searchParams: query } = new URL(request.url ?? '', 'https://calico-api');
  if (pathname === `/apis/${V3}`) {
    const resources = Object.entries(KINDS).map(([name, { kind, namespaced }]) => ({
      name,
      kind,
      namespaced,
      verbs: VERBS,
    }));
    return { apiVersion: 'v1', kind: 'APIResourceList', groupVersion: V3, resources };
  }
  const [, rest = '', plural = '', name] = ROUTE.exec(pathname) ?? [];
  const type = KINDS[plural];
  if (!type) throw refusal(404, 'NotFound', `${pathname} is not served`);
  const call = { api, type, path: `/apis/${STORAGE}${rest}`, query };
  if (request.method === 'POST') return write(call, (await json(request)) as KubeObject);
  if (!name) return query.has('watch') ? watch(call, response) : list(call);

  const old = shown(call, await stored(call, 'GET', call.path));
  if (request.method === 'GET') return old;
  const body = await json(request);
  if (request.method !== 'DELETE')
    return write(call, (request.method === 'PUT' ? body : mergePatched(old, body)) as KubeObject, old);
  const { preconditions, dryRun } = body as { preconditions?: { uid?: string }; dryRun?: string[] };
  await stored(call, 'DELETE', call.path, { dryRun, preconditions: { uid: otherUid(preconditions?.uid) } });
  return { apiVersion: 'v1', kind: 'Status', metadata: {}, status: 'Success' };
}

/** Serves tiers, policies and pools as `projectcalico.org/v3`, once an APIServer is ready. Returns the way to stop. */
export async function startCalicoApi(plane: ControlPlane): Promise<() => Promise<void>> {
  const { api } = plane;
  const secret = `/api/v1/namespaces/${NAMESPACE}/secrets/calico-apiserver-certs`;
  const data = (await api.get<{ data: Record<string, string> }>(secret))?.data;
  return serveAggregated(plane, {
    service: { name: 'calico-api', namespace: NAMESPACE, port: 'apiserver' },
    tls: { cert: decodeBase64(data?.['tls.crt']), key: decodeBase64(data?.['tls.key']) },
    answer: (request, response) => answer(api, request, response),
  });
}
