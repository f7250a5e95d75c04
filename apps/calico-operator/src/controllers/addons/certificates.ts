/** An add-on's key pair and bundle, and the restart of its pods when they change. */
import { Deployment, OperatorError, parseCertificates, Secret } from '@operators/core';
import type { Component, KubeObject, ReadPass, ReadTools, StringMap } from '@operators/core';
import { type Authority, syncAuthority } from '../../common/certificates/authority.ts';
import { bundleFor, type Trusted, trustedFor } from '../../common/certificates/bundle.ts';
import { type Pair, type PairRequest, syncPair } from '../../common/certificates/pairs.ts';
import { renewal, restartOf } from '../../common/certificates/renewal.ts';
import { pairHash, SIGNER, textsOf } from '../../common/certificates/secret.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { POLICY } from '../../common/policy.ts';
import { inSystem, SYSTEM } from '../../names.ts';
import type { Form, Inputs, PairSpec } from './addon.ts';
import { clusterDomain } from './domain.ts';
import { serviceHost } from './render/parts.ts';

/** The names are in the Go operator's order, which differs between a request to a signer and its own certificates. */
function requestOf({ name, service, aliases = [] }: PairSpec, domain: string, signed = false): PairRequest {
  const names = [`${service}.${SYSTEM}`, `${service}.${SYSTEM}.svc`, serviceHost(service, domain)];
  const [first, ...rest] = aliases;
  return {
    name,
    dnsNames: signed || first === undefined ? [service, ...names, ...aliases] : [first, service, ...names, ...rest],
  };
}

/** A peer's certificate if it is a user's own, else the signer's if pods ask for theirs. The CA vouches for any other. */
async function peerTrust({ view, namespace }: ReadTools, authority: Authority, name: string): Promise<Trusted[]> {
  const { chain = '' } = textsOf(await view.get(Secret, { name, namespace }));
  const [certificate] = parseCertificates(chain);
  if (certificate && !certificate.issuerCommonName.startsWith(SIGNER)) return [{ name, namespace, pem: chain }];
  return authority.management ? [{ name, namespace, pem: authority.pem }] : [];
}

function annotated<T extends KubeObject>(object: T, annotations: StringMap): T {
  const { metadata } = object;
  return { ...object, metadata: { ...metadata, annotations: { ...metadata.annotations, ...annotations } } };
}

function withSystemHash(pair: Pair): Pair {
  const hash = pairHash(inSystem(pair.name), pair.chain);
  const components = pair.components.map((component) => ({
    ...component,
    objects: component.objects?.map((secret) => annotated(secret, hash)),
  }));
  return { ...pair, components };
}

function unlessUnusable(error: unknown): undefined {
  if (!(error instanceof OperatorError) || error.reason !== 'CertificateError') throw error;
  return undefined;
}

export async function syncCertificates(
  pass: ReadPass,
  form: Form,
  domain: string,
  { spec: { certificateManagement: management }, release }: ResolvedInstallation,
): Promise<Pick<Inputs, 'pair' | 'morePairs' | 'idleComponents' | 'bundle'>> {
  const authority = await syncAuthority(pass, { management, mayIssue: false });
  const peers = await Promise.all((form.peers ?? []).map((name) => peerTrust(pass, authority, name)));
  const sync = async (spec: PairSpec): Promise<Pair> => {
    const pair = await syncPair(pass, authority, requestOf(spec, domain, management !== undefined));
    return spec.hashedInSystem ? withSystemHash(pair) : pair;
  };
  const more = form.morePairs?.filter((spec) => spec.isIn(release.line)) ?? [];
  const [pair, morePairs] = await Promise.all([sync(form.pair), Promise.all(more.map(sync))]);
  // A user's pair that has expired does no harm there.
  const idle = form.idlePair && (await sync(form.idlePair).catch(unlessUnusable));
  const trusted = [...trustedFor(pass.namespace, authority, [pair]), ...peers.flat()];
  return {
    pair,
    morePairs,
    idleComponents: idle?.components ?? [],
    bundle: bundleFor(`${form.workload}-ca-bundle`, trusted),
  };
}

/** Keeps the pairs of a running add-on fresh while nothing else may change. */
export async function renewals(pass: ReadPass, form: Form): Promise<Component[]> {
  const live = await pass.view.owned(Deployment, inSystem(form.workload));
  if (!live) return [];
  const volumes = live.spec?.template.spec?.volumes ?? [];
  const mounted = form.morePairs?.filter(({ name }) => volumes.some((volume) => volume.name === name)) ?? [];
  const domain = await clusterDomain(pass, form);
  const components: Component[] = [];
  for (const spec of [form.pair, ...mounted]) {
    const request = requestOf(spec, domain);
    // The restarts edit one Deployment, so they take turns.
    const after = components.map(({ name }) => name);
    const own = await renewal(pass, request, { type: Deployment, name: form.workload });
    components.push(...own.map((one) => (one.name === restartOf(request) ? { ...one, after } : one)));
  }
  return [...components, ...((await form.whenBlocked?.(pass)) ?? [])];
}

const hashesOf = (pairs: readonly Pair[]): StringMap =>
  Object.fromEntries(pairs.flatMap((pair) => Object.entries(pairHash(pair, pair.chain))));

/**
 * Makes the pods restart when a certificate changes. The Go operator's templates for Goldmane, Whisker and the
 * webhooks do not provide for that, and a restart loses the flow logs. So a Deployment that is taken over bears the hashes itself,
 * and its template gets them with the first change.
 */
export function restarting(wanted: Deployment, inputs: Inputs, mountsBundle: boolean): Deployment {
  const { bundle, live } = inputs;
  const pairs = [inputs.pair, ...inputs.morePairs];
  if (!wanted.spec) return wanted;
  const hashes = { ...(mountsBundle && bundle.annotations), ...hashesOf(pairs) };
  const noted = live?.metadata.annotations ?? {};
  const inTemplate = live?.spec?.template.metadata?.annotations ?? {};
  const ours = POLICY.recordAnnotation in noted;
  const due = Object.entries(hashes).some(
    ([key, hash]) => key in inTemplate || ((ours || key in noted) && noted[key] !== hash),
  );
  if (live && !due && !pairs.some(({ renewed }) => renewed)) return annotated(wanted, hashes);
  const { template } = wanted.spec;
  const metadata = { ...template.metadata, annotations: { ...template.metadata?.annotations, ...hashes } };
  return annotated({ ...wanted, spec: { ...wanted.spec, template: { ...template, metadata } } }, hashes);
}
