/**
 * A CA that is replaced signs its successor. A peer that trusts only an earlier CA, and cannot be told of a new one,
 * then still accepts whoever presents these cross-certificates after their own. They are kept in the CA's Secret.
 */
import { createPrivateKey } from 'node:crypto';
import type { Secret } from '../object/kinds.ts';
import { secretData, secretText } from '../object/meta.ts';
import { certify } from './issue.ts';
import { type Certificate, isIssuedBy, type KeyPair, parseCertificates, pemOf } from './pem.ts';
import { canSign } from './signature.ts';

const KEY = 'cross-signed.crt';
/** Each one adds a kilobyte to every handshake. */
const MOST_CROSS_CERTIFICATES = 16;

/** The cross-certificates of a CA, newest first. Those left over from a CA that another operator replaced do not count. */
export function crossCertificatesOf(secret: Secret, ca: KeyPair, now: number): Certificate[] {
  const all = parseCertificates(secretText(secret, KEY) ?? '');
  return all[0] && isIssuedBy(ca.certificate, all[0]) ? all.filter(({ notAfter }) => notAfter > now) : [];
}

/** The Secret of a new CA, with a cross-certificate from the one that it replaces, if that can still sign. */
export function crossSign(secret: Secret, ca: KeyPair, replaced: KeyPair, now: number): Secret {
  if (!replaced.certificate.isCa || replaced.certificate.notAfter <= now || !canSign(createPrivateKey(replaced.key)))
    return secret;
  const { commonName, notAfter } = ca.certificate;
  const request = { commonName, isCa: true, lifetimeMs: notAfter - now };
  const { certificate } = certify(createPrivateKey(ca.key), request, now, replaced);
  const all = [certificate, ...crossCertificatesOf(secret, replaced, now)].slice(0, MOST_CROSS_CERTIFICATES);
  return { ...secret, data: { ...secret.data, ...secretData({ [KEY]: pemOf(all) }) } };
}
