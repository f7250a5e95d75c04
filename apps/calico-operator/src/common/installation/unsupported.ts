/** The modes of upstream's operator that this one does not have. Each stops a pass before it writes. */
import type { Problem } from '@operators/core';
import type { InstallationSpec } from '../../api/installation.ts';
import { violations } from '../validation/rules.ts';

const CANAL = ['canal', 'canal-node'];

export function unsupportedModes(spec: InstallationSpec, systemDaemonSets: readonly string[]): Problem[] {
  const canal = CANAL.find((name) => systemDaemonSets.includes(name));
  return violations('', [
    [
      'spec.variant',
      (spec.variant ?? 'Calico') !== 'Calico',
      `${spec.variant ?? ''} is not supported yet; use Calico, or run tigera/operator`,
    ],
    [
      'spec.calicoNetwork.windowsDataplane',
      spec.calicoNetwork?.windowsDataplane === 'HNS',
      'Windows (HNS) is not supported yet; use Disabled, or run tigera/operator',
    ],
    [
      '',
      canal !== undefined,
      `Canal is not supported, and DaemonSet kube-system/${canal ?? ''} exists; move the cluster from flannel to Calico's own networking first`,
    ],
  ]);
}
