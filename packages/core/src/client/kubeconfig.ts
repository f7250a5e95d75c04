/**
 * Kubeconfig files, as kubectl reads them. The loader of `@kubernetes/client-node` reads each cluster, user and context.
 * Its `KubeConfig` class is not used on the files, and the rest is here, because it differs from kubectl:
 *
 * - It fails on UTF-16, takes `yes` for text, and quotes the lines around a syntax error, tokens included.
 * - Among several files it fails on a missing one, an empty one or a repeated name, and takes the last current context.
 * - It drops the fields in {@link ClusterRest} and {@link UserRest}.
 * - It accepts settings that contradict each other, and picks one in silence.
 */
import { X509Certificate } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  type Cluster,
  newClusters,
  newContexts,
  newUsers,
  type User,
} from '@kubernetes/client-node/dist/config_types.js';
import * as z from 'zod';
import { messageOf, UsageError } from '../errors.ts';
import { readDocuments } from '../input/documents.ts';
import { validate } from '../input/validate.ts';
import { field, isList } from '../object/json.ts';
import { basicAuthorization, bearer, type Credentials, fixed, tokenFile, withCertificate } from './credentials.ts';
import { checkProxyUrl, proxyFromEnvironment } from './proxy.ts';
import type { Connection, Environment, Headers } from './types.ts';

const EXEC_EXTENSION = 'client.authentication.k8s.io/exec';

const ClusterRest = z.object({
  'disable-compression': z.boolean().nullish(),
  extensions: z.array(z.object({ name: z.string(), extension: z.unknown() })).nullish(),
});

const UserRest = z.object({
  tokenFile: z.string().nullish(),
  'token-file': z.string().nullish(),
  as: z.string().nullish(),
  'as-uid': z.string().nullish(),
  'as-groups': z.array(z.string()).nullish(),
  'as-user-extra': z.record(z.string(), z.array(z.string())).nullish(),
});

interface Source {
  file: string;
  content: unknown;
}

/** One cluster, user or context. */
interface Entry {
  name: string;
  values: object;
  /** Its paths are relative to the file that holds it. */
  resolve: (path: string) => string;
}

/** Reads the entry from the first file that has its name. An error names the file and the entry. */
async function withEntry<T>(
  sources: Source[],
  section: 'cluster' | 'user' | 'context',
  name: unknown,
  read: (entry: Entry) => T | Promise<T>,
): Promise<T> {
  for (const { file, content } of sources) {
    const entries = field(content, `${section}s`);
    const [entry, twin] = isList(entries) ? entries.filter((candidate) => field(candidate, 'name') === name) : [];
    if (entry === undefined) continue;
    const folder = resolve(dirname(file));
    try {
      if (twin !== undefined) throw new Error('is defined twice');
      return await read({
        name: String(name),
        values: field(entry, section) ?? {},
        resolve: (path) => resolve(folder, path),
      });
    } catch (error) {
      throw new UsageError(`${file}: ${section} ${JSON.stringify(name)}: ${messageOf(error)}`);
    }
  }
  const files = sources.map(({ file }) => file).join(', ');
  throw new UsageError(
    `${files}: ${name ? `no ${section} is named ${JSON.stringify(name)}` : `no ${section} is selected`}`,
  );
}

/** Gives the bytes of `<key>-data`, or those that are in the file `<key>` at the time of each call. */
function bytesOf(entry: Entry, key: string, file?: string, data?: string): (() => Buffer) | undefined {
  if (file && data) throw new Error(`${key} and ${key}-data are both set`);
  if (file) return () => readFileSync(entry.resolve(file));
  return data ? () => Buffer.from(data, 'base64') : undefined;
}

/** OpenSSL skips what it cannot read, and would then blame the server's certificate. */
function checkCa(ca: Buffer): void {
  try {
    new X509Certificate(ca.toString());
  } catch {
    throw new Error('certificate-authority holds no certificate in PEM');
  }
}

function serverUrl(server: string): URL {
  const url = URL.parse(/^[^/]+:\d+$/.test(server) ? `http://${server}` : server);
  if (url?.protocol === 'https:' || url?.protocol === 'http:') return url;
  // It may hold a password, so it is not quoted.
  throw new Error('server is not an http or https URL');
}

interface Target extends Pick<Connection, 'server' | 'serverName' | 'insecure' | 'proxyUrl' | 'disableCompression'> {
  readCa: (() => Buffer) | undefined;
  /** What an exec plugin is told about the cluster. */
  describe: () => object;
}

function readCluster(entry: Entry): Target {
  const [cluster] = newClusters([{ name: entry.name, cluster: entry.values }]) as [Cluster];
  const rest = validate(ClusterRest, entry.values);
  const readCa = bytesOf(entry, 'certificate-authority', cluster.caFile, cluster.caData);
  const server = serverUrl(cluster.server);
  const ca = readCa?.();
  if (ca && server.protocol === 'https:') {
    if (cluster.skipTLSVerify) throw new Error('insecure-skip-tls-verify and a certificate-authority are both set');
    checkCa(ca);
  }
  const serverName = cluster.tlsServerName || undefined;
  const proxyUrl = cluster.proxyUrl ? checkProxyUrl(cluster.proxyUrl, 'proxy-url') : undefined;
  const disableCompression = rest['disable-compression'] || undefined;
  const describe = (): object => ({
    server: field(entry.values, 'server'),
    'tls-server-name': serverName,
    'insecure-skip-tls-verify': cluster.skipTLSVerify || undefined,
    'certificate-authority-data': readCa?.().toString('base64'),
    'proxy-url': proxyUrl,
    'disable-compression': disableCompression,
    config: rest.extensions?.find(({ name }) => name === EXEC_EXTENSION)?.extension ?? null,
  });
  return { server, serverName, insecure: cluster.skipTLSVerify, proxyUrl, disableCompression, readCa, describe };
}

function impersonation(user: z.infer<typeof UserRest>): Headers {
  const escape = (key: string): string => encodeURIComponent(key).replaceAll('(', '%28').replaceAll(')', '%29');
  const wanted = Object.entries({
    user: user.as ? [user.as] : [],
    uid: user['as-uid'] ? [user['as-uid']] : [],
    group: user['as-groups'] ?? [],
  })
    .concat(Object.entries(user['as-user-extra'] ?? {}).map(([key, values]) => [`extra-${escape(key)}`, values]))
    .filter(([, values]) => values.length > 0);
  if (wanted.length > 0 && !user.as) throw new Error('as-uid, as-groups and as-user-extra need `as`');
  // Node writes a header as Latin-1, and Kubernetes reads UTF-8.
  const encode = (value: string): string => Buffer.from(value).toString('latin1');
  return Object.fromEntries(wanted.map(([name, values]) => [`impersonate-${name}`, values.map(encode)]));
}

async function credentialsOf(
  entry: Entry,
  file: string | undefined,
  target: Target,
  env: Environment,
): Promise<Credentials> {
  // The loader would read `token-file` once, and from the wrong folder.
  const [user] = newUsers([{ name: entry.name, user: { ...entry.values, 'token-file': undefined } }]) as [User];
  const { token, username, password } = user;
  if ((token || file) && (username || password)) throw new Error('a token and a username or password are both set');
  if (user.exec && user.authProvider) throw new Error('exec and auth-provider are both set');
  const cert = bytesOf(entry, 'client-certificate', user.certFile, user.certData);
  const key = cert && bytesOf(entry, 'client-key', user.keyFile, user.keyData);
  if (cert && !key) throw new Error('client-certificate needs a client-key');

  let credentials = fixed({ headers: {} });
  if (file) credentials = tokenFile(entry.resolve(file), token);
  else if (token) credentials = fixed(bearer(token));
  else if (username) credentials = fixed({ headers: { authorization: basicAuthorization(username, password ?? '') } });
  else if (user.authProvider) credentials = (await import('./auth-provider.ts')).authProvider(target.server, user);
  else if (user.exec && !cert) {
    const { execPlugin } = await import('./exec-plugin.ts');
    credentials = execPlugin(user.exec, { env, resolve: entry.resolve, cluster: target.describe });
  }
  return cert && key ? withCertificate(credentials, () => ({ cert: cert(), key: key() })) : credentials;
}

type Login = Pick<Connection, 'headers' | 'credentials'>;
const ANONYMOUS: Login = { credentials: fixed({ headers: {} }) };

async function readUser(entry: Entry, target: Target, env: Environment): Promise<Login> {
  const rest = validate(UserRest, entry.values);
  const headers = impersonation(rest);
  // As with kubectl, no credential travels without TLS.
  if (target.server.protocol === 'http:') return { ...ANONYMOUS, headers };
  return {
    headers,
    credentials: await credentialsOf(entry, rest.tokenFile || rest['token-file'] || undefined, target, env),
  };
}

export async function fromKubeconfig(files: string[], env: Environment, contextName?: string): Promise<Connection> {
  const present = files.filter((file) => existsSync(file));
  if (present.length === 0) throw new UsageError(`kubeconfig ${files.join(', ')} does not exist`);
  const sources = await Promise.all(present.map(async (file) => ({ file, content: (await readDocuments(file))[0] })));

  const current = contextName ?? sources.map(({ content }) => field(content, 'current-context')).find(Boolean);
  const [context] = await withEntry(sources, 'context', current, ({ name, values }) =>
    newContexts([{ name, context: values }]),
  );
  const target = await withEntry(sources, 'cluster', context?.cluster, readCluster);
  const login = context?.user
    ? await withEntry(sources, 'user', context.user, (entry) => readUser(entry, target, env))
    : ANONYMOUS;
  const { server, serverName, insecure, disableCompression, readCa } = target;
  return {
    server,
    serverName,
    insecure,
    disableCompression,
    proxyUrl: target.proxyUrl ?? proxyFromEnvironment(server, env),
    get ca() {
      return readCa?.();
    },
    ...login,
  };
}
