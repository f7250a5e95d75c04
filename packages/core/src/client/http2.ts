import * as http2 from 'node:http2';
import type { Socket } from 'node:net';
import { ConnectionLost, NotProcessed } from './errors.ts';
import type { Request, Response } from './types.ts';

/** A silent link is given up within twice this time, well inside a lease's duration. */
const PING_MS = 5000;
/** Go's windows. The protocol's own 64 KiB would cost a round trip for each 64 KiB of a list. */
const STREAM_WINDOW = 4 * 2 ** 20;
const CONNECTION_WINDOW = 2 ** 30;
/** Past Node's 10 MB and 128 headers, streams are reset. The ceiling allows more in flight, and each warning is a header. */
const SESSION_LIMITS = { maxSessionMemory: 256, maxHeaderListPairs: 4096 };

/**
 * One HTTP/2 connection, whose pings expose a link that died in silence.
 *
 * Once it drains, it takes no new request. Those under way, watches too, run to their end, and it closes after the last.
 */
export class Http2 {
  readonly #host: string;
  readonly #socket: Socket;
  readonly #session: http2.ClientHttp2Session;
  #draining = false;
  /** The server has promised, by GOAWAY, not to act on any later stream. */
  #lastStreamId = Infinity;
  #streams = 0;
  #watches = 0;
  #pingSentAt: number | undefined;
  #bytesAtLastPing = 0;

  constructor({ origin, host }: URL, socket: Socket, onClose: () => void) {
    this.#host = host;
    this.#socket = socket;
    const session = (this.#session = http2.connect(origin, {
      ...SESSION_LIMITS,
      createConnection: () => socket,
      settings: { initialWindowSize: STREAM_WINDOW, enablePush: false },
    }));
    // Node calls `close` on GOAWAY, and refuses to ping from then on. A watch may stay for minutes, and needs the pings.
    session.close = () => this.drain();
    const pinger = setInterval(() => this.#ping(), PING_MS).unref();
    session
      .once('connect', () => session.destroyed || session.setLocalWindowSize(CONNECTION_WINDOW))
      .on('goaway', (_code, lastStreamId: number) => (this.#lastStreamId = lastStreamId))
      // Each stream is given the error too.
      .on('error', () => undefined);
    socket.once('close', () => {
      clearInterval(pinger);
      this.#destroy();
      onClose();
    });
  }

  get usable(): boolean {
    return !this.#draining && !this.#session.destroyed;
  }

  get watches(): number {
    return this.#watches;
  }

  /** How long the server has owed us the answer to a ping. */
  get silentMs(): number {
    return this.#pingSentAt === undefined ? 0 : performance.now() - this.#pingSentAt;
  }

  send({ method, path, headers, body, signal, lasting }: Request): Promise<Response> {
    if (!this.usable) return Promise.reject(new NotProcessed());
    const stream = this.#session.request(
      // Node would leave out the brackets of an IPv6 address.
      { ':method': method, ':authority': this.#host, ':path': path, ...headers },
      { signal, endStream: body === undefined },
    );
    if (body !== undefined) stream.end(body);
    this.#streams++;
    if (lasting) this.#watches++;
    stream.once('close', () => {
      this.#streams--;
      if (lasting) this.#watches--;
      if (this.#draining) this.drain();
    });
    return new Promise((resolve, reject) => {
      const fail = (error?: Error): void => {
        const refused = stream.rstCode === http2.constants.NGHTTP2_REFUSED_STREAM;
        if (refused || (stream.id ?? 0) > this.#lastStreamId) reject(new NotProcessed());
        else reject(error ?? new ConnectionLost('the connection closed'));
      };
      stream.on('error', fail).once('close', fail);
      stream.once('response', (answer) => {
        // Every stream closes, and an error is costly to make.
        stream.off('close', fail);
        resolve({
          code: answer[':status'] ?? 0,
          retryAfter: answer['retry-after'],
          warning: answer.warning,
          encoding: answer['content-encoding'],
          body: stream,
        });
      });
    });
  }

  drain(): void {
    this.#draining = true;
    if (this.#streams === 0) setImmediate(() => this.#destroy());
  }

  #destroy(error?: Error): void {
    this.#pingSentAt = undefined;
    this.#session.destroy(error);
    this.#socket.destroy();
  }

  #ping(): void {
    const isOwed = this.#pingSentAt !== undefined;
    // On a slow link, the answer queues behind a long list.
    const hasHeard = this.#socket.bytesRead > this.#bytesAtLastPing;
    this.#bytesAtLastPing = this.#socket.bytesRead;
    if ((isOwed && !hasHeard) || this.#session.destroyed) {
      this.#destroy(new ConnectionLost('the connection went silent'));
      return;
    }
    this.#pingSentAt = performance.now();
    if (isOwed) return;
    this.#session.ping((error) => {
      if (!error) this.#pingSentAt = undefined;
    });
  }
}
