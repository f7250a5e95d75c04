/** How the Go operator keeps a key pair in a Secret. */
import { OperatorError, parseKeyPair, Secret, secretText, timestamp } from '@operators/core';
import type { Certificate, KeyPair, KeyPairOptions, Locator, ReadTools, StringMap } from '@operators/core';
import { PREFIX } from '../../names.ts';
import { hashKey, rolloutHash } from './hash.ts';

export const DAY = 24 * 3_600_000;
export const SIGNER = 'tigera-operator-signer';
const FACT = `certificates.${PREFIX}`;
export const SIGNER_LABEL = `${FACT}/signer`;

/** The keys of the certificate and of its private key: today's, then those of older releases. */
const LAYOUTS = [
  ['tls.crt', 'tls.key'],
  ['cert.crt', 'key.key'],
  ['apiserver.crt', 'apiserver.key'],
  ['cert', 'key'],
] as const;

export function textsOf(secret: Secret | undefined): { chain?: string | undefined; key?: string | undefined } {
  const layout = LAYOUTS.find(([chain]) => secret?.data?.[chain]);
  return layout ? { chain: secretText(secret, layout[0]), key: secretText(secret, layout[1]) } : {};
}

export function certificateError({ name, namespace = '' }: Locator, message: string): OperatorError {
  return new OperatorError('CertificateError', `Secret ${namespace}/${name} ${message}`);
}

/** The annotation whose value changes with the pair. `namespace` is the operator's. */
export function pairHash({ name, namespace }: Locator, chain: string | undefined): StringMap {
  return { [hashKey(name, namespace)]: chain ? rolloutHash(rolloutHash(chain)) : '' };
}

function read(secret: Secret): KeyPair | undefined {
  const { chain, key } = textsOf(secret);
  return parseKeyPair(chain, key);
}

function labels({ chain, certificate }: KeyPair): StringMap {
  const name = (chain ? certificate.issuerCommonName : SIGNER).replace(/[^\w.-]/g, '-').replace(/^[-_.]+/, '');
  return { [SIGNER_LABEL]: name.slice(0, 63).replace(/[-_.]+$/, '') || 'unknown' };
}

function factsOf({ issuerCommonName, notAfter, dnsNames, ipAddresses }: Certificate): StringMap {
  return {
    [`${FACT}/issuer`]: issuerCommonName,
    [`${FACT}/signer`]: issuerCommonName,
    [`${FACT}/expiry`]: timestamp(notAfter),
    ...(dnsNames.length > 0 && { [`${FACT}/dns-names`]: dnsNames.join(',') }),
    ...(ipAddresses.length > 0 && { [`${FACT}/ip-sans`]: ipAddresses.join(',') }),
  };
}

export type PairSecret = Pick<KeyPairOptions, 'at' | 'live' | 'format'>;

/** The Secret of this name in the operator's namespace, as `syncKeyPair` takes it. */
export async function readSecret({ view, namespace }: ReadTools, name: string): Promise<PairSecret> {
  const at = { name, namespace };
  const live = await view.get(Secret, at);
  const annotations = (pair: KeyPair): StringMap => ({ ...factsOf(pair.certificate), ...pairHash(at, pair.chain) });
  return { at, live, format: { type: live?.type ?? 'Opaque', read, labels, annotations } };
}
