import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';

export interface Identity {
  headers: Record<string, string>;
  cert?: string | Buffer | undefined;
  key?: string | Buffer | undefined;
}

export interface Credentials {
  current(): Identity | Promise<Identity>;
  /** The server refused this identity. Returns whether another may be had. */
  refresh(refused?: Identity): boolean;
}

export function basicAuthorization(user: string, password: string): string {
  return `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
}

export function bearer(token: string): Identity {
  // Over HTTP/2 the header would be dropped, and the request sent as nobody.
  if (/\p{Cc}/u.test(token)) throw new Error('the token holds a line break or another control character');
  return { headers: { authorization: `Bearer ${token}` } };
}

export function fixed(identity: Identity): Credentials {
  return { current: () => identity, refresh: () => false };
}

/** The kubelet replaces a projected token well before it expires. */
const REREAD_MS = 60_000;

/** While the file is missing or empty, the last token stands, or at first `fallback`. Throws if there is none. */
export function tokenFile(path: string, fallback = ''): Credentials {
  let token = fallback;
  let readAt = -Infinity;
  const read = (): void => {
    try {
      const text = readFileSync(path, 'utf8').trim();
      if (text === '') throw new Error(`${path} is empty`);
      [token, readAt] = [text, performance.now()];
    } catch (error) {
      if (token === '') throw error;
    }
  };
  read();
  return {
    current() {
      if (performance.now() - readAt > REREAD_MS) read();
      return bearer(token);
    },
    refresh() {
      readAt = -Infinity;
      return true;
    },
  };
}

type KeyPair = Pick<Identity, 'cert' | 'key'>;

/** Throws unless both are PEM, and belong together. */
export function checkKeyPair(pair: KeyPair): KeyPair {
  const check = (part: KeyPair, problem: string): void => {
    try {
      createSecureContext(part);
    } catch (cause) {
      throw new Error(problem, { cause });
    }
  };
  check({ cert: pair.cert }, 'the client certificate is not a certificate in PEM');
  check({ key: pair.key }, 'the client key is not an unencrypted private key in PEM');
  check(pair, 'the client key does not belong to the client certificate');
  return pair;
}

/**
 * Adds a client certificate, which is read for each request. Its two files are not replaced in one step, so the last
 * pair stands until they match again.
 */
export function withCertificate(credentials: Credentials, read: () => KeyPair): Credentials {
  let pair = checkKeyPair(read());
  const latest = (): KeyPair => {
    try {
      const next = read();
      return String(next.cert) === String(pair.cert) ? pair : checkKeyPair(next);
    } catch {
      return pair;
    }
  };
  return {
    async current() {
      pair = latest();
      return { ...(await credentials.current()), ...pair };
    },
    refresh: (refused) => credentials.refresh(refused) || latest().cert !== refused?.cert,
  };
}
