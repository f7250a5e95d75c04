import { Agent, request } from 'node:http';
import type { Socket } from 'node:net';
import { toError } from '../errors.ts';
import { proxyHeaders } from './proxy.ts';
import type { Request, Response } from './types.ts';

/** A pool of HTTP/1.1 connections, for `kubectl proxy` and for gateways that lack HTTP/2. */
export class Http1 {
  readonly #agent = new Agent({ keepAlive: true });
  readonly #server: URL;
  readonly #forwarder: URL | undefined;
  usable = true;

  /** The sockets that `dial` gives already speak TLS, where the server does. */
  constructor(server: URL, forwarder: URL | undefined, dial: () => Promise<Socket>) {
    this.#server = server;
    this.#forwarder = forwarder;
    this.#agent.createConnection = (_options, done) => {
      dial().then(
        (socket) => done?.(null, socket),
        (error: unknown) => done?.(toError(error), undefined as never),
      );
      return undefined;
    };
  }

  send({ method, path, headers, body, signal }: Request): Promise<Response> {
    const options = {
      agent: this.#agent,
      method,
      path: this.#forwarder ? this.#server.origin + path : path,
      headers: {
        host: this.#server.host,
        ...headers,
        ...(this.#forwarder && proxyHeaders(this.#forwarder)),
        ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
      },
      signal,
    };
    return new Promise((resolve, reject) => {
      request(options, (answer) =>
        resolve({
          code: answer.statusCode ?? 0,
          retryAfter: answer.headers['retry-after'],
          warning: answer.headers.warning,
          encoding: answer.headers['content-encoding'],
          body: answer,
        }),
      )
        .on('error', reject)
        .end(body);
    });
  }

  /** Closes the idle connections now, and each of the others when its request ends. */
  drain(): void {
    this.usable = false;
    this.#agent.maxFreeSockets = 0;
    for (const socket of Object.values(this.#agent.freeSockets).flat()) socket?.destroy();
  }
}
