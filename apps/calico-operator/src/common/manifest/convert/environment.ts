/** The variables that tie Calico's programs to the datastore and to each other, and those that turn on metrics. */
import { field, type StringMap } from '@operators/core';
import type { FelixConfiguration } from '../../../api/calico.ts';
import { KUBE_CONTROLLERS, NODE, TYPHA } from '../../../names.ts';
import type { Line } from '../../../release.ts';
import { scrapeAnnotations } from '../../render/pod.ts';
import type { OldContainer } from './container.ts';
import { INSTALL_CNI, UPGRADE_IPAM } from './stock.ts';
import { isOn, type Variables } from './variables.ts';
import type { OldWorkload } from './workload.ts';

const ETCD =
  'the operator supports only the Kubernetes datastore; move the data there first, with calicoctl datastore migrate';
const DATASTORE = /^(CALICO_|FELIX_|TYPHA_)?DATASTORE_?TYPE$/;
const REFUSED: [RegExp, string][] = [
  [/^(CALICO_|FELIX_|TYPHA_)?ETCD/, ETCD],
  [/^(CALICO_)?(KUBECONFIG|K8S_(API|KEY|CERT|CA)_\w+)$/, "the operator's pods use their service accounts; remove it"],
  [
    /^FELIX_TYPHA(ADDR|K8SNAMESPACE|CAFILE|CERTFILE|KEYFILE|CN|URISAN)$|^TYPHA_(CAFILE|SERVER(CERTFILE|KEYFILE|PORT)|CLIENT(CN|URISAN)|K8S\w+)$/,
    'the operator connects Felix to Typha, with certificates of its own; remove it',
  ],
  [/^CNI_NETWORK_CONFIG_FILE$/, 'the file cannot be read from here; put its text into CNI_NETWORK_CONFIG'],
  [/^CALICO_NETWORKING$/, 'would overrule the operator; use CALICO_NETWORKING_BACKEND'],
];

export interface EnvironmentFacts {
  felix: FelixConfiguration | undefined;
  /** Where the cluster keeps Calico's data. */
  group: string;
  usesPodCidr: boolean;
  calicoCni: boolean;
}

/** The operator derives the ports of both its probes from FelixConfiguration. */
function checkHealth(env: Variables, program: 'FELIX' | 'TYPHA', felix: FelixConfiguration | undefined): void {
  const name = `${program}_HEALTHPORT`;
  env.takeStock({ [name]: (felix?.spec?.healthPort ?? 9099) - Number(program === 'TYPHA') });
  if (env.has(name))
    env.refuse(name, "set healthPort in FelixConfiguration default instead; Typha's port is the one below it");
  env.overrule(`${program}_HEALTHENABLED`, 'true');
}

function nodeVariables(env: Variables, { felix, calicoCni }: EnvironmentFacts): void {
  env.takeNodeName('NODENAME');
  checkHealth(env, 'FELIX', felix);
  env.overrule('WAIT_FOR_DATASTORE', 'true');
  env.overrule('CLUSTER_TYPE', 'k8s', 'k8s,bgp');
  env.overrule('FELIX_TYPHAK8SSERVICENAME', TYPHA, 'none');
  // With the operator's own service account, the plugin's token must be renewed.
  env.overrule('CALICO_MANAGE_CNI', String(calicoCni));
  const noFiles = 'CALICO_DISABLE_FILE_LOGGING';
  if (env.peek(noFiles) === 'true')
    env.note(noFiles, "is dropped, and the operator's calico-node writes log files too");
  env.overrule(noFiles, 'true', 'false');
  env.overrule('NO_DEFAULT_POOLS', 'true');
  const ofPools = env.names(/^CALICO_IPV[46]POOL_/);
  for (const name of ofPools) env.take(name);
  if (ofPools.length > 0)
    env.note(ofPools.join(', '), 'is dropped, since it only describes the first pool of a new cluster');
}

const OWN_RULES: Record<string, (env: Variables, facts: EnvironmentFacts) => void> = {
  [NODE]: nodeVariables,
  [INSTALL_CNI](env) {
    if (env.has('KUBERNETES_NODE_NAME')) env.takeNodeName('KUBERNETES_NODE_NAME');
    env.takeStock({ CNI_CONF_NAME: '10-calico.conflist' });
    env.overrule('SLEEP', 'false');
  },
  [TYPHA](env, { felix }) {
    checkHealth(env, 'TYPHA', felix);
    env.takeStock({
      TYPHA_LOGSEVERITYSCREEN: 'info',
      TYPHA_LOGFILEPATH: 'none',
      TYPHA_LOGSEVERITYSYS: 'none',
      TYPHA_CONNECTIONREBALANCINGMODE: 'kubernetes',
    });
  },
  [KUBE_CONTROLLERS](env) {
    const name = 'ENABLED_CONTROLLERS';
    if (!env.has(name)) env.note(name, 'is not set, and the operator sets it to node,loadbalancer');
    env.takeStock({ [name]: 'node,loadbalancer' });
  },
};

export function checkVariables({ name, env }: OldContainer, facts: EnvironmentFacts): void {
  for (const variable of env.names(DATASTORE))
    if ((env.take(variable) ?? 'kubernetes') !== 'kubernetes') env.refuse(variable, ETCD);
  for (const [pattern, message] of REFUSED) for (const variable of env.names(pattern)) env.refuse(variable, message);
  const group = env.take('CALICO_API_GROUP');
  if (group && group.toLowerCase() !== facts.group)
    env.refuse('CALICO_API_GROUP', `${NODE} keeps its data in ${facts.group}; give every container that value`);
  if (name === NODE || name === TYPHA) env.keep('USE_POD_CIDR', false, facts.usesPodCidr);
  OWN_RULES[name]?.(env, facts);
}

/** The port, if the variables turn metrics on. They stay variables where the operator's annotations would displace the pod's. */
export function metricsPort(
  { name, containers, podMetadata }: OldWorkload,
  felix?: FelixConfiguration,
): number | undefined {
  const env = containers.find((one) => one.name === name)?.env;
  const [program, unset] =
    name === NODE ? ['FELIX', field(felix?.spec, 'prometheusMetricsPort') ?? 9091] : ['TYPHA', 9093];
  const [enabled, portName] = [`${program}_PROMETHEUSMETRICSENABLED`, `${program}_PROMETHEUSMETRICSPORT`];
  const port = Number(env?.has(portName) ? env.peek(portName) : unset);
  const agrees = Object.entries(scrapeAnnotations(port)).every(
    ([key, value]) => (field(podMetadata.peek('annotations'), key) ?? value) === value,
  );
  if (!env || !isOn(env.peek(enabled)) || !Number.isInteger(port) || port < 1 || port > 65535 || !agrees)
    return undefined;
  for (const variable of [enabled, portName]) env.take(variable);
  return port;
}

/** The first address that a container on the host network has is everyone's. One that differs stays a variable. */
export function endpointOf(containers: readonly OldContainer[], line: Line): StringMap | undefined {
  const data: StringMap = {};
  const onHost = containers.filter(({ name }) => name !== KUBE_CONTROLLERS && name !== UPGRADE_IPAM);
  const ranked = onHost.toSorted((a, b) => Number(b.name === NODE) - Number(a.name === NODE));
  for (const suffix of ['', '_POD_NETWORK']) {
    const names = ['HOST', 'PORT'].map((part) => `KUBERNETES_SERVICE_${part}${suffix}`);
    const source = ranked.find(({ env }) => names.every((name) => env.peek(name)));
    for (const name of source ? names : []) data[name] = source?.env.peek(name) ?? '';
    for (const { env } of containers) for (const name of names) env.takeStock({ [name]: '' });
  }
  for (const { env } of onHost) env.takeStock(data);
  const controllers = containers.find(({ name }) => name === KUBE_CONTROLLERS)?.env;
  if (controllers && line.podEndpoint === 'host') {
    const host = 'KUBERNETES_SERVICE_HOST';
    if (!controllers.has(host) && /^(localhost|127\.[\d.]+|::1)$/.test(data[host] ?? ''))
      controllers.refuse(host, `would get the loopback address that ${NODE} uses; set it to one that pods can reach`);
    // Its port stays beside a host of its own, though it may be the same.
    if (controllers.peek(host) === data[host]) controllers.takeStock(data);
  }
  return Object.keys(data).length > 0 ? data : undefined;
}
