import { envVars } from '@operators/core';
import type { Affinity, Component, Container, Deployment } from '@operators/core';
import { BUNDLE, CA_FILE } from '../../../common/certificates/bundle.ts';
import { certificateFile, keyFile, pairMount, pairVolume, provisioners } from '../../../common/certificates/mounts.ts';
import { pairHash } from '../../../common/certificates/secret.ts';
import type { EffectiveSpec } from '../../../common/installation/defaults.ts';
import { disruptionBudget, service, tcp } from '../../../common/render/objects.ts';
import {
  componentResources,
  endpointVariables,
  hostTolerations,
  liveness,
  nonRoot,
  platformTolerations,
  readiness,
  scrapeAnnotations,
} from '../../../common/render/pod.ts';
import { deployment } from '../../../common/render/workload.ts';
import { SYSTEM, TYPHA } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { INTERFACE_PREFIXES } from './node-env.ts';
import { workloadOrder } from './order.ts';

const PORT = 5473;
const METRICS = `${TYPHA}-metrics`;
const PODS = { 'k8s-app': TYPHA };
/** A budget may hold only one of the two, so the other goes even if another operator wrote it. */
const ONE_LIMIT = { PodDisruptionBudget: { exclusive: ['spec.maxUnavailable', 'spec.minAvailable'] } };

/** Typha sheds its clients slowly, so that they do not all land on the next one at once. */
const gracePeriodOf = (spec: EffectiveSpec): number =>
  spec.typhaDeployment?.spec?.template?.spec?.terminationGracePeriodSeconds ?? 300;

function container({ spec, images, endpoints, felix, certificates: { typha, node, bundle } }: Model): Container {
  const port = felix.healthPort - 1;
  const metrics = spec.typhaMetricsPort;
  const env = envVars({
    TYPHA_LOGSEVERITYSCREEN: 'info',
    TYPHA_LOGFILEPATH: 'none',
    TYPHA_LOGSEVERITYSYS: 'none',
    TYPHA_CONNECTIONREBALANCINGMODE: 'kubernetes',
    TYPHA_DATASTORETYPE: 'kubernetes',
    TYPHA_HEALTHENABLED: true,
    TYPHA_HEALTHPORT: port,
    TYPHA_K8SNAMESPACE: SYSTEM,
    TYPHA_CAFILE: CA_FILE,
    TYPHA_SERVERCERTFILE: certificateFile(typha),
    TYPHA_SERVERKEYFILE: keyFile(typha),
    TYPHA_SHUTDOWNTIMEOUTSECS: gracePeriodOf(spec),
    TYPHA_CLIENTCN: node.commonName,
    TYPHA_CLIENTURISAN: node.uriSan,
    FELIX_INTERFACEPREFIX: INTERFACE_PREFIXES[spec.cni.type],
    USE_POD_CIDR: spec.cni.ipam.type === 'HostLocal' ? true : undefined,
    ...endpointVariables(endpoints.host),
    ...(metrics && { TYPHA_PROMETHEUSMETRICSENABLED: true, TYPHA_PROMETHEUSMETRICSPORT: metrics }),
  });
  return {
    name: TYPHA,
    ...images.run('typha'),
    env,
    ports: [{ name: TYPHA, containerPort: PORT, protocol: 'TCP' }],
    resources: componentResources(spec, 'Typha'),
    securityContext: nonRoot(),
    livenessProbe: liveness({ httpGet: { host: 'localhost', path: '/liveness', port } }),
    readinessProbe: readiness({ httpGet: { host: 'localhost', path: '/readiness', port } }),
    volumeMounts: [...bundle.mounts, pairMount(typha)],
  };
}

function affinity({ typhaAffinity: { nodeAffinity } = {} }: EffectiveSpec): Affinity | undefined {
  // An empty node affinity is how users turn every affinity off.
  if (
    nodeAffinity &&
    !nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution &&
    !nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution?.length
  )
    return undefined;
  const podAffinityTerm = {
    labelSelector: { matchExpressions: [{ key: 'k8s-app', operator: 'In', values: [TYPHA] }] },
    topologyKey: 'topology.kubernetes.io/zone',
  };
  return {
    nodeAffinity,
    podAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, podAffinityTerm }] },
  };
}

/**
 * Felix restarts while it has no Typha, so in an upgrade a lone one stays until its successor is ready. That takes a
 * second node with a free host port, which a placement or a taint of the user's might rule out.
 */
function mayAwaitSuccessor({ spec, release, upgrade, typhaReplicas, cluster }: Model): boolean {
  const isPlaced = spec.typhaAffinity ?? spec.typhaDeployment ?? spec.controlPlaneTolerations?.length;
  const toleratesAll = release.line.hostTolerations === 'all';
  const nodes =
    cluster.nodes?.filter(({ countsAs, isReserved }) => countsAs === 'linux' && (toleratesAll || !isReserved)) ?? [];
  return upgrade !== undefined && typhaReplicas === 1 && nodes.length > 1 && !isPlaced;
}

function typhaDeployment(model: Model): Deployment {
  const { spec, images } = model;
  const { typha, bundle } = model.certificates;
  const grace = gracePeriodOf(spec);
  const tolerations = spec.controlPlaneTolerations?.length
    ? spec.controlPlaneTolerations
    : hostTolerations(model.release.line);
  return deployment(model, {
    name: TYPHA,
    metadata: {
      annotations: {
        ...bundle.annotations,
        ...pairHash(typha, typha.chain),
        ...scrapeAnnotations(spec.typhaMetricsPort),
      },
    },
    override: spec.typhaDeployment,
    spec: {
      replicas: model.typhaReplicas,
      revisionHistoryLimit: 2,
      progressDeadlineSeconds: Math.max(600, Math.floor((grace * 120) / 100)),
      strategy: {
        type: 'RollingUpdate',
        rollingUpdate: { maxSurge: '100%', maxUnavailable: mayAwaitSuccessor(model) ? 0 : 1 },
      },
    },
    pod: {
      hostNetwork: true,
      priorityClassName: 'system-cluster-critical',
      terminationGracePeriodSeconds: grace,
      tolerations: [...tolerations, ...platformTolerations(spec)],
      affinity: affinity(spec),
      initContainers: provisioners(typha, images, nonRoot()),
      containers: [container(model)],
      volumes: [bundle.volume, pairVolume(typha)],
    },
  });
}

export function typhaComponent(model: Model): Component {
  const metrics = model.spec.typhaMetricsPort;
  const objects = [
    disruptionBudget(TYPHA, PODS, model.spec.typhaPodDisruptionBudget),
    service(TYPHA, PODS, { name: TYPHA, ...tcp(PORT, TYPHA) }),
    ...(metrics ? [service(METRICS, PODS, { name: METRICS, ...tcp(metrics) })] : []),
    typhaDeployment(model),
  ];
  return {
    ...workloadOrder(model),
    name: TYPHA,
    needs: [BUNDLE, model.certificates.typha.name],
    objects,
    rules: ONE_LIMIT,
  };
}
