/** Who serves virtctl, and at which host. An administrator can move that with a component route in OpenShift's Ingress. */
import { Route } from '@operators/apis';
import { amend, Deployment, messageOf, parseKeyPair, Secret, secretText, setConditions } from '@operators/core';
import type { Amendment, ReadTools } from '@operators/core';
import { CLUSTER, Ingress, IngressStatus } from '../../api/kinds.ts';
import type { Config } from '../../config.ts';
import { accountUser, OPERATOR } from '../../names.ts';

export const DOWNLOADS = 'hyperconverged-cluster-cli-download';
const COMPONENT_ROUTE = 'virt-downloads';
const SECRET_NAMESPACE = 'openshift-config';

export interface DownloadHost {
  defaultHost: string;
  host: string;
  tls?: { certificate: string; key: string };
  /** Why the custom host is not used. */
  fault?: string;
}

/** Upstream's manifests and OLM bring a Deployment of their own. */
export type DownloadServer = 'installed' | 'ours';

/** `undefined` when there is none, and no image to run one from. */
export async function findDownloadServer(
  { view, namespace }: ReadTools,
  config: Config,
): Promise<DownloadServer | undefined> {
  if (await view.get(Deployment, { name: DOWNLOADS, namespace }, ({ metadata }) => metadata.uid)) return 'installed';
  return config.ARTIFACTS_SERVER_IMAGE ? 'ours' : undefined;
}

const isOurRoute = (namespace: string) => (route: { name: string; namespace: string }) =>
  route.name === COMPONENT_ROUTE && route.namespace === namespace;

async function servingPair(tools: ReadTools, name: string): Promise<DownloadHost['tls']> {
  const fail = (fault: string): never => {
    throw new Error(`Secret ${SECRET_NAMESPACE}/${name} ${fault}`);
  };
  const secret = (await tools.view.get(Secret, { name, namespace: SECRET_NAMESPACE })) ?? fail('does not exist');
  if (secret.type !== 'kubernetes.io/tls') fail('is not of type kubernetes.io/tls');
  const { certificate, chain, key } =
    parseKeyPair(secretText(secret, 'tls.crt'), secretText(secret, 'tls.key')) ??
    fail('does not hold a certificate and its key');
  const now = tools.clock.now();
  if (now >= certificate.notAfter) fail('holds an expired certificate');
  tools.wakeAt(now < certificate.notBefore ? certificate.notBefore : certificate.notAfter);
  if (now < certificate.notBefore) fail('holds a certificate that is not valid yet');
  return { certificate: chain, key };
}

/** `undefined` when the cluster has no Ingress settings. */
export async function findDownloadHost(tools: ReadTools): Promise<DownloadHost | undefined> {
  const { domain, componentRoutes } = (await tools.view.get(Ingress, CLUSTER))?.spec ?? {};
  if (!domain) return undefined;
  const defaultHost = `${DOWNLOADS}-${tools.namespace}.${domain}`;
  const usual = { defaultHost, host: defaultHost };
  const { hostname, servingCertKeyPairSecret: secret } = componentRoutes?.find(isOurRoute(tools.namespace)) ?? {};
  if (!hostname) return usual;
  if (!secret?.name) {
    const fault = `${hostname} is not under ${domain}, so it needs a servingCertKeyPairSecret`;
    return hostname.endsWith(`.${domain}`) ? { defaultHost, host: hostname } : { ...usual, fault };
  }
  try {
    return { defaultHost, host: hostname, tls: await servingPair(tools, secret.name) };
  } catch (error) {
    return { ...usual, fault: messageOf(error) };
  }
}

/** Lists the route in the Ingress's status, or takes it out. OpenShift lets the listed user read the route's Secret. */
export async function componentRouteStatus(
  { view, namespace, clock }: ReadTools,
  download: DownloadHost | undefined,
): Promise<Amendment[]> {
  if (!(await view.serves(IngressStatus))) return [];
  const edit = (ingress: Ingress): void => {
    const routes = ingress.status?.componentRoutes ?? [];
    const old = routes.find(isOurRoute(namespace));
    if (!download && !old) return;
    const fine = { reason: 'AsExpected', message: 'The route is as configured' };
    const degraded = download?.fault
      ? { status: true, reason: 'WrongConfiguration', message: download.fault }
      : { status: false, ...fine };
    const statements = [
      { type: 'Degraded', ...degraded },
      { type: 'Progressing', status: false, ...fine },
      { type: 'Available', status: true, ...fine },
    ];
    const entry = download && {
      name: COMPONENT_ROUTE,
      namespace,
      defaultHostname: download.defaultHost,
      currentHostnames: [download.host],
      consumingUsers: [accountUser(namespace, OPERATOR)],
      relatedObjects: [{ group: 'route.openshift.io', resource: Route.plural, namespace, name: DOWNLOADS }],
      conditions: setConditions(old?.conditions, statements, clock.now()),
    };
    const componentRoutes = routes.toSpliced(old ? routes.indexOf(old) : routes.length, 1, ...(entry ? [entry] : []));
    ingress.status = { ...ingress.status, componentRoutes };
  };
  return [amend({ type: Ingress, ...CLUSTER, via: 'status', edit })];
}
