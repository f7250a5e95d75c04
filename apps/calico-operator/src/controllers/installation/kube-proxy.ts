/** The BPF dataplane does kube-proxy's work. With `kubeProxyManagement`, kube-proxy is stopped meanwhile. */
import { type DaemonSet, OperatorError } from '@operators/core';
import type { CalicoNetwork } from '../../api/network.ts';
import { PREFIX } from '../../names.ts';

/** No node has this label, so a node selector with it keeps kube-proxy off every node. */
export const DISABLING_LABEL = `${PREFIX}/disable-kube-proxy`;

const MANAGER_KEYS = [
  'app.kubernetes.io/managed-by',
  'addonmanager.kubernetes.io/mode',
  'argocd.argoproj.io/tracking-id',
];

export interface KubeProxyPlan {
  /** False when all there is to do is to let kube-proxy run again. */
  managed: boolean;
  stopped: boolean;
  problem?: OperatorError | undefined;
}

/** Without BPF, only kube-proxy routes Services, so one that we stopped is restarted whoever manages it now. */
export function planRestart(live: DaemonSet | undefined): KubeProxyPlan | undefined {
  const stopped = live?.spec?.template.spec?.nodeSelector?.[DISABLING_LABEL] === 'true';
  return stopped ? { managed: false, stopped: false } : undefined;
}

export function planKubeProxy(
  { linuxDataplane, kubeProxyManagement }: CalicoNetwork,
  live: DaemonSet | undefined,
  bpfEnabled: boolean,
): KubeProxyPlan | undefined {
  const restart = bpfEnabled || linuxDataplane === 'BPF' ? undefined : planRestart(live);
  if (kubeProxyManagement !== 'Enabled') return restart;
  const problem = obstacle(live);
  return problem && restart ? restart : { managed: true, stopped: bpfEnabled, problem };
}

/** Why the operator cannot manage kube-proxy. */
function obstacle(live: DaemonSet | undefined): OperatorError | undefined {
  const problem = (reason: string, fault: string): OperatorError =>
    new OperatorError(
      reason,
      `DaemonSet kube-system/kube-proxy ${fault}; set spec.calicoNetwork.kubeProxyManagement to Disabled`,
    );
  if (!live) return problem('ResourceNotFound', 'does not exist');
  const keys = { ...live.metadata.annotations, ...live.metadata.labels };
  const key = MANAGER_KEYS.find((one) => one in keys);
  return key ? problem('ResourceValidationError', `is managed by another tool, as its ${key} shows`) : undefined;
}
