import type { Readable } from 'node:stream';
import type { Credentials } from './credentials.ts';

/** Where the API server is, and how to prove who we are. */
export interface Connection {
  server: URL;
  ca?: Buffer | undefined;
  serverName?: string | undefined;
  insecure?: boolean | undefined;
  proxyUrl?: string | undefined;
  credentials: Credentials;
}

export interface Request {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: string | undefined;
  signal: AbortSignal;
  /** It stays open, as a watch does. */
  lasting?: boolean;
}

export interface Response {
  code: number;
  retryAfter: string | undefined;
  body: Readable;
}
