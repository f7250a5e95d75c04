/** The webhook that swaps images as pods are created, so the operators and what they deploy stay as they are. */
import { issue, restrictedContainer } from '@operators/core';
import type { KubeObject } from '@operators/testing';

const NAME = 'operand-stand-in';

export async function standInManifests(image: string, namespaces: readonly string[]): Promise<KubeObject[]> {
  const lifetimeMs = 24 * 3_600_000;
  const host = `${NAME}.${NAME}.svc`;
  // An hour back, in case the cluster's clock is behind.
  const from = Date.now() - 3_600_000;
  const ca = await issue({ commonName: NAME, isCa: true, lifetimeMs }, from);
  const pair = await issue({ commonName: host, dnsNames: [host], usages: ['server'], lifetimeMs }, from, ca);
  const metadata = { name: NAME, namespace: NAME };
  const labels = { app: NAME };
  const container = {
    name: NAME,
    image,
    args: ['substitute', '/tls', image],
    volumeMounts: [{ name: 'tls', mountPath: '/tls' }],
    readinessProbe: { tcpSocket: { port: 8443 }, periodSeconds: 1 },
    securityContext: restrictedContainer(),
  };
  const pod = { containers: [container], volumes: [{ name: 'tls', secret: { secretName: NAME } }] };
  const webhook = {
    name: `${NAME}.operators.test`,
    clientConfig: { service: metadata, caBundle: Buffer.from(ca.chain).toString('base64') },
    rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] }],
    namespaceSelector: {
      matchExpressions: [{ key: 'kubernetes.io/metadata.name', operator: 'In', values: namespaces }],
    },
    // A real Calico pod must never get through: the kubelet makes its host paths even if the image is missing.
    failurePolicy: 'Fail',
    sideEffects: 'None',
    admissionReviewVersions: ['v1'],
  };
  return [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: NAME } },
    { apiVersion: 'v1', kind: 'Secret', metadata, stringData: { 'tls.crt': pair.chain, 'tls.key': pair.key } },
    {
      apiVersion: 'v1',
      kind: 'Service',
      metadata,
      spec: { selector: labels, ports: [{ port: 443, targetPort: 8443 }] },
    },
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata,
      spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } },
    },
    {
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'MutatingWebhookConfiguration',
      metadata: { name: NAME },
      webhooks: [webhook],
    },
  ];
}
