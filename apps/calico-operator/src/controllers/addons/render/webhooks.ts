/** What an APIServer runs in the v3 CRD mode: admission webhooks for the checks that CRDs cannot make. */
import { accountSubject, allow, APIService, controllerOf, Deployment, serviceAccount } from '@operators/core';
import { ClusterRoleBinding, ValidatingWebhookConfiguration } from '@operators/core';
import type { Component, Container, KubeObject, ReadTools, Removal, View } from '@operators/core';
import { APIServer } from '../../../api/api-server.ts';
import { CalicoNetworkPolicy, Tier, V3, V3_API_SERVICE } from '../../../api/calico.ts';
import type { PodOverride } from '../../../api/overrides.ts';
import type { AddonContext } from '../../../common/addon.ts';
import { certificateFile, keyFile, pairMount, pairVolume, provisioners } from '../../../common/certificates/mounts.ts';
import type { ResolvedInstallation } from '../../../common/installation/resolve.ts';
import {
  allowTo,
  dnsRules,
  managesPolicies,
  podPolicy,
  podsOf,
  TIER,
  TO_KUBERNETES,
} from '../../../common/network-policy.ts';
import { grant, service, tcp } from '../../../common/render/objects.ts';
import { controlPlanePlacement, hostTolerations, nonRoot, readiness } from '../../../common/render/pod.ts';
import { deployment } from '../../../common/render/workload.ts';
import { hasTier } from '../../../common/tier.ts';
import { readCrdNames } from '../../../common/watches.ts';
import { API_SERVER, inSystem, KUBERNETES_SERVICE, SYSTEM, WEBHOOKS } from '../../../names.ts';
import type { Form, Inputs } from '../addon.ts';
import { apiServerRbac, PASSTHROUGH } from './api-server-rbac.ts';
import { needsHostNetwork, PROBE_SECONDS, SERVER_PAIR, spreadOut } from './parts.ts';
import { CONFIGURATION, registration, trustRenewed } from './webhook-registration.ts';

export const WEBHOOKS_OVERRIDE = 'spec.calicoWebhooksDeployment';

const DEFAULT_PORT = 6443;
const POLICY_NAME = `${TIER}.${WEBHOOKS}`;
const AUDIT_LOGS = { name: 'audit-logs', path: '/var/log/calico/audit' };

const RULES = [
  allow('create', 'authorization.k8s.io', 'subjectaccessreviews'),
  allow('get', 'projectcalico.org', 'tiers'),
];

interface Found {
  hasPolicy: boolean;
  registered: ValidatingWebhookConfiguration | undefined;
  /** What the aggregated server has left, and must not wait for the webhooks. */
  leftovers: Removal[];
}

type WebhookInputs = Inputs<APIServer, Found>;

const podOverrideOf = ({ spec }: APIServer): (PodOverride & { hostNetwork?: boolean }) | undefined =>
  spec?.calicoWebhooksDeployment?.spec?.template?.spec;
const containerOverrideOf = (resource: APIServer) => podOverrideOf(resource)?.containers?.at(-1);
const portOf = (resource: APIServer): number =>
  containerOverrideOf(resource)?.ports?.[0]?.containerPort ?? DEFAULT_PORT;

function onHostNetwork({ resource, installation }: AddonContext<APIServer>): boolean {
  return podOverrideOf(resource)?.hostNetwork ?? needsHostNetwork(installation.spec);
}

function container({ resource, installation: { images, release }, pair }: WebhookInputs): Container {
  const port = portOf(resource);
  const probed = release.line.probesWebhooks;
  const httpGet = { path: '/readyz', port, scheme: 'HTTPS' };
  return {
    name: WEBHOOKS,
    ...images.run('webhooks'),
    args: [
      'webhook',
      `--tls-cert-file=${certificateFile(pair)}`,
      `--tls-private-key-file=${keyFile(pair)}`,
      // Every release has this flag and the probe's path, so an override brings them to one that does without.
      ...(probed || port !== DEFAULT_PORT ? [`--port=${port}`] : []),
    ],
    ports: [{ containerPort: port, protocol: 'TCP' }],
    securityContext: nonRoot(),
    ...((probed || containerOverrideOf(resource)?.readinessProbe) && {
      readinessProbe: readiness({ httpGet, periodSeconds: 10, timeoutSeconds: PROBE_SECONDS }),
    }),
    volumeMounts: [pairMount(pair), { name: AUDIT_LOGS.name, mountPath: AUDIT_LOGS.path }],
  };
}

function workload(inputs: WebhookInputs): Deployment {
  const { resource, installation, pair } = inputs;
  const { spec, images, release } = installation;
  const hostNetwork = onHostNetwork(inputs);
  // An old pod serves until its successor does, but on the host's network it may hold the only port that is free.
  const rollingUpdate = hostNetwork ? { maxSurge: 0, maxUnavailable: 1 } : { maxSurge: 1, maxUnavailable: 0 };
  return deployment(installation, {
    name: WEBHOOKS,
    metadata: { name: WEBHOOKS },
    spec: { replicas: spec.controlPlaneReplicas, strategy: { type: 'RollingUpdate', rollingUpdate } },
    override: resource.spec?.calicoWebhooksDeployment,
    pod: {
      ...(hostNetwork && { hostNetwork, dnsPolicy: 'ClusterFirstWithHostNet' }),
      tolerations: needsHostNetwork(spec) ? hostTolerations(release.line) : controlPlanePlacement(spec).tolerations,
      affinity: spreadOut(spec, WEBHOOKS, [SYSTEM]),
      initContainers: provisioners(pair, images, nonRoot()),
      containers: [container(inputs)],
      volumes: [
        pairVolume(pair),
        { name: AUDIT_LOGS.name, hostPath: { path: AUDIT_LOGS.path, type: 'DirectoryOrCreate' } },
      ],
    },
  });
}

/** The control planes of AKS and GKE call webhooks through these pods. */
const KONNECTIVITY = {
  namespaceSelector: "kubernetes.io/metadata.name == 'kube-system'",
  selector: "app == 'konnectivity-agent' || k8s-app == 'konnectivity-agent'",
};
const ANY_POD = { namespaceSelector: 'all()', selector: 'has(projectcalico.org/orchestrator)' };

/** A tunnel can give Kubernetes' API server any node's address, so all but pods are let in. Hosts have no policy. */
export function webhookPolicies(context: AddonContext<APIServer>): KubeObject[] {
  const { resource, installation } = context;
  if (installation.datastore.group !== V3 || onHostNetwork(context)) return [];
  const isTunnelled =
    installation.release.line.admitsKonnectivity || ['AKS', 'GKE'].includes(installation.spec.kubernetesProvider ?? '');
  const callers = [{ services: KUBERNETES_SERVICE }, ...(isTunnelled ? [KONNECTIVITY] : [])];
  const toPort = allowTo({ ports: [portOf(resource)] });
  const policy = podPolicy(WEBHOOKS, {
    order: 1,
    selector: podsOf(WEBHOOKS),
    ingress: [...callers.map((source) => ({ ...toPort, source })), { action: 'Deny', source: ANY_POD }, toPort],
    egress: [...dnsRules(installation), TO_KUBERNETES, { action: 'Pass' }],
  });
  return [policy];
}

/** The local APIService, which Kubernetes keeps for the CRDs, has the same name and no owner. */
async function readLeftovers(view: View): Promise<Removal[]> {
  const registered = await view.get(APIService, { name: V3_API_SERVICE });
  const isOurs = registered !== undefined && controllerOf(registered)?.kind === APIServer.kind;
  // With no server behind it, this binding would let every user write every policy.
  const passthrough = { type: ClusterRoleBinding, name: PASSTHROUGH };
  return [...(isOurs ? [{ type: APIService, name: V3_API_SERVICE, live: registered }] : []), passthrough];
}

async function read({ view }: ReadTools, { datastore }: ResolvedInstallation): Promise<Found> {
  const policy = (await hasTier(view, datastore)) && (await view.get(CalicoNetworkPolicy, inSystem(POLICY_NAME)));
  return {
    hasPolicy: Boolean(policy),
    registered: await view.get(ValidatingWebhookConfiguration, CONFIGURATION),
    leftovers: await readLeftovers(view),
  };
}

/** Without their policy the first pods would be ready, and cut off. Pods that exist are maintained regardless. */
function awaitedPolicy(inputs: WebhookInputs): string | undefined {
  const isDue = managesPolicies(inputs.installation) && !onHostNetwork(inputs);
  return isDue && !inputs.extra.hasPolicy
    ? `NetworkPolicy ${SYSTEM}/${POLICY_NAME}, which TigeraStatus tiers reports on`
    : undefined;
}

function components(inputs: WebhookInputs): Component[] {
  const { registered, leftovers } = inputs.extra;
  return [{ name: 'aggregated server', remove: leftovers }, registration(inputs, registered, awaitedPolicy(inputs))];
}

export const webhooks: Form<APIServer, Found> = {
  workload: WEBHOOKS,
  pair: { name: `${WEBHOOKS}-tls`, service: WEBHOOKS },
  idlePair: SERVER_PAIR,
  restartsLazily: true,
  // The role of an operator that has never met these CRDs may forbid it to read webhook configurations.
  registrations: async (view) =>
    (await readCrdNames(view)).has(`${Tier.plural}.projectcalico.org`)
      ? [{ type: ValidatingWebhookConfiguration, ...CONFIGURATION }]
      : [],
  override: ({ spec }) => [WEBHOOKS_OVERRIDE, spec?.calicoWebhooksDeployment],
  read,
  render: (inputs) => ({
    support: [
      serviceAccount(inSystem(WEBHOOKS)),
      ...grant({ name: WEBHOOKS }, RULES, accountSubject(WEBHOOKS, SYSTEM)),
      ...apiServerRbac(API_SERVER, inputs.installation),
      service(WEBHOOKS, { 'k8s-app': WEBHOOKS }, tcp(443, portOf(inputs.resource))),
    ],
    deployment: workload(inputs),
    waitingFor: inputs.live ? undefined : awaitedPolicy(inputs),
    components: components(inputs),
  }),
  whenBlocked: trustRenewed,
  async note(view) {
    const live = await view.get(Deployment, inSystem(WEBHOOKS));
    if (!live || live.status?.readyReplicas || !(await view.get(ValidatingWebhookConfiguration, CONFIGURATION)))
      return undefined;
    return `Until a pod is ready, only administrators can write Calico's policies; to do without the checks, delete the APIServer`;
  },
};
