import type { Readable } from 'node:stream';
import type { Credentials } from './credentials.ts';

/** Where the API server is, and how to prove who we are. */
export interface Connection {
  server: URL;
  /** Read for each new connection, so a getter can follow a file. Default: the system's CAs. */
  ca?: Buffer | undefined;
  serverName?: string | undefined;
  insecure?: boolean | undefined;
  /** An `http`, `https` or `socks5` URL. */
  proxyUrl?: string | undefined;
  disableCompression?: boolean | undefined;
  /** Sent with every request. */
  headers?: Headers | undefined;
  credentials: Credentials;
}

export type Environment = Readonly<Record<string, string | undefined>>;

export type Headers = Record<string, string | string[]>;

export interface Request {
  method: string;
  path: string;
  headers: Headers;
  body?: string | undefined;
  signal: AbortSignal;
  /** It stays open, as a watch does. */
  lasting?: boolean;
}

export interface Response {
  code: number;
  retryAfter: string | undefined;
  /** The `Warning` headers, joined by commas. */
  warning?: string | undefined;
  encoding?: string | undefined;
  body: Readable;
}
