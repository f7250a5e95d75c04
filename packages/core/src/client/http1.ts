import type { Agent } from 'node:http';
import type { ConnectionOptions } from 'node:tls';
import type { Connection, Request, Response } from './types.ts';

/** For `kubectl proxy`, a kubeconfig's `proxy-url` and gateways that lack HTTP/2. */
export class Http1 {
  readonly #connection: Connection;
  #agent: Agent | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  async send({ method, path, headers, body, signal }: Request, tls: ConnectionOptions): Promise<Response> {
    const { server, proxyUrl } = this.#connection;
    const protocol = server.protocol === 'http:' ? await import('node:http') : await import('node:https');
    const agent = (this.#agent ??= new protocol.Agent({
      keepAlive: true,
      ...(proxyUrl !== undefined && { proxyEnv: { HTTP_PROXY: proxyUrl, HTTPS_PROXY: proxyUrl } }),
    }));
    const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
    return new Promise((resolve, reject) => {
      protocol
        .request(server, { ...tls, agent, method, path, headers: { ...headers, ...length }, signal }, (answer) =>
          resolve({ code: answer.statusCode ?? 0, retryAfter: answer.headers['retry-after'], body: answer }),
        )
        .on('error', reject)
        .end(body);
    });
  }

  close(): void {
    this.#agent?.destroy();
  }
}
