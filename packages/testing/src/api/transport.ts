import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { Agent, request } from 'node:https';

/** Kept-alive HTTP/1.1 connections to one API server. */
export class Transport {
  readonly #url: URL;
  readonly #ca: () => string;
  readonly #agent: Agent;

  /** `ca` may be a function, for a server whose CA is replaced. */
  constructor(url: string, ca: string | (() => string)) {
    this.#url = new URL(url);
    this.#ca = typeof ca === 'string' ? () => ca : ca;
    // Idle sockets go well before the server would close them under a request.
    this.#agent = new Agent({ keepAlive: true, timeout: 30_000 });
  }

  /** Resolves once the response's headers are in. */
  send(method: string, path: string, headers: OutgoingHttpHeaders, body?: string | Buffer): Promise<IncomingMessage> {
    const { hostname, port } = this.#url;
    // Node frames a DELETE's body only when told its length.
    const framed = { ...headers, 'content-length': Buffer.byteLength(body ?? '') };
    return new Promise((resolve, reject) => {
      request({ hostname, port, method, path, headers: framed, ca: this.#ca(), agent: this.#agent }, resolve)
        .on('error', reject)
        .end(body);
    });
  }

  close(): void {
    this.#agent.destroy();
  }
}

/** The lines of a stream. Unlike `readline`, this throws when the stream breaks. */
export async function* lines(stream: IncomingMessage): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    const parts = (rest + chunk).split('\n');
    rest = parts.pop() ?? '';
    yield* parts;
  }
}
