import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { unlessAborted } from './abort.ts';
import type { Identity } from './credentials.ts';
import { Dialer } from './dialer.ts';
import { Http1 } from './http1.ts';
import { Http2 } from './http2.ts';
import type { Connection, Request, Response } from './types.ts';

/** kube-apiserver allows a connection 100 streams, and a request beyond them waits. Watches must leave some free. */
const MOST_WATCHES = 70;
/** Each chunk is a trip to the thread pool, and with Node's 16 KiB those trips slow a long list. */
const GUNZIP = { chunkSize: 128 * 1024 };

/**
 * Carries every request and watch over one HTTP/2 connection, and opens another when that one drains or dies, or when
 * the client certificate changes. A server that lacks HTTP/2 gets HTTP/1.1.
 */
export class Transport {
  readonly #connection: Connection;
  readonly #dialer: Dialer;
  /** What takes new requests, and the client certificate that it shows. */
  #current: { channel: Http1 | Http2; cert: Identity['cert'] } | undefined;
  #connecting: Promise<Http1 | Http2> | undefined;
  /** The current HTTP/2 connection, and those that drain. */
  readonly #pinged = new Set<Http2>();
  #overflow: Transport | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#dialer = new Dialer(connection);
  }

  /** False when nothing but a request's own deadline can expose a dead link. */
  get pings(): boolean {
    return this.#connection.server.protocol === 'https:' && !(this.#current?.channel instanceof Http1);
  }

  /** How long the server has owed us the answer to a ping. */
  get silentMs(): number {
    return Math.max(this.#overflow?.silentMs ?? 0, ...[...this.#pinged].map(({ silentMs }) => silentMs));
  }

  /** The request's signal ends the request at once, but not the attempt to connect, which the next one will find. */
  async send(request: Request, identity: Identity): Promise<Response> {
    const { signal, lasting } = request;
    const channel = this.#ready(identity) ?? (await unlessAborted(this.#connect(identity), signal));
    signal.throwIfAborted();
    if (lasting && channel instanceof Http2 && channel.watches >= MOST_WATCHES)
      return (this.#overflow ??= new Transport(this.#connection)).send(request, identity);

    // The API server compresses only answers above 128 KiB, and a watch would gain nothing.
    const gzip = !lasting && !this.#connection.disableCompression;
    const headers = { ...request.headers, ...(gzip && { 'accept-encoding': 'gzip' }) };
    const response = await unlessAborted(channel.send({ ...request, headers }), signal);
    if (response.encoding !== 'gzip') return response;
    const { createGunzip } = process.getBuiltinModule('node:zlib');
    // Whoever reads the body is given the error.
    return { ...response, body: pipeline(response.body, createGunzip(GUNZIP), () => undefined) };
  }

  close(): void {
    this.#dialer.close();
    this.#overflow?.close();
  }

  #ready({ cert }: Identity): Http1 | Http2 | undefined {
    const current = this.#current;
    if (!current?.channel.usable) return undefined;
    if (current.cert === cert || String(current.cert) === String(cert)) return current.channel;
    current.channel.drain();
    return undefined;
  }

  #connect(identity: Identity): Promise<Http1 | Http2> {
    return (this.#connecting ??= this.#negotiate(identity)
      .then((channel) => {
        this.#current = { channel, cert: identity.cert };
        return channel;
      })
      .finally(() => (this.#connecting = undefined)));
  }

  async #negotiate(identity: Identity): Promise<Http1 | Http2> {
    const { server } = this.#connection;
    if (server.protocol === 'https:') {
      const socket = await this.#dialer.dial(identity, ['h2', 'http/1.1']);
      if (socket instanceof TLSSocket && socket.alpnProtocol === 'h2') {
        const channel: Http2 = new Http2(server, socket, () => this.#pinged.delete(channel));
        this.#pinged.add(channel);
        return channel;
      }
      socket.destroy();
    }
    return new Http1(server, this.#dialer.forwarder, () => this.#dialer.dial(identity, ['http/1.1']));
  }
}
