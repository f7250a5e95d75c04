import { APIService, customType, envVars, findCondition, typeMeta } from '@operators/core';
import type { Affinity, Container, Deployment, KubeObject } from '@operators/core';
import { API_SERVER_NAMES, APIServer } from '../../../api/api-server.ts';
import { V3, V3_API_SERVICE } from '../../../api/calico.ts';
import type { AddonContext } from '../../../common/addon.ts';
import { certificateFile, keyFile, pairMount, pairVolume, provisioners } from '../../../common/certificates/mounts.ts';
import { pairHash } from '../../../common/certificates/secret.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import {
  allowTo,
  dnsRules,
  endpointRules,
  namespaceNamed,
  podPolicy,
  podsOf,
  TO_KUBERNETES,
} from '../../../common/network-policy.ts';
import { readOldApiNamespace } from '../../../common/old-api-server.ts';
import { plainPolicyName } from '../../../common/plain-policies.ts';
import { disruptionBudget, service, tcp } from '../../../common/render/objects.ts';
import {
  controlPlanePlacement,
  endpointVariables,
  nonRoot,
  podEndpoint,
  readiness,
  TOLERATE_ALL,
} from '../../../common/render/pod.ts';
import { deployment } from '../../../common/render/workload.ts';
import { overrideProblems } from '../../../common/validation/overrides.ts';
import { portRule, violations } from '../../../common/validation/rules.ts';
import { API_SERVER, inSystem, SYSTEM } from '../../../names.ts';
import type { Addon, Inputs } from '../addon.ts';
import { apiServerRbac } from './api-server-rbac.ts';
import { PROBE_SECONDS } from './parts.ts';
import { onlyPort } from './plain-policy.ts';

const NAME = API_SERVER;
const SERVICE = 'calico-api';
const PODS = { apiserver: 'true' };
const OVERRIDE = 'spec.apiServerDeployment';

/** Kubernetes serves this only from 1.30. As a custom type, it is looked up in discovery. */
export const AdmissionPolicy = customType('admissionregistration.k8s.io/v1', 'ValidatingAdmissionPolicy', 'Cluster', {
  plural: 'validatingadmissionpolicies',
});

type ServerInputs = Inputs<APIServer, { admissionPolicies: boolean }>;

const containersOf = ({ spec }: APIServer) => spec?.apiServerDeployment?.spec?.template?.spec?.containers ?? [];

function portOf(resource: APIServer): number {
  return containersOf(resource).findLast(({ name }) => name === NAME)?.ports?.[0]?.containerPort ?? 5443;
}

/** The control planes of EKS and TKG have no route into a pod network that Calico runs. */
function onHostNetwork({ kubernetesProvider, cni }: EffectiveSpec): boolean {
  return (kubernetesProvider === 'EKS' || kubernetesProvider === 'TKG') && cni.type === 'Calico';
}

function podAntiAffinity(): Affinity {
  const terms = ['kubernetes.io/hostname', 'topology.kubernetes.io/zone'].map((topologyKey) => ({
    weight: 100,
    podAffinityTerm: {
      labelSelector: { matchLabels: { 'k8s-app': NAME } },
      namespaces: [SYSTEM, 'tigera-system', NAME],
      topologyKey,
    },
  }));
  return { podAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: terms } };
}

function container({ resource, installation, pair, extra }: ServerInputs): Container {
  const { spec, images, endpoints } = installation;
  const port = portOf(resource);
  return {
    name: NAME,
    image: images.of('apiserver'),
    args: [
      `--secure-port=${port}`,
      `--tls-private-key-file=${keyFile(pair)}`,
      `--tls-cert-file=${certificateFile(pair)}`,
      ...(extra.admissionPolicies ? [] : ['--enable-validating-admission-policy=false']),
    ],
    env: envVars({
      DATASTORE_TYPE: 'kubernetes',
      ...endpointVariables(onHostNetwork(spec) ? endpoints.host : podEndpoint(installation)),
      LOG_LEVEL: (resource.spec?.logging?.apiServer?.logSeverity ?? 'Info').toLowerCase(),
      MULTI_INTERFACE_MODE: spec.calicoNetwork.multiInterfaceMode?.toLowerCase(),
    }),
    securityContext: nonRoot(),
    readinessProbe: readiness({
      httpGet: { path: '/readyz', port, scheme: 'HTTPS' },
      periodSeconds: 60,
      timeoutSeconds: PROBE_SECONDS,
    }),
    volumeMounts: [pairMount(pair)],
  };
}

function workload(inputs: ServerInputs): Deployment {
  const { resource, installation, pair } = inputs;
  const { spec, images } = installation;
  const hostNetwork = onHostNetwork(spec);
  // The Go operator's pods ask for a second certificate. Doing the same spares them a restart on a takeover.
  const queryServerPairs = pair.management ? [{ ...pair, name: 'query-server-tls' }] : [];
  const annotations = Object.fromEntries(queryServerPairs.flatMap((one) => Object.entries(pairHash(one, undefined))));
  return deployment(spec, {
    name: NAME,
    selector: PODS,
    metadata: { ...inSystem(NAME), labels: PODS, annotations: { ...pairHash(pair, pair.chain), ...annotations } },
    // Two pods cannot share a port of one host.
    spec: { replicas: spec.controlPlaneReplicas, strategy: { type: hostNetwork ? 'Recreate' : 'RollingUpdate' } },
    override: resource.spec?.apiServerDeployment,
    pod: {
      ...controlPlanePlacement(spec),
      ...(hostNetwork && { hostNetwork, tolerations: TOLERATE_ALL }),
      dnsPolicy: hostNetwork ? 'ClusterFirstWithHostNet' : 'ClusterFirst',
      affinity: spec.controlPlaneReplicas > 1 ? podAntiAffinity() : undefined,
      initContainers: [pair, ...queryServerPairs].flatMap((one) => provisioners(one, images, nonRoot())),
      containers: [container(inputs)],
      volumes: [pair, ...queryServerPairs].map(pairVolume),
    },
  });
}

function registration({ pair }: ServerInputs): APIService {
  const [group, version] = V3.split('/');
  return {
    ...typeMeta(APIService),
    metadata: { name: V3_API_SERVICE },
    spec: {
      group,
      version,
      groupPriorityMinimum: 1500,
      versionPriority: 200,
      service: { ...inSystem(SERVICE), port: 443 },
      caBundle: pair.management?.caCert ?? Buffer.from(pair.chain ?? '').toString('base64'),
    },
  };
}

/** Calico Enterprise's servers, by the name of their namespace and of their pods. Calico's policy names them too. */
const ENTERPRISE = [
  ['tigera-prometheus', 'tigera-prometheus', 9095],
  ['tigera-dex', 'tigera-dex', 5556],
  ['tigera-elasticsearch', 'tigera-linseed', 8444],
] as const;

function policy({ resource, installation: { spec, endpoints } }: AddonContext<APIServer>): KubeObject {
  const ports = [...new Set([443, portOf(resource), 8080, 10443])];
  return podPolicy('apiserver-access', {
    order: 1,
    selector: podsOf(NAME),
    ingress: ['0.0.0.0/0', '::/0'].map((net) => ({ ...allowTo({ ports }), source: { nets: [net] } })),
    egress: [
      ...dnsRules(spec),
      TO_KUBERNETES,
      ...ENTERPRISE.map(([namespace, app, port]) =>
        allowTo({ namespaceSelector: namespaceNamed(namespace), selector: podsOf(app), ports: [port] }),
      ),
      ...endpointRules(endpoints.host),
      // Admission webhooks can be anywhere, so the rest is for later tiers to judge.
      { action: 'Pass' },
    ],
  });
}

export const apiServer: Addon<APIServer, ServerInputs['extra']> = {
  name: 'apiserver',
  for: { type: APIServer },
  names: API_SERVER_NAMES,
  workload: NAME,
  pair: { name: 'calico-apiserver-certs', service: SERVICE },
  // While a registered API does not answer, no namespace of the cluster can finish being deleted.
  registrations: [{ type: APIService, name: V3_API_SERVICE }],
  deletionWarnings: [`kubectl can no longer reach ${V3} resources. They stay stored, as does the tier ${SYSTEM}.`],

  read: async ({ view }) => ({ admissionPolicies: await view.serves(AdmissionPolicy) }),
  readOldNamespace: readOldApiNamespace,
  problems: (resource) => [
    ...overrideProblems(OVERRIDE, resource.spec?.apiServerDeployment),
    ...containersOf(resource).flatMap(({ ports = [] }, index) =>
      violations(
        `${OVERRIDE}.spec.template.spec.containers[${index}]`,
        ports.map(({ containerPort }, at) => portRule(`ports[${at}].containerPort`, containerPort)),
      ),
    ),
  ],
  render: (inputs) => ({
    support: [
      ...apiServerRbac(NAME, inputs.installation),
      service(SERVICE, PODS, { ...tcp(443, portOf(inputs.resource)), name: 'apiserver' }),
      disruptionBudget(NAME, PODS),
    ],
    deployment: workload(inputs),
    registrations: [registration(inputs)],
  }),
  policy,
  plainPolicy: {
    name: plainPolicyName(NAME),
    spec: ({ resource }) => onlyPort({ matchLabels: PODS }, portOf(resource)),
  },
  async warnings(view) {
    const availability = findCondition(await view.get(APIService, { name: V3_API_SERVICE }), 'Available');
    if (availability?.status !== 'False') return [];
    return [
      `APIService ${V3_API_SERVICE} is not available (${availability.reason ?? 'Unknown'}); check that the control plane can reach the pods of ${NAME}`,
    ];
  },
};
