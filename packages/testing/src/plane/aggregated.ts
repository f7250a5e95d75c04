import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { ApiError } from '../api/client.ts';
import { LOOPBACK } from '../process/ports.ts';
import type { ControlPlane } from './control-plane.ts';

export interface AggregatedServer {
  /** The Service that the APIService names, and the name of its port. Its namespace must exist. */
  service: { name: string; namespace: string; port?: string };
  /** Default: the control plane's own pair. */
  tls?: { cert: string; key: string };
  /** Gives the body of a 200, or writes the response itself. An {@link ApiError} becomes the answer. */
  answer: (request: IncomingMessage, response: ServerResponse) => Promise<unknown>;
}

/** An error as an API server words it. */
export function refusal(code: number, reason: string, message: string): ApiError {
  const body = { apiVersion: 'v1', kind: 'Status', metadata: {}, status: 'Failure', code, reason, message };
  return new ApiError('', '', { status: code, body });
}

/** Sends the API server's calls to a Service to this port on loopback. Returns the way to end that. */
export async function routeService(
  { api }: ControlPlane,
  service: AggregatedServer['service'],
  port: number,
): Promise<() => Promise<unknown>> {
  const { name, namespace } = service;
  await api.apply({
    apiVersion: 'discovery.k8s.io/v1',
    kind: 'EndpointSlice',
    metadata: { name, namespace, labels: { 'kubernetes.io/service-name': name } },
    // A slice of IP addresses may not hold a loopback one.
    addressType: 'FQDN',
    endpoints: [{ addresses: [LOOPBACK], conditions: { ready: true } }],
    ports: [{ name: service.port ?? '', port }],
  });
  return () => api.delete(`/apis/discovery.k8s.io/v1/namespaces/${namespace}/endpointslices/${name}`);
}

/** Puts a server in this process behind a Service, where the real aggregator reaches it. Returns the way to stop it. */
export async function serveAggregated(
  plane: ControlPlane,
  { service, tls = plane.tls, answer }: AggregatedServer,
): Promise<() => Promise<void>> {
  const server = createServer(tls);
  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    const end = (status: number, body: unknown): void => {
      if (response.headersSent) response.end();
      else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    };
    answer(request, response).then(
      (body) => end(200, body),
      (error: unknown) => {
        const { status, body } = error instanceof ApiError ? error : refusal(500, 'InternalError', String(error));
        end(status, body);
      },
    );
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const close = (): void => server.close().closeAllConnections();
  plane.signal.addEventListener('abort', close);

  const unroute = await routeService(plane, service, (server.address() as AddressInfo).port);
  return async () => {
    close();
    await unroute();
  };
}
