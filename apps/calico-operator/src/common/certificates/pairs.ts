import { isIP } from 'node:net';
import {
  isIssuedBy,
  issue,
  parseCertificates,
  Secret,
  secretText,
  syncKeyPair,
  targetFault,
  timestamp,
} from '@operators/core';
import type { Component, KeyPair, KeyPairSync, Locator, ReadPass } from '@operators/core';
import type { CertificateManagement } from '../../api/installation.ts';
import { IGNORE, RENEW, SYSTEM } from '../../names.ts';
import { afterNamespace, SECRETS_ACCESS } from '../render/namespace.ts';
import { type Authority, CA_SECRET } from './authority.ts';
import { certificateError, DAY, type PairSecret, readSecret, SIGNER, SIGNER_LABEL, textsOf } from './secret.ts';

const LIFETIME_MS = 825 * DAY;
const RENEW_BEFORE_MS = 30 * DAY;
/** The Go operator drops from a Secret each annotation with `operator.tigera.io` in its name, and keeps this one. */
const RENEW_BACKUP = 'certificates.tigera.io/renew-certificates';

export interface PairRequest {
  /** The name of its Secret, of its volume, and of the directory that it is mounted at. */
  name: string;
  /** The first is the common name too. */
  dnsNames: readonly [string, ...string[]];
}

/** One key pair of a workload. Its Secret is in the operator's namespace, and a copy in Calico's. */
export interface Pair extends PairRequest, Locator {
  /** With `request`, each pod asks for its own, and there is no Secret. */
  origin: 'operator' | 'user' | 'request';
  /** The certificate, with any that come with it. `undefined` with `request`, and empty in `render`. */
  chain?: string | undefined;
  management?: CertificateManagement | undefined;
  /** What its peers check. A user's Secret gives them under `common-name` and `uri-san`. */
  commonName?: string | undefined;
  uriSan?: string | undefined;
  /** Whether it was issued in this pass. */
  renewed?: boolean;
  warning?: string | undefined;
  /** They store and copy it. A workload that mounts it `needs` the one that bears its name. */
  components: Component[];
}

type Details = Omit<Pair, keyof PairRequest | keyof Locator>;

/** Stores the operator's pair, and copies anyone's to Calico's namespace. */
function detailsOf(origin: Pair['origin'], { pair, secret, notice, issued }: KeyPairSync): Details {
  const { name, labels, annotations } = secret.metadata;
  const source = `${name} source`;
  const copy = { ...secret, metadata: { name, namespace: SYSTEM, labels, annotations }, type: 'Opaque' };
  const components = [
    { name: source, needs: [CA_SECRET], objects: origin === 'operator' ? [secret] : [], notice },
    { name, needs: [source], ...afterNamespace(SECRETS_ACCESS), objects: [copy] },
  ];
  return { origin, chain: pair.chain, renewed: issued, components };
}

/** The issuer's name decides. A Secret too damaged to have one is ours if it bears our label. */
function isUsers(live: Secret, request: PairRequest, { pair: ca }: Authority): boolean {
  if (live.metadata.annotations?.[IGNORE] === 'true') return true;
  const [certificate] = parseCertificates(textsOf(live).chain ?? '');
  if (!certificate)
    return live.metadata.labels?.[SIGNER_LABEL] === undefined && Object.keys(live.data ?? {}).length > 0;
  if (certificate.issuerCommonName.startsWith(SIGNER)) return false;
  // In `render`, the CA is empty.
  return !(ca?.chain && isIssuedBy(certificate, ca.certificate) && certificate.commonName === request.dnsNames[0]);
}

/** `undefined` in `render`, which shows no one's key. */
async function usersPair(pass: ReadPass, found: PairSecret): Promise<Details | undefined> {
  const { at, live } = found;
  const refuse = (fault: string): never => {
    throw certificateError(at, `${fault}; replace it, or delete it to have the operator issue one`);
  };
  const sync = await syncKeyPair(pass, {
    ...found,
    issue: () => refuse('does not hold a certificate and its key under tls.crt and tls.key'),
  });
  if (!sync.pair.chain) return undefined;
  const { notBefore, notAfter, issuerCommonName, commonName } = sync.pair.certificate;
  const now = pass.clock.now();
  for (const time of [notBefore, notAfter - RENEW_BEFORE_MS, notAfter]) if (time > now) pass.wakeAt(time);
  if (now >= notAfter) refuse(`expired at ${timestamp(notAfter)}`);
  if (now < notBefore) refuse(`is not valid before ${timestamp(notBefore)}`);
  const warning = `the certificate in Secret ${pass.namespace}/${at.name} expires at ${timestamp(notAfter)}, and is yours to replace`;
  return {
    ...detailsOf('user', sync),
    commonName: secretText(live, 'common-name') ?? (issuerCommonName.startsWith(SIGNER) ? commonName : undefined),
    uriSan: secretText(live, 'uri-san'),
    warning: now >= notAfter - RENEW_BEFORE_MS ? warning : undefined,
  };
}

async function operatorsPair(
  pass: ReadPass,
  found: PairSecret,
  { dnsNames }: PairRequest,
  ca: KeyPair,
): Promise<Details> {
  const now = pass.clock.now();
  const wanted = { commonName: dnsNames[0], dnsNames, usages: ['server', 'client'] as const };
  const sync = await syncKeyPair(pass, {
    ...found,
    renewal: { annotation: RENEW, backup: RENEW_BACKUP, token: pass.resource.metadata.annotations?.[RENEW] },
    fault(pair) {
      // The Go operator takes the common name from the sorted names, and no peer of a pair with several checks it.
      const { commonName } = dnsNames.length > 1 ? pair.certificate : wanted;
      return targetFault(pair, { ...wanted, commonName }, [ca.certificate], now);
    },
    // A certificate that ends with its CA gains nothing by renewal.
    dueAt: ({ certificate: { notAfter } }) =>
      notAfter < ca.certificate.notAfter ? notAfter - RENEW_BEFORE_MS : undefined,
    async issue() {
      const ipAddresses = dnsNames.filter((name) => isIP(name));
      const pair = await issue({ ...wanted, ipAddresses, lifetimeMs: LIFETIME_MS }, now, ca);
      return { ...pair, chain: pair.chain + ca.chain };
    },
  });
  return detailsOf('operator', sync);
}

/**
 * Works out one key pair: a user's own is kept, and the operator's is kept fresh. Throws a `CertificateError` for a
 * user's pair that cannot be used. The reconciler must own the Secret of this name in the operator's namespace, and
 * must never prune it.
 */
export async function syncPair(pass: ReadPass, authority: Authority, request: PairRequest): Promise<Pair> {
  const found = await readSecret(pass, request.name);
  const { at, live } = found;
  const known = { ...request, ...at, commonName: request.dnsNames[0] };
  const users = live && isUsers(live, request, authority) && (await usersPair(pass, found));
  if (users) return { ...known, ...users };
  const { management, pair: ca } = authority;
  if (ca) return { ...known, ...(await operatorsPair(pass, found, request, ca)) };
  const remove = live ? [{ type: Secret, ...at }] : [];
  return { ...known, origin: 'request', management, components: [{ name: request.name, remove }] };
}
