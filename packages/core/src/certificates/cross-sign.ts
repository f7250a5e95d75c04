/**
 * A CA that is replaced signs its successor. A peer that trusts only an earlier CA, and cannot be told of a new one,
 * then still accepts whoever presents these cross-certificates after their own.
 */
import { createPrivateKey } from 'node:crypto';
import { certify } from './issue.ts';
import { type Certificate, isIssuedBy, type KeyPair, parseCertificates } from './pem.ts';

/** Each one adds a kilobyte to every handshake. */
const MOST_CROSS_CERTIFICATES = 16;

/** The cross-certificates in `pem`, newest first. They count only if no other operator has replaced `ca` since. */
export function crossCertificatesOf(ca: KeyPair, pem: string | undefined, now: number): Certificate[] {
  const all = parseCertificates(pem ?? '');
  return all[0] && isIssuedBy(ca.certificate, all[0]) ? all.filter(({ notAfter }) => notAfter > now) : [];
}

/** The cross-certificates of a new CA, in PEM. `earlier` holds those of the one that it replaces. */
export function crossSign(ca: KeyPair, replaced: KeyPair, earlier: string | undefined, now: number): string {
  if (!replaced.certificate.isCa || replaced.certificate.notAfter <= now) return '';
  const { commonName, notAfter } = ca.certificate;
  const request = { commonName, isCa: true, lifetimeMs: notAfter - now };
  const { certificate } = certify(createPrivateKey(ca.key), request, now, replaced);
  const all = [certificate, ...crossCertificatesOf(replaced, earlier, now)].slice(0, MOST_CROSS_CERTIFICATES);
  return all.map(({ pem }) => pem).join('');
}
