/** How the API server is told of the webhooks. */
import { MutatingWebhookConfiguration, typeMeta, ValidatingWebhookConfiguration } from '@operators/core';
import type { CustomResourceDefinition, KubeObject } from '@operators/core';
import { HyperConverged } from '../api/v1beta1.ts';
import { accountUser, OPERATOR, WEBHOOK, WEBHOOK_PORT } from '../names.ts';

export const VALIDATING = 'validate-hco.kubevirt.io';
export const MUTATING = 'mutate-hco.kubevirt.io';
export const VERSIONS = ['v1', 'v1beta1'] as const;
export const NAMESPACE_PATH = '/mutate-ns-hco-kubevirt-io';
export const CONVERT_PATH = '/convert';

export type ClientConfig = NonNullable<ValidatingWebhookConfiguration['webhooks']>[number]['clientConfig'];

export const hookPath = (verb: 'validate' | 'mutate', version: string): string =>
  `/${verb}-hco-kubevirt-io-${version}-hyperconverged`;
export const serviceOf = (deployment: string): string => `${deployment}-service`;

/** The operator's own writes skip admission, so that it works while the webhook is down. */
export function exemption(namespace: string): { name: string; expression: string } {
  return {
    name: 'not-the-operator',
    expression: `request.userInfo.username != ${JSON.stringify(accountUser(namespace, OPERATOR))}`,
  };
}

export function conversionVia(clientConfig: ClientConfig): CustomResourceDefinition['spec']['conversion'] {
  return { strategy: 'Webhook', webhook: { conversionReviewVersions: ['v1'], clientConfig } };
}

export function shippedClientConfig(namespace: string, path: string): ClientConfig {
  return { service: { name: serviceOf(WEBHOOK), namespace, path, port: WEBHOOK_PORT } };
}

export function registrations(namespace: string): KubeObject[] {
  const hook = (name: string, path: string): object => ({
    name: `${name}.kubevirt.io`,
    admissionReviewVersions: ['v1'],
    clientConfig: shippedClientConfig(namespace, path),
    failurePolicy: 'Fail',
    sideEffects: 'None',
    timeoutSeconds: 10,
  });
  const forEachVersion = (name: string, verb: 'validate' | 'mutate', operations: string[]): object[] =>
    VERSIONS.map((version) => ({
      ...hook(version === 'v1' ? name : `${name}-${version}`, hookPath(verb, version)),
      matchConditions: [exemption(namespace)],
      matchPolicy: 'Exact',
      rules: [
        { apiGroups: ['hco.kubevirt.io'], apiVersions: [version], operations, resources: [HyperConverged.plural] },
      ],
    }));
  const namespaceGuard = {
    ...hook('mutate-ns-hco', NAMESPACE_PATH),
    objectSelector: { matchLabels: { 'kubernetes.io/metadata.name': namespace } },
    rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['DELETE'], resources: ['namespaces'] }],
  };
  const labels = { name: WEBHOOK };
  return [
    {
      ...typeMeta(ValidatingWebhookConfiguration),
      metadata: { name: VALIDATING, labels },
      webhooks: forEachVersion('validate-hco', 'validate', ['CREATE', 'UPDATE', 'DELETE']),
    },
    {
      ...typeMeta(MutatingWebhookConfiguration),
      metadata: { name: MUTATING, labels },
      webhooks: [namespaceGuard, ...forEachVersion('mutate-hyperconverged-hco', 'mutate', ['CREATE', 'UPDATE'])],
    },
  ];
}
