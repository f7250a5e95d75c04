import { Deployment, envVars, hostPathVolume, Namespace, restrictedContainer, typeMeta } from '@operators/core';
import type { Container, KubeObject, ManifestOptions } from '@operators/core';
import { OWN_KINDS, ownCrd } from '../api/crds.ts';
import { fieldVariable } from '../common/render/pod.ts';
import { ENDPOINT_CONFIG, OPERATOR } from '../names.ts';
import { operatorRbac } from './rbac.ts';

/** The operator starts before there is a pod network, so it uses the host's, and tolerates nodes that are not Ready. */
export function operatorDeployment({ namespace, image }: Pick<ManifestOptions, 'namespace' | 'image'>): Deployment {
  const container: Container = {
    name: OPERATOR,
    image,
    imagePullPolicy: 'IfNotPresent',
    args: ['-manage-crds=true'],
    env: [
      fieldVariable('OPERATOR_NAMESPACE', 'metadata.namespace'),
      fieldVariable('POD_NAME', 'metadata.name'),
      ...envVars({ OPERATOR_NAME: OPERATOR }),
    ],
    envFrom: [{ configMapRef: { name: ENDPOINT_CONFIG, optional: true } }],
    resources: { requests: { cpu: '10m', memory: '96Mi' } },
    securityContext: { ...restrictedContainer(), readOnlyRootFilesystem: true },
    terminationMessagePolicy: 'FallbackToLogsOnError',
    volumeMounts: [{ name: 'var-lib-calico', mountPath: '/var/lib/calico', readOnly: true }],
  };
  return {
    ...typeMeta(Deployment),
    metadata: { name: OPERATOR, namespace, labels: { 'k8s-app': OPERATOR } },
    spec: {
      replicas: 1,
      selector: { matchLabels: { name: OPERATOR } },
      template: {
        metadata: { labels: { name: OPERATOR, 'k8s-app': OPERATOR } },
        spec: {
          serviceAccountName: OPERATOR,
          hostNetwork: true,
          dnsPolicy: 'ClusterFirstWithHostNet',
          terminationGracePeriodSeconds: 60,
          nodeSelector: { 'kubernetes.io/os': 'linux' },
          tolerations: ['NoExecute', 'NoSchedule'].map((effect) => ({ effect, operator: 'Exists' })),
          containers: [container],
          volumes: [hostPathVolume('var-lib-calico', '/var/lib/calico')],
        },
      },
    },
  };
}

export function manifests(options: ManifestOptions): KubeObject[] {
  const { namespace } = options;
  const labels = { name: namespace, 'pod-security.kubernetes.io/enforce': 'privileged' };
  return [
    { ...typeMeta(Namespace), metadata: { name: namespace, labels } },
    ...OWN_KINDS.map(ownCrd),
    ...operatorRbac(namespace),
    operatorDeployment(options),
  ];
}
