import { Network } from '@operators/apis';
import { accountSubject, allow, amend, binding, envVars, Job, role, serviceAccount, typeMeta } from '@operators/core';
import type { Component, KubeObject } from '@operators/core';
import { CLUSTER } from '../../../common/pools/platform.ts';
import { nonRoot, TOLERATE_ALL } from '../../../common/render/pod.ts';
import { NODE } from '../../../names.ts';
import type { Model } from '../resolve.ts';

/** OpenShift waits for some value, and this one suits every encapsulation on an ordinary network. */
const UNKNOWN_MTU = 1440;

/** Opens AWS security groups to Calico's traffic. The program for that is in Tigera's operator image. */
function securityGroupSetup({ spec, images, operator }: Model, hosted: boolean): KubeObject[] {
  const [name, account] = ['aws-security-group-setup', 'tigera-aws-security-group-setup'];
  const credentials = { name: account, namespace: 'kube-system' };
  const container = {
    name,
    image: images.of('operator'),
    imagePullPolicy: 'IfNotPresent',
    args: ['--aws-sg-setup'],
    env: envVars({
      OPENSHIFT: true,
      REQUIRE_AWS: true,
      KUBELET_KUBECONFIG: '/etc/kubernetes/kubeconfig',
      HOSTED_OPENSHIFT: hosted ? true : undefined,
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
    role(credentials, [allow('get', '', 'secrets', 'aws-creds')]),
    binding(credentials, [accountSubject(account, operator.namespace)]),
    {
      ...typeMeta(Job),
      metadata: { name: `${name}-1`, namespace: operator.namespace },
      spec: { template: { spec: pod } },
    },
  ];
}

export function openShiftComponents(model: Model): Component[] {
  const { openShift } = model.cluster;
  if (!openShift) return [];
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
    { name: 'aws-security-groups', objects: openShift.onAws ? securityGroupSetup(model, openShift.hosted) : [] },
    { name: 'openshift-network', needs: [NODE], amend: [writeBack] },
  ];
}
