/**
 * The pod is Ready only while a call from the API server would get through its TLS handshake. This is judged from live
 * objects, so it holds on a standby too. The writes that it waits for need the lease, and never a Ready pod.
 */
import {
  crdName,
  CustomResourceDefinition,
  follow,
  isIssuedBy,
  MutatingWebhookConfiguration,
  parseCertificates,
  ValidatingWebhookConfiguration,
} from '@operators/core';
import type { Certificate, Runtime, View } from '@operators/core';
import { HyperConverged } from '../api/v1beta1.ts';
import { type ClientConfig, MUTATING, VALIDATING } from './registrations.ts';
import type { Serving } from './trust.ts';

/** One of the places that tell the API server how to call us. */
interface Registration {
  name: string;
  clientConfig: ClientConfig | undefined;
}

/**
 * A webhook configuration that is missing calls nobody. OLM names its own, and creates them with their CA.
 * The issuer of a mounted certificate may never fill in the CRD, and an unready pod would then stop admission too.
 */
async function readRegistrations(view: View, { mounted }: Serving): Promise<Registration[]> {
  const configurations = await Promise.all([
    view.get(ValidatingWebhookConfiguration, { name: VALIDATING }),
    view.get(MutatingWebhookConfiguration, { name: MUTATING }),
  ]);
  const hooks = configurations.flatMap((configuration) => configuration?.webhooks ?? []);
  const admission = hooks.map(({ name, clientConfig }) => ({ name: `webhook ${name}`, clientConfig }));
  if (mounted) return admission;
  const name = crdName(HyperConverged);
  const conversion = (await view.get(CustomResourceDefinition, { name }))?.spec.conversion;
  return [...admission, { name: `the conversion of CRD ${name}`, clientConfig: conversion?.webhook?.clientConfig }];
}

/** Whether the chain leads, signature by signature, from its first certificate to one of the roots. */
function leadsTo(roots: readonly Certificate[], [first, ...rest]: readonly Certificate[]): boolean {
  if (!first) return false;
  if (roots.some((root) => root.pem === first.pem || isIssuedBy(first, root))) return true;
  return rest.some((next, index) => isIssuedBy(first, next) && leadsTo(roots, [next, ...rest.toSpliced(index, 1)]));
}

/** Why the API server cannot call a server that presents this chain, at `url` if that stands in for the Service. */
export function handshakeObstacles(
  chain: string | undefined,
  registrations: readonly Registration[],
  { url, now }: { url: URL | undefined; now: number },
): string[] {
  const isCurrent = ({ notAfter }: Certificate): boolean => now < notAfter;
  const served = parseCertificates(chain ?? '');
  if (!served[0]) return ['there is no certificate yet; the holder of the lease issues it'];
  if (!isCurrent(served[0])) return ['the certificate has expired'];
  return registrations.flatMap(({ name, clientConfig }) => {
    if (!clientConfig || (url && !clientConfig.url?.startsWith(url.href)))
      return [`${name} is not aimed at this process yet; the holder of the lease does that`];
    const roots = parseCertificates(Buffer.from(clientConfig.caBundle ?? '', 'base64').toString());
    return leadsTo(roots.filter(isCurrent), served.filter(isCurrent))
      ? []
      : [`${name} has no caBundle that trusts the certificate`];
  });
}

/** `served` gives the certificate chain that the server presents now. */
export function requireTrust(runtime: Runtime<unknown>, served: () => string | undefined, serving: Serving): void {
  let registrations: Registration[] | undefined;
  follow(runtime, async (view) => {
    registrations = await readRegistrations(view, serving);
  });
  runtime.addReadinessCheck(() =>
    registrations
      ? handshakeObstacles(served(), registrations, { url: serving.url, now: runtime.clock.now() })
      : ['the webhook configurations and the CRD have not been read yet'],
  );
}
