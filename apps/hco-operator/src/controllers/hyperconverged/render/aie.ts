/** Accelerated infrastructure: a webhook that picks a launcher image for each VM, and the IOMMUFD device plugin. */
import {
  allow,
  DaemonSet,
  Deployment,
  hostPathVolume,
  MutatingWebhookConfiguration,
  OperatorError,
  READ,
  restrictedContainer,
} from '@operators/core';
import type { Container, PolicyRule, Probe } from '@operators/core';
import { exactly } from '../../../api/operands/exact.ts';
import { certificateNames } from '../../../common/serving-certificate.ts';
import { ANNOTATIONS } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { choosesCiphers } from '../tls.ts';
import { annotated, definePart, type Operand } from './operand.ts';
import {
  account,
  clusterAccess,
  editableConfig,
  fromField,
  INJECT_CA,
  podsOf,
  privilegedConstraints,
  RUN_AS_ANY,
  service,
} from './parts.ts';

const WEBHOOK = 'kubevirt-aie-webhook';
const COMPONENT = 'aie-webhook';
const TLS_SECRET = certificateNames(WEBHOOK).secret;
const CERTS = '/tmp/k8s-webhook-server/serving-certs';
const PORTS = { https: 9443, metrics: 8443, health: 8081 };
const SERVICE_PORT = { name: 'https', port: 443, targetPort: PORTS.https, protocol: 'TCP' };
const PLUGIN = 'iommufd-device-plugin';
const SOCKETS = '/var/run/kubevirt/fd-sockets';

export const AIE_RULES: readonly PolicyRule[] = [
  allow(READ, 'kubevirt.io', 'virtualmachineinstances'),
  allow(READ, '', 'configmaps'),
];

const hasImage = ({ config }: Model): boolean => Boolean(config.AIE_WEBHOOK_IMAGE);

function webhookContainer(model: Model): Container {
  if (!hasImage(model))
    throw new OperatorError('MissingImage', `${ANNOTATIONS.aie} needs AIE_WEBHOOK_IMAGE in the operator's environment`);
  const { config, tls } = model;
  const probe = (path: string): Probe => ({
    httpGet: { path, port: PORTS.health },
    initialDelaySeconds: 5,
    periodSeconds: 10,
  });
  return exactly<Container>()({
    name: 'webhook',
    image: config.AIE_WEBHOOK_IMAGE,
    imagePullPolicy: 'IfNotPresent',
    args: [
      `--metrics-bind-address=:${PORTS.metrics}`,
      '--metrics-secure=true',
      `--webhook-cert-path=${CERTS}`,
      `--metrics-cert-path=${CERTS}`,
      `--tls-min-version=${tls.minTLSVersion}`,
      ...(choosesCiphers(tls) ? [`--tls-cipher-suites=${tls.suites.map(({ name }) => name).join(',')}`] : []),
    ],
    env: [fromField('NAMESPACE', 'metadata.namespace')],
    ports: Object.entries(PORTS).map(([name, containerPort]) => ({ name, containerPort, protocol: 'TCP' })),
    livenessProbe: probe('/healthz'),
    readinessProbe: probe('/readyz'),
    resources: { requests: { cpu: '100m', memory: '64Mi' }, limits: { cpu: '200m', memory: '128Mi' } },
    securityContext: { ...restrictedContainer(), readOnlyRootFilesystem: true },
    volumeMounts: [{ name: 'tls-cert', mountPath: CERTS, readOnly: true }],
  });
}

export const AIE_WEBHOOK = { name: WEBHOOK, component: COMPONENT } as const;
const plugin = { name: PLUGIN, component: PLUGIN };

const deployment = definePart({
  type: Deployment,
  ...AIE_WEBHOOK,
  render: (model, { labels }) => ({
    spec: {
      replicas: 1,
      selector: { matchLabels: podsOf(COMPONENT) },
      template: {
        metadata: { labels },
        spec: {
          serviceAccountName: WEBHOOK,
          containers: [webhookContainer(model)],
          volumes: [{ name: 'tls-cert', secret: { secretName: TLS_SECRET } }],
        },
      },
    },
  }),
});

const registration = definePart({
  type: MutatingWebhookConfiguration,
  ...AIE_WEBHOOK,
  when: hasImage,
  render: ({ openShift, namespace }, metadata) => ({
    metadata: { ...metadata, annotations: openShift && { [INJECT_CA]: 'true' } },
    webhooks: [
      {
        name: 'virt-launcher-mutator.kubevirt.io',
        admissionReviewVersions: ['v1'],
        clientConfig: { service: { name: WEBHOOK, namespace, path: '/mutate-pods', port: SERVICE_PORT.port } },
        failurePolicy: 'Fail',
        objectSelector: { matchLabels: { 'kubevirt.io': 'virt-launcher' } },
        rules: [
          { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'], scope: 'Namespaced' },
        ],
        sideEffects: 'None',
      },
    ],
  }),
});

const HOST_PATHS = [
  hostPathVolume('device-plugins', '/var/lib/kubelet/device-plugins'),
  hostPathVolume('dev', '/dev'),
  hostPathVolume('fd-sockets', SOCKETS, 'DirectoryOrCreate'),
];

const devicePlugin = definePart({
  type: DaemonSet,
  ...plugin,
  render: ({ config }, { labels }) => ({
    spec: {
      selector: { matchLabels: podsOf(PLUGIN) },
      updateStrategy: { type: 'RollingUpdate' },
      template: {
        metadata: { labels },
        spec: {
          nodeSelector: { 'node-role.kubernetes.io/worker': '' },
          priorityClassName: 'system-node-critical',
          serviceAccountName: PLUGIN,
          containers: [
            {
              name: PLUGIN,
              image: config.IOMMUFD_DEVICE_PLUGIN_IMAGE,
              imagePullPolicy: 'IfNotPresent',
              args: ['-log-level=info', `-socket-dir=${SOCKETS}`],
              resources: { requests: { cpu: '100m', memory: '50M' } },
              securityContext: { privileged: true },
              volumeMounts: HOST_PATHS.map(({ name, hostPath }) => ({ name, mountPath: hostPath?.path ?? '' })),
            },
          ],
          volumes: HOST_PATHS,
        },
      },
    },
  }),
});

export const aie: Operand = {
  enabled: annotated(ANNOTATIONS.aie),
  parts: [
    account(AIE_WEBHOOK),
    { ...service(AIE_WEBHOOK, podsOf(COMPONENT), SERVICE_PORT, TLS_SECRET), when: hasImage },
    deployment,
    editableConfig({ ...AIE_WEBHOOK, name: 'kubevirt-aie-launcher-config' }, () => ({ 'config.yaml': 'rules:\n' })),
    ...clusterAccess(AIE_WEBHOOK, WEBHOOK, AIE_RULES),
    registration,
    account(plugin),
    devicePlugin,
    privilegedConstraints(plugin, {
      allowedCapabilities: [],
      supplementalGroups: RUN_AS_ANY,
      volumes: ['hostPath', 'projected'],
    }),
  ],
};
