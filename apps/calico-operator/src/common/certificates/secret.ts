/** How a key pair is kept in a Secret. */
import {
  type Certificate,
  type KeyPair,
  type KubeObject,
  type Locator,
  OperatorError,
  Secret,
  secretData,
  secretText,
  type StringMap,
  timestamp,
  typeMeta,
} from '@operators/core';
import { PREFIX } from '../../names.ts';
import { hashKey, rolloutHash } from './hash.ts';

export const DAY = 24 * 3_600_000;
export const SIGNER = 'tigera-operator-signer';
export const FACT = `certificates.${PREFIX}`;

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
  return { [hashKey(name, namespace)]: chain === undefined ? '' : rolloutHash(rolloutHash(chain)) };
}

function signerLabel({ issuerCommonName }: Certificate): string {
  const label = issuerCommonName.replace(/[^\w.-]/g, '-').replace(/^[-_.]+/, '');
  return label.slice(0, 63).replace(/[-_.]+$/, '') || 'unknown';
}

/** The Secret that holds a pair. It keeps the other keys of `live`, and is never written over another state. */
export function pairSecret(
  at: Locator,
  pair: KeyPair | undefined,
  live: Secret | undefined,
  annotations?: StringMap,
): Secret {
  const { certificate } = pair ?? {};
  const facts = certificate && {
    [`${FACT}/issuer`]: certificate.issuerCommonName,
    [`${FACT}/signer`]: certificate.issuerCommonName,
    [`${FACT}/expiry`]: timestamp(certificate.notAfter),
    ...(certificate.dnsNames.length > 0 && { [`${FACT}/dns-names`]: certificate.dnsNames.join(',') }),
    ...(certificate.ipAddresses.length > 0 && { [`${FACT}/ip-sans`]: certificate.ipAddresses.join(',') }),
  };
  return {
    ...typeMeta(Secret),
    metadata: {
      ...at,
      resourceVersion: live?.metadata.resourceVersion ?? '',
      labels: { [`${FACT}/signer`]: certificate ? signerLabel(certificate) : SIGNER },
      ...(pair && { annotations: { ...facts, ...pairHash(at, pair.chain), ...annotations } }),
    },
    type: live?.type ?? 'Opaque',
    data: { ...live?.data, ...secretData({ 'tls.crt': pair?.chain ?? '', 'tls.key': pair?.key ?? '' }) },
  };
}

export function movedTo<T extends KubeObject>(namespace: string, object: T): T {
  const { name, labels, annotations } = object.metadata;
  return { ...object, metadata: { name, namespace, labels, annotations } };
}
