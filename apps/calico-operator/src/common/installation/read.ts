import { ConfigMap, DaemonSet, Deployment, OperatorError, type ReadTools, Secret, type View } from '@operators/core';
import { type ApiGroup, STORAGE, storedKinds } from '../../api/calico.ts';
import { ImageSet } from '../../api/image-set.ts';
import { Installation, type InstallationSpec } from '../../api/installation.ts';
import { type Config, type Endpoint, endpointOf } from '../../config.ts';
import { DEFAULT, ENDPOINT_CONFIG, inSystem, NODE, OPERATOR, OVERLAY } from '../../names.ts';
import { readDatastore } from '../datastore.ts';
import { listNodes } from '../nodes.ts';
import { readPlatformNetwork } from '../pools/platform.ts';
import { isSubdomain } from '../validation/rules.ts';
import { SYSTEM_DAEMON_SETS } from '../watches.ts';
import { readChoice } from './choice.ts';
import { providerOf } from './defaults.ts';
import { withOverlay } from './overlay.ts';
import { detectProvider } from './provider.ts';
import { resolveInstallation } from './resolve.ts';
import type { Endpoints, InstallationFacts, OperatorIdentity, ResolvedInstallation } from './resolve.ts';

async function readEndpoints({ view, namespace }: ReadTools, config: Config): Promise<Endpoints> {
  const map = await view.get(ConfigMap, { name: ENDPOINT_CONFIG, namespace });
  if (!map) return { host: config.endpoint, pod: undefined, configured: false };
  const at = (suffix: string): Endpoint | undefined =>
    endpointOf(map.data?.[`KUBERNETES_SERVICE_HOST${suffix}`], map.data?.[`KUBERNETES_SERVICE_PORT${suffix}`]);
  return { host: at(''), pod: at('_POD_NETWORK'), configured: true };
}

function dnsOf(node: DaemonSet | undefined): Pick<OperatorIdentity, 'dnsPolicy' | 'dnsConfig'> {
  const { dnsPolicy, dnsConfig } = node?.spec?.template.spec ?? {};
  return { dnsPolicy, dnsConfig };
}

async function readIdentity(
  { view, namespace }: ReadTools,
  { name, serviceAccount }: Config,
): Promise<OperatorIdentity> {
  const pod = (await view.get(Deployment, { name, namespace }))?.spec?.template.spec;
  // This process outlives its Deployment for a moment, and removing the operator must not restart calico-node.
  const dns = pod ?? dnsOf(await view.get(DaemonSet, inSystem(NODE), dnsOf));
  return {
    name,
    namespace,
    serviceAccount: serviceAccount ?? pod?.serviceAccountName ?? OPERATOR,
    dnsPolicy: dns.dnsPolicy ?? 'Default',
    dnsConfig: dns.dnsConfig,
  };
}

async function readPullSecrets({ view, namespace }: ReadTools, spec: InstallationSpec): Promise<Secret[]> {
  const names = [...new Set(spec.imagePullSecrets?.map(({ name = '' }) => name))].filter(isSubdomain);
  const found = await Promise.all(names.map((name) => view.get(Secret, { name, namespace })));
  return found.filter((secret) => secret !== undefined);
}

export async function gatherInstallation(
  tools: ReadTools,
  config: Config,
  resource: Installation,
): Promise<InstallationFacts> {
  const { view } = tools;
  const [overlay, provider, daemonSets, nodes, imageSets, endpoints, operator, choice] = await Promise.all([
    view.get(Installation, { name: OVERLAY }),
    detectProvider(view, config),
    view.list(SYSTEM_DAEMON_SETS),
    listNodes(view),
    view.list({ type: ImageSet }),
    readEndpoints(tools, config),
    readIdentity(tools, config),
    readChoice(view, resource),
  ]);
  const given = withOverlay(resource.spec, overlay?.spec);
  const datastore = await readDatastore(tools, config, choice.release.line);
  const [pools, platform, pullSecrets] = await Promise.all([
    view.list({ type: storedKinds(datastore.group).IPPool }),
    readPlatformNetwork(view, providerOf(given, provider, resource.status?.computed)),
    readPullSecrets(tools, given),
  ]);
  return {
    ...choice,
    given,
    overlaid: overlay !== undefined,
    provider,
    systemDaemonSets: daemonSets.map(({ metadata }) => metadata.name),
    datastore,
    pools,
    platform,
    nodes,
    imageSets,
    mirror: config.mirror,
    pullSecrets,
    endpoints,
    operator,
  };
}

/** The Installation, for any controller that builds on it. Throws if there is none, or it cannot be acted on. */
export async function readInstallation(tools: ReadTools, config: Config): Promise<ResolvedInstallation> {
  const resource = await tools.view.get(Installation, { name: DEFAULT });
  if (!resource) throw new OperatorError('ResourceNotFound', `Installation not found; create one named "${DEFAULT}"`);
  return resolveInstallation(resource, await gatherInstallation(tools, config, resource));
}

/** The port on which kube-controllers serves metrics, which users set in Calico's own resource. */
export async function readControllersMetricsPort(view: View, group: ApiGroup = STORAGE): Promise<number | undefined> {
  return (await view.get(storedKinds(group).KubeControllersConfiguration, { name: DEFAULT }))?.spec
    ?.prometheusMetricsPort;
}
