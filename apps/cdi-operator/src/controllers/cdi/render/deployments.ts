import { Deployment, envVars, restrictedContainer, typeMeta } from '@operators/core';
import type { Affinity, Component, Container, EnvVar, Probe, StringMap, Volume } from '@operators/core';
import {
  API_SERVER,
  CLUSTER_SERVICES_ACCESS,
  COMPONENT,
  CONTROLLER,
  meta,
  PORT,
  SCRAPED,
  SIGNING_KEY,
  UPLOAD_PROXY,
} from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { CONTROLLER_ACCOUNT } from './rbac.ts';

const CERTS = '/var/run/certs';

interface Mount {
  volume: Volume;
  path: string;
}

interface Operand {
  name: string;
  account: string;
  image: string;
  replicas: number | undefined;
  labels?: StringMap;
  env: EnvVar[];
  portName?: string;
  probe: Pick<Probe, 'exec' | 'httpGet'>;
  mounts: Mount[];
  readOnly?: true;
}

const projected = (...keys: string[]): { defaultMode: number; items: { key: string; path: string }[] } => ({
  defaultMode: 0o644,
  items: keys.map((key) => ({ key, path: key })),
});

function keyPair(name: string, secretName: string): Mount {
  return {
    volume: { name, secret: { secretName, ...projected('tls.crt', 'tls.key') } },
    path: `${CERTS}/${secretName}`,
  };
}

function bundle(name: string, configMap: string, folder: string): Mount {
  return {
    volume: { name, configMap: { name: configMap, ...projected('ca-bundle.crt') } },
    path: `${folder}/${configMap}`,
  };
}

/** The operands put these labels on what they create. */
const INSTALLER_ENV: EnvVar[] = Object.entries({
  INSTALLER_PART_OF_LABEL: 'part-of',
  INSTALLER_VERSION_LABEL: 'version',
}).map(([name, label]) => ({
  name,
  valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath: `metadata.labels['app.kubernetes.io/${label}']` } },
}));

const HEALTHZ = { httpGet: { path: '/healthz', port: PORT, scheme: 'HTTPS' } };

function apiServer({ images, spec }: Model): Operand {
  return {
    name: API_SERVER,
    account: API_SERVER,
    image: images.APISERVER_IMAGE,
    replicas: spec.infra?.apiServerReplicas,
    env: INSTALLER_ENV,
    portName: API_SERVER,
    probe: HEALTHZ,
    mounts: [
      bundle('ca-bundle', 'cdi-apiserver-signer-bundle', CERTS),
      keyPair('server-cert', 'cdi-apiserver-server-cert'),
    ],
    readOnly: true,
  };
}

function controller({ images, spec, pullPolicy }: Model): Operand {
  const values = {
    IMPORTER_IMAGE: images.IMPORTER_IMAGE,
    CLONER_IMAGE: images.CLONER_IMAGE,
    UPLOADSERVER_IMAGE: images.UPLOAD_SERVER_IMAGE,
    UPLOADPROXY_SERVICE: UPLOAD_PROXY,
    OVIRT_POPULATOR_IMAGE: images.OVIRT_POPULATOR_IMAGE,
    PULL_POLICY: pullPolicy,
  };
  return {
    name: CONTROLLER,
    account: CONTROLLER_ACCOUNT,
    image: images.CONTROLLER_IMAGE,
    replicas: spec.infra?.deploymentReplicas,
    labels: SCRAPED,
    env: [...envVars(values), ...INSTALLER_ENV],
    portName: 'metrics',
    probe: { exec: { command: ['cat', '/tmp/ready'] } },
    mounts: [
      {
        volume: { name: SIGNING_KEY, secret: { secretName: SIGNING_KEY, ...projected('id_rsa.pub', 'id_rsa') } },
        path: '/var/run/cdi/token/keys',
      },
      keyPair('uploadserver-ca-cert', 'cdi-uploadserver-signer'),
      keyPair('uploadserver-client-ca-cert', 'cdi-uploadserver-client-signer'),
      bundle('uploadserver-ca-bundle', 'cdi-uploadserver-signer-bundle', '/var/run/ca-bundle'),
      bundle('uploadserver-client-ca-bundle', 'cdi-uploadserver-client-signer-bundle', '/var/run/ca-bundle'),
    ],
  };
}

function uploadProxy({ images, spec }: Model): Operand {
  return {
    name: UPLOAD_PROXY,
    account: UPLOAD_PROXY,
    image: images.UPLOAD_PROXY_IMAGE,
    replicas: spec.infra?.uploadProxyReplicas,
    env: [{ name: 'APISERVER_PUBLIC_KEY', valueFrom: { secretKeyRef: { name: SIGNING_KEY, key: 'id_rsa.pub' } } }],
    probe: HEALTHZ,
    mounts: [
      keyPair('server-cert', 'cdi-uploadproxy-server-cert'),
      keyPair('client-cert', 'cdi-uploadserver-client-cert'),
    ],
    readOnly: true,
  };
}

/** Adds a mild wish for replicas to run on different nodes. */
function spread(name: string, given: Affinity = {}): Affinity {
  const labelSelector = { matchExpressions: [{ key: COMPONENT, operator: 'In', values: [name] }] };
  const preferred = [
    ...(given.podAntiAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? []),
    { weight: 1, podAffinityTerm: { labelSelector, topologyKey: 'kubernetes.io/hostname' } },
  ];
  return {
    ...given,
    podAntiAffinity: { ...given.podAntiAffinity, preferredDuringSchedulingIgnoredDuringExecution: preferred },
  };
}

function container(
  { name, image, env, portName, probe, mounts, readOnly }: Operand,
  { verbosity, pullPolicy }: Model,
): Container {
  return {
    name,
    image,
    imagePullPolicy: pullPolicy,
    args: [`-v=${verbosity}`],
    env,
    ports: portName === undefined ? undefined : [{ name: portName, containerPort: PORT, protocol: 'TCP' }],
    readinessProbe: {
      ...probe,
      initialDelaySeconds: 2,
      periodSeconds: 5,
      timeoutSeconds: 1,
      successThreshold: 1,
      failureThreshold: 3,
    },
    resources: { requests: { cpu: '100m', memory: '150Mi' } },
    securityContext: restrictedContainer(),
    terminationMessagePath: '/dev/termination-log',
    terminationMessagePolicy: 'FallbackToLogsOnError',
    volumeMounts: mounts.map(({ volume, path }) => ({ name: volume.name, mountPath: path, readOnly })),
  };
}

function deployment(operand: Operand, model: Model): Deployment {
  const { name, account, replicas = 1, mounts } = operand;
  const { infra: { affinity, nodeSelector, tolerations } = {}, config } = model.spec;
  const metadata = meta(name, model.namespace, { ...operand.labels, ...CLUSTER_SERVICES_ACCESS, [COMPONENT]: name });
  return {
    ...typeMeta(Deployment),
    metadata,
    spec: {
      replicas: Math.max(1, replicas),
      selector: { matchLabels: { [COMPONENT]: name } },
      template: {
        metadata: { labels: metadata.labels, annotations: { 'openshift.io/required-scc': 'restricted-v2' } },
        spec: {
          serviceAccountName: account,
          priorityClassName: model.priorityClass,
          securityContext: { runAsNonRoot: true },
          imagePullSecrets: config?.imagePullSecrets,
          nodeSelector,
          tolerations,
          affinity: spread(name, affinity),
          containers: [container(operand, model)],
          volumes: mounts.map(({ volume }) => volume),
        },
      },
    },
  };
}

export function deployments(model: Model): Component {
  const objects = [apiServer, controller, uploadProxy].map((operand) => deployment(operand(model), model));
  return {
    name: 'deployments',
    objects: objects.map(model.customize),
    after: ['accounts', 'cluster-rbac', 'crds'],
    expectedSecrets: [{ name: SIGNING_KEY, madeBy: API_SERVER, neededBy: [CONTROLLER, UPLOAD_PROXY] }],
  };
}
