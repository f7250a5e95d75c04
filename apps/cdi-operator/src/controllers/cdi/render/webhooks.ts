/** How the Kubernetes API server is told of CDI's: an APIService and the admission webhooks. */
import { APIService, MutatingWebhookConfiguration, typeMeta, ValidatingWebhookConfiguration } from '@operators/core';
import type { KubeObject } from '@operators/core';
import { API_SERVICE, COMPONENT } from '../../../names.ts';

export const UPLOAD_API = 'v1beta1.upload.cdi.kubevirt.io';
export const PVC_WEBHOOK = 'cdi-api-pvc-mutate';

interface Webhook {
  configuration: string;
  /** Gives the webhook its name and its path. */
  hook: `${string}-validate` | `${string}-mutate`;
  resources: string[];
  rule?: object;
  settings?: object;
}

const WEBHOOKS: readonly Webhook[] = [
  { configuration: 'cdi-api-datavolume-validate', hook: 'datavolume-validate', resources: ['datavolumes'] },
  { configuration: 'cdi-api-datavolume-mutate', hook: 'datavolume-mutate', resources: ['datavolumes'] },
  { configuration: 'cdi-api-dataimportcron-validate', hook: 'dataimportcron-validate', resources: ['dataimportcrons'] },
  {
    configuration: 'cdi-api-populator-validate',
    hook: 'populator-validate',
    resources: ['volumeimportsources', 'volumeuploadsources'],
  },
  { configuration: 'objecttransfer-api-validate', hook: 'objecttransfer-validate', resources: ['objecttransfers'] },
  // It enforces uninstallStrategy, and must not keep a broken CDI from being deleted.
  {
    configuration: 'cdi-api-validate',
    hook: 'cdi-validate',
    resources: ['cdis'],
    rule: { operations: ['DELETE'] },
    settings: { failurePolicy: 'Ignore' },
  },
];

const PVC: Webhook = {
  configuration: PVC_WEBHOOK,
  hook: 'pvc-mutate',
  resources: ['persistentvolumeclaims'],
  rule: { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'] },
  settings: {
    timeoutSeconds: 10,
    admissionReviewVersions: ['v1'],
    objectSelector: { matchLabels: { 'cdi.kubevirt.io/applyStorageProfile': 'true' } },
  },
};

const mutates = ({ hook }: Webhook): boolean => hook.endsWith('-mutate');

/** The names of the webhook configurations, by kind. */
export const WEBHOOK_NAMES: Record<'validating' | 'mutating', string[]> = {
  validating: WEBHOOKS.filter((webhook) => !mutates(webhook)).map(({ configuration }) => configuration),
  mutating: [...WEBHOOKS.filter(mutates), PVC].map(({ configuration }) => configuration),
};

const LABELS = { [COMPONENT]: API_SERVICE };

export const encodeBundle = (pem: string): string | undefined =>
  pem ? Buffer.from(pem).toString('base64') : undefined;

function configuration(webhook: Webhook, namespace: string, ca: string): KubeObject {
  const { hook, resources, rule, settings } = webhook;
  return {
    ...typeMeta(mutates(webhook) ? MutatingWebhookConfiguration : ValidatingWebhookConfiguration),
    metadata: { name: webhook.configuration, labels: LABELS },
    webhooks: [
      {
        name: `${hook}.cdi.kubevirt.io`,
        clientConfig: {
          service: { name: API_SERVICE, namespace, path: `/${hook}`, port: 443 },
          caBundle: encodeBundle(ca),
        },
        rules: [
          {
            apiGroups: ['cdi.kubevirt.io'],
            apiVersions: ['v1beta1'],
            operations: ['CREATE', 'UPDATE'],
            resources,
            scope: '*',
            ...rule,
          },
        ],
        admissionReviewVersions: ['v1', 'v1beta1'],
        failurePolicy: 'Fail',
        matchPolicy: 'Exact',
        sideEffects: 'None',
        timeoutSeconds: 30,
        namespaceSelector: {},
        objectSelector: {},
        ...(mutates(webhook) && { reinvocationPolicy: 'Never' }),
        ...settings,
      },
    ],
  };
}

export function apiServiceAndWebhooks(namespace: string, ca: string): KubeObject[] {
  const spec = {
    group: 'upload.cdi.kubevirt.io',
    version: 'v1beta1',
    groupPriorityMinimum: 1000,
    versionPriority: 15,
    service: { name: API_SERVICE, namespace },
    caBundle: encodeBundle(ca),
  };
  return [
    { ...typeMeta(APIService), metadata: { name: UPLOAD_API, labels: LABELS }, spec },
    ...WEBHOOKS.map((webhook) => configuration(webhook, namespace, ca)),
  ];
}

export function pvcWebhook(namespace: string, ca: string): KubeObject {
  return configuration(PVC, namespace, ca);
}
