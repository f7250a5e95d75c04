/** Where a webhook server's certificate comes from. Both sources follow renewals without a restart. */
import { existsSync, unwatchFile, watchFile } from 'node:fs';
import type { Cache } from '../cache/cache.ts';
import { parseKeyPair } from '../certificates/pem.ts';
import { UsageError } from '../errors.ts';
import { localHost } from '../input/host.ts';
import { Secret } from '../object/kinds.ts';
import { keyOf, secretText } from '../object/meta.ts';
import type { Locator } from '../object/types.ts';

export interface ServingPair {
  cert: string;
  key: string;
}

/** Calls `use` with each good pair, from now on. Returns the way to stop. */
export type CertificateSource = (use: (pair: ServingPair) => void) => () => void;

function servingPair(cert: string | undefined, key: string | undefined): ServingPair | undefined {
  const pair = parseKeyPair(cert, key);
  return pair && { cert: pair.chain, key: pair.key };
}

/** `undefined` when neither file exists. Throws `UsageError` when they hold no certificate with its key. */
export function mountedCertificate(certFile: string, keyFile: string): CertificateSource | undefined {
  const files = [certFile, keyFile];
  if (!files.some(existsSync)) return undefined;
  const read = (): ServingPair | undefined => servingPair(localHost.readFile(certFile), localHost.readFile(keyFile));
  if (!read()) throw new UsageError(`${certFile} and ${keyFile} must be a certificate and its key, in PEM`);
  return (use) => {
    // Between the writes of two files they do not match, and the last good pair stays.
    const update = (): void => {
      const pair = read();
      if (pair) use(pair);
    };
    // The kubelet swaps a link above the files, which a watch by inode would miss.
    for (const file of files) watchFile(file, { interval: 1000, persistent: false }, update);
    update();
    return () => files.forEach((file) => unwatchFile(file, update));
  };
}

/** The pair in a TLS Secret, such as `syncCertificates` keeps. Standbys get it too. */
export function secretCertificate(cache: Cache, at: Locator): CertificateSource {
  return (use) => {
    const update = (): void => {
      const secret = informer.store.get(keyOf(at));
      const pair = servingPair(secretText(secret, 'tls.crt'), secretText(secret, 'tls.key'));
      if (pair) use(pair);
    };
    const { informer, release } = cache.follow({ type: Secret, ...at }, update);
    update();
    return release;
  };
}
