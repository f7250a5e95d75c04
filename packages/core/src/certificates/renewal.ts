import type { CertificateRequest } from './issue.ts';
import { type Certificate, isIssuedBy, type KeyPair } from './pem.ts';

export interface Validity {
  lifetimeMs: number;
  /** The age at which a certificate is replaced. Whatever this says, it is replaced after 80% of its validity. */
  refreshMs: number;
  /** It stands in for settings that are invalid, so a stored certificate keeps the validity that it was issued under. */
  isFallback?: boolean;
  /** @deprecated Use `isFallback`. */
  makeshift?: boolean;
}

/** A certificate is born a second or two old, and must not be due at birth. */
const YOUNGEST_RENEWAL_MS = 3000;
/** Another replica's clock may be ahead of ours. */
const CLOCK_SKEW_MS = 5 * 60_000;

/**
 * When a certificate is due. A target that is due only by `refreshMs` waits until its signer is a tenth of that old,
 * which gives the new CA time to reach everyone who must trust it.
 */
export function renewalTime(
  { notBefore, notAfter }: Certificate,
  { refreshMs }: Validity,
  signer?: Certificate,
): number {
  const byRefresh = Math.max(notBefore + refreshMs, signer ? signer.notBefore + refreshMs / 10 : 0);
  return Math.max(notBefore + YOUNGEST_RENEWAL_MS, Math.min(notBefore + (notAfter - notBefore) * 0.8, byRefresh));
}

/** Why a stored CA cannot be used; `undefined` if it can. */
export function signerFault(pair: KeyPair | undefined, now: number): string | undefined {
  if (!pair) return 'it is missing or damaged';
  if (!pair.certificate.isCa) return 'it is not a CA';
  return pair.certificate.notBefore > now + CLOCK_SKEW_MS ? 'it is not valid yet' : undefined;
}

/** Why a stored certificate cannot serve as the one requested; `undefined` if it can. */
export function targetFault(
  pair: KeyPair | undefined,
  request: Omit<CertificateRequest, 'lifetimeMs'>,
  trusted: readonly Certificate[],
  now: number,
): string | undefined {
  if (!pair) return 'it is missing or damaged';
  const { certificate } = pair;
  const { commonName, dnsNames = [], usages = [] } = request;
  if (!trusted.some((issuer) => isIssuedBy(certificate, issuer))) return 'no trusted CA signed it';
  if (certificate.commonName !== commonName || certificate.dnsNames.toSorted().join() !== dnsNames.toSorted().join())
    return 'its names are wrong';
  if (!usages.every((usage) => certificate.usages.includes(usage))) return 'its usages are wrong';
  return certificate.notBefore > now + CLOCK_SKEW_MS ? 'it is not valid yet' : undefined;
}
