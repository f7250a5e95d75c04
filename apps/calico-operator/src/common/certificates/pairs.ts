import { isIP } from 'node:net';
import {
  type Component,
  isIssuedBy,
  issue,
  type KeyPair,
  type Locator,
  parseCertificates,
  parseKeyPair,
  type PassTools,
  Secret,
  secretText,
  targetFault,
  timestamp,
} from '@operators/core';
import type { CertificateManagement } from '../../api/installation.ts';
import { IGNORE, RENEW, SYSTEM } from '../../names.ts';
import { afterNamespace, SECRETS_ACCESS } from '../render/namespace.ts';
import { type Authority, CA_SECRET } from './authority.ts';
import { certificateError, DAY, FACT, movedTo, pairSecret, SIGNER, textsOf } from './secret.ts';

const LIFETIME_MS = 825 * DAY;
const RENEW_BEFORE_MS = 30 * DAY;
const USAGES = ['server', 'client'] as const;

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
  /** The certificate, with any that come with it. `undefined` with `request`, and in `render`. */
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

function components({ name }: PairRequest, secret: Secret, own: boolean): Component[] {
  const source = `${name} source`;
  return [
    { name: source, needs: [CA_SECRET], objects: own ? [secret] : [] },
    {
      name,
      needs: [source],
      ...afterNamespace(SECRETS_ACCESS),
      objects: [{ ...movedTo(SYSTEM, secret), type: 'Opaque' }],
    },
  ];
}

/** The issuer's name decides. A Secret too damaged to have one is ours if it bears our label. */
function isUsers(live: Secret, request: PairRequest, { pair: ca }: Authority): boolean {
  if (live.metadata.annotations?.[IGNORE] === 'true') return true;
  const [certificate] = parseCertificates(textsOf(live).chain ?? '');
  if (!certificate)
    return live.metadata.labels?.[`${FACT}/signer`] === undefined && Object.keys(live.data ?? {}).length > 0;
  if (certificate.issuerCommonName.startsWith(SIGNER)) return false;
  return !(ca && isIssuedBy(certificate, ca.certificate) && certificate.commonName === request.dnsNames[0]);
}

function usersPair({ clock, ...tools }: PassTools, request: PairRequest, live: Secret): Pair {
  const at = { name: request.name, namespace: tools.namespace };
  const remedy = 'replace it, or delete it to have the operator issue one';
  const { chain, key } = textsOf(live);
  const pair = parseKeyPair(chain, key);
  if (!pair) throw certificateError(at, `does not hold a certificate and its key under tls.crt and tls.key; ${remedy}`);
  const { notBefore, notAfter, issuerCommonName, commonName } = pair.certificate;
  const now = clock.now();
  for (const time of [notBefore, notAfter - RENEW_BEFORE_MS, notAfter]) if (time > now) tools.wakeAt(time);
  tools.metrics.certificateExpiry.set({ namespace: at.namespace, secret: at.name }, notAfter / 1000);
  if (now >= notAfter) throw certificateError(at, `expired at ${timestamp(notAfter)}; ${remedy}`);
  if (now < notBefore) throw certificateError(at, `is not valid before ${timestamp(notBefore)}; ${remedy}`);
  return {
    ...request,
    ...at,
    origin: 'user',
    chain: pair.chain,
    commonName: secretText(live, 'common-name') ?? (issuerCommonName.startsWith(SIGNER) ? commonName : undefined),
    uriSan: secretText(live, 'uri-san'),
    warning:
      now >= notAfter - RENEW_BEFORE_MS
        ? `the certificate in Secret ${at.namespace}/${at.name} expires at ${timestamp(notAfter)}, and is yours to replace`
        : undefined,
    components: components(request, pairSecret(at, pair, live), false),
  };
}

/** A certificate that ends with its CA gains nothing by renewal. */
function dueAt({ certificate }: KeyPair, ca: KeyPair): number {
  return certificate.notAfter < ca.certificate.notAfter ? certificate.notAfter - RENEW_BEFORE_MS : Infinity;
}

async function operatorsPair(
  tools: PassTools,
  request: PairRequest,
  ca: KeyPair,
  live?: Secret,
  token?: string,
): Promise<Pair> {
  const at = { name: request.name, namespace: tools.namespace };
  const now = tools.clock.now();
  const { chain, key } = textsOf(live);
  const stored = parseKeyPair(chain, key);
  const wanted = { commonName: request.dnsNames[0], dnsNames: request.dnsNames, usages: USAGES };
  const cause =
    // The Go operator takes the common name from the sorted names, and no peer of a pair with several checks it.
    targetFault(
      stored,
      { ...wanted, ...(request.dnsNames.length > 1 && { commonName: stored?.certificate.commonName }) },
      [ca.certificate],
      now,
    ) ??
    (stored && now >= dueAt(stored, ca) ? 'it is due for renewal' : undefined) ??
    (token && live?.metadata.annotations?.[RENEW] !== token ? 'renewal was requested' : undefined);

  let pair = stored;
  if (!pair || cause !== undefined) {
    const ipAddresses = request.dnsNames.filter((name) => isIP(name));
    const issued = await issue({ ...wanted, ipAddresses, lifetimeMs: LIFETIME_MS }, now, ca);
    pair = { ...issued, chain: issued.chain + ca.chain };
    if (live)
      tools.events.emit(live, {
        type: 'Normal',
        reason: 'TargetUpdateRequired',
        message: `${at.name} is being rewritten: ${cause ?? ''}`,
      });
  }
  tools.wakeAt(Math.min(dueAt(pair, ca), ca.certificate.notAfter));
  tools.metrics.certificateExpiry.set(
    { namespace: at.namespace, secret: at.name },
    (stored ?? pair).certificate.notAfter / 1000,
  );
  const secret = pairSecret(at, pair, live, token ? { [RENEW]: token } : undefined);
  return {
    ...request,
    ...at,
    origin: 'operator',
    chain: pair.chain,
    commonName: wanted.commonName,
    renewed: pair !== stored,
    components: components(request, secret, true),
  };
}

/**
 * Works out one key pair: a user's own is kept, and the operator's is issued when it is missing, wrong or due, or
 * once for each new `token`. Throws a `CertificateError` for a user's pair that cannot be used. The reconciler must
 * own the Secret of this name in the operator's namespace, and must never prune it.
 */
export async function syncPair(
  tools: PassTools,
  authority: Authority,
  request: PairRequest,
  token?: string,
): Promise<Pair> {
  const at = { name: request.name, namespace: tools.namespace };
  const { management, pair: ca } = authority;
  const live = await tools.view.get(Secret, at);
  const known = { ...request, ...at, commonName: request.dnsNames[0] };
  if (tools.mode !== 'render' && live && isUsers(live, request, authority)) return usersPair(tools, request, live);
  if (management) {
    const remove = live ? [{ type: Secret, ...at }] : [];
    return { ...known, origin: 'request', management, components: [{ name: request.name, remove }] };
  }
  if (ca) return operatorsPair(tools, request, ca, live, token);
  return { ...known, origin: 'operator', components: components(request, pairSecret(at, undefined, undefined), true) };
}
