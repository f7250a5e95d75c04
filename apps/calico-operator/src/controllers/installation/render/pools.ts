import { amend, type Component, typeMeta } from '@operators/core';
import { IPPoolV3, setMetadata, storedKinds } from '../../../api/calico.ts';
import { DISABLED_MARKER } from '../../../common/pools/plan.ts';
import { calicoSpec, differingFields } from '../../../common/pools/pool.ts';
import { MANAGED_BY, OPERATOR } from '../../../names.ts';
import type { Model } from '../resolve.ts';

export const POOLS = 'ip-pools';
export const UNLISTED_POOLS = 'unlisted-ip-pools';

/**
 * Pools have no owner, since pods keep their addresses after an uninstall. They are written through Calico's API
 * server when there is one, because it checks them and cleans up after a deleted one.
 */
export function poolComponents({ pools, cluster, datastore, schemas: retryKey }: Model): Component[] {
  const { writes, deletes, managed } = pools;
  const type = cluster.poolsApi ? IPPoolV3 : storedKinds(datastore.group).IPPool;
  const amendments = writes.map(({ pool: { settings }, live }) =>
    amend({
      type,
      name: settings.name,
      via: 'patch',
      retryKey,
      otherwise: { ...typeMeta(type), metadata: { name: settings.name } },
      edit(object) {
        // A pool that appeared under this name since the plan was made is for the next pass to judge.
        if (!live && object.spec) return;
        if (!live || differingFields(settings, live.settings).length > 0)
          object.spec = { ...object.spec, ...calicoSpec(settings), cidr: object.spec?.cidr ?? settings.cidr };
        if (managed) setMetadata(object, 'labels', MANAGED_BY, OPERATOR);
        setMetadata(object, 'annotations', DISABLED_MARKER, settings.disableNewAllocations ? 'true' : undefined);
      },
    }),
  );
  return [
    { name: POOLS, amend: amendments },
    { name: UNLISTED_POOLS, needs: [POOLS], remove: deletes.map(({ settings }) => ({ type, name: settings.name })) },
  ];
}
