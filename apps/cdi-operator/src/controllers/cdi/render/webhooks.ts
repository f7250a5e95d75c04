/** How the Kubernetes API server is told of CDI's: an APIService and the admission webhooks. */
import { APIService, MutatingWebhookConfiguration, typeMeta, ValidatingWebhookConfiguration } from '@operators/core';
import type { KubeObject } from '@operators/core';
import { API_SERVICE, COMPONENT } from '../../../names.ts';

export const UPLOAD_API = 'v1beta1.upload.cdi.kubevirt.io';
export const PVC_WEBHOOK = 'cdi-api-pvc-mutate';

interface Webhook {
  /** Gives the webhook its name and its path. */
  hook: string;
  resources: string[];
  rule?: object;
  settings?: object;
}

/** By the name of the configuration, whose ending tells its kind. */
const WEBHOOKS: Record<`${string}-${'validate' | 'mutate'}`, Webhook> = {
  'cdi-api-datavolume-validate': { hook: 'datavolume-validate', resources: ['datavolumes'] },
  'cdi-api-datavolume-mutate': { hook: 'datavolume-mutate', resources: ['datavolumes'] },
  'cdi-api-dataimportcron-validate': { hook: 'dataimportcron-validate', resources: ['dataimportcrons'] },
  'cdi-api-populator-validate': {
    hook: 'populator-validate',
    resources: ['volumeimportsources', 'volumeuploadsources'],
  },
  'objecttransfer-api-validate': { hook: 'objecttransfer-validate', resources: ['objecttransfers'] },
  // It enforces uninstallStrategy, and must not keep a broken CDI from being deleted.
  'cdi-api-validate': {
    hook: 'cdi-validate',
    resources: ['cdis'],
    rule: { operations: ['DELETE'] },
    settings: { failurePolicy: 'Ignore' },
  },
};

const PVC: Webhook = {
  hook: 'pvc-mutate',
  resources: ['persistentvolumeclaims'],
  rule: { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'] },
  settings: {
    timeoutSeconds: 10,
    admissionReviewVersions: ['v1'],
    objectSelector: { matchLabels: { 'cdi.kubevirt.io/applyStorageProfile': 'true' } },
  },
};

export const WEBHOOK_NAMES: readonly string[] = [...Object.keys(WEBHOOKS), PVC_WEBHOOK];
export const mutates = (name: string): boolean => name.endsWith('-mutate');

const LABELS = { [COMPONENT]: API_SERVICE };

export const encodeBundle = (pem: string): string | undefined =>
  pem ? Buffer.from(pem).toString('base64') : undefined;

function configuration(name: string, webhook: Webhook, namespace: string, ca: string): KubeObject {
  const { hook, resources, rule, settings } = webhook;
  return {
    ...typeMeta(mutates(name) ? MutatingWebhookConfiguration : ValidatingWebhookConfiguration),
    metadata: { name, labels: LABELS },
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
        ...(mutates(name) && { reinvocationPolicy: 'Never' }),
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
    ...Object.entries(WEBHOOKS).map(([name, webhook]) => configuration(name, webhook, namespace, ca)),
  ];
}

export function pvcWebhook(namespace: string, ca: string): KubeObject {
  return configuration(PVC_WEBHOOK, PVC, namespace, ca);
}
