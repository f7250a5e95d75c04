import {
  APIService,
  ClusterRoleBinding,
  customType,
  Deployment,
  envVars,
  findCondition,
  Postponed,
  typeMeta,
} from '@operators/core';
import type { Component, Container, KubeObject, Problem, ReadTools } from '@operators/core';
import { API_SERVER_NAMES, APIServer } from '../../../api/api-server.ts';
import { V3, V3_API_SERVICE } from '../../../api/calico.ts';
import type { AddonContext } from '../../../common/addon.ts';
import { certificateFile, keyFile, pairMount, pairVolume, provisioners } from '../../../common/certificates/mounts.ts';
import { pairHash } from '../../../common/certificates/secret.ts';
import { describeMigration, readMigration } from '../../../common/datastore-migration.ts';
import type { ResolvedInstallation } from '../../../common/installation/resolve.ts';
import {
  allowTo,
  AUTOMANAGED,
  dnsRules,
  endpointRules,
  isAggregated,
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
  hostTolerations,
  nonRoot,
  podEndpoint,
  readiness,
} from '../../../common/render/pod.ts';
import { deployment } from '../../../common/render/workload.ts';
import { overrideProblems } from '../../../common/validation/overrides.ts';
import { portRule, violations } from '../../../common/validation/rules.ts';
import { API_SERVER, inSystem, SYSTEM, WEBHOOKS } from '../../../names.ts';
import { type Addon, type Inputs, NOT_READY } from '../addon.ts';
import { apiServerRbac, PASSTHROUGH } from './api-server-rbac.ts';
import { needsHostNetwork, PROBE_SECONDS, REGISTRATION, SERVER_PAIR, spreadOut } from './parts.ts';
import { onlyPort } from './plain-policy.ts';
import { webhookPolicies, webhooks, WEBHOOKS_OVERRIDE } from './webhooks.ts';

const NAME = API_SERVER;
const SERVICE = SERVER_PAIR.service;
const PODS = { apiserver: 'true' };
const OVERRIDE = 'spec.apiServerDeployment';
const REGISTERED = { type: APIService, name: V3_API_SERVICE };

/** Kubernetes serves this only from 1.30. As a custom type, it is looked up in discovery. */
export const AdmissionPolicy = customType('admissionregistration.k8s.io/v1', 'ValidatingAdmissionPolicy', 'Cluster', {
  plural: 'validatingadmissionpolicies',
});

interface Found {
  admissionPolicies: boolean;
  /** The one state of the APIService that may be written over, while a migration could delete it at any moment. */
  onlyOver?: string | undefined;
}

type ServerInputs = Inputs<APIServer, Found>;

const containersOf = ({ spec }: APIServer) => spec?.apiServerDeployment?.spec?.template?.spec?.containers ?? [];

function portOf(resource: APIServer): number {
  return containersOf(resource).findLast(({ name }) => name === NAME)?.ports?.[0]?.containerPort ?? 5443;
}

function container({ resource, installation, pair, extra }: ServerInputs): Container {
  const { spec, images, endpoints } = installation;
  const port = portOf(resource);
  return {
    name: NAME,
    ...images.run('apiserver'),
    args: [
      `--secure-port=${port}`,
      `--tls-private-key-file=${keyFile(pair)}`,
      `--tls-cert-file=${certificateFile(pair)}`,
      ...(extra.admissionPolicies ? [] : ['--enable-validating-admission-policy=false']),
    ],
    env: envVars({
      DATASTORE_TYPE: 'kubernetes',
      ...endpointVariables(needsHostNetwork(spec) ? endpoints.host : podEndpoint(installation)),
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
  const hostNetwork = needsHostNetwork(spec);
  // The Go operator's pods ask for a second certificate. Doing the same spares them a restart on a takeover.
  const queryServerPairs = pair.management ? [{ ...pair, name: 'query-server-tls' }] : [];
  const annotations = Object.fromEntries(queryServerPairs.flatMap((one) => Object.entries(pairHash(one, undefined))));
  return deployment(installation, {
    name: NAME,
    selector: PODS,
    metadata: { ...inSystem(NAME), labels: PODS, annotations: { ...pairHash(pair, pair.chain), ...annotations } },
    // Two pods cannot share a port of one host.
    spec: { replicas: spec.controlPlaneReplicas, strategy: { type: hostNetwork ? 'Recreate' : 'RollingUpdate' } },
    override: resource.spec?.apiServerDeployment,
    pod: {
      ...controlPlanePlacement(spec),
      ...(hostNetwork && { hostNetwork, tolerations: hostTolerations(installation.release.line) }),
      dnsPolicy: hostNetwork ? 'ClusterFirstWithHostNet' : 'ClusterFirst',
      affinity: spreadOut(spec, NAME, [SYSTEM, 'tigera-system', NAME]),
      initContainers: [pair, ...queryServerPairs].flatMap((one) => provisioners(one, images, nonRoot())),
      containers: [container(inputs)],
      volumes: [pair, ...queryServerPairs].map(pairVolume),
    },
  });
}

function registration({ pair, extra }: ServerInputs): Component {
  const [group, version] = V3.split('/');
  const object: APIService = {
    ...typeMeta(APIService),
    metadata: { name: V3_API_SERVICE, ...(extra.onlyOver && { resourceVersion: extra.onlyOver }) },
    spec: {
      group,
      version,
      groupPriorityMinimum: 1500,
      versionPriority: 200,
      service: { ...inSystem(SERVICE), port: 443 },
      caBundle: pair.management?.caCert ?? Buffer.from(pair.chain ?? '').toString('base64'),
    },
  };
  // Where v3 CRDs are installed but not in use, this replaces a local APIService, which the label would bring back.
  const rules = { APIService: { exact: [['metadata', 'labels', AUTOMANAGED]] } };
  return { name: REGISTRATION, needs: [NAME], objects: [object], rules };
}

/**
 * kube-controllers deletes the APIService before it reports the phase Migrating, and needs it to stay away through
 * conflicts and failures. So beside any migration the server is maintained only while it is still registered.
 */
async function read({ view }: ReadTools, { datastore: { migration } }: ResolvedInstallation): Promise<Found> {
  const admissionPolicies = await view.serves(AdmissionPolicy);
  if (!migration) return { admissionPolicies };
  const registered = await view.get(APIService, { name: V3_API_SERVICE });
  if (migration.phase === 'Migrating' || !isAggregated(registered))
    throw new Postponed(NOT_READY, `waiting for the end of ${describeMigration(migration)}`);
  return { admissionPolicies, onlyOver: registered?.metadata.resourceVersion };
}

/** Once CRDs answer in the server's place, nothing checks the tier of a policy that the passthrough lets anyone write. */
async function whenBlocked({ view }: ReadTools): Promise<Component[]> {
  if (!(await readMigration(view)) || isAggregated(await view.get(APIService, { name: V3_API_SERVICE }))) return [];
  return [{ name: PASSTHROUGH, remove: [{ type: ClusterRoleBinding, name: PASSTHROUGH }] }];
}

function portProblems(resource: APIServer): Problem[] {
  return containersOf(resource).flatMap(({ ports = [] }, index) =>
    violations(
      `${OVERRIDE}.spec.template.spec.containers[${index}]`,
      ports.map(({ containerPort }, at) => portRule(`ports[${at}].containerPort`, containerPort)),
    ),
  );
}

function ignored({ resource: { spec = {} }, installation }: AddonContext<APIServer>): string[] {
  const isV3 = installation.datastore.group === V3;
  const idle = isV3 ? (['apiServerDeployment', 'logging'] as const) : (['calicoWebhooksDeployment'] as const);
  const reason = isV3 ? `no API server runs in the ${V3} CRD mode` : `the webhooks run only in the ${V3} CRD mode`;
  return idle.filter((key) => spec[key] !== undefined).map((key) => `spec.${key} has no effect, since ${reason}`);
}

/** Calico Enterprise's servers, by the name of their namespace and of their pods. Calico's policy names them too. */
const ENTERPRISE = [
  ['tigera-prometheus', 'tigera-prometheus', 9095],
  ['tigera-dex', 'tigera-dex', 5556],
  ['tigera-elasticsearch', 'tigera-linseed', 8444],
] as const;

function policy({ resource, installation }: AddonContext<APIServer>): KubeObject {
  const { release, endpoints } = installation;
  const ports = [...new Set([443, portOf(resource), 8080, 10443])];
  return podPolicy('apiserver-access', {
    order: 1,
    selector: podsOf(NAME),
    ingress: ['0.0.0.0/0', '::/0'].map((net) => ({ ...allowTo({ ports }), source: { nets: [net] } })),
    egress: [
      ...dnsRules(installation),
      TO_KUBERNETES,
      ...ENTERPRISE.map(([namespace, app, port]) =>
        allowTo({ namespaceSelector: namespaceNamed(namespace, release.line), selector: podsOf(app), ports: [port] }),
      ),
      ...endpointRules(endpoints.host),
      // Admission webhooks can be anywhere, so the rest is for later tiers to judge.
      { action: 'Pass' },
    ],
  });
}

export const apiServer: Addon<APIServer, Found> = {
  name: 'apiserver',
  for: { type: APIServer },
  names: API_SERVER_NAMES,
  workload: NAME,
  pair: SERVER_PAIR,
  inV3Mode: webhooks,
  owns: [REGISTERED],
  // While a registered API does not answer, no namespace of the cluster can finish being deleted.
  registrations: () => Promise.resolve([REGISTERED]),
  deletionWarnings: async (view) => [
    (await view.get(Deployment, inSystem(WEBHOOKS)))
      ? "Writes to Calico's policies are no longer authorized by tier, nor is ClusterInformation kept read-only."
      : `kubectl can no longer reach ${V3} resources. They stay stored, as does the tier ${SYSTEM}.`,
  ],

  read,
  whenBlocked,
  readOldNamespace: readOldApiNamespace,
  override: ({ spec }) => [OVERRIDE, spec?.apiServerDeployment],
  problems: (resource) => [
    ...overrideProblems(OVERRIDE, resource.spec?.apiServerDeployment),
    ...portProblems(resource),
    ...overrideProblems(WEBHOOKS_OVERRIDE, resource.spec?.calicoWebhooksDeployment),
  ],
  ignored,
  render: (inputs) => ({
    support: [
      ...apiServerRbac(NAME, inputs.installation),
      service(SERVICE, PODS, { ...tcp(443, portOf(inputs.resource)), name: 'apiserver' }),
      disruptionBudget(NAME, PODS),
    ],
    deployment: workload(inputs),
    components: [registration(inputs)],
  }),
  policies: (context) => [policy(context), ...webhookPolicies(context)],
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
