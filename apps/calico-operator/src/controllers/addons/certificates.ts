/** An add-on's key pair and bundle, and the restart of its pods when they change. */
import { Deployment, parseCertificates, Secret } from '@operators/core';
import type { Component, KubeObject, ReadPass, ReadTools, StringMap } from '@operators/core';
import type { CertificateManagement } from '../../api/installation.ts';
import { type Authority, syncAuthority } from '../../common/certificates/authority.ts';
import { type Bundle, bundleFor, type Trusted, trustedFor } from '../../common/certificates/bundle.ts';
import { type Pair, type PairRequest, syncPair } from '../../common/certificates/pairs.ts';
import { renewal } from '../../common/certificates/renewal.ts';
import { pairHash, SIGNER, textsOf } from '../../common/certificates/secret.ts';
import { POLICY } from '../../common/policy.ts';
import { inSystem, SYSTEM } from '../../names.ts';
import type { Addon, Inputs } from './addon.ts';
import { clusterDomain } from './domain.ts';
import { serviceHost } from './render/parts.ts';

/** The names are in the Go operator's order, which differs between a request to a signer and its own certificates. */
function requestOf({ pair: { name, service, aliases = [] } }: Addon, domain: string, signed = false): PairRequest {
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

export async function syncCertificates(
  pass: ReadPass,
  addon: Addon,
  domain: string,
  management: CertificateManagement | undefined,
): Promise<{ pair: Pair; bundle: Bundle }> {
  const authority = await syncAuthority(pass, { management, mayIssue: false });
  const peers = await Promise.all((addon.peers ?? []).map((name) => peerTrust(pass, authority, name)));
  const request = requestOf(addon, domain, management !== undefined);
  const pair = await syncPair(pass, authority, request);
  const trusted = [...trustedFor(pass.namespace, authority, [pair]), ...peers.flat()];
  return {
    pair: addon.pair.hashedInSystem ? withSystemHash(pair) : pair,
    bundle: bundleFor(`${addon.workload}-ca-bundle`, trusted),
  };
}

/** Keeps the pair of a running add-on fresh while nothing else may change. */
export async function renewals(pass: ReadPass, addon: Addon): Promise<Component[]> {
  if (!(await pass.view.owned(Deployment, inSystem(addon.workload)))) return [];
  const request = requestOf(addon, await clusterDomain(pass, addon));
  return renewal(pass, request, { type: Deployment, name: addon.workload });
}

/**
 * Makes the pods restart when a certificate changes. The Go operator's templates for Goldmane and Whisker do not
 * provide for that, and a restart loses the flow logs. So a Deployment that is taken over bears the hashes itself,
 * and its template gets them with the first change.
 */
export function restarting(wanted: Deployment, { pair, bundle, live }: Inputs): Deployment {
  if (!wanted.spec) return wanted;
  const hashes = { ...bundle.annotations, ...pairHash(pair, pair.chain) };
  const noted = live?.metadata.annotations ?? {};
  const inTemplate = live?.spec?.template.metadata?.annotations ?? {};
  const ours = POLICY.recordAnnotation in noted;
  const due = Object.entries(hashes).some(
    ([key, hash]) => key in inTemplate || ((ours || key in noted) && noted[key] !== hash),
  );
  if (live && !due && !pair.renewed) return annotated(wanted, hashes);
  const { template } = wanted.spec;
  const metadata = { ...template.metadata, annotations: { ...template.metadata?.annotations, ...hashes } };
  return annotated({ ...wanted, spec: { ...wanted.spec, template: { ...template, metadata } } }, hashes);
}
