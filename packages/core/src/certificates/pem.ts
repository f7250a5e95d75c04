import { createPrivateKey, X509Certificate } from 'node:crypto';
import { secretText } from '../object/meta.ts';

/** What is asked of a certificate, as plain data. */
export interface Certificate {
  pem: string;
  commonName: string;
  issuerCommonName: string;
  dnsNames: readonly string[];
  ipAddresses: readonly string[];
  /** Milliseconds since the epoch. */
  notBefore: number;
  notAfter: number;
  isCa: boolean;
  usages: readonly Usage[];
}

export type Usage = 'server' | 'client';

export const USAGE_OIDS: Readonly<Record<Usage, string>> = { server: '1.3.6.1.5.5.7.3.1', client: '1.3.6.1.5.5.7.3.2' };

export interface KeyPair {
  certificate: Certificate;
  /** The certificate, then any that come with it, in PEM. */
  chain: string;
  /** In PEM. */
  key: string;
}

/** Stands in for every pair in `render`. */
export const EMPTY_PAIR: KeyPair = {
  certificate: {
    pem: '',
    commonName: '',
    issuerCommonName: '',
    dnsNames: [],
    ipAddresses: [],
    notBefore: 0,
    notAfter: 0,
    isCa: false,
    usages: [],
  },
  chain: '',
  key: '',
};

const MOST_REMEMBERED = 64;

/** Each pass asks the same questions of the same texts, and OpenSSL takes milliseconds over each. */
function remembered<T>(work: (...texts: string[]) => T): (...texts: string[]) => T {
  const answers = new Map<string, T>();
  return (...texts) => {
    const key = texts.join('\0');
    if (answers.has(key)) return answers.get(key) as T;
    if (answers.size === MOST_REMEMBERED) answers.clear();
    const answer = work(...texts);
    answers.set(key, answer);
    return answer;
  };
}

function orElse<T>(fallback: T, work: () => T): T {
  try {
    return work();
  } catch {
    return fallback;
  }
}

function summarize(pem: string): Certificate {
  const x509 = new X509Certificate(pem);
  const commonName = (name: string | undefined): string => /^CN=(.*)$/m.exec(name ?? '')?.[1] ?? '';
  const names = (prefix: string): string[] =>
    (x509.subjectAltName ?? '')
      .split(', ')
      .flatMap((name) => (name.startsWith(prefix) ? [name.slice(prefix.length)] : []));
  const purposes = x509.keyUsage as string[] | undefined;
  return {
    pem: x509.toString(),
    commonName: commonName(x509.subject),
    issuerCommonName: commonName(x509.issuer),
    dnsNames: names('DNS:'),
    ipAddresses: names('IP Address:'),
    notBefore: x509.validFromDate.getTime(),
    notAfter: x509.validToDate.getTime(),
    isCa: x509.ca,
    usages: (['server', 'client'] as const).filter((usage) => purposes?.includes(USAGE_OIDS[usage])),
  };
}

/** The readable certificates in a PEM text. Damaged ones are passed over. */
export const parseCertificates: (pem: string) => readonly Certificate[] = remembered((pem = '') =>
  (pem.match(/-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g) ?? []).flatMap((block) =>
    orElse([], () => [summarize(block)]),
  ),
);

const keyFits = remembered((pem = '', key = '') =>
  orElse(false, () => new X509Certificate(pem).checkPrivateKey(createPrivateKey(key))),
);

/** `undefined` unless both texts are readable and the key belongs to the first certificate. */
export function parseKeyPair(chain: string | undefined, key: string | undefined): KeyPair | undefined {
  if (!chain || !key) return undefined;
  const [certificate] = parseCertificates(chain);
  return certificate && keyFits(chain, key) ? { certificate, chain, key } : undefined;
}

const pairs = new WeakMap<object, KeyPair | undefined>();

/** The pair in a TLS Secret. Cached objects never change, so each is read once. */
export function pairIn(secret: { data?: Record<string, string> }): KeyPair | undefined {
  if (!pairs.has(secret)) pairs.set(secret, parseKeyPair(secretText(secret, 'tls.crt'), secretText(secret, 'tls.key')));
  return pairs.get(secret);
}

const signs = remembered((issuerPem = '', pem = '') => {
  const [issuer, certificate] = [new X509Certificate(issuerPem), new X509Certificate(pem)];
  return certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey);
});

/** Checks the signature, not only the names. */
export function isIssuedBy(certificate: Certificate, issuer: Certificate): boolean {
  return signs(issuer.pem, certificate.pem);
}

/** The certificates that have not expired, once each, sorted by their DER bytes. */
export function bundleOf(certificates: readonly Certificate[], now: number): Certificate[] {
  const der = ({ pem }: Certificate): Buffer => Buffer.from(pem.replace(/-----[^-]+-----/g, ''), 'base64');
  const distinct = new Map(certificates.filter(({ notAfter }) => notAfter > now).map((one) => [one.pem, one]));
  return [...distinct.values()].sort((a, b) => Buffer.compare(der(a), der(b)));
}

export const pemOf = (certificates: readonly Certificate[]): string => certificates.map(({ pem }) => pem).join('');
