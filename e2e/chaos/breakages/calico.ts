import { waitFor } from '@operators/testing';
import type { Rig } from '../rig.ts';
import {
  type Breakage,
  type Mend,
  byEdit,
  byKubectl,
  byPodState,
  byQuota,
  deadWebhook,
  HOLD,
  lostBinding,
  podOf,
} from './breakage.ts';

const SYSTEM = 'calico-system';

export const CALICO_BREAKAGES: readonly Breakage[] = [
  {
    name: "a quota refuses a DaemonSet's pod",
    cause: /^DaemonSet calico-system\/calico-node: cannot make its pods: .*exceeded quota: tight/,
    advice: /kubectl edit resourcequota\/tight -n calico-system/,
    inflict: byQuota(SYSTEM, 'calico-node'),
    sampled: true,
  },
  {
    name: 'a container crashes',
    cause: /calico-node.* is in CrashLoopBackOff/,
    advice: /kubectl logs pod\/calico-node-\w+ -n calico-system -c calico-node --previous/,
    inflict: byPodState('calico-node', 'CrashLoopBackOff'),
  },
  {
    name: "a DaemonSet's pod has been unready for an hour",
    cause: /calico-node.* is running but not ready/,
    advice: /^Find out why with .*kubectl logs pod\/calico-node/,
    inflict: (rig: Rig) =>
      byPodState('calico-node', {
        conditions: [{ type: 'Ready', status: 'False', lastTransitionTime: new Date(Date.now() - 3_600_000) }],
      })(rig),
  },
  {
    name: 'a node stops reporting',
    cause: /is on node \S+, which has stopped reporting/,
    advice: /Bring the node back/,
    async inflict(rig: Rig): Promise<Mend | undefined> {
      const { api, kubelet } = rig.plane;
      const { nodeName } = (await podOf(rig, SYSTEM, 'calico-node')).spec as { nodeName: string };
      const report = (status: string): Promise<unknown> =>
        api.patch(`/api/v1/nodes/${nodeName}/status`, { status: { conditions: [{ type: 'Ready', status }] } });
      await report('Unknown');
      const release = kubelet.hold(({ spec }) => spec.nodeName === nodeName);
      return () => report('True').then(release);
    },
  },
  {
    name: 'a pull secret is missing',
    cause: /registry-login/,
    advice: /kubectl edit installation\.v1\.operator\.tigera\.io\/default/,
    inflict: byEdit({ imagePullSecrets: [{ name: 'registry-login' }] }),
  },
  {
    name: "a pool's range is changed",
    cause: /10\.9\.0\.0\/16/,
    advice: /kubectl edit installation\.v1\.operator\.tigera\.io\/default/,
    inflict: byEdit({ calicoNetwork: { ipPools: [{ name: 'default-ipv4-ippool', cidr: '10.9.0.0/16' }] } }),
  },
  deadWebhook,
  lostBinding('tigera-operator'),
  {
    name: 'calico-system is stuck Terminating',
    cause: /^Namespace calico-system is Terminating: configmaps calico-system\/held is held by example\.test\/hold/,
    advice: /kubectl patch configmaps\/held -n calico-system/,
    inflict: byKubectl(
      `create -n ${SYSTEM} configmap held`,
      `patch -n ${SYSTEM} configmap/held -p {"metadata":{"finalizers":["${HOLD}"]}}`,
      `delete namespace ${SYSTEM} --wait=false`,
    ),
  },
];

export const CALICO_OPENSHIFT_BREAKAGES: readonly Breakage[] = [
  {
    name: "the Job that opens AWS's security groups fails",
    cause: /^Job tigera-operator\/aws-security-group-setup-1: has failed: .*deadline/,
    advice: /kubectl logs job.*kubectl delete job/,
    async inflict({ plane: { api } }: Rig): Promise<Mend | undefined> {
      const job = '/apis/batch/v1/namespaces/tigera-operator/jobs/aws-security-group-setup-1';
      await api.patch('/apis/config.openshift.io/v1/infrastructures/cluster', {
        status: { platformStatus: { type: 'AWS' } },
      });
      await waitFor('the Job', () => api.get(job));
      await api.patch(job, { spec: { activeDeadlineSeconds: 1 } });
      return undefined;
    },
  },
];
