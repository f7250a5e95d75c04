import { Infrastructure } from '@operators/apis';
import {
  APIService,
  ConfigMap,
  DaemonSet,
  Deployment,
  groupOf,
  InvalidInput,
  isTerminating,
  isTrue,
  OperatorError,
  Service,
} from '@operators/core';
import type { ReadPass, ReadTools, StringMap, View } from '@operators/core';
import { type ApiGroup, type FelixConfiguration, IPPoolV3, storedKinds, V3_API_SERVICE } from '../../api/calico.ts';
import { Goldmane } from '../../api/goldmane.ts';
import type { Installation } from '../../api/installation.ts';
import { isAssumed } from '../../common/assumed.ts';
import { crdWarnings, firstInstallHold, unusedHold } from '../../common/crds.ts';
import { gatherInstallation, readControllersMetricsPort } from '../../common/installation/read.ts';
import { type ResolvedInstallation, resolveInstallation } from '../../common/installation/resolve.ts';
import { readKubeProxy } from '../../common/kube-proxy/read.ts';
import { listNodes, type NodeSummary } from '../../common/nodes.ts';
import { CLUSTER } from '../../common/pools/platform.ts';
import { type Config, hostAndPort } from '../../config.ts';
import {
  BGP_LAYOUT,
  BIRD_TEMPLATES,
  DEFAULT,
  ENDPOINT_CONFIG,
  GOLDMANE,
  inSystem,
  KUBERNETES_SERVICE,
  NODE,
  TYPHA,
} from '../../names.ts';
import { type Certificates, syncTyphaCertificates } from './certificates.ts';
import { type MoveFacts, readMove } from './move-facts.ts';
import { occupiedPools } from './occupancy.ts';
import { schemaState } from './old-crds.ts';
import { readUpgradeWaits, type UpgradeWaits } from './upgrade.ts';
import { KUBERNETES_SLICES } from './watches.ts';

export const BGP_LAYOUT_KEY = 'earlyNetworkConfiguration';
/** calico-node writes the MTU that it detected here, and the operator's pod mounts the directory. */
const MTU_FILE = '/var/lib/calico/mtu';

/** What the workloads depend on, apart from the Installation. */
export interface ClusterFacts {
  felix: FelixConfiguration | undefined;
  bindMode: string | undefined;
  controllersMetricsPort: number | undefined;
  birdTemplates: StringMap | undefined;
  bgpLayout: StringMap | undefined;
  /** Lists of `host:port`, for a BPF dataplane that starts without kube-proxy. */
  bootstrap: { service: string; servers: string } | undefined;
  goldmaneIp: string | undefined;
  /** `undefined` when the user has fixed the number of Typha's pods. */
  nodes: readonly NodeSummary[] | undefined;
  liveNode: DaemonSet | undefined;
  liveTypha: Deployment | undefined;
  kubeProxy: DaemonSet | undefined;
  /** OpenShift's description of the machines that it runs on. */
  infrastructure: Infrastructure | undefined;
  detectedMtu: number | undefined;
  /** Whether pools can be written through Calico's API server. */
  poolsApi: boolean;
}

export interface Facts extends ResolvedInstallation {
  cluster: ClusterFacts;
  certificates: Certificates;
  /** See {@link schemaState}. */
  schemas: string;
  /** Set during an upgrade. */
  waits: UpgradeWaits | undefined;
  /** Set during a move from the classic manifest. */
  move: MoveFacts | undefined;
}

async function requireCalicoCrds(view: View, group: ApiGroup): Promise<void> {
  const { IPPool, FelixConfiguration } = storedKinds(group);
  if ((await view.serves(IPPool)) && (await view.serves(FelixConfiguration))) return;
  throw new OperatorError(
    'ResourceNotFound',
    `Calico's CRDs (${groupOf(group)}) do not exist; apply them, or run the operator with -manage-crds=true`,
  );
}

/** A first install waits for the CRDs that the operator is writing. Gives warnings of those that it cannot write. */
async function managedCrds(
  pass: ReadTools,
  installation: ResolvedInstallation,
  { liveNode }: ClusterFacts,
): Promise<string[]> {
  const { resource, upgrade } = installation;
  const hold = liveNode || resource.status?.calicoVersion ? undefined : await firstInstallHold(pass, installation);
  if (hold !== undefined) throw new OperatorError('ResourceNotReady', `waiting for ${hold}`);
  // An upgrade waits for them, and so names them already.
  return upgrade ? [] : crdWarnings(pass, installation);
}

async function readBgpLayout({ view, namespace }: ReadTools): Promise<StringMap | undefined> {
  const map = await view.get(ConfigMap, { name: BGP_LAYOUT, namespace });
  if (!map || map.data?.[BGP_LAYOUT_KEY] !== undefined) return map?.data;
  throw new OperatorError(
    'ResourceValidationError',
    `ConfigMap ${namespace}/${BGP_LAYOUT} has no key ${BGP_LAYOUT_KEY}; add it, or delete the ConfigMap`,
  );
}

async function readBootstrap(
  { view, namespace }: ReadTools,
  { spec, endpoints }: ResolvedInstallation,
): Promise<ClusterFacts['bootstrap']> {
  if (spec.calicoNetwork.bpfNetworkBootstrap !== 'Enabled') return undefined;
  const field = 'spec.calicoNetwork.bpfNetworkBootstrap';
  if (endpoints.configured)
    throw new InvalidInput({
      field,
      message: `cannot go with ConfigMap ${namespace}/${ENDPOINT_CONFIG}; remove one of them`,
    });
  const [service, slices] = await Promise.all([view.get(Service, KUBERNETES_SERVICE), view.list(KUBERNETES_SLICES)]);
  const each = (hosts: readonly string[] = [], ports: readonly { port?: number }[] = []): string[] =>
    hosts.flatMap((host) =>
      ports.flatMap(({ port }) => (port === undefined ? [] : hostAndPort({ host, port: String(port) }))),
    );
  const addresses = each(service?.spec?.clusterIPs, service?.spec?.ports);
  // An empty slice has null for its lists.
  const servers = slices.flatMap(({ endpoints: list, ports }) =>
    (Array.isArray(list) ? list : []).flatMap((one) => each(one.addresses, ports ?? [])),
  );
  if (addresses.length > 0 && servers.length > 0) return { service: addresses.join(','), servers: servers.join(',') };
  if ([service, ...slices].some(isAssumed)) return undefined;
  throw new OperatorError(
    'ResourceNotFound',
    `${field}: Service default/kubernetes has no address or no endpoints; use ConfigMap ${ENDPOINT_CONFIG} instead`,
  );
}

/** While Goldmane's Service is missing, calico-node keeps the address that it has, and is not restarted twice. */
async function readGoldmaneIp(view: View, node: DaemonSet | undefined): Promise<string | undefined> {
  const goldmane = await view.get(Goldmane, { name: DEFAULT });
  if (!goldmane || isTerminating(goldmane)) return undefined;
  const service = await view.get(Service, inSystem(GOLDMANE));
  const address = service?.spec?.clusterIP;
  return address && address !== 'None' ? address : node?.spec?.template.spec?.hostAliases?.[0]?.ip;
}

/** Away from the operator's node, the MTU that the operator last reported has to do. */
function readDetectedMtu({ host }: ReadTools, resource: Installation): number | undefined {
  if (!host) return resource.status?.mtu;
  const mtu = Number(host.readFile(MTU_FILE));
  return Number.isInteger(mtu) && mtu > 0 && mtu <= 65536 ? mtu : undefined;
}

async function hasPoolsApi(view: View, { pools }: ResolvedInstallation): Promise<boolean> {
  if (pools.writes.length + pools.deletes.length === 0) return false;
  const registration = await view.get(APIService, { name: V3_API_SERVICE });
  return Boolean(registration?.spec?.service) && isTrue(registration, 'Available') && view.serves(IPPoolV3);
}

async function gatherCluster(tools: ReadTools, installation: ResolvedInstallation): Promise<ClusterFacts> {
  const { view, namespace } = tools;
  const { spec, resource, datastore } = installation;
  const kinds = storedKinds(datastore.group);
  const liveNode = await view.owned(DaemonSet, inSystem(NODE));
  return {
    liveNode,
    liveTypha: await view.owned(Deployment, inSystem(TYPHA)),
    felix: await view.get(kinds.FelixConfiguration, { name: DEFAULT }),
    bindMode: (await view.get(kinds.BGPConfiguration, { name: DEFAULT }))?.spec?.bindMode,
    controllersMetricsPort: await readControllersMetricsPort(view, datastore.group),
    birdTemplates: (await view.get(ConfigMap, { name: BIRD_TEMPLATES, namespace }))?.data,
    bgpLayout: await readBgpLayout(tools),
    bootstrap: await readBootstrap(tools, installation),
    goldmaneIp: await readGoldmaneIp(view, liveNode),
    nodes: spec.typhaDeployment?.spec?.replicas === undefined ? await listNodes(view) : undefined,
    kubeProxy: await readKubeProxy(view),
    infrastructure:
      spec.kubernetesProvider === 'OpenShift' ? await view.get(Infrastructure, { name: CLUSTER }) : undefined,
    detectedMtu: readDetectedMtu(tools, resource),
    poolsApi: await hasPoolsApi(view, installation),
  };
}

/** A pool that is in use has to stay: its pods would be cut off, and Calico's API server does not refuse that. */
async function resolveWithOccupancy(pass: ReadPass<Installation>, config: Config): Promise<ResolvedInstallation> {
  const { view, resource } = pass;
  const facts = await gatherInstallation(pass, config, resource);
  const installation = resolveInstallation(resource, facts);
  const { deletes } = installation.pools;
  if (deletes.length === 0) return installation;
  return resolveInstallation(resource, { ...facts, occupied: await occupiedPools(view, deletes) });
}

/** The Installation is resolved first, since it says what else to read. Keys are made last, once every check passed. */
export async function gather(pass: ReadPass<Installation>, config: Config, managesCrds: boolean): Promise<Facts> {
  const installation = await resolveWithOccupancy(pass, config);
  const unused = await unusedHold(pass, installation, managesCrds);
  if (unused !== undefined) throw new OperatorError('ResourceNotReady', `waiting for ${unused}`);
  const cluster = await gatherCluster(pass, installation);
  const held = managesCrds ? await managedCrds(pass, installation, cluster) : [];
  await requireCalicoCrds(pass.view, installation.datastore.group);
  const waits = await readUpgradeWaits(pass, installation, cluster.liveTypha, managesCrds);
  const move = await readMove(pass, installation, cluster.liveNode);
  const certificates = await syncTyphaCertificates(pass, installation.spec.certificateManagement);
  const warnings = [...installation.warnings, ...held];
  return { ...installation, warnings, cluster, certificates, waits, move, schemas: await schemaState(pass) };
}
