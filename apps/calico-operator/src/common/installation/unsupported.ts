/** The modes of upstream's operator that this one does not have. Each stops a pass before it writes. */
import type { Problem } from '@operators/core';
import type { InstallationSpec } from '../../api/installation.ts';
import { violations } from '../validation/rules.ts';

export function unsupportedModes(spec: InstallationSpec): Problem[] {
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
  ]);
}
