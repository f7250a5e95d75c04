/** A CA and a certificate of our own, for a webhook server that nobody else gives one. */
import { ConfigMap, Secret, serviceNames, syncCertificates } from '@operators/core';
import type { Component, KubeObject, ReadTools, StringMap, Target } from '@operators/core';
import { ANNOTATIONS } from '../names.ts';

const DAY = 24 * 3_600_000;

/** The names of the objects that hold them. */
export interface CertificateNames {
  signer: string;
  bundle: string;
  secret: string;
}

export function certificateNames(server: string): CertificateNames {
  return { signer: `${server}-signer`, bundle: `${server}-signer-bundle`, secret: `${server}-tls` };
}

export function certificateObjects({ signer, bundle, secret }: CertificateNames, namespace: string): Target[] {
  return [
    { type: Secret, name: signer, namespace },
    { type: ConfigMap, name: bundle, namespace },
    { type: Secret, name: secret, namespace },
  ];
}

interface Request extends CertificateNames {
  service: string;
  otherHosts?: readonly string[];
  labels: StringMap;
  /** The HyperConverged, whose annotation may ask for a renewal. */
  resource: KubeObject | undefined;
  /** The components that hand the CA to the API server. */
  trustedBy: readonly string[];
  owner?: KubeObject | null;
}

export async function servingCertificate(
  tools: ReadTools,
  { signer, bundle, secret, service, otherHosts = [], resource, ...options }: Request,
): Promise<{ components: Component[]; caBundle: string }> {
  const { namespace } = tools;
  const target = {
    secret,
    commonName: service,
    dnsNames: [...serviceNames(service, namespace), ...otherHosts],
    usages: ['server'] as const,
    validity: { lifetimeMs: 90 * DAY, refreshMs: 45 * DAY },
  };
  const { components, bundles } = await syncCertificates(tools, {
    ...options,
    namespace,
    authorities: [
      {
        secret: signer,
        bundle,
        validity: { lifetimeMs: 730 * DAY, refreshMs: 365 * DAY },
        targets: [target],
        // A new certificate is served at once, perhaps before every API server has heard of its CA.
        crossSigned: true,
      },
    ],
    configAnnotation: 'hco.kubevirt.io/certConfig',
    renewal: {
      annotation: ANNOTATIONS.renewCertificates,
      token: resource?.metadata.annotations?.[ANNOTATIONS.renewCertificates],
    },
  });
  return { components, caBundle: Buffer.from(bundles[bundle] ?? '').toString('base64') };
}
