import { CDI, cdiSchema } from '@operators/apis';
import {
  AGE_COLUMN,
  conditionColumn,
  type CustomResourceDefinition,
  Deployment,
  generateCrd,
  type KubeObject,
  type ManifestOptions,
  Namespace,
  operatorContainer,
  type PrinterColumn,
  typeMeta,
} from '@operators/core';
import { CDI_VERSION, CLUSTER_SERVICES_ACCESS, COMPONENT, OPERATOR, PREFIX, SCRAPED } from '../names.ts';
import { ALPHA } from '../controllers/cdi/stored-versions.ts';
import { networkPolicies } from './network-policies.ts';
import { operatorRbac } from './rbac.ts';

export const METRICS_PORT = 8443;
export const HEALTH_PORT = 8444;

const operand = (name: string): string => `quay.io/kubevirt/cdi-${name}:${CDI_VERSION}`;

const ENVIRONMENT = {
  DEPLOY_CLUSTER_RESOURCES: 'true',
  OPERATOR_VERSION: CDI_VERSION,
  CONTROLLER_IMAGE: operand('controller'),
  IMPORTER_IMAGE: operand('importer'),
  CLONER_IMAGE: operand('cloner'),
  OVIRT_POPULATOR_IMAGE: operand('importer'),
  APISERVER_IMAGE: operand('apiserver'),
  UPLOAD_SERVER_IMAGE: operand('uploadserver'),
  UPLOAD_PROXY_IMAGE: operand('uploadproxy'),
  VERBOSITY: '1',
  PULL_POLICY: 'IfNotPresent',
  MONITORING_NAMESPACE: '',
};

/** It has no status subresource, because the Go operator, which one may go back to, writes status with the object. */
function cdiCrd(): CustomResourceDefinition {
  const columns: PrinterColumn[] = [
    AGE_COLUMN,
    { name: 'Phase', type: 'string', jsonPath: '.status.phase' },
    { name: 'Version', type: 'string', jsonPath: '.status.observedVersion' },
    conditionColumn('Available'),
    conditionColumn('Degraded'),
    conditionColumn('Degraded', 'message', 'Problem'),
  ];
  const version = { schema: cdiSchema, columns };
  return generateCrd({ type: CDI, shortNames: ['cdi', 'cdis'], versions: [{ ...version, name: ALPHA }, version] });
}

function deployment({ namespace, image }: ManifestOptions): Deployment {
  const matchLabels = { name: OPERATOR, [PREFIX]: '' };
  const labels = { ...matchLabels, ...SCRAPED, ...CLUSTER_SERVICES_ACCESS, [COMPONENT]: OPERATOR };
  const container = {
    name: OPERATOR,
    image,
    imagePullPolicy: 'IfNotPresent',
    env: Object.entries(ENVIRONMENT).map(([name, value]) => ({ name, value })),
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
