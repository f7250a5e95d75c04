import { accountSubject, allow, envVars, READ, serviceAccount } from '@operators/core';
import type { Container, Service } from '@operators/core';
import { Goldmane } from '../../../api/goldmane.ts';
import { CA_FILE } from '../../../common/certificates/bundle.ts';
import { certificateFile, keyFile, pairMount } from '../../../common/certificates/mounts.ts';
import { allowTo, dnsRules, podPolicy, podsOf, TO_KUBERNETES } from '../../../common/network-policy.ts';
import { configMap, grant, service, tcp } from '../../../common/render/objects.ts';
import { nonRoot, scrapeAnnotations } from '../../../common/render/pod.ts';
import { overrideProblems } from '../../../common/validation/overrides.ts';
import { portRule, violations } from '../../../common/validation/rules.ts';
import { DEFAULT, GOLDMANE, GOLDMANE_PORT, inSystem, SYSTEM } from '../../../names.ts';
import type { Addon, Inputs } from '../addon.ts';
import { serviceHost, singlePod } from './parts.ts';
import { onlyPort, podsNamed } from './plain-policy.ts';

const PODS = { 'k8s-app': GOLDMANE };
const RULES = [allow(`${READ} create update patch`, '', 'configmaps')];
const OVERRIDE = 'spec.goldmaneDeployment';
const CONFIG = { volume: 'config', map: GOLDMANE };

/** The metrics port as a list, which is empty while metrics are off. */
const metricsPorts = ({ spec }: Goldmane): number[] => (spec?.metricsPort ? [spec.metricsPort] : []);

function container({ resource, installation: { images }, domain, pair, bundle }: Inputs<Goldmane>): Container {
  const { livenessProbe, readinessProbe, ...program } = images.run('goldmane');
  return {
    name: GOLDMANE,
    ...program,
    env: envVars({
      LOG_LEVEL: 'INFO',
      PORT: GOLDMANE_PORT,
      SERVER_CERT_PATH: certificateFile(pair),
      SERVER_KEY_PATH: keyFile(pair),
      CA_CERT_PATH: CA_FILE,
      PUSH_URL: `https://${serviceHost('guardian', domain)}:443/api/v1/flows/bulk`,
      FILE_CONFIG_PATH: '/config/config.json',
      HEALTH_ENABLED: true,
      PROMETHEUS_PORT: metricsPorts(resource)[0],
    }),
    securityContext: nonRoot(),
    livenessProbe,
    readinessProbe,
    volumeMounts: [pairMount(pair), ...bundle.mounts, { name: CONFIG.volume, mountPath: '/config', readOnly: true }],
  };
}

function metricsService(port: number): Service {
  const { metadata, spec, ...type } = service(`${GOLDMANE}-metrics`, PODS, { ...tcp(port), name: 'metrics-port' });
  return {
    ...type,
    metadata: { ...metadata, labels: PODS, annotations: scrapeAnnotations(port) },
    spec: { ...spec, clusterIP: 'None' },
  };
}

export const goldmane: Addon<Goldmane> = {
  name: GOLDMANE,
  for: { type: Goldmane, name: DEFAULT },
  workload: GOLDMANE,
  pair: { name: 'goldmane-key-pair', service: GOLDMANE },
  peers: ['node-certs', 'whisker-backend-key-pair', 'calico-voltron-linseed-certs-public'],
  restartsLazily: true,
  deletionWarnings: () => Promise.resolve(['The flow logs are lost, since Goldmane keeps them in memory.']),

  read: () => Promise.resolve(undefined),
  override: ({ spec }) => [OVERRIDE, spec?.goldmaneDeployment],
  problems: ({ spec: { goldmaneDeployment, metricsPort = 0 } = {} }) => [
    ...overrideProblems(OVERRIDE, goldmaneDeployment),
    ...violations('spec', [
      portRule('metricsPort', metricsPort, 0),
      ['metricsPort', metricsPort === GOLDMANE_PORT, 'is the port on which flow logs arrive; choose another'],
    ]),
  ],
  render: (inputs) => ({
    support: [
      service(GOLDMANE, PODS, tcp(GOLDMANE_PORT)),
      ...metricsPorts(inputs.resource).map(metricsService),
      serviceAccount(inSystem(GOLDMANE)),
      ...grant(inSystem(GOLDMANE), RULES, accountSubject(GOLDMANE, SYSTEM)),
      // Flows leave the cluster only for a management cluster, which this operator never joins.
      configMap(GOLDMANE, { 'config.json': JSON.stringify({ emitFlows: false }) }),
    ],
    deployment: singlePod(inputs, GOLDMANE, [container(inputs)], CONFIG, inputs.resource.spec?.goldmaneDeployment),
  }),
  policies: ({ resource, installation }) => [
    podPolicy(GOLDMANE, {
      order: 1,
      selector: podsOf(GOLDMANE),
      ingress: [GOLDMANE_PORT, ...metricsPorts(resource)].map((port) => allowTo({ ports: [port] })),
      egress: [...dnsRules(installation), TO_KUBERNETES],
    }),
  ],
  plainPolicy: { name: GOLDMANE, spec: () => onlyPort(podsNamed(GOLDMANE), GOLDMANE_PORT) },
};
