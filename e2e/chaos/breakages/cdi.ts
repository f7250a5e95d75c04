import type { Rig } from '../rig.ts';
import {
  type Breakage,
  type Mend,
  byEdit,
  byKubectl,
  byPodState,
  byQuota,
  deniedByPolicy,
  HOLD,
  lostBinding,
  paused,
  podOf,
  RBAC,
} from './breakage.ts';

const UNSCHEDULABLE = {
  type: 'PodScheduled',
  status: 'False',
  reason: 'Unschedulable',
  message: '0/3 nodes are available',
};

export const CDI_BREAKAGES: readonly Breakage[] = [
  { ...lostBinding('cdi-operator'), sampled: true },
  {
    name: "the operator's Role does not let it make a lost Deployment",
    cause: /^Role cdi\/cdi-operator lacks a rule.* may not create deployments\.apps in cdi$/,
    advice: /kubectl auth reconcile/,
    async inflict({ plane: { api }, installed }: Rig): Promise<Mend | undefined> {
      const role = installed.manifests.find(({ kind }) => kind === 'Role');
      const rules = (role?.rules as { resources: string[]; verbs: string[] }[]).map((rule) =>
        rule.resources.includes('deployments')
          ? { ...rule, verbs: rule.verbs.filter((verb) => verb !== 'create') }
          : rule,
      );
      await api.patch(`${RBAC}/namespaces/cdi/roles/cdi-operator`, { rules });
      await api.delete('/apis/apps/v1/namespaces/cdi/deployments/cdi-uploadproxy');
      return undefined;
    },
  },
  {
    name: 'an image cannot be pulled',
    cause: /cdi-uploadproxy.* cannot pull its image/,
    advice: /pull secrets/,
    inflict: byPodState('cdi-uploadproxy', 'ImagePullBackOff'),
  },
  {
    name: 'a pod fits no node',
    cause: /cdi-deployment.* has no node: 0\/3 nodes/,
    advice: /Free a node/,
    inflict: byPodState('cdi-deployment', { phase: 'Pending', conditions: [UNSCHEDULABLE] }),
  },
  {
    name: 'a volume cannot be mounted, which only an event says',
    cause: /cdi-uploadproxy.*FailedMount.*configmap "extra" not found/,
    advice: /Create the configmap extra in cdi/,
    async inflict(rig: Rig): Promise<Mend | undefined> {
      const { api, kubelet } = rig.plane;
      const { name, uid } = (await podOf(rig, 'cdi', 'cdi-uploadproxy')).metadata;
      const release = kubelet.fail(({ metadata }) => metadata.uid === uid, 'ContainerCreating');
      await api.create('/api/v1/namespaces/cdi/events', {
        metadata: { generateName: name },
        involvedObject: { apiVersion: 'v1', kind: 'Pod', namespace: 'cdi', name, uid },
        type: 'Warning',
        reason: 'FailedMount',
        message: 'MountVolume.SetUp failed for volume "extra" : configmap "extra" not found',
      });
      return release;
    },
  },
  {
    name: "a quota refuses a Deployment's pod",
    cause: /cdi-uploadproxy.*exceeded quota: tight/,
    advice: /kubectl edit resourcequota\/tight -n cdi/,
    inflict: byQuota('cdi', 'cdi-uploadproxy'),
  },
  {
    name: 'the spec is invalid',
    cause: /spec\.customizeComponents\.patches\[0\]\.patch: it is not valid JSON/,
    advice: /kubectl edit cdi\.v1beta1\.cdi\.kubevirt\.io\/cdi/,
    inflict: byEdit({
      customizeComponents: {
        patches: [{ resourceType: 'Deployment', resourceName: '*', type: 'strategic', patch: '{"spec":' }],
      },
    }),
  },
  {
    name: 'a finalizer holds a deleted Service',
    cause: /Service cdi\/cdi-uploadproxy is being deleted, and is held by example\.test\/hold/,
    advice: /kubectl patch service\/cdi-uploadproxy/,
    inflict: byKubectl(
      `patch -n cdi service/cdi-uploadproxy -p {"metadata":{"finalizers":["${HOLD}"]}}`,
      'delete -n cdi service/cdi-uploadproxy --wait=false',
    ),
  },
  {
    name: "the operator's RoleBinding names nobody",
    cause: /^RoleBinding cdi\/cdi-operator does not name the operator/,
    advice: /kubectl set subject/,
    inflict: byKubectl('patch -n cdi rolebinding/cdi-operator -p {"subjects":null}'),
  },
  deniedByPolicy,
  paused('operator.cdi.kubevirt.io'),
  {
    name: 'the operator is scaled to 0',
    cause: /cdi-operator: is scaled to 0, and nobody holds its lease/,
    advice: /kubectl scale deployment\/cdi-operator -n cdi --replicas=1/,
    async inflict(rig: Rig): Promise<Mend | undefined> {
      await rig.plane.kubectl('scale', '-n', 'cdi', 'deployment/cdi-operator', '--replicas=0');
      await rig.kill();
      return async () => {
        await rig.plane.kubectl('scale', '-n', 'cdi', 'deployment/cdi-operator', '--replicas=1');
        await rig.run();
      };
    },
  },
];
