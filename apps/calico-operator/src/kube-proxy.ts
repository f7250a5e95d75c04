/** The BPF dataplane does kube-proxy's work. With `kubeProxyManagement`, kube-proxy is kept off every node meanwhile. */
import { amend, type Component, DaemonSet, OperatorError } from '@operators/core';
import { PREFIX } from './names.ts';

export const KUBE_PROXY = { name: 'kube-proxy', namespace: 'kube-system' };
/** No node has this label. */
const NOWHERE = `${PREFIX}/disable-kube-proxy`;

const SIGNS_OF_A_MANAGER = [
  'app.kubernetes.io/managed-by',
  'addonmanager.kubernetes.io/mode',
  'argocd.argoproj.io/tracking-id',
];

export interface KubeProxyPlan {
  stopped: boolean;
  problem: OperatorError | undefined;
}

export function planKubeProxy(live: DaemonSet | undefined, bpfEnabled: boolean): KubeProxyPlan {
  const marks = { ...live?.metadata.annotations, ...live?.metadata.labels };
  const sign = SIGNS_OF_A_MANAGER.find((key) => key in marks);
  const problem = (reason: string, fault: string): OperatorError =>
    new OperatorError(
      reason,
      `DaemonSet kube-system/kube-proxy ${fault}; set spec.calicoNetwork.kubeProxyManagement to Disabled`,
    );
  if (!live) return { stopped: bpfEnabled, problem: problem('ResourceNotFound', 'does not exist') };
  return {
    stopped: bpfEnabled,
    problem:
      sign === undefined
        ? undefined
        : problem('ResourceValidationError', `is managed by another tool, as its ${sign} shows`),
  };
}

export function kubeProxyComponent(plan: KubeProxyPlan | undefined): Component[] {
  if (!plan || plan.problem) return [];
  const edit = ({ spec }: DaemonSet): void => {
    const pod = spec?.template.spec;
    if (!pod || (pod.nodeSelector?.[NOWHERE] === 'true') === plan.stopped) return;
    const { [NOWHERE]: before, ...others } = pod.nodeSelector ?? {};
    pod.nodeSelector = plan.stopped ? { ...others, [NOWHERE]: 'true' } : others;
  };
  return [{ name: KUBE_PROXY.name, amend: [amend({ type: DaemonSet, ...KUBE_PROXY, via: 'patch', edit })] }];
}
