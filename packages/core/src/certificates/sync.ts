/** Keeps self-signed CAs, their bundles and the certificates that they sign, as OpenShift's library-go stores them. */
import type { Component } from '../apply/component.ts';
import type { ReadTools } from '../apply/pass.ts';
import { ConfigMap, Secret } from '../object/kinds.ts';
import { typeMeta } from '../object/meta.ts';
import type { KubeObject, StringMap } from '../object/types.ts';
import { crossCertificatesOf, crossSign } from './cross-sign.ts';
import { type CertificateRequest, issue } from './issue.ts';
import { type KeyPairSync, type RenewalRequest, rewriteNotice, syncKeyPair } from './key-pair.ts';
import { annotationsOf, asAnnotated, formatValidity, isMisnamed, parseValidity, TYPE_LABEL } from './library-go.ts';
import { bundleOf, type Certificate, type KeyPair, pairIn, parseCertificates, pemOf } from './pem.ts';
import { renewalTime, signerFault, targetFault, type Validity } from './renewal.ts';

export interface CertificateTarget extends Omit<CertificateRequest, 'lifetimeMs' | 'isCa'> {
  secret: string;
  validity: Validity;
}

/** A self-signed CA in a Secret, its bundle in a ConfigMap, and the certificates that it signs. */
export interface Authority {
  secret: string;
  bundle: string;
  validity: Validity;
  targets: readonly CertificateTarget[];
  /** Each CA signs the next, and the targets present that, for peers that still go by an earlier bundle. */
  crossSigned?: boolean;
}

export interface CertificateSyncOptions {
  namespace: string;
  authorities: readonly Authority[];
  labels: StringMap;
  /** Holds the validity that a certificate was issued under. A change reissues it. */
  configAnnotation: string;
  renewal?: RenewalRequest;
  /** The components that hand the bundles on. They are written before any certificate that depends on a new CA. */
  trustedBy?: readonly string[];
  /** As {@link Component.owner}. */
  owner?: KubeObject | null | undefined;
}

export interface CertificateSync {
  /** For each authority: its signer, then its bundle (named as the ConfigMap is), then its targets. */
  components: Component[];
  /** The PEM text of each bundle, by name. Whatever holds one `needs` the component of that name. Empty in `render`. */
  bundles: Readonly<Record<string, string>>;
}

export const BUNDLE_KEY = 'ca-bundle.crt';
const ENFORCED = { Secret: { mutable: false }, ConfigMap: { mutable: false } };

type Context = CertificateSyncOptions & { tools: ReadTools; now: number };

/** What differs between the Secret of a CA and that of a certificate that it signs. */
interface Role {
  /** `undefined` for a CA. */
  signer?: Certificate;
  fault(pair: KeyPair): string | undefined;
  issue(lifetimeMs: number): Promise<KeyPair>;
}

async function syncSecret(
  { tools, namespace, labels, configAnnotation, renewal }: Context,
  { secret: name, validity: wanted }: Authority | CertificateTarget,
  role: Role,
): Promise<KeyPairSync> {
  const live = await tools.view.owned(Secret, { name, namespace });
  const annotations = live?.metadata.annotations ?? {};
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Released programs still set it.
  const isFallback = wanted.isFallback ?? wanted.makeshift;
  const validity = (isFallback ? parseValidity(annotations[configAnnotation]) : undefined) ?? wanted;
  const described = (pair: KeyPair): Certificate =>
    live && pair === pairIn(live) ? asAnnotated(pair.certificate, annotations) : pair.certificate;
  return syncKeyPair(tools, {
    at: { name, namespace },
    live,
    renewal,
    format: {
      type: 'kubernetes.io/tls',
      read: pairIn,
      labels: () => ({ ...labels, [TYPE_LABEL]: role.signer ? 'target' : 'signer' }),
      annotations: (pair) => ({ ...annotationsOf(described(pair)), [configAnnotation]: formatValidity(validity) }),
    },
    fault(pair) {
      if (annotations[configAnnotation] !== formatValidity(validity)) return 'its lifetime settings changed';
      const misnamed = role.signer && isMisnamed(pair.certificate, annotations);
      return role.fault(pair) ?? (misnamed ? 'its annotations name another issuer or other hosts' : undefined);
    },
    dueAt: (pair) => renewalTime(described(pair), validity, role.signer),
    issue: () => role.issue(validity.lifetimeMs),
  });
}

async function syncSigner(context: Context, authority: Authority): Promise<KeyPairSync> {
  const { namespace, now } = context;
  const commonName = `${namespace}_${authority.secret}@${Math.floor(now / 1000)}`;
  const signer = await syncSecret(context, authority, {
    fault: (pair) => signerFault(pair, now),
    issue: (lifetimeMs) => issue({ commonName, isCa: true, lifetimeMs }, now),
  });
  if (!authority.crossSigned || !signer.issued || !signer.stored) return signer;
  return { ...signer, secret: crossSign(signer.secret, signer.pair, signer.stored, now) };
}

/** The bundle holds the CA, and each earlier one until it expires. */
async function syncBundle(
  { tools, namespace, labels, now }: Context,
  name: string,
  ca: Certificate,
): Promise<{ trusted: Certificate[]; component: Component }> {
  const metadata = { name, namespace, labels: { ...labels, [TYPE_LABEL]: 'ca-bundle' }, resourceVersion: '' };
  const empty = { ...typeMeta(ConfigMap), metadata };
  if (tools.mode === 'render') return { trusted: [], component: { name, objects: [empty] } };
  const live = await tools.view.owned(ConfigMap, { name, namespace });
  const trusted = bundleOf([ca, ...parseCertificates(live?.data?.[BUNDLE_KEY] ?? '')], now);
  for (const { notAfter } of trusted) tools.wakeAt(notAfter);
  metadata.resourceVersion = live?.metadata.resourceVersion ?? '';
  const data = { ...live?.data, [BUNDLE_KEY]: pemOf(trusted) };
  const notice =
    live?.data?.[BUNDLE_KEY] === data[BUNDLE_KEY]
      ? undefined
      : rewriteNotice('CABundleUpdateRequired', name, `it must hold ${trusted.length} certificates`);
  return { trusted, component: { name, objects: [{ ...empty, data }], notice } };
}

function syncTarget(
  context: Context,
  target: CertificateTarget,
  signer: KeyPairSync,
  trusted: Certificate[],
): Promise<KeyPairSync> {
  const { now } = context;
  return syncSecret(context, target, {
    signer: signer.pair.certificate,
    fault: (pair) => targetFault(pair, target, trusted, now),
    async issue(lifetimeMs) {
      const pair = await issue({ ...target, lifetimeMs }, now, signer.pair);
      // A server presents its CA too. The first cross-certificate stands for that, with the same name and key.
      const cross = crossCertificatesOf(signer.secret, signer.pair, now);
      const issuers = cross.length === 0 && target.usages?.includes('server') ? [signer.pair.certificate] : cross;
      return { ...pair, chain: pair.chain + pemOf(issuers) };
    },
  });
}

const holding = ({ secret, notice }: KeyPairSync): Component => ({
  name: secret.metadata.name,
  objects: [secret],
  notice,
});

async function syncAuthority(context: Context, authority: Authority): Promise<CertificateSync> {
  const signer = await syncSigner(context, authority);
  const { trusted, component } = await syncBundle(context, authority.bundle, signer.pair.certificate);
  const targets = await Promise.all(authority.targets.map((target) => syncTarget(context, target, signer, trusted)));
  const components = [
    holding(signer),
    { ...component, needs: [authority.secret] },
    ...targets.map((target) => ({ ...holding(target), needs: [authority.bundle], after: context.trustedBy })),
  ];
  return {
    components: components.map((one) => ({ ...one, rules: ENFORCED, owner: context.owner })),
    bundles: { [authority.bundle]: pemOf(trusted) },
  };
}

/**
 * Works out what each signer, bundle and target should hold. It trusts only what it can parse and verify, and asks to
 * be woken when the next certificate is due.
 */
export async function syncCertificates(tools: ReadTools, options: CertificateSyncOptions): Promise<CertificateSync> {
  const context = { ...options, tools, now: tools.clock.now() };
  const all = await Promise.all(options.authorities.map((authority) => syncAuthority(context, authority)));
  return {
    components: all.flatMap(({ components }) => components),
    bundles: Object.fromEntries(all.flatMap(({ bundles }) => Object.entries(bundles))),
  };
}

/** The names under which a Service is reached from inside the cluster. */
export function serviceNames(service: string, namespace: string): string[] {
  return [service, `${service}.${namespace}`, `${service}.${namespace}.svc`];
}
