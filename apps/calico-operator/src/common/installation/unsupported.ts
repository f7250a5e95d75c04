/** The modes of upstream's operator that this one does not have. Each stops a pass before it writes. */
import { customType, type Problem, valueAt, type View } from '@operators/core';
import { V3 } from '../../api/calico.ts';
import type { InstallationSpec } from '../../api/installation.ts';
import type { Config } from '../../config.ts';
import { violations } from '../validation/rules.ts';
import { readCrdNames } from '../watches.ts';

const DatastoreMigration = customType('migration.projectcalico.org/v1beta1', 'DatastoreMigration', 'Cluster');
const CANAL = ['canal', 'canal-node'];

/** The evidence, in words, that Calico keeps its data in `projectcalico.org/v3` CRDs; `undefined` if it does not. */
export async function signOfV3Mode(view: View, { apiGroup }: Config): Promise<string | undefined> {
  if (apiGroup !== undefined) return apiGroup === V3 ? `CALICO_API_GROUP is ${V3}` : undefined;
  const crds = await readCrdNames(view);
  if (crds.has('ippools.projectcalico.org') && !crds.has('ippools.crd.projectcalico.org'))
    return `the cluster has only ${V3} CRDs`;
  const migrations = crds.has('datastoremigrations.migration.projectcalico.org')
    ? await view.list({ type: DatastoreMigration })
    : [];
  const done = migrations.find((one) =>
    ['Converged', 'Complete'].includes(valueAt(one, ['status', 'phase']) as string),
  );
  return done && `DatastoreMigration ${done.metadata.name} has moved the data`;
}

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
