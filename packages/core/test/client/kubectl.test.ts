/** Each row runs through kubectl and through our client, against the same servers. What happens must be the same. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { constants } from 'node:http2';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { findProgram } from '@operators/testing';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe } from 'vitest';
import { stringify } from 'yaml';
import { ANSWER, answer, base64, type Rig, EXEC_V1, PKI, printCredential, test } from './servers.ts';

interface Setup {
  cluster?: object;
  user?: object;
  /** Default: `KUBECONFIG` names `conf/config`, which holds `cluster` and `user`. */
  env?: object;
  args?: string[];
}

interface Row {
  serve?: Parameters<Rig['serve']>[0];
  setup?: Setup | ((rig: Rig) => Setup | Promise<Setup>);
  script?: unknown[];
  write?: boolean;
  /** The requests that arrive, or part of each. Default: one, or none if the row `fails`. */
  seen?: object[];
  proxied?: unknown[];
  warnings?: string[];
  /** Both print this on standard error. */
  shows?: string;
  /** Both fail, and ours says this. */
  fails?: RegExp;
}

const NO_CA = { 'certificate-authority-data': undefined };
const ALICE = { 'client-certificate-data': base64(PKI.alice.cert), 'client-key-data': base64(PKI.alice.key) };
const bearer = (token: string) => [{ authorization: [`Bearer ${token}`] }];
const trusting = (...pems: string[]) => ({ cluster: { 'certificate-authority-data': base64(pems.join('')) } });
const times = <T>(count: number, value: T): T[] => Array(count).fill(value);
const written = (encode) => (rig: Rig) => ({ env: { KUBECONFIG: rig.file('saved', encode(rig.config())) } });
const listed = (...files: string[]) => ({ env: { KUBECONFIG: files.join(':') } });
/** Writes the file, and gives the setup. */
const beside = (files: object, setup: Setup) => (rig: Rig) => {
  for (const [name, content] of Object.entries(files)) rig.file(`conf/${name}`, content);
  return setup;
};

const FILES: Record<string, Row> = {
  'a token': { seen: [{ ...bearer('secret')[0], http: '2.0', 'accept-encoding': ['gzip'] }] },
  'YAML with a byte order mark and CRLF': {
    setup: written((config) => `\ufeff${stringify(config).replaceAll('\n', '\r\n')}`),
  },
  'UTF-16': { setup: written((config) => Buffer.from(`\ufeff${stringify(config)}`, 'utf16le')) },
  '`yes` for true': {
    setup: (rig) =>
      listed(
        rig.file(
          'saved',
          stringify(rig.config({ cluster: { ...NO_CA, 'insecure-skip-tls-verify': true } })).replace('true', 'yes'),
        ),
      ),
  },
  'a syntax error beside a token': {
    setup: written((config) => stringify(config).replace('token: secret', 'token: secret\n     x: [')),
    fails: /saved:\d+/,
  },
  'several files, of which one is missing and one empty; the first wins': {
    setup: (rig) =>
      listed(
        join(rig.folder, 'missing'),
        rig.file('empty', ''),
        rig.file('first', { 'current-context': 'here', users: [{ name: 'u', user: { token: 'first' } }] }),
        rig.file('second', { ...rig.config(), 'current-context': 'elsewhere' }),
      ),
    seen: bearer('first'),
  },
  'paths relative to the file that holds them': {
    setup: (rig) => {
      const { clusters, ...rest } = rig.config({
        cluster: { ...NO_CA, 'certificate-authority': 'ca' },
        user: { tokenFile: 'token' },
      });
      rig.file('a/ca', PKI.root.cert);
      rig.file('b/token', 'from-file\n');
      return listed(rig.file('a/config', { clusters }), rig.file('b/config', rest));
    },
    seen: bearer('from-file'),
  },
  '~/.kube/config': { setup: (rig) => (rig.file('.kube/config', rig.config()), listed()) },
  '--kubeconfig and --context': {
    setup: (rig) => ({
      args: [
        '--context=here',
        `--kubeconfig=${rig.file('flag', { ...rig.config({ user: { token: 'flag' } }), 'current-context': 'x' })}`,
      ],
    }),
    seen: bearer('flag'),
  },
  'an unknown context': { setup: { args: ['--context=nowhere'] }, fails: /no context is named "nowhere"/ },
  'a name that one file has twice': {
    setup: written((config) => ({ ...config, users: [...config.users, ...config.users] })),
    fails: /user "u": is defined twice/,
  },
  'a broken entry that is not in use': {
    setup: written((config) => ({ ...config, clusters: [{ name: 'other', cluster: {} }, ...config.clusters] })),
  },
  'a server with a path': {
    setup: ({ port }) => ({ cluster: { server: `https://127.0.0.1:${port}/k8s/clusters/c-1/` } }),
    seen: [{ request: 'GET /k8s/clusters/c-1/version' }],
  },
  'a server with no scheme, which gets no token': {
    serve: { protocol: 'http' },
    setup: ({ port }) => ({ cluster: { server: `127.0.0.1:${port}` } }),
    seen: [expectNo('authorization')],
  },
};

function expectNo(header: string) {
  return { asymmetricMatch: (request: object) => !(header in request) };
}

const TLS: Record<string, Row> = {
  'a CA that is an intermediate': { serve: { serving: PKI.deepServing }, setup: trusting(PKI.intermediate.cert) },
  "the server's own certificate as the CA": { setup: trusting(PKI.serving.cert) },
  'the second CA of a bundle': { setup: trusting(PKI.otherRoot.cert, PKI.root.cert) },
  'another CA': { setup: trusting(PKI.otherRoot.cert), fails: /certificate/ },
  'an intermediate that did not sign': { setup: trusting(PKI.intermediate.cert), fails: /certificate/ },
  'a damaged CA': { setup: trusting('damaged'), fails: /cluster "c": certificate-authority holds no certificate/ },
  'a CA after a comment': { setup: trusting('# The root.\n', PKI.root.cert) },
  'no CA': { setup: { cluster: NO_CA }, fails: /certificate/ },
  "the system's CAs": {
    setup: (rig) => ({ cluster: NO_CA, env: { SSL_CERT_FILE: rig.file('ca', PKI.root.cert) } }),
  },
  'a missing CA file': {
    setup: { cluster: { ...NO_CA, 'certificate-authority': 'gone' } },
    fails: /cluster "c".*gone/,
  },
  'a CA both as a file and as data': {
    setup: beside({ ca: PKI.root.cert }, { cluster: { 'certificate-authority': 'ca' } }),
    fails: /both set/,
  },
  'a CA and insecure-skip-tls-verify': { setup: { cluster: { 'insecure-skip-tls-verify': true } }, fails: /both set/ },
  'a host name': {
    setup: ({ port }) => ({ cluster: { server: `https://localhost:${port}` } }),
    seen: [{ serverName: 'localhost' }],
  },
  'tls-server-name': {
    setup: { cluster: { 'tls-server-name': 'api.cluster.test' } },
    seen: [{ serverName: 'api.cluster.test' }],
  },
  'an address as tls-server-name': {
    setup: ({ port }) => ({ cluster: { server: `https://localhost:${port}`, 'tls-server-name': '127.0.0.1' } }),
  },
  'a wrong tls-server-name': { setup: { cluster: { 'tls-server-name': 'wrong.test' } }, fails: /wrong\.test/ },
  'a server without HTTP/2': {
    serve: { protocol: 'https' },
    setup: { user: ALICE },
    seen: [{ http: '1.1', certificate: 'alice' }],
  },
};

const AS = {
  token: 'secret',
  as: 'José',
  'as-uid': '42',
  'as-groups': ['dev', 'ops, too'],
  'as-user-extra': { 'example.com/scope (50%)': ['a', 'b'] },
};
const IMPERSONATED = {
  'impersonate-user': ['José'],
  'impersonate-uid': ['42'],
  'impersonate-group': ['dev', 'ops, too'],
  'impersonate-extra-example.com/scope (50%)': ['a', 'b'],
};
const ID_TOKEN = ['{}', '{"exp":99999999999}', 'x'].map((part) => Buffer.from(part).toString('base64url')).join('.');
const oidc = (port: number, token: string) => ({
  user: {
    'auth-provider': {
      name: 'oidc',
      config: { 'id-token': token, 'client-id': 'x', 'idp-issuer-url': `https://127.0.0.1:${port}` },
    },
  },
});

const USERS: Record<string, Row> = {
  'a client certificate in files, and a token': {
    setup: beside(
      { crt: PKI.bob.cert, key: PKI.bob.key },
      { user: { 'client-certificate': 'crt', 'client-key': 'key', token: 'both' } },
    ),
    seen: [{ certificate: 'bob', ...bearer('both')[0] }],
  },
  'a certificate without a key': { setup: { user: { ...ALICE, 'client-key-data': undefined } }, fails: /client-key/ },
  "a certificate with another's key": {
    setup: { user: { ...ALICE, 'client-key-data': base64(PKI.bob.key) } },
    fails: /user "u": the client key does not belong to the client certificate/,
  },
  'a damaged certificate': {
    setup: { user: { ...ALICE, 'client-certificate-data': base64('damaged') } },
    fails: /user "u": the client certificate is not/,
  },
  'a damaged key': {
    setup: { user: { ...ALICE, 'client-key-data': base64('damaged') } },
    fails: /user "u": the client key is not/,
  },
  'a token that ends in a line break': { setup: { user: { token: 'secret\n' } }, fails: /user "u": .*line break/ },
  'tokenFile and token': {
    setup: beside({ token: 'newer' }, { user: { token: 'secret', tokenFile: 'token' } }),
    seen: bearer('newer'),
  },
  'a missing tokenFile, and a token': {
    setup: { user: { token: 'secret', tokenFile: 'gone' } },
    seen: bearer('secret'),
  },
  'a missing tokenFile': { setup: { user: { tokenFile: 'gone' } }, fails: /user "u".*gone/ },
  'a password': {
    setup: { user: { username: 'me', password: 'pä€' } },
    seen: [{ authorization: [`Basic ${base64('me:pä€')}`] }],
  },
  'a password and a token': {
    setup: { user: { username: 'me', password: 'secret', token: 'secret' } },
    fails: /both set/,
  },
  impersonation: { setup: { user: AS }, seen: [IMPERSONATED] },
  'impersonation over HTTP/1.1': { serve: { protocol: 'https' }, setup: { user: AS }, seen: [IMPERSONATED] },
  'as-groups without as': { setup: { user: { ...AS, as: undefined } }, fails: /need `as`/ },
  'the oidc provider': { setup: ({ port }) => oidc(port, ID_TOKEN), seen: bearer(ID_TOKEN) },
  'a damaged id-token': {
    setup: ({ port }) => oidc(port, 'secret.secret.secret'),
    fails: /user "u" has no valid token/,
  },
  'an unknown provider': { setup: { user: { 'auth-provider': { name: 'nobody' } } }, fails: /auth-provider/ },
};

const TOKEN = printCredential({ token: 'issued' });
const plugin =
  (script: string, exec = {}, setup: Setup = {}) =>
  (rig: Rig) => {
    rig.program('conf/bin/login-for-test', script);
    const user = {
      exec: { apiVersion: EXEC_V1, command: 'bin/login-for-test', interactiveMode: 'IfAvailable', ...exec },
      ...setup.user,
    };
    return { ...setup, user };
  };
const KEEP_INFO = `printf %s "$KUBERNETES_EXEC_INFO" > "$HOME/info"; ${TOKEN}`;

const PLUGINS: Record<string, Row> = {
  'a relative path, and a prompt': {
    setup: plugin(`echo 'Open the page' >&2; ${KEEP_INFO}`),
    seen: bearer('issued'),
    shows: 'Open the page',
  },
  'a name on PATH, with arguments and variables': {
    setup: (rig) =>
      plugin(
        `[ "$1|$2|$MINE|$INHERITED" = 'a b|$(c)|mine|yes' ] && ${TOKEN}`,
        { command: 'login-for-test', args: ['a b', '$(c)'], env: [{ name: 'MINE', value: 'mine' }] },
        { env: { PATH: join(rig.folder, 'conf/bin'), INHERITED: 'yes', MINE: 'theirs' } },
      )(rig),
    seen: bearer('issued'),
  },
  'an installHint': {
    setup: plugin('', { command: 'not-installed-for-test', installHint: 'Ask your admin for it' }),
    shows: 'Ask your admin for it',
    fails: /not found/,
  },
  provideClusterInfo: {
    setup: plugin(
      KEEP_INFO,
      { provideClusterInfo: true },
      {
        cluster: {
          'tls-server-name': 'localhost',
          'disable-compression': true,
          extensions: [{ name: 'client.authentication.k8s.io/exec', extension: { audience: 'x' } }],
        },
      },
    ),
  },
  'v1beta1, which needs no interactiveMode': {
    setup: plugin(printCredential({ token: 'old' }, `${EXEC_V1}beta1`), {
      apiVersion: `${EXEC_V1}beta1`,
      interactiveMode: undefined,
    }),
    seen: bearer('old'),
  },
  'v1 without interactiveMode': {
    setup: plugin(TOKEN, { interactiveMode: undefined }),
    fails: /exec\.interactiveMode/,
  },
  'interactiveMode Always, with no terminal': {
    setup: plugin(TOKEN, { interactiveMode: 'Always' }),
    fails: /terminal/,
  },
  'a client certificate': {
    setup: plugin(printCredential({ clientCertificateData: PKI.bob.cert, clientKeyData: PKI.bob.key })),
    seen: [{ certificate: 'bob' }],
  },
  'a certificate without its key': {
    setup: plugin(printCredential({ clientCertificateData: PKI.bob.cert })),
    fails: /only one of/,
  },
  'another version in the answer': {
    setup: plugin(printCredential({ token: 'secret' }, `${EXEC_V1}beta1`)),
    fails: /apiVersion/,
  },
  'an empty status': { setup: plugin(printCredential({})), fails: /neither/ },
  'a bare token as output': { setup: plugin('echo secret'), fails: /no ExecCredential/ },
  'a failure': { setup: plugin('echo Denied >&2; exit 3'), shows: 'Denied', fails: /exit code 3/ },
  'a token beside it': { setup: plugin('exit 1', {}, { user: { token: 'secret' } }), seen: bearer('secret') },
  'a certificate beside it': { setup: plugin('exit 1', {}, { user: ALICE }), seen: [{ certificate: 'alice' }] },
};

/** Only a proxy can reach this name. */
const FAR = { server: 'https://api.cluster.test:6443' };
const TUNNEL = 'CONNECT api.cluster.test:6443';
const through = (url: (rig: Rig) => Promise<string>) => async (rig: Rig) => ({
  cluster: { ...FAR, 'proxy-url': await url(rig) },
});
/** Loopback is never proxied. 0.0.0.0 is, and without a proxy it leads to this machine. */
const exempting =
  (noProxy: string, host = '0.0.0.0') =>
  async (rig: Rig) => ({
    cluster: { server: `https://${host}:${rig.port}` },
    env: { HTTPS_PROXY: `http://${await rig.httpProxy()}`, NO_PROXY: noProxy.replace('PORT', String(rig.port)) },
  });

const PROXIES: Record<string, Row> = {
  'proxy-url with a password': {
    setup: through(async (rig) => `http://me:p%40ss@${await rig.httpProxy()}`),
    proxied: [`${TUNNEL} Basic ${base64('me:p@ss')}`],
    seen: [{ http: '2.0', serverName: 'api.cluster.test' }],
  },
  'an https proxy': {
    setup: through(async (rig) => `https://${await rig.httpProxy({ secure: true })}`),
    proxied: [TUNNEL],
  },
  'a proxy that refuses': {
    setup: through(async (rig) => `http://me:secret@${await rig.httpProxy({ code: 407 })}`),
    proxied: [`${TUNNEL} Basic ${base64('me:secret')}`],
    fails: /proxy at .* answered 407/,
  },
  'a proxy that hangs up': {
    setup: through(async (rig) => `http://127.0.0.1:${await rig.listen(createServer((socket) => socket.destroy()))}`),
    fails: /the proxy at 127/,
  },
  socks5: {
    setup: through(async (rig) => `socks5://${await rig.socksProxy()}`),
    proxied: ['SOCKS api.cluster.test:6443'],
  },
  'socks5 with a password, in the environment': {
    setup: async (rig) => ({ cluster: FAR, env: { HTTPS_PROXY: `socks5://me:p%40ss@${await rig.socksProxy()}` } }),
    proxied: ['SOCKS api.cluster.test:6443 me:p@ss'],
  },
  'another scheme': { setup: through(async (rig) => `ftp://me:secret@${await rig.httpProxy()}`), fails: /proxy-url/ },
  'https_proxy with no scheme': {
    setup: async (rig) => ({
      cluster: FAR,
      env: { https_proxy: await rig.httpProxy(), no_proxy: 'luster.test,.api.cluster.test' },
    }),
    proxied: [TUNNEL],
  },
  'proxy-url, which NO_PROXY does not affect': {
    setup: async (rig) => ({
      cluster: { ...FAR, 'proxy-url': `http://${await rig.httpProxy()}` },
      env: { NO_PROXY: '*' },
    }),
    proxied: [TUNNEL],
  },
  'HTTP_PROXY and a plain server': {
    setup: async (rig) => ({
      cluster: { server: 'http://api.cluster.test:8080' },
      env: { HTTP_PROXY: `http://${await rig.httpProxy()}` },
    }),
    proxied: ['GET http://api.cluster.test:8080/version'],
    seen: [],
  },
  'a CIDR in NO_PROXY': { setup: exempting('example.test, 0.0.0.0/8') },
  'an address and its port in NO_PROXY': { setup: exempting('0.0.0.0:PORT') },
  'another CIDR, and another port, in NO_PROXY': {
    setup: exempting('10.96.0.0/12,0.0.0.0:1,fd00::/8,0.0.0.0/99'),
    proxied: [{ asymmetricMatch: (line: string) => line.startsWith('CONNECT 0.0.0.0:') }],
  },
  'loopback, which is never proxied': { setup: exempting('', '127.0.0.1') },
};

const again = (code: number) => answer(code, { 'retry-after': '0' });
const refuse = ({ stream }) => stream.close(constants.NGHTTP2_REFUSED_STREAM);
const hangUp = ({ socket, stream }) => (stream?.session ?? socket).destroy();
const WARNINGS = [
  '299 - "old, \\"very\\" old"',
  '299 - "old, \\"very\\" old"',
  '110 cache "stale"',
  Buffer.from('299 - "née"').toString('latin1'),
];

const MANY = Array.from({ length: 200 }, (_, index) => `field ${index}`);
const ANSWERS: Record<string, Row> = {
  gzip: { script: [answer(200, { 'content-encoding': 'gzip' }, gzipSync(ANSWER))] },
  'disable-compression': { setup: { cluster: { 'disable-compression': true } }, seen: [expectNo('accept-encoding')] },
  warnings: { script: [answer(200, { warning: WARNINGS })], warnings: ['Warning: old, "very" old', 'Warning: née'] },
  'a warning on a refusal': {
    write: true,
    script: [answer(403, { warning: '299 - "why"' })],
    warnings: ['Warning: why'],
    seen: [{}],
    fails: /403/,
  },
  '429, 503 and 504 with Retry-After': { script: [again(429), again(503), again(504)], seen: times(4, {}) },
  '503 with Retry-After, to a write': {
    write: true,
    script: [again(503)],
    seen: times(2, { request: 'POST /api/v1/namespaces' }),
  },
  'Retry-After without end': { script: times(20, again(503)), seen: times(11, {}), fails: /503/ },
  '200 warnings': {
    script: [answer(200, { warning: MANY.map((text) => `299 - "${text}"`) })],
    warnings: MANY.map((text) => `Warning: ${text}`),
  },
  '503 alone': { script: [answer(503)], seen: [{}], fails: /503/ },
  '403 with Retry-After': { script: [again(403)], seen: [{}], fails: /403/ },
  '401 to a fixed token': { script: [answer(401)], seen: [{}], fails: /401/ },
  'a refused stream, to a write': { write: true, script: [refuse], seen: times(2, {}) },
  'GOAWAY while a write is under way': {
    write: true,
    script: [(request, response) => (request.stream.session.goaway(), setTimeout(answer(), 200, request, response))],
  },
  'a connection that ends under a read': { script: [hangUp], seen: times(2, {}) },
  'a connection that ends under a read, over HTTP/1.1': {
    serve: { protocol: 'https' },
    script: [hangUp],
    seen: times(2, {}),
  },
  'a connection that ends under a write': { write: true, script: [hangUp], seen: [{}], fails: /cannot reach/ },
};

const built = mkdtempSync(join(tmpdir(), 'probe-'));
const PROBE = join(built, 'probe.cjs');
beforeAll(() =>
  build({
    entryPoints: [join(import.meta.dirname, 'probe.ts')],
    outfile: PROBE,
    bundle: true,
    minify: true,
    platform: 'node',
  }),
);
afterAll(() => rmSync(built, { recursive: true }));

async function outcomeOf([command, ...first]: string[], rig: Rig, row: Row, { env, args = [] }: Setup) {
  Object.assign(rig, { seen: [], proxied: [], script: [...(row.script ?? [])] });
  const info = rig.file('info', 'null');
  const options = {
    cwd: rig.folder,
    env: { HOME: rig.folder, PATH: rig.folder, KUBECONFIG: 'conf/config', ...env },
  };
  const verb = row.write ? ['create', 'namespace', 'x'] : ['version'];
  const { failed, stderr } = await new Promise<{ failed: boolean; stderr: string }>((resolve) => {
    execFile(command, [...first, ...verb, ...args], options, (error, _, stderr) =>
      resolve({ failed: error !== null, stderr }),
    ).stdin.end();
  });
  const { seen, proxied } = rig;
  const warnings = stderr.match(/^Warning: .*/gm) ?? [];
  return { stderr, outcome: { failed, seen, proxied, warnings, execInfo: JSON.parse(readFileSync(info, 'utf8')) } };
}

const TABLE = { files: FILES, TLS, users: USERS, 'exec plugins': PLUGINS, proxies: PROXIES, answers: ANSWERS };

describe.concurrent.each(Object.entries(TABLE))('as kubectl: %s', (_, rows) => {
  for (const [name, row] of Object.entries(rows))
    test(name, async ({ rig, expect }) => {
      await rig.serve(row.serve);
      const setup = typeof row.setup === 'function' ? await row.setup(rig) : (row.setup ?? {});
      rig.file('conf/config', rig.config(setup));
      const kubectl = await outcomeOf([findProgram('kubectl')], rig, row, setup);
      const ours = await outcomeOf([process.execPath, PROBE], rig, row, setup);

      expect(ours.outcome, `kubectl: ${kubectl.stderr}\nours: ${ours.stderr}`).toEqual(kubectl.outcome);
      const { fails, seen = fails ? [] : [{}], proxied = [], warnings = [], shows = '' } = row;
      expect(ours.outcome, ours.stderr).toMatchObject({ failed: fails !== undefined, seen, proxied, warnings });
      for (const { stderr } of [kubectl, ours]) expect(stderr).toContain(shows);
      if (fails) expect(ours.stderr).toMatch(fails);
      expect(ours.stderr).not.toContain('secret');
    });
});
