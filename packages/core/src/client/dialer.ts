import { once } from 'node:events';
import * as net from 'node:net';
import * as tls from 'node:tls';
import { messageOf } from '../errors.ts';
import type { Identity } from './credentials.ts';
import { addressOf, proxyHeaders, proxyLogin } from './proxy.ts';
import type { Connection } from './types.ts';

/** For the lookup, the connect and a proxy's tunnel. A resolver waits 5 s or more for each silent name server. */
const CONNECT_MS = 30_000;
const HANDSHAKE_MS = 10_000;
const TCP = {
  noDelay: true,
  keepAlive: true,
  keepAliveInitialDelay: 30_000,
  // Node abandons an address when it tries the next, by default so soon that a distant server is never reached.
  autoSelectFamilyAttemptTimeout: 2000,
};

/** Waits for one step in setting up the socket, and destroys the socket if that fails or takes too long. */
async function step<T>(socket: net.Socket, what: string, until: number, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const failed = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`${what} timed out`)), until - performance.now());
    socket.on('error', reject).once('close', () => reject(new Error(`${what} was cut off`)));
  });
  try {
    return await Promise.race([work, failed]);
  } catch (error) {
    socket.destroy();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function httpTunnel(socket: net.Socket, proxy: URL, server: URL): Promise<void> {
  const { request } = await import('node:http');
  const target = `${server.hostname}:${addressOf(server).port}`;
  const headers = { host: target, connection: 'keep-alive', ...proxyHeaders(proxy) };
  const asking = request({ createConnection: () => socket, method: 'CONNECT', path: target, headers }).end();
  const [{ statusCode }] = (await once(asking, 'connect')) as [{ statusCode: number }];
  if (statusCode !== 200) throw new Error(`it answered ${statusCode}`);
}

async function socksTunnel(socket: net.Socket, proxy: URL, server: URL): Promise<void> {
  const { SocksClient } = await import('socks');
  await SocksClient.createConnection({
    command: 'connect',
    existing_socket: socket,
    proxy: { type: 5, ...addressOf(proxy), ...proxyLogin(proxy) },
    destination: addressOf(server),
  });
}

/** Opens sockets to the API server. An attempt has its own time limits, and belongs to no request. */
export class Dialer {
  readonly #connection: Connection;
  readonly #proxy: URL | undefined;
  /** The outermost socket of each connection; destroying it destroys those that it wraps. */
  readonly #sockets = new Set<net.Socket>();

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#proxy = connection.proxyUrl ? new URL(connection.proxyUrl) : undefined;
  }

  /** The proxy that sockets end at, if any: plain HTTP is handed to an HTTP proxy, and is not tunnelled. */
  get forwarder(): URL | undefined {
    return this.#connection.server.protocol === 'http:' && this.#proxy?.protocol.startsWith('http')
      ? this.#proxy
      : undefined;
  }

  /** `protocols` are offered to the server by ALPN. */
  async dial(identity: Identity, protocols: string[]): Promise<net.Socket> {
    const [{ server }, proxy] = [this.#connection, this.#proxy];
    const until = performance.now() + CONNECT_MS;
    const socket = await (proxy ? this.#through(proxy, identity, until) : this.#connect(server, until));
    return server.protocol === 'https:' ? this.#secure(socket, server, identity, protocols) : socket;
  }

  close(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  async #connect(peer: URL, until: number): Promise<net.Socket> {
    const socket = this.#track(net.connect({ ...addressOf(peer), ...TCP }));
    await step(socket, 'the connection', until, once(socket, 'connect'));
    return socket;
  }

  async #through(proxy: URL, identity: Identity, until: number): Promise<net.Socket> {
    const tunnel = proxy.protocol.startsWith('socks') ? socksTunnel : httpTunnel;
    const open = async (): Promise<net.Socket> => {
      const plain = await this.#connect(proxy, until);
      const socket = proxy.protocol === 'https:' ? await this.#secure(plain, proxy, identity, ['http/1.1']) : plain;
      if (!this.forwarder) await step(socket, 'the tunnel', until, tunnel(socket, proxy, this.#connection.server));
      return socket;
    };
    // The cause is left out, as the SOCKS library's error carries the password.
    return open().catch((error: unknown) =>
      Promise.reject(new Error(`the proxy at ${proxy.host}: ${messageOf(error)}`)),
    );
  }

  #track(socket: net.Socket): net.Socket {
    this.#sockets.add(socket);
    return socket.once('close', () => this.#sockets.delete(socket));
  }

  /** As in Go, an `https` proxy is held to the cluster's TLS settings too. */
  async #secure(plain: net.Socket, peer: URL, { cert, key }: Identity, protocols: string[]): Promise<net.Socket> {
    try {
      const { ca, insecure, serverName = addressOf(peer).host } = this.#connection;
      const socket = tls.connect({
        socket: plain,
        host: serverName,
        ...(net.isIP(serverName) === 0 && { servername: serverName }),
        ALPNProtocols: protocols,
        ca: ca ?? (insecure ? [] : [...tls.getCACertificates(), ...tls.getCACertificates('system')]),
        cert,
        key,
        rejectUnauthorized: !insecure,
        // Go trusts every certificate that it is given, where OpenSSL wants a chain that ends in a root.
        allowPartialTrustChain: true,
      });
      this.#sockets.delete(plain);
      this.#track(socket);
      await step(socket, 'the TLS handshake', performance.now() + HANDSHAKE_MS, once(socket, 'secureConnect'));
      return socket;
    } catch (error) {
      plain.destroy();
      throw error;
    }
  }
}
