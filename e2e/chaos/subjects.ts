/** What the chaos runs must know of each operator. */
import type { ControlPlane, Environment, KubeObject } from '@operators/testing';

export interface Subject {
  name: string;
  /** The operator's Deployment in its manifests. */
  deployment: string;
  /** From the workspace's root. Its first object is the resource that gets edited. */
  example: string;
  /** Gives the cluster what the operator expects of it. */
  prepare?(plane: ControlPlane): Promise<void>;
  /** The environment of the release before this one. */
  olderEnv?: Environment;
  /** The annotation that forces renewal, and for each certificate's Secret, the objects that must trust it. */
  certificates?: { renewal: string; trustedBy: Record<string, string[]> };
  /** Parts of a spec. Any of the valid ones go together. */
  edits: { valid: object[]; invalid: object[] };
  /** Fields that differ from run to run by design, such as a schedule drawn at random. */
  volatile?: RegExp;
  /** Makes an object look as the release before this one left it, where no environment can. */
  age?(object: KubeObject): object | undefined;
}

const cdiWebhooks = ['datavolume', 'dataimportcron', 'populator'].map((name) => `cdi-api-${name}-validate`);
const cdiPatch = (resourceType: string, patch: string): object => ({
  customizeComponents: { patches: [{ resourceType, resourceName: '*', type: 'strategic', patch }] },
});

const cdi: Subject = {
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
        ...[...cdiWebhooks, 'cdi-api-validate', 'objecttransfer-api-validate'].map(
          (name) => `ValidatingWebhookConfiguration ${name}`,
        ),
      ],
      'cdi/cdi-uploadproxy-server-cert': ['ConfigMap cdi/cdi-uploadproxy-signer-bundle'],
      'cdi/cdi-uploadserver-client-cert': ['ConfigMap cdi/cdi-uploadserver-client-signer-bundle'],
    },
  },
  edits: {
    valid: [
      { imagePullPolicy: 'Always' },
      { imageRegistry: 'mirror.example.test/virt', imageTag: 'custom' },
      { infra: { apiServerReplicas: 2, nodeSelector: { zone: 'a' } } },
      { infra: { tolerations: [{ key: 'infra', operator: 'Exists' }] } },
      { config: { logVerbosity: 4, imagePullSecrets: [{ name: 'pull' }] } },
      { certConfig: { server: { duration: '36h', renewBefore: '6h' } } },
      { customizeComponents: { flags: { controller: { v: '3', skip: '' } } } },
      cdiPatch('*', '{"metadata":{"labels":{"tier":"gold"},"annotations":{"note":"x"}}}'),
      cdiPatch(
        'Deployment',
        '{"spec":{"minReadySeconds":0,"strategy":{"type":"Recreate"},"template":{"spec":{"hostname":"h"}}}}',
      ),
      cdiPatch('Service', '{"spec":{"sessionAffinity":"ClientIP"}}'),
    ],
    invalid: [
      { imageTag: 'not a tag' },
      { certConfig: { ca: { duration: '1h', renewBefore: '2h' } } },
      cdiPatch('Deployment', '{"spec":'),
      cdiPatch('Deployment', '{"spec":{"replicas":-1}}'),
    ],
  },
};

export const SUBJECTS: readonly Subject[] = [cdi];
