import { type RestorePolicy, Secret } from '@operators/core';
import { IPPool } from '../../api/calico.ts';
import type { Installation } from '../../api/installation.ts';

/** Velero goes by the alphabet, so the pools come after the Installation and after an IPAM handle for every pod. */
const POOL_PATIENCE_MS = 5 * 60_000;

export const RESTORE: RestorePolicy<Installation> = {
  // Goldmane's Service comes back with a new address.
  expectedChanges: ['spec.template.spec.hostAliases'],
  // A default pool is a guess that pods would take addresses from, so a backup that had the keys gets longer for it.
  patienceMs(missing, { spec }) {
    const lacks = (kind: string): boolean => missing.some((ref) => ref.kind === kind);
    const isListed = spec?.calicoNetwork?.ipPools !== undefined;
    return lacks(IPPool.kind) && !lacks(Secret.kind) && !isListed ? POOL_PATIENCE_MS : undefined;
  },
};
