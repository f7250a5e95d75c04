/** How each kind of key signs a certificate. A CA that someone else made may hold any key that Go's TLS accepts. */
import type { KeyObject } from 'node:crypto';
import { AlgorithmIdentifier } from '@peculiar/asn1-x509';
import { OperatorError } from '../errors.ts';

/** By curve, or by type for keys that have none. Ed25519 takes no digest, and only RSA has parameters. */
const SCHEMES: Record<string, { digest: string | null; algorithm: string; parameters?: null }> = {
  rsa: { digest: 'sha256', algorithm: '1.2.840.113549.1.1.11', parameters: null },
  prime256v1: { digest: 'sha256', algorithm: '1.2.840.10045.4.3.2' },
  secp384r1: { digest: 'sha384', algorithm: '1.2.840.10045.4.3.3' },
  secp521r1: { digest: 'sha512', algorithm: '1.2.840.10045.4.3.4' },
  ed25519: { digest: null, algorithm: '1.3.101.112' },
};

function kindOf(key: KeyObject): string {
  return key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? 'unknown';
}

export function canSign(key: KeyObject): boolean {
  return kindOf(key) in SCHEMES;
}

/** `owner` is the common name of the key's certificate, for the error. */
export function signatureScheme(
  key: KeyObject,
  owner: string,
): { digest: string | null; algorithm: AlgorithmIdentifier } {
  const scheme = SCHEMES[kindOf(key)];
  if (!scheme)
    throw new OperatorError(
      'CertificateError',
      `the CA ${JSON.stringify(owner)} has a key of type ${kindOf(key)}; use RSA, Ed25519, or ECDSA on P-256, P-384 or P-521`,
    );
  const { digest, ...identifier } = scheme;
  return { digest, algorithm: new AlgorithmIdentifier(identifier) };
}
