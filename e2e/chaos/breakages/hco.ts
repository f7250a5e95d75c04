import type { Rig } from '../rig.ts';
import {
  type Breakage,
  type Mend,
  byEdit,
  byKubectl,
  byPodState,
  deniedByPolicy,
  lostBinding,
  paused,
} from './breakage.ts';

const NAMESPACE = 'kubevirt-hyperconverged';

export const HCO_BREAKAGES: readonly Breakage[] = [
  {
    name: 'the webhook is scaled to 0',
    cause: /hyperconverged-cluster-webhook: is scaled to 0/,
    advice: /kubectl scale/,
    inflict: byKubectl(`scale -n ${NAMESPACE} deployment/hyperconverged-cluster-webhook --replicas=0`),
    sampled: true,
  },
  {
    name: "the operator's new pod cannot start while the old one leads",
    cause: /hyperconverged-cluster-operator.* cannot pull its image/,
    advice: /pull secrets/,
    inflict: byPodState('hyperconverged-cluster-operator', 'ErrImagePull'),
  },
  {
    name: 'a tuning policy lacks its annotation',
    cause: /tuningPolicy/,
    advice: /kubectl edit hyperconverged\.v1beta1\.hco\.kubevirt\.io\/kubevirt-hyperconverged/,
    inflict: byEdit({ tuningPolicy: 'annotation' }),
  },
  {
    name: 'a patch in an annotation is not JSON',
    cause: /kubevirt\.kubevirt\.io\/jsonpatch/,
    advice: /kubectl edit hyperconverged\.v1beta1\.hco\.kubevirt\.io\/kubevirt-hyperconverged/,
    async inflict({ plane, primary }: Rig): Promise<Mend | undefined> {
      const annotate = (value: string | null): Promise<unknown> =>
        plane.api.patch(primary.path, { metadata: { annotations: { 'kubevirt.kubevirt.io/jsonpatch': value } } });
      await annotate('[{');
      return () => annotate(null);
    },
  },
  deniedByPolicy,
  paused('hco.kubevirt.io'),
  lostBinding('hyperconverged-cluster-operator'),
  {
    name: "the operator's ServiceAccount is deleted",
    cause: /ServiceAccount kubevirt-hyperconverged\/hyperconverged-cluster-operator is missing/,
    advice: /kubectl create serviceaccount hyperconverged-cluster-operator .*rollout restart/,
    async inflict(rig: Rig): Promise<Mend | undefined> {
      const account = ['serviceaccount', 'hyperconverged-cluster-operator', '-n', NAMESPACE];
      await rig.plane.kubectl('delete', ...account);
      return () => rig.plane.kubectl('create', ...account).then(() => rig.run());
    },
  },
];
