import type { IncomingMessage } from 'node:http';
import { createSecureServer, type Http2ServerRequest } from 'node:http2';
import { createServer } from 'node:https';
import type { AddressInfo, Server } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { Transport } from '../api/transport.ts';
import type { ControlPlane } from '../plane/control-plane.ts';
import { listen, LOOPBACK, onFreePort } from '../process/ports.ts';
import { type Outgoing, relay } from './exchange.ts';
import type { Fault } from './faults.ts';
import { describeRequest, type ProxiedRequest } from './request.ts';
import { type Match, matches, type Rule, Rules } from './rules.ts';
import { Wire } from './wire.ts';

export interface ProxyOptions {
  /** Offer HTTP/2 beside HTTP/1.1. Default `true`. */
  http2?: boolean;
}

/** Puts a TLS proxy for JSON clients before the plane's API server. It stops with the plane at the latest. */
export async function startProxy(plane: ControlPlane, { http2 = true }: ProxyOptions = {}): Promise<FaultProxy> {
  // The API server's own certificate is valid for loopback, so clients trust both alike.
  const tls = { ...plane.tls, noDelay: true };
  const server = http2
    ? createSecureServer({ ...tls, allowHTTP1: true, maxSessionMemory: 1024 })
    : createServer({ ...tls, keepAliveTimeout: 0 });
  await listen(server, 0);
  return onFreePort(async (port) => {
    const wire = new Wire(port, (server.address() as AddressInfo).port);
    await wire.open();
    return new FaultProxy(plane, server, wire, port);
  });
}

export class FaultProxy {
  readonly url: string;
  /** What its clients trust. It stays when the API server's CA is replaced. */
  readonly ca: string;
  readonly #server: Server;
  readonly #wire: Wire;
  readonly #upstream: Transport;
  readonly #rules = new Rules();
  readonly #requests: ProxiedRequest[] = [];
  /** Each watch in progress, with the way to end it. */
  readonly #watches = new Map<ProxiedRequest, () => void>();

  constructor(plane: ControlPlane, server: Server, wire: Wire, port: number) {
    this.url = `https://${LOOPBACK}:${port}`;
    this.ca = plane.tls.cert;
    this.#server = server;
    this.#wire = wire;
    this.#upstream = new Transport(plane.url, () => plane.tls.cert);
    // An error in a test's own hook is left unhandled, so that it fails the run.
    server.on('request', (incoming: IncomingMessage, response: Outgoing) => void this.#serve(incoming, response));
    plane.signal.addEventListener('abort', () => this.stop());
  }

  /** Open client connections, frozen ones included. */
  get connections(): number {
    return this.#wire.connections;
  }

  /** Every request so far, oldest first. */
  requests(match: Match = {}): ProxiedRequest[] {
    return this.#requests.filter((request) => matches(match, request));
  }

  /** The watches that were answered and that the client still holds. */
  watches(match: Match = {}): ProxiedRequest[] {
    return [...this.#watches.keys()].filter((request) => request.status === 200 && matches(match, request));
  }

  /** Applies a fault to matching requests until it has acted `times` times or is removed. */
  inject(match: Match, fault: Fault, { times = Infinity }: { times?: number } = {}): Rule {
    return this.#rules.add(match, fault, times);
  }

  /** Ends watches cleanly, as the API server does when they time out. */
  closeWatches(match: Match = {}): void {
    for (const request of this.watches(match)) this.#watches.get(request)?.();
  }

  /** Existing connections stay open but never carry another byte, pings included. New ones work. */
  freeze(): void {
    this.#wire.freeze();
  }

  /** Resets existing connections. New ones work. */
  dropConnections(): void {
    this.#wire.resetAll();
  }

  /** `refuse` resets connections and refuses new ones; `black-hole` freezes them, and new ones too. */
  cutOff(how: 'refuse' | 'black-hole' = 'refuse'): void {
    if (how === 'refuse') this.#wire.close();
    else this.#wire.swallow();
  }

  /** Ends a cut-off. Frozen connections stay dead, as after a NAT has forgotten them. */
  restore(): Promise<void> {
    return this.#wire.open();
  }

  /** Removes every rule. */
  clearFaults(): void {
    this.#rules.clear();
  }

  stop(): void {
    this.#wire.close();
    this.#server.close();
    this.#upstream.close();
  }

  async #serve(incoming: IncomingMessage | Http2ServerRequest, response: Outgoing): Promise<void> {
    const { remotePort } = incoming.socket;
    const over = new AbortController();
    response.once('close', () => over.abort());
    const body = await buffer(incoming).catch(() => undefined);
    if (!body || over.signal.aborted) return;

    const request = describeRequest(incoming, body);
    this.#requests.push(request);
    if (request.verb === 'watch') {
      over.signal.addEventListener('abort', () => this.#watches.delete(request));
      this.#watches.set(request, () => {
        over.abort();
        response.end();
      });
    }
    const reset = () => this.#wire.resetFrom(remotePort);
    const exchange = { request, headers: incoming.headers, response, signal: over.signal, reset };
    await relay(exchange, this.#upstream, this.#rules);
  }
}
