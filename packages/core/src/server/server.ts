import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { Server as TlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import type { SecureContextOptions } from 'node:tls';
import { messageOf, UsageError } from '../errors.ts';
import type { Logger } from '../telemetry/log.ts';

export interface Reply {
  code: number;
  body: string;
  /** Default: plain text. */
  contentType?: string;
}

/** Answers by path. Any other path gets 404. */
export type Routes = Readonly<Record<string, (request: IncomingMessage) => Reply | Promise<Reply>>>;

/** Protocol versions and ciphers, in OpenSSL's names. */
export type TlsPolicy = Pick<SecureContextOptions, 'minVersion' | 'ciphers'>;

export interface ServerOptions {
  /** For messages: the flag or variable that sets `address`. */
  setting: string;
  /** `host:port`, or `:port` for every interface. */
  address: string;
  routes: Routes;
  tls?: SecureContextOptions | undefined;
  log: Logger;
}

export interface RunningServer {
  port: number;
  /** Changes the certificate or the policy, from the next handshake on. */
  setTls(options: SecureContextOptions): void;
  /** Takes no new connection, and gives the requests in flight up to 10 s for their answers. */
  stop(): Promise<void>;
}

const LIMITS = {
  headersTimeout: 5000,
  requestTimeout: 10_000,
  connectionsCheckingInterval: 2000,
  maxHeaderSize: 32 * 1024,
  // The API server keeps an idle connection for 90 s. If we closed it first, a call could be sent just as it closes.
  keepAliveTimeout: 120_000,
};
/** The API server waits this long for a webhook, unless it is told otherwise. */
const DRAIN_MS = 10_000;

export function parseAddress(address: string, setting: string): { host: string | undefined; port: number } {
  const [, host, port] = /^(?:\[?(.*?)\]?):(\d{1,5})$/.exec(address) ?? [];
  if (port === undefined || Number(port) > 65535)
    throw new UsageError(`${setting}: ${JSON.stringify(address)} is not host:port, :port or 0`);
  return { host: host === '' ? undefined : host, port: Number(port) };
}

async function answer(
  { routes, log }: ServerOptions,
  request: IncomingMessage,
  response: ServerResponse,
  isStopping: () => boolean,
): Promise<void> {
  const path = request.url?.split('?')[0] ?? '';
  let reply: Reply;
  try {
    reply = (Object.hasOwn(routes, path) ? await routes[path]?.(request) : undefined) ?? {
      code: 404,
      body: 'not found\n',
    };
  } catch (error) {
    log.error({ path, error: messageOf(error) }, 'could not answer a request');
    reply = { code: 500, body: 'internal error\n' };
  }
  // An unread body would otherwise be read to its end, however long.
  const unread =
    !request.readableEnded &&
    (request.headers['content-length'] ?? request.headers['transfer-encoding'] ?? '0') !== '0';
  response
    .writeHead(reply.code, {
      'content-type': reply.contentType ?? 'text/plain; charset=utf-8',
      ...((unread || isStopping()) && { connection: 'close' }),
    })
    .end(reply.body);
}

/** An HTTP/1.1 server that gives a client 5 s for its handshake, 5 s for its headers and 10 s for its whole request. */
export async function serve(options: ServerOptions): Promise<RunningServer> {
  const { host, port } = parseAddress(options.address, options.setting);
  let { tls } = options;
  const inFlight = new Set<ServerResponse>();
  const listener = (request: IncomingMessage, response: ServerResponse): void => {
    inFlight.add(response);
    response.on('close', () => {
      inFlight.delete(response);
      closeIfDrained();
    });
    void answer(options, request, response, () => !server.listening);
  };
  // A client that has connected and asked nothing must not hold up the exit.
  const closeIfDrained = (): void => {
    if (!server.listening && inFlight.size === 0) server.closeAllConnections();
  };
  const server: Server = tls
    ? new TlsServer({ ...LIMITS, ...tls, handshakeTimeout: 5000 }, listener)
    : createServer(LIMITS, listener);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new UsageError(`${options.setting}: cannot listen on ${options.address}: ${messageOf(error)}`);
  }
  return {
    port: (server.address() as AddressInfo).port,
    setTls(changed) {
      if (server instanceof TlsServer) server.setSecureContext({ ...tls, ...changed });
      tls = { ...tls, ...changed };
    },
    async stop() {
      // On early Node 20, an HTTPS server's `close` returns nothing.
      const closed = once(server, 'close');
      server.close();
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      closeIfDrained();
      await closed;
      clearTimeout(deadline);
    },
  };
}
