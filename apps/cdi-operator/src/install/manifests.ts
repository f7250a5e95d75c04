import { Deployment, envVars, Namespace, operatorContainer, typeMeta } from '@operators/core';
import type { KubeObject, ManifestOptions } from '@operators/core';
import { cdiCrd } from '../api/cdi.ts';
import { CLUSTER_SERVICES_ACCESS, COMPONENT, OPERATOR, PREFIX, SCRAPED } from '../names.ts';
import { CDI_VERSION, OPERAND_IMAGES } from '../release.ts';
import { networkPolicies } from './network-policies.ts';
import { operatorRbac } from './rbac.ts';

export const METRICS_PORT = 8443;
export const HEALTH_PORT = 8444;

const ENVIRONMENT = {
  DEPLOY_CLUSTER_RESOURCES: 'true',
  OPERATOR_VERSION: CDI_VERSION,
  ...OPERAND_IMAGES,
  VERBOSITY: '1',
  PULL_POLICY: 'IfNotPresent',
  MONITORING_NAMESPACE: '',
};

function deployment({ namespace, image }: ManifestOptions): Deployment {
  const matchLabels = { name: OPERATOR, [PREFIX]: '' };
  const labels = { ...matchLabels, ...SCRAPED, ...CLUSTER_SERVICES_ACCESS, [COMPONENT]: OPERATOR };
  const container = {
    name: OPERATOR,
    image,
    imagePullPolicy: 'IfNotPresent',
    env: envVars(ENVIRONMENT),
    ports: [
      { name: 'metrics', containerPort: METRICS_PORT, protocol: 'TCP' },
      { name: 'health', containerPort: HEALTH_PORT, protocol: 'TCP' },
    ],
    ...operatorContainer('health', '/healthz'),
  };
  return {
    ...typeMeta(Deployment),
    metadata: { name: OPERATOR, namespace, labels },
    spec: {
      replicas: 1,
      selector: { matchLabels },
      template: {
        metadata: { labels, annotations: { 'openshift.io/required-scc': 'restricted-v2' } },
        spec: {
          serviceAccountName: OPERATOR,
          nodeSelector: { 'kubernetes.io/os': 'linux' },
          securityContext: { runAsNonRoot: true },
          containers: [container],
        },
      },
    },
  };
}

export function manifests(options: ManifestOptions): KubeObject[] {
  const { namespace, flags } = options;
  return [
    { ...typeMeta(Namespace), metadata: { name: namespace, labels: { [COMPONENT]: '' } } },
    cdiCrd(),
    ...operatorRbac(namespace),
    deployment(options),
    ...(flags?.['network-policies'] ? networkPolicies(namespace) : []),
  ];
}
