import type { Subject } from './subject.ts';

const webhooks = ['datavolume', 'dataimportcron', 'populator'].map((name) => `cdi-api-${name}-validate`);
const patch = (resourceType: string, text: string): object => ({
  customizeComponents: { patches: [{ resourceType, resourceName: '*', type: 'strategic', patch: text }] },
});

export const cdi: Subject = {
  name: 'cdi',
  deployment: 'cdi-operator',
  example: 'apps/cdi-operator/examples/cdi.yaml',
  olderEnv: {
    OPERATOR_VERSION: 'v1.65.0',
    CONTROLLER_IMAGE: 'quay.io/kubevirt/cdi-controller:v1.65.0',
    APISERVER_IMAGE: 'quay.io/kubevirt/cdi-apiserver:v1.65.0',
    UPLOAD_PROXY_IMAGE: 'quay.io/kubevirt/cdi-uploadproxy:v1.65.0',
  },
  certificates: {
    renewal: 'operator.cdi.kubevirt.io/renew-certificates',
    trustedBy: {
      'cdi/cdi-apiserver-server-cert': [
        'ConfigMap cdi/cdi-apiserver-signer-bundle',
        'APIService v1beta1.upload.cdi.kubevirt.io',
        'MutatingWebhookConfiguration cdi-api-datavolume-mutate',
        ...[...webhooks, 'cdi-api-validate', 'objecttransfer-api-validate'].map(
          (name) => `ValidatingWebhookConfiguration ${name}`,
        ),
      ],
      'cdi/cdi-uploadproxy-server-cert': ['ConfigMap cdi/cdi-uploadproxy-signer-bundle'],
      'cdi/cdi-uploadserver-client-cert': ['ConfigMap cdi/cdi-uploadserver-client-signer-bundle'],
    },
  },
  workload: { id: 'Deployment cdi/cdi-uploadproxy', edit: { imagePullPolicy: 'Always' } },
  service: { id: 'Service cdi/cdi-uploadproxy', essential: true },
  edits: {
    valid: [
      { imagePullPolicy: 'Always' },
      { imageRegistry: 'mirror.example.test/virt', imageTag: 'custom' },
      { infra: { apiServerReplicas: 2, nodeSelector: { zone: 'a' } } },
      { infra: { tolerations: [{ key: 'infra', operator: 'Exists' }] } },
      { config: { logVerbosity: 4, imagePullSecrets: [{ name: 'pull' }] } },
      { certConfig: { server: { duration: '36h', renewBefore: '6h' } } },
      { customizeComponents: { flags: { controller: { v: '3', skip: '' } } } },
      patch('*', '{"metadata":{"labels":{"tier":"gold"},"annotations":{"note":"x"}}}'),
      patch(
        'Deployment',
        '{"spec":{"minReadySeconds":0,"strategy":{"type":"Recreate"},"template":{"spec":{"hostname":"h"}}}}',
      ),
      patch('Service', '{"spec":{"sessionAffinity":"ClientIP"}}'),
    ],
    invalid: [
      { imageTag: 'not a tag' },
      { certConfig: { ca: { duration: '0s' } } },
      patch('Deployment', '{"spec":'),
      patch('Deployment', '{"spec":{"replicas":-1}}'),
    ],
  },
};
