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

  const slices = `/apis/discovery.k8s.io/v1/namespaces/${service.namespace}/endpointslices`;
  await plane.api.create(slices, {
    metadata: { name: service.name, labels: { 'kubernetes.io/service-name': service.name } },
    // A slice of IP addresses may not hold a loopback one.
    addressType: 'FQDN',
    endpoints: [{ addresses: [LOOPBACK], conditions: { ready: true } }],
    ports: [{ name: service.port ?? '', port: (server.address() as AddressInfo).port }],
  });
  return async () => {
    close();
    await plane.api.delete(`${slices}/${service.name}`);
  };
}
