/** Where calico-node keeps its state: the paths in its container, and those on the host. */
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import { orElse } from '../../../common/pools/pool.ts';

export const RUN_DIR = '/var/run/calico';
export const LIB_DIR = '/var/lib/calico';

export const runDirOf = (spec: EffectiveSpec): string => orElse(spec.calicoRunHostPath, RUN_DIR);
export const libDirOf = (spec: EffectiveSpec): string => orElse(spec.calicoLibHostPath, LIB_DIR);
