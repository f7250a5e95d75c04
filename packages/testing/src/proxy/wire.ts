import { connect, createServer, type Socket } from 'node:net';
import { listen, LOOPBACK } from '../process/ports.ts';

interface Link {
  client: Socket;
  server?: Socket;
  frozen: boolean;
}

/** A TCP relay before the proxy's TLS server. Faults made here are below TLS and HTTP, as a network's are. */
export class Wire {
  accepted = 0;
  readonly #listener = createServer({ noDelay: true }, (client) => this.#accept(client));
  readonly #links = new Set<Link>();
  readonly #port: number;
  readonly #targetPort: number;
  #swallowing = false;

  constructor(port: number, targetPort: number) {
    this.#port = port;
    this.#targetPort = targetPort;
  }

  get connections(): number {
    return this.#links.size;
  }

  async open(): Promise<void> {
    this.#swallowing = false;
    if (!this.#listener.listening) await listen(this.#listener, this.#port);
  }

  close(): void {
    this.#listener.close();
    this.resetAll();
  }

  swallow(): void {
    this.#swallowing = true;
    this.freeze();
  }

  freeze(): void {
    for (const link of this.#links) {
      link.frozen = true;
      // Still read, and discarded, so that we notice when the client gives up.
      link.client.unpipe().resume();
      link.server?.unpipe().resume();
    }
  }

  resetAll(): void {
    for (const { client } of this.#links) reset(client);
  }

  /** Resets the connection that the TLS server sees as coming from `port`, unless it is frozen. */
  resetFrom(port: number | undefined): void {
    for (const { client, server, frozen } of this.#links) if (!frozen && server?.localPort === port) reset(client);
  }

  #accept(client: Socket): void {
    const server = this.#swallowing ? undefined : connect({ host: LOOPBACK, port: this.#targetPort, noDelay: true });
    const link = { client, server, frozen: this.#swallowing };
    this.accepted++;
    this.#links.add(link);
    // Every socket error is followed by `close`.
    client.on('error', () => undefined);
    client.on('close', () => {
      this.#links.delete(link);
      server?.destroy();
    });
    server?.on('error', () => undefined);
    server?.on('close', () => {
      if (!link.frozen) client.end();
    });
    if (server) client.pipe(server).pipe(client);
    else client.resume();
  }
}

function reset(socket: Socket): void {
  // A socket that is already shutting down cannot be reset.
  if (socket.writable) socket.resetAndDestroy();
  else socket.destroy();
}
