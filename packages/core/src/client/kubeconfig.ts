import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf, UsageError } from '../errors.ts';
import { readDocuments } from '../input/documents.ts';
import { field, isList, isObject, type JsonObject } from '../object/json.ts';
import type { Connection } from './types.ts';
import { type Credentials, fixed, type Identity, plugin, tokenFile } from './credentials.ts';

interface Source {
  file: string;
  content: unknown;
}

/** One cluster, user or context. Its paths are relative to the file that holds it. */
class Entry {
  readonly file: string;
  readonly values: JsonObject;

  constructor(file: string, values: JsonObject) {
    this.file = file;
    this.values = values;
  }

  text(key: string): string | undefined {
    const value = this.values[key];
    return typeof value === 'string' && value !== '' ? value : undefined;
  }

  path(key: string): string | undefined {
    const value = this.text(key);
    return value && resolve(dirname(this.file), value);
  }

  /** The bytes of `<key>-data`, or of the file that `<key>` names. */
  bytes(key: string): Buffer | undefined {
    const [data, path] = [this.text(`${key}-data`), this.path(key)];
    if (data !== undefined) return Buffer.from(data, 'base64');
    try {
      return path === undefined ? undefined : readFileSync(path);
    } catch (error) {
      throw new UsageError(`${this.file}: ${key}: ${messageOf(error)}`);
    }
  }
}

/** As in kubectl, the first file to define a name wins. */
function lookUp(sources: Source[], section: 'cluster' | 'user' | 'context', name: string | undefined): Entry {
  for (const { file, content } of sources) {
    const entries = field(content, `${section}s`);
    const entry = isList(entries) ? entries.find((candidate) => field(candidate, 'name') === name) : undefined;
    const values = field(entry, section);
    if (entry !== undefined) return new Entry(file, isObject(values) ? values : {});
  }
  const files = sources.map(({ file }) => file).join(', ');
  throw new UsageError(
    `${files}: ${name ? `no ${section} is named ${JSON.stringify(name)}` : `no ${section} is selected`}`,
  );
}

function credentialsOf(user: Entry, server: string): Credentials | Promise<Credentials> {
  const impersonated = user.text('as');
  const base: Identity = {
    headers: impersonated === undefined ? {} : { 'impersonate-user': impersonated },
    cert: user.bytes('client-certificate'),
    key: user.bytes('client-key'),
  };
  const [file, token, username] = [
    user.path('tokenFile') ?? user.path('token-file'),
    user.text('token'),
    user.text('username'),
  ];
  if (file !== undefined) {
    if (!existsSync(file)) throw new UsageError(`${user.file}: tokenFile: ${file} does not exist`);
    return tokenFile(file, base);
  }
  if (token !== undefined) base.headers.authorization = `Bearer ${token}`;
  else if (username !== undefined)
    base.headers.authorization = `Basic ${btoa(`${username}:${user.text('password') ?? ''}`)}`;
  else if (user.values.exec ?? user.values['auth-provider']) {
    return plugin('user', { exec: user.values.exec, 'auth-provider': user.values['auth-provider'] }, server, base);
  }
  return fixed(base);
}

export async function fromKubeconfig(files: string[], contextName?: string): Promise<Connection> {
  const present = files.filter((file) => existsSync(file));
  if (present.length === 0) throw new UsageError(`kubeconfig ${files.join(', ')} does not exist`);
  const sources = await Promise.all(present.map(async (file) => ({ file, content: (await readDocuments(file))[0] })));

  const current = sources.map(({ content }) => field(content, 'current-context')).find(Boolean);
  const context = lookUp(sources, 'context', contextName ?? (typeof current === 'string' ? current : undefined));
  const cluster = lookUp(sources, 'cluster', context.text('cluster'));
  const user = context.text('user') ? lookUp(sources, 'user', context.text('user')) : new Entry(context.file, {});

  const server = cluster.text('server') ?? '';
  if (!/^https?:\/\//.test(server) || !URL.canParse(server)) {
    throw new UsageError(`${cluster.file}: server: ${JSON.stringify(server)} is not an http or https URL`);
  }
  return {
    server: new URL(server),
    ca: cluster.bytes('certificate-authority'),
    serverName: cluster.text('tls-server-name'),
    insecure: cluster.values['insecure-skip-tls-verify'] === true,
    proxyUrl: cluster.text('proxy-url'),
    credentials: await credentialsOf(user, server),
  };
}
