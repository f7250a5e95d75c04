import { Network } from '@operators/apis';
import { accountSubject, allow, amend, envVars, Job, serviceAccount, typeMeta } from '@operators/core';
import type { Component, KubeObject } from '@operators/core';
import { CLUSTER } from '../../../common/pools/platform.ts';
import { grant } from '../../../common/render/objects.ts';
import { nonRoot, pullPolicy, TOLERATE_ALL } from '../../../common/render/pod.ts';
import { NODE } from '../../../names.ts';
import type { Model } from '../resolve.ts';

/** OpenShift waits for some value, and this one suits every encapsulation on an ordinary network. */
const UNKNOWN_MTU = 1440;

/** Opens AWS security groups to Calico's traffic. The program for that is in Tigera's operator image. */
function securityGroupSetup({ spec, images, operator, cluster }: Model): KubeObject[] {
  const [name, account] = ['aws-security-group-setup', 'tigera-aws-security-group-setup'];
  const credentials = { name: account, namespace: 'kube-system' };
  const container = {
    name,
    image: images.of('operator'),
    imagePullPolicy: pullPolicy(spec),
    args: ['--aws-sg-setup'],
    env: envVars({
      OPENSHIFT: true,
      REQUIRE_AWS: true,
      KUBELET_KUBECONFIG: '/etc/kubernetes/kubeconfig',
      HOSTED_OPENSHIFT: cluster.infrastructure?.status?.controlPlaneTopology === 'External' ? true : undefined,
    }),
    securityContext: nonRoot(),
  };
  const pod = {
    restartPolicy: 'OnFailure',
    serviceAccountName: account,
    imagePullSecrets: spec.imagePullSecrets,
    hostNetwork: true,
    nodeSelector: { 'kubernetes.io/os': 'linux' },
    tolerations: TOLERATE_ALL,
    containers: [container],
  };
  return [
    serviceAccount({ name: account, namespace: operator.namespace }),
    ...grant(credentials, [allow('get', '', 'secrets', 'aws-creds')], accountSubject(account, operator.namespace)),
    {
      ...typeMeta(Job),
      metadata: { name: `${name}-1`, namespace: operator.namespace },
      spec: { template: { spec: pod } },
    },
  ];
}

export function openShiftComponents(model: Model): Component[] {
  if (model.spec.kubernetesProvider !== 'OpenShift') return [];
  const onAws = model.cluster.infrastructure?.status?.platformStatus?.type === 'AWS';
  const writeBack = amend({
    type: Network,
    name: CLUSTER,
    via: 'patch',
    edit(network) {
      const { clusterNetwork, serviceNetwork } = network.spec ?? {};
      network.status = {
        ...network.status,
        clusterNetwork,
        serviceNetwork,
        networkType: 'Calico',
        clusterNetworkMTU: model.mtu ?? UNKNOWN_MTU,
      };
    },
  });
  return [
    { name: 'aws-security-groups', objects: onAws ? securityGroupSetup(model) : [] },
    { name: 'openshift-network', needs: [NODE], amend: [writeBack] },
  ];
}
