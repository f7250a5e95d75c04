import { Deployment, envVars, isTerminating, OperatorError, serviceAccount } from '@operators/core';
import type { Container, Problem, StringMap, View } from '@operators/core';
import { type ClusterInformation, storedKinds } from '../../../api/calico.ts';
import { Whisker } from '../../../api/whisker.ts';
import { resourceOf } from '../../../common/addon.ts';
import { certificateFile, keyFile, pairMount } from '../../../common/certificates/mounts.ts';
import { pairHash } from '../../../common/certificates/secret.ts';
import { allowTo, dnsRules, podPolicy, podsOf } from '../../../common/network-policy.ts';
import { configMap, service, tcp } from '../../../common/render/objects.ts';
import { nonRoot } from '../../../common/render/pod.ts';
import { overrideProblems } from '../../../common/validation/overrides.ts';
import { asWarnings, requireNone, violations } from '../../../common/validation/rules.ts';
import { DEFAULT, GOLDMANE, GOLDMANE_PORT, inSystem, WHISKER } from '../../../names.ts';
import type { Addon, Inputs } from '../addon.ts';
import { goldmane } from './goldmane.ts';
import { BACKEND_PORT, nginxConfig, pagePort } from './nginx.ts';
import { serviceHost, singlePod } from './parts.ts';
import { podsNamed, toDns } from './plain-policy.ts';

const NAME = WHISKER;
const BACKEND = 'whisker-backend';
const OVERRIDE = 'spec.whiskerDeployment';
const CONFIG = { volume: 'nginx-config', map: 'whisker-nginx-config' };

type WhiskerInputs = Inputs<Whisker, ClusterInformation['spec']>;

function containers(inputs: WhiskerInputs): Container[] {
  const { resource, installation, domain, pair, morePairs, bundle, extra } = inputs;
  const { images, release } = installation;
  const page = {
    name: NAME,
    ...images.run('whisker'),
    env: envVars({
      LOG_LEVEL: 'INFO',
      CALICO_VERSION: extra?.calicoVersion ?? '',
      CLUSTER_ID: extra?.clusterGUID ?? '',
      CLUSTER_TYPE: extra?.clusterType ?? '',
      NOTIFICATIONS: resource.spec?.notifications ?? 'Enabled',
    }),
    volumeMounts: [
      { name: CONFIG.volume, mountPath: '/etc/nginx/conf.d', readOnly: true },
      ...morePairs.map(pairMount),
    ],
  };
  const backend = {
    name: BACKEND,
    ...images.run('whisker-backend'),
    env: envVars({
      LOG_LEVEL: 'INFO',
      PORT: BACKEND_PORT,
      GOLDMANE_HOST: `${serviceHost(GOLDMANE, domain)}:${GOLDMANE_PORT}`,
      TLS_CERT_PATH: certificateFile(pair),
      TLS_KEY_PATH: keyFile(pair),
      ...(release.line.whiskerTls && {
        SERVER_TLS_CERT_PATH: certificateFile(pair),
        SERVER_TLS_KEY_PATH: keyFile(pair),
      }),
    }),
    volumeMounts: [pairMount(pair), ...bundle.mounts],
  };
  return [page, backend].map((container) => ({ ...container, securityContext: nonRoot() }));
}

/** The Go operator names these for Calico's namespace, and a takeover must leave the template as it is. */
function servingHashes({ installation, pair, morePairs }: WhiskerInputs): StringMap | undefined {
  if (!installation.release.line.whiskerTls) return undefined;
  const hashes = [pair, ...morePairs].map(({ name, chain }) => pairHash(inSystem(name), chain));
  return Object.fromEntries(hashes.flatMap((hash) => Object.entries(hash)));
}

async function notificationsOf(view: View): Promise<string> {
  return (await view.get(Whisker, { name: DEFAULT }))?.spec?.notifications ?? 'Enabled';
}

async function notificationProblems(view: View): Promise<Problem[]> {
  const isKnown = ['Enabled', 'Disabled'].includes(await notificationsOf(view));
  return violations('spec', [['notifications', !isKnown, 'must be Enabled or Disabled']]);
}

/** The Go operator passes any value on, so one that the pod runs with already is only warned of. */
async function requireUsableNotifications(view: View): Promise<void> {
  const problems = await notificationProblems(view);
  if (problems.length === 0) return;
  const pod = (await view.owned(Deployment, inSystem(NAME)))?.spec?.template.spec;
  const running = pod?.containers.flatMap(({ env = [] }) => env).find(({ name }) => name === 'NOTIFICATIONS');
  if (running?.value !== (await notificationsOf(view))) requireNone(problems);
}

export const whisker: Addon<Whisker, WhiskerInputs['extra']> = {
  name: NAME,
  for: { type: Whisker, name: DEFAULT },
  workload: NAME,
  pair: { name: `${BACKEND}-key-pair`, service: BACKEND, aliases: ['localhost', '127.0.0.1'], hashedInSystem: true },
  morePairs: [
    {
      name: `${NAME}-key-pair`,
      service: NAME,
      aliases: ['localhost'],
      hashedInSystem: true,
      isIn: (line) => line.whiskerTls,
    },
  ],
  peers: [goldmane.pair.name],
  restartsLazily: true,
  deletionWarnings: () => Promise.resolve([]),

  async read({ view }, { datastore }) {
    await requireUsableNotifications(view);
    const source = await resourceOf(view, goldmane);
    // calico-node writes this once it runs.
    if (source && !isTerminating(source))
      return (await view.get(storedKinds(datastore.group).ClusterInformation, { name: DEFAULT }))?.spec;
    throw new OperatorError(
      'ResourceNotFound',
      `Goldmane not found, and Whisker has no flow logs without it; create a Goldmane named "${DEFAULT}", or delete the Whisker`,
    );
  },
  problems: ({ spec }) => overrideProblems(OVERRIDE, spec?.whiskerDeployment),
  override: ({ spec }) => [OVERRIDE, spec?.whiskerDeployment],
  warnings: async (view) => asWarnings(await notificationProblems(view)),
  render(inputs) {
    const ipv6 = inputs.installation.spec.calicoNetwork.nodeAddressAutodetectionV6 !== undefined;
    const [served] = inputs.morePairs;
    const tls = served && { certificate: certificateFile(served), key: keyFile(served) };
    return {
      support: [
        serviceAccount(inSystem(NAME)),
        configMap(CONFIG.map, { 'default.conf': nginxConfig({ ipv6, tls }) }),
        service(NAME, { 'k8s-app': NAME }, tcp(pagePort(tls))),
      ],
      deployment: singlePod(
        inputs,
        NAME,
        containers(inputs),
        CONFIG,
        inputs.resource.spec?.whiskerDeployment,
        servingHashes(inputs),
      ),
    };
  },
  // The page has no login, so no ingress is allowed. `kubectl port-forward` still works, as it bypasses policy.
  policies: ({ installation }) => [
    podPolicy(NAME, {
      order: installation.release.line.whiskerPolicyOrder,
      selector: podsOf(NAME),
      egress: [allowTo({ selector: podsOf(GOLDMANE), ports: [GOLDMANE_PORT] }), ...dnsRules(installation)],
    }),
  ],
  plainPolicy: {
    name: NAME,
    spec: ({ installation }) => ({
      podSelector: podsNamed(NAME),
      policyTypes: ['Ingress', 'Egress'],
      egress: [
        { to: [{ podSelector: podsNamed(GOLDMANE) }], ports: [{ protocol: 'TCP', port: GOLDMANE_PORT }] },
        toDns(installation.spec),
      ],
    }),
  },
};
