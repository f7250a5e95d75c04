import { ConfigMap, DaemonSet, Deployment, OperatorError, type ReadTools, Secret, type View } from '@operators/core';
import { type ApiGroup, STORAGE, storedKinds } from '../../api/calico.ts';
import { ImageSet } from '../../api/image-set.ts';
import { Installation, type InstallationSpec } from '../../api/installation.ts';
import { type Config, type Endpoint, endpointOf } from '../../config.ts';
import { DEFAULT, ENDPOINT_CONFIG, inSystem, NODE, OPERATOR, OVERLAY } from '../../names.ts';
import { readDatastore } from '../datastore.ts';
import { inManifest } from '../manifest/marks.ts';
import { type ManifestInstall, readKeptSettings, readMovable } from '../manifest/read.ts';
import { areStated, withoutPools, withSettings } from '../manifest/settings.ts';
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

async function readEndpoints(
  { view, namespace }: ReadTools,
  config: Config,
  manifest?: ManifestInstall,
): Promise<Endpoints> {
  const map = await view.get(ConfigMap, { name: ENDPOINT_CONFIG, namespace });
  const data = map ? (map.data ?? {}) : manifest?.conversion.endpoint;
  if (!data) return { host: config.endpoint, pod: undefined, configured: false };
  const at = (suffix: string): Endpoint | undefined =>
    endpointOf(data[`KUBERNETES_SERVICE_HOST${suffix}`], data[`KUBERNETES_SERVICE_PORT${suffix}`]);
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

/** A manifest's own are read where it has them, until they have been copied. */
async function readPullSecrets(
  { view, namespace }: ReadTools,
  spec: InstallationSpec,
  manifest?: ManifestInstall,
): Promise<Secret[]> {
  const names = [...new Set(spec.imagePullSecrets?.map(({ name = '' }) => name))].filter(isSubdomain);
  const inherited = manifest?.conversion.spec.imagePullSecrets?.map(({ name }) => name) ?? [];
  const read = async (name: string): Promise<Secret | undefined> =>
    (await view.get(Secret, { name, namespace })) ??
    (inherited.includes(name) ? view.get(Secret, inManifest(name)) : undefined);
  const found = await Promise.all(names.map(read));
  return found.filter((secret) => secret !== undefined);
}

export async function gatherInstallation(
  tools: ReadTools,
  config: Config,
  resource: Installation,
): Promise<InstallationFacts> {
  const { view } = tools;
  const [manifest, provider] = await Promise.all([readMovable(tools, config), detectProvider(view, config)]);
  const [overlay, daemonSets, nodes, imageSets, endpoints, operator, choice] = await Promise.all([
    view.get(Installation, { name: OVERLAY }),
    view.list(SYSTEM_DAEMON_SETS),
    listNodes(view),
    view.list({ type: ImageSet }),
    readEndpoints(tools, config, manifest),
    readIdentity(tools, config),
    readChoice(view, resource),
  ]);
  const settings = manifest ? withoutPools(manifest.conversion.spec) : await readKeptSettings(view, resource);
  const carried = settings && !areStated(settings, resource.spec) ? settings : undefined;
  const given = withSettings(withOverlay(resource.spec, overlay?.spec), carried);
  const datastore = await readDatastore(tools, config, choice.release.line);
  const [pools, platform, pullSecrets] = await Promise.all([
    view.list({ type: storedKinds(datastore.group).IPPool }),
    readPlatformNetwork(view, providerOf(given, provider, resource.status?.computed)),
    readPullSecrets(tools, given, manifest),
  ]);
  return {
    ...choice,
    given,
    carried,
    manifest,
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
