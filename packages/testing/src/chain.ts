import { X509Certificate } from 'node:crypto';

export function decodeBase64(encoded: string | undefined): string {
  return Buffer.from(encoded ?? '', 'base64').toString();
}

function certificatesIn(pem: string): X509Certificate[] {
  const blocks = pem.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
  return blocks.map((block) => new X509Certificate(block));
}

const signed = (certificate: X509Certificate) => (ca: X509Certificate) =>
  ca.ca && certificate.checkIssued(ca) && certificate.verify(ca.publicKey);

/**
 * Why a peer that trusts `bundle` would refuse the first certificate of `chain` at the time `now`; `undefined` if it
 * would accept it. The rest of `chain` may lead to the bundle. OpenSSL judges, so that the SDK is not its own witness.
 */
export function chainFault(chain: string, bundle: string, now: number = Date.now()): string | undefined {
  const [leaf, ...intermediates] = certificatesIn(chain);
  if (!leaf) return 'there is no certificate';
  const current = ({ validFromDate, validToDate }: X509Certificate): boolean =>
    Number(validFromDate) <= now && now <= Number(validToDate);
  if (!current(leaf))
    return `it is valid from ${leaf.validFrom} to ${leaf.validTo}, not at ${new Date(now).toISOString()}`;
  const path = [leaf];
  for (const next of intermediates) if (current(next) && path.some((one) => signed(one)(next))) path.push(next);
  const issuers = certificatesIn(bundle).filter((ca) => path.some((one) => signed(one)(ca)));
  if (issuers.length === 0) return `its issuer ${leaf.issuer} is not in the bundle`;
  return issuers.some(current) ? undefined : `its issuer ${leaf.issuer} has expired`;
}
