import { amend, type Component, DaemonSet } from '@operators/core';
import { KUBE_PROXY } from '../../../common/kube-proxy/read.ts';
import { DISABLING_LABEL, type KubeProxyPlan } from '../kube-proxy.ts';

export function kubeProxyComponent(plan: KubeProxyPlan | undefined): Component[] {
  if (!plan || plan.problem) return [];
  const edit = ({ spec }: DaemonSet): void => {
    const pod = spec?.template.spec;
    if (!pod || (pod.nodeSelector?.[DISABLING_LABEL] === 'true') === plan.stopped) return;
    const { [DISABLING_LABEL]: before, ...others } = pod.nodeSelector ?? {};
    pod.nodeSelector = plan.stopped ? { ...others, [DISABLING_LABEL]: 'true' } : others;
  };
  return [{ name: KUBE_PROXY.name, amend: [amend({ type: DaemonSet, ...KUBE_PROXY, via: 'patch', edit })] }];
}
