import * as z from 'zod';
import type { Component } from '../apply/component.ts';
import type { PassTools } from '../apply/pass.ts';
import { field, parseJson } from '../object/json.ts';
import { ConfigMap, Secret } from '../object/kinds.ts';
import { secretData, secretText, timestamp, typeMeta } from '../object/meta.ts';
import type { KubeObject, ObjectMeta, StringMap } from '../object/types.ts';
import { formatDuration, parseDuration } from '../object/units.ts';
import type { Notice } from '../telemetry/events.ts';
import { crossCertificatesOf, crossSign } from './cross-sign.ts';
import { type CertificateRequest, issue } from './issue.ts';
import { bundleOf, type Certificate, type KeyPair, pairIn, parseCertificates } from './pem.ts';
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
  /** Each certificate is issued anew, once, whenever `token` takes a new value. `annotation` remembers it. */
  renewal?: { annotation: string; token: string | undefined };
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
const CROSS_KEY = 'cross-signed.crt';
const TYPE_LABEL = 'auth.openshift.io/managed-certificate-type';
const FACT = 'auth.openshift.io/certificate-';
const ENFORCED = { Secret: { mutable: false }, ConfigMap: { mutable: false } };

const configText = ({ lifetimeMs, refreshMs }: Validity): string =>
  JSON.stringify({ lifetime: formatDuration(lifetimeMs), refresh: formatDuration(refreshMs) });

function configIn(text: string | undefined): Validity | undefined {
  const [lifetimeMs, refreshMs] = ['lifetime', 'refresh'].map((key) =>
    parseDuration(String(field(parseJson(text), key))),
  );
  return lifetimeMs && refreshMs ? { lifetimeMs, refreshMs } : undefined;
}

const rfc3339 = z.iso.datetime({ offset: true });

/**
 * The certificate with the times that its Secret's annotations give, where those are earlier. library-go goes by the
 * annotations, so its users edit them to force a renewal. A time that is missing or unreadable counts as long past.
 */
function asAnnotated(certificate: Certificate, annotations: StringMap = {}): Certificate {
  const earlier = (fact: string, actual: number): number => {
    const text = rfc3339.safeParse(annotations[FACT + fact]).data;
    return text ? Math.min(actual, Date.parse(text)) : -Infinity;
  };
  const [notBefore, notAfter] = [
    earlier('not-before', certificate.notBefore),
    earlier('not-after', certificate.notAfter),
  ];
  return Number.isFinite(notBefore + notAfter)
    ? { ...certificate, notBefore, notAfter }
    : { ...certificate, notBefore: 0, notAfter: 0 };
}

interface Slot {
  name: string;
  role: 'signer' | 'target';
  validity: Validity;
  fault(pair: KeyPair | undefined): string | undefined;
  issue(validity: Validity): Promise<KeyPair>;
  signer?: Certificate;
}

class Sync {
  readonly #tools: PassTools;
  readonly #options: CertificateSyncOptions;
  readonly #now: number;

  constructor(tools: PassTools, options: CertificateSyncOptions) {
    this.#tools = tools;
    this.#options = options;
    this.#now = tools.clock.now();
  }

  async authority(authority: Authority): Promise<{ components: Component[]; pem: string }> {
    if (this.#tools.mode === 'render') return { components: this.#placeholders(authority), pem: '' };
    const { namespace } = this.#options;
    const { secret: name, validity } = authority;
    const now = this.#now;
    const signer = await this.#secret({
      name,
      role: 'signer',
      validity,
      fault: (pair) => signerFault(pair, now),
      issue: ({ lifetimeMs }) =>
        issue({ commonName: `${namespace}_${name}@${Math.floor(now / 1000)}`, isCa: true, lifetimeMs }, now),
    });

    if (authority.crossSigned && signer.stored && signer.stored !== signer.pair) {
      const pem = crossSign(signer.pair, signer.stored, secretText(signer.object, CROSS_KEY), now);
      signer.object.data = { ...signer.object.data, ...secretData({ [CROSS_KEY]: pem }) };
    }
    const cross = crossCertificatesOf(signer.pair, secretText(signer.object, CROSS_KEY), now);

    const live = await this.#tools.view.owned(ConfigMap, { name: authority.bundle, namespace });
    const held = parseCertificates(live?.data?.[BUNDLE_KEY] ?? '');
    const trusted = bundleOf([signer.pair.certificate, ...held], now);
    const pem = trusted.map((certificate) => certificate.pem).join('');
    for (const { notAfter } of trusted) this.#tools.wakeAt(notAfter);
    const bundle = {
      ...typeMeta(ConfigMap),
      metadata: this.#metadata(authority.bundle, 'ca-bundle', live),
      data: { ...live?.data, [BUNDLE_KEY]: pem },
    };
    if (live && live.data?.[BUNDLE_KEY] !== pem)
      this.#tell(live, 'CABundleUpdateRequired', `it must hold ${trusted.length} certificates`);

    const targets = await Promise.all(
      authority.targets.map((target) => this.#target(target, signer.pair, trusted, cross)),
    );
    return { components: this.#components(authority, signer.object, bundle, targets), pem };
  }

  async #target(
    target: CertificateTarget,
    signer: KeyPair,
    trusted: readonly Certificate[],
    cross: readonly Certificate[],
  ): Promise<Secret> {
    const { secret: name, validity } = target;
    const { object } = await this.#secret({
      name,
      role: 'target',
      validity,
      signer: signer.certificate,
      fault: (pair) => targetFault(pair, target, trusted, this.#now),
      issue: async ({ lifetimeMs }) => {
        const pair = await issue({ ...target, lifetimeMs }, this.#now, signer);
        const issuers = cross.length === 0 && target.usages?.includes('server') ? [signer.certificate] : cross;
        return { ...pair, chain: pair.chain + issuers.map(({ pem }) => pem).join('') };
      },
    });
    return object;
  }

  /** The Secret as it should be: with the pair that it holds if that will do, else with a new one. */
  async #secret(asked: Slot): Promise<{ object: Secret; pair: KeyPair; stored: KeyPair | undefined }> {
    const { namespace, configAnnotation, renewal } = this.#options;
    const live = await this.#tools.view.owned(Secret, { name: asked.name, namespace });
    const kept = asked.validity.makeshift ? configIn(live?.metadata.annotations?.[configAnnotation]) : undefined;
    const slot = { ...asked, validity: kept ?? asked.validity };
    const stored = live && pairIn(live);
    const annotated = stored && asAnnotated(stored.certificate, live.metadata.annotations);
    const cause = slot.fault(stored) ?? (annotated && this.#dueBecause(slot, annotated, live.metadata.annotations));
    const pair = stored && cause === undefined ? stored : await slot.issue(slot.validity);
    if (live && cause !== undefined)
      this.#tell(live, slot.role === 'signer' ? 'SignerUpdateRequired' : 'TargetUpdateRequired', cause);

    const certificate = annotated && pair === stored ? annotated : pair.certificate;
    const { notBefore, notAfter, issuerCommonName, dnsNames } = certificate;
    this.#tools.wakeAt(renewalTime(certificate, slot.validity, slot.signer));
    this.#tools.metrics.certificateExpiry.set(
      { namespace, secret: slot.name },
      (stored ?? pair).certificate.notAfter / 1000,
    );
    const annotations = {
      [`${FACT}not-before`]: timestamp(notBefore),
      [`${FACT}not-after`]: timestamp(notAfter),
      [`${FACT}issuer`]: issuerCommonName,
      ...(dnsNames.length > 0 && { [`${FACT}hostnames`]: dnsNames.toSorted().join(',') }),
      [configAnnotation]: configText(slot.validity),
      ...(renewal?.token && { [renewal.annotation]: renewal.token }),
    };
    const metadata = { ...this.#metadata(slot.name, slot.role, live), annotations };
    const data =
      live && pair === stored
        ? live.data
        : { ...live?.data, ...secretData({ 'tls.crt': pair.chain, 'tls.key': pair.key }) };
    return { pair, stored, object: { ...typeMeta(Secret), metadata, type: 'kubernetes.io/tls', data } };
  }

  #dueBecause({ validity, signer }: Slot, certificate: Certificate, annotations: StringMap = {}): string | undefined {
    const { configAnnotation, renewal } = this.#options;
    if (this.#now >= renewalTime(certificate, validity, signer)) return 'it is due for renewal';
    const named =
      annotations[`${FACT}issuer`] === certificate.issuerCommonName &&
      (annotations[`${FACT}hostnames`] ?? '') === certificate.dnsNames.toSorted().join(',');
    if (signer && !named) return 'its annotations name another issuer or other hosts';
    if (annotations[configAnnotation] !== configText(validity)) return 'its lifetime settings changed';
    return renewal?.token && annotations[renewal.annotation] !== renewal.token ? 'renewal was requested' : undefined;
  }

  #metadata(name: string, role: string, live?: KubeObject): ObjectMeta {
    const { namespace, labels } = this.#options;
    return {
      name,
      namespace,
      labels: { ...labels, [TYPE_LABEL]: role },
      resourceVersion: live?.metadata.resourceVersion ?? '',
    };
  }

  #placeholders(authority: Authority): Component[] {
    const secret = (name: string, role: string): Secret => ({
      ...typeMeta(Secret),
      metadata: this.#metadata(name, role),
      type: 'kubernetes.io/tls',
      data: { 'tls.crt': '', 'tls.key': '' },
    });
    const bundle = { ...typeMeta(ConfigMap), metadata: this.#metadata(authority.bundle, 'ca-bundle') };
    return this.#components(
      authority,
      secret(authority.secret, 'signer'),
      bundle,
      authority.targets.map((target) => secret(target.secret, 'target')),
    );
  }

  #components({ secret, bundle: name }: Authority, signer: Secret, bundle: ConfigMap, targets: Secret[]): Component[] {
    const { owner, trustedBy } = this.#options;
    const shared = { rules: ENFORCED, owner };
    return [
      { ...shared, name: secret, objects: [signer] },
      { ...shared, name, objects: [bundle], needs: [secret] },
      ...targets.map((target) => ({
        ...shared,
        name: target.metadata.name,
        objects: [target],
        needs: [name],
        after: trustedBy,
      })),
    ];
  }

  #tell(about: KubeObject, reason: Notice['reason'], cause: string): void {
    this.#tools.events.emit(about, {
      type: 'Normal',
      reason,
      message: `${about.metadata.name} is being rewritten: ${cause}`,
    });
  }
}

/**
 * Works out what each signer, bundle and target should hold, in the format of OpenShift's library-go. It trusts
 * only what it can parse and verify, and asks to be woken when the next certificate is due.
 */
export async function syncCertificates(tools: PassTools, options: CertificateSyncOptions): Promise<CertificateSync> {
  const sync = new Sync(tools, options);
  const all = await Promise.all(
    options.authorities.map(async (authority) => ({ name: authority.bundle, ...(await sync.authority(authority)) })),
  );
  return {
    components: all.flatMap(({ components }) => components),
    bundles: Object.fromEntries(all.map(({ name, pem }) => [name, pem])),
  };
}

/** The names under which a Service is reached from inside the cluster. */
export function serviceNames(service: string, namespace: string): string[] {
  return [service, `${service}.${namespace}`, `${service}.${namespace}.svc`];
}
