import { OperatorError } from '@operators/core';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { noNetwork } from '../../common/pools/platform.ts';
import { enabledFamilies } from '../../common/pools/pool.ts';
import { POOLS_FIELD } from '../../common/pools/wanted.ts';
import type { Certificates } from './certificates.ts';
import { type FelixPlan, planFelix } from './felix.ts';
import type { ClusterFacts, Facts } from './gather.ts';
import { type KubeProxyPlan, planKubeProxy } from './kube-proxy.ts';
import { typhasFor } from './nodes.ts';

export interface Model extends ResolvedInstallation {
  cluster: ClusterFacts;
  certificates: Certificates;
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

/** With too few nodes for the wanted number, Typha stays as it is. */
function scaleTypha({ nodes, liveTypha }: ClusterFacts): { replicas?: number | undefined; problem?: OperatorError } {
  if (!nodes) return {};
  const wanted = typhasFor(nodes.schedulable);
  if (nodes.linux >= wanted) return { replicas: wanted };
  const message = `Typha needs ${wanted} schedulable Linux nodes and there are ${nodes.linux}; add or uncordon some, or set spec.typhaDeployment.spec.replicas`;
  return { replicas: liveTypha?.spec?.replicas, problem: new OperatorError('ResourceScalingError', message) };
}

function missingPool({ spec, pools }: ResolvedInstallation): OperatorError | undefined {
  const needed = spec.cni.type === 'Calico' || pools.wanted.length > 0;
  if (!needed || enabledFamilies(pools.after).length > 0) return undefined;
  return new OperatorError(
    'ResourceNotFound',
    `there is no enabled IP pool; list one in ${POOLS_FIELD}, or create an IPPool`,
  );
}

export function resolve({ installation, cluster, certificates }: Facts): Model {
  const { spec } = installation;
  const { mtu = 0 } = spec.calicoNetwork;
  const felix = planFelix(spec, cluster.felix, cluster.liveNode);
  const typha = scaleTypha(cluster);
  const noPool = missingPool(installation);
  const problems = [
    noPool,
    felix.problem,
    typha.problem,
    cluster.openShift?.hasNetwork === false ? noNetwork() : undefined,
  ];
  return {
    ...installation,
    cluster,
    certificates,
    felix,
    kubeProxy: planKubeProxy(spec.calicoNetwork, cluster.kubeProxy, cluster.felix?.spec?.bpfEnabled === true),
    typhaReplicas: typha.replicas,
    mtu: mtu > 0 ? mtu : cluster.detectedMtu,
    noPool,
    problems: problems.filter((problem) => problem !== undefined),
  };
}
