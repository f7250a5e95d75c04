/** What sets the overrides of the three workloads apart. */
import { isIP } from 'node:net';
import type { StringMap } from '@operators/core';
import type { InstallationSpec } from '../../../api/installation.ts';
import type { PodOverride } from '../../../api/overrides.ts';
import { KUBE_CONTROLLERS, TYPHA } from '../../../names.ts';
import type { Line } from '../../../release.ts';
import { withDefaults } from '../../installation/defaults.ts';
import { controlPlanePlacement, hostTolerations, TOLERATE_ALL, TOLERATE_CRITICAL } from '../../render/pod.ts';
import { compact, type Fields, type Findings } from './fields.ts';
import type { StockContainer } from './stock.ts';
import { type OldWorkload, workloadOverride } from './workload.ts';

type Containers = Record<string, StockContainer>;
type RollingUpdate = NonNullable<InstallationSpec['nodeUpdateStrategy']>['rollingUpdate'];

const GRACE = 'terminationGracePeriodSeconds';

function rollingUpdateOf(strategy: Fields, ...stock: unknown[]): RollingUpdate {
  strategy.insist({ type: ['RollingUpdate', undefined] });
  return strategy.unless('rollingUpdate', ...stock) as RollingUpdate;
}

export function nodeSettings(
  node: OldWorkload,
  stock: Containers,
  { calicoNetwork: network }: InstallationSpec,
  endpoint: StringMap | undefined,
): InstallationSpec {
  const { spec, pod } = node;
  pod.prefer({ [GRACE]: [0, 5] });
  const rollingUpdate = rollingUpdateOf(
    spec.child('updateStrategy'),
    { maxUnavailable: 1 },
    { maxUnavailable: 1, maxSurge: 0 },
  );
  const hosts = [
    network?.nodeAddressAutodetectionV4?.canReach,
    network?.nodeAddressAutodetectionV6?.canReach,
    endpoint?.KUBERNETES_SERVICE_HOST,
  ];
  const dnsConfig = pod.take('dnsConfig') as PodOverride['dnsConfig'];
  // The operator would have it ask the cluster's DNS, which may need calico-node first. The manifest's asks the host's.
  const looksUp = dnsConfig !== undefined || hosts.some((host) => host !== undefined && !isIP(host));
  const dnsPolicy =
    (pod.unless('dnsPolicy', 'ClusterFirst') as string | undefined) ?? (looksUp ? 'Default' : undefined);
  return {
    nodeUpdateStrategy: rollingUpdate && { rollingUpdate },
    calicoNodeDaemonSet: workloadOverride(node, stock, { tolerations: TOLERATE_ALL, pod: { dnsPolicy, dnsConfig } }),
  };
}

export function typhaSettings(
  found: Findings,
  typha: OldWorkload | undefined,
  stock: Containers,
  line: Line,
): InstallationSpec {
  if (!typha) {
    found.note(
      `Deployment kube-system/${TYPHA}`,
      'does not exist; the operator always runs Typha, on port 5473 of some nodes',
    );
    return {};
  }
  const { spec, pod, containers } = typha;
  // One pod is the stock count, which the operator improves on, unless Typha is kept to some nodes.
  const isPlaced =
    pod.peek('affinity') ?? Object.keys(pod.peek('nodeSelector') ?? {}).find((key) => !key.endsWith('/os'));
  const replicas = spec.unless('replicas', 0, ...(isPlaced ? [] : [1])) as number | undefined;
  if (replicas === undefined)
    spec.note('replicas', 'is left to the operator, which scales Typha with the number of nodes');
  const rollingUpdate = rollingUpdateOf(spec.child('strategy'), { maxSurge: '100%', maxUnavailable: 1 });
  const grace = (pod.take(GRACE) ?? 30) as number;
  containers[0]?.env.keep('TYPHA_SHUTDOWNTIMEOUTSECS', 300, grace);
  return {
    typhaDeployment: workloadOverride(typha, stock, {
      tolerations: hostTolerations(line),
      spec: { replicas, strategy: compact({ rollingUpdate }) },
      pod: {
        [GRACE]: grace === 300 ? undefined : grace,
        topologySpreadConstraints: pod.take('topologySpreadConstraints') as PodOverride['topologySpreadConstraints'],
      },
    }),
  };
}

export function controllersSettings(
  found: Findings,
  controllers: OldWorkload | undefined,
  stock: Containers,
): InstallationSpec {
  if (!controllers) {
    found.note(`Deployment kube-system/${KUBE_CONTROLLERS}`, 'does not exist; the operator always runs it');
    return {};
  }
  controllers.spec.prefer({ replicas: [1, undefined], strategy: [{ type: 'Recreate' }] });
  controllers.pod.prefer({ [GRACE]: [undefined, 30] });
  const plain = withDefaults({}, { provider: undefined, systemDaemonSets: [] });
  const { tolerations = [] } = controlPlanePlacement(plain, TOLERATE_CRITICAL);
  return { calicoKubeControllersDeployment: workloadOverride(controllers, stock, { tolerations }) };
}
