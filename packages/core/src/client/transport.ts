import { once } from 'node:events';
import * as http2 from 'node:http2';
import { isIP } from 'node:net';
import * as tls from 'node:tls';
import type { Identity } from './credentials.ts';
import { Http1 } from './http1.ts';
import type { Connection, Request, Response } from './types.ts';

const CONNECT_MS = 5000;
/** A silent link is given up within twice this time, well inside a lease's duration. */
const PING_MS = 5000;
/** kube-apiserver allows a connection 100 streams, and a request beyond them waits. Watches must leave some free. */
const MOST_WATCHES = 70;

/**
 * Carries every request and watch over one HTTP/2 connection, whose pings expose a link that died in silence.
 * A server or proxy that lacks HTTP/2 gets HTTP/1.1.
 */
export class Transport {
  readonly #connection: Connection;
  #session: Promise<http2.ClientHttp2Session | undefined> | undefined;
  readonly #sockets = new Set<tls.TLSSocket>();
  #http1: Http1 | undefined;
  #pingSentAt: number | undefined;
  #watches = 0;
  #overflow: Transport | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    if (connection.server.protocol === 'http:' || connection.proxyUrl) this.#http1 = new Http1(connection);
  }

  /** False when nothing but a request's own deadline can expose a dead link. */
  get pings(): boolean {
    return this.#http1 === undefined;
  }

  /** How long the server has owed us the answer to a ping. */
  get silentMs(): number {
    const own = this.#pingSentAt === undefined ? 0 : performance.now() - this.#pingSentAt;
    return Math.max(own, this.#overflow?.silentMs ?? 0);
  }

  async send(request: Request, identity: Identity): Promise<Response> {
    const session = this.#http1 ? undefined : await (this.#session ??= this.#connect(identity));
    request.signal.throwIfAborted();
    if (!session) return (this.#http1 ??= new Http1(this.#connection)).send(request, this.#tlsOptions(identity));

    const { method, path, headers, body, signal, lasting } = request;
    if (lasting && this.#watches >= MOST_WATCHES)
      return (this.#overflow ??= new Transport(this.#connection)).send(request, identity);
    const stream = session.request(
      { ':method': method, ':path': path, ...headers },
      { signal, endStream: body === undefined },
    );
    if (body !== undefined) stream.end(body);
    if (lasting) {
      this.#watches++;
      stream.once('close', () => this.#watches--);
    }
    return new Promise((resolve, reject) => {
      stream.on('error', reject);
      stream.once('close', () => reject(new Error('the connection closed')));
      stream.once('response', (answer) =>
        resolve({ code: answer[':status'] ?? 0, retryAfter: answer['retry-after'], body: stream }),
      );
    });
  }

  close(): void {
    for (const socket of this.#sockets) socket.destroy();
    this.#http1?.close();
    this.#overflow?.close();
  }

  #tlsOptions({ cert, key }: Identity): tls.ConnectionOptions {
    const { ca, insecure, serverName } = this.#connection;
    return {
      ca,
      cert,
      key,
      rejectUnauthorized: !insecure,
      ...(serverName !== undefined && { servername: serverName }),
    };
  }

  async #connect(identity: Identity): Promise<http2.ClientHttp2Session | undefined> {
    const { server } = this.#connection;
    const host = server.hostname.replace(/^\[|\]$/g, '');
    const socket = tls.connect({
      host,
      port: Number(server.port || 443),
      ...(isIP(host) === 0 && { servername: host }),
      ALPNProtocols: ['h2', 'http/1.1'],
      ...this.#tlsOptions(identity),
    });
    this.#sockets.add(socket);
    const closed = new AbortController();
    socket.once('close', () => {
      this.#sockets.delete(socket);
      closed.abort();
    });
    const deadline = setTimeout(() => socket.destroy(new Error('the connection timed out')), CONNECT_MS);
    try {
      await once(socket, 'secureConnect', { signal: closed.signal });
    } catch (error) {
      this.#session = undefined;
      throw error;
    } finally {
      clearTimeout(deadline);
    }
    if (socket.alpnProtocol === 'h2') return this.#supervise(socket.setNoDelay());
    socket.destroy();
    return undefined;
  }

  #supervise(socket: tls.TLSSocket): http2.ClientHttp2Session {
    const session = http2.connect(this.#connection.server.origin, { createConnection: () => socket });
    const attempt = this.#session;
    const retire = (): void => {
      if (this.#session !== attempt) return;
      this.#session = undefined;
      this.#pingSentAt = undefined;
    };
    let unanswered = false;
    const pinger = setInterval(() => {
      // A session that is draining cannot be pinged, so its watches move to a new one.
      if (unanswered || session.closed || session.destroyed) {
        retire();
        session.destroy(new Error('the connection went silent'));
        socket.destroy();
        return;
      }
      unanswered = true;
      this.#pingSentAt = performance.now();
      session.ping((error) => {
        if (error) return;
        unanswered = false;
        this.#pingSentAt = undefined;
      });
    }, PING_MS).unref();
    session.on('goaway', retire).on('error', retire);
    session.once('close', () => {
      retire();
      clearInterval(pinger);
    });
    return session;
  }
}
