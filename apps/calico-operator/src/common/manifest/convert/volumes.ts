/** The paths of the host that calico-node uses. */
import { field } from '@operators/core';
import type { InstallationSpec } from '../../../api/installation.ts';
import { NO_PLACE } from './fields.ts';
import { FLEX_VOLUME, HOST_PATHS } from './stock.ts';
import type { OldWorkload } from './workload.ts';

const FLEX_HOST = 'flexvol-driver-host';
const FLEX_DRIVER = '/nodeagent~uds';
const MOVABLE = ['cni-bin-dir', 'cni-net-dir', 'var-run-calico', 'var-lib-calico'];
const TYPES = [undefined, '', 'Directory', 'DirectoryOrCreate', 'FileOrCreate'];

export interface HostPaths {
  spec: InstallationSpec;
  binDir: string | undefined;
  confDir: string | undefined;
}

export function hostPaths({ pod, containers }: OldWorkload): HostPaths {
  const paths = new Map<string, string>();
  for (const [name, volume] of pod.list('volumes')) {
    const stock = field(HOST_PATHS, name);
    if (stock === undefined && name !== FLEX_HOST) {
      volume.reject(NO_PLACE);
      continue;
    }
    const source = volume.child('hostPath');
    const path = source.text('path')?.replace(/(.)\/+$/, '$1') ?? '';
    source.prefer({ type: TYPES });
    const fits = name === FLEX_HOST ? path.endsWith(FLEX_DRIVER) : path === stock || (MOVABLE.includes(name) && path);
    if (fits) paths.set(name, path);
    else
      source.refuse(
        'path',
        `an Installation cannot move this; use ${HOST_PATHS[name] ?? `a path that ends in ${FLEX_DRIVER}`}`,
      );
  }
  const moved = (name: string) => (paths.get(name) === HOST_PATHS[name] ? undefined : paths.get(name));
  const flex = containers.some(({ name }) => name === FLEX_VOLUME) ? paths.get(FLEX_HOST) : undefined;
  return {
    binDir: paths.get('cni-bin-dir'),
    confDir: paths.get('cni-net-dir'),
    spec: {
      flexVolumePath: flex?.slice(0, 1 - FLEX_DRIVER.length) ?? 'None',
      // The manifest has no CSI driver.
      kubeletVolumePluginPath: 'None',
      calicoRunHostPath: moved('var-run-calico'),
      calicoLibHostPath: moved('var-lib-calico'),
    },
  };
}
