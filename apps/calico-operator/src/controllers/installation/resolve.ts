import { OperatorError } from '@operators/core';
import { describeMigration } from '../../common/datastore-migration.ts';
import { MIGRATION_ERROR, refusedMove } from '../../common/manifest/obstacles.ts';
import { enabledFamilies } from '../../common/pools/pool.ts';
import { POOLS_FIELD } from '../../common/pools/wanted.ts';
import { type FelixPlan, planFelix, specForDefaults } from './felix.ts';
import type { Facts } from './gather.ts';
import { type KubeProxyPlan, planKubeProxy } from './kube-proxy.ts';
import { scaleTypha } from './nodes.ts';

export interface Model extends Facts {
  felix: FelixPlan;
  /** `undefined` unless kube-proxy is ours to manage or to restart. */
  kubeProxy: KubeProxyPlan | undefined;
  typhaReplicas: number | undefined;
  mtu: number | undefined;
  /** Set while pods could get no address. The workloads are then left as they are. */
  noPool: OperatorError | undefined;
  /** The faults that are reported without blocking the pass. */
  problems: OperatorError[];
}

function missingPool({ spec, pools }: Facts): OperatorError | undefined {
  const needed = spec.cni.type === 'Calico' || pools.wanted.length > 0;
  if (!needed || enabledFamilies(pools.after).length > 0) return undefined;
  return new OperatorError(
    'ResourceNotFound',
    `there is no enabled IP pool; list one in ${POOLS_FIELD}, or create an IPPool`,
  );
}

function failedMigration({ datastore: { migration } }: Facts): OperatorError | undefined {
  if (migration?.phase !== 'Failed') return undefined;
  return new OperatorError(
    MIGRATION_ERROR,
    `Calico's data may be locked by ${describeMigration(migration)}; delete that, so that kube-controllers undoes it`,
  );
}

/** A list that contradicts the pools, as the stock example does, is more likely a slip than a wish. */
function refuseOtherPools({ manifest, cluster, pools }: Facts): void {
  if (!manifest || cluster.liveNode || pools.conflicts.length === 0) return;
  const message = `remove it, or list the pools as they are, and change them after the move (${pools.conflicts.join('; ')})`;
  throw refusedMove([{ field: POOLS_FIELD, message }]);
}

export function resolve(facts: Facts): Model {
  refuseOtherPools(facts);
  const { spec, cluster, platform } = facts;
  const { mtu = 0 } = spec.calicoNetwork;
  const felix = planFelix(specForDefaults(facts), cluster.felix, facts.manifest?.node ?? cluster.liveNode);
  const typha = scaleTypha(cluster);
  const noPool = missingPool(facts);
  const noNetwork = spec.kubernetesProvider === 'OpenShift' ? platform.fault : undefined;
  return {
    ...facts,
    felix,
    kubeProxy: planKubeProxy(spec.calicoNetwork, cluster.kubeProxy, cluster.felix?.spec?.bpfEnabled === true),
    typhaReplicas: typha.replicas,
    mtu: mtu > 0 ? mtu : cluster.detectedMtu,
    noPool,
    problems: [noPool, felix.problem, typha.problem, noNetwork, failedMigration(facts)].filter(
      (problem) => problem !== undefined,
    ),
  };
}
