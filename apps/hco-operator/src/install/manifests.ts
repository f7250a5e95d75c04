import { Deployment, envVars, Namespace, operatorContainer, Service, typeMeta } from '@operators/core';
import type { Container, KubeObject, ManifestOptions } from '@operators/core';
import { hyperConvergedCrd } from '../api/crd.ts';
import { fromField } from '../controllers/hyperconverged/render/parts.ts';
import { HEALTH_PORT, METRICS_PORT, OPERATOR, PART_OF, WEBHOOK, WEBHOOK_PORT } from '../names.ts';
import { OPERAND_ENVIRONMENT, RELEASE } from '../release.ts';
import {
  conversionVia,
  CONVERT_PATH,
  registrations,
  serviceOf,
  shippedClientConfig,
} from '../webhook/registrations.ts';
import { operatorRbac } from './rbac.ts';

function deployment(
  name: string,
  { namespace, image }: ManifestOptions,
  own: Pick<Container, 'args' | 'ports'>,
): Deployment {
  const labels = {
    name,
    'app.kubernetes.io/component': 'deployment',
    'app.kubernetes.io/part-of': PART_OF,
    'app.kubernetes.io/version': RELEASE,
  };
  // The webhook renders the operands too, and must come to the same result.
  const variables = { OPERATOR_NAME: name, ...OPERAND_ENVIRONMENT };
  const container: Container = {
    name,
    image,
    imagePullPolicy: 'IfNotPresent',
    args: own.args,
    env: [
      fromField('POD_NAME', 'metadata.name'),
      fromField('OPERATOR_NAMESPACE', 'metadata.namespace'),
      ...envVars(variables),
    ],
    ports: [...(own.ports ?? []), { name: 'metrics', containerPort: METRICS_PORT, protocol: 'TCP' }],
    ...operatorContainer(HEALTH_PORT, '/livez'),
  };
  return {
    ...typeMeta(Deployment),
    metadata: { name, namespace, labels },
    spec: {
      replicas: 1,
      selector: { matchLabels: { name } },
      template: {
        metadata: { labels, annotations: { 'openshift.io/required-scc': 'restricted-v2' } },
        spec: {
          serviceAccountName: OPERATOR,
          priorityClassName: 'system-cluster-critical',
          nodeSelector: { 'kubernetes.io/os': 'linux' },
          securityContext: { runAsNonRoot: true },
          containers: [container],
        },
      },
    },
  };
}

export function manifests(options: ManifestOptions): KubeObject[] {
  const { namespace } = options;
  const crd = hyperConvergedCrd();
  return [
    { ...typeMeta(Namespace), metadata: { name: namespace } },
    // Without a conversion, the API server would serve `v1` by dropping every field that has moved.
    { ...crd, spec: { ...crd.spec, conversion: conversionVia(shippedClientConfig(namespace, CONVERT_PATH)) } },
    ...operatorRbac(namespace),
    deployment(OPERATOR, options, {}),
    deployment(WEBHOOK, options, {
      args: ['webhook'],
      ports: [{ name: 'webhook', containerPort: WEBHOOK_PORT, protocol: 'TCP' }],
    }),
    {
      ...typeMeta(Service),
      metadata: { name: serviceOf(WEBHOOK), namespace },
      spec: {
        selector: { name: WEBHOOK },
        ports: [{ name: String(WEBHOOK_PORT), port: WEBHOOK_PORT, targetPort: WEBHOOK_PORT, protocol: 'TCP' }],
      },
    },
    ...registrations(namespace),
  ];
}
