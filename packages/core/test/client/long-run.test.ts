/** What a client that lives for months must get right, and one run of kubectl cannot show. */
import dns from 'node:dns';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { constants } from 'node:http2';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, vi } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { findConnection, inCluster } from '../../src/client/connection.ts';
import { proxyFromEnvironment } from '../../src/client/proxy.ts';
import { ConfigMap } from '../../src/object/kinds.ts';
import { answer, type Rig, EXEC_V1, PKI, printCredential, test } from './servers.ts';

vi.setConfig({ maxConcurrency: 30 });
const clients: Client[] = [];
afterAll(() => {
  for (const client of clients) client.close();
  vi.restoreAllMocks();
});

function clientOn(connection, options = {}) {
  const client = new Client(connection, { fieldManager: 'test', ...options });
  clients.push(client);
  return Object.assign(client, {
    read: (call = {}) => client.call('GET', '/version', call),
    write: (call = {}) => client.call('POST', '/things', { body: {}, ...call }),
  });
}

async function clientOf(rig: Rig, config = {}, options = {}) {
  if (!rig.server) await rig.serve();
  return clientOn(await findConnection({}, rig.file('config', rig.config(config))), options);
}

/** Leaves the next request unanswered, and gives it. */
const held = (rig: Rig) =>
  new Promise<{ request; response }>((resolve) =>
    rig.script.push((request, response) => resolve({ request, response })),
  );

async function openWatch(rig: Rig, client: Client) {
  const arrived = held(rig);
  const opening = client.watch(ConfigMap, { resourceVersion: '1', seconds: 300 });
  const { request, response } = await arrived;
  response.writeHead(200).write('\n');
  return { request, response, events: (await opening)[Symbol.asyncIterator]() };
}

/** A client behind a TCP relay, and the relay's end of each connection that it has made. */
async function relayed(rig: Rig) {
  await rig.serve();
  const links = [];
  const relay = createServer((socket) => {
    links.push(socket);
    socket.pipe(connect(rig.port, '127.0.0.1').on('error', () => undefined)).pipe(socket);
  });
  return {
    links,
    client: await clientOf(rig, { cluster: { server: `https://127.0.0.1:${await rig.listen(relay)}` } }),
  };
}

function podOf(rig: Rig, env = {}) {
  rig.file('token', 'pod');
  rig.file('ca.crt', PKI.root.cert);
  const service = { KUBERNETES_SERVICE_HOST: '127.0.0.1', KUBERNETES_SERVICE_PORT: String(rig.port) };
  return clientOn(inCluster({ ...service, ...env }, rig.folder));
}

describe.concurrent('files that are replaced', () => {
  const CA_FILE = { cluster: { 'certificate-authority-data': undefined, 'certificate-authority': 'ca.crt' } };
  for (const [where, protocol] of [
    ['a pod', 'h2'],
    ['a kubeconfig', 'h2'],
    ['a kubeconfig', 'https'],
  ])
    test(`the CA of ${where} is read again for the next connection (${protocol})`, async ({ rig, expect }) => {
      await rig.serve({ protocol });
      rig.file('ca.crt', PKI.root.cert);
      const client = where === 'a pod' ? podOf(rig) : await clientOf(rig, CA_FILE);
      await client.read();
      rig.server.setSecureContext(PKI.otherServing);
      rig.hangUp();
      await expect(client.read()).rejects.toThrow(/certificate/);
      rig.file('ca.crt', PKI.otherRoot.cert);
      await client.read();
      expect(rig.seen).toHaveLength(2);
    });

  for (const protocol of ['h2', 'https'])
    test(`a client certificate is used once its key has come too, and cuts no write (${protocol})`, async ({
      rig,
      expect,
    }) => {
      await rig.serve({ protocol });
      const user = {
        'client-certificate': rig.file('crt', PKI.alice.cert),
        'client-key': rig.file('key', PKI.alice.key),
      };
      const client = await clientOf(rig, { user });
      const [arrived, writing] = [held(rig), client.write()];
      const { request, response } = await arrived;
      rig.file('crt', PKI.bob.cert);
      await client.read();
      rig.file('key', PKI.bob.key);
      await client.read();
      answer()(request, response);
      await writing;
      expect(rig.seen.map(({ certificate }) => certificate)).toEqual(['alice', 'alice', 'bob']);
      await expect.poll(() => rig.sockets.size).toBe(1);
    });

  test('a token stands while its file is away', async ({ rig, expect }) => {
    await rig.serve();
    const client = podOf(rig);
    rmSync(join(rig.folder, 'token'));
    rig.script.push(answer(401));
    await client.read();
    rig.file('token', 'next\n');
    await client.read();
    expect(rig.seen.flatMap(({ authorization }) => authorization)).toEqual(['Bearer pod', 'Bearer pod', 'Bearer next']);
  });
});

describe.concurrent('after GOAWAY', () => {
  test('a write and a watch go on past two pings, new requests move, and the old connection then closes', async ({
    rig,
    expect,
  }) => {
    const { client, links } = await relayed(rig);
    const watch = await openWatch(rig, client);
    const [arrived, writing] = [held(rig), client.write()];
    const { request, response } = await arrived;
    const { session } = request.stream;
    session.goaway();
    await once(session, 'ping');
    await once(session, 'ping');
    await client.read();
    expect(rig.connections).toBe(2);

    answer()(request, response);
    await writing;
    watch.response.end('{"type":"ADDED","object":{}}\n');
    expect((await watch.events.next()).value.type).toBe('ADDED');
    expect((await watch.events.next()).done).toBe(true);
    await expect.poll(() => links.map(({ readable }) => readable)).toEqual([false, true]);
  });

  test('a watch still learns that its connection went silent', async ({ rig, expect }) => {
    const { client, links } = await relayed(rig);
    const { request, events } = await openWatch(rig, client);
    request.stream.session.goaway();
    links[0].unpipe().resume();
    await expect(events.next()).rejects.toThrow('went silent');
  });

  for (const code of ['NGHTTP2_NO_ERROR', 'NGHTTP2_INTERNAL_ERROR'])
    test(`a write that the server had not begun is sent again (${code})`, async ({ rig, expect }) => {
      const client = await clientOf(rig);
      await client.read();
      rig.script.push(({ stream }) => stream.session.goaway(constants[code], 1));
      await client.write();
      expect(rig.connections).toBe(2);
    });
});

describe.concurrent('a deadline', () => {
  test('ends the request, and not a lookup that takes 6 s', async ({ rig, expect }) => {
    await rig.serve();
    const lookup = dns.lookup;
    let lookups = 0;
    vi.spyOn(dns, 'lookup').mockImplementation((host, options, done) => {
      if (host !== 'api.cluster.test') return lookup(host, options, done);
      lookups++;
      setTimeout(lookup, 6000, '127.0.0.1', options, done);
    });
    const client = await clientOf(rig, { cluster: { server: `https://api.cluster.test:${rig.port}` } });
    await expect(client.read({ timeoutMs: 100 })).rejects.toThrow('no answer within 0.1 s');
    expect(rig.connections).toBe(0);
    await client.read();
    expect(lookups).toBe(1);
  });

  test('is not outlasted by Retry-After', async ({ rig, expect }) => {
    const client = await clientOf(rig);
    rig.script.push(answer(503, { 'retry-after': '60' }));
    await expect(client.read({ timeoutMs: 50_000 })).rejects.toMatchObject({ code: 503, retryAfterMs: 60_000 });
    expect(rig.seen).toHaveLength(1);
  });
});

describe.concurrent('a client', () => {
  test('that is closed does not repeat the read that this cut', async ({ rig, expect }) => {
    const client = await clientOf(rig);
    const [arrived, reading] = [held(rig), client.read()];
    await arrived;
    client.close();
    await expect(reading).rejects.toThrow('cannot reach');
    expect(rig.connections).toBe(1);
  });

  test('keeps a connection that brings data, though its pings go unanswered', async ({ rig, expect }) => {
    const { client, links } = await relayed(rig);
    const { response, events } = await openWatch(rig, client);
    links[0].unpipe().resume();
    for (let second = 0; second < 12; second++) {
      await sleep(1000);
      response.write('{"type":"ADDED","object":{}}\n');
      expect((await events.next()).value.type).toBe('ADDED');
    }
  });

  test('has 25 large writes in flight at once', async ({ rig, expect }) => {
    const client = await clientOf(rig);
    await client.read();
    const body = { data: 'x'.repeat(2 ** 20) };
    rig.script.push(...Array(25).fill((request, response) => request.on('end', () => answer()(request, response))));
    await Promise.all(Array.from({ length: 25 }, () => client.write({ body })));
    expect(rig.seen).toHaveLength(26);
  });

  test('names an IPv6 server with its brackets', async ({ rig, expect }) => {
    await rig.serve();
    const proxy = `http://${await rig.httpProxy()}`;
    const cluster = { server: 'https://[fd00::1]:6443', 'tls-server-name': 'localhost', 'proxy-url': proxy };
    const client = await clientOf(rig, { cluster });
    const [arrived, reading] = [held(rig), client.read()];
    const { request, response } = await arrived;
    answer()(request, response);
    await reading;
    expect(request.headers[':authority']).toBe('[fd00::1]:6443');
  });

  test("spends no refresh token, and says how to renew an oidc user's", async ({ rig, expect }) => {
    await rig.serve();
    const expired = ['{}', '{"exp":1}', 'x'].map((part) => Buffer.from(part).toString('base64url')).join('.');
    const issuer = `https://127.0.0.1:${rig.port}`;
    const config = { 'id-token': expired, 'refresh-token': 'once', 'client-id': 'x', 'idp-issuer-url': issuer };
    const client = await clientOf(rig, { user: { 'auth-provider': { name: 'oidc', config } } });
    await expect(client.read()).rejects.toThrow('user "u" has no valid token; run kubectl once');
    expect(rig.connections).toBe(0);
  });

  test('shows a warning once', async ({ rig, expect }) => {
    const shown = [];
    const client = await clientOf(rig, {}, { onWarning: (text) => shown.push(text) });
    for (const text of ['old', 'old', 'older']) {
      rig.script.push(answer(200, { warning: `299 - "${text}"` }));
      await client.read();
    }
    expect(shown).toEqual(['old', 'older']);
  });

  test("opens Go's windows, and asks no watch for gzip", async ({ rig, expect }) => {
    const client = await clientOf(rig);
    await client.read();
    const { session } = (await openWatch(rig, client)).request.stream;
    expect(session.remoteSettings.initialWindowSize).toBe(4 * 2 ** 20);
    expect(session.state.remoteWindowSize).toBeGreaterThan(2 ** 29);
    expect(rig.seen.map((request) => request['accept-encoding'])).toEqual([['gzip'], undefined]);
  });

  test('in a pod takes its proxy from the environment', async ({ rig, expect }) => {
    await rig.serve();
    await podOf(rig, { KUBERNETES_SERVICE_HOST: 'api.cluster.test', HTTPS_PROXY: await rig.httpProxy() }).read();
    expect(rig.proxied).toEqual([`CONNECT api.cluster.test:${rig.port}`]);
  });

  test.for([
    ['https://10.96.0.1', '.svc,10.96.0.0/12', false],
    ['https://10.112.0.1', '10.96.0.0/12', true],
    ['https://[fd00::1]', 'fd00::/108', false],
    ['https://[fd00::1]', 'fd00:0::1', false],
    ['https://[fd00::1]:6443', '[fd00::1]:6443', false],
    ['https://[::1]', '', false],
    ['https://api.example.test', 'Example.test', false],
    ['https://api.example.test', '*.example.test:443', false],
    ['https://example.test', '.example.test', true],
    ['https://example.test.', ',', true],
    ['https://example.test', '*', false],
  ])('of %s, with NO_PROXY=%s, uses the proxy: %s', ([server, NO_PROXY, proxied], { expect }) => {
    expect(proxyFromEnvironment(new URL(server), { HTTPS_PROXY: 'proxy.test', NO_PROXY }) !== undefined).toBe(proxied);
  });
});

describe.concurrent('an exec plugin', () => {
  /** Its first run gives the first status, and so on. */
  async function withPlugin(rig: Rig, ...lines: string[]) {
    const count = rig.file('runs', '0');
    const cases = lines.map((line, index) => `${index + 1}) ${line};;`).join('\n');
    const command = rig.program(
      'login',
      `read n < '${count}'; n=$((n+1)); echo $n > '${count}'\ncase $n in\n${cases}\nesac`,
    );
    const client = await clientOf(rig, {
      user: { exec: { apiVersion: EXEC_V1, command, interactiveMode: 'Never' } },
    });
    return {
      client,
      runs: () => Number(readFileSync(count, 'utf8')),
      twenty: () => Promise.all(Array.from({ length: 20 }, () => client.read())),
      tokens: () => rig.seen.flatMap(({ authorization }) => authorization),
    };
  }
  const [FIRST, SECOND] = ['first', 'second'].map((token) => printCredential({ token }));

  test('runs once for 20 requests, and once more when all 20 are refused', async ({ rig, expect }) => {
    const { runs, twenty, tokens } = await withPlugin(rig, FIRST, SECOND);
    await twenty();
    expect(runs()).toBe(1);
    // The refusals are spread out, so that some come after the second run.
    const judge = (index) => (request, response) =>
      request.headers.authorization === 'Bearer first'
        ? setTimeout(answer(401), index * 30, request, response)
        : answer()(request, response);
    rig.script.push(...Array.from({ length: 40 }, (_, index) => judge(index)));
    await twenty();
    expect(runs()).toBe(2);
    expect(tokens().slice(40)).toEqual(Array(20).fill('Bearer second'));
  });

  test('runs again when its certificate has expired, and the new one is shown', async ({ rig, expect }) => {
    const issued = ({ cert, key }, expirationTimestamp) =>
      printCredential({ clientCertificateData: cert, clientKeyData: key, expirationTimestamp });
    const { client, runs } = await withPlugin(
      rig,
      issued(PKI.alice, '2001-01-01T00:00:00Z'),
      issued(PKI.bob, '2999-01-01T00:00:00+01:00'),
    );
    for (let request = 0; request < 3; request++) await client.read();
    expect(rig.seen.map(({ certificate }) => certificate)).toEqual(['alice', 'bob', 'bob']);
    expect(runs()).toBe(2);
  });

  test('that failed is run again by the next request', async ({ rig, expect }) => {
    const { client, tokens } = await withPlugin(rig, 'exit 1', SECOND);
    await expect(client.read()).rejects.toThrow('exit code 1');
    await client.read();
    expect(tokens()).toEqual(['Bearer second']);
  });

  test("that is slow outlives a request's deadline, and serves the next request", async ({ rig, expect }) => {
    const { client, runs } = await withPlugin(
      rig,
      `until [ -e '${rig.folder}/go' ] || [ ! -d '${rig.folder}' ]; do sleep 0.1; done; ${FIRST}`,
    );
    await expect(client.read({ timeoutMs: 100 })).rejects.toThrow('no credentials came in time');
    rig.file('go', '');
    await client.read();
    expect(runs()).toBe(1);
  });
});
