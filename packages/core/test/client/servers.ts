/** Servers on loopback that show what a client sent them, and that answer as a test tells them to. */
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import * as http from 'node:http';
import * as http2 from 'node:http2';
import * as https from 'node:https';
import * as net from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base } from 'vitest';
import { issue } from '../../src/certificates/issue.ts';

async function pair(commonName: string, request: object, issuer?) {
  const issued = await issue({ commonName, lifetimeMs: 86_400_000, ...request }, Date.now(), issuer);
  return { issued, cert: issued.certificate.pem, key: issued.key };
}

const CA = { isCa: true };
const SERVING = {
  usages: ['server'],
  dnsNames: ['localhost', 'api.cluster.test'],
  ipAddresses: ['127.0.0.1', '0.0.0.0'],
};
const [root, otherRoot] = await Promise.all([pair('root', CA), pair('other root', CA)]);
const intermediate = await pair('intermediate', CA, root.issued);
const [serving, otherServing, deepServing, alice, bob] = await Promise.all([
  pair('server', SERVING, root.issued),
  pair('server', { usages: ['server'], dnsNames: ['other.test'], ipAddresses: ['127.0.0.1'] }, otherRoot.issued),
  pair('server', SERVING, intermediate.issued),
  pair('alice', { usages: ['client'] }, root.issued),
  pair('bob', { usages: ['client'] }, root.issued),
]);
export const PKI = { root, otherRoot, intermediate, serving, otherServing, deepServing, alice, bob };

export const base64 = (text: string): string => Buffer.from(text).toString('base64');

/** It passes for a version, and for a Namespace. */
export const ANSWER = JSON.stringify({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name: 'x' },
  gitVersion: 'v1.34.0',
});

export function answer(code = 200, headers = {}, body: string | Buffer = ANSWER) {
  const status = JSON.stringify({ apiVersion: 'v1', kind: 'Status', status: 'Failure', code });
  return (_request, response) =>
    response.writeHead(code, { 'content-type': 'application/json', ...headers }).end(code < 300 ? body : status);
}

function describeRequest(request) {
  const headers = {};
  for (let index = 0; index < request.rawHeaders.length; index += 2) {
    const name = decodeURIComponent(request.rawHeaders[index]).toLowerCase();
    if (/^(authorization|impersonate-|accept-encoding)/.test(name))
      (headers[name] ??= []).push(Buffer.from(request.rawHeaders[index + 1], 'latin1').toString());
  }
  return {
    request: `${request.method} ${request.url.split('?')[0]}`,
    http: request.httpVersion,
    host: (request.headers[':authority'] ?? request.headers.host).split(':')[0],
    serverName: request.socket.servername || undefined,
    certificate: request.socket.getPeerCertificate?.().subject?.CN,
    ...headers,
  };
}

export class Rig {
  readonly folder = mkdtempSync(join(tmpdir(), 'client-'));
  /** The requests that reached the API server. */
  seen = [];
  /** What proxies were asked for. */
  proxied = [];
  /** Handlers for the next requests, one each. Later requests get {@link ANSWER}. */
  script = [];
  readonly sockets = new Set<net.Socket>();
  connections = 0;
  server;
  port = 0;
  readonly #servers: net.Server[] = [];

  async serve({ protocol = 'h2', serving = PKI.serving } = {}): Promise<void> {
    const handle = (request, response) => {
      this.seen.push(describeRequest(request));
      (this.script.shift() ?? answer())(request.resume(), response);
    };
    const tls = { cert: serving.cert, key: serving.key, requestCert: true, rejectUnauthorized: false };
    if (protocol === 'h2') this.server = http2.createSecureServer(tls, handle);
    else this.server = protocol === 'https' ? https.createServer(tls, handle) : http.createServer(handle);
    this.server.on('connection', () => this.connections++);
    this.port = await this.listen(this.server);
  }

  /** Every tunnel leads to the API server, whatever was asked for. Gives the proxy's address. */
  async httpProxy({ secure = false, code = 200 } = {}): Promise<string> {
    const note = ({ method, url, headers }) =>
      this.proxied.push([method, url.split('?')[0], headers['proxy-authorization']].filter(Boolean).join(' '));
    const server = secure ? https.createServer(PKI.serving) : http.createServer();
    server.on('request', (request, response) => {
      note(request);
      answer()(request, response);
    });
    server.on('connect', (request, socket) => {
      note(request);
      socket.write(`HTTP/1.1 ${code} Said\r\nContent-Length: 0\r\n\r\n`);
      if (code === 200) this.#relay(socket);
    });
    return `127.0.0.1:${await this.listen(server)}`;
  }

  /** RFC 1928, with the passwords of RFC 1929, for destinations that are names. */
  async socksProxy(): Promise<string> {
    const serve = async (socket: net.Socket) => {
      const next = async (): Promise<Buffer> => (await once(socket, 'data'))[0];
      const hasLogin = (await next()).subarray(2).includes(2);
      socket.write(Buffer.from([5, hasLogin ? 2 : 0]));
      let login = '';
      if (hasLogin) {
        const bytes = await next();
        login = ` ${bytes.toString('utf8', 2, 2 + bytes[1])}:${bytes.toString('utf8', 3 + bytes[1])}`;
        socket.write(Buffer.from([1, 0]));
      }
      const wanted = await next();
      this.proxied.push(
        `SOCKS ${wanted.toString('utf8', 5, 5 + wanted[4])}:${wanted.readUInt16BE(5 + wanted[4])}${login}`,
      );
      socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
      this.#relay(socket);
    };
    return `127.0.0.1:${await this.listen(net.createServer((socket) => void serve(socket)))}`;
  }

  /** Writes a file, as JSON unless it is text or bytes. Gives its path. */
  file(name: string, content: unknown): string {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
    return path;
  }

  /** A shell script. */
  program(name: string, body: string): string {
    const path = this.file(name, `#!/bin/sh\n${body}\n`);
    chmodSync(path, 0o755);
    return path;
  }

  /** A kubeconfig for the server. A field that is `undefined` is left out. */
  config({ cluster = {}, user = { token: 'secret' } as object } = {}) {
    const usual = { server: `https://127.0.0.1:${this.port}`, 'certificate-authority-data': base64(root.cert) };
    return {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'here',
      clusters: [{ name: 'c', cluster: { ...usual, ...cluster } }],
      users: [{ name: 'u', user }],
      contexts: [{ name: 'here', context: { cluster: 'c', user: 'u' } }],
    };
  }

  async listen(server: net.Server): Promise<number> {
    this.#servers.push(server.on('connection', (socket) => this.#track(socket)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return (server.address() as net.AddressInfo).port;
  }

  hangUp(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.hangUp();
    for (const server of this.#servers) server.close();
    rmSync(this.folder, { recursive: true });
  }

  #track(socket: net.Socket): net.Socket {
    this.sockets.add(socket);
    return socket.on('error', () => undefined).on('close', () => this.sockets.delete(socket));
  }

  #relay(socket): void {
    socket.on('error', () => undefined);
    socket.pipe(this.#track(net.connect(this.port, '127.0.0.1'))).pipe(socket);
  }
}

export const test = base.extend<{ rig: Rig }>({
  // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern.
  rig: async ({}, use) => {
    const rig = new Rig();
    await use(rig);
    rig.close();
  },
});

export const EXEC_V1 = 'client.authentication.k8s.io/v1';

/** The line with which a plugin gives this credential. */
export function printCredential(status: object, apiVersion = EXEC_V1): string {
  return `printf %s '${JSON.stringify({ apiVersion, kind: 'ExecCredential', status })}'`;
}
