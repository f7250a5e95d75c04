import { accountSubject, allow, binding, envVars, READ, role, serviceAccount } from '@operators/core';
import type { Container, Deployment, Service } from '@operators/core';
import { Goldmane } from '../../../api/goldmane.ts';
import { bundleMounts, CA_FILE, certificateFile, keyFile, pairMount } from '../../../common/certificates/mounts.ts';
import { allowTo, dnsRules, podPolicy, podsOf, TO_KUBERNETES } from '../../../common/network-policy.ts';
import { configMap } from '../../../common/render/objects.ts';
import { liveness, nonRoot, readiness, scrapeAnnotations } from '../../../common/render/pod.ts';
import { deployment } from '../../../common/render/workload.ts';
import { overrideProblems } from '../../../common/validation/overrides.ts';
import { portRule, violations } from '../../../common/validation/rules.ts';
import { DEFAULT, GOLDMANE, GOLDMANE_PORT, inSystem, SYSTEM } from '../../../names.ts';
import type { Addon, Inputs } from '../addon.ts';
import { PROBE_SECONDS, service, serviceHost, SINGLE_REPLICA, singlePod } from './parts.ts';

const PODS = { 'k8s-app': GOLDMANE };

/** The metrics port as a list, which is empty while metrics are off. */
const metricsPorts = ({ spec }: Goldmane): number[] => (spec?.metricsPort ? [spec.metricsPort] : []);

function container({ resource, installation: { images }, domain, pair, bundle }: Inputs<Goldmane>): Container {
  const health = (flag: string) => ({ exec: { command: ['/health', flag] }, timeoutSeconds: PROBE_SECONDS });
  return {
    name: GOLDMANE,
    image: images.of('goldmane'),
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
    livenessProbe: liveness(health('-live')),
    readinessProbe: readiness(health('-ready')),
    volumeMounts: [pairMount(pair), ...bundleMounts(bundle), { name: 'config', mountPath: '/config', readOnly: true }],
  };
}

function workload(inputs: Inputs<Goldmane>): Deployment {
  return deployment(inputs.installation.spec, {
    name: GOLDMANE,
    metadata: { name: GOLDMANE },
    spec: SINGLE_REPLICA,
    override: inputs.resource.spec?.goldmaneDeployment,
    pod: { ...singlePod(inputs, { volume: 'config', map: GOLDMANE }), containers: [container(inputs)] },
  });
}

function metricsService(port: number): Service {
  const { metadata, spec, ...type } = service(`${GOLDMANE}-metrics`, PODS, port, { name: 'metrics-port' });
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
  deletionWarnings: ['The flow logs are lost, since Goldmane keeps them in memory.'],

  read: () => Promise.resolve(undefined),
  problems: ({ spec: { goldmaneDeployment, metricsPort = 0 } = {} }) => [
    ...overrideProblems('spec.goldmaneDeployment', goldmaneDeployment),
    ...violations('spec', [
      portRule('metricsPort', metricsPort, 0),
      ['metricsPort', metricsPort === GOLDMANE_PORT, 'is the port on which flow logs arrive; choose another'],
    ]),
  ],
  render: (inputs) => ({
    support: [
      service(GOLDMANE, PODS, GOLDMANE_PORT),
      ...metricsPorts(inputs.resource).map(metricsService),
      serviceAccount(inSystem(GOLDMANE)),
      role(inSystem(GOLDMANE), [allow(`${READ} create update patch`, '', 'configmaps')]),
      binding(inSystem(GOLDMANE), [accountSubject(GOLDMANE, SYSTEM)]),
      // Flows leave the cluster only for a management cluster, which this operator never joins.
      configMap(GOLDMANE, { 'config.json': JSON.stringify({ emitFlows: false }) }),
    ],
    deployment: workload(inputs),
  }),
  policy: ({ resource, installation }) =>
    podPolicy(GOLDMANE, {
      order: 1,
      selector: podsOf(GOLDMANE),
      ingress: [GOLDMANE_PORT, ...metricsPorts(resource)].map((port) => allowTo({ ports: [port] })),
      egress: [...dnsRules(installation.spec), TO_KUBERNETES],
    }),
};
